import type { z } from "zod";

const ISSUES_SHOWN = 3;

/** The first few faults that a schema found, each after its path. */
export function describeIssues(error: z.ZodError): string {
  const issues = error.issues.slice(0, ISSUES_SHOWN);
  return issues.map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message)).join("; ");
}

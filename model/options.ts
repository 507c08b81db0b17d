import type { z } from "zod";
import { InputError } from "./errors.js";

/** In place of the library's own words, for the mistakes that a flag can have. */
function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.expected === "int") return "it must be a whole number";
  if (issue.code === "invalid_type" && issue.expected === "number") return "it must be a number";
  if (issue.code === "too_small" && issue.origin === "number")
    return `it must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
  if (issue.code === "too_big" && issue.origin === "number")
    return `it must be ${issue.inclusive ? "at most" : "less than"} ${issue.maximum}`;
  return undefined;
}

/** Validates a public function's options, naming each fault by the command's flag. */
export function parseOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const result = schema.safeParse(options, { error: inPlainWords });
  if (result.success) return result.data;
  throw new InputError(
    result.error.issues.map(({ path, message }) => ({
      place: `--${String(path[0] ?? "").replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
      cause: message,
      fix: "See --help.",
    })),
  );
}

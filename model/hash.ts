import { createHash } from "node:crypto";

/** Of the parts joined. */
export function sha256(...parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

/** A hash of small plain data that does not depend on the order of its keys. */
export function hashOf(data: unknown): string {
  return sha256(JSON.stringify(data, withSortedKeys));
}

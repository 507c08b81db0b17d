const DEEPEST = 4;

function textsIn(value: unknown, depth: number): string[] {
  if (typeof value === "string") return value.trim() ? [value] : [];
  if (typeof value !== "object" || value === null || depth > DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((entry) => textsIn(entry, depth + 1));
  const { error, errors, message, msg, detail, title, metadata, raw, loc, code } = value as Record<string, unknown>;
  const said = textsIn([error, errors, title, message, msg, detail, metadata, raw], depth).join(": ");
  // FastAPI names the field at fault in `loc`.
  const subject = Array.isArray(loc) ? loc.join(".") : code;
  if (typeof subject !== "string" || said.includes(subject)) return said ? [said] : [];
  return [said ? `${subject}: ${said}` : subject];
}

/** What the JSON body of a failure says. Servers agree on no form for it, so an unknown one is shown whole. */
export function explanationOf(body: unknown): string {
  return textsIn(body, 0).join("; ") || JSON.stringify(body);
}

const WAYS = {
  at_least: ">=|≥|at least",
  at_most: "<=|≤|at most|up to|within",
  greater_than: ">|over|above|more than|greater than",
  less_than: "<|under|below|less than|fewer than",
  equals: "==?|exactly|equals",
} as const;

/** For editors: the JSON Schema pattern of a comparison. */
export const COMPARISON_PATTERN = `^(${Object.values(WAYS).join("|")})`;

/** "at least 4.5" as the two parameters that it stands for. A number alone could mean any comparison. */
export function comparisonIn(given: unknown): { operator: string; value: string } | undefined {
  if (typeof given !== "string") return undefined;
  for (const [operator, ways] of Object.entries(WAYS)) {
    const value = new RegExp(`^(?:${ways})\\s*(\\p{Sc}?\\s*\\d.*?)(?: days?)?$`, "iu").exec(
      given.trim().replaceAll("_", " "),
    )?.[1];
    if (value) return { operator, value };
  }
  return undefined;
}

const WAYS = {
  at_least: ">=|≥|at least",
  at_most: "<=|≤|at most|up to|within",
  greater_than: ">|over|above|more than|greater than",
  less_than: "<|under|below|less than|fewer than",
  equals: "==?|exactly|equals",
} as const;

const TRAILING_WAYS = {
  at_least: String.raw`\+|or (?:more|over|above|higher|better)|and (?:up|over|above)`,
  at_most: "or (?:less|fewer|under|below|lower)",
} as const;
const FIGURE = String.raw`\d(?:[\d,.]*\d)?`;

/** For editors: the JSON Schema pattern of a comparison. */
export const COMPARISON_PATTERN = `^(${Object.values(WAYS).join("|")})|(${Object.values(TRAILING_WAYS).join("|")})$`;

/** "at least 4.5" or "100+" as the two parameters that it stands for. A number alone could mean any comparison. */
export function comparisonIn(given: unknown): { operator: string; value: string } | undefined {
  if (typeof given !== "string") return undefined;
  for (const [operator, ways] of Object.entries(WAYS)) {
    const value = new RegExp(`^(?:${ways})\\s*(\\p{Sc}?\\s*\\d.*?)(?: days?)?$`, "iu").exec(
      given.trim().replaceAll("_", " "),
    )?.[1];
    if (value) return { operator, value };
  }
  for (const [operator, ways] of Object.entries(TRAILING_WAYS)) {
    const pattern = new RegExp(`^(\\p{Sc}?\\s*${FIGURE}[\\p{Sc}元]?)(?: days?)?\\s*(?:${ways})(?: days?)?$`, "iu");
    const value = pattern.exec(given.trim())?.[1];
    if (value) return { operator, value };
  }
  return undefined;
}

/** How to write what is no comparison as one, in the author's own figures. */
export function comparisonHint(kind: string, given: unknown): string {
  const text = typeof given === "object" ? JSON.stringify(given).replaceAll(",", " ") : String(given);
  const [first = "4", second] = text.match(new RegExp(FIGURE, "g")) ?? [];
  if (second === undefined) return `Write \`at least ${first}\`, or at most, over, under or exactly.`;
  return `Write \`${kind}: at least ${first}\` or \`${kind}: at most ${second}\`. For both, write the item as a list, with a dash before each line.`;
}

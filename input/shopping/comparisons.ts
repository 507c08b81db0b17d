import { must } from "../../model/errors.js";
import type { Operator } from "../../model/shopping/problem.js";

const SMALL = `zero one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Readonly<Record<string, number>> = { hundred: 100, k: 1000, thousand: 1000, million: 1_000_000 };

export const NUMBER = String.raw`\d+(?:\.\d+)?`;
export const SCALE = String.raw` ?(${Object.keys(SCALES).join("|")})\b`;

/** Lower case, with "1,200", "three" and "2k" as plain digits. "One" is a figure only before what it counts. */
export function withPlainNumbers(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(new RegExp(String.raw`\b(?:a|one)(?= ${SCALE})`, "g"), "1")
    .replace(
      new RegExp(String.raw`\b(${TENS.join("|")})(?:-(${SMALL.slice(1, 10).join("|")}))?\b`, "g"),
      (_, tens, units = "zero") => String((TENS.indexOf(tens) + 2) * 10 + SMALL.indexOf(units)),
    )
    .replace(
      new RegExp(String.raw`\b(${SMALL.join("|")})\b(?<!\bone(?![- ](?:star|day|review|rating|unit)))`, "g"),
      (word) => String(SMALL.indexOf(word)),
    )
    .replace(new RegExp(`(${NUMBER})${SCALE}`, "g"), (_, figure, scale) =>
      String(Number((figure * must(SCALES[scale])).toFixed(2))),
    );
}

const MORE = "more|greater|higher|larger|bigger|longer|better";
const LESS = "less|fewer|lower|smaller|shorter|faster|quicker|sooner";
const NOT = "(?:no|not|never|cannot|n't|without)(?: be| take| have| go)?";

/** The first that fits counts, so each phrase comes before the shorter ones inside it. */
const PHRASES: readonly (readonly [Operator, RegExp])[] = [
  ["at_least", `at least|${NOT} (?:(?:${LESS}) than|below|under)|(?:${MORE}) than or equal to|minimum(?: of)?|>=|≥`],
  ["at_least", String.raw`\bor (?:${MORE}|above|over|up)\b|(?<=\d)(?:\+|[- ]plus\b)|\bmin\b|at the (?:very )?least`],
  ["at_most", `at most|${NOT} (?:(?:${MORE}) than|above|over|exceed\\w*)|(?:${LESS}) than or equal to|<=|≤`],
  ["at_most", String.raw`\bor (?:${LESS}|below|under)\b|\bwithin\b(?! (?:less|under))|\bup to\b|maximum(?: of)?`],
  ["at_most", String.raw`\b(?:max|tops)\b|at the (?:very )?(?:most|latest)`],
  ["greater_than", String.raw`(?:${MORE}) than|\b(?:over|above|exceed\w*|in excess of|surpass\w*)\b|>`],
  ["less_than", String.raw`(?:${LESS}) than|\b(?:under|below)\b|<`],
].map(([operator, pattern]) => [operator as Operator, new RegExp(String(pattern))]);

/** "Of" counts only after what is measured: "upwards of 200" is no equality. */
const MEASURE_OF =
  "(?:time|duration|rating|score|average|volume|count|number|quantity|level|total|stock|inventory|sales|reviews|ratings|price|cost) of";
const PLAINLY_EQUAL = new RegExp(
  String.raw`(?:^|\b(?:is|are|be|${MEASURE_OF}|exactly|equals?|equal to|ha(?:s|ve|ving)|takes?)|[=:])\s*\d`,
);
/** No field is measured in these. */
const OTHER_UNIT = /\d[- ]?(?:%|(?:percent|minutes?|hours?|hrs?|h|weeks?|months|dozen|m)\b)/;
const VAGUE =
  /\b(?:not|no|never|without|than|or|at (?:best|worst)|give|ish|about|around|roughly|approximately|nearly|almost|close|except)\b|n't/;

/** The comparison in a lower-case clause that holds one number; undefined unless there is exactly one. */
export function comparisonIn(clause: string): Operator | undefined {
  const found = new Set<Operator>();
  let rest = clause;
  for (const [operator, pattern] of PHRASES) {
    if (pattern.test(rest)) found.add(operator);
    rest = rest.replace(pattern, " ");
  }
  if (found.size > 1 || VAGUE.test(rest) || OTHER_UNIT.test(clause)) return undefined;
  return [...found][0] ?? (PLAINLY_EQUAL.test(clause.trim()) ? "equals" : undefined);
}

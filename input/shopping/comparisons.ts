import type { Operator } from "../../model/shopping/problem.js";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
export const NUMBER = String.raw`\d+(?:\.\d+)?`;

/** Lower case, with "1,200" and "three" as plain digits. "One" is a figure only before what it counts. */
export function withPlainNumbers(text: string): string {
  return text
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(
      new RegExp(String.raw`\b(${NUMBER_WORDS.join("|")})\b(?<!\bone(?![- ](?:star|day|review|rating|unit)))`, "g"),
      (word) => String(NUMBER_WORDS.indexOf(word)),
    );
}

const MORE = "more|greater|higher|larger|bigger|longer|better";
const LESS = "less|fewer|lower|smaller|shorter|faster";
const NOT = "(?:no|not|never|cannot|n't)(?: be| take| have)?";

/** The first that fits counts, so each phrase comes before the shorter ones inside it. */
const PHRASES: readonly (readonly [Operator, RegExp])[] = [
  ["at_least", `at least|${NOT} (?:(?:${LESS}) than|below|under)|(?:${MORE}) than or equal to|minimum(?: of)?|>=|≥`],
  ["at_least", String.raw`\bor (?:${MORE}|above|over|up)\b|(?<=\d)\+`],
  ["at_most", `at most|${NOT} (?:(?:${MORE}) than|above|over|exceed\\w*)|(?:${LESS}) than or equal to|<=|≤`],
  ["at_most", String.raw`\bor (?:${LESS}|below|under)\b|\bwithin\b(?! (?:less|under))|\bup to\b|maximum(?: of)?`],
  ["greater_than", String.raw`(?:${MORE}) than|\b(?:over|above|exceed\w*|in excess of|surpass\w*)\b|>`],
  ["less_than", String.raw`(?:${LESS}) than|\b(?:under|below)\b|<`],
].map(([operator, pattern]) => [operator as Operator, new RegExp(String(pattern))]);

const PLAINLY_EQUAL = /(?:^|\b(?:is|are|be|of|exactly|equals?|equal to|ha(?:s|ve|ving)|takes?)|[=:])\s*\d/;
const VAGUE = /\b(?:not|no|never|than|or|about|around|roughly|approximately|nearly|almost|close|except)\b|n't/;

/** The comparison in a lower-case clause that holds one number; undefined unless there is exactly one. */
export function comparisonIn(clause: string): Operator | undefined {
  const found = new Set<Operator>();
  let rest = clause;
  for (const [operator, pattern] of PHRASES) {
    if (pattern.test(rest)) found.add(operator);
    rest = rest.replace(pattern, " ");
  }
  if (found.size > 1 || VAGUE.test(rest)) return undefined;
  return [...found][0] ?? (PLAINLY_EQUAL.test(clause.trim()) ? "equals" : undefined);
}

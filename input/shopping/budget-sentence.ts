import { toCents } from "../../model/money.js";
import type { Budget } from "../../model/shopping/problem.js";
import { NUMBER, SCALE, withPlainNumbers } from "./comparisons.js";

const ABOUT_MONEY = /budget|\btotal\b|\bcost|\bprice|\bspend|\bpay|[¥$€£]|\byuan\b|\brmb\b/;
const AMOUNT = String.raw`(?:[¥￥$€£]|rmb|cny)?\s*(${NUMBER})(?!\.?\d)\s*(?:yuan|rmb|cny|dollars)?`;
const NOT_MONEY = String.raw`(?!\s*-?(?:days?|stars?|reviews?|ratings?|units?|sales)\b)`;
const FLOOR = "(?:no|not) (?:less|lower) than|at least";
const CEILING = "(?:no|not) (?:more|higher|greater) than|at most|not exceed(?:ing)?";
const RANGES = [
  String.raw`between ${AMOUNT}\s*and ${AMOUNT}`,
  String.raw`${AMOUNT}\s*(?:to|-|–|~)\s*${AMOUNT}`,
  String.raw`(?:${FLOOR}) ${AMOUNT},?\s*(?:and|but) (?:${CEILING}) ${AMOUNT}`,
  String.raw`(?<reversed>${CEILING}) ${AMOUNT},?\s*(?:and|but) (?:${FLOOR}) ${AMOUNT}`,
].map((pattern) => new RegExp(pattern + NOT_MONEY, "g"));

/** The last of these before a range shows whether it is about the whole order, or about one product. */
const SUBJECT =
  /(budget|\b(?:total|cost|spend|pay)\w*|\bprices?\b)|\b(?:ratings?|rated|score|sizes?|stock|sales|reviews|priced)\b/g;
/** In "2 to 3 thousand" the scale is said once for both ends. */
const SHARED_SCALE = new RegExp(String.raw`(${NUMBER})(\s*(?:-|–|~|to|and)\s*)(${NUMBER})${SCALE}`, "gi");

function isAboutOrder({ input, index }: RegExpExecArray): boolean {
  const subject = [...input.slice(0, index).matchAll(SUBJECT)].at(-1);
  return subject === undefined || subject[1] !== undefined;
}

function budgetOf(match: RegExpExecArray): Budget {
  const [first = 0, second = 0] = match.slice(-2).map((amount) => toCents(Number(amount)));
  return match.groups?.reversed ? { min: second, max: first } : { min: first, max: second };
}

/** The price range that a question states; undefined unless it states exactly one. */
export function budgetIn(question: string): Budget | undefined {
  const scaled = question.replace(SHARED_SCALE, (whole, low, link, high, scale) =>
    Number(low) < Number(high) ? `${low} ${scale}${link}${high} ${scale}` : whole,
  );
  const ranges = withPlainNumbers(scaled)
    .split(/[.!?](?:\s+|$)|\n/)
    .filter((sentence) => ABOUT_MONEY.test(sentence))
    .flatMap((sentence) => RANGES.flatMap((range) => [...sentence.matchAll(range)]))
    .filter(isAboutOrder)
    .map(budgetOf);
  const [first] = ranges;
  return ranges.every(({ min, max }) => min === first?.min && max === first?.max) ? first : undefined;
}

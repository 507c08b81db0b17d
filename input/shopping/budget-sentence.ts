import { toCents } from "../../model/money.js";
import type { Budget } from "../../model/shopping/problem.js";
import { NUMBER, withPlainNumbers } from "./comparisons.js";

const ABOUT_MONEY = /budget|\bcost|\bprice|\bspend|\bpay|[¥$€£]|\byuan\b|\brmb\b/;
const AMOUNT = String.raw`(?:[¥￥$€£]|rmb|cny)?\s*(${NUMBER})(?!\.?\d)\s*(?:yuan|rmb|cny|dollars)?`;
const NOT_MONEY = String.raw`(?!\s*-?(?:days?|stars?|reviews?|ratings?|units?|sales)\b)`;
const FLOOR = "(?:no|not) (?:less|lower) than|at least";
const CEILING = "(?:no|not) (?:more|higher|greater) than|at most|not exceed(?:ing)?";
const RANGES = [
  String.raw`between ${AMOUNT}\s*and ${AMOUNT}`,
  String.raw`${AMOUNT}\s*(?:to|-|–|~)\s*${AMOUNT}`,
  String.raw`(?:${FLOOR}) ${AMOUNT},?\s*(?:and|but) (?:${CEILING}) ${AMOUNT}`,
].map((pattern) => new RegExp(pattern + NOT_MONEY, "g"));

/** The price range that a question states; undefined unless it states exactly one. */
export function budgetIn(question: string): Budget | undefined {
  const ranges = withPlainNumbers(question)
    .split(/[.!?](?:\s+|$)|\n/)
    .filter((sentence) => ABOUT_MONEY.test(sentence))
    .flatMap((sentence) => RANGES.flatMap((range) => [...sentence.matchAll(range)]))
    .map(([, min, max]) => ({ min: toCents(Number(min)), max: toCents(Number(max)) }));
  const [first] = ranges;
  return ranges.every(({ min, max }) => min === first?.min && max === first.max) ? first : undefined;
}

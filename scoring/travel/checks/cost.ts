import { type Cents, formatMoney, toCents } from "../../../model/money.js";
import type { Check, Dimension, JudgedTrip } from "../judged-trip.js";
import { amountOf } from "../prices.js";
import { computedTotals, type Totals, trueTotals } from "../totals.js";

function totalWithin(totalsOf: (judged: JudgedTrip) => Totals, basis: string, leeway: (stated: Cents) => Cents): Check {
  return function* (judged) {
    const amount = amountOf(judged.statedTotal);
    if (amount === undefined) {
      yield "The plan states no total";
      return;
    }
    const [stated, { total }] = [toCents(amount), totalsOf(judged)];
    if (Math.abs(total - stated) <= leeway(stated)) return;
    const show = (cents: Cents): string => formatMoney(cents, judged.problem.currency);
    yield `The stated total is ${show(stated)}, but ${basis} add up to ${show(total)}`;
  };
}

export const costAccuracy: Dimension = {
  name: "Cost Calculation Accuracy",
  official: { cost_calculation_correctness: totalWithin(computedTotals, "the plan's prices", (stated) => stated / 10) },
  strict: { exact_total: totalWithin(trueTotals, "the true prices", () => toCents(1)) },
};

import { range } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Cents } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import type { Budget } from "../../model/shopping/problem.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";
import { MARGIN } from "./brief.js";
import { cheapestBaskets, subtotalsJustUnder } from "./cart-search.js";

/**
 * A floor makes the cart a subset-sum problem, which is easy only while few carts are cheaper than the budget's upper
 * end. So the key is among this many cheapest carts, and the range holds only a few more.
 */
export const DEEPEST_KEY = 40;
const MOST_CARTS_ABOVE_KEY = 12;
const ROUND_STEPS: readonly Cents[] = [10_000, 5000, 1000, 500, 100];

/** The roundest amount above `low` and at most `high`. */
function roundBetween(low: Cents, high: Cents): Cents | undefined {
  return ROUND_STEPS.map((step) => Math.floor(high / step) * step).find((amount) => amount > low);
}

/** What agents see who overlook something. */
export interface Misreadings {
  /** Each ignores one trap. */
  readonly traps: readonly CartChoices[];
  /** Each ignores one cart rule that must matter. */
  readonly rules: readonly CartChoices[];
}

/**
 * A range that holds the key among the `depth` cheapest carts, and rules the cheapest out if that is more than 1. Under `trapCount` of the misread traps and all
 * the misread rules, it holds a cart that is cheaper than the key.
 */
export function drawBudget(
  choices: CartChoices,
  misread: Misreadings,
  trapCount: number,
  depth: number,
  random: Random,
): Budget | undefined {
  const totals = cheapestBaskets(choices, depth + MOST_CARTS_ABOVE_KEY).map(({ subtotal }) => subtotal);
  const candidates = totals.slice(0, depth);
  const ranks = depth > 1 ? random.shuffle(range(candidates.length).slice(1)) : [0];
  const [ofTraps = [], ofRules = []] = [misread.traps, misread.rules].map((all) =>
    all.map((wrong) => subtotalsJustUnder(wrong, candidates)),
  );
  const ranges = ranks.flatMap((rank) => {
    const total = totals[rank];
    if (total === undefined) return [];
    const tempting = (all: readonly Cents[][]): Cents[] => all.map((wrong) => wrong[rank] ?? -1).sort((a, b) => b - a);
    const highest = Math.min(total, ...tempting(ofTraps).slice(0, trapCount), ...tempting(ofRules));
    if (highest < 0) return [];
    const min = roundBetween(totals[rank - 1] ?? highest * random.between(0.8, 0.95), highest);
    const isClear = (totals[rank + 1] ?? Number.POSITIVE_INFINITY) >= total + MARGIN;
    return min === undefined ? [] : [{ min, rank, flaws: (isClear ? 0 : 1) + (rank + 1 < totals.length ? 0 : 1) }];
  });
  const [best] = ranges.sort((a, b) => a.flaws - b.flaws);
  if (!best) return undefined;
  const top = must(totals[Math.min(totals.length - 1, best.rank + random.integer(2, MOST_CARTS_ABOVE_KEY))]);
  return {
    min: best.min,
    max: must(roundBetween(top - 1, top + Math.max(MARGIN, Math.min(top * 0.03, top - best.min)))),
  };
}

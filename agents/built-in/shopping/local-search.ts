/**
 * A cart by local search: from each item's cheapest match, change one or two products at a time while that helps.
 *
 * A cart that breaks a rule is charged a penalty, which starts low and rises, so the search can pass through invalid
 * carts. It then does the same from the best valid cart that it has seen. Every cart gets its best coupons.
 */
import { compareText, range, sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import type { Cart } from "../../../model/shopping/cart.js";
import { allowanceOf, tiesOf } from "../../../model/shopping/cart-rules.js";
import { type CouponPlan, couponPlans } from "../../../model/shopping/coupon-plans.js";
import { brandSubtotals, brandsCover, type Purchase, subtotalOf } from "../../../model/shopping/coupons.js";
import { isLimit } from "../../../model/shopping/problem.js";
import type { CartChoices } from "../../../solver/shopping/cart-model.js";

/** What a breach of the usual size costs, in the usual gap between an item's cheapest and dearest match. */
const PENALTIES = [0.25, 0.5, 1, 2, 4, 1e6];

/** The position of each item's chosen option. */
type Choice = number[];

const meanSpan = (byItem: readonly (readonly number[])[]): number =>
  sumOf(byItem, (ofItem) => Math.max(...ofItem) - Math.min(...ofItem)) / byItem.length || 1;

function totalOf(byItem: readonly (readonly number[])[], choice: Choice): number {
  let total = 0;
  for (let item = 0; item < choice.length; item++) total += byItem[item]?.[choice[item] ?? 0] ?? 0;
  return total;
}

/** Calls `visit` with `choice` changed in every way in one item or two, and leaves it as it was. */
function eachNeighbour(choice: Choice, counts: readonly number[], visit: () => void, from = 0, changes = 2): void {
  for (let item = from; item < choice.length; item++) {
    const own = must(choice[item]);
    for (let option = 0; option < (counts[item] ?? 0); option++) {
      if (option === own) continue;
      choice[item] = option;
      visit();
      if (changes > 1) eachNeighbour(choice, counts, visit, item + 1, changes - 1);
    }
    choice[item] = own;
  }
}

/**
 * The best valid cart that the search comes across, if any. The order of the options does not matter. It stops early
 * once it has a cart that costs no more than `goal`.
 */
export function searchLocally(
  { options: given, rules, wallet, budget }: CartChoices,
  goal = Number.NEGATIVE_INFINITY,
): Cart | undefined {
  if (given.some(({ length }) => length === 0)) return undefined;
  const { min = 0, max = Number.POSITIVE_INFINITY } = budget ?? {};
  const options = given.map((ofItem) =>
    ofItem.toSorted(
      (a, b) => a.product.price - b.product.price || compareText(a.product.product_id, b.product.product_id),
    ),
  );
  const counts = options.map(({ length }) => length);
  const costs = options.map((ofItem) => ofItem.map((purchase) => subtotalOf([purchase])));
  const usualGap = meanSpan(costs);
  const allowances = rules
    .filter(isLimit)
    .map((limit) => allowanceOf(limit, options))
    .map((allowance) => ({ ...allowance, usual: meanSpan(allowance.takes) }));
  const sharing = range(options.length).flatMap((second) =>
    range(second)
      .filter((first) => options[first]?.some((one) => options[second]?.some((other) => other.product === one.product)))
      .map((first) => ({ first, second, fits: (one: unknown, other: unknown): boolean => one !== other })),
  );
  const ties = [...rules.flatMap((rule) => tiesOf(rule, options.length)), ...sharing];
  const plans = couponPlans(
    wallet,
    sumOf(costs, (ofItem) => ofItem.at(-1) ?? 0),
  );
  const mostOff = plans[0]?.discount ?? 0;
  const purchaseAt = (choice: Choice, item: number): Purchase => must(options[item]?.[choice[item] ?? 0]);
  const purchasesOf = (choice: Choice): Purchase[] => choice.map((_, item) => purchaseAt(choice, item));

  const breachOf = (choice: Choice): number => {
    let breach = 0;
    for (const { takes, most, usual } of allowances) breach += Math.max(0, totalOf(takes, choice) - most) / usual;
    for (const { first, second, fits } of ties)
      if (!fits(purchaseAt(choice, first).product, purchaseAt(choice, second).product)) breach++;
    return breach;
  };
  /** The best coupons, unless they leave `below` or more to pay. */
  const planFor = (choice: Choice, subtotal: Cents, below: number): CouponPlan | undefined => {
    let brands: Cents[] | undefined;
    for (const plan of plans) {
      if (subtotal - plan.discount >= below) break;
      if (plan.threshold > subtotal || (plan.discount > 0 && subtotal - plan.discount < min)) continue;
      if (plan.needsBrands) brands ??= brandSubtotals(purchasesOf(choice));
      if (!plan.needsBrands || brandsCover(plan.uses, brands ?? [])) return plan;
    }
    return undefined;
  };

  let best: { choice: Choice; plan: CouponPlan; payable: Cents } | undefined;
  const descend = (start: Choice, penalty: number): Choice => {
    let [lowest, next] = [Number.POSITIVE_INFINITY, start];
    let choice = [...start];
    const consider = (): void => {
      const [subtotal, breach] = [totalOf(costs, choice), breachOf(choice)];
      const charge = breach * penalty * usualGap;
      const worthwhile = Math.max(lowest - charge, breach > 0 ? 0 : (best?.payable ?? Number.POSITIVE_INFINITY));
      const plan = subtotal - mostOff < worthwhile && planFor(choice, subtotal, worthwhile);
      if (!plan) return;
      const payable = subtotal - plan.discount;
      const outside = Math.max(0, min - payable, payable - max);
      if (breach + outside === 0 && payable < (best?.payable ?? Number.POSITIVE_INFINITY))
        best = { choice: [...choice], plan, payable };
      // Falling short of the budget must cost more than it saves.
      const score = payable + charge + outside * (1 + penalty);
      if (score < lowest) [lowest, next] = [score, [...choice]];
    };
    consider();
    for (let from: Choice | undefined; from !== next && !(best && best.payable <= goal); ) {
      from = next;
      choice = [...from];
      eachNeighbour(choice, counts, consider);
    }
    return next;
  };

  const cheapest = options.map(() => 0);
  const [firmest = 0] = PENALTIES.slice(-1);
  descend(cheapest, firmest);
  PENALTIES.reduce(descend, cheapest);
  for (let start: typeof best; start !== best; ) {
    start = best;
    for (const penalty of PENALTIES) descend(descend(must(start).choice, penalty), firmest);
  }
  return best && { purchases: purchasesOf(best.choice), uses: best.plan.uses };
}

/** Enumerates a generated task's cheapest carts, to plan limits, budgets, coupons and traps. It proves nothing. */
import { minBy, sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Cents } from "../../model/money.js";
import type { Cart } from "../../model/shopping/cart.js";
import { allowanceOf, tiesOf } from "../../model/shopping/cart-rules.js";
import { couponPlans } from "../../model/shopping/coupon-plans.js";
import {
  brandSubtotals,
  brandsCover,
  type CouponUse,
  discountOf,
  type Purchase,
  subtotalOf,
} from "../../model/shopping/coupons.js";
import { type Budget, isLimit } from "../../model/shopping/problem.js";
import { searchExactly } from "../../solver/check/search.js";
import { withRows } from "../../solver/exact.js";
import { type CartChoices, cartModel } from "../../solver/shopping/cart-model.js";

type Goods = Pick<CartChoices, "options" | "rules">;

/** The least that some items cost within each amount of one allowance: as `takes` rises, `cost` falls. */
type Frontier = readonly { readonly takes: number; readonly cost: Cents }[];

/** For each item, the frontier of the items after it. */
function frontiersAfter(costs: readonly (readonly Cents[])[], takes: readonly (readonly number[])[]): Frontier[] {
  const frontiers: Frontier[] = [[{ takes: 0, cost: 0 }]];
  for (let item = costs.length - 1; item > 0; item--) {
    const points = [];
    for (const [option, cost] of must(costs[item]).entries()) {
      const taken = takes[item]?.[option] ?? 0;
      for (const rest of must(frontiers[0])) points.push({ takes: rest.takes + taken, cost: rest.cost + cost });
    }
    const kept: Frontier[number][] = [];
    for (const point of points.sort((a, b) => a.takes - b.takes || a.cost - b.cost))
      if (point.cost < (kept.at(-1)?.cost ?? Number.POSITIVE_INFINITY)) kept.push(point);
    frontiers.unshift(kept);
  }
  return frontiers;
}

function leastWithin(frontier: Frontier, room: number): Cents {
  let [low, high] = [0, frontier.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((frontier[middle]?.takes ?? 0) <= room) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? Number.POSITIVE_INFINITY : (frontier[low - 1]?.cost ?? 0);
}

/**
 * Calls `visit` with each valid choice of products that costs at most `ceiling`. The list it gets is reused, and it
 * returns the ceiling from then on.
 */
function eachBasket(
  { options, rules }: Goods,
  ceiling: Cents,
  visit: (purchases: readonly Purchase[], subtotal: Cents) => Cents,
): void {
  const sorted = options.map((ofItem) => ofItem.toSorted((a, b) => subtotalOf([a]) - subtotalOf([b])));
  const costs = sorted.map((ofItem) => ofItem.map((purchase) => subtotalOf([purchase])));
  const leastAfter = costs.map((_, item) => sumOf(costs.slice(item + 1), ([least = 0]) => least));
  const allTies = rules.flatMap((rule) => tiesOf(rule, options.length));
  const ties = options.map((_, item) => allTies.filter(({ first, second }) => Math.max(first, second) === item));
  const allowances = rules.filter(isLimit).map((limit) => {
    const { takes, most } = allowanceOf(limit, sorted);
    return { takes, after: frontiersAfter(costs, takes), roomBefore: [most, ...costs.map(() => 0)] };
  });
  const chosen: Purchase[] = [];
  let highest = Math.min(ceiling, Number.MAX_SAFE_INTEGER);
  const extend = (item: number, spent: Cents): void => {
    const ofItem = sorted[item];
    if (!ofItem) {
      highest = Math.min(highest, visit(chosen, spent));
      return;
    }
    next: for (let option = 0; option < ofItem.length; option++) {
      const subtotal = spent + (costs[item]?.[option] ?? 0);
      if (subtotal + (leastAfter[item] ?? 0) > highest) return;
      for (const { takes, after, roomBefore } of allowances) {
        const room = (roomBefore[item] ?? 0) - (takes[item]?.[option] ?? 0);
        if (subtotal + leastWithin(after[item] ?? [], room) > highest) continue next;
        roomBefore[item + 1] = room;
      }
      const purchase = must(ofItem[option]);
      if (chosen.some(({ product }) => product === purchase.product)) continue;
      chosen.push(purchase);
      if (
        ties[item]?.every(({ first, second, fits }) => fits(must(chosen[first]).product, must(chosen[second]).product))
      )
        extend(item + 1, subtotal);
      chosen.pop();
    }
  };
  extend(0, 0);
}

/** Among this many baskets some lie close under any amount, and there may be millions. */
const MOST_BASKETS_SEEN = 5000;

/** For each of these amounts, the highest subtotal under it of the valid baskets seen, or -1. */
export function subtotalsJustUnder(goods: Goods, amounts: readonly Cents[]): Cents[] {
  const highest = amounts.map(() => -1);
  const ceiling = Math.max(...amounts) - 1;
  let seen = 0;
  eachBasket(goods, ceiling, (_, subtotal) => {
    amounts.forEach((amount, index) => {
      if (subtotal < amount) highest[index] = Math.max(highest[index] ?? -1, subtotal);
    });
    return ++seen < MOST_BASKETS_SEEN ? ceiling : -1;
  });
  return highest;
}

/** Products without coupons. */
export interface Basket {
  readonly purchases: readonly Purchase[];
  readonly subtotal: Cents;
  /** Worked out when a same-brand coupon first asks. */
  brands?: readonly Cents[];
}

/** The `count` cheapest baskets in a range of subtotals, cheapest first. */
export function cheapestBaskets(
  goods: Goods,
  count: number,
  { min = 0, max = Number.POSITIVE_INFINITY }: Budget = {},
): Basket[] {
  let baskets: Basket[] = [];
  const trimmed = (): Basket[] => baskets.sort((a, b) => a.subtotal - b.subtotal).slice(0, count);
  eachBasket(goods, max, (purchases, subtotal) => {
    if (subtotal >= min) baskets.push({ purchases: [...purchases], subtotal });
    // Sorting after every find would cost more than a ceiling that lags a little.
    if (baskets.length < Math.floor(count * 1.25)) return max;
    baskets = trimmed();
    return must(baskets.at(-1)).subtotal - 1;
  });
  return trimmed();
}

export interface Priced extends Cart {
  readonly payable: Cents;
}

/** The two cheapest carts that these baskets, cheapest first, make with the wallet. */
export function bestTwo(
  baskets: readonly Basket[],
  wallet: readonly CouponUse[],
  { min = 0, max = Number.POSITIVE_INFINITY }: Budget = {},
): Priced[] {
  const plans = couponPlans(wallet, baskets.at(-1)?.subtotal ?? 0);
  let best: Priced[] = [];
  for (const basket of baskets) {
    if (basket.subtotal - (plans[0]?.discount ?? 0) > Math.min(max, best[1]?.payable ?? max)) break;
    for (const { uses, discount, threshold, needsBrands } of plans) {
      const payable = basket.subtotal - discount;
      if (payable > max || payable >= (best[1]?.payable ?? Number.POSITIVE_INFINITY)) break;
      if (threshold > basket.subtotal || payable < min) continue;
      if (needsBrands) basket.brands ??= brandSubtotals(basket.purchases);
      if (needsBrands && !brandsCover(uses, basket.brands ?? [])) continue;
      best = [...best, { purchases: basket.purchases, uses, payable }]
        .sort((a, b) => a.payable - b.payable)
        .slice(0, 2);
    }
  }
  return best;
}

/** No cart with a higher subtotal can be brought down to `payable` by any number of these coupons. */
export function reachOf(payable: Cents, wallet: readonly CouponUse[]): Cents {
  const coupon = minBy(wallet, (use) => -use.coupon.off / use.coupon.every)?.coupon;
  return coupon ? Math.ceil((payable * coupon.every) / (coupon.every - coupon.off)) : payable;
}

/** A same-brand coupon that few carts can use leaves many to look at. Past this many, the exact search is quicker. */
const MOST_BASKETS_PRICED = 3000;

function cartBelow(choices: CartChoices, payable: Cents, anyWillDo: boolean): Cart | undefined {
  const { wallet, budget: { min = 0 } = {} } = choices;
  const plans = couponPlans(wallet, Math.min(reachOf(payable, wallet), payable + discountOf(wallet)));
  /** No cart with a higher subtotal comes to less than `total`. */
  const ceilingFor = (total: Cents): Cents =>
    total - 1 + (plans.find(({ threshold, discount }) => threshold - discount < total)?.discount ?? 0);
  let best: Priced | undefined;
  let [ceiling, priced] = [ceilingFor(payable), 0];
  eachBasket(choices, ceiling, (purchases, subtotal) => {
    let brands: Cents[] | undefined;
    for (const { uses, discount, threshold, needsBrands } of plans) {
      const total = subtotal - discount;
      if (total >= (best?.payable ?? payable)) break;
      if (threshold > subtotal || total < min) continue;
      if (needsBrands) brands ??= brandSubtotals(purchases);
      if (needsBrands && !brandsCover(uses, brands ?? [])) continue;
      best = { purchases: [...purchases], uses, payable: total };
      ceiling = ceilingFor(total);
    }
    if (wallet.length > 0) priced++;
    return (anyWillDo && best) || priced === MOST_BASKETS_PRICED ? -1 : ceiling;
  });
  if (priced < MOST_BASKETS_PRICED) return best;
  // With no back end and no clock, so that neither has a say in the task.
  const { program, decode } = cartModel(choices);
  const cheaper = withRows(program, [{ terms: program.objective, max: (best?.payable ?? payable) - 1 }]);
  const found = searchExactly(cheaper, Number.POSITIVE_INFINITY);
  return typeof found === "object" && found[0] ? decode(found[0].solution) : best;
}

/** The best cart that costs less than `payable`, if there is one. */
export function bestBelow(choices: CartChoices, payable: Cents): Cart | undefined {
  return cartBelow(choices, payable, false);
}

export function hasCartBelow(choices: CartChoices, payable: Cents): boolean {
  return cartBelow(choices, payable, true) !== undefined;
}

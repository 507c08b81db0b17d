/** Plain enumeration of a generated task's few carts, to plan budgets, coupons and traps. It proves nothing. */
import { minBy, range } from "../../model/collections.js";
import type { Cents } from "../../model/money.js";
import type { Cart } from "../../model/shopping/cart.js";
import {
  brandSubtotals,
  brandsCover,
  type CouponUse,
  discountOf,
  type Purchase,
  subtotalOf,
  thresholdOf,
} from "../../model/shopping/coupons.js";
import { ruleCovers } from "../../model/shopping/matching.js";
import type { Budget } from "../../model/shopping/problem.js";
import { fold, textAt } from "../../model/shopping/product.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";

type Goods = Pick<CartChoices, "options" | "rules">;

/** Calls `visit` with each valid choice of products that costs at most `ceiling`. The list it gets is reused. */
function eachBasket(
  { options, rules }: Goods,
  ceiling: Cents,
  visit: (purchases: readonly Purchase[], subtotal: Cents) => void,
): void {
  const priced = options.map((ofItem) =>
    ofItem.map((purchase) => ({ purchase, cost: subtotalOf([purchase]) })).sort((a, b) => a.cost - b.cost),
  );
  const leastFrom = range(options.length + 1).map((from) =>
    priced.slice(from).reduce((sum, [first]) => sum + (first?.cost ?? 0), 0),
  );
  const ties = options.map((_, item) =>
    rules.flatMap((rule) => {
      const first = options.findIndex((_, other) => ruleCovers(rule, other));
      return rule.rule === "same" && ruleCovers(rule, item) && first < item ? [{ field: rule.field, first }] : [];
    }),
  );
  const chosen: Purchase[] = [];
  const extend = (item: number, subtotal: Cents): void => {
    if (item === options.length) {
      visit(chosen, subtotal);
      return;
    }
    for (const { purchase, cost } of priced[item] ?? []) {
      if (subtotal + cost + (leastFrom[item + 1] ?? 0) > ceiling) return;
      const { product } = purchase;
      const agrees = ties[item]?.every(
        ({ field, first }) => fold(textAt(chosen[first]?.product ?? product, field)) === fold(textAt(product, field)),
      );
      if (!agrees || chosen.some((other) => other.product === product)) continue;
      chosen.push(purchase);
      extend(item + 1, subtotal + cost);
      chosen.pop();
    }
  };
  extend(0, 0);
}

/** Cheapest first. */
export function subtotalsUpTo(goods: Goods, ceiling: Cents = Number.POSITIVE_INFINITY): Cents[] {
  const subtotals: Cents[] = [];
  eachBasket(goods, ceiling, (_, subtotal) => subtotals.push(subtotal));
  return Array.from(Float64Array.from(subtotals).sort());
}

/** Products without coupons. */
export interface Basket {
  readonly purchases: readonly Purchase[];
  readonly subtotal: Cents;
  /** Worked out when a same-brand coupon first asks. */
  brands?: readonly Cents[];
}

/** Cheapest first. */
export function basketsBetween(goods: Goods, floor: Cents, ceiling: Cents): Basket[] {
  const baskets: Basket[] = [];
  eachBasket(goods, ceiling, (purchases, subtotal) => {
    if (subtotal >= floor) baskets.push({ purchases: [...purchases], subtotal });
  });
  return baskets.sort((a, b) => a.subtotal - b.subtotal);
}

interface CouponPlan {
  readonly uses: readonly CouponUse[];
  readonly discount: Cents;
  readonly threshold: Cents;
  readonly needsBrands: boolean;
}

/** Every way to use the wallet on a subtotal of at most `ceiling`, the largest discount first. */
function couponPlans(wallet: readonly CouponUse[], ceiling: Cents): CouponPlan[] {
  let plans: (readonly CouponUse[])[] = [[]];
  for (const { coupon, count } of wallet) {
    plans = plans.flatMap((uses) => {
      const most = Math.min(count, Math.floor((ceiling - thresholdOf(uses)) / coupon.every));
      return [uses, ...range(most).map((fewer) => [...uses, { coupon, count: fewer + 1 }])];
    });
  }
  return plans
    .map((uses) => ({
      uses,
      discount: discountOf(uses),
      threshold: thresholdOf(uses),
      needsBrands: uses.some(({ coupon }) => coupon.kind === "Same-brand"),
    }))
    .sort((a, b) => b.discount - a.discount);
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

/** The best cart that costs less than `payable`, if there is one. */
export function bestBelow(choices: CartChoices, payable: Cents): Priced | undefined {
  const { wallet, budget } = choices;
  const ceiling = Math.min(reachOf(payable, wallet), payable + discountOf(wallet));
  const [best] = bestTwo(basketsBetween(choices, budget?.min ?? 0, ceiling), wallet, { ...budget, max: payable - 1 });
  return best;
}

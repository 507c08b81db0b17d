import { compareText, minBy, sumOf } from "../collections.js";
import { must } from "../errors.js";
import { type Cents, formatMoney, fromCents } from "../money.js";
import {
  brandSubtotals,
  brandsCover,
  type CouponUse,
  couponBars,
  discountOf,
  ownedCount,
  type Purchase,
  subtotalOf,
  thresholdOf,
} from "./coupons.js";
import { assign, conditionsIn } from "./matching.js";
import type { CartFile, ShoppingKey, ShoppingProblem } from "./problem.js";
import type { Product } from "./product.js";
import { findCoupon } from "./shop.js";

/** An answer with its records looked up. The solver's carts hold one purchase for each item, in the items' order. */
export interface Cart {
  readonly purchases: readonly Purchase[];
  readonly uses: readonly CouponUse[];
}

export function payableOf({ purchases, uses }: Cart): Cents {
  return subtotalOf(purchases) - discountOf(uses);
}

export function keyOf({ purchases, uses }: Cart): ShoppingKey {
  const products = purchases.map(({ product, quantity }) => ({ id: product.product_id, quantity }));
  const coupons = uses.filter(({ count }) => count > 0).map(({ coupon, count }) => [coupon.name, count] as const);
  return {
    products: products.sort((left, right) => compareText(left.id, right.id)),
    coupons: Object.fromEntries(coupons.sort(([left], [right]) => compareText(left, right))),
  };
}

export function sameAnswer(left: Cart, right: Cart): boolean {
  return JSON.stringify(keyOf(left)) === JSON.stringify(keyOf(right));
}

/** The key as a cart, without any product or coupon that the sandbox lacks. */
export function cartOf(key: ShoppingKey, problem: ShoppingProblem): Cart {
  return {
    purchases: key.products.flatMap(({ id, quantity }) => {
      const product = problem.products.find(({ product_id }) => product_id === id);
      return product ? [{ product, quantity }] : [];
    }),
    uses: Object.entries(key.coupons).flatMap(([name, count]) => {
      const coupon = findCoupon(problem.shop, name);
      return coupon ? [{ coupon, count }] : [];
    }),
  };
}

/** The coupons that the shopper may use, each with the number owned. */
export function usableCoupons({ level, shop, shopper, orderDate }: Omit<ShoppingProblem, "products">): CouponUse[] {
  if (level < 3) return [];
  return shop.coupons
    .map((coupon) => ({ coupon, count: ownedCount(shopper, coupon.name) }))
    .filter(({ coupon, count }) => count > 0 && couponBars(coupon, shopper, orderDate).length === 0);
}

/** Every coupon rule that the cart breaks, as sentences. */
export function couponFaults(
  { purchases, uses }: Cart,
  problem: Pick<ShoppingProblem, "shop" | "shopper" | "orderDate">,
): string[] {
  const money = (cents: Cents): string => formatMoney(cents, problem.shop.currency);
  const faults = uses.flatMap(({ coupon, count }) => {
    const owned = ownedCount(problem.shopper, coupon.name);
    return [
      ...(count > owned ? [`is used ${count} time${count === 1 ? "" : "s"}, and the shopper owns ${owned}`] : []),
      ...couponBars(coupon, problem.shopper, problem.orderDate).map(({ reason }) => reason),
    ].map((reason) => `"${coupon.name}" ${reason}.`);
  });
  const [needed, subtotal, brands] = [thresholdOf(uses), subtotalOf(purchases), brandSubtotals(purchases)];
  if (needed > subtotal) {
    faults.push(`The coupons' thresholds add up to ${money(needed)}, and the cart holds ${money(subtotal)}.`);
  } else if (!brandsCover(uses, brands)) {
    faults.push(`The same-brand coupons don't fit the brands' subtotals (${brands.map(money).join(", ") || "none"}).`);
  }
  return faults;
}

/**
 * For each item, the one of these products that meets it. Items that none meets share out the rest, each taking the
 * one that misses the fewest conditions. `suits` narrows what counts as meeting an item.
 */
export function alignWithItems(
  products: readonly Product[],
  problem: ShoppingProblem,
  suits: (product: Product, itemIndex: number) => boolean = () => true,
): (Product | undefined)[] {
  const conditions = conditionsIn(problem);
  const misses = (product: Product, index: number): number =>
    must(conditions[index]).filter(({ holds }) => !holds(product)).length + (suits(product, index) ? 0 : 1);
  const aligned = assign(conditions.map((_, index) => products.filter((product) => misses(product, index) === 0)));
  for (const index of aligned.keys()) {
    const spare = products.filter((product) => !aligned.includes(product));
    aligned[index] ??= minBy(spare, (product) => misses(product, index));
  }
  return aligned;
}

export function cartFileOf(cart: Cart, { shopper }: Pick<ShoppingProblem, "shopper">): CartFile {
  return {
    user_id: shopper.user_id,
    user_name: shopper.username,
    items: cart.purchases.map(({ product: { product_id, name, price }, quantity }) => ({
      product_id,
      name,
      quantity,
      price,
    })),
    used_coupons: cart.uses.map(({ coupon, count }) => ({ coupon_name: coupon.name, quantity: count })),
    summary: {
      total_items_count: sumOf(cart.purchases, ({ quantity }) => quantity),
      total_price: fromCents(payableOf(cart)),
    },
  };
}

export const EMPTY_CART: Cart = { purchases: [], uses: [] };

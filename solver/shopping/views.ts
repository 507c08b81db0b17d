import { type Cents, formatMoney, fromCents } from "../../model/money.js";
import { alignWithItems, type Cart, payableOf } from "../../model/shopping/cart.js";
import { type CouponUse, discountOf, type Purchase, subtotalOf } from "../../model/shopping/coupons.js";
import { type Budget, type ShoppingProblem, slotOf } from "../../model/shopping/problem.js";
import { describeProduct } from "../../model/shopping/product.js";
import type { AnswerLine, AnswerView } from "../../model/verdict.js";

type Priced = Pick<ShoppingProblem, "shop">;

export function moneyIn({ shop }: Priced): (cents: Cents) => string {
  return (cents) => formatMoney(cents, shop.currency);
}

export function describeBudget({ min, max }: Budget, problem: Priced): string {
  const money = moneyIn(problem);
  if (min === undefined) return max === undefined ? "any total" : `at most ${money(max)}`;
  return max === undefined ? `at least ${money(min)}` : `${money(min)} to ${money(max)}`;
}

export function describePurchase({ product, quantity }: Purchase): string {
  return `${quantity > 1 ? `${quantity} × ` : ""}${describeProduct(product)}`;
}

export function describeUses(uses: readonly CouponUse[]): string {
  return uses.map(({ coupon, count }) => `${count} × ${coupon.name}`).join(" + ") || "no coupon";
}

/** The purchases of any cart by item, then those that no item is left for. */
export function inItemOrder({ purchases }: Cart, problem: ShoppingProblem): (Purchase | undefined)[] {
  const purchaseOf = new Map(purchases.map((purchase) => [purchase.product, purchase]));
  const aligned = alignWithItems(
    [...purchaseOf.keys()],
    problem,
    (product, index) => purchaseOf.get(product)?.quantity === problem.items[index]?.quantity,
  );
  const extras = purchases.filter(({ product }) => !aligned.includes(product));
  return [...aligned.map((product) => product && purchaseOf.get(product)), ...extras];
}

export function viewOf(
  cart: Cart,
  problem: ShoppingProblem,
  ordered: readonly (Purchase | undefined)[] = cart.purchases,
): AnswerView {
  const lines = ordered.map((purchase, index): AnswerLine => {
    const slot = index < problem.items.length ? slotOf(index) : `extra ${index - problem.items.length + 1}`;
    return purchase
      ? { slot, label: describePurchase(purchase), amount: fromCents(subtotalOf([purchase])) }
      : { slot, label: "nothing" };
  });
  if (problem.level === 3 || cart.uses.length > 0) {
    lines.push({ slot: "coupons", label: describeUses(cart.uses), amount: fromCents(0 - discountOf(cart.uses)) });
  }
  return { total: fromCents(payableOf(cart)), lines };
}

/** A solver's cart in a few words: its total, and what it holds that `base` does not. */
export function describeAgainst(cart: Cart, base: Cart, problem: Priced): string {
  const isNew = ({ product }: Purchase): boolean =>
    !base.purchases.some((held) => held.product.product_id === product.product_id);
  const products = cart.purchases.flatMap((purchase, index) =>
    isNew(purchase) ? [`${purchase.product.name} [${purchase.product.product_id}] as ${slotOf(index)}`] : [],
  );
  const coupons = cart.uses.filter(
    ({ coupon, count }) => !base.uses.some((use) => use.coupon.name === coupon.name && use.count >= count),
  );
  const changes = [...products, ...(coupons.length > 0 ? [describeUses(coupons)] : [])];
  return `${moneyIn(problem)(payableOf(cart))}${changes.length > 0 ? `, with ${changes.join(" and ")}` : ""}`;
}

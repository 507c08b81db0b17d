import { range } from "../../model/collections.js";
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

/** What a solver's cart has in place of what `base` has, a sentence for each change. */
export function differences(cart: Cart, base: Cart, problem: Priced): string[] {
  const money = moneyIn(problem);
  const priced = (purchase: Purchase): string => `${describePurchase(purchase)} at ${money(subtotalOf([purchase]))}`;
  const lacks = (other: Cart) => (purchase: Purchase) =>
    !other.purchases.some(
      ({ product, quantity }) => product.product_id === purchase.product.product_id && quantity === purchase.quantity,
    );
  const [added, removed] = [cart.purchases.filter(lacks(base)), base.purchases.filter(lacks(cart))];
  const changes = range(Math.max(added.length, removed.length)).map((index) => {
    const [comes, goes] = [added[index], removed[index]];
    const slot = comes ? `${slotOf(cart.purchases.indexOf(comes))}: ` : "";
    return `${slot}${comes ? priced(comes) : "nothing"} instead of ${goes ? priced(goes) : "nothing"}`;
  });
  const listed = (uses: readonly CouponUse[]): string =>
    describeUses(uses.toSorted((a, b) => (a.coupon.name < b.coupon.name ? -1 : 1)));
  const [uses, baseUses] = [listed(cart.uses), listed(base.uses)];
  return uses === baseUses ? changes : [...changes, `coupons: ${uses} instead of ${baseUses}`];
}

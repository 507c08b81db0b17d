import { distinct } from "../../model/collections.js";
import type { FailedAttempt, FailureCause } from "../../model/player.js";
import type { Score } from "../../model/score.js";
import { alignWithItems } from "../../model/shopping/cart.js";
import { couponBars } from "../../model/shopping/coupons.js";
import { conditionsOf } from "../../model/shopping/matching.js";
import type { ShoppingCase } from "../../model/shopping/problem.js";
import { findCoupon } from "../../model/shopping/shop.js";
import { readCart } from "./score.js";

/** What the cart and the key share, over all that either holds. A cart that hedges with spare products gets nothing. */
export function cartNearness({ metrics }: Score): number {
  const { hits = 0, key_size = 0, wrong_quantities = 0, extra_products = 0, extra_coupons = 0 } = metrics;
  if (metrics.surplus_products !== 0) return 0;
  return (hits - wrong_quantities) / Math.max(1, key_size + extra_products + extra_coupons);
}

export function cartCauses({ problem, key }: ShoppingCase, { answer, lookups }: FailedAttempt): FailureCause[] {
  const cart = readCart(answer);
  if ("unreadable" in cart) return ["incomplete-answer"];
  const details = lookups.filter(({ tool }) => tool === "get_product_details");
  const isUnseen = ({ id }: { id: string }): boolean =>
    !cart.products.has(id) && !details.some(({ result }) => result.includes(JSON.stringify(id)));

  const held = problem.products.filter(({ product_id }) => cart.products.has(product_id));
  const aligned = alignWithItems(held, problem);
  const faults = problem.items.flatMap((item, index): FailureCause[] => {
    const product = aligned[index];
    if (!product) return ["incomplete-answer"];
    const causes = conditionsOf(item, index, problem)
      .filter(({ holds }) => !holds(product))
      .map(({ fact }): FailureCause => (fact ? "environment-constraints" : "personal-constraints"));
    return cart.products.get(product.product_id) === item.quantity ? causes : [...causes, "personal-constraints"];
  });
  if (held.length > problem.items.length) faults.push("personal-constraints");
  const coupons = [...cart.coupons.keys()].flatMap((name) => findCoupon(problem.shop, name) ?? []);
  if (coupons.some((coupon) => couponBars(coupon, problem.shopper, problem.orderDate).length > 0)) {
    faults.push("environment-constraints");
  }
  // Each line is right taken alone, so the fault lies in the whole: the total, the budget or the coupons.
  if (faults.length === 0) faults.push("global-optimisation");
  if (key.products.some(isUnseen) || !lookups.some(({ tool }) => tool === "get_user_info")) {
    faults.push("missed-information");
  }
  return distinct(faults);
}

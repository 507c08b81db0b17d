import { distinct } from "../../model/collections.js";
import { type Cart, couponFaults, payableOf } from "../../model/shopping/cart.js";
import { describeRule, figureFor, keepsRule } from "../../model/shopping/cart-rules.js";
import type { Purchase } from "../../model/shopping/coupons.js";
import { labelOf } from "../../model/shopping/fields.js";
import { conditionsOf, describeMiss, ruleCovers } from "../../model/shopping/matching.js";
import { isLimit, type ShoppingKey, type ShoppingProblem, slotOf } from "../../model/shopping/problem.js";
import { describeProduct, fold, textAt } from "../../model/shopping/product.js";
import { describeBudget, moneyIn } from "./views.js";

/** Every rule that a stored key breaks, as sentences. `ordered` holds its purchases by item. */
export function keyFaults(
  key: ShoppingKey,
  cart: Cart,
  ordered: readonly (Purchase | undefined)[],
  problem: ShoppingProblem,
): string[] {
  const { items, budget, level } = problem;
  const faults = key.products
    .filter(({ id }) => !cart.purchases.some(({ product }) => product.product_id === id))
    .map(({ id }) => `The key's product ${id} is not in the catalog.`);
  for (const [index, purchase] of ordered.entries()) {
    const item = items[index];
    if (!purchase) {
      faults.push(`The key has no product for ${slotOf(index)}.`);
    } else if (!item) {
      faults.push(`The key's ${describeProduct(purchase.product)} is left over: every item has its product.`);
    } else {
      const misses = conditionsOf(item, index, problem)
        .filter(({ holds }) => !holds(purchase.product))
        .map((condition) => describeMiss(purchase.product, condition, problem));
      if (purchase.quantity !== item.quantity) misses.push(`comes ${purchase.quantity} times, not ${item.quantity}`);
      if (misses.length > 0)
        faults.push(`For ${slotOf(index)}, the key's ${describeProduct(purchase.product)} ${misses.join(", and ")}.`);
    }
  }
  for (const rule of problem.rules.filter(({ rule }) => rule === "same")) {
    const values = ordered.flatMap((purchase, index) =>
      purchase && ruleCovers(rule, index) ? [textAt(purchase.product, rule.field)] : [],
    );
    if (distinct(values.map(fold)).length > 1)
      faults.push(`The key's products differ in ${labelOf(rule.field)}: ${distinct(values).join(", ")}.`);
  }
  const purchases = ordered.slice(0, items.length).filter((purchase) => purchase !== undefined);
  for (const rule of problem.rules.filter(({ rule }) => rule !== "same")) {
    if (purchases.length < items.length || keepsRule(rule, purchases)) continue;
    const found = isLimit(rule) ? `, with ${figureFor(rule, purchases)}` : "";
    faults.push(`The key breaks "${describeRule(rule)}"${found}.`);
  }
  if (level < 3 && cart.uses.length > 0) faults.push(`The key uses coupons, which don't count at level ${level}.`);
  else faults.push(...couponFaults(cart, problem));
  const total = payableOf(cart);
  if (budget && (total < (budget.min ?? total) || total > (budget.max ?? total))) {
    faults.push(`The key costs ${moneyIn(problem)(total)}, and the budget is ${describeBudget(budget, problem)}.`);
  }
  return faults;
}

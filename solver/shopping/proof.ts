import { compareText } from "../../model/collections.js";
import { sha256 } from "../../model/hash.js";
import type { Solver } from "../../model/ilp.js";
import { jsonOfList } from "../../model/json.js";
import { type Cart, payableOf } from "../../model/shopping/cart.js";
import { couponBars, ownedCount } from "../../model/shopping/coupons.js";
import { conditionsIn, describeMiss } from "../../model/shopping/matching.js";
import { type ShoppingProblem, slotOf } from "../../model/shopping/problem.js";
import { describeProduct, priceOf } from "../../model/shopping/product.js";
import { shopFileOf } from "../../model/shopping/shop.js";
import type { Funnel, Proof } from "../../model/verdict.js";
import { provenBy } from "../exact.js";
import { moneyIn, viewOf } from "./views.js";

const NEAR_MISSES_SHOWN = 3;

/** The same for a task and for its export read back. */
function hashOf({ level, items, rules, budget, orderDate, shopper, products, shop }: ShoppingProblem): string {
  const asked = items.map(({ features, quantity }) => [
    quantity,
    features.map(({ field, operator, value }) => [field, operator, value]),
  ]);
  const ruled = rules.map((rule) => [
    rule.rule,
    rule.field,
    rule.rule === "none" ? rule.value : rule.items,
    ...("operator" in rule ? [rule.operator, rule.rule === "compare" ? rule.other : rule.value] : []),
  ]);
  const head = JSON.stringify([level, asked, ruled, budget?.min, budget?.max, orderDate, shopper]);
  return sha256(`${head.slice(0, -1)},`, jsonOfList(products), `,${JSON.stringify(shopFileOf(shop))}]`);
}

export function proofOf(problem: ShoppingProblem, best: Cart, runnerUp: Cart | undefined, solver: Solver): Proof {
  const { products, shopper, shop, orderDate } = problem;
  const funnels: Funnel[] = [];
  const ruledOut: Proof["ruledOut"][number][] = [];
  for (const [index, conditions] of conditionsIn(problem).entries()) {
    const slot = slotOf(index);
    const chosenPrice = best.purchases[index]?.product.price ?? 0;
    const steps: Funnel["steps"][number][] = [{ label: "all products", left: products.length }];
    const nearMisses = [];
    let left = products;
    for (const [position, condition] of conditions.entries()) {
      const later = conditions.slice(position + 1);
      const passing = [];
      for (const product of left) {
        if (condition.holds(product)) passing.push(product);
        else if (product.price <= chosenPrice && later.every(({ holds }) => holds(product)))
          nearMisses.push({ product, condition });
      }
      left = passing;
      steps.push({ label: condition.label, left: left.length, ...(condition.fact ? { environment: true } : {}) });
    }
    funnels.push({ slot, steps });
    // Those that only a tool can rule out come first, then those nearest in price.
    const closest = nearMisses.sort(
      (a, b) =>
        Number(!a.condition.fact) - Number(!b.condition.fact) ||
        b.product.price - a.product.price ||
        compareText(a.product.product_id, b.product.product_id),
    );
    for (const { product, condition } of closest.slice(0, NEAR_MISSES_SHOWN)) {
      const candidate = `${describeProduct(product)} at ${moneyIn(problem)(priceOf(product))}`;
      ruledOut.push({ slot, candidate, reason: describeMiss(product, condition, problem) });
    }
  }
  for (const coupon of shop.coupons.filter(({ name }) => ownedCount(shopper, name) > 0)) {
    for (const { reason } of couponBars(coupon, shopper, orderDate))
      ruledOut.push({ slot: "coupons", candidate: coupon.name, reason });
  }
  return {
    ...provenBy(solver),
    hash: hashOf(problem),
    funnels,
    ...(runnerUp ? { runnerUp: viewOf(runnerUp, problem), margin: payableOf(runnerUp) - payableOf(best) } : {}),
    ruledOut,
  };
}

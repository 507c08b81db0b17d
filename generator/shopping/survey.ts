import type { Purchase } from "../../model/shopping/coupons.js";
import { conditionsOf, type ProductFact } from "../../model/shopping/matching.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";

/** A product that has all that the question states for an item. */
export interface Contender extends Purchase {
  /** The facts that rule it out. With none it is a true match. */
  readonly failed: readonly ProductFact[];
}

/** For each item, its contenders. */
export function survey(problem: ShoppingProblem): Contender[][] {
  return problem.items.map((item, index) => {
    const conditions = conditionsOf(item, index, problem);
    const stated = conditions.filter(({ fact }) => !fact);
    return problem.products
      .filter((product) => stated.every(({ holds }) => holds(product)))
      .map((product) => ({
        product,
        quantity: item.quantity,
        failed: conditions.flatMap(({ fact, holds }) => (fact && !holds(product) ? [fact] : [])),
      }));
  });
}

export function trueMatches(contenders: readonly (readonly Contender[])[]): Contender[][] {
  return contenders.map((ofItem) => ofItem.filter(({ failed }) => failed.length === 0));
}

/** Those that an agent would take for true matches if it ignored this one fact. */
export function hiddenBy(fact: ProductFact, contenders: readonly Contender[]): Contender[] {
  return contenders.filter(({ failed }) => failed.length > 0 && failed.every((each) => each === fact));
}

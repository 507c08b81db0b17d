import { conditionsOf, passingAll } from "../../model/shopping/matching.js";
import { type ShoppingProblem, slotOf } from "../../model/shopping/problem.js";
import { fold, type Product } from "../../model/shopping/product.js";
import { mightMeet, statesOtherwise } from "../../templates/shopping/generous.js";
import type { Shelf } from "./shelf.js";

export interface Arguable {
  readonly product: Product;
  /** Counted from 0. */
  readonly item: number;
  readonly reason: string;
}

/**
 * The products that people could disagree about. Without them the strict and the generous reading have the same
 * matches. With each item's shelf, those that pass only on a technicality are among them.
 */
export function arguableIn(problem: ShoppingProblem, shelves: readonly Shelf[] = []): Arguable[] {
  const { shopper } = problem;
  return problem.items.flatMap((item, index) => {
    const shelf = shelves[index];
    const isNamed = item.features.some(({ field }) => field === "name");
    const conditions = conditionsOf(item, index, problem);
    // Figures are quick to test and leave little room for argument, so they go first.
    const figures = conditions.filter(({ feature, fact }) => typeof feature?.value === "number" && !fact);
    const others = conditions.filter((condition) => !figures.includes(condition));
    const ownSize =
      shelf?.sizeKind && conditions.some(({ fact }) => fact === "size")
        ? fold(shopper.body_profile.standard_sizes[shelf.sizeKind])
        : undefined;
    const doubtAbout = (product: Product): string | undefined => {
      const stretched = conditions.find(({ holds }) => !holds(product));
      if (stretched) return `a generous reader would say that its ${stretched.label}`;
      if (isNamed && shelf && !shelf.holds(product)) return "its name has the words, but it is another sort of product";
      const fitsByChance = ownSize !== undefined && !["", ownSize].includes(fold(product.size));
      return fitsByChance ? "its size is the shopper's only for another sort of product" : undefined;
    };
    const tests = [
      ...figures.map(
        ({ holds, field }) =>
          (product: Product) =>
            holds(product) || statesOtherwise(product, field),
      ),
      ...others.map((condition) => (product: Product) => mightMeet(product, condition, shopper)),
    ];
    return passingAll(problem.products, tests).flatMap((product) => {
      const doubt = doubtAbout(product);
      return doubt ? [{ product, item: index, reason: `Arguable for ${slotOf(index)}: ${doubt}.` }] : [];
    });
  });
}

import { conditionsIn, meetingAll } from "../../model/shopping/matching.js";
import { type ShoppingProblem, slotOf } from "../../model/shopping/problem.js";
import { fold, type Product } from "../../model/shopping/product.js";
import { generousTest } from "../../templates/shopping/generous.js";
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
  return conditionsIn(problem).flatMap((conditions, index) => {
    const shelf = shelves[index];
    const isNamed = conditions.some(({ feature }) => feature?.field === "name");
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
    return meetingAll(problem.products, conditions, (condition) => generousTest(condition, shopper)).flatMap(
      (product) => {
        const doubt = doubtAbout(product);
        return doubt ? [{ product, item: index, reason: `Arguable for ${slotOf(index)}: ${doubt}.` }] : [];
      },
    );
  });
}

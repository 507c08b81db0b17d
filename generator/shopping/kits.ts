/** Keeps a generated cart to what its catalog says: its items are of one kit, and fit one another. */
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import { tiesOf } from "../../model/shopping/cart-rules.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { type Fit, fieldOfFit, fittedFields, isOf, type Kit } from "../../model/shopping/kits.js";
import { type CartComparison, slotOf } from "../../model/shopping/problem.js";
import { type Product, textAt } from "../../model/shopping/product.js";
import type { Brief } from "./brief.js";
import type { DesignedItem } from "./design-items.js";
import type { ItemTask } from "./item-outline.js";
import { shelvesOf } from "./row-shelves.js";
import type { Sandbox } from "./sandbox.js";

/** The kit of one attempt, and its brief with no more items than there are sorts to buy, if fewer will do. */
export function drawKit(brief: Brief, { products, kits = [] }: Catalog, random: Random): { brief: Brief; kit?: Kit } {
  if (brief.authored || !products) return { brief };
  const kit = kits.length > 0 ? random.pick(kits) : undefined;
  const sorts = (kit?.categories ?? shelvesOf(products)).length;
  const items = brief.items.slice(0, Math.max(brief.fewestItems ?? brief.items.length, sorts));
  return { brief: { ...brief, items }, ...(kit && { kit }) };
}

/** The comparisons that tie the next item to those before it. `sample` is one of its products. */
function comparisonsWith(earlier: readonly DesignedItem[], sample: Product, fits: readonly Fit[]): CartComparison[] {
  const own = { product: sample, item: earlier.length + 1 };
  return earlier.flatMap(({ picked }, index) => {
    const theirs = { product: picked.cheapest, item: index + 1 };
    return fits.flatMap(({ category, attribute, operator, other_category, other_attribute }) =>
      [[own, theirs] as const, [theirs, own] as const]
        .filter(([first, second]) => isOf(first.product, category) && isOf(second.product, other_category))
        .map(
          ([first, second]): CartComparison => ({
            rule: "compare",
            field: fieldOfFit(attribute, first.product),
            operator,
            other: fieldOfFit(other_attribute, second.product),
            items: [first.item, second.item],
          }),
        ),
    );
  });
}

/** The task of the next item, whose products must fit the cheapest match of each item before it. */
export function fitting(task: ItemTask, earlier: readonly DesignedItem[], fits: readonly Fit[]): ItemTask {
  if (fits.length === 0) return task;
  const fitsAll = (product: Product): boolean => {
    const cart = [...earlier.map(({ picked }) => picked.cheapest), product];
    return (
      fittedFields(product, fits).every((field) => textAt(product, field) !== "") &&
      comparisonsWith(earlier, product, fits)
        .flatMap((rule) => tiesOf(rule, cart.length))
        .every(({ first, second, fits }) => fits(must(cart[first]), must(cart[second])))
    );
  };
  return { ...task, isAllowed: (product) => task.isAllowed(product) && fitsAll(product) };
}

/** The rules that the question states for these items. Products that lack a figure for one leave the sandbox. */
export function fitRules(items: readonly DesignedItem[], fits: readonly Fit[], sandbox: Sandbox): CartComparison[] {
  const rules = items.flatMap(({ picked }, index) => comparisonsWith(items.slice(0, index), picked.cheapest, fits));
  for (const { field, other, items: tied } of rules) {
    for (const [side, item] of tied.entries()) {
      const { shelf } = must(items[item - 1]);
      for (const product of sandbox.products.filter((each) => shelf.holds(each) && !textAt(each, side ? other : field)))
        sandbox.drop(product, "personal", `Nothing says whether it would fit as ${slotOf(item - 1)}.`);
    }
  }
  return rules;
}

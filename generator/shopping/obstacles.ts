import { distinct, minBy, minimalConflict, sumOf } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { describeFeature, labelOf } from "../../model/shopping/fields.js";
import { passes } from "../../model/shopping/matching.js";
import { type Feature, slotOf, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { type Product, priceOf, textAt, valueAt } from "../../model/shopping/product.js";
import { describeBudget, moneyIn } from "../../solver/shopping/views.js";
import type { Brief, ItemBrief } from "./brief.js";
import { isWanted } from "./item-outline.js";

const VALUES_SHOWN = 6;

/** Those that depend on the shopper or on a list are left to the attempts. */
function plainFeatures({ features }: ItemBrief): Feature[] {
  return features.filter(({ field }) => field !== TRANSPORT_TIME && field !== "material_composition");
}

function having(products: readonly Product[], features: readonly Feature[], key: string | undefined): Product[] {
  return products.filter(
    (product) =>
      (key === undefined || isWanted(product, key)) &&
      features.every((feature) => passes(valueAt(product, feature.field), feature)),
  );
}

/** What the products that have an item's other features offer in place of one that none of them has. */
export function nearestOffer(item: ItemBrief, products: readonly Product[]): string | undefined {
  const features = plainFeatures(item);
  const conflicts = (some: readonly Feature[]): boolean => having(products, some, item.key).length === 0;
  if (!conflicts(features)) return undefined;
  // Where no one change is enough, the few features that clash by themselves are a start.
  return (
    offerAmong(features, item, products, () => "that meet the rest") ??
    offerAmong(minimalConflict(features, conflicts), item, products, (rest) =>
      rest.length > 0 ? `whose ${rest.map(describeFeature).join(" and ")}` : "on offer",
    )
  );
}

function offerAmong(
  features: readonly Feature[],
  item: ItemBrief,
  products: readonly Product[],
  describe: (rest: readonly Feature[]) => string,
): string | undefined {
  const byFigureFirst = features.toSorted(
    (a, b) =>
      Number(typeof b.value === "number") - Number(typeof a.value === "number") ||
      Number(a.field === "name") - Number(b.field === "name"),
  );
  for (const feature of byFigureFirst) {
    const rest = features.filter((other) => other !== feature);
    const others = having(products, rest, item.key);
    const values = distinct(others.map((product) => textAt(product, feature.field))).filter(Boolean);
    if (values.length === 0) continue;
    const figures = values.map(Number).sort((a, b) => a - b);
    const span = figures.length > 1 ? `runs from ${figures[0]} to ${figures.at(-1)}` : `is ${figures[0]}`;
    const offer =
      typeof feature.value === "number"
        ? span
        : `is ${values.slice(0, VALUES_SHOWN).join(" or ")}${values.length > VALUES_SHOWN ? " or another" : ""}`;
    return `Among the products ${describe(rest)}, the ${labelOf(feature.field)} ${offer}; the spec asks that the ${describeFeature(feature)}.`;
  }
  return undefined;
}

/** What no attempt could get round in a user's catalog: an item that nothing meets, or a budget that is out of reach. */
export function obstacleTo(
  { items, budget, level }: Brief,
  catalog: Required<Pick<Catalog, "shop" | "products">>,
): Failure | undefined {
  const matches = items.map((item) => having(catalog.products, plainFeatures(item), item.key));
  const empty = matches.findIndex(({ length }) => length === 0);
  if (empty >= 0) {
    const wayOut = nearestOffer(must(items[empty]), catalog.products);
    return { failed: `No product in the catalog meets ${slotOf(empty)}.`, ...(wayOut ? { wayOut } : {}) };
  }
  if (!budget) return undefined;
  const units = (index: number, several: number): number => {
    const quantity = items[index]?.quantity;
    return typeof quantity === "number" ? quantity : several;
  };
  const extreme = (sign: number, several: number): number =>
    sumOf(
      matches.entries(),
      ([index, products]) => priceOf(must(minBy(products, ({ price }) => sign * price))) * units(index, several),
    );
  const [least, most] = [extreme(1, 1), extreme(-1, Number.POSITIVE_INFINITY)];
  const side =
    level < 3 && least > (budget.max ?? least)
      ? `less than ${moneyIn(catalog)(least)}`
      : most < (budget.min ?? most)
        ? `more than ${moneyIn(catalog)(most)}`
        : undefined;
  if (!side) return undefined;
  return {
    failed: "No cart of these items falls in the budget.",
    wayOut: `No such cart costs ${side}; the budget is ${describeBudget(budget, catalog)}.`,
  };
}

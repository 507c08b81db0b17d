import { distinct } from "../../model/collections.js";
import type { ShoppingTask } from "../../model/shopping/problem.js";
import { groupOf, type ShoppingProblem } from "../../model/shopping/problem.js";
import type { Difficulty, Facets } from "../../model/task.js";
import { nounOf } from "../../templates/shopping/item-words.js";
import { requestOf } from "../../templates/shopping/kinds.js";

export function facetsOf(problem: ShoppingProblem, difficulty: Difficulty, theme: string): Facets {
  const kinds = distinct(requestOf(problem).constraints.map(({ kind }) => kind)).sort();
  return { group: groupOf(problem.level), difficulty, languages: ["en"], theme, kinds };
}

/** Every sort of product in a cart: as the catalog files the key's products, and as the items name them. */
export function categoriesOf({ problem: { items, products }, key }: ShoppingTask): string[] {
  const bought = products.filter(({ product_id }) => key.products.some(({ id }) => id === product_id));
  const asked = items.flatMap(({ features }) =>
    features.filter(({ field }) => field === "category" || field === "name"),
  );
  return [
    ...bought.flatMap(({ category }) => category ?? []),
    ...asked.map(({ value }) => String(value)),
    ...items.flatMap((item) => nounOf(item)?.word ?? []),
  ];
}

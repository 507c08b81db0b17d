import type { Level } from "./problem.js";

/** The files in a case's folder. `shop` is there only when the shop is not DeepPlanning's. */
export const CASE_FILES = {
  products: "products.jsonl",
  shopper: "user_info.json",
  cart: "cart.json",
  validation: "validation_cases.json",
  shop: "shop.json",
} as const;

/** The list of a level's questions, in `data/`. */
export function listingName(level: Level): string {
  return `level_${level}_query_meta.json`;
}

export function listingPath(level: Level): string {
  return `shoppingplanning/data/${listingName(level)}`;
}

export function casePath(level: Level, id: string | number): string {
  return `shoppingplanning/database_level${level}/case_${id}`;
}

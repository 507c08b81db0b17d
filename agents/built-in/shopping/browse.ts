import { type Currency, toCents } from "../../../model/money.js";
import { lookUp, type Tools } from "../../../model/player.js";
import { COUPON_KINDS, type CouponUse } from "../../../model/shopping/coupons.js";
import { type Condition, conditionsOf } from "../../../model/shopping/matching.js";
import type { Item, ShoppingProblem } from "../../../model/shopping/problem.js";
import type { Product } from "../../../model/shopping/product.js";
import { OFFICIAL_SHOP } from "../../../model/shopping/shop.js";
import type { Shopper } from "../../../model/shopping/shopper.js";
import { filterFor } from "../../../sandbox/shopping/filters.js";

/** What a shopping question states. The catalog, the profile and the shop's rules must be looked up. */
export interface ShoppingWishes extends Pick<ShoppingProblem, "level" | "items" | "rules"> {
  readonly budget: ShoppingProblem["budget"];
  readonly orderDate: ShoppingProblem["orderDate"];
  readonly currency: Currency;
}

/** The products that have all that an item states, and what else they must pass. */
export interface Shelf {
  readonly item: Item;
  readonly products: readonly Product[];
  readonly hidden: readonly Condition[];
}

const DETAILS_A_CALL = 50;

function idsFor({ features }: Item, tools: Tools): string[] {
  let ids: string[] | undefined;
  for (const feature of features) {
    const filter = feature.operator !== "contains" && ids?.length !== 0 && filterFor(feature);
    if (!filter) continue;
    const args = { ...filter.args, product_ids: ids };
    ids = lookUp<{ filtered_products_ids: string[] }>(tools, filter.tool, args)?.filtered_products_ids ?? ids;
  }
  // The search may miss a match, so an item that no filter takes is held against the whole catalog.
  const everything = { sort_by: "price", order: "asc" };
  return ids ?? lookUp<{ sorted_product_ids: string[] }>(tools, "sort_products", everything)?.sorted_product_ids ?? [];
}

export function browse({ items, rules }: ShoppingWishes, shopper: Shopper, tools: Tools): Shelf[] {
  const seen = new Map<string, Product>();
  return items.map((item, index) => {
    const ids = idsFor(item, tools);
    const unseen = ids.filter((id) => !seen.has(id));
    for (let at = 0; at < unseen.length; at += DETAILS_A_CALL) {
      const product_ids = unseen.slice(at, at + DETAILS_A_CALL);
      const details = lookUp<{ products: Product[] }>(tools, "get_product_details", { product_ids });
      for (const product of details?.products ?? []) seen.set(product.product_id, product);
    }
    // Only a delivery condition reads the shop, and that one is asked of the tools instead.
    const conditions = conditionsOf(item, index, { rules, shopper, shop: OFFICIAL_SHOP });
    const isAsStated = (product: Product): boolean => conditions.every(({ fact, holds }) => fact || holds(product));
    const products = ids.flatMap((id) => seen.get(id) ?? []).filter(isAsStated);
    return { item, products, hidden: conditions.filter(({ fact }) => fact) };
  });
}

/** The profile's coupons, with their terms read from their names. */
export function walletOf({ level, currency }: ShoppingWishes, shopper: Shopper): CouponUse[] {
  if (level < 3) return [];
  return Object.entries(shopper.coupons).flatMap(([name, count]) => {
    const kind = COUPON_KINDS.find((known) => name.startsWith(`${known}:`));
    const figures = name.replaceAll(currency.symbol, "").replaceAll(",", "");
    const [, off, every] = /([\d.]+) off every ([\d.]+)/.exec(figures) ?? [];
    if (!kind || !off || !every || count === 0) return [];
    return [{ coupon: { name, kind, off: toCents(Number(off)), every: toCents(Number(every)) }, count }];
  });
}

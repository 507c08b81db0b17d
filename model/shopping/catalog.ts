import type { Fit, Kit } from "./kits.js";
import type { Product } from "./product.js";
import type { Shop } from "./shop.js";

/** Inside a pack's folder. One product a line, as in a task; only `name` and `price` are required. */
export const CATALOG_PRODUCTS_FILE = "catalog/products.jsonl";
/** Optional: the pack's own coupons and shipping zones. See `shopFileSchema`. */
export const CATALOG_SHOP_FILE = "catalog/shop.json";
/** Optional: which categories belong in one cart, and what must fit. See `kitsFileSchema`. */
export const CATALOG_KITS_FILE = "catalog/kits.json";

/** What shopping tasks are cut from. */
export interface Catalog {
  readonly shop: Shop;
  /** A user's rows, with distinct ids. Absent for the built-in catalog, whose products are made up task by task. */
  readonly products?: readonly Product[];
  /** With any kits, a generated cart is of one of them. */
  readonly kits?: readonly Kit[];
  readonly fits?: readonly Fit[];
  /** Its ratings and sales were filled in on import. */
  readonly figuresAreMadeUp?: boolean;
}

import { distinct } from "../../model/collections.js";
import type { Reach } from "../../model/environment.js";
import type { RuleSet } from "../../model/score.js";
import { alignWithItems, cartOf } from "../../model/shopping/cart.js";
import { conditionsOf } from "../../model/shopping/matching.js";
import {
  type Feature,
  type Item,
  type ShoppingKey,
  type ShoppingProblem,
  slotOf,
  TRANSPORT_TIME,
} from "../../model/shopping/problem.js";
import { describeProduct, type Product } from "../../model/shopping/product.js";
import type { Shopper } from "../../model/shopping/shopper.js";
import { Explorer } from "../explorer.js";
import { filterFor } from "./filters.js";
import { emptyStore, SHOPPING_TOOLS } from "./session.js";

/** As many records as an agent can be expected to read from one result. */
const DETAILS_A_CALL = 20;
const SEARCH_LIMIT = 200;

/** What the filter made of this feature's own words keeps. Undefined where no tool takes the feature. */
function filterBy(explorer: Explorer, feature: Feature, among?: string[]): string[] | undefined {
  const filter = filterFor(feature);
  return (
    filter &&
    explorer.read<{ filtered_products_ids: string[] }>(filter.tool, { ...filter.args, product_ids: among })
      ?.filtered_products_ids
  );
}

/** Chains the filters that are sure to keep every match. Without one, it falls back on the search. */
function shortlist(explorer: Explorer, { features }: Item): string[] {
  let ids: string[] | undefined;
  for (const feature of features.filter(({ operator }) => operator !== "contains")) {
    ids = filterBy(explorer, feature, ids) ?? ids;
    if (ids?.length === 0) break;
  }
  if (ids) return ids;
  const query = features.flatMap(({ value }) => (typeof value === "string" ? [value] : [])).join(" ");
  const found = explorer.read<{ product_ids: string[] }>("search_products", { query, limit: SEARCH_LIMIT });
  return distinct([...(found?.product_ids ?? []), ...features.flatMap((feature) => filterBy(explorer, feature) ?? [])]);
}

function wholeCatalog(explorer: Explorer): string[] {
  return (
    explorer.read<{ sorted_product_ids: string[] }>("sort_products", { sort_by: "price" })?.sorted_product_ids ?? []
  );
}

function detailsOf(explorer: Explorer, ids: readonly string[]): Product[] {
  const products: Product[] = [];
  for (let at = 0; at < ids.length; at += DETAILS_A_CALL) {
    const product_ids = ids.slice(at, at + DETAILS_A_CALL);
    products.push(...(explorer.read<{ products: Product[] }>("get_product_details", { product_ids })?.products ?? []));
  }
  return products;
}

/** The ids that an item's words lead to, with all their facts learnt. */
function explore(explorer: Explorer, problem: ShoppingProblem, item: Item, index: number): string[] {
  // A catalog that fits in one result is simply read: among so few products, no word is rare enough for the search.
  const ids = problem.products.length <= DETAILS_A_CALL ? wholeCatalog(explorer) : shortlist(explorer, item);
  const products = detailsOf(explorer, ids);
  if (!item.features.some(({ field }) => field === TRANSPORT_TIME)) return products.map(({ product_id }) => product_id);
  const destination_address = explorer.read<Shopper>("get_user_info", {})?.shipping_addresses.province;
  const conditions = conditionsOf(item, index, problem).filter(({ fact }) => fact !== "delivery");
  const needsTiming = (product: Product): boolean => conditions.every(({ holds }) => holds(product));
  const isTimed = ({ product_id }: Product): boolean =>
    explorer.read("calculate_transport_time", { product_id, destination_address }) !== undefined;
  return products.filter((product) => !needsTiming(product) || isTimed(product)).map(({ product_id }) => product_id);
}

/**
 * Plays the task through its tools, with searches and filters made only of what each item states, and fills the cart.
 * The key must be a valid answer. It is used only to judge what was found.
 */
export function reachCart(problem: ShoppingProblem, key: ShoppingKey, rules: RuleSet = "strict"): Reach {
  const store = emptyStore(problem, rules);
  const explorer = new Explorer({ call: (tool, args) => SHOPPING_TOOLS.replyTo(tool, args, store) });
  explorer.read("get_user_info", {});
  const keyProducts = cartOf(key, problem).purchases.map(({ product }) => product);
  const wanted = alignWithItems(keyProducts, problem);
  problem.items.forEach((item, index) => {
    const found = explore(explorer, problem, item, index);
    const product = wanted[index];
    if (!product || found.includes(product.product_id)) return;
    explorer.miss(`No search or filter made of the words of ${slotOf(index)} leads to ${describeProduct(product)}`);
  });
  for (const { id, quantity } of key.products) {
    if (!explorer.read("add_product_to_cart", { product_id: id, quantity }))
      explorer.miss(`The cart refuses ${quantity} of ${id}`);
  }
  for (const [coupon_name, quantity] of Object.entries(key.coupons)) {
    if (!explorer.read("add_coupon_to_cart", { coupon_name, quantity }))
      explorer.miss(`The cart refuses ${quantity} of "${coupon_name}"`);
  }
  return explorer.reach();
}

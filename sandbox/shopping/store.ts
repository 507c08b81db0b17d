import type { Cents } from "../../model/money.js";
import { oncePer } from "../../model/once.js";
import type { RuleSet } from "../../model/score.js";
import type { Cart } from "../../model/shopping/cart.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import { texts } from "../arguments.js";
import type { Reply } from "../toolbox.js";

/** One session's state. */
export interface Store {
  readonly problem: ShoppingProblem;
  readonly rules: RuleSet;
  cart: Cart;
  /** As the cart shows it, which under the official rules is not always what is payable. */
  total: Cents;
}

const byId = oncePer(
  (products: readonly Product[]) => new Map(products.map((product) => [product.product_id, product])),
);

export function findProduct({ problem }: Store, id: string): Product | undefined {
  return byId(problem.products).get(id);
}

/** In the order given, without unknown ids. */
export function productsWith({ problem }: Store, ids: readonly string[]): Product[] {
  const products = byId(problem.products);
  return ids.map((id) => products.get(id)).filter((product) => product !== undefined);
}

export const productIds = texts("Look only at these products. Leave it out for the whole catalog.").optional();

/** No ids mean the whole catalog. */
export function productsAmong(store: Store, ids: readonly string[] | undefined): readonly Product[] {
  return ids?.length ? productsWith(store, ids) : store.problem.products;
}

export function unknownProducts(ids: readonly string[]): Reply {
  const shown = ids.slice(0, 10).map((id) => `"${id.slice(0, 40)}"`);
  return { refused: `No product has the id ${shown.join(" or ")}. Use ids from a search or a filter.` };
}

export function unknownCoupon({ problem }: Store, name: string): Reply {
  const names = problem.shop.coupons.map((coupon) => `"${coupon.name}"`).join(", ");
  return { refused: `There is no coupon "${name.slice(0, 100)}". The shop's coupons are ${names}.` };
}

import { fromCents } from "../../model/money.js";
import { type Cart, cartFileOf, couponFaults, payableOf } from "../../model/shopping/cart.js";
import { type Coupon, type CouponUse, subtotalOf } from "../../model/shopping/coupons.js";
import type { CartFile } from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import { findCoupon } from "../../model/shopping/shop.js";
import { count, text } from "../arguments.js";
import { defineTool, type Reply } from "../toolbox.js";
import { findProduct, type Store, unknownCoupon, unknownProducts } from "./store.js";

export function shownCart({ cart, problem, total }: Store): CartFile {
  const file = cartFileOf(cart, problem);
  return { ...file, summary: { ...file.summary, total_price: fromCents(total) } };
}

/** The official cart looks at neither brands nor dates. */
function faultsOf(cart: Cart, { problem, rules }: Store): string[] {
  if (rules === "strict") return couponFaults(cart, problem);
  const anyBrand = ({ coupon, count }: CouponUse): CouponUse => ({
    coupon: coupon.kind === "Same-brand" ? { ...coupon, kind: "Cross-store" } : coupon,
    count,
  });
  return couponFaults({ ...cart, uses: cart.uses.map(anyBrand) }, { shop: problem.shop, shopper: problem.shopper });
}

/** Puts a line in another's place, or at the end. A line of none is taken out. */
function withLine<Line>(lines: readonly Line[], isOld: (line: Line) => boolean, line: Line, amount: number): Line[] {
  if (amount <= 0) return lines.filter((other) => !isOld(other));
  return lines.some(isOld) ? lines.map((other) => (isOld(other) ? line : other)) : [...lines, line];
}

function withCoupon(cart: Cart, coupon: Coupon, count: number): Cart {
  return { ...cart, uses: withLine(cart.uses, (use) => use.coupon === coupon, { coupon, count }, count) };
}

function quantityOf({ cart }: Store, id: string): number {
  return cart.purchases.find(({ product }) => product.product_id === id)?.quantity ?? 0;
}

function usesOf({ cart }: Store, coupon: Coupon): number {
  return cart.uses.find((use) => use.coupon === coupon)?.count ?? 0;
}

/** The coupons that still fit, those that were added first having the first claim. */
function withFittingCoupons(cart: Cart, store: Store): Cart {
  let fitting: Cart = { ...cart, uses: [] };
  for (const use of cart.uses) {
    for (let count = 1; count <= use.count; count++) {
      const more = withCoupon(fitting, use.coupon, count);
      if (faultsOf(more, store).length > 0) break;
      fitting = more;
    }
  }
  return fitting;
}

function setQuantity(store: Store, product: Product, quantity: number): Reply {
  const purchases = withLine(store.cart.purchases, (line) => line.product === product, { product, quantity }, quantity);
  const changed = { ...store.cart, purchases };
  const isBroken = store.rules === "strict" && faultsOf(changed, store).length > 0;
  store.cart = isBroken ? withFittingCoupons(changed, store) : changed;
  // The official cart forgets its discounts whenever a product changes.
  store.total = store.rules === "strict" ? payableOf(store.cart) : subtotalOf(purchases);
  const notice = "Coupons that no longer fit the cart were taken off. Check used_coupons.";
  return { data: { ...shownCart(store), ...(isBroken && { notice }) } };
}

function setCoupons(store: Store, cart: Cart): Reply {
  store.cart = cart;
  store.total = payableOf(cart);
  return { data: shownCart(store) };
}

const quantity = count("How many. 1 if left out.").optional();
const productLine = { product_id: text("The product."), quantity };
const couponLine = { coupon_name: text("Its whole name, as the user's profile has it."), quantity };

export const CART_TOOLS = [
  defineTool({
    name: "get_cart_info",
    description: { en: "Shows the cart: products, coupons and total.", zh: "查看购物车：商品、优惠券和总价。" },
    parameters: {},
    run: (_, store: Store) => ({ data: shownCart(store) }),
  }),
  defineTool({
    name: "add_product_to_cart",
    description: {
      en: "Adds a product to the cart, if there is stock for all that the cart would hold. Returns the cart.",
      zh: "把商品加入购物车（库存须足够购物车中该商品的总数），返回购物车。",
    },
    parameters: productLine,
    run({ product_id, quantity = 1 }, store: Store) {
      const product = findProduct(store, product_id);
      if (!product) return unknownProducts([product_id]);
      const wanted = quantityOf(store, product_id) + quantity;
      if (wanted <= product.stock_quantity) return setQuantity(store, product, wanted);
      return {
        refused: `The cart would hold ${wanted} of ${product_id}, and only ${product.stock_quantity} are in stock.`,
      };
    },
  }),
  defineTool({
    name: "delete_product_from_cart",
    description: {
      en: "Takes some or all of a product out of the cart. Returns the cart.",
      zh: "从购物车中移除某件商品的部分或全部数量，返回购物车。",
    },
    parameters: productLine,
    run({ product_id, quantity = 1 }, store: Store) {
      const [product, held] = [findProduct(store, product_id), quantityOf(store, product_id)];
      if (product && held > 0) return setQuantity(store, product, held - quantity);
      return { refused: `"${product_id}" is not in the cart. get_cart_info shows what is.` };
    },
  }),
  defineTool({
    name: "add_coupon_to_cart",
    description: {
      en: "Uses a coupon that the user owns, once or more. Add the products first: each use takes up its threshold of the cart's total. Returns the cart.",
      zh: "使用一张或多张用户持有的优惠券。请先加入商品：每用一张都会占用相应的满减门槛金额。返回购物车。",
    },
    parameters: couponLine,
    run({ coupon_name, quantity = 1 }, store: Store) {
      const coupon = findCoupon(store.problem.shop, coupon_name);
      if (!coupon) return unknownCoupon(store, coupon_name);
      const cart = withCoupon(store.cart, coupon, usesOf(store, coupon) + quantity);
      const faults = faultsOf(cart, store);
      return faults.length > 0 ? { refused: `The coupon was not added. ${faults.join(" ")}` } : setCoupons(store, cart);
    },
  }),
  defineTool({
    name: "delete_coupon_from_cart",
    description: {
      en: "Takes one or more uses of a coupon off the cart. Returns the cart.",
      zh: "从购物车中撤下一张或多张优惠券，返回购物车。",
    },
    parameters: couponLine,
    run({ coupon_name, quantity = 1 }, store: Store) {
      const coupon = findCoupon(store.problem.shop, coupon_name);
      if (!coupon) return unknownCoupon(store, coupon_name);
      const held = usesOf(store, coupon);
      if (quantity <= held) return setCoupons(store, withCoupon(store.cart, coupon, held - quantity));
      return { refused: `The cart uses ${held} of "${coupon_name}", so ${quantity} can't be taken off.` };
    },
  }),
];

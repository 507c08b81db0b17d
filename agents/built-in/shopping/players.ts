import type { Solving } from "../../../model/ilp.js";
import { lookUp, type Player, type Tools } from "../../../model/player.js";
import type { Cart } from "../../../model/shopping/cart.js";
import { tiesOf } from "../../../model/shopping/cart-rules.js";
import { couponBars } from "../../../model/shopping/coupons.js";
import { type Condition, passes } from "../../../model/shopping/matching.js";
import type { Product } from "../../../model/shopping/product.js";
import type { Shopper } from "../../../model/shopping/shopper.js";
import type { CartChoices } from "../../../solver/shopping/cart-model.js";
import { rankCarts } from "../../../solver/shopping/choices.js";
import { browse, type ShoppingWishes, walletOf } from "./browse.js";
import { searchLocally } from "./local-search.js";

const DONE = "The cart is ready.";
const NO_CART = "I found no cart that meets the request.";

function meets(product: Product, { fact, feature, holds }: Condition, shopper: Shopper, tools: Tools): boolean {
  if (fact !== "delivery" || !feature) return holds(product);
  const route = { product_id: product.product_id, destination_address: shopper.shipping_addresses.province };
  const timing = lookUp<{ estimated_delivery_days: number }>(tools, "calculate_transport_time", route);
  return passes(timing?.estimated_delivery_days, feature);
}

/** Checks every match against the profile, the stock and the carriers, and buys the cart that `choose` makes of them. */
const informed =
  (choose: (choices: CartChoices, solving: Solving) => Cart | undefined): Player<ShoppingWishes> =>
  (wishes, tools, solving) => {
    const shopper = lookUp<Shopper>(tools, "get_user_info", {});
    if (!shopper) return NO_CART;
    const options = browse(wishes, shopper, tools).map(({ item: { quantity }, products, hidden }) => {
      const freeFirst = hidden.toSorted((a, b) => Number(a.fact === "delivery") - Number(b.fact === "delivery"));
      return products
        .filter((product) => freeFirst.every((condition) => meets(product, condition, shopper, tools)))
        .map((product) => ({ product, quantity }));
    });
    const wallet = walletOf(wishes, shopper).filter(
      ({ coupon }) => couponBars(coupon, shopper, wishes.orderDate).length === 0,
    );
    const cart = choose({ options, rules: wishes.rules, wallet, budget: wishes.budget }, solving);
    if (!cart) return NO_CART;
    for (const { product, quantity } of cart.purchases) {
      tools.call("add_product_to_cart", { product_id: product.product_id, quantity });
    }
    for (const { coupon, count } of cart.uses) {
      tools.call("add_coupon_to_cart", { coupon_name: coupon.name, quantity: count });
    }
    return DONE;
  };

/** Solves for the cheapest cart. */
export const careful = informed((choices, solving) => rankCarts(choices, solving, 1).answers[0]?.answer);

/** Knows as much, but only ever changes one or two products at a time. */
export const local = informed((choices) => searchLocally(choices));

/**
 * Takes each item's cheapest match, then the coupons with the best rate. It looks at no size, gender, delivery time,
 * limit or budget. When the cart refuses something, it goes on to the next best.
 */
export const greedy: Player<ShoppingWishes> = (wishes, tools) => {
  const shopper = lookUp<Shopper>(tools, "get_user_info", {});
  if (!shopper) return NO_CART;
  const taken = new Map<number, Product>();
  const ties = wishes.rules.flatMap((rule) => tiesOf(rule, wishes.items.length));
  const agrees = (product: Product, index: number): boolean =>
    ties.every(({ first, second, fits }) => {
      const [one, other] = [first, second].map((item) => (item === index ? product : taken.get(item)));
      return !one || !other || fits(one, other);
    });
  for (const [index, { item, products }] of browse(wishes, shopper, tools).entries()) {
    const added = products
      .filter((product) => ![...taken.values()].includes(product) && agrees(product, index))
      .sort((left, right) => left.price - right.price)
      .find(({ product_id }) => !tools.call("add_product_to_cart", { product_id, quantity: item.quantity }).misuse);
    if (added) taken.set(index, added);
  }
  const bestRateFirst = walletOf(wishes, shopper).sort(
    ({ coupon: left }, { coupon: right }) => right.off * left.every - left.off * right.every,
  );
  for (const { coupon, count } of bestRateFirst) {
    let left = count;
    while (left > 0 && !tools.call("add_coupon_to_cart", { coupon_name: coupon.name }).misuse) left--;
  }
  return DONE;
};

import { range } from "../../model/collections.js";
import { type Cents, formatMoney } from "../../model/money.js";
import type { Gauge, Ledger, LedgerRow, Picturing } from "../../model/picture.js";
import { type Cart, cartOf, payableOf } from "../../model/shopping/cart.js";
import {
  brandSubtotals,
  type Coupon,
  type CouponUse,
  couponBars,
  ownedCount,
  subtotalOf,
  thresholdOf,
} from "../../model/shopping/coupons.js";
import type { CartFile, ShoppingKey, ShoppingProblem } from "../../model/shopping/problem.js";
import { priceOf } from "../../model/shopping/product.js";
import { inItemOrder } from "../../solver/shopping/views.js";
import { shoppingTables } from "./picture-tables.js";

function whyUnused(coupon: Coupon, cart: Cart, { shopper, orderDate, shop }: ShoppingProblem): string {
  const money = (cents: Cents): string => formatMoney(cents, shop.currency);
  const [bar] = couponBars(coupon, shopper, orderDate);
  if (bar) return `Not used: it ${bar.reason}`;
  const subtotal = subtotalOf(cart.purchases);
  if (subtotal < coupon.every) return `Not used: the cart is ${money(coupon.every - subtotal)} short`;
  const largestBrand = Math.max(0, ...brandSubtotals(cart.purchases));
  if (coupon.kind === "Same-brand" && largestBrand < coupon.every) {
    return `Not used: no brand comes to more than ${money(largestBrand)}`;
  }
  const free = subtotal - thresholdOf(cart.uses);
  return free < coupon.every ? `Not used: the other coupons leave only ${money(free)}` : "Not used";
}

function couponRows(cart: Cart, problem: ShoppingProblem): LedgerRow[] {
  const { level, shop, shopper } = problem;
  const money = (cents: Cents): string => formatMoney(cents, shop.currency);
  const used = cart.uses.map(({ coupon, count }) => ({
    label: coupon.name,
    note: `${count} × ${money(coupon.off)}, of ${ownedCount(shopper, coupon.name)} owned; takes up ${money(count * coupon.every)}`,
    amount: -count * coupon.off,
  }));
  const unused = shop.coupons
    .filter(({ name }) => level === 3 && ownedCount(shopper, name) > 0 && !used.some(({ label }) => label === name))
    .map((coupon) => ({ label: coupon.name, note: whyUnused(coupon, cart, problem) }));
  return [...used, ...unused];
}

function gaugesOf(cart: Cart, { budget }: ShoppingProblem): Gauge[] {
  const thresholds = ({ coupon, count }: CouponUse): Cents[] => range(count).map(() => coupon.every);
  const gauges: Gauge[] = [];
  if (cart.uses.length > 0) {
    gauges.push({ label: "Coupon thresholds", parts: cart.uses.flatMap(thresholds), room: subtotalOf(cart.purchases) });
  }
  if (budget?.max !== undefined) {
    gauges.push({ label: "Budget", parts: [payableOf(cart)], room: budget.max, floor: budget.min });
  }
  return gauges;
}

function ledgerOf(cart: Cart, problem: ShoppingProblem): Ledger {
  const purchases = inItemOrder(cart, problem)
    .filter((purchase) => purchase !== undefined)
    .map(({ product, quantity }) => ({
      label: product.name,
      ...(quantity > 1 && { note: `${quantity} × ${formatMoney(priceOf(product), problem.shop.currency)}` }),
      amount: priceOf(product) * quantity,
    }));
  const coupons = couponRows(cart, problem);
  const subtotal = { label: "Subtotal", amount: subtotalOf(cart.purchases), sum: true };
  const total = { label: "To pay", amount: payableOf(cart), sum: true };
  return {
    title: coupons.length > 0 ? "Coupon arithmetic" : "Cart",
    rows: [...purchases, ...(coupons.length > 0 ? [subtotal, ...coupons] : []), total],
    gauges: gaugesOf(cart, problem),
  };
}

export const shoppingPicturing: Picturing<ShoppingProblem, ShoppingKey, CartFile> = {
  pictures: ({ problem, key, reference }) => ({
    currency: problem.shop.currency,
    ledgers: reference ? [ledgerOf(cartOf(key, problem), problem)] : [],
    days: [],
    points: [],
  }),
  tables: shoppingTables,
};

import type { ByLanguage } from "../../model/language.js";
import { cartOf, payableOf } from "../../model/shopping/cart.js";
import { discountOf, subtotalOf } from "../../model/shopping/coupons.js";
import type { ShoppingTask } from "../../model/shopping/problem.js";
import { describePurchase, inItemOrder, moneyIn } from "../../solver/shopping/views.js";

/** The reference cart as a receipt. */
export function showReference({ problem, key, reference }: ShoppingTask): ByLanguage<string> {
  if (!reference) return {};
  const money = moneyIn(problem);
  const cart = cartOf(key, problem);
  const purchases = inItemOrder(cart, problem).filter((purchase) => purchase !== undefined);
  const lines = [
    ...purchases.map((purchase) => [money(subtotalOf([purchase])), describePurchase(purchase)]),
    ...(cart.uses.length > 0 ? [[money(subtotalOf(purchases)), "Before coupons"]] : []),
    ...cart.uses.map((use) => [money(-discountOf([use])), `${use.count} × ${use.coupon.name}`]),
    [money(payableOf(cart)), "To pay"],
  ];
  const width = Math.max(...lines.map(([amount = ""]) => amount.length));
  return { en: lines.map(([amount = "", label]) => `${amount.padStart(width)}  ${label}`).join("\n") };
}

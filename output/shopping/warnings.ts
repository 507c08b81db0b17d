import { findPlace } from "../../model/shopping/delivery.js";
import { type ShoppingTask, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { attributeOf } from "../../model/shopping/product.js";
import { findCoupon, OFFICIAL_SHOP, shopFileOf } from "../../model/shopping/shop.js";

/** What the official harness would refuse or could not check. The same cause always has the same words. */
export function warningsOf({ problem: { shop, shopper, items, rules } }: ShoppingTask): string[] {
  const own = shopFileOf(shop);
  const fields = items.flatMap(({ features }) => features.map(({ field }) => field));
  const isMisread = findPlace(shop.shipping, shopper.shipping_addresses.province)?.name === "Inner Mongolia";
  const causes: readonly (readonly [applies: boolean, warning: string])[] = [
    [
      Object.keys(shopper.coupons).some((name) => !findCoupon(OFFICIAL_SHOP, name)),
      "The official coupon tool accepts only its ten yuan coupons, and would refuse this pack's own.",
    ],
    [own.currency !== undefined, `Prices are in ${shop.currency.code}; the official prompts speak of yuan.`],
    [
      (own.shipping !== undefined || isMisread) && fields.includes(TRANSPORT_TIME),
      "The official delivery tool does not know these shipping zones, and would give wrong delivery days.",
    ],
    [
      rules.length > 0,
      "The official scorer does not read cart_rules; it only compares a cart with the key, which obeys them.",
    ],
    [
      fields.some((field) => field === "category" || attributeOf(field) !== undefined),
      "The official search does not index categories or attributes; an agent there finds them by filters and product details.",
    ],
  ];
  return causes.filter(([applies]) => applies).map(([, warning]) => warning);
}

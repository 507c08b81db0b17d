import { z } from "zod";
import { type Currency, fromCents, toCents, YUAN } from "../money.js";
import { isSameName } from "../names.js";
import { oncePer } from "../once.js";
import { COUPON_KINDS, type Coupon, makeCoupon, standardCoupons } from "./coupons.js";
import { OFFICIAL_SHIPPING, type Shipping, shippingSchema } from "./delivery.js";
import { amountSchema } from "./product.js";

/** The rules of the shop that a task is set in. */
export interface Shop {
  readonly currency: Currency;
  /** Every coupon that the shop knows, owned or not. */
  readonly coupons: readonly Coupon[];
  readonly shipping: Shipping;
}

export const OFFICIAL_SHOP: Shop = { currency: YUAN, coupons: standardCoupons(), shipping: OFFICIAL_SHIPPING };

const couponTermsSchema = z
  .strictObject({ kind: z.enum(COUPON_KINDS), off: amountSchema, every: amountSchema })
  .refine(({ off, every }) => toCents(off) > 0 && off < every, "`off` must be above 0 and below `every`");

const completeShippingSchema = shippingSchema.superRefine(({ zones, days }, context) => {
  for (const from of Object.keys(zones)) {
    for (const to of Object.keys(zones).filter((zone) => days[from]?.[zone] === undefined)) {
      context.addIssue({
        code: "custom",
        path: ["days", from, to],
        message: `no days are given from ${from} to ${to}`,
      });
    }
  }
});

/** `shop.json`, in a pack's `catalog/` folder or a task's folder. What it leaves out is as in DeepPlanning. */
export const shopFileSchema = z.strictObject({
  currency: z.strictObject({ code: z.string().min(1), symbol: z.string().min(1) }).optional(),
  coupons: z.array(couponTermsSchema).max(50).optional(),
  shipping: completeShippingSchema.optional(),
});

export type ShopFile = z.infer<typeof shopFileSchema>;

export function shopFrom(file: ShopFile, fallbackCurrency: Currency = YUAN): Shop {
  const currency = file.currency ?? fallbackCurrency;
  const coupons =
    file.coupons?.map(({ kind, off, every }) => makeCoupon(kind, toCents(off), toCents(every), currency)) ??
    standardCoupons(currency);
  return {
    currency,
    coupons: [...new Map(coupons.map((coupon) => [coupon.name, coupon])).values()],
    shipping: file.shipping ?? OFFICIAL_SHIPPING,
  };
}

/** Only what differs from DeepPlanning's shop: nothing, for most tasks. */
export const shopFileOf = oncePer(({ currency, coupons, shipping }: Shop): ShopFile => {
  const same = (left: unknown, right: unknown): boolean => JSON.stringify(left) === JSON.stringify(right);
  const terms = coupons.map(({ kind, off, every }) => ({ kind, off: fromCents(off), every: fromCents(every) }));
  return {
    ...(currency.code === YUAN.code && currency.symbol === YUAN.symbol ? {} : { currency }),
    ...(same(coupons, standardCoupons(currency)) ? {} : { coupons: terms }),
    ...(same(shipping, OFFICIAL_SHIPPING) ? {} : { shipping }),
  };
});

export function findCoupon(shop: Shop, name: string): Coupon | undefined {
  return (
    shop.coupons.find((coupon) => coupon.name === name) ?? shop.coupons.find((coupon) => isSameName(coupon.name, name))
  );
}

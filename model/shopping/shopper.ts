import { z } from "zod";
import { isIsoDate } from "../time.js";
import { countSchema, fold, textSchema } from "./product.js";

export const SIZE_KINDS = ["tops", "bottoms", "shoes"] as const;
export type SizeKind = (typeof SIZE_KINDS)[number];

export const dateSchema = z.string().refine(isIsoDate, "expected a date such as 2026-05-03");

/** `user_info.json`. */
export const shopperSchema = z.looseObject({
  user_id: textSchema,
  username: textSchema,
  phone_number: textSchema,
  is_vip: z.boolean().default(false),
  demographics: z.looseObject({
    gender: z.string().refine((gender) => ["male", "female"].includes(fold(gender)), "expected Male or Female"),
  }),
  body_profile: z.looseObject({
    standard_sizes: z.looseObject({ tops: textSchema, bottoms: textSchema, shoes: textSchema }),
  }),
  /** How many of each are owned, by name. */
  coupons: z.record(z.string(), countSchema).default({}),
  /** Both ends included. */
  coupon_validity: z
    .record(z.string(), z.object({ from: dateSchema.optional(), to: dateSchema.optional() }))
    .optional(),
  shipping_addresses: z.looseObject({ province: textSchema }),
});

export type Shopper = Readonly<z.infer<typeof shopperSchema>>;

export function sizesOf(shopper: Shopper): string[] {
  return SIZE_KINDS.map((kind) => shopper.body_profile.standard_sizes[kind]);
}

/** The `target_demographic` of what the shopper wears. */
export function demographicOf(shopper: Shopper): "Men" | "Women" {
  return fold(shopper.demographics.gender) === "male" ? "Men" : "Women";
}

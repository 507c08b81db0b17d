import { z } from "zod";
import { sumOf } from "../collections.js";
import { type Cents, toCents } from "../money.js";
import { plainText } from "../names.js";
import { oncePerText } from "../once.js";

export const HIGHEST_PRICE = 100_000_000;

/** Null and absence mean "does not apply". A size such as 42 is often saved as a number. */
export const textSchema = z
  .union([z.string(), z.number().transform(String)], "expected text")
  .nullish()
  .transform((text) => text ?? "");

/** A number, or its plain digits as text. */
export const numberSchema = z.union(
  [
    z.number(),
    z
      .string()
      .regex(/^\s*-?\d+(\.\d+)?\s*$/, "expected a number")
      .transform(Number),
  ],
  "expected a number",
);

export const countSchema = numberSchema.pipe(z.int("expected a whole number").min(0));
export const amountSchema = numberSchema.pipe(z.number().min(0).max(HIGHEST_PRICE));

const STARS = ["1_star", "2_star", "3_star", "4_star", "5_star"];

const ratingSchema = z
  .looseObject({
    average_score: numberSchema,
    total_reviews: countSchema,
    distribution: z.record(z.string(), countSchema),
  })
  .transform((rating) => {
    // Where the counts given add up to every review, those left out can only be 0.
    const { distribution, total_reviews } = rating;
    const absent = STARS.filter((stars) => distribution[stars] === undefined);
    if (absent.length === 0 || sumOf(STARS, (stars) => distribution[stars] ?? 0) !== total_reviews) return rating;
    return { ...rating, distribution: { ...distribution, ...Object.fromEntries(absent.map((stars) => [stars, 0])) } };
  });

/** A line of `products.jsonl`. Money is in the currency's units, as the tools show it. */
export const productSchema = z.object({
  product_id: textSchema.pipe(z.string().min(1, "a product needs an id")),
  name: textSchema.pipe(z.string().min(1, "a product needs a name")),
  price: amountSchema,
  brand: textSchema,
  color: textSchema,
  size: textSchema,
  stock_quantity: countSchema,
  material_composition: z.array(z.looseObject({ material: z.string(), percentage: numberSchema })).default([]),
  thickness: textSchema,
  elasticity: textSchema,
  version_type: textSchema,
  collar_type: textSchema,
  suitable_season: textSchema,
  target_demographic: textSchema,
  details_craftsmanship: textSchema,
  washing_instructions: textSchema,
  sales_volume: z.looseObject({ monthly: countSchema, total: countSchema }).optional(),
  rating: ratingSchema.optional(),
  review_summary: z.array(z.string()).default([]),
  shipping_info: z.looseObject({ origin: textSchema, provider: textSchema }).optional(),
  applicable_coupons: z.array(z.string()).optional(),
  category: z.string().optional(),
  /** Whatever else a catalog has: { memory: 16, socket: "AM5" }. Numbers stay bare, so that tools can filter by them. */
  attributes: z
    .record(
      z.string().regex(/^[^.]+$/, "an attribute's name can't hold a dot"),
      z.union([z.string(), z.number(), z.boolean().transform((flag) => (flag ? "yes" : "no"))]),
    )
    .optional(),
  /** The units of numeric attributes: { memory: "GB" }. */
  attribute_units: z.record(z.string(), z.string()).optional(),
});

export type Product = Readonly<z.infer<typeof productSchema>>;

export function priceOf(product: Product): Cents {
  // Asked for very often, and `toCents` matters only for a price with a fraction of a cent.
  const rounded = Math.round(product.price * 100);
  return rounded / 100 === product.price ? rounded : toCents(product.price);
}

export type FieldValue = string | number;

/** Reads what lies at a dotted path, such as `rating.distribution.5_star`. */
export const readerOf = oncePerText((path): ((product: Product) => unknown) => {
  const parts = path.split(".");
  // Such a path would find what every object inherits.
  if (parts.some((part) => part in Object.prototype)) return () => undefined;
  if (parts.length === 1) return (product) => product[path as keyof Product];
  return (product) => {
    let value: unknown = product;
    for (const part of parts)
      value = typeof value === "object" && value !== null ? (value as Record<string, unknown>)[part] : undefined;
    return value;
  };
});

export function valueAt(product: Product, path: string): unknown {
  return readerOf(path)(product);
}

/** The text or number at a path as text; empty where the product has none. */
export function textAt(product: Product, path: string): string {
  const value = valueAt(product, path);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export const ATTRIBUTE_PREFIX = "attributes.";

/** `memory` for the path `attributes.memory`; undefined for any other sort of path. */
export function attributeOf(path: string): string | undefined {
  return path.startsWith(ATTRIBUTE_PREFIX) ? path.slice(ATTRIBUTE_PREFIX.length) : undefined;
}

/** Tells variants of one name apart: "Trail Jacket (Alder, Black, M) [1a2b3c4d]". */
export function describeProduct({ name, brand, color, size, product_id }: Product): string {
  const variant = [brand, color, size].filter(Boolean).join(", ");
  return `${name}${variant ? ` (${variant})` : ""} [${product_id}]`;
}

/** The form in which texts are compared. */
export const fold = oncePerText((text): string => plainText(text).toLowerCase());

/** What a catalog says of its goods: which categories are bought together, and what must fit. */
import { z } from "zod";
import { distinct, groupBy } from "../collections.js";
import { suggest } from "../nearest.js";
import { NUMBER_OPERATORS } from "./problem.js";
import { ATTRIBUTE_PREFIX, fold, type Product, valueAt } from "./product.js";

const name = z.string().trim().min(1);

/** Categories that belong in one cart. */
const kitSchema = z.strictObject({ name, categories: z.array(name).min(1) });

/** In a cart that has both categories, the one's attribute must compare so with the other's. */
const fitSchema = z.strictObject({
  category: name,
  attribute: name,
  operator: z.enum(NUMBER_OPERATORS),
  other_category: name,
  other_attribute: name,
});

export const kitsFileSchema = z.strictObject({
  kits: z.array(kitSchema).max(1000).default([]),
  fits: z.array(fitSchema).max(1000).default([]),
});

export type Kit = z.infer<typeof kitSchema>;
export type Fit = z.infer<typeof fitSchema>;
export type KitsFile = z.infer<typeof kitsFileSchema>;

export type Goods = Pick<Product, "category" | "attributes" | "attribute_units">;

export interface KitFault {
  readonly list: keyof KitsFile;
  readonly index: number;
  readonly cause: string;
  readonly fix: string;
}

const OWN_FIELDS = ["brand", "color", "size"];

export function fieldOfFit(attribute: string, product: Goods): string {
  return OWN_FIELDS.includes(attribute) && product.attributes?.[attribute] === undefined
    ? attribute
    : ATTRIBUTE_PREFIX + attribute;
}

export const isOf = (product: Product, category: string): boolean => fold(product.category ?? "") === fold(category);

/** The fields of a product that some fit is about. */
export function fittedFields(product: Product, fits: readonly Fit[]): string[] {
  return fits
    .flatMap((fit) => [
      ...(isOf(product, fit.category) ? [fit.attribute] : []),
      ...(isOf(product, fit.other_category) ? [fit.other_attribute] : []),
    ])
    .map((attribute) => fieldOfFit(attribute, product));
}

/** A rule that names nothing would be silently idle, and one across units or types silently wrong. */
export function kitFaults({ kits, fits }: KitsFile, products: readonly Goods[]): KitFault[] {
  type Fault = Pick<KitFault, "cause" | "fix">;
  const byCategory = groupBy(products, ({ category }) => fold(category ?? ""));
  const unknown = (category: string): Fault[] => {
    if (byCategory.has(fold(category))) return [];
    const known = [...byCategory.values()].flatMap(([first]) => first?.category ?? []);
    return [{ cause: `no product has the category "${category}"`, fix: suggest(category, known) }];
  };
  const formOf = (category: string, attribute: string): string | Fault => {
    const goods = byCategory.get(fold(category)) ?? [];
    for (const product of goods) {
      const value = valueAt(product as Product, fieldOfFit(attribute, product));
      const unit = product.attribute_units?.[attribute];
      if (typeof value === "number") return unit ? `a number in ${unit}` : "a number";
      if (value) return "text";
    }
    const known = distinct(goods.flatMap(({ attributes }) => Object.keys(attributes ?? {})));
    return { cause: `nothing in ${category} has the attribute "${attribute}"`, fix: suggest(attribute, known) };
  };
  const faultsOf = ({ category, attribute, operator, other_category, other_attribute }: Fit): Fault[] => {
    const missing = [category, other_category].flatMap(unknown);
    if (missing.length > 0) return missing;
    if (fold(category) === fold(other_category))
      return [{ cause: "a fit is between two different categories", fix: "Correct one of them." }];
    const [one, other] = [formOf(category, attribute), formOf(other_category, other_attribute)];
    if (typeof one !== "string" || typeof other !== "string")
      return [one, other].filter((form) => typeof form !== "string");
    if (one !== other) {
      const cause = `${attribute} is ${one}, and ${other_attribute} is ${other}`;
      return [{ cause, fix: "Give both one type and one unit, in the table or in the mapping file." }];
    }
    return one === "text" && operator !== "equals"
      ? [{ cause: `${attribute} is text, which can only be equal`, fix: "Write equals." }]
      : [];
  };
  return [
    ...kits.flatMap((kit, index) =>
      kit.categories.flatMap(unknown).map((fault) => ({ list: "kits" as const, index, ...fault })),
    ),
    ...fits.flatMap((fit, index) => faultsOf(fit).map((fault) => ({ list: "fits" as const, index, ...fault }))),
  ];
}

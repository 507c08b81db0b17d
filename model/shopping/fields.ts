import { type Feature, type Operator, TRANSPORT_TIME } from "./problem.js";
import { attributeOf, type Product } from "./product.js";

export const STARS = [5, 4, 3, 2, 1] as const;

export function starField(stars: number): string {
  return `rating.distribution.${stars}_star`;
}

export interface FieldInfo {
  /** `either`: an attribute that is a number in some products and text in others. */
  readonly type: "text" | "number" | "either";
  readonly label: string;
}

const text = (label: string): FieldInfo => ({ type: "text", label });
const number = (label: string): FieldInfo => ({ type: "number", label });

/** The fields that every catalog may have. */
export const FIELDS: ReadonlyMap<string, FieldInfo> = new Map([
  ["name", text("name")],
  ["category", text("category")],
  ["brand", text("brand")],
  ["color", text("color")],
  ["size", text("size")],
  ["suitable_season", text("season")],
  ["target_demographic", text("target demographic")],
  ["thickness", text("thickness")],
  ["elasticity", text("elasticity")],
  ["version_type", text("fit")],
  ["collar_type", text("collar")],
  ["material_composition", text("material")],
  ["details_craftsmanship", text("craftsmanship")],
  ["washing_instructions", text("washing instructions")],
  ["review_summary", text("review summary")],
  ["shipping_info.origin", text("place of dispatch")],
  ["shipping_info.provider", text("carrier")],
  ["price", number("price")],
  ["stock_quantity", number("stock quantity")],
  ["sales_volume.monthly", number("monthly sales volume")],
  ["sales_volume.total", number("total sales volume")],
  ["rating.average_score", number("average rating")],
  ["rating.total_reviews", number("total number of reviews")],
  ...STARS.map((stars): [string, FieldInfo] => [starField(stars), number(`number of ${stars}-star reviews`)]),
  [TRANSPORT_TIME, number("transport time in days")],
]);

/** How a field is compared with this value. */
export function typeFor({ type }: FieldInfo, value: unknown): "text" | "number" {
  return type !== "either" ? type : typeof value === "number" ? "number" : "text";
}

export function labelOf(field: string): string {
  return FIELDS.get(field)?.label ?? (attributeOf(field) ?? field).replace(/_\(.*\)$/, "").replaceAll("_", " ");
}

/** The usual fields, and the paths of whatever else these products hold. */
export function fieldsOf(products: readonly Product[]): Map<string, FieldInfo> {
  const fields = new Map(FIELDS);
  const visit = (record: object, prefix: string): void => {
    for (const name of Object.keys(record)) {
      const path = prefix + name;
      if (FIELDS.has(path) || path === "attribute_units") continue;
      const value: unknown = record[name as keyof object];
      const type = typeof value === "number" ? "number" : typeof value === "string" ? "text" : undefined;
      const known = fields.get(path)?.type;
      if (type && known !== type && known !== "either")
        fields.set(path, { type: known ? "either" : type, label: labelOf(path) });
      else if (typeof value === "object" && value && !Array.isArray(value)) visit(value, `${path}.`);
    }
  };
  for (const product of products) visit(product, "");
  return fields;
}

export const OPERATOR_WORDS: Readonly<Record<Operator, string>> = {
  equals: "is",
  contains: "contains",
  greater_than: "is more than",
  less_than: "is less than",
  at_least: "is at least",
  at_most: "is at most",
};

/** "total number of reviews is more than 300". */
export function describeFeature({ field, operator, value }: Feature): string {
  return `${labelOf(field)} ${OPERATOR_WORDS[operator]} ${typeof value === "string" ? `'${value}'` : value}`;
}

import { distinct } from "../../model/collections.js";
import { oncePer } from "../../model/once.js";
import { Random } from "../../model/random.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { deliveryDays, placesOf } from "../../model/shopping/delivery.js";
import { TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { type Product, textAt, valueAt } from "../../model/shopping/product.js";
import { CART_KINDS, type OpenRule } from "../../templates/shopping/cart-kinds.js";
import { FEATURE_KINDS, KINDS } from "../../templates/shopping/kinds.js";
import { ATTRIBUTE_KIND } from "../../templates/shopping/text-kinds.js";
import { TRAP_KINDS, type TrapKind } from "./brief.js";
import { builtInShelves } from "./built-in-shelves.js";

const BUILT_IN_SAMPLE_PER_SHELF = 60;

/** A user's rows, or enough made-up ones to show every value that the built-in catalog has. */
export const productsOf = oncePer(({ products }: Catalog): readonly Product[] => {
  const random = new Random("built-in sample");
  return (
    products ??
    builtInShelves().flatMap((shelf) =>
      shelf.take({ facets: {}, accept: () => true }, BUILT_IN_SAMPLE_PER_SHELF, random),
    )
  );
});

export interface Support {
  readonly kinds: readonly string[];
  readonly traps: readonly TrapKind[];
  /** For each other kind or trap, what the catalog would need. */
  readonly lacking: Readonly<Record<string, string>>;
}

/** Which constraint kinds and traps a catalog has the data for. */
export const supportOf = oncePer(({ products, shop }: Catalog): Support => {
  const [somewhere = ""] = placesOf(shop.shipping);
  const varies = (shown: (product: Product) => unknown): boolean => {
    if (!products) return true;
    const first = products.map(shown).find((value) => value !== "" && value !== undefined);
    return products.some((product) => ![first, "", undefined].includes(shown(product)));
  };
  const hasField = (field: string): boolean =>
    varies(
      field === TRANSPORT_TIME
        ? (product) => deliveryDays(shop.shipping, product, somewhere)
        : (product) => textAt(product, field),
    );
  const needsOneOf = (...fields: readonly string[]): string | undefined =>
    fields.some(hasField)
      ? undefined
      : `products that differ in ${fields.join(" or ").replace(TRANSPORT_TIME, "shipping_info")}`;
  const attributes = distinct((products ?? []).flatMap((product) => Object.keys(product.attributes ?? {}))).map(
    (name) => `attributes.${name}`,
  );
  const hasFigure = (field: string): boolean =>
    hasField(field) && (products ?? []).some((product) => typeof valueAt(product, field) === "number");
  const hasCoupons = shop.coupons.length > 0 ? undefined : "coupons";
  const ruleNeeds: Record<OpenRule["rule"], string | undefined> = {
    same: needsOneOf("color", "brand", ...attributes),
    none: needsOneOf("color", "brand", ...attributes),
    compare: needsOneOf("rating.average_score", ...attributes),
    sum: !products || attributes.some(hasFigure) ? undefined : "a column of figures, such as weight",
    mean: attributes.some(hasFigure) ? undefined : needsOneOf("rating.average_score"),
  };
  const needs: Record<string, string | undefined> = {
    ...Object.fromEntries(
      FEATURE_KINDS.map(({ kind, drawing, fieldOf }) => {
        const fields =
          drawing?.fields.map((each) => (typeof each === "string" ? each : each.field)) ?? [fieldOf({}) ?? []].flat();
        return [kind, fields.length > 0 ? needsOneOf(...fields) : undefined];
      }),
    ),
    [ATTRIBUTE_KIND.kind]:
      !products || attributes.some(hasField) ? undefined : "a column of its own, such as memory or length",
    ...Object.fromEntries(
      CART_KINDS.flatMap(({ kind, means }) =>
        typeof means === "object" ? [[kind, means.field ? needsOneOf(means.field) : ruleNeeds[means.rule]]] : [],
      ),
    ),
  };
  const trapNeeds: Record<TrapKind, string | undefined> = {
    size: needsOneOf("size"),
    gender: needsOneOf("target_demographic"),
    delivery: needsOneOf(TRANSPORT_TIME),
    stock: undefined,
    coupon_vip: shop.coupons.some(({ kind }) => kind === "VIP") ? undefined : "a VIP coupon",
    coupon_count: hasCoupons,
    coupon_expired: hasCoupons,
    coupon_early: hasCoupons,
  };
  return {
    kinds: KINDS.map(({ kind }) => kind).filter((kind) => !needs[kind]),
    traps: TRAP_KINDS.filter((trap) => !trapNeeds[trap]),
    lacking: Object.fromEntries(
      [...Object.entries(trapNeeds), ...Object.entries(needs)].flatMap(([name, need]) => (need ? [[name, need]] : [])),
    ),
  };
});

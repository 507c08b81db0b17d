import { z } from "zod";
import { compareText } from "../../model/collections.js";
import { type Feature, type Operator, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { fold, type Product, readerOf, valueAt } from "../../model/shopping/product.js";
import { findCoupon } from "../../model/shopping/shop.js";
import { number, text, texts } from "../arguments.js";
import { defineTool, type Reply, type Tool } from "../toolbox.js";
import { findProduct, productIds, productsAmong, type Store, unknownCoupon, unknownProducts } from "./store.js";

function filtered(store: Store, ids: readonly string[] | undefined, keeps: (product: Product) => boolean): Reply {
  const among = productsAmong(store, ids);
  if (ids && among.length < ids.length) return unknownProducts(ids.filter((id) => !findProduct(store, id)));
  const kept = among.filter(keeps);
  return { data: { filtered_products_ids: kept.map((product) => product.product_id) } };
}

/** The fields that have a filter of their own, with its argument and the field's Chinese name. */
const VALUE_FILTERS = {
  brand: { argument: "brand_names", zh: "品牌" },
  color: { argument: "colors", zh: "颜色" },
  size: { argument: "sizes", zh: "尺码" },
} as const;

function valueFilter(field: keyof typeof VALUE_FILTERS): Tool<Store> {
  const { argument, zh } = VALUE_FILTERS[field];
  return defineTool({
    name: `filter_by_${field}`,
    description: {
      en: `Keeps the products whose ${field} is exactly one of those given, ignoring case. Returns ids.`,
      zh: `保留${zh}与所给的某一个完全相同（不区分大小写）的商品，返回商品 id。`,
    },
    parameters: { [argument]: texts(`The ${field}s to keep.`), product_ids: productIds },
    run(args: Readonly<Record<string, string[] | undefined>>, store: Store) {
      const wanted = new Set(args[argument]?.map(fold));
      return filtered(store, args.product_ids, (product) => wanted.has(fold(product[field])));
    },
  });
}

const COMPARISONS = {
  ">": (actual: number, bound: number) => actual > bound,
  ">=": (actual: number, bound: number) => actual >= bound,
  "<": (actual: number, bound: number) => actual < bound,
  "<=": (actual: number, bound: number) => actual <= bound,
  "==": (actual: number, bound: number) => actual === bound,
};

const SIGNS: Readonly<Record<Operator, keyof typeof COMPARISONS | undefined>> = {
  equals: "==",
  contains: undefined,
  greater_than: ">",
  less_than: "<",
  at_least: ">=",
  at_most: "<=",
};

/** The call that filters by a feature's own words, if a tool takes them. For `contains`, it may lose matches. */
export function filterFor({ field, operator, value }: Feature): { tool: string; args: object } | undefined {
  if (Object.hasOwn(VALUE_FILTERS, field) && (operator === "equals" || operator === "contains")) {
    const { argument } = VALUE_FILTERS[field as keyof typeof VALUE_FILTERS];
    return { tool: `filter_by_${field}`, args: { [argument]: [value] } };
  }
  if (typeof value !== "number" || field === TRANSPORT_TIME || !SIGNS[operator]) return undefined;
  return { tool: "filter_by_range", args: { condition_key: field, operator: SIGNS[operator], value } };
}

const PATH_EXAMPLES = "price, stock_quantity, sales_volume.monthly, rating.average_score or rating.distribution.5_star";

/** Shoe sizes are numbers written as text. */
function numberIn(value: unknown): number | undefined {
  const figure = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  return typeof figure === "number" && !Number.isNaN(figure) ? figure : undefined;
}

function sortKeyAt(product: Product, path: string): number | string | undefined {
  const value = valueAt(product, path);
  return typeof value === "number" ? value : typeof value === "string" ? value.toLowerCase() : undefined;
}

function unknownPath(path: string, sort: string): Reply {
  return {
    refused: `No product has ${sort} at "${path}". Use a dotted path into the details, such as ${PATH_EXAMPLES}.`,
  };
}

export const FILTER_TOOLS = [
  valueFilter("brand"),
  valueFilter("color"),
  valueFilter("size"),
  defineTool({
    name: "filter_by_applicable_coupons",
    description: {
      en: "Keeps the products that list all of the given coupons in applicable_coupons. That list does not limit which coupons a cart may use. Returns ids.",
      zh: "保留 applicable_coupons 中列有全部所给优惠券的商品，返回商品 id。该列表并不限制购物车能用哪些券。",
    },
    parameters: { coupon_names: texts("Whole names, as the user's profile has them."), product_ids: productIds },
    run({ coupon_names, product_ids }, store: Store) {
      const unknown = coupon_names.find((name) => !findCoupon(store.problem.shop, name));
      if (unknown !== undefined) return unknownCoupon(store, unknown);
      const names = coupon_names.map((name) => findCoupon(store.problem.shop, name)?.name ?? name);
      const listsAll = (product: Product): boolean => names.every((name) => product.applicable_coupons?.includes(name));
      return filtered(store, product_ids, (product) => names.length > 0 && listsAll(product));
    },
  }),
  defineTool({
    name: "filter_by_range",
    description: {
      en: "Keeps the products in which a number compares with a value as asked. Returns ids.",
      zh: "按某个数值字段与给定值的比较结果筛选商品，返回商品 id。",
    },
    parameters: {
      condition_key: text(`A dotted path into a product's details, such as ${PATH_EXAMPLES}.`),
      operator: z.enum([">", ">=", "<", "<=", "=="]).describe("How the product's number compares with the value."),
      value: number("What it is compared with."),
      product_ids: productIds,
    },
    run({ condition_key: path, operator, value, product_ids }, store: Store) {
      const [read, compare] = [readerOf(path), COMPARISONS[operator]];
      if (!store.problem.products.some((product) => numberIn(read(product)) !== undefined))
        return unknownPath(path, "a number");
      return filtered(store, product_ids, (product) => compare(numberIn(read(product)) ?? Number.NaN, value));
    },
  }),
  defineTool({
    name: "sort_products",
    description: {
      en: "Sorts products by a number or a text. Those that lack it come last. Returns ids.",
      zh: "按某个数值或文本字段给商品排序，缺少该字段的排在最后，返回商品 id。",
    },
    parameters: {
      sort_by: text(`A dotted path into a product's details, such as ${PATH_EXAMPLES}.`),
      order: z.enum(["asc", "desc"]).default("desc").describe("asc puts the lowest first."),
      product_ids: productIds,
    },
    run({ sort_by: path, order, product_ids }, store: Store) {
      if (!store.problem.products.some((product) => sortKeyAt(product, path) !== undefined)) {
        return unknownPath(path, "a number or a text");
      }
      const sign = order === "asc" ? 1 : -1;
      const sorted = productsAmong(store, product_ids)
        .map((product) => ({ id: product.product_id, key: sortKeyAt(product, path) }))
        .sort(({ key: left }, { key: right }) => {
          if (left === undefined || right === undefined)
            return Number(left === undefined) - Number(right === undefined);
          if (typeof left === "number" && typeof right === "number") return sign * (left - right);
          return sign * compareText(String(left), String(right));
        });
      return { data: { sorted_product_ids: sorted.map(({ id }) => id) } };
    },
  }),
];

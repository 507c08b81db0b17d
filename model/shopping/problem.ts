import type { Cents } from "../money.js";
import type { Case, Draft, Task } from "../task.js";
import type { IsoDate } from "../time.js";
import type { FieldValue, Product } from "./product.js";
import type { Shop } from "./shop.js";
import type { Shopper } from "./shopper.js";

export const SHOPPING = "shopping";

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

export const TEXT_OPERATORS = ["equals", "contains"] as const;
export const NUMBER_OPERATORS = ["equals", "greater_than", "less_than", "at_least", "at_most"] as const;
export const OPERATORS = ["contains", ...NUMBER_OPERATORS] as const;
export type Operator = (typeof OPERATORS)[number];

/** The one field that is worked out rather than stored. */
export const TRANSPORT_TIME = "transport_time";

export interface Feature {
  /** A dotted path into a product, or `transport_time`. */
  readonly field: string;
  readonly operator: Operator;
  /** What the field is compared with: the files' `operator_value`. */
  readonly value: FieldValue;
}

export interface Item {
  readonly features: readonly Feature[];
  readonly quantity: number;
}

export const LIMIT_OPERATORS = ["at_most", "at_least"] as const;

/** A cap or a floor on a figure of these items, counted from 1. Absent: all items. */
export interface CartLimit {
  /** A sum counts every unit, and a mean each item once. */
  readonly rule: "sum" | "mean";
  readonly field: string;
  readonly operator: (typeof LIMIT_OPERATORS)[number];
  readonly value: number;
  readonly items?: readonly number[];
}

/** The first item's `field` against the second item's `other`. Items count from 1. */
export interface CartComparison {
  readonly rule: "compare";
  readonly field: string;
  readonly operator: (typeof NUMBER_OPERATORS)[number];
  readonly other: string;
  readonly items: readonly [number, number];
}

/** A condition on several items at once. */
export type CartRule =
  /** These items, counted from 1, have one value of the field, and not the empty one. Absent: all items. */
  | { readonly rule: "same"; readonly field: string; readonly items?: readonly number[] }
  /** No product in the cart has this value. */
  | { readonly rule: "none"; readonly field: string; readonly value: string }
  | CartComparison
  | CartLimit;

export function isLimit(rule: CartRule): rule is CartLimit {
  return rule.rule === "sum" || rule.rule === "mean";
}

/** Whether it can't be held against one product at a time. */
export function spansItems({ rule }: CartRule): boolean {
  return rule !== "none";
}

/** On the payable total, both ends included. */
export interface Budget {
  readonly min?: Cents;
  readonly max?: Cents;
}

export interface ShoppingProblem {
  /** Coupons count only at level 3. */
  readonly level: Level;
  readonly items: readonly Item[];
  readonly rules: readonly CartRule[];
  readonly budget?: Budget;
  readonly orderDate?: IsoDate;
  /** Why the shopper is buying, as in "a week of hiking". It constrains nothing. */
  readonly occasion?: string;
  readonly shopper: Shopper;
  /** In file order. Ids are distinct. */
  readonly products: readonly Product[];
  readonly shop: Shop;
}

/** Which product meets which item is no part of an answer. */
export interface ShoppingKey {
  /** In order of id. */
  readonly products: readonly { readonly id: string; readonly quantity: number }[];
  /** By name. No count is 0. */
  readonly coupons: Readonly<Record<string, number>>;
}

/** `cart.json`. Money is in the currency's units. */
export interface CartFile {
  readonly user_id: string;
  readonly user_name: string;
  readonly items: readonly { product_id: string; name: string; quantity: number; price: number }[];
  readonly used_coupons: readonly { coupon_name: string; quantity: number }[];
  readonly summary: { readonly total_items_count: number; readonly total_price: number };
}

export type ShoppingCase = Case<ShoppingProblem, ShoppingKey>;
export type ShoppingDraft = Draft<ShoppingProblem, ShoppingKey, CartFile>;
export type ShoppingTask = Task<ShoppingProblem, ShoppingKey, CartFile>;

export function groupOf(level: Level): string {
  return `level${level}`;
}

/** The name of an item in answers, funnels and specs, from its position counted from 0. */
export function slotOf(itemIndex: number): string {
  return `item ${itemIndex + 1}`;
}

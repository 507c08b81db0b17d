import { z } from "zod";
import { fromCents } from "../../model/money.js";
import { money, parametersOf } from "../../model/parameters.js";
import type { Constraint, KindInfo, Values } from "../../model/request.js";
import {
  type Budget,
  type CartComparison,
  type CartLimit,
  type CartRule,
  isLimit,
  LIMIT_OPERATORS,
  NUMBER_OPERATORS,
} from "../../model/shopping/problem.js";
import { attributeOf } from "../../model/shopping/product.js";
import { choice } from "./kind.js";

const ATTRIBUTE = z.string().describe("A field such as color, or one of the catalog's own attributes, such as socket.");

/** A cart rule, whose fields, items, operator or value may be left to the seed. */
export interface OpenRule {
  readonly rule: CartRule["rule"];
  readonly field?: string | undefined;
  readonly other?: string | undefined;
  readonly items?: readonly number[] | "all" | undefined;
  readonly operator?: CartComparison["operator"] | undefined;
  readonly value?: string | number | undefined;
}

/** A kind that is not one feature of one item. */
export interface CartKind extends KindInfo {
  /** What it stands for, before its parameters. */
  readonly means: "quantity" | "budget" | OpenRule;
}

function limitKind(kind: string, rule: CartLimit["rule"], summary: string): CartKind {
  return {
    kind,
    means: { rule },
    summary,
    published: false,
    perItem: false,
    parameters: parametersOf({
      attribute: z.string().describe("A figure such as weight, or a path such as rating.average_score."),
      operator: choice("Whether it is a cap or a floor.", LIMIT_OPERATORS),
      value: z.number().describe("The limit, in the attribute's own unit."),
      items: z.array(z.int().min(1)).optional().describe("The items that count, from 1. Default: all."),
    }),
  };
}

export const CART_KINDS: readonly CartKind[] = [
  {
    kind: "quantity",
    means: "quantity",
    summary: "Several units of the one product that meets the item. Its stock must cover them.",
    published: true,
    perItem: true,
    parameters: parametersOf({ count: z.int().min(1).max(1000).describe("How many units.") }),
  },
  {
    kind: "budget",
    means: "budget",
    summary: "The payable total lies in a range, ends included.",
    published: true,
    perItem: false,
    parameters: parametersOf({
      min: money().min(0).optional().describe("The lowest total allowed."),
      max: money().min(0).optional().describe("The highest total allowed."),
    }),
  },
  {
    kind: "one_brand",
    means: { rule: "same", field: "brand", items: "all" },
    summary: "All products are of one brand, whichever it is.",
    published: false,
    perItem: false,
    parameters: {},
  },
  {
    kind: "not_brand",
    means: { rule: "none", field: "brand" },
    summary: "No product is of this brand.",
    published: false,
    perItem: false,
    parameters: parametersOf({ brand: z.string().describe("The brand to avoid.") }),
  },
  {
    kind: "same_attribute",
    means: { rule: "same" },
    summary: "Some items agree on an attribute, such as their color or socket, whichever value it has.",
    published: false,
    perItem: false,
    parameters: parametersOf({
      attribute: ATTRIBUTE,
      items: z.array(z.int().min(1)).optional().describe("The items that must agree, from 1. Default: all."),
    }),
  },
  {
    kind: "not_attribute",
    means: { rule: "none" },
    summary: "No product has this value of an attribute.",
    published: false,
    perItem: false,
    parameters: parametersOf({ attribute: ATTRIBUTE, value: z.string().describe("The value to avoid.") }),
  },
  {
    kind: "compare_items",
    means: { rule: "compare" },
    summary:
      "One item's attribute against another's: a card's length within a case's clearance, or a socket that is equal.",
    published: false,
    perItem: false,
    parameters: parametersOf({
      items: z.array(z.int().min(1)).describe("The two items, from 1, in the order of the comparison."),
      attribute: z.string().describe("The first item's attribute."),
      operator: choice("How it compares with the second item's. Text takes only equals.", NUMBER_OPERATORS),
      other_attribute: z.string().optional().describe("The second item's attribute. Default: the same."),
    }),
  },
  limitKind(
    "sum_limit",
    "sum",
    "A cap or a floor on a figure added up over every unit, such as total weight or wattage.",
  ),
  limitKind(
    "mean_limit",
    "mean",
    "A cap or a floor on the mean of a figure, such as the rating, with each item counted once.",
  ),
];

/** What a kind stands for, if it is not a feature. */
export function meansOf(name: string | undefined): CartKind["means"] | undefined {
  return CART_KINDS.find(({ kind }) => kind === name)?.means;
}

export function constraintOfRule(rule: CartRule): Constraint {
  const attribute = attributeOf(rule.field) ?? rule.field;
  if (rule.rule === "none") {
    return rule.field === "brand"
      ? { kind: "not_brand", params: { brand: rule.value } }
      : { kind: "not_attribute", params: { attribute, value: rule.value } };
  }
  const items: Values = rule.items ? { items: rule.items } : {};
  if (rule.rule === "compare") {
    const other: Values = rule.other === rule.field ? {} : { other_attribute: attributeOf(rule.other) ?? rule.other };
    return { kind: "compare_items", params: { ...items, attribute, operator: rule.operator, ...other } };
  }
  if (isLimit(rule))
    return { kind: `${rule.rule}_limit`, params: { attribute, operator: rule.operator, value: rule.value, ...items } };
  if (rule.field === "brand" && !rule.items) return { kind: "one_brand", params: {} };
  return { kind: "same_attribute", params: { attribute, ...items } };
}

export function constraintOfBudget({ min, max }: Budget): Constraint {
  return {
    kind: "budget",
    params: {
      ...(min === undefined ? {} : { min: fromCents(min) }),
      ...(max === undefined ? {} : { max: fromCents(max) }),
    },
  };
}

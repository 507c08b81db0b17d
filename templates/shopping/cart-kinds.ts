import { type Currency, formatMoney, fromCents } from "../../model/money.js";
import type { Constraint, KindInfo } from "../../model/request.js";
import { labelOf } from "../../model/shopping/fields.js";
import type { Budget, CartRule } from "../../model/shopping/problem.js";
import { attributeOf } from "../../model/shopping/product.js";
import type { Literal } from "../../model/wish.js";
import { listed } from "./kind.js";

const ATTRIBUTE = {
  type: "text",
  description: "A field such as color, or one of the catalog's own attributes, such as socket.",
} as const;

/** The kinds that are not one feature of one item. */
export const CART_KINDS: readonly KindInfo[] = [
  {
    kind: "quantity",
    summary: "Several units of the one product that meets the item. Its stock must cover them.",
    published: true,
    perItem: true,
    parameters: { count: { type: "integer", description: "How many units.", min: 1, max: 1000 } },
  },
  {
    kind: "budget",
    summary: "The payable total lies in a range, ends included.",
    published: true,
    perItem: false,
    parameters: {
      min: { type: "money", description: "The lowest total allowed.", min: 0, optional: true },
      max: { type: "money", description: "The highest total allowed.", min: 0, optional: true },
    },
  },
  {
    kind: "one_brand",
    summary: "All products are of one brand, whichever it is.",
    published: false,
    perItem: false,
    parameters: {},
  },
  {
    kind: "not_brand",
    summary: "No product is of this brand.",
    published: false,
    perItem: false,
    parameters: { brand: { type: "text", description: "The brand to avoid." } },
  },
  {
    kind: "same_attribute",
    summary: "Some items agree on an attribute, such as their color or socket, whichever value it has.",
    published: false,
    perItem: false,
    parameters: {
      attribute: ATTRIBUTE,
      items: {
        type: "integers",
        description: "The items that must agree, from 1. Default: all.",
        min: 1,
        optional: true,
      },
    },
  },
  {
    kind: "not_attribute",
    summary: "No product has this value of an attribute.",
    published: false,
    perItem: false,
    parameters: { attribute: ATTRIBUTE, value: { type: "text", description: "The value to avoid." } },
  },
];

export function constraintOfRule(rule: CartRule): Constraint {
  const attribute = attributeOf(rule.field) ?? rule.field;
  if (rule.rule === "none") {
    return rule.field === "brand"
      ? { kind: "not_brand", params: { brand: rule.value } }
      : { kind: "not_attribute", params: { attribute, value: rule.value } };
  }
  if (rule.field === "brand" && !rule.items) return { kind: "one_brand", params: {} };
  return { kind: "same_attribute", params: { attribute, ...(rule.items ? { items: rule.items } : {}) } };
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

/** Ways to say a wish, the plainest first, and what each of them holds. */
export interface Sayings {
  readonly sentences: readonly string[];
  readonly literals: readonly Literal[];
}

/** `itemName` gives "the jacket" for an item counted from 1. */
export function ruleSayings(rule: CartRule, itemName: (item: number) => string): Sayings {
  const label = labelOf(rule.field);
  if (rule.rule === "none") {
    const { value, field } = rule;
    const literals: Literal[] = [
      { type: "sense", sense: "not" },
      { type: "name", text: value, about: field },
    ];
    const what =
      field === "brand" ? `from ${value}` : field === "color" ? `in ${value}` : `whose ${label} is "${value}"`;
    return { sentences: [`I don't want anything ${what}.`, `Please don't pick anything ${what}.`], literals };
  }
  const who = rule.items ? listed(rule.items.map(itemName)) : "all of these";
  const subject = who.charAt(0).toUpperCase() + who.slice(1);
  const verb = rule.field === "brand" ? "come from" : rule.field === "color" ? "be" : "have";
  return {
    sentences: [
      `${subject} must ${verb} the same ${label}.`,
      `I want ${who} to ${verb} the same ${label}, whichever that is.`,
    ],
    literals: [
      { type: "sense", sense: "same", about: rule.field },
      { type: "name", text: label, about: "attribute", optional: true },
    ],
  };
}

export function budgetSayings({ min, max }: Budget, currency: Currency): Sayings {
  const [low, high] = [min, max].map((cents) => (cents === undefined ? undefined : formatMoney(cents, currency)));
  const literals: Literal[] = [
    ...(min === undefined
      ? []
      : [{ type: "number", value: fromCents(min), comparison: "at_least", about: "budget" } as const]),
    ...(max === undefined
      ? []
      : [{ type: "number", value: fromCents(max), comparison: "at_most", about: "budget" } as const]),
  ];
  if (!low || !high) {
    const bound = low ? `at least ${low}` : `at most ${high}`;
    return { sentences: [`The total I pay must be ${bound}.`, `I want to spend ${bound} in all.`], literals };
  }
  const sentences = [
    `The total I pay must be at least ${low} and at most ${high}.`,
    `The whole order has to come to between ${low} and ${high}, inclusive.`,
    `I want to spend no less than ${low} and no more than ${high} in all.`,
    `My budget for everything together is at least ${low} but no more than ${high}.`,
  ];
  return { sentences, literals };
}

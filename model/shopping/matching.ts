import { must } from "../errors.js";
import { oncePer } from "../once.js";
import type { Purchase } from "./coupons.js";
import { deliveryDays } from "./delivery.js";
import { describeFeature, labelOf } from "./fields.js";
import {
  type CartRule,
  type Feature,
  type Item,
  type Operator,
  type ShoppingProblem,
  TRANSPORT_TIME,
} from "./problem.js";
import { type FieldValue, fold, type Product, readerOf, textAt, valueAt } from "./product.js";
import { demographicOf, sizesOf } from "./shopper.js";

/** What a feature's truth depends on, besides the product. */
export type Setting = Pick<ShoppingProblem, "shopper" | "shop">;

export function fieldValue(product: Product, field: string, { shop, shopper }: Setting): unknown {
  if (field === TRANSPORT_TIME) return deliveryDays(shop.shipping, product, shopper.shipping_addresses.province);
  if (field === "material_composition") return product.material_composition.map(({ material }) => material);
  return valueAt(product, field);
}

function ordered(
  test: (actual: number, wanted: number) => boolean,
): (actual: FieldValue, wanted: FieldValue) => boolean {
  return (actual, wanted) => typeof actual === "number" && test(actual, Number(wanted));
}

const TESTS: Readonly<Record<Operator, (actual: FieldValue, wanted: FieldValue) => boolean>> = {
  equals: (actual, wanted) => actual === wanted || fold(String(actual)) === fold(String(wanted)),
  contains: (actual, wanted) => fold(String(actual)).includes(fold(String(wanted))),
  greater_than: ordered((actual, wanted) => actual > wanted),
  less_than: ordered((actual, wanted) => actual < wanted),
  at_least: ordered((actual, wanted) => actual >= wanted),
  at_most: ordered((actual, wanted) => actual <= wanted),
};

/** A list passes if one of its members does. A missing value passes nothing. */
export function passes(actual: unknown, feature: Feature): boolean {
  if (typeof actual === "string" || typeof actual === "number") return TESTS[feature.operator](actual, feature.value);
  return Array.isArray(actual) && actual.some((member) => passes(member, feature));
}

export function hasFeature(product: Product, feature: Feature, setting: Setting): boolean {
  return passes(fieldValue(product, feature.field, setting), feature);
}

/** `hasFeature` for one feature and many products. */
export function testOf(feature: Feature, setting: Setting): (product: Product) => boolean {
  const { field, operator, value } = feature;
  if (field === TRANSPORT_TIME || field === "material_composition")
    return (product) => hasFeature(product, feature, setting);
  const read = readerOf(field);
  if (operator !== "contains" && operator !== "equals") {
    const test = TESTS[operator];
    return (product) => {
      const actual = read(product);
      return typeof actual === "number" ? test(actual, value) : passes(actual, feature);
    };
  }
  const words = fold(String(value));
  return (product) => {
    const actual = read(product);
    if (typeof actual !== "string") return passes(actual, feature);
    return operator === "equals" ? fold(actual) === words : fold(actual).includes(words);
  };
}

/** The facts about a product that only the tools reveal. */
export const PRODUCT_FACTS = ["size", "gender", "delivery", "stock"] as const;
export type ProductFact = (typeof PRODUCT_FACTS)[number];

/** One test that a product must pass to meet an item. */
export interface Condition {
  readonly field: string;
  /** The stated feature that it tests, if any. */
  readonly feature?: Feature;
  readonly fact?: ProductFact;
  /** Any value will do, so that a rule of the cart can use it. */
  readonly asksOnlyForValue?: boolean;
  readonly label: string;
  holds(product: Product): boolean;
}

export function ruleCovers(rule: CartRule, itemIndex: number): boolean {
  return rule.rule === "none" || (rule.items?.includes(itemIndex + 1) ?? true);
}

function ruleCondition(rule: CartRule, itemIndex: number): Condition {
  const field = rule.rule === "compare" && rule.items[1] === itemIndex + 1 ? rule.other : rule.field;
  if (rule.rule !== "same" && rule.rule !== "none") {
    const holds = (product: Product): boolean =>
      rule.operator === "equals" ? fold(textAt(product, field)) !== "" : typeof valueAt(product, field) === "number";
    return { field, label: `${labelOf(field)} is given`, asksOnlyForValue: true, holds };
  }
  const excluded = rule.rule === "none" ? fold(rule.value) : "";
  const label = `${labelOf(field)} ${rule.rule === "none" ? `is not '${rule.value}'` : "is given"}`;
  return { field, label, holds: (product) => fold(textAt(product, field)) !== excluded };
}

function profileConditions({ features }: Item, { shopper }: Setting): Condition[] {
  const suited = (fact: ProductFact, field: "size" | "target_demographic", wanted: string[]): Condition[] => {
    if (features.some((feature) => feature.field === field)) return [];
    const allowed = new Set(["", ...wanted.map(fold)]);
    const label = `${labelOf(field)} is the profile's (${[...new Set(wanted)].join(", ")})`;
    return [{ field, fact, label, holds: (product) => allowed.has(fold(product[field])) }];
  };
  return [
    ...suited("size", "size", sizesOf(shopper)),
    ...suited("gender", "target_demographic", [demographicOf(shopper)]),
  ];
}

/** All that one item asks of a product: what the question states, then what only the tools reveal. */
export function conditionsOf(
  item: Item,
  itemIndex: number,
  problem: Setting & Pick<ShoppingProblem, "rules">,
): Condition[] {
  const stated = item.features.map(
    (feature): Condition => ({
      field: feature.field,
      feature,
      ...(feature.field === TRANSPORT_TIME ? { fact: "delivery" } : {}),
      label: describeFeature(feature),
      holds: testOf(feature, problem),
    }),
  );
  return [
    ...stated.filter(({ fact }) => !fact),
    ...problem.rules.filter((rule) => ruleCovers(rule, itemIndex)).map((rule) => ruleCondition(rule, itemIndex)),
    ...stated.filter(({ fact }) => fact),
    ...profileConditions(item, problem),
    {
      field: "stock_quantity",
      fact: "stock",
      label: `stock covers the ${item.quantity} wanted`,
      holds: (product) => product.stock_quantity >= item.quantity,
    },
  ];
}

/** For each item, its conditions. */
export const conditionsIn = oncePer((problem: ShoppingProblem): readonly (readonly Condition[])[] =>
  problem.items.map((item, index) => conditionsOf(item, index, problem)),
);

/** `fails "color is 'Red'" with 'Pink'`. */
export function describeMiss(product: Product, { field, label }: Condition, setting: Setting): string {
  const actual = fieldValue(product, field, setting);
  const shown = actual === undefined || actual === "" ? "none" : typeof actual === "number" ? actual : `'${actual}'`;
  return `fails "${label}" with ${shown}`;
}

/** Words are sought in a text last, since that is the slowest test. */
const slowness = ({ feature }: Condition): number => Number(feature?.operator === "contains");

/** The products that meet every condition, as `testFor` judges. Each test gets only what the earlier ones have left. */
export function meetingAll(
  products: readonly Product[],
  conditions: readonly Condition[],
  testFor: (condition: Condition) => Condition["holds"] = ({ holds }) => holds,
): readonly Product[] {
  return conditions
    .toSorted((a, b) => slowness(a) - slowness(b))
    .reduce((left, condition) => left.filter(testFor(condition)), products);
}

/** A product that has all that the question states for an item. */
export interface Contender extends Purchase {
  /** The facts that rule it out. With none it is a true match. */
  readonly failed: readonly ProductFact[];
}

/** For each item, its contenders. */
export const survey = oncePer((problem: ShoppingProblem): readonly (readonly Contender[])[] =>
  problem.items.map((item, index) => {
    const conditions = must(conditionsIn(problem)[index]);
    const stated = conditions.filter(({ fact }) => !fact);
    return meetingAll(problem.products, stated).map((product) => {
      const failed: ProductFact[] = [];
      for (const { fact, holds } of conditions) if (fact && !holds(product)) failed.push(fact);
      return { product, quantity: item.quantity, failed };
    });
  }),
);

export function trueMatches(contenders: readonly (readonly Contender[])[]): Contender[][] {
  return contenders.map((ofItem) => ofItem.filter(({ failed }) => failed.length === 0));
}

/** Those that an agent would take for true matches if it ignored this one fact. */
export function hiddenBy(fact: ProductFact, contenders: readonly Contender[]): Contender[] {
  return contenders.filter(({ failed }) => failed.length > 0 && failed.every((each) => each === fact));
}

/** For each item, the products that could meet it. */
export function candidatesOf(problem: ShoppingProblem): Product[][] {
  return trueMatches(survey(problem)).map((matches) => matches.map(({ product }) => product));
}

/**
 * Gives as many items as can be a member of their own from `options`, by augmenting paths.
 * An item that is left without one gets undefined.
 */
export function assign<T>(options: readonly (readonly T[])[]): (T | undefined)[] {
  const holders = new Map<T, number>();
  const place = (item: number, tried: Set<T>): boolean =>
    (options[item] ?? []).some((option) => {
      if (tried.has(option)) return false;
      tried.add(option);
      const holder = holders.get(option);
      if (holder !== undefined && !place(holder, tried)) return false;
      holders.set(option, item);
      return true;
    });
  for (const item of options.keys()) place(item, new Set());
  const chosen = new Map([...holders].map(([option, item]) => [item, option]));
  return options.map((_, item) => chosen.get(item));
}

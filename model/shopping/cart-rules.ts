/** What the rules that span several items mean: ties between two products, and allowances that many draw on. */
import { range, sumOf } from "../collections.js";
import type { Purchase } from "./coupons.js";
import { describeFeature, labelOf, OPERATOR_WORDS } from "./fields.js";
import { passes, ruleCovers } from "./matching.js";
import { type CartLimit, type CartRule, isLimit, slotOf } from "./problem.js";
import { type FieldValue, fold, type Product, textAt, valueAt } from "./product.js";

/** Two items, counted from 0, whose products must go together. */
export interface Tie {
  readonly first: number;
  readonly second: number;
  fits(first: Product, second: Product): boolean;
}

/** A limit in whole numbers: what the chosen options take must add up to at most `most`. A floor takes negative amounts. */
export interface Allowance {
  /** By item, then by option. */
  readonly takes: readonly (readonly number[])[];
  readonly most: number;
}

/** Figures are added up exactly to this many decimals. */
const MOST_DECIMALS = 6;

export function coveredItems(rule: CartRule, itemCount: number): number[] {
  return range(itemCount).filter((item) => ruleCovers(rule, item));
}

export function tiesOf(rule: CartRule, itemCount: number): Tie[] {
  const { field } = rule;
  if (rule.rule === "compare") {
    const { items, operator, other } = rule;
    const fits: Tie["fits"] = (first, second) =>
      passes(valueAt(first, field), { field, operator, value: valueAt(second, other) as FieldValue });
    return [{ first: items[0] - 1, second: items[1] - 1, fits }];
  }
  if (rule.rule !== "same") return [];
  const [first = 0, ...others] = coveredItems(rule, itemCount);
  const fits: Tie["fits"] = (one, other) => fold(textAt(one, field)) === fold(textAt(other, field));
  return others.map((second) => ({ first, second, fits }));
}

export function allowanceOf(limit: CartLimit, options: readonly (readonly Purchase[])[]): Allowance {
  const isSum = limit.rule === "sum";
  const figureOf = ({ product }: Purchase, item: number): number =>
    ruleCovers(limit, item) ? Number(valueAt(product, limit.field)) || 0 : 0;
  const figures = [limit.value, ...options.flatMap((ofItem, item) => ofItem.map((option) => figureOf(option, item)))];
  const decimals =
    range(MOST_DECIMALS).find((places) =>
      figures.every((figure) => Math.round(figure * 10 ** places) / 10 ** places === figure),
    ) ?? MOST_DECIMALS;
  const whole = (figure: number): number =>
    Math.round(figure * 10 ** decimals) * (limit.operator === "at_most" ? 1 : -1);
  return {
    takes: options.map((ofItem, item) =>
      ofItem.map((option) => whole(figureOf(option, item)) * (isSum ? option.quantity : 1)),
    ),
    most: whole(limit.value) * (isSum ? 1 : coveredItems(limit, options.length).length),
  };
}

/** The sum or the mean that a limit is about, for one purchase an item. */
export function figureFor(limit: CartLimit, purchases: readonly Purchase[]): number {
  const covered = purchases.filter((_, item) => ruleCovers(limit, item));
  const weightOf = ({ quantity }: Purchase): number => (limit.rule === "sum" ? quantity : 1 / covered.length);
  const total = sumOf(covered, (purchase) => Number(valueAt(purchase.product, limit.field)) * weightOf(purchase));
  return Number(total.toFixed(MOST_DECIMALS));
}

/** Whether these purchases, one for each item, keep a rule that spans items. */
export function keepsRule(rule: CartRule, purchases: readonly Purchase[]): boolean {
  if (isLimit(rule)) {
    const { takes, most } = allowanceOf(
      rule,
      purchases.map((purchase) => [purchase]),
    );
    return sumOf(takes.flat(), (amount) => amount) <= most;
  }
  return tiesOf(rule, purchases.length).every(({ first, second, fits }) => {
    const [one, other] = [purchases[first], purchases[second]];
    return one !== undefined && other !== undefined && fits(one.product, other.product);
  });
}

export function describeRule(rule: CartRule): string {
  const label = labelOf(rule.field);
  if (rule.rule === "none") return `no product's ${label} is '${rule.value}'`;
  if (rule.rule === "compare") {
    const [first, second] = rule.items.map((item) => slotOf(item - 1));
    return `the ${label} of ${first} ${OPERATOR_WORDS[rule.operator]} the ${labelOf(rule.other)} of ${second}`;
  }
  const who = rule.items ? `items ${rule.items.join(", ")}` : "all items";
  if (rule.rule === "same") return `${who} have the same ${label}`;
  return `over ${who}, the ${rule.rule} of the ${describeFeature(rule)}`;
}

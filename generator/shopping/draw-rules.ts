/** Settles the comparisons and limits of a cart, once its true matches are known. */
import { distinct, minBy, range, sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import { allowanceOf, describeRule, figureFor, keepsRule } from "../../model/shopping/cart-rules.js";
import type { Purchase } from "../../model/shopping/coupons.js";
import { labelOf, starField } from "../../model/shopping/fields.js";
import type { CartComparison, CartLimit, CartRule } from "../../model/shopping/problem.js";
import { attributeOf, textAt, valueAt } from "../../model/shopping/product.js";
import { type RuleBrief, type Setback, shapesItems } from "./brief.js";
import { attributeFields } from "./item-outline.js";
import { attributeLimit, limitFields } from "./limits.js";

type Options = readonly (readonly Purchase[])[];

const ADDS_UP = /weight|mass|watt|power|tdp|consumption/i;
/** The shop's figures whose mean a shopper might care about, the likeliest first. */
const SHOP_FIGURES = [["rating.average_score"], ["sales_volume.monthly", starField(1), "rating.total_reviews"]];
/** A limit is rounded to about this part of the span that its figure can cover. */
const ROUNDING = 1 / 25;

const attributesIn = (options: Options): string[] =>
  distinct(options.flat().flatMap(({ product }) => attributeFields(product)));

/** A limit whose value may still be open, or undefined if the products have no figure for it. */
function outlineLimit(
  brief: RuleBrief,
  options: Options,
  used: readonly string[],
  random: Random,
): CartLimit | undefined {
  const rule = brief.rule === "sum" ? "sum" : "mean";
  const having = (field: string): number[] =>
    range(options.length)
      .filter((item) => options[item]?.every(({ product }) => typeof valueAt(product, field) === "number"))
      .map((item) => item + 1);
  const listed = brief.items === "all" ? range(options.length).map((item) => item + 1) : brief.items;
  const suits = (field: string): boolean =>
    !used.includes(field) &&
    (listed?.every((item) => having(field).includes(item)) ??
      having(field).length >= Math.max(2, options.length / 2)) &&
    options.some((ofItem) => distinct(ofItem.map(({ product }) => textAt(product, field))).length > 1);
  const attributes = random.shuffle(attributesIn(options));
  const [additive, others] = [true, false].map((adds) => attributes.filter((field) => ADDS_UP.test(field) === adds));
  const preferred = rule === "sum" ? [additive, brief.orMean ? [] : others] : [others, ...SHOP_FIGURES];
  const field = brief.field ?? preferred.flatMap((fields = []) => random.shuffle(fields)).find(suits);
  if (field === undefined)
    return rule === "sum" && brief.orMean ? outlineLimit({ ...brief, rule: "mean" }, options, used, random) : undefined;
  const { wants } = limitFields().find((each) => each.field === field) ?? attributeLimit(field);
  const isCap = brief.operator ? brief.operator === "at_most" : wants === "less";
  const items = listed ?? having(field);
  return {
    rule,
    field,
    operator: isCap ? "at_most" : "at_least",
    value: Number(brief.value ?? 0),
    ...(items.length < options.length ? { items } : {}),
  };
}

/** One purchase an item that does better than most by the limits, whatever it costs. The rules are drawn to allow it. */
function drawWitness(limits: readonly CartLimit[], options: Options, random: Random): Purchase[] {
  const strains = limits.map((limit) => {
    const { takes } = allowanceOf(limit, options);
    const span = sumOf(takes, (ofItem) => Math.max(...ofItem) - Math.min(...ofItem)) || 1;
    return takes.map((ofItem) => ofItem.map((amount) => amount / span));
  });
  return options.map((ofItem, item) => {
    const drawn = random.sample(range(ofItem.length), limits.length > 0 ? Math.ceil(ofItem.length / 2) : 1);
    return must(ofItem[minBy(drawn, (option) => sumOf(strains, (strain) => strain[item]?.[option] ?? 0)) ?? 0]);
  });
}

/** The figure with each item's lowest value, or with its highest. */
function extremeOf(limit: CartLimit, options: Options, sign: 1 | -1): number {
  const figure = ({ product }: Purchase): number => sign * (Number(valueAt(product, limit.field)) || 0);
  return figureFor(
    limit,
    options.map((ofItem) => must(minBy(ofItem, figure))),
  );
}

/** The nearest round value that the witness keeps to. */
function roundValue(limit: CartLimit, witness: readonly Purchase[], options: Options): number {
  const widest = (extremeOf(limit, options, -1) - extremeOf(limit, options, 1)) * ROUNDING || 1;
  const power = 10 ** Math.floor(Math.log10(widest));
  const step = widest >= 5 * power ? 5 * power : power;
  const steps = Number((figureFor(limit, witness) / step).toFixed(6));
  return Number(((limit.operator === "at_most" ? Math.ceil(steps) : Math.floor(steps)) * step).toFixed(6));
}

/** Where there is a choice, one that the witness keeps and the cheapest matches break. */
function drawComparison(
  brief: RuleBrief,
  options: Options,
  witness: readonly Purchase[],
  random: Random,
): CartComparison | undefined {
  const cheapest = options.map((ofItem) => must(minBy(ofItem, ({ product }) => product.price)));
  const [first = 1, second = 2] =
    typeof brief.items === "object" ? brief.items : random.sample(range(options.length), 2).map((item) => item + 1);
  const fields = brief.field ? [brief.field] : [...random.shuffle(attributesIn(options)), ...SHOP_FIGURES.flat()];
  const unitOf = (item: number, field: string): unknown =>
    witness[item - 1]?.product.attribute_units?.[attributeOf(field) ?? ""];
  const candidates = fields.flatMap((field): CartComparison[] => {
    const other = brief.other ?? field;
    const isGiven = (item: number, path: string): boolean =>
      options[item - 1]?.every(({ product }) => textAt(product, path) !== "") ?? false;
    if (!isGiven(first, field) || !isGiven(second, other)) return [];
    if (!brief.field && unitOf(first, field) !== unitOf(second, other)) return [];
    const isText = typeof valueAt(must(witness[first - 1]).product, field) === "string";
    const operators = brief.operator
      ? [brief.operator]
      : isText
        ? (["equals"] as const)
        : (["at_most", "at_least"] as const);
    return operators.map((operator) => ({ rule: "compare", field, operator, other, items: [first, second] }));
  });
  const possible = candidates.filter((rule) => keepsRule(rule, witness));
  return possible.find((rule) => !keepsRule(rule, cheapest)) ?? possible[0] ?? candidates[0];
}

/** All the rules, in the briefs' order. `designed` are those that the items were designed around. */
export function drawRules(
  briefs: readonly RuleBrief[],
  designed: readonly CartRule[],
  options: Options,
  random: Random,
): CartRule[] | Setback {
  if (briefs.every(shapesItems)) return [...designed];
  const limits = new Map<number, CartLimit>();
  for (const [index, brief] of briefs.entries()) {
    if (brief.rule !== "sum" && brief.rule !== "mean") continue;
    const used = [...briefs, ...limits.values()].flatMap(({ field }) => field ?? []);
    const limit = outlineLimit(brief, options, used, random);
    if (!limit) {
      const wayOut = "Give the products figures that several sorts share, such as a weight or a rating.";
      return { setback: "the items share too few figures to set limits on", wayOut, isEmptyHanded: true };
    }
    const nearest = extremeOf(limit, options, limit.operator === "at_most" ? 1 : -1);
    if (brief.value !== undefined && (limit.operator === "at_most" ? nearest > limit.value : nearest < limit.value)) {
      return {
        setback: `no cart kept the rule that, ${describeRule(limit)}`,
        wayOut: `The nearest ${limit.rule} of the ${labelOf(limit.field)} found is ${nearest}.`,
        distance: Math.abs(nearest - limit.value),
      };
    }
    limits.set(index, limit);
  }
  const witness = drawWitness([...limits.values()], options, random);
  const rest = [...designed];
  const rules = briefs.map((brief, index): CartRule | undefined => {
    const limit = limits.get(index);
    if (limit) return brief.value === undefined ? { ...limit, value: roundValue(limit, witness, options) } : limit;
    return shapesItems(brief) ? rest.shift() : drawComparison(brief, options, witness, random);
  });
  const settled = rules.filter((rule) => rule !== undefined);
  return settled.length === briefs.length ? settled : { setback: "the two items have no attribute to compare" };
}

import { minBy, range } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Cents } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import { describeFeature } from "../../model/shopping/fields.js";
import { fittedFields } from "../../model/shopping/kits.js";
import { PRODUCT_FACTS, type ProductFact } from "../../model/shopping/matching.js";
import { type CartRule, slotOf } from "../../model/shopping/problem.js";
import { fold, priceOf, textAt, valueAt } from "../../model/shopping/product.js";
import { meansOf } from "../../templates/shopping/cart-kinds.js";
import { type Brief, type RuleBrief, type Setback, shapesItems } from "./brief.js";
import { designItem, type ItemDesign } from "./design-item.js";
import { attributeFields, type ItemTask, type Scene } from "./item-outline.js";
import { fitting } from "./kits.js";
import type { Sandbox } from "./sandbox.js";
import type { Shelf } from "./shelf.js";

export interface DesignedItem extends ItemDesign {
  readonly quantity: number;
}

const TRIES_PER_ITEM = 6;
/** A second monitor in a cart counts as worse than a trap that could not be set. */
const REPEAT_FLAWS = 8;
const MOST_UNITS = 24;
/** In yuan. Nobody buys four of the same parka. */
const DEAR_GARMENT = 200;

/** A rule while the items are designed: the first item that it covers settles its values. */
interface RuleDraft {
  readonly rule: "same" | "none";
  readonly field: string;
  /** Counted from 0. */
  readonly items: readonly number[];
  agreed?: string | undefined;
  opposed?: string | undefined;
}

function draftRule(rule: RuleBrief, brief: Brief, shelves: readonly Shelf[], random: Random): RuleDraft {
  const all = range(brief.items.length);
  const samples = rule.field
    ? []
    : shelves.slice(0, 8).flatMap((shelf) => shelf.take({ facets: {}, accept: () => true }, 1, random));
  const shared = samples.flatMap((product) => [
    ...(product.color ? ["color"] : []),
    ...attributeFields(product).filter((field) => typeof valueAt(product, field) === "string"),
  ]);
  const common = shared.filter((field) => shared.indexOf(field) !== shared.lastIndexOf(field));
  const field = rule.field ?? (common.length > 0 ? random.pick(common) : "brand");
  if (rule.rule === "none") return { rule: "none", field, items: all, opposed: rule.value?.toString() };
  const items =
    rule.items === "all" ? all : (rule.items?.map((item) => item - 1) ?? random.sample(all, 2).sort((a, b) => a - b));
  return { rule: "same", field, items };
}

function taskFor(index: number, traps: readonly ProductFact[], rules: readonly RuleDraft[], brief: Brief): ItemTask {
  const own = rules.filter(({ rule, items }) => (rule === "same" ? items.includes(index) : index === 0));
  const facets = (side: "agreed" | "opposed"): Record<string, string> =>
    Object.fromEntries(own.flatMap((rule) => (rule[side] === undefined ? [] : [[rule.field, rule[side]]])));
  // An author may have fixed the shared value on any one of the items.
  const fixed = own.flatMap(({ rule, field, items }) =>
    rule === "same"
      ? items.flatMap(
          (item) =>
            brief.items[item]?.features.filter((each) => each.field === field && each.operator === "equals") ?? [],
        )
      : [],
  );
  return {
    item: must(brief.items[index]),
    traps,
    ruleFields: own.map(({ field }) => field),
    figureFields: brief.rules.flatMap((rule) => {
      const position = typeof rule.items === "object" ? rule.items.indexOf(index + 1) : 0;
      if (shapesItems(rule) || position < 0) return [];
      return (position === 1 && rule.other) || (rule.field ?? []);
    }),
    agreed: { ...Object.fromEntries(fixed.map(({ field, value }) => [field, String(value)])), ...facets("agreed") },
    opposed: facets("opposed"),
    isAllowed: (product) =>
      rules.every(
        ({ rule, field, opposed }) =>
          rule === "same" || opposed === undefined || fold(textAt(product, field)) !== fold(opposed),
      ),
  };
}

/** Mostly 1. At level 3, enough of a cheap product for the smallest coupon to come within reach. */
function quantityFor(
  index: number,
  { picked }: ItemDesign,
  { brief, shop, isBuiltIn, fits }: Scene,
  random: Random,
): number {
  const given = brief.items[index]?.quantity;
  if (typeof given === "number") return given;
  if (given === "several") return random.integer(2, 4);
  // One board takes one CPU.
  if (fittedFields(picked.cheapest, fits).length > 0) return 1;
  if (brief.closed || ![...brief.kinds].some((kind) => meansOf(kind) === "quantity")) return 1;
  const usual = random.chance(picked.trapped.has("stock") ? 0.6 : 0.12)
    ? random.pick(isBuiltIn && picked.cheapest.price > DEAR_GARMENT ? [2] : [2, 2, 3, 4])
    : 1;
  if (brief.level < 3) return usual;
  const share = (random.between(1, 3) * Math.min(...shop.coupons.map(({ every }) => every))) / brief.items.length;
  return Math.max(usual, Math.min(MOST_UNITS, Math.round(share / Math.max(1, priceOf(picked.cheapest)))));
}

/** Designs the items in turn and puts each one's group into the sandbox. */
export function designItems(
  shelves: readonly Shelf[],
  trapsByItem: readonly (readonly ProductFact[])[],
  scene: Scene,
  sandbox: Sandbox,
  random: Random,
): { items: DesignedItem[]; rules: CartRule[] } | Setback {
  const { brief } = scene;
  const rules = brief.rules.filter(shapesItems).map((rule) => draftRule(rule, brief, shelves, random));
  const items: DesignedItem[] = [];
  const { min = 0, max } = brief.budget ?? {};
  let toSpend: Cents | undefined =
    brief.budget && (max === undefined ? min * 1.1 : min > 0 ? (min + max) / 2 : max * 0.8);
  for (const [index, planned] of trapsByItem.entries()) {
    const share = toSpend === undefined ? undefined : Math.max(1, toSpend / (trapsByItem.length - index));
    const isUsed = (shelf: Shelf): boolean => items.some((item) => item.shelf === shelf);
    const order = [...shelves.filter((shelf) => !isUsed(shelf)), ...shelves.filter(isUsed)];
    const tries: DesignedItem[] = [];
    const offBudget = ({ picked, quantity }: DesignedItem): number =>
      share ? 6 * Math.abs(Math.log((priceOf(picked.cheapest) * quantity + 1) / share)) : 0;
    const flaws = (item: DesignedItem): number => item.shortfall + offBudget(item);
    for (
      let position = 0;
      position < order.length && tries.length < TRIES_PER_ITEM && tries.every((item) => flaws(item) >= 1);
    ) {
      // A catalog that can't set one sort of trap may well set another, and stock can always be set.
      const traps = planned.map((trap, nth) => {
        if (tries.length < 2 || brief.requiredTraps.includes(trap) || nth > 0) return trap;
        return random.pick(
          (tries.length < 4 ? PRODUCT_FACTS : (["stock"] as const))
            .filter((fact) => !planned.slice(1).includes(fact))
            .concat(tries.length < 4 || planned.slice(1).includes("stock") ? [trap] : []),
        );
      });
      const design = designItem(
        must(order[position]),
        fitting(taskFor(index, traps, rules, brief), items, scene.fits),
        scene,
        random,
      );
      if (design) tries.push({ ...design, quantity: quantityFor(index, design, scene, random) });
      const staysHere =
        design &&
        (brief.items[index]?.features.length ||
          brief.items[index]?.key ||
          (tries.length % 3 !== 0 && !share) ||
          position === order.length - 1);
      if (!staysHere) position++;
    }
    const avoidsRepeats = !scene.isBuiltIn && !brief.authored && brief.difficulty !== "expert";
    const repeats = ({ shelf }: DesignedItem): boolean => avoidsRepeats && isUsed(shelf) && !shelves.every(isUsed);
    const item = minBy(tries, (each) => flaws(each) + (repeats(each) ? REPEAT_FLAWS : 0));
    if (item && repeats(item) && fittedFields(item.picked.cheapest, scene.fits).length > 0)
      return { setback: "no product of another sort fitted the rest" };
    if (!item) {
      const asked = brief.items[index]?.features.map(describeFeature).join(", ");
      return {
        setback: `the catalog has no product left for ${slotOf(index)}${asked ? ` (${asked})` : ""}`,
        isEmptyHanded: true,
      };
    }
    items.push(item);
    sandbox.add([...item.group.home, ...item.group.others]);
    if (toSpend !== undefined) toSpend -= priceOf(item.picked.cheapest) * item.quantity;
    for (const rule of rules.filter((each) => each.items[0] === index)) {
      if (rule.rule === "same") rule.agreed = textAt(item.picked.cheapest, rule.field);
      rule.opposed ??= item.group.alternatives[rule.field];
    }
  }
  const settled: CartRule[] = [];
  for (const { rule, field, items: covered, opposed } of rules) {
    if (rule === "same")
      settled.push({
        rule,
        field,
        ...(covered.length < items.length ? { items: covered.map((item) => item + 1) } : {}),
      });
    else if (opposed === undefined) return { setback: `the catalog has no second ${field} to rule out` };
    else settled.push({ rule, field, value: opposed });
  }
  return { items, rules: settled };
}

import { z } from "zod";
import { distinct } from "../../model/collections.js";
import type { Mistake, Spec } from "../../model/domain.js";
import { suggest } from "../../model/nearest.js";
import { oncePer } from "../../model/once.js";
import { date, parametersOf } from "../../model/parameters.js";
import type { Parameters } from "../../model/request.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { findPlace, placesOf } from "../../model/shopping/delivery.js";
import { fieldsOf, labelOf } from "../../model/shopping/fields.js";
import { passes } from "../../model/shopping/matching.js";
import { type Feature, LEVELS, type Level } from "../../model/shopping/problem.js";
import { fold, type Product, textAt } from "../../model/shopping/product.js";
import { mistakesInValues } from "../../model/values.js";
import { PRODUCT_TYPES } from "../../packs/shopping/product-types.js";
import { THEMES } from "../../packs/shopping/word-lists.js";
import { meansOf } from "../../templates/shopping/cart-kinds.js";
import { voiceOf } from "../../templates/shopping/item-words.js";
import { EXPERT, isCouponFact, MOST_ITEMS, PRODUCT_RANGE, TRAP_KINDS, type TrapKind } from "./brief.js";
import { isWanted } from "./item-outline.js";
import { gather, type Meaning, readConstraints, type Vocabulary } from "./read-constraints.js";
import { productsOf, supportOf } from "./support.js";

export const SPEC_SKELETON: Parameters = parametersOf({
  level: z
    .int()
    .min(1)
    .max(3)
    .optional()
    .describe("1: the lowest total. 2: within a budget. 3: with coupons. Default: the lowest that the rest allows."),
  items: z
    .int()
    .min(1)
    .max(MOST_ITEMS)
    .optional()
    .describe("How many items. The seed fills in those that are not described."),
  products: z
    .int()
    .min(PRODUCT_RANGE[0])
    .max(PRODUCT_RANGE[1])
    .optional()
    .describe("About how many products the shop has."),
  theme: z
    .enum(THEMES.map(({ name }) => name))
    .optional()
    .describe("What the cart is for, in the built-in catalog."),
  order_date: date().optional().describe("The day of the order, which decides what coupons are valid."),
  gender: z.enum(["Female", "Male"]).optional().describe("The shopper's gender."),
  membership: z.enum(["vip", "regular"]).optional().describe("Whether the shopper may use VIP coupons."),
  province: z
    .string()
    .optional()
    .describe("Where the order is sent: a province, or a place in the pack's own shipping zones."),
});

export const TRAP_MEANINGS: Readonly<Record<TrapKind, string>> = {
  size: "A cheaper match is not in the profile's size.",
  gender: "A cheaper match is not for the profile's gender.",
  delivery: "A cheaper match takes too long to reach the shopper's province.",
  stock: "A cheaper match has too few in stock.",
  coupon_vip: "A better coupon is for VIP members, and the shopper is not one.",
  coupon_count: "The shopper owns too few of the best coupon.",
  coupon_expired: "A better coupon ran out before the order date.",
  coupon_early: "A better coupon starts after the order date.",
};

export const vocabularyOf = oncePer((catalog: Catalog): Vocabulary => {
  const products = productsOf(catalog);
  return { fields: fieldsOf(products), ...voiceOf({ shop: catalog.shop, products }) };
});

export function trapsOf({ traps }: Spec): TrapKind[] {
  return TRAP_KINDS.filter((trap) => traps.includes(trap));
}

export function levelOf(spec: Spec): Level {
  const implied = trapsOf(spec).some(isCouponFact)
    ? 3
    : spec.constraints.some(({ kind }) => meansOf(kind) === "budget")
      ? 2
      : 1;
  return LEVELS.find((level) => level === spec.skeleton.level) ?? implied;
}

/** The number in "item 2". */
export function itemIn(slot: string): number | undefined {
  const number = Number(/^item[ _-]?(\d+)$/i.exec(slot.trim())?.[1]);
  return number >= 1 && number <= MOST_ITEMS ? number : undefined;
}

/** The built-in catalog can give any name to a sort of product that it has. */
function canBeMadeUp(name: string, catalog: Catalog): boolean {
  return !catalog.products && PRODUCT_TYPES.some(({ noun }) => fold(name).endsWith(fold(noun)));
}

function namesIn(catalog: Catalog): string[] {
  return catalog.products ? distinct(catalog.products.map(({ name }) => name)) : PRODUCT_TYPES.map(({ noun }) => noun);
}

function unknownText(feature: Feature, catalog: Catalog): Omit<Mistake, "path"> | undefined {
  const { field, value } = feature;
  if (typeof value !== "string" || (field === "name" && canBeMadeUp(value, catalog))) return undefined;
  const textsOf = (product: Product): string[] =>
    field === "material_composition"
      ? product.material_composition.map(({ material }) => material)
      : field === "review_summary"
        ? product.review_summary
        : [textAt(product, field)];
  const known = distinct(productsOf(catalog).flatMap(textsOf)).filter(Boolean);
  if (passes(known, feature)) return undefined;
  const words =
    field === "name" && feature.operator === "contains" && !value.includes(" ")
      ? distinct(known.flatMap((name) => name.split(" ")))
      : undefined;
  const fix =
    suggest(value, words ?? (field === "name" ? namesIn(catalog) : known)) || `No product has a ${labelOf(field)}.`;
  return {
    cause: `no product's ${labelOf(field)} ${feature.operator === "contains" ? "contains" : "is"} "${value}"`,
    fix,
  };
}

function mistakesInMeaning(meaning: Meaning | undefined, index: number, spec: Spec, catalog: Catalog): Mistake[] {
  const { kind = "", params = {} } = spec.constraints[index] ?? {};
  const path = ["constraints", index];
  const needs = supportOf(catalog).lacking[kind];
  if (meaning && needs && ("open" in meaning || "rule" in meaning))
    return [{ path: [...path, "kind"], cause: `this catalog can't support ${kind}`, fix: `It needs ${needs}.` }];
  const { field, value } = meaning && "rule" in meaning ? meaning.rule : { field: undefined, value: undefined };
  const feature =
    meaning && "feature" in meaning
      ? meaning.feature
      : field && typeof value === "string"
        ? ({ field, operator: "equals", value } as const)
        : undefined;
  const unknown = feature && unknownText(feature, catalog);
  return unknown ? [{ path: [...path, "params", "brand" in params ? "brand" : "value"], ...unknown }] : [];
}

function mistakesInKey({ key }: Spec, catalog: Catalog): Mistake[] {
  return Object.entries(key).flatMap(([slot, name]): Mistake[] => {
    if (itemIn(slot) === undefined)
      return [{ path: ["key", slot], cause: `a cart has no "${slot}"`, fix: 'Name an item, as in "item 1".' }];
    if (canBeMadeUp(name, catalog) || catalog.products?.some((product) => isWanted(product, name))) return [];
    const cause = catalog.products
      ? `no product has the name or id "${name}"`
      : `"${name}" does not end with a sort of product that the built-in catalog has`;
    return [
      {
        path: ["key", slot],
        cause,
        fix: suggest(catalog.products ? name : (name.split(" ").at(-1) ?? name), namesIn(catalog)),
      },
    ];
  });
}

function mistakesInSetting(spec: Spec, meanings: readonly (Meaning | undefined)[], catalog: Catalog): Mistake[] {
  const { skeleton, closed, difficulty, languages } = spec;
  const { shipping, coupons } = catalog.shop;
  const [level, traps, { budget, numbers }] = [levelOf(spec), trapsOf(spec), gather(meanings)];
  const at = (field: string): string[] => ["skeleton", field];
  const trapAt = (test: (trap: TrapKind) => boolean): (string | number)[] => [
    "traps",
    spec.traps.findIndex((name) => traps.some((trap) => trap === name && test(trap))),
  ];
  const unsupported = traps.find((trap) => !supportOf(catalog).traps.includes(trap));
  const province = String(skeleton.province);
  const isDated = (trap: TrapKind): boolean => trap === "coupon_expired" || trap === "coupon_early";
  const itemCount = Number(skeleton.items ?? (closed ? numbers.length : Math.max(EXPERT.items[0], ...numbers)));
  const isOpenBudget = budget !== undefined && Object.keys(budget).length === 0;
  const checks: readonly (readonly [applies: boolean, path: Mistake["path"], cause: string, fix: string])[] = [
    [
      languages?.some((language) => language !== "en") ?? false,
      ["languages"],
      "shopping tasks are worded in English only",
      "Ask for en.",
    ],
    [
      "province" in skeleton && !findPlace(shipping, province),
      at("province"),
      `the shop does not ship to "${province}"`,
      suggest(province, placesOf(shipping)),
    ],
    [
      "theme" in skeleton && catalog.products !== undefined,
      at("theme"),
      "only the built-in catalog has themes",
      "Name each item's category instead.",
    ],
    [
      Number(skeleton.items) < Math.max(0, ...numbers),
      at("items"),
      `item ${Math.max(...numbers)} is described, but there are only ${skeleton.items}`,
      "Raise it, or leave it out.",
    ],
    [
      closed && Number(skeleton.items) > numbers.length,
      at("items"),
      "nothing may be added to the constraints, but some items have none",
      "Describe every item.",
    ],
    [
      closed && numbers.length === 0 && meanings.every(Boolean),
      ["constraints"],
      "nothing may be added to the constraints, but they describe no item",
      "Describe at least one.",
    ],
    [
      level === 1 && budget !== undefined,
      at("level"),
      "a level 1 task has no budget",
      "Ask for level 2, or remove the budget.",
    ],
    [
      level === 2 && closed && !budget,
      at("level"),
      "a level 2 task needs a budget, and none may be added",
      "Give the budget.",
    ],
    [
      level === 3 && isOpenBudget,
      at("level"),
      "at level 3 a budget needs its figures",
      "Give its min, its max or both.",
    ],
    [
      level === 3 && coupons.length === 0,
      at("level"),
      "level 3 needs coupons, and the pack has none",
      "Add some to catalog/shop.json.",
    ],
    [level < 3 && traps.some(isCouponFact), trapAt(isCouponFact), "only level 3 has coupons", "Ask for level 3."],
    [
      closed && !("order_date" in skeleton) && traps.some(isDated),
      trapAt(isDated),
      "a coupon's dates need an order date, and none may be added",
      "Give order_date.",
    ],
    [
      skeleton.membership === "vip" && traps.includes("coupon_vip"),
      at("membership"),
      "a VIP coupon is no trap for a VIP",
      "Make the shopper regular.",
    ],
    [
      difficulty === "expert" && (itemCount < EXPERT.items[0] || itemCount > EXPERT.items[1]),
      ["difficulty"],
      `an expert cart has ${EXPERT.items.join(" to ")} items, and this one ${itemCount}`,
      "Change the items, or ask for hard.",
    ],
    [difficulty === "easy" && traps.length > 0, ["traps"], "an easy task has no traps", "Ask for standard or hard."],
    [
      unsupported !== undefined,
      trapAt((trap) => trap === unsupported),
      `this catalog can't set a ${unsupported} trap`,
      `It needs ${supportOf(catalog).lacking[unsupported ?? ""]}.`,
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, path, cause, fix]) => ({ path, cause, fix }));
}

/** The mistakes in a spec that need no solving. */
export function checkSpec(spec: Spec, catalog: Catalog): Mistake[] {
  const { meanings, mistakes } = readConstraints(spec.constraints, vocabularyOf(catalog), true);
  return [
    ...mistakesInValues(SPEC_SKELETON, spec.skeleton, true).map((mistake) => ({
      ...mistake,
      path: ["skeleton", ...mistake.path],
    })),
    ...mistakes,
    ...meanings.flatMap((meaning, index) => mistakesInMeaning(meaning, index, spec, catalog)),
    ...spec.traps.flatMap((trap, index) =>
      Object.hasOwn(TRAP_MEANINGS, trap)
        ? []
        : [{ path: ["traps", index], cause: `there is no trap "${trap}"`, fix: suggest(trap, TRAP_KINDS) }],
    ),
    ...mistakesInKey(spec, catalog),
    ...mistakesInSetting(spec, meanings, catalog),
  ];
}

import { z } from "zod";
import { distinct, range } from "../../model/collections.js";
import type { GenerateOptions, Generation, Order, Variant } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import type { Random } from "../../model/random.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import {
  type CartFile,
  groupOf,
  LEVELS,
  type Level,
  type ShoppingKey,
  type ShoppingProblem,
} from "../../model/shopping/problem.js";
import { DIFFICULTIES } from "../../model/task.js";
import { meansOf } from "../../templates/shopping/cart-kinds.js";
import { FEATURE_KINDS, KINDS, kindFor } from "../../templates/shopping/kinds.js";
import { ATTRIBUTE_KIND } from "../../templates/shopping/text-kinds.js";
import {
  type Brief,
  DEFAULT_ITEMS,
  DEFAULT_PRODUCTS,
  defaultProductCount,
  EXPERT,
  FEWEST_TRAPS,
  type ItemBrief,
  MOST_ITEMS,
  PRODUCT_RANGE,
} from "./brief.js";
import { withExpertLimits } from "./hardness.js";
import { fulfil } from "./make-task.js";
import { supportOf } from "./support.js";

/** Of the tasks of a level, the share whose best cart is not made of each item's cheapest product. */
const TWIST_PERCENT: Readonly<Record<Level, number>> = { 1: 0, 2: 90, 3: 70 };

/** How many more traps than items a task can hold. */
const SPARE_TRAPS = 2;

const settingsSchema = z.object({
  level: z.literal(LEVELS),
  difficulty: z.enum(DIFFICULTIES),
  items: z.tuple([z.int(), z.int()]),
  products: z.int(),
  traps: z.int(),
  kinds: z.array(z.string()),
  /** Each task has one of these, in turn. */
  featured: z.array(z.string()),
});

/** "4" or "3-6". */
function rangeFlag(
  name: string,
  text: string | undefined,
  [least, most]: readonly [number, number],
): [number, number] | undefined {
  if (text === undefined) return undefined;
  const [, from, to = from] = /^\s*(\d+)(?:\s*-\s*(\d+))?\s*$/.exec(text) ?? [];
  if (Number(from) >= least && Number(from) <= Number(to) && Number(to) <= most) return [Number(from), Number(to)];
  throw new InputError({
    place: `--${name}`,
    cause: `"${text}" is not a number from ${least} to ${most}`,
    fix: "Give a whole number in that range.",
  });
}

function numberFlag(name: string, text: string | undefined, limits: readonly [number, number]): number | undefined {
  const [from, to] = rangeFlag(name, text, limits) ?? [];
  if (from !== to) throw new InputError({ place: `--${name}`, cause: `"${text}" is a range`, fix: "Give one number." });
  return from;
}

function levelsIn(text: string | undefined): Level[] {
  const spans = text?.split(",").map((part) => rangeFlag("level", part, [1, 3]));
  return LEVELS.filter((level) => spans?.some((span) => span && span[0] <= level && level <= span[1]) ?? true);
}

/** The published kinds; in a user's catalog also its categories and attributes, without which its goods can't be told apart. */
export function usualKinds(catalog: Catalog): string[] {
  const usual = [
    ...KINDS.filter(({ published }) => published).map(({ kind }) => kind),
    ...(catalog.products ? [kindFor("category"), ATTRIBUTE_KIND.kind] : []),
  ];
  return supportOf(catalog).kinds.filter((kind) => usual.includes(kind));
}

function featuredKinds(names: readonly string[], catalog: Catalog): string[] {
  const { kinds, lacking } = supportOf(catalog);
  const known = KINDS.map(({ kind }) => kind);
  for (const name of names.filter((each) => each !== "all" && !kinds.includes(each))) {
    throw new InputError(
      known.includes(name)
        ? { place: "--kinds", cause: `this catalog can't support ${name}`, fix: `It needs ${lacking[name]}.` }
        : { place: "--kinds", cause: `there is no shopping kind "${name}"`, fix: suggest(name, known) },
    );
  }
  const unpublished = KINDS.filter(({ published }) => !published).map(({ kind }) => kind);
  return kinds.filter((kind) => names.includes(kind) || (names.includes("all") && unpublished.includes(kind)));
}

function variants({ difficulty, kinds = [], flags }: GenerateOptions, catalog: Catalog): Variant[] {
  const traps = numberFlag("traps", flags.traps, [0, MOST_ITEMS + SPARE_TRAPS]) ?? FEWEST_TRAPS[difficulty];
  if (difficulty === "easy" ? traps > 0 : traps < FEWEST_TRAPS[difficulty]) {
    const cause =
      difficulty === "easy"
        ? "an easy task has no traps"
        : `a ${difficulty} task has at least ${FEWEST_TRAPS[difficulty]}`;
    throw new InputError({ place: "--traps", cause, fix: "Change --traps or --difficulty." });
  }
  const isExpert = difficulty === "expert";
  const items =
    rangeFlag("items", flags.items, isExpert ? EXPERT.items : [1, MOST_ITEMS]) ??
    (isExpert ? EXPERT.items : DEFAULT_ITEMS).map((count) =>
      Math.min(isExpert ? EXPERT.items[1] : MOST_ITEMS, Math.max(count, traps)),
    );
  const [fewest = 1, most = 1] = items;
  if (traps > fewest + SPARE_TRAPS)
    throw new InputError({
      place: "--traps",
      cause: `${fewest} items can't hold ${traps} traps`,
      fix: `Ask for at least ${traps - SPARE_TRAPS} --items.`,
    });
  const products = numberFlag("products", flags.products, PRODUCT_RANGE) ?? defaultProductCount(most, difficulty);
  const fewestProducts = most * (isExpert ? 30 : 10);
  if (products < fewestProducts)
    throw new InputError({
      place: "--products",
      cause: `${products} products are too few for ${most} items`,
      fix: `Ask for at least ${fewestProducts}.`,
    });
  const featured = featuredKinds(kinds, catalog);
  if (fewest < 2 && featured.map(meansOf).some((means) => typeof means === "object" && means.rule !== "none")) {
    throw new InputError({
      place: "--items",
      cause: "one item has no other to be tied to",
      fix: "Ask for at least 2 items, or for other --kinds.",
    });
  }
  const levels = levelsIn(flags.level);
  if (levels.includes(3) && catalog.shop.coupons.length === 0) {
    throw new InputError({
      place: "--level",
      cause: "level 3 needs coupons, and the pack has none",
      fix: "Ask for --level 1,2, or add coupons to catalog/shop.json.",
    });
  }
  const settings = {
    difficulty,
    items,
    products,
    traps,
    kinds: distinct([...usualKinds(catalog), ...featured]).sort(),
    featured,
  };
  return levels.map((level) => ({ group: groupOf(level), settings: { level, ...settings } }));
}

/** Spread evenly over the indexes, so that the share holds in any run of them. */
export function isTwisted(level: Level, index: number): boolean {
  const upTo = (count: number): number => Math.round((count * TWIST_PERCENT[level]) / 100);
  return upTo(index + 1) > upTo(index);
}

function itemBriefs(count: number, fewest: number, featured: string | undefined, random: Random): ItemBrief[] {
  const chosen = KINDS.some(({ kind, perItem }) => kind === featured && perItem) ? random.integer(0, fewest - 1) : -1;
  return range(count).map((index) => {
    if (index !== chosen || featured === undefined) return { features: [], open: [] };
    return meansOf(featured) === "quantity"
      ? { features: [], open: [], quantity: "several" }
      : {
          features: [],
          open: [{ kind: featured, field: FEATURE_KINDS.find(({ kind }) => kind === featured)?.fieldOf({}) }],
        };
  });
}

function briefFor({ settings, index, random }: Order): Brief {
  const { level, difficulty, items, products, traps, kinds, featured } = settingsSchema.parse(settings);
  const skeleton = random.fork("skeleton");
  const kind = featured[index % featured.length];
  const means = meansOf(kind);
  const rules = typeof means === "object" ? [{ ...means, mustMatter: true }] : [];
  const isExpert = difficulty === "expert";
  return {
    level,
    difficulty,
    items: itemBriefs(skeleton.integer(...items), items[0], kind, skeleton),
    fewestItems: items[0],
    rules: isExpert ? withExpertLimits(rules) : rules,
    productCount: products,
    trapCount: traps,
    requiredTraps: [],
    kinds: new Set(kinds),
    closed: false,
    twist: isExpert ? level > 1 : isTwisted(level, index),
  };
}

export const shoppingGeneration: Generation<ShoppingProblem, ShoppingKey, CartFile, Catalog> = {
  flags: {
    level: "Levels to split the tasks over: 1 lowest total, 2 within a budget, 3 with coupons (default 1,2,3)",
    items: `Items in a cart, as a number or a range, up to ${MOST_ITEMS} (default ${DEFAULT_ITEMS.join("-")}; expert ${EXPERT.items.join("-")})`,
    products: `Products in a task's shop, ${PRODUCT_RANGE.join(" to ")} (default ${DEFAULT_PRODUCTS})`,
    traps: "The fewest traps in a task (default: 0 easy, 1 standard, 3 hard and expert)",
  },
  variants,
  draw: (order, catalog, solving) => fulfil(briefFor(order), catalog, solving, order.random),
};

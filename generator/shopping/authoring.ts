import type { Authoring, Failure, Order, Spec } from "../../model/domain.js";
import type { Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { findPlace } from "../../model/shopping/delivery.js";
import type { CartFile, Feature, ShoppingDraft, ShoppingKey, ShoppingProblem } from "../../model/shopping/problem.js";
import { fold, textAt } from "../../model/shopping/product.js";
import { type Brief, DEFAULT_ITEMS, defaultProductCount, EXPERT, FEWEST_TRAPS, type ItemBrief } from "./brief.js";
import { checkSpec, itemIn, levelOf, SPEC_SKELETON, TRAP_MEANINGS, trapsOf, vocabularyOf } from "./check-spec.js";
import { isTwisted, usualKinds } from "./generation.js";
import { withExpertLimits } from "./hardness.js";
import { fulfil } from "./make-task.js";
import { nearestOffer, obstacleTo } from "./obstacles.js";
import { gather, readConstraints } from "./read-constraints.js";
import { revise } from "./revise.js";
import { productsOf } from "./support.js";

/** "navy blue" becomes the catalog's own "Navy Blue". */
function asSpelt(field: string, value: string, catalog: Catalog): string {
  const product = productsOf(catalog).find((each) => fold(textAt(each, field)) === fold(value));
  return product ? textAt(product, field) : value;
}

function briefFor(spec: Spec, index: number, catalog: Catalog, random: Random): Brief {
  const { skeleton, closed } = spec;
  const text = (field: string): string | undefined =>
    skeleton[field] === undefined ? undefined : String(skeleton[field]);
  const { meanings } = readConstraints(spec.constraints, vocabularyOf(catalog), true);
  const keys = new Map(Object.entries(spec.key).map(([slot, name]) => [itemIn(slot) ?? 1, name]));
  const described = Math.max(0, ...gather(meanings).numbers, ...keys.keys());
  const agreeing = meanings.some((meaning) => meaning && "rule" in meaning && meaning.rule.rule !== "none") ? 2 : 1;
  const isExpert = spec.difficulty === "expert";
  const usual = isExpert
    ? random.integer(...EXPERT.items)
    : described > 0
      ? agreeing
      : random.integer(...DEFAULT_ITEMS);
  const count = Math.max(described, Number(skeleton.items ?? usual));
  const { numbers, items, rules, budget } = gather(
    meanings,
    closed && gather(meanings).numbers.length > 0 ? undefined : count,
  );
  const respelt = (feature: Feature): Feature =>
    feature.operator === "equals" && typeof feature.value === "string"
      ? { ...feature, value: asSpelt(feature.field, feature.value, catalog) }
      : feature;

  const [level, difficulty, requiredTraps] = [levelOf(spec), spec.difficulty ?? "standard", trapsOf(spec)];
  const given = budget && Object.keys(budget).length > 0 ? budget : undefined;
  const province = text("province");
  return {
    level,
    difficulty,
    items: items.map((item, position): ItemBrief => {
      const key = keys.get(numbers[position] ?? 0);
      return { ...item, features: item.features.map(respelt), ...(key === undefined ? {} : { key }) };
    }),
    rules: (isExpert && !closed ? withExpertLimits(rules) : rules).map((rule) =>
      rule.field && typeof rule.value === "string"
        ? { ...rule, value: asSpelt(rule.field, rule.value, catalog) }
        : rule,
    ),
    productCount: Number(skeleton.products ?? defaultProductCount(items.length, difficulty)),
    trapCount: Math.max(FEWEST_TRAPS[difficulty], requiredTraps.length),
    requiredTraps,
    kinds: new Set(usualKinds(catalog)),
    closed: closed && described > 0,
    // What an author has fixed may leave no choice in it.
    twist: given || keys.size > 0 || level !== 2 ? undefined : isExpert || isTwisted(level, index),
    authored: true,
    budget: given,
    orderDate: text("order_date"),
    theme: text("theme"),
    gender: text("gender"),
    vip: skeleton.membership === undefined ? undefined : skeleton.membership === "vip",
    province: province && findPlace(catalog.shop.shipping, province)?.name,
  };
}

function author(
  spec: Spec,
  { index, random }: Omit<Order, "settings">,
  catalog: Catalog,
  solving: Solving,
): ShoppingDraft | Failure {
  const brief = briefFor(spec, index, catalog, random.fork("skeleton"));
  const obstacle = catalog.products && obstacleTo(brief, { ...catalog, products: catalog.products });
  if (obstacle) return obstacle;
  const outcome = fulfil(brief, catalog, solving, random);
  if (!("failed" in outcome)) return outcome;
  // An author who named no difficulty would rather have an easy task than none.
  const needsNoTrap = spec.difficulty === undefined && spec.traps.length === 0;
  const plain = needsNoTrap
    ? fulfil({ ...brief, difficulty: "easy", trapCount: 0 }, catalog, solving, random.fork("easy"))
    : outcome;
  if (!("failed" in plain) || plain.wayOut) return plain;
  const [wayOut] = brief.items.flatMap((item) => nearestOffer(item, productsOf(catalog)) ?? []);
  return wayOut ? { ...plain, wayOut } : plain;
}

/** All of `Authoring` but `repair`, which reads and writes files and so lives in `pipeline/`. */
export const shoppingAuthoring: Omit<Authoring<ShoppingProblem, ShoppingKey, CartFile, Catalog>, "repair"> = {
  skeleton: SPEC_SKELETON,
  traps: TRAP_MEANINGS,
  check: checkSpec,
  author,
  revise,
};

import { distinct, groupBy, minBy, sumOf } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import { hasFeature, testOf } from "../../model/shopping/matching.js";
import { type Feature, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { attributeOf, type Product, valueAt } from "../../model/shopping/product.js";
import { kindFor, kindOf } from "../../templates/shopping/kinds.js";
import { ATTRIBUTE_KIND } from "../../templates/shopping/text-kinds.js";
import { type Brief, EXPERT, shapesItems } from "./brief.js";
import { attributeFields, type ItemTask, type Outline, outlineItem, type Scene } from "./item-outline.js";
import { attributeLimit, type LimitField, limitFields, limitFor } from "./limits.js";
import { buildGroup, type Group } from "./look-alikes.js";
import { type Picked, pickProducts } from "./pick-products.js";
import { facetOf, type Shelf } from "./shelf.js";

export interface ItemDesign {
  readonly shelf: Shelf;
  readonly features: readonly Feature[];
  readonly group: Group;
  readonly picked: Picked;
  /** How far it is from having every trap, a dearer true match, a cheaper near miss and a cheapest match that blends in. */
  readonly shortfall: number;
}

const LIMITS_COMPARED = 4;
const SMALLEST_CELL = 4;

/** The look-alikes of an outline. Groups that match no item are made in the same way, so they look no different. */
export function groupAround(shelf: Shelf, outline: Outline, task: ItemTask, scene: Scene, random: Random): Group {
  const { anchor, query, stated, implied, isEligible } = outline;
  const trapped = implied.filter((field) => task.traps.includes(field === "size" ? "size" : "gender"));
  const harmless = implied.filter(() => random.chance(0.45));
  const given = Object.keys(query.facets).filter((field) => field !== "category" && !implied.includes(field));
  const plan = {
    shelf,
    query,
    singled: distinct([...task.ruleFields.slice(0, 1), ...trapped, ...task.ruleFields]),
    varied: [...random.shuffle(distinct([...stated, ...given])), ...harmless],
    preferred: task.opposed,
    size: scene.groupSize,
    ...(scene.brief.difficulty === "expert"
      ? { smallestCell: EXPERT.mostMatches, spare: 1 }
      : { smallestCell: SMALLEST_CELL, spare: 0 }),
  };
  const fillHome = (size: number): Product[] => {
    const accept = (product: Product): boolean =>
      product.product_id !== anchor.product_id &&
      isEligible(product) &&
      (["size", "target_demographic"] as const).every(
        (field) => field in query.facets || product[field] === anchor[field],
      );
    return [anchor, ...shelf.take({ ...query, accept }, size - 1, random)];
  };
  return buildGroup(plan, fillHome, scene.shopper, random);
}

function statedFeatures(
  shelf: Shelf,
  { anchor, stated }: Outline,
  { item }: ItemTask,
  { brief, fits }: Scene,
): Feature[] {
  const features = stated.map(
    (field): Feature => ({ field, operator: field === "name" ? "contains" : "equals", value: facetOf(anchor, field) }),
  );
  const isOpen = (field: string): boolean => item.open.some((open) => open.field === field);
  const has = (field: string): boolean => [...item.features, ...features].some((feature) => feature.field === field);
  // A fit is between categories, so a name alone must not let in a product of another.
  const needsCategory = isOpen("category") || (fits.length > 0 && has("name"));
  if (needsCategory && anchor.category && !has("category"))
    features.unshift({ field: "category", operator: "equals", value: anchor.category });
  if (isOpen("name") && !has("name") && shelf.identity?.field !== "name")
    features.unshift({ field: "name", operator: "contains", value: facetOf(anchor, "name") });
  const needsIdentity = brief.closed ? isOpen("name") && !has("name") : !has("name") && !has("category");
  return [...(needsIdentity && shelf.identity ? [shelf.identity] : []), ...item.features, ...features];
}

/** In random order. The five star counts would otherwise crowd out the other kinds. */
function oneOfEachKind(choices: readonly LimitField[], random: Random): LimitField[] {
  const byKind = groupBy(choices, ({ kind, field }) => (attributeOf(field) === undefined ? kind : field));
  return random.shuffle([...byKind.values()].map((ofKind) => random.pick(ofKind)));
}

/** Thresholds that all the picked products pass, chosen to turn as many cheaper look-alikes as can be into near misses. */
function drawLimits(
  base: readonly Feature[],
  group: Group,
  picked: Picked,
  { item }: ItemTask,
  scene: Scene,
  random: Random,
): Feature[] | undefined {
  const { brief } = scene;
  const late = picked.trapped.get("delivery");
  const kept = [picked.cheapest, ...picked.dearer, ...picked.trapped.values(), ...picked.ruleBreakers];
  const attributes = attributeFields(picked.cheapest)
    .filter((field) => typeof valueAt(picked.cheapest, field) === "number")
    .map(attributeLimit);
  const limits: Feature[] = [];
  const isNew = ({ field }: LimitField): boolean => ![...base, ...limits].some((feature) => feature.field === field);
  const draw = (choice: LimitField): Feature[] => {
    if (choice.field === "stock_quantity" && picked.trapped.has("stock")) return [];
    const feature = limitFor(
      choice,
      choice.field === TRANSPORT_TIME ? kept.filter((product) => product !== late) : kept,
      scene,
      random,
    );
    return feature ? [feature] : [];
  };
  const all = [...limitFields(), ...attributes];
  const required = [
    ...item.open,
    ...(late ? [{ kind: kindFor(TRANSPORT_TIME), field: TRANSPORT_TIME, operator: undefined }] : []),
  ];
  for (const { kind, field, operator } of required) {
    const choices = all.filter((each) => each.kind === kind && (field ?? each.field) === each.field);
    const isMet =
      choices.length === 0
        ? kind !== ATTRIBUTE_KIND.kind || base.some((each) => each.field.startsWith(field ?? "attributes."))
        : !choices.some(isNew);
    const [feature] = isMet
      ? []
      : random.shuffle(choices.filter(isNew)).flatMap((choice) => draw({ ...choice, operator }));
    if (feature) limits.push(feature);
    else if (!isMet) return undefined;
  }
  if (brief.closed) return limits;

  const allowed = all.filter(({ kind }) => brief.kinds.has(kind));
  const deadline = allowed.find(({ field }) => field === TRANSPORT_TIME);
  if (deadline && isNew(deadline) && random.chance(0.25)) limits.push(...draw(deadline));
  const members = [...group.home, ...group.others];
  const isThreat = (product: Product): boolean => product.price <= picked.cheapest.price && !kept.includes(product);
  const having = (products: readonly Product[], features: readonly Feature[]): readonly Product[] =>
    features.reduce((left, feature) => left.filter(testOf(feature, scene)), products);
  const failing = (products: readonly Product[], feature: Feature): number =>
    products.length - having(products, [feature]).length;
  // Those of the item's own cell would be true matches, so they count twice.
  const threats = having([...group.home, ...members].filter(isThreat), base);
  const count = Math.max(1, Math.min(random.pick([1, 2, 2, 3]), 5 - base.length));
  for (let added = 0; added < count; added++) {
    const figures = limits.filter(({ field }) => field !== TRANSPORT_TIME);
    const [rivals, bystanders] = [having(threats, figures), having(members, figures)];
    const used = limits.map((limit) => kindOf(limit).kind);
    const isFresh = (choice: LimitField): boolean =>
      attributeOf(choice.field) !== undefined || !used.includes(choice.kind);
    const fields = oneOfEachKind(
      allowed.filter((choice) => choice !== deadline && isNew(choice) && isFresh(choice)),
      random,
    );
    // A catalog's own attributes say more about its goods than review counts do.
    const own = scene.isBuiltIn || added > 1 ? [] : fields.filter(({ field }) => attributeOf(field) !== undefined);
    if (added > 0 && own.length === 0 && scene.figuresAreMadeUp && base.length > 1) break;
    const useful = (choices: readonly LimitField[]): Feature[] =>
      choices.flatMap(draw).filter((feature) => !bystanders.every(testOf(feature, scene)));
    const features = [own, fields.slice(0, LIMITS_COMPARED), fields.slice(LIMITS_COMPARED)].reduce<Feature[]>(
      (found, choices) => (found.length > 0 ? found : useful(choices)),
      [],
    );
    const best =
      minBy(features, (feature) => -failing(rivals, feature)) ?? (added === 0 ? fields.flatMap(draw)[0] : undefined);
    if (best) limits.push(best);
  }
  return limits;
}

const TRAITS = ["brand", "color", "size", "target_demographic", "suitable_season"] as const;

/** Whether no look-alike has more in common with the others. A real catalog's gaps make that likelier than chance. */
function isMostTypical(product: Product, { home, others }: Group): boolean {
  const members = [...home, ...others];
  const typicality = (one: Product): number =>
    sumOf(members, (other) => sumOf(TRAITS, (trait) => Number(one[trait] === other[trait])));
  const [own, ...rest] = [product, ...members].map(typicality);
  return Math.max(...rest) === own && Math.min(...rest) < own;
}

/** How many true matches an item should have beside its cheapest: at least, and at most. */
function dearerMatches({ difficulty, level, rules }: Brief, random: Random): [number, number] {
  if (difficulty === "expert") return [EXPERT.medianMatches, EXPERT.mostMatches - 1];
  return [1, level === 1 && rules.every(shapesItems) ? random.integer(1, 2) : 3];
}

/** One try at an item from this shelf; undefined if the shelf has nothing that the task allows. */
export function designItem(shelf: Shelf, task: ItemTask, scene: Scene, random: Random): ItemDesign | undefined {
  const { item, traps, ruleFields } = task;
  const dearer = dearerMatches(scene.brief, random);
  const needed = 1 + dearer[0] + traps.filter((trap) => trap === "stock" || trap === "delivery").length;
  const outline = outlineItem(shelf, task, needed, scene, random);
  if (!outline) return undefined;
  const group = groupAround(shelf, outline, task, scene, random);

  const deadlines = item.features.filter(({ field }) => field === TRANSPORT_TIME);
  const isOnTime =
    deadlines.length > 0
      ? (product: Product): boolean => deadlines.every((feature) => hasFeature(product, feature, scene))
      : undefined;
  const meetsGiven = (product: Product): boolean =>
    item.features.every((feature) => feature.field === TRANSPORT_TIME || hasFeature(product, feature, scene));
  const neighbours = new Map([...group.neighbours].map(([field, cell]) => [field, cell.filter(meetsGiven)]));
  const wanted = {
    traps: traps.filter((trap) => trap !== "delivery" || isOnTime || !scene.brief.closed),
    ruleFields,
    implied: outline.implied,
    dearer,
    cheapest: item.key === undefined ? undefined : outline.anchor,
    isOnTime,
  };
  const picked = pickProducts({ ...group, neighbours }, wanted, scene, random);
  const base = statedFeatures(shelf, outline, task, scene);
  const limits = picked && drawLimits(base, group, picked, task, scene, random);
  if (!picked || !limits) return undefined;

  const features = [...base, ...limits];
  const isNearMiss = (product: Product): boolean =>
    product.price < picked.cheapest.price &&
    features.filter((feature) => !hasFeature(product, feature, scene)).length === 1 &&
    outline.implied.every((field) => facetOf(product, field) === facetOf(picked.cheapest, field));
  const hasNearMiss =
    picked.trapped.size + picked.ruleBreakers.length > 0 || [...group.home, ...group.others].some(isNearMiss);
  const standsOut =
    !scene.isBuiltIn && item.key === undefined && random.chance(0.6) && isMostTypical(picked.cheapest, group);
  const unfilled = traps.length - picked.trapped.size + ruleFields.length - picked.ruleBreakers.length;
  return {
    shelf,
    features,
    group,
    picked,
    shortfall:
      4 * unfilled +
      (picked.dearer.length >= Math.max(1, dearer[0] - 1) ? 0 : 2) +
      (hasNearMiss || dearer[0] > 1 ? 0 : 1) +
      (standsOut ? 1 : 0),
  };
}

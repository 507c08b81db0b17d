import { distinct } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import { type Fit, fittedFields } from "../../model/shopping/kits.js";
import { hasFeature, type ProductFact, type Setting } from "../../model/shopping/matching.js";
import { type Feature, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { ATTRIBUTE_PREFIX, fold, type Product, textAt, valueAt } from "../../model/shopping/product.js";
import { demographicOf } from "../../model/shopping/shopper.js";
import { SIZES } from "../../packs/shopping/word-lists.js";
import { FEATURE_KINDS, kindFor } from "../../templates/shopping/kinds.js";
import { ATTRIBUTE_KIND } from "../../templates/shopping/text-kinds.js";
import type { Brief, ItemBrief } from "./brief.js";
import { type Facets, facetOf, type Query, type Shelf } from "./shelf.js";

/** What is known when an item is designed. */
export interface Scene extends Setting {
  readonly brief: Brief;
  /** Its shelves make up whatever is asked of them, so no cell is ever short of products. */
  readonly isBuiltIn: boolean;
  /** A user's catalog whose ratings and sales are not its own: questions lean on its other fields. */
  readonly figuresAreMadeUp: boolean;
  readonly groupSize: number;
  /** What the items' products must keep to among themselves. */
  readonly fits: readonly Fit[];
  isFree(product: Product): boolean;
}

/** What the rest of the task asks of one item. */
export interface ItemTask {
  readonly item: ItemBrief;
  readonly traps: readonly ProductFact[];
  /** Fields that a cart rule is about. They are never stated for the item. */
  readonly ruleFields: readonly string[];
  /** Fields that a comparison or a limit needs a value of. They are left to vary among the true matches. */
  readonly figureFields: readonly string[];
  /** The values that earlier items have settled for those fields, and the values to set against them. */
  readonly agreed: Facets;
  readonly opposed: Facets;
  isAllowed(product: Product): boolean;
}

/** An item before its thresholds: which values it asks for, and a product that has them. */
export interface Outline {
  readonly anchor: Product;
  readonly query: Query;
  /** The fields whose values the question states, beyond those that the author gave. */
  readonly stated: readonly string[];
  /** The fields that the profile decides. */
  readonly implied: readonly string[];
  /** Whether a product could be a true match, deadline aside. */
  isEligible(product: Product): boolean;
}

const PROFILE_FIELDS = ["size", "target_demographic"] as const;
const TRAP_ON: Readonly<Record<string, ProductFact>> = { size: "size", target_demographic: "gender" };
const LONGEST_STATED_VALUE = 40;
/** Nothing says what "20,20" is a pair of, so nobody would ask for it. */
const BARE_PAIR = /^\d+,\d+$/;
const MOST_STATED = 3;

export function attributeFields(product: Product): string[] {
  // An importer keeps the wording of a figure, such as "156cm Wide", beside it as its label.
  return Object.keys(product.attributes ?? {})
    .filter((name) => !name.endsWith("_label"))
    .map((name) => ATTRIBUTE_PREFIX + name);
}

export function isWanted(product: Product, key: string): boolean {
  return product.product_id === key || fold(product.name) === fold(key);
}

/** The fields that this item might state a value of, the required ones first. */
function drawChoices(
  { item, traps }: ItemTask,
  { brief }: Scene,
  random: Random,
): { required: string[]; optional: string[] } {
  const required: string[] = [];
  const optional: string[] = [];
  for (const { kind, drawing } of FEATURE_KINDS) {
    if (drawing?.as !== "choice") continue;
    const open = item.open.find((each) => each.kind === kind);
    const field = open?.field ?? random.pick(drawing.fields);
    const isTrapped = traps.some((trap) => trap === TRAP_ON[field]);
    if (open) required.push(field);
    else if (!brief.closed && brief.kinds.has(kind) && !isTrapped && random.chance(drawing.chance))
      optional.push(field);
  }
  return { required, optional: random.shuffle(optional) };
}

/** People ask for their own size, or for one up or down. */
function isWearable(size: string, own: string, { sizeKind }: Shelf): boolean {
  const sizes: readonly string[] = sizeKind ? SIZES[sizeKind] : [];
  return Math.abs(sizes.indexOf(size) - sizes.indexOf(own)) <= 1;
}

function findAnchor(shelf: Shelf, query: Query, fitting: Facets, scene: Scene, random: Random): Product | undefined {
  const fits = (product: Product): boolean =>
    Object.entries(fitting).every(([field, value]) => ["", fold(value)].includes(fold(textAt(product, field))));
  const tries: (readonly [Facets, (product: Product) => boolean])[] = [
    [fitting, () => true],
    [{}, fits],
    // What does not fit the shopper must have its size stated, which only a user's catalog is worth it for.
    ...(scene.brief.closed || (scene.isBuiltIn && !scene.brief.authored) ? [] : [[{}, (): boolean => true] as const]),
  ];
  for (const [facets, suits] of tries) {
    const [anchor] = shelf.take(
      {
        ...query,
        facets: { ...facets, ...query.facets },
        accept: (product) => suits(product) && query.accept(product),
      },
      1,
      random,
    );
    if (anchor) return anchor;
  }
  return undefined;
}

/** `needed` is how many prices the item's cell should have; a value that would leave it fewer is not stated. */
export function outlineItem(
  shelf: Shelf,
  task: ItemTask,
  needed: number,
  scene: Scene,
  random: Random,
): Outline | undefined {
  const { item, ruleFields } = task;
  const { shopper, brief } = scene;
  const isFixed = (field: string): boolean => item.features.some((feature) => feature.field === field);
  const isFacet = ({ field, operator, value }: Feature): boolean =>
    operator === "equals" && field !== "name" && field !== "material_composition" && typeof value === "string";
  const given = {
    ...task.agreed,
    ...Object.fromEntries(item.features.filter(isFacet).map(({ field, value }) => [field, String(value)])),
  };
  const naming = item.features.find(({ field }) => field === "name");
  const isEligible = (product: Product): boolean =>
    scene.isFree(product) &&
    task.isAllowed(product) &&
    task.figureFields.every((field) => textAt(product, field) !== "") &&
    item.features.every((feature) => feature.field === TRANSPORT_TIME || hasFeature(product, feature, scene));

  const { required, optional } = drawChoices(task, scene, random);
  const profile = {
    size: shelf.sizeKind ? shopper.body_profile.standard_sizes[shelf.sizeKind] : "",
    target_demographic: demographicOf(shopper),
  };
  const isForOther = isFixed("size") || [...required, ...optional].includes("size");
  const fitting = Object.fromEntries(
    PROFILE_FIELDS.filter((field) => !isFixed(field) && !(field === "size" && isForOther)).map((field) => [
      field,
      profile[field],
    ]),
  );
  const { key } = item;
  const anchorQuery: Query = {
    facets: given,
    naming: key === undefined ? naming : { field: "name", operator: "equals", value: key },
    accept: (product) =>
      isEligible(product) &&
      (!scene.isBuiltIn || brief.authored || isWearable(product.size, profile.size, shelf)) &&
      (key === undefined || isWanted(product, key)) &&
      [...required, ...ruleFields].every((field) => textAt(product, field) !== "") &&
      item.features.every((feature) => hasFeature(product, feature, scene)),
  };
  const anchor = findAnchor(shelf, anchorQuery, fitting, scene, random);
  if (!anchor) return undefined;

  const worn = PROFILE_FIELDS.filter((field) => anchor[field] !== "" && !isFixed(field));
  const misfits = worn.filter((field) => fold(anchor[field]) !== fold(profile[field]));
  // Something for someone else can't take its size from the profile.
  const isGift =
    anchor.target_demographic !== "" && fold(anchor.target_demographic) !== fold(profile.target_demographic);
  const forced = distinct([
    ...required,
    ...misfits,
    ...(isGift && worn.includes("size") && !brief.closed ? ["size"] : []),
  ]);
  const openAttributes = item.open.flatMap(({ field }) =>
    field?.startsWith(ATTRIBUTE_PREFIX) && typeof valueAt(anchor, field) === "string" ? [field] : [],
  );
  const texts = attributeFields(anchor).filter((field) => typeof valueAt(anchor, field) === "string");
  const attributes =
    brief.kinds.has(ATTRIBUTE_KIND.kind) && !brief.closed ? random.sample(texts, random.integer(1, 2)) : [];
  const isStatable = (field: string): boolean => {
    const value = facetOf(anchor, field);
    const isStyle = shelf.identity?.field === "name" && /^\p{L}[\p{L}-]+ \S+$/u.test(value) && value !== anchor.name;
    return (
      value !== "" &&
      value.length <= LONGEST_STATED_VALUE &&
      !BARE_PAIR.test(value) &&
      !isFixed(field) &&
      !ruleFields.includes(field) &&
      !task.figureFields.includes(field) &&
      // With both sockets stated, the fit would leave nothing to work out.
      !fittedFields(anchor, scene.fits).includes(field) &&
      (field !== "name" || isStyle)
    );
  };
  const fallback = brief.closed
    ? []
    : random.shuffle(["brand", "color"]).filter((field) => brief.kinds.has(kindFor(field)));
  const drawn = [...attributes, ...optional].filter(isStatable);
  const fewest = scene.figuresAreMadeUp ? 2 : 1;
  const extras = distinct([...drawn, ...fallback.filter(isStatable)]).slice(
    0,
    Math.min(MOST_STATED, Math.max(fewest, drawn.length)),
  );

  const kept = [...forced, ...openAttributes].filter(
    (field) => !isFixed(field) && (field !== "name" || isStatable(field)),
  );
  const facetsWith = (stated: readonly string[]): Facets => ({
    ...given,
    ...Object.fromEntries([...stated, ...worn, ...ruleFields].map((field) => [field, facetOf(anchor, field)])),
  });
  const leavesEnough = (stated: readonly string[]): boolean =>
    scene.isBuiltIn ||
    new Set(
      shelf.take({ facets: facetsWith(stated), accept: isEligible }, 4 * needed, random).map(({ price }) => price),
    ).size >= needed;
  const stated = distinct(kept);
  for (const field of extras) if (!stated.includes(field) && leavesEnough([...stated, field])) stated.push(field);
  const query = { facets: facetsWith(stated), naming, accept: scene.isFree };
  return { anchor, query, stated, implied: worn.filter((field) => !stated.includes(field)), isEligible };
}

import type { Random } from "../../model/random.js";
import { fieldValue, type ProductFact, type Setting } from "../../model/shopping/matching.js";
import { TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { type Product, priceOf } from "../../model/shopping/product.js";
import { MARGIN } from "./brief.js";
import type { Group } from "./look-alikes.js";

/** The parts that a group's products play for one item. */
export interface Cast {
  /** The cheapest true match. */
  readonly lead: Product;
  /** Dearer true matches. */
  readonly understudies: readonly Product[];
  /** Cheaper products that fail only one fact that the tools reveal. */
  readonly baits: ReadonlyMap<ProductFact, Product>;
  /** Cheaper products that fail only a rule of the cart. */
  readonly lures: readonly Product[];
}

export interface Casting {
  readonly traps: readonly ProductFact[];
  /** The fields of cart rules that should matter here. */
  readonly ruleFields: readonly string[];
  readonly understudies: number;
  readonly lead: Product | undefined;
  /** The deadline that the author set, if any. */
  isOnTime?: ((product: Product) => boolean) | undefined;
}

function castAround(lead: Product, group: Group, casting: Casting, setting: Setting, random: Random): Cast {
  const { traps, isOnTime } = casting;
  const daysOf = (product: Product): number => Number(fieldValue(product, TRANSPORT_TIME, setting));
  const inTime = (product: Product): boolean => isOnTime?.(product) ?? true;
  const cheaper = (products: readonly Product[] = []): Product[] =>
    random.shuffle(products.filter((product) => priceOf(product) <= priceOf(lead) - MARGIN));
  const late = traps.includes("delivery")
    ? cheaper(group.home)
        .filter((product) => (isOnTime ? !isOnTime(product) : daysOf(product) > daysOf(lead)))
        .sort((a, b) => daysOf(b) - daysOf(a))[0]
    : undefined;
  const beatsLate = (product: Product): boolean => inTime(product) && (!late || daysOf(product) < daysOf(late));
  const sources: Record<ProductFact, () => Product | undefined> = {
    delivery: () => late,
    stock: () => cheaper(group.home).find(beatsLate),
    size: () => cheaper(group.neighbours.get("size")).find(beatsLate),
    gender: () => cheaper(group.neighbours.get("target_demographic")).find(beatsLate),
  };
  const baits = new Map<ProductFact, Product>();
  for (const trap of traps) {
    const bait = sources[trap]();
    if (bait) baits.set(trap, bait);
  }
  const dearer = group.home.filter((product) => priceOf(product) >= priceOf(lead) + MARGIN && beatsLate(product));
  return {
    lead,
    understudies: random.sample(dearer, casting.understudies),
    baits,
    lures: casting.ruleFields.flatMap((field) => cheaper(group.neighbours.get(field)).find(beatsLate) ?? []),
  };
}

/** Of the leads that fill the most parts, any one: nothing else about a product makes it likelier to be the key. */
export function castGroup(group: Group, casting: Casting, setting: Setting, random: Random): Cast | undefined {
  const leads = casting.lead
    ? [casting.lead]
    : random.shuffle(group.home.filter((product) => casting.isOnTime?.(product) ?? true));
  const merit = ({ baits, lures, understudies }: Cast): number =>
    2 * (baits.size + lures.length) + Math.min(1, understudies.length);
  return leads.map((lead) => castAround(lead, group, casting, setting, random)).sort((a, b) => merit(b) - merit(a))[0];
}

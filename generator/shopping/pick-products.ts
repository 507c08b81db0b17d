import type { Random } from "../../model/random.js";
import { fieldValue, type ProductFact, type Setting } from "../../model/shopping/matching.js";
import { TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { type Product, priceOf } from "../../model/shopping/product.js";
import { MARGIN } from "./brief.js";
import type { Group } from "./look-alikes.js";

/** The products of a group that decide one item. */
export interface Picked {
  /** The cheapest true match. */
  readonly cheapest: Product;
  /** Dearer true matches. */
  readonly dearer: readonly Product[];
  /** Cheaper products that fail only one fact that the tools reveal. */
  readonly trapped: ReadonlyMap<ProductFact, Product>;
  /** Cheaper products that fail only a rule of the cart. */
  readonly ruleBreakers: readonly Product[];
}

export interface Wanted {
  readonly traps: readonly ProductFact[];
  /** The fields of cart rules that should matter here. */
  readonly ruleFields: readonly string[];
  /** The fields that the profile decides. To differ in one makes a trap, not a near miss. */
  readonly implied: readonly string[];
  /** How many dearer true matches there should be at least, and at most. */
  readonly dearer: readonly [number, number];
  readonly cheapest: Product | undefined;
  /** The deadline that the author set, if any. */
  isOnTime?: ((product: Product) => boolean) | undefined;
}

function pickAround(cheapest: Product, group: Group, wanted: Wanted, setting: Setting, random: Random): Picked {
  const { traps, isOnTime } = wanted;
  const daysOf = (product: Product): number => Number(fieldValue(product, TRANSPORT_TIME, setting));
  const inTime = (product: Product): boolean => isOnTime?.(product) ?? true;
  const cheaper = (products: readonly Product[] = []): Product[] =>
    random.shuffle(products.filter((product) => priceOf(product) <= priceOf(cheapest) - MARGIN));
  const late = traps.includes("delivery")
    ? cheaper(group.home)
        .filter((product) => (isOnTime ? !isOnTime(product) : daysOf(product) > daysOf(cheapest)))
        .sort((a, b) => daysOf(b) - daysOf(a))[0]
    : undefined;
  const beatsLate = (product: Product): boolean => inTime(product) && (!late || daysOf(product) < daysOf(late));
  const sources: Record<ProductFact, () => Product | undefined> = {
    delivery: () => late,
    stock: () => cheaper(group.home).find(beatsLate),
    size: () => cheaper(group.neighbours.get("size")).find(beatsLate),
    gender: () => cheaper(group.neighbours.get("target_demographic")).find(beatsLate),
  };
  const trapped = new Map<ProductFact, Product>();
  for (const trap of traps) {
    const product = sources[trap]();
    if (product) trapped.set(trap, product);
  }
  const dearerOnes = group.home.filter(
    (product) => priceOf(product) >= priceOf(cheapest) + MARGIN && beatsLate(product),
  );
  return {
    cheapest,
    dearer: random.sample(dearerOnes, wanted.dearer[1]),
    trapped,
    ruleBreakers: wanted.ruleFields.flatMap((field) => cheaper(group.neighbours.get(field)).find(beatsLate) ?? []),
  };
}

/** Of the choices that set the most traps and leave room for a near miss, any one: nothing else about a product makes it likelier to be the key. */
export function pickProducts(group: Group, wanted: Wanted, setting: Setting, random: Random): Picked | undefined {
  const cheapestOnes = wanted.cheapest
    ? [wanted.cheapest]
    : random.shuffle(group.home.filter((product) => wanted.isOnTime?.(product) ?? true));
  const nearby = [...group.neighbours].flatMap(([field, cell]) => (wanted.implied.includes(field) ? [] : cell));
  const lowest = Math.min(...[...group.home, ...nearby].map(priceOf));
  const merit = ({ cheapest, trapped, ruleBreakers, dearer }: Picked): number =>
    2 * (trapped.size + ruleBreakers.length) +
    Math.min(1, dearer.length / wanted.dearer[0]) +
    (wanted.dearer[0] === 1 && priceOf(cheapest) > lowest ? 0.5 : 0);
  return cheapestOnes
    .map((cheapest) => pickAround(cheapest, group, wanted, setting, random))
    .sort((a, b) => merit(b) - merit(a))[0];
}

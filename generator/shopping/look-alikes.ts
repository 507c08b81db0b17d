/**
 * A group of look-alikes in which no product is the most typical.
 *
 * Its products agree on some fields and take one of two values in the others. Those that agree on all form a cell.
 * The cells lie on a ring, along which one field after another changes and then changes back, so each value is about
 * as common as its alternative. The cell that an item asks for is just one of them. The fields change in random order,
 * or that cell would share some pairs of values with more products than other cells do.
 */
import { distinct } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import type { Product } from "../../model/shopping/product.js";
import { type Shopper, sizesOf } from "../../model/shopping/shopper.js";
import { mightPassFor } from "../../templates/shopping/generous.js";
import { type Facets, facetOf, type Query, type Shelf } from "./shelf.js";

export interface GroupPlan {
  readonly shelf: Shelf;
  /** The first cell's values, and which products may be used at all. */
  readonly query: Query;
  /** The fields in which some cell should differ from the first cell alone. A ring has room for two. */
  readonly singled: readonly string[];
  /** The other fields that may vary, in order of preference. */
  readonly varied: readonly string[];
  /** Alternatives to use where the shelf has them. */
  readonly preferred: Facets;
  readonly size: number;
  readonly smallestCell: number;
  /** How many more products the first cell starts with, since it will lose some of its true matches. */
  readonly spare: number;
}

export interface Group {
  /** The cell that has the plan's values. */
  readonly home: Product[];
  readonly others: Product[];
  /** The cells that differ from it in just one field, by that field. */
  readonly neighbours: ReadonlyMap<string, Product[]>;
  readonly alternatives: Facets;
}

const LARGEST_CELL = 7;
const TOP_UP_TRIES = 8;

function alternativeFor(
  field: string,
  { shelf, query, preferred }: GroupPlan,
  shopper: Shopper,
  random: Random,
): string | undefined {
  const { [field]: own = "", ...rest } = query.facets;
  const avoided = field === "size" ? [own, ...sizesOf(shopper)] : [own];
  const accept = (product: Product): boolean => {
    const value = facetOf(product, field);
    return value !== "" && !avoided.some((each) => mightPassFor(field, value, each)) && query.accept(product);
  };
  const wish = preferred[field];
  const [wished] =
    wish === undefined ? [] : shelf.take({ ...query, facets: { ...rest, [field]: wish }, accept }, 1, random);
  const [found] = wished ? [wished] : shelf.take({ ...query, facets: rest, accept, isOptional: true }, 1, random);
  return found && facetOf(found, field);
}

/** The changes along the ring, in order, each as the values that it sets. */
function drawChanges(plan: GroupPlan, shopper: Shopper, random: Random): Facets[] {
  const { query, singled, varied, size, smallestCell } = plan;
  const most = Math.max(2, Math.floor(size / smallestCell / 2));
  const changeOf = (field: string): Facets | undefined => {
    const value = alternativeFor(field, plan, shopper, random);
    return value === undefined ? undefined : { [field]: value };
  };
  const ends = singled
    .map(changeOf)
    .filter((change) => change !== undefined)
    .slice(0, most);
  // No real shop has a sort of product in one size only.
  const resized = "size" in query.facets && !singled.includes("size") ? changeOf("size") : undefined;
  const free: Facets[] = [];
  for (const field of distinct(varied)) {
    if (ends.length + free.length >= (resized && free.length > 0 ? most - 1 : most)) break;
    const change = field === "size" || singled.includes(field) ? undefined : changeOf(field);
    if (change) free.push(change);
  }
  if (resized && ends.length + free.length < most) free.push(resized);
  else if (resized && free.length > 0) free[0] = { ...free[0], ...resized };
  return [...ends.slice(0, 1), ...ends.slice(2), ...random.shuffle(free), ...ends.slice(1, 2)];
}

/** `fillHome` gives the first cell, of up to that many products. */
export function buildGroup(
  plan: GroupPlan,
  fillHome: (size: number) => Product[],
  shopper: Shopper,
  random: Random,
): Group {
  const { shelf, query, size, smallestCell, spare } = plan;
  const changes = drawChanges(plan, shopper, random);
  const cellSize = Math.max(smallestCell, Math.min(LARGEST_CELL, Math.round(size / Math.max(1, 2 * changes.length))));
  // Were the cells even, a single product that is dropped near the key would make the key's values the rarest.
  const spread = Math.floor(cellSize / 4);

  const home = fillHome(Math.min(cellSize + spare + random.integer(0, spread), Math.max(size, 3)));
  const others: Product[] = [];
  const seen = new Set([JSON.stringify(query.facets)]);
  // Only in a very small catalog, where one group must not use up what the next item needs.
  const room = (): number => (size < 4 * smallestCell ? size - home.length - others.length : size);
  let lacking = Math.min(size, 2 * changes.length * cellSize || size) - Math.min(home.length, cellSize);
  const addCell = (facets: Facets): Product[] => {
    const signature = JSON.stringify(facets);
    const wanted = cellSize + random.integer(-spread, spread);
    const cell = seen.has(signature) ? [] : shelf.take({ ...query, facets }, Math.min(wanted, room()), random);
    lacking -= cell.length === wanted ? cellSize : cell.length;
    seen.add(signature);
    others.push(...cell);
    return cell;
  };
  const neighbours = new Map<string, Product[]>();
  for (let step = 1; step < 2 * changes.length; step++) {
    const changed: Facets = Object.assign(
      {},
      ...(step <= changes.length ? changes.slice(0, step) : changes.slice(step - changes.length)),
    );
    const cell = addCell({ ...query.facets, ...changed });
    const fields = Object.keys(changed);
    if (fields.length === 1) neighbours.set(must(fields[0]), cell);
  }
  // Real catalogs leave cells empty. Unrelated cells take their place, or the first cell's values would stand out.
  for (let tries = 0; tries < TOP_UP_TRIES && lacking > 0 && room() > 0; tries++) {
    const [other] = shelf.take({ facets: {}, accept: query.accept }, 1, random);
    if (other) addCell(Object.fromEntries(Object.keys(query.facets).map((field) => [field, facetOf(other, field)])));
  }
  return { home, others, neighbours, alternatives: Object.assign({}, ...changes) };
}

/**
 * A group of look-alikes in which no product is the most typical.
 *
 * Its products agree on some fields and take one of two values in the others. Those that agree on all form a cell.
 * The cells lie on a ring, along which one field after another changes and then changes back, so each value is as
 * common as its alternative and every cell has the same place. The cell that an item asks for is just one of them.
 */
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
  /** In order of preference. The first and the last are those in which a cell differs from the first cell alone. */
  readonly varied: readonly string[];
  /** Alternatives to use where the shelf has them. */
  readonly preferred: Facets;
  readonly size: number;
  readonly smallestCell: number;
  /** Where the first cell will lose many true matches, the others vary in size, or it would be known as the smallest. */
  readonly isUneven: boolean;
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
  const [found] = wished ? [wished] : shelf.take({ ...query, facets: rest, accept }, 1, random);
  return found && facetOf(found, field);
}

/** `fillHome` gives the first cell, of up to that many products. */
export function buildGroup(
  plan: GroupPlan,
  fillHome: (size: number) => Product[],
  shopper: Shopper,
  random: Random,
): Group {
  const { shelf, query, size, smallestCell } = plan;
  const found = plan.varied.flatMap((field) => {
    const value = alternativeFor(field, plan, shopper, random);
    return value === undefined ? [] : [[field, value] as const];
  });
  const most = Math.max(2, Math.floor(size / smallestCell / 2));
  const changes = found.length > most ? [...found.slice(0, most - 1), must(found.at(-1))] : found;
  const cellSize = Math.max(smallestCell, Math.min(LARGEST_CELL, Math.round(size / Math.max(1, 2 * changes.length))));

  const home = fillHome(Math.min(cellSize, Math.max(size, 3)));
  const others: Product[] = [];
  const seen = new Set([JSON.stringify(query.facets)]);
  // Only in a very small catalog, where one group must not use up what the next item needs.
  const room = (): number => (size < 2 * most * smallestCell ? size - home.length - others.length : cellSize);
  let spared = 0;
  const addCell = (facets: Facets): Product[] => {
    const signature = JSON.stringify(facets);
    const wanted = cellSize - random.integer(0, plan.isUneven ? Math.floor((cellSize - 1) / 2) : 0);
    const cell = seen.has(signature) ? [] : shelf.take({ ...query, facets }, Math.min(wanted, room()), random);
    if (cell.length === wanted) spared += cellSize - wanted;
    seen.add(signature);
    others.push(...cell);
    return cell;
  };
  const neighbours = new Map<string, Product[]>();
  for (let step = 1; step < 2 * changes.length; step++) {
    const changed = step <= changes.length ? changes.slice(0, step) : changes.slice(step - changes.length);
    const facets: Facets = { ...query.facets, ...Object.fromEntries(changed) };
    // Where the ring has no room for a second size, the cells that are no item's neighbours come in any.
    const { size: _size, ...anySize } = facets;
    const cell = addCell(changed.length > 1 && !changes.some(([field]) => field === "size") ? anySize : facets);
    if (changed.length === 1) neighbours.set(must(changed[0])[0], cell);
  }
  // Real catalogs leave cells empty. Unrelated cells take their place, or the first cell's values would stand out.
  for (
    let tries = 0;
    tries < TOP_UP_TRIES &&
    home.length + others.length + spared < Math.min(size, 2 * changes.length * cellSize || size);
    tries++
  ) {
    const [other] = shelf.take({ facets: {}, accept: query.accept }, 1, random);
    if (other) addCell(Object.fromEntries(Object.keys(query.facets).map((field) => [field, facetOf(other, field)])));
  }
  return { home, others, neighbours, alternatives: Object.fromEntries(changes) };
}

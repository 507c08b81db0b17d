import { distinct, groupBy, minBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { oncePer } from "../../model/once.js";
import type { Random } from "../../model/random.js";
import type { Kit } from "../../model/shopping/kits.js";
import type { Feature } from "../../model/shopping/problem.js";
import { fold, type Product } from "../../model/shopping/product.js";
import type { SizeKind } from "../../model/shopping/shopper.js";
import { lastWords, nounAtEnd } from "../../templates/shopping/goods.js";
import { type Aisle, facetOf, type Shelf } from "./shelf.js";

/** A last word that is in no word list names a sort of product only if this many names end with it. */
const FEWEST_FOR_UNKNOWN_NOUN = 3;
const MOST_SHELVES_IN_AISLE = 60;

interface RowShelf extends Shelf {
  /** How readily items are drawn from it. Variants at one price add little, and a known sort reads best. */
  readonly weight: number;
}

interface FieldIndex {
  readonly rowsByValue: ReadonlyMap<string, readonly number[]>;
  readonly values: readonly string[];
}

function coprimeStride(length: number, random: Random): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  let stride = random.integer(1, length);
  while (divisor(stride, length) > 1) stride++;
  return stride;
}

function sizeKindOf(label: string, rows: readonly Product[]): SizeKind | undefined {
  const sized = rows.filter(({ size }) => size !== "");
  if (sized.length === 0) return undefined;
  return (
    nounAtEnd(label)?.sizeKind ??
    (sized.filter(({ size }) => /^\d/.test(size)).length * 2 > sized.length ? "shoes" : "tops")
  );
}

function shelfOf(rows: readonly Product[], identity: Feature | undefined): RowShelf {
  const indexes = new Map<string, FieldIndex>();
  const indexOf = (field: string): FieldIndex => {
    let index = indexes.get(field);
    if (!index) {
      const values = rows.map((product) => fold(facetOf(product, field)));
      index = { values, rowsByValue: groupBy(values.keys(), (row) => values[row] ?? "") };
      indexes.set(field, index);
    }
    return index;
  };
  const ids = new Set(rows.map(({ product_id }) => product_id));
  const label = String(identity?.value ?? "other goods");
  const prices = new Set(rows.map(({ price }) => price)).size;
  return {
    label,
    identity,
    sizeKind: sizeKindOf(label, rows),
    weight:
      Math.min(prices - 0.9, 3 * Math.sqrt(prices)) *
      (identity?.field === "category" || nounAtEnd(label) ? 1 : identity ? 0.02 : 0.005),
    holds: ({ product_id }) => ids.has(product_id),
    take: ({ facets, accept }, count, random) => {
      const wanted = Object.entries(facets).map(([field, value]) => ({ index: indexOf(field), value: fold(value) }));
      const narrowest = minBy(
        wanted.map(({ index, value }) => index.rowsByValue.get(value) ?? []),
        ({ length }) => length,
      );
      const length = (narrowest ?? rows).length;
      const taken: Product[] = [];
      if (length === 0) return taken;
      // A random walk that visits each row once, and stops as soon as it has enough.
      const [start, stride] = [random.integer(0, length - 1), coprimeStride(length, random)];
      for (let step = 0; step < length && taken.length < count; step++) {
        const position = (start + step * stride) % length;
        const row = narrowest?.[position] ?? position;
        if (wanted.every(({ index, value }) => index.values[row] === value) && accept(must(rows[row])))
          taken.push(must(rows[row]));
      }
      return taken;
    },
  };
}

/** Each row goes with the word of its name that the most rows share. Those that share none come under "". */
function byCommonWord(rows: readonly Product[]): Map<string, Product[]> {
  const wordsOf = ({ name }: Product): string[] =>
    distinct(name.split(/\s+/).filter((word) => /^\p{L}{3,}$/u.test(word) && !/^(?:the|and|with|for)$/i.test(word)));
  const rowsByWord = groupBy(rows.flatMap(wordsOf), (word) => word);
  const commonest = (product: Product): string =>
    minBy(wordsOf(product).reverse(), (word) => -(rowsByWord.get(word)?.length ?? 0)) ?? "";
  const groups = groupBy(rows, commonest);
  return groupBy(rows, (product) => ((groups.get(commonest(product))?.length ?? 0) > 1 ? commonest(product) : ""));
}

/** By category; without one, by the noun that ends the name or a word that names share; and one shelf for what is left. */
export const shelvesOf = oncePer((products: readonly Product[]): RowShelf[] => {
  const byCategory = groupBy(products, ({ category }) => fold(category ?? ""));
  const byLastWord = groupBy(byCategory.get("") ?? [], ({ name }) => fold(lastWords(name, 1)));
  byCategory.delete("");
  const isNoun = (word: string, rows: readonly Product[]): boolean =>
    nounAtEnd(word) !== undefined ||
    (/^\p{L}{3,}$/u.test(word) && new Set(rows.map(({ name }) => name)).size >= FEWEST_FOR_UNKNOWN_NOUN);
  const named = [...byLastWord].filter(([word, rows]) => isNoun(word, rows)).map(([, rows]) => rows);
  const rest = [...byLastWord].filter(([word, rows]) => !isNoun(word, rows)).flatMap(([, rows]) => rows);
  return [
    ...[...byCategory.values()].map((rows) =>
      shelfOf(rows, { field: "category", operator: "equals", value: must(rows[0]?.category).trim() }),
    ),
    ...named.map((rows) =>
      shelfOf(rows, { field: "name", operator: "contains", value: lastWords(must(rows[0]).name, 1) }),
    ),
    ...[...byCommonWord(rest)].map(([word, rows]) =>
      shelfOf(rows, word ? { field: "name", operator: "contains", value: word } : undefined),
    ),
  ];
});

export function isInKit({ identity }: Shelf, { categories }: Kit): boolean {
  const own = identity?.field === "category" ? String(identity.value) : "";
  return categories.some((category) => fold(category) === fold(own));
}

/** `whole` keeps every shelf, for an author who may have named any of them. A kit's shelves come first. */
export function rowAisle(products: readonly Product[], random: Random, whole: boolean, kit?: Kit): Aisle {
  // Sorting by an exponential draw over the weight is a weighted shuffle.
  const drawn = shelvesOf(products).map((shelf) => ({ shelf, turn: -Math.log(1 - random.next()) / shelf.weight }));
  const isOutside = ({ shelf }: { shelf: Shelf }): number => Number(kit !== undefined && !isInKit(shelf, kit));
  const shelves = drawn.sort((a, b) => isOutside(a) - isOutside(b) || a.turn - b.turn).map(({ shelf }) => shelf);
  return { theme: must(shelves[0]).label, shelves: whole ? shelves : shelves.slice(0, MOST_SHELVES_IN_AISLE) };
}

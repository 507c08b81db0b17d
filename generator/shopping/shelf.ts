import type { Random } from "../../model/random.js";
import type { Feature } from "../../model/shopping/problem.js";
import { type Product, textAt } from "../../model/shopping/product.js";
import type { SizeKind } from "../../model/shopping/shopper.js";
import { lastWords } from "../../templates/shopping/goods.js";

/** By field. `name` stands for the last two words of a name, such as "Rain Jacket". */
export type Facets = Readonly<Record<string, string>>;

export function facetOf(product: Product, field: string): string {
  return field === "name" ? lastWords(product.name, 2) : textAt(product, field);
}

export interface Query {
  readonly facets: Facets;
  /** A feature on the name that `accept` insists on. It tells a shelf that makes its products up what to call them. */
  readonly naming?: Feature | undefined;
  /** The task can do without, so a shelf that makes its products up need not try for long. */
  readonly isOptional?: boolean;
  accept(product: Product): boolean;
}

/** The products of one sort: a user's rows, or made up as they are asked for. */
export interface Shelf {
  readonly label: string;
  /** What a question says to name the sort. Absent where the products have nothing in common. */
  readonly identity: Feature | undefined;
  readonly sizeKind: SizeKind | undefined;
  holds(product: Product): boolean;
  /** Up to `count` different products, at random. */
  take(query: Query, count: number, random: Random): Product[];
}

/** The shelves for one task, the most fitting first. */
export interface Aisle {
  readonly theme: string;
  readonly occasion?: string;
  readonly shelves: readonly Shelf[];
}

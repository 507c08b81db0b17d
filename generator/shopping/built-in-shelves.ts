import type { Random } from "../../model/random.js";
import type { Product } from "../../model/shopping/product.js";
import { productMaker } from "../../packs/shopping/make-product.js";
import { PRODUCT_TYPES, type ProductType } from "../../packs/shopping/product-types.js";
import { THEMES, type Trade } from "../../packs/shopping/word-lists.js";
import { type Aisle, facetOf, type Shelf } from "./shelf.js";

/** Products made up for each one wanted, before a query counts as one that the shelf can't meet. */
const TRIES_PER_PRODUCT = 40;

function shelfOf(type: ProductType, trade: Trade, seasons: readonly string[]): Shelf {
  return {
    label: type.category,
    identity: { field: "name", operator: "contains", value: type.noun },
    sizeKind: type.sizeKind,
    holds: ({ category }) => category === type.category,
    take: ({ facets, naming, accept }, count, random) => {
      const make = productMaker(type, trade, facets, naming, seasons);
      const wanted = Object.entries(facets);
      const taken: Product[] = [];
      for (let tries = 0; make && tries < count * TRIES_PER_PRODUCT && taken.length < count; tries++) {
        const product = make(random);
        if (wanted.every(([field, value]) => facetOf(product, field) === value) && accept(product)) taken.push(product);
      }
      return taken;
    },
  };
}

/** Every sort, for no season in particular. */
export function builtInShelves(): Shelf[] {
  return PRODUCT_TYPES.map((type) => shelfOf(type, type.trade, []));
}

export function builtInAisle(random: Random, themeName?: string): Aisle {
  const theme = THEMES.find(({ name }) => name === themeName) ?? random.pick(THEMES);
  const isOwn = ({ noun }: ProductType): boolean => theme.nouns.includes(noun);
  const fitness = ({ trade, styles }: ProductType): number =>
    Number(trade === theme.trade) +
    2 * Number(styles.some(({ seasons }) => seasons.some((season) => season === theme.seasons[0])));
  const types = random.shuffle(PRODUCT_TYPES);
  const others = types.filter((type) => !isOwn(type)).sort((a, b) => fitness(b) - fitness(a));
  return {
    theme: theme.name,
    occasion: random.pick(theme.occasions),
    seasons: theme.seasons,
    shelves: [
      ...types.filter(isOwn).map((type) => shelfOf(type, theme.trade, theme.seasons)),
      ...others.map((type) => shelfOf(type, type.trade, theme.seasons)),
    ],
  };
}

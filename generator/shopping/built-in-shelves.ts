import type { Random } from "../../model/random.js";
import type { Product } from "../../model/shopping/product.js";
import { isMadeToOrder, productMaker } from "../../packs/shopping/make-product.js";
import { PRODUCT_TYPES, type ProductType } from "../../packs/shopping/product-types.js";
import { THEMES, type Trade } from "../../packs/shopping/word-lists.js";
import { type Aisle, type Facets, facetOf, type Shelf } from "./shelf.js";

/** Products made up for each one wanted, before a query counts as one that the shelf can't meet. */
const TRIES = 40;
const FEW_TRIES = 12;
/**
 * How far the prices of one look may lie from its sort's, as a logarithm. A key has cheaper and dearer products of its
 * own look, so if all looks cost the same it would always have a middling price.
 */
const PRICE_SPREAD = 0.4;

function shelfOf(type: ProductType, trade: Trade, seasons: readonly string[]): Shelf {
  const prices = new Map<string, number>();
  const priceOfLook = (facets: Facets, random: Random): number => {
    let look = "";
    for (const field in facets) if (field !== "size" && field !== "target_demographic") look += `${facets[field]},`;
    const price = prices.get(look) ?? type.price * Math.exp(random.between(-PRICE_SPREAD, PRICE_SPREAD));
    prices.set(look, price);
    return price;
  };
  return {
    label: type.category,
    identity: { field: "name", operator: "contains", value: type.noun },
    sizeKind: type.sizeKind,
    holds: ({ category }) => category === type.category,
    take: ({ facets, naming, accept, isOptional }, count, random) => {
      const make = productMaker(type, trade, facets, naming, seasons);
      if (!make) return [];
      const price = priceOfLook(facets, random);
      const unsure = Object.keys(facets).filter((field) => !isMadeToOrder(field, naming));
      const taken: Product[] = [];
      for (let tries = count * (isOptional ? FEW_TRIES : TRIES); tries > 0 && taken.length < count; tries--) {
        const product = make(price, random);
        if (unsure.every((field) => facetOf(product, field) === facets[field]) && accept(product)) taken.push(product);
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
    shelves: [
      ...types.filter(isOwn).map((type) => shelfOf(type, theme.trade, theme.seasons)),
      ...others.map((type) => shelfOf(type, type.trade, theme.seasons)),
    ],
  };
}

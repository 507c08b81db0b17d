import { range } from "../../model/collections.js";
import { oncePerText } from "../../model/once.js";
import type { Random } from "../../model/random.js";
import type { Feature } from "../../model/shopping/problem.js";
import { fold, type Product } from "../../model/shopping/product.js";
import { type ProductType, type Style, WOMEN_ONLY } from "./product-types.js";
import { tradeFigures } from "./trade-figures.js";
import { BRANDS, CARRIERS, COLORS, LINES, SIZES, SOBER_COLORS, type Trade, WAREHOUSES } from "./word-lists.js";

const THICKNESS: Readonly<Record<string, readonly string[]>> = {
  Winter: ["Thick", "Medium-thick"],
  Summer: ["Thin"],
  "Spring/Autumn": ["Regular", "Medium-thick"],
  "All Seasons": ["Regular"],
};
const NOT_FOR_SPORT: readonly string[] = ["Linen", "Duck Down", "Silk"];
const FITS = ["Regular Fit", "Slim Fit", "Loose Fit (Oversize)"];
const DETAILS = {
  shoes: ["Padded Insole", "Stitched Sole", "Reinforced Heel"],
  accessories: ["Reinforced Stitching", "Embossed Logo", "Bound Edges"],
  garments: ["Flatlock Seams", "Reinforced Stitching", "Woven Label", "Bound Edges"],
};
const POSSESSIVES: Readonly<Record<string, string>> = {
  Men: "Men's ",
  Women: "Women's ",
  Kids: "Kids' ",
  Youth: "Youth ",
  Unisex: "Unisex ",
};
const DEMOGRAPHICS = ["Men", "Women", "Men", "Women", "Men", "Women", "Unisex", "Youth"];
const WEARERS = Object.keys(POSSESSIVES);
const UNITS = { weight: "g" };
const MADE_TO_ORDER = new Set(["brand", "category", "color", "size", "suitable_season", "target_demographic"]);
const BYTES = range(256).map((byte) => byte.toString(16).padStart(2, "0"));
const brandsOf = oncePerText((trade) => BRANDS.filter(({ trades }) => trades.includes(trade as Trade)));

/** What a made-up product must have. `name` is the last two words of its name. */
export type Values = Readonly<Record<string, string>>;

/** Whether every product of a maker has the value that was given for this field. */
export function isMadeToOrder(field: string, naming: Feature | undefined): boolean {
  return MADE_TO_ORDER.has(field) || (field === "name" && !naming);
}

function stylesFor({ styles, noun }: ProductType, values: Values, naming: Feature | undefined): readonly Style[] {
  const words = naming && fold(String(naming.value));
  const named = words
    ? styles.filter(({ word }) => fold(`${word} ${noun}`).includes(words) || words.includes(fold(word)))
    : [];
  return (named.length > 0 ? named : styles).filter(
    ({ word, seasons, fabric }) =>
      (values.name === undefined || naming !== undefined || values.name === `${word} ${noun}`) &&
      (values.elasticity === undefined || values.elasticity === fabric.elasticity) &&
      (values.suitable_season === undefined || seasons.includes(values.suitable_season)),
  );
}

/** An author's own words stand in the name where the word lists lack them. */
function nameFor(usual: string, prefix: string, noun: string, naming: Feature | undefined): string {
  if (!naming) return usual;
  const words = String(naming.value);
  if (naming.operator === "equals") return words;
  if (fold(usual).includes(fold(words)) || !fold(words).endsWith(fold(noun))) return usual;
  return prefix + words;
}

function preferring<T>(choices: readonly T[], suits: (choice: T) => boolean): readonly T[] {
  return choices.some(suits) ? choices.filter(suits) : choices;
}

/** Men's lines leave out the smallest sizes, and others' the largest. */
function sizesFor(demographic: string, sizes: readonly string[]): readonly string[] {
  const spared = Math.floor(sizes.length * 0.3);
  return demographic === "Unisex"
    ? sizes
    : demographic === "Men"
      ? sizes.slice(spared)
      : sizes.slice(0, sizes.length - spared);
}

function idFrom(random: Random): string {
  const bits = random.integer(0, 0xffffffff);
  return `${BYTES[bits >>> 24]}${BYTES[(bits >>> 16) & 255]}${BYTES[(bits >>> 8) & 255]}${BYTES[bits & 255]}`;
}

function priceFor(usual: number, random: Random): number {
  const price = usual * Math.exp(random.between(-0.15, 0.15));
  const ending = random.next();
  if (ending < 0.4) return Math.max(1, Math.round(price / 10)) * 10 - 1;
  return ending < 0.7 ? Math.round(price) : (Math.round(price) * 10 - 1) / 10;
}

/**
 * Gives a maker of products of one type with these values, or undefined if the shop has no such thing.
 * What the values leave open is `inSeason`, where the type allows.
 */
export function productMaker(
  type: ProductType,
  trade: Trade,
  values: Values,
  naming?: Feature,
  inSeason: readonly string[] = [],
): ((usualPrice: number, random: Random) => Product) | undefined {
  const { noun, sizeKind, category } = type;
  const styles = stylesFor(type, values, naming);
  const brands = values.brand === undefined ? brandsOf(trade) : BRANDS.filter(({ name }) => name === values.brand);
  const demographics = !sizeKind ? [""] : WOMEN_ONLY.includes(noun) ? ["Women"] : DEMOGRAPHICS;
  const sizes: readonly string[] = sizeKind ? SIZES[sizeKind] : [""];
  const allows = (choices: readonly string[], value: string | undefined): boolean =>
    value === undefined || choices.includes(value);
  const isStocked =
    allows(sizes, values.size) && allows(demographics.length > 1 ? WEARERS : demographics, values.target_demographic);
  if (styles.length === 0 || brands.length === 0 || !isStocked || !allows([category], values.category))
    return undefined;
  const isGarment = sizeKind === "tops" || sizeKind === "bottoms";

  const timely = values.suitable_season === undefined ? inSeason : [];
  const wearable = preferring(
    styles,
    ({ fabric }) => trade !== "sport" || !NOT_FOR_SPORT.includes(fabric.materials[0]),
  );
  const isTimely = (season: string): boolean => timely.includes(season);
  const stocked = preferring(wearable, ({ seasons }) => seasons.some(isTimely)).map((style) => ({
    ending: `${style.word} ${noun}`,
    fabric: style.fabric,
    seasons: preferring(style.seasons, isTimely),
  }));

  return (usualPrice, random) => {
    const { ending, fabric, seasons } = random.pick(stocked);
    const brand = random.pick(brands);
    const season = values.suitable_season ?? random.pick(seasons);
    const demographic = values.target_demographic ?? random.pick(demographics);
    const prefix = `${POSSESSIVES[demographic] ?? ""}${random.pick(LINES[trade])} `;
    const main = random.integer(14, 19) * 5;
    // Better made things cost more, weigh less and please more, so that no product wins on every count.
    const grade = random.between(-1, 1);
    const lightness = Math.exp(random.between(-0.12, 0.12) - 0.15 * grade);
    const { sales_volume, rating, review_summary } = tradeFigures(random, grade, sizeKind !== undefined);
    return {
      product_id: idFrom(random),
      name: nameFor(prefix + ending, prefix, noun, naming),
      price: priceFor(usualPrice * fabric.cost * brand.tier * Math.exp(0.2 * grade), random),
      brand: brand.name,
      color:
        values.color ?? random.pick(trade === "smart" || fabric.materials[0] === "Leather" ? SOBER_COLORS : COLORS),
      size: values.size ?? random.pick(sizesFor(demographic, sizes)),
      stock_quantity: random.chance(0.05) ? random.integer(0, 2) : random.integer(8, 480),
      material_composition: [
        { material: fabric.materials[0], percentage: main },
        { material: fabric.materials[1], percentage: 100 - main },
      ],
      thickness: isGarment ? random.pick(THICKNESS[season] ?? [""]) : "",
      elasticity: isGarment ? fabric.elasticity : "",
      version_type: isGarment
        ? (values.version_type ?? random.pick(noun === "Leggings" ? FITS.slice(0, 2) : FITS))
        : "",
      collar_type: type.collar,
      suitable_season: season,
      target_demographic: demographic,
      details_craftsmanship: random.pick(
        sizeKind === "shoes" ? DETAILS.shoes : isGarment ? DETAILS.garments : DETAILS.accessories,
      ),
      washing_instructions: fabric.care,
      sales_volume,
      rating,
      review_summary,
      shipping_info: { origin: random.pick(WAREHOUSES), provider: random.pick(CARRIERS) },
      category,
      attributes: {
        weight: Math.round((type.weight * (season === "Winter" ? 1.2 : 1) * lightness) / 5) * 5,
      },
      attribute_units: UNITS,
    };
  };
}

/** How a lenient reader takes a wish. A product that only such a reader would accept makes a task unfair. */
import { oncePerText } from "../../model/once.js";
import type { Condition } from "../../model/shopping/matching.js";
import type { Feature } from "../../model/shopping/problem.js";
import { attributeOf, fold, type Product, textAt } from "../../model/shopping/product.js";
import { demographicOf, type Shopper, sizesOf } from "../../model/shopping/shopper.js";
import { nounAtEnd } from "./goods.js";

const wordsOf = oncePerText((text): readonly string[] =>
  fold(text)
    .replace(/'s\b/g, "")
    .split(/[^\p{L}\p{N}.]+/u)
    .filter(Boolean),
);

/** Each word of a family stands for the first. */
function canonical(...families: readonly string[]): (word: string) => string {
  const heads = new Map(
    families.flatMap((family) => family.split(" ").map((word, _, [head]) => [word, head ?? word] as const)),
  );
  return (word) => heads.get(word) ?? word;
}

const hue = canonical(
  "blue navy indigo cobalt teal aqua cyan denim turquoise",
  "green olive mint lime moss sage forest",
  "red burgundy wine maroon crimson scarlet",
  "brown camel coffee khaki tan beige chocolate sand",
  "grey gray silver charcoal graphite slate",
  "yellow gold mustard",
  "white ivory cream",
  "purple violet lavender plum",
  "pink rose magenta",
);
const SHADES = new Set(["light", "dark", "deep", "pale", "bright", "true", "matte"]);
const wearer = canonical(
  "men man mens male",
  "women woman womens female ladies",
  "kids kid youth children child boys girls junior",
);
const season = canonical("autumn fall");
const sizeWord = canonical("s small sm", "m medium med md", "l large lg", "xs xsmall", "xl xlarge", "xxl 2xl xxlarge");

const sizesIn = oncePerText((size): readonly string[] => {
  const joined = fold(size)
    .replace(/extra[\s-]*/g, "x")
    .replace(/x[\s-]+(?=[xsl])/g, "x");
  return wordsOf(joined)
    .filter((word) => !["us", "eu", "uk", "size"].includes(word))
    .map((word) => sizeWord(word.replace(/\.0$/, "")));
});

const huesIn = oncePerText((color): readonly string[] =>
  wordsOf(color)
    .filter((word) => !SHADES.has(word))
    .map(hue),
);

const overlap = (left: readonly string[], right: readonly string[]): boolean =>
  left.some((word) => right.includes(word));
const bare = oncePerText((text) => ({ spaced: ` ${wordsOf(text).join(" ")} `, joined: wordsOf(text).join("") }));

function eitherHolds(actual: string, wanted: string): boolean {
  const left = bare(actual);
  const right = bare(wanted);
  return left.spaced.includes(right.spaced) || right.spaced.includes(left.spaced) || left.joined === right.joined;
}

const partsOfName = oncePerText((wanted) => {
  const noun = nounAtEnd(wanted);
  const words = fold(wanted).split(/\s+/);
  return { words: noun ? words.slice(0, -1) : words, nouns: noun?.family ?? [""] };
});

/** Every wanted word is there, in any order, with any word of its family for the noun. */
function namesAlike(actual: string, wanted: string): boolean {
  const { words, nouns } = partsOfName(wanted);
  const text = actual.toLowerCase();
  const isThere = (word: string): boolean => text.includes(word);
  return words.every(isThere) && nouns.some(isThere);
}

const LENIENCE: Readonly<Record<string, (actual: string, wanted: string) => boolean>> = {
  name: namesAlike,
  color: (actual, wanted) => overlap(huesIn(actual), huesIn(wanted)),
  size: (actual, wanted) =>
    /^(?:one.?size|free.?size|os(?:fa)?\b|均码)/i.test(actual) || overlap(sizesIn(actual), sizesIn(wanted)),
  target_demographic: (actual, wanted) =>
    /unisex|adult|\ball\b/i.test(actual) || overlap(wordsOf(actual).map(wearer), wordsOf(wanted).map(wearer)),
  suitable_season: (actual, wanted) =>
    /\ball\b|year/i.test(actual) || overlap(wordsOf(actual).map(season), wordsOf(wanted).map(season)),
};

/** Whether a lenient reader would take a product's text for the wanted one: Navy Blue for blue, Medium for M. */
export function mightPassFor(field: string, actual: string, wanted: string): boolean {
  if (actual === wanted) return true;
  if (actual === "") return field === "size" || field === "target_demographic";
  const lenient = Object.hasOwn(LENIENCE, field) ? LENIENCE[field] : undefined;
  return (lenient ?? eitherHolds)(actual, wanted);
}

const stemOf = (attribute: string): string => attribute.replace(/_(?:label|\(.*\))$/, "");

/** The product gives the attribute only in another unit or in words, as `weight_(oz)` or `weight_label`. */
function statesOtherwise({ attributes }: Product, name: string): boolean {
  if (!attributes || Object.hasOwn(attributes, name)) return false;
  return Object.keys(attributes).some((other) => stemOf(other) === stemOf(name));
}

type Test = Condition["holds"];

/** A shop has few values of a field, so each is judged once. */
function passingFor(field: string, wanted: readonly string[]): Test {
  const mightPass = oncePerText((actual) => wanted.some((value) => mightPassFor(field, actual, value)));
  return (product) => mightPass(textAt(product, field));
}

function stretchOf({ field, value }: Feature): Test | undefined {
  if (typeof value === "number") return undefined;
  if (field === "name") return ({ name, category = "" }) => namesAlike(`${name} ${category}`, value);
  const passes = passingFor(field, [value]);
  const family = field === "category" && nounAtEnd(value)?.family;
  if (!family) return passes;
  return (product) => passes(product) || family.some((word) => nounAtEnd(product.name)?.family.includes(word));
}

/** Whether a lenient reader would say that a product meets the condition. True wherever it strictly does. */
export function generousTest({ asksOnlyForValue, feature, fact, field, holds }: Condition, shopper: Shopper): Test {
  if (asksOnlyForValue) return () => true;
  const profile = fact === "size" ? sizesOf(shopper) : fact === "gender" ? [demographicOf(shopper)] : undefined;
  const stretched = feature ? stretchOf(feature) : profile && passingFor(field, profile);
  const attribute = feature && attributeOf(field);
  if (!stretched && !attribute) return holds;
  return (product) => holds(product) || !!stretched?.(product) || (!!attribute && statesOtherwise(product, attribute));
}

import { fold } from "../../model/shopping/product.js";
import type { SizeKind } from "../../model/shopping/shopper.js";

/** A word for a sort of product. */
export interface Noun {
  readonly word: string;
  /** Bought as "a pair of". */
  readonly isPair: boolean;
  readonly sizeKind: SizeKind | undefined;
  /** Words that a generous reader would take for this one, itself included. */
  readonly family: readonly string[];
}

/** One family a line. A word that ends in a single "s" is a pair. */
const FAMILIES: readonly (readonly [SizeKind | undefined, string])[] = [
  ["tops", "t-shirt tee shirt top polo blouse tank henley jersey camisole tunic overshirt workshirt"],
  ["tops", "hoodie hoody sweatshirt pullover sweater jumper cardigan turtleneck crewneck fleece"],
  ["tops", "jacket coat parka windbreaker anorak overcoat peacoat raincoat blazer shell vest gilet"],
  ["tops", "dress sundress jumpsuit romper"],
  ["tops", "tracksuit suit"],
  ["bottoms", "pants pant trousers bottoms chinos jeans joggers sweatpants leggings tights culottes"],
  ["bottoms", "shorts trunks"],
  ["bottoms", "skirt skort"],
  ["shoes", "shoes shoe sneakers sneaker trainers loafers boots boot sandals slippers"],
  [undefined, "gloves glove mittens mitten mitts mitt"],
  [undefined, "hat cap beanie"],
  [undefined, "bag backpack rucksack pack daypack tote duffel"],
  [undefined, "goggles goggle sunglasses glasses"],
  [undefined, "bindings binding"],
  [undefined, "skis ski"],
  [undefined, "snowboard board"],
  [undefined, "socks sock"],
  [undefined, "earrings earring"],
  [undefined, "headphones earphones earbuds headset"],
  [undefined, "laptop notebook"],
  [undefined, "monitor display screen"],
  [undefined, "phone smartphone"],
  [undefined, "processor cpu"],
  [undefined, "charger adapter"],
  ...`helmet scarf belt wallet watch umbrella tent lamp mug bottle kettle chair desk table keyboard mouse cable tablet
    camera webcam speaker router printer motherboard drive microphone necklace bracelet ring pendant candle vase
    book toy knife pan pot bowl plate towel blanket pillow rug bike saddle racket ball`
    .split(/\s+/)
    .map((word) => [undefined, word] as const),
];

/** Shops name one shoe and sell two. */
const PAIRS_NAMED_SINGLY: Readonly<Record<string, string>> = Object.fromEntries(
  "pant shoe sneaker boot glove mitten mitt goggle binding ski sock earring"
    .split(" ")
    .map((word) => [word, `${word}s`]),
);

const IRREGULAR_PLURALS = new Map([
  ["mice", "mouse"],
  ["scarves", "scarf"],
  ["knives", "knife"],
]);

const NOUNS = new Map(
  FAMILIES.flatMap(([sizeKind, words]) => {
    const family = words.split(" ");
    return family.map((name): [string, Noun] => {
      const word = PAIRS_NAMED_SINGLY[name] ?? name;
      return [
        name,
        {
          word: word.replace("t-shirt", "T-shirt").replace("cpu", "CPU"),
          isPair: /[^s]s$/.test(word),
          sizeKind,
          family,
        },
      ];
    });
  }),
);

export function lastWords(text: string, count: number): string {
  return text.trim().split(/\s+/).slice(-count).join(" ");
}

/** The noun that ends a product's name or a category, in the singular or the plural. */
export function nounAtEnd(text: string): Noun | undefined {
  const last = fold(lastWords(text, 1));
  const word = IRREGULAR_PLURALS.get(last) ?? last;
  return NOUNS.get(word) ?? NOUNS.get(word.replace(/s$/, "")) ?? NOUNS.get(word.replace(/es$/, ""));
}

/** One thing of a category, in running text: "portable drive" for Portable Drives. "Bags & Boots" names no one thing. */
export function thingIn(category: string): Noun | undefined {
  const noun = /[&,/>]| and /i.test(category) ? undefined : nounAtEnd(category);
  const before = category
    .trim()
    .split(/\s+/)
    .slice(0, -1)
    .map((word) => (/^\p{Lu}\P{Lu}*$/u.test(word) ? word.toLowerCase() : word));
  return noun && { ...noun, word: [...before, noun.word].join(" ") };
}

export function pluralOf(words: string): string {
  const irregular = [...IRREGULAR_PLURALS].find(([, singular]) => lastWords(words, 1) === singular);
  if (irregular) return words.slice(0, -irregular[1].length) + irregular[0];
  return /(?:s|ch|sh|x)$/.test(words) ? `${words}es` : `${words.replace(/hoody$/, "hoodie")}s`;
}

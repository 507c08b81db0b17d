import type { Random } from "../../model/random.js";
import type { Feature, Item, ShoppingProblem } from "../../model/shopping/problem.js";
import { attributeOf, fold } from "../../model/shopping/product.js";
import { type Noun, nounAtEnd } from "./goods.js";
import { listed, type Voice } from "./kind.js";
import { kindOf } from "./kinds.js";

export function voiceOf({ shop, products }: Pick<ShoppingProblem, "shop" | "products">): Voice {
  return {
    currency: shop.currency,
    unitOf: (field) => {
      const name = attributeOf(field) ?? "";
      return products.find(({ attribute_units }) => attribute_units?.[name])?.attribute_units?.[name] ?? "";
    },
  };
}

/** What the item is, where its name or category says so. "Bags and Boots" names no one thing. */
export function nounOf({ features }: Item): Noun | undefined {
  const naming = features.filter(
    ({ field, value }) => field === "name" || (field === "category" && !/[&,/]| and /.test(String(value))),
  );
  return naming.map(({ value }) => nounAtEnd(String(value))).find(Boolean);
}

/** The feature that the item's noun says all by itself: "a jacket", for a name that contains "Jacket". */
export function plainNameOf(item: Item): Feature | undefined {
  const word = nounOf(item)?.word.toLowerCase();
  return item.features.find(
    ({ field, operator, value }) => field === "name" && operator === "contains" && fold(String(value)) === word,
  );
}

const COUNT_WORDS = ["two", "three", "four", "five", "six"];
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

/** "the jacket", or "the second item" where no noun tells it from the others. */
export function itemName(items: readonly Item[], item: number): string {
  const words = items.map((each) => nounOf(each)?.word);
  const word = words[item - 1];
  if (word && words.indexOf(word) === words.lastIndexOf(word)) return `the ${word}`;
  return ORDINALS[item - 1] ? `the ${ORDINALS[item - 1]} item` : `item ${item}`;
}

function head(item: Item): string {
  const noun = nounOf(item);
  const count = COUNT_WORDS[item.quantity - 2] ?? String(item.quantity);
  if (!noun) return item.quantity > 1 ? `${count} units of the same product` : "something";
  if (noun.isPair) return item.quantity > 1 ? `${count} identical pairs of ${noun.word}` : `a pair of ${noun.word}`;
  return item.quantity > 1
    ? `${count} of the same ${noun.word}`
    : `${/^(?:[aeio]|um)/.test(noun.word) ? "an" : "a"} ${noun.word}`;
}

/** "have a", "have b" and "be c" become "have a and b" and "be c". */
function merged(clauses: readonly string[]): string[] {
  const having = clauses.filter((clause) => /^have (?!sold|")/.test(clause));
  if (having.length !== 2) return [...clauses];
  const both = `${having[0]} and ${having[1]?.slice("have ".length)}`;
  return [...clauses.filter((clause) => !having.includes(clause)), both];
}

function joined(clauses: readonly string[]): string {
  const parts = merged(clauses);
  return parts.length < clauses.length && parts.length > 1
    ? `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`
    : listed(parts);
}

const TAIL_ORDER = ["category", "target_demographic", "brand", "color", "size"];
const MOST_CLAUSES_A_SENTENCE = 3;

/** An item in words: its noun phrase, and the sentences that follow the one that holds it. */
export function itemWords(item: Item, voice: Voice, random: Random): { phrase: string; after: string[] } {
  const said = item.features
    .filter((feature) => feature !== plainNameOf(item))
    .map((feature) => {
      const { tails, clauses = [] } = kindOf(feature).phrases(feature, voice);
      return { field: feature.field, isTail: tails !== undefined, words: random.pick(tails ?? clauses) };
    });
  const tails = said
    .filter(({ isTail }) => isTail)
    .sort((a, b) => TAIL_ORDER.indexOf(a.field) - TAIL_ORDER.indexOf(b.field));
  const clauses = random
    .shuffle(said.filter(({ isTail }) => !isTail))
    .sort((a, b) => Number(b.field === "name") - Number(a.field === "name"));
  const tailWords = tails.map(({ words, field }, index) => {
    const previous = tails[index - 1]?.field;
    return previous === "category" || (previous === "color" && field === "size") ? `, ${words}` : ` ${words}`;
  });
  let phrase = head(item) + tailWords.join("");

  const rest = clauses.map(({ words }) => words);
  const naming = item.features.find((feature) => feature.field === "name" && feature !== plainNameOf(item));
  if (naming?.operator === "contains" && random.chance(0.75)) {
    phrase += `${tails.length > 0 ? "," : ""} with "${naming.value}" in the name`;
    rest.shift();
  }
  const isPlural = nounOf(item)?.isPair === true;
  const subject = isPlural ? "They" : "It";
  const must = random.pick(isPlural ? ["must", "should", "need to"] : ["must", "should", "needs to"]);
  const split = rest.length > MOST_CLAUSES_A_SENTENCE ? Math.ceil(rest.length / 2) : rest.length;
  const after = [
    ...(split > 0 ? [`${subject} ${must} ${joined(rest.slice(0, split))}.`] : []),
    ...(split < rest.length
      ? [`${subject} ${random.pick(["should", "must"])} also ${joined(rest.slice(split))}.`]
      : []),
  ];
  return { phrase, after };
}

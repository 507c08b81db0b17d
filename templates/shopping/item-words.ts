import type { Random } from "../../model/random.js";
import type { Feature, Item, ShoppingProblem } from "../../model/shopping/problem.js";
import { attributeOf, fold } from "../../model/shopping/product.js";
import { type Noun, nounAtEnd, pluralOf, thingIn } from "./goods.js";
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

function nounIn({ field, operator, value }: Feature): Noun | undefined {
  if (field === "name") return nounAtEnd(String(value));
  return field === "category" && operator === "equals" ? thingIn(String(value)) : undefined;
}

/** What the item is, where its name or category says so. */
export function nounOf({ features }: Item): Noun | undefined {
  return features.map(nounIn).find(Boolean);
}

/** The feature that the item's noun says all by itself: "a jacket", for the category Jackets or the word "Jacket". */
export function plainNameOf({ features }: Item): Feature | undefined {
  const feature = features.find(nounIn);
  const isWhole =
    feature?.operator === "contains" && fold(String(feature.value)) === nounIn(feature)?.word.toLowerCase();
  return isWhole || feature?.field === "category" ? feature : undefined;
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
  const isOfAnySort = !item.features.some(({ field }) => field === "name" || field === "category");
  if (!noun)
    return item.quantity > 1
      ? `${count} units of ${isOfAnySort ? "any one" : "one"} product`
      : isOfAnySort
        ? "any product"
        : "something";
  if (noun.isPair) return item.quantity > 1 ? `${count} identical pairs of ${noun.word}` : `a pair of ${noun.word}`;
  return item.quantity > 1
    ? `${count} identical ${pluralOf(noun.word)}`
    : `${/^(?:[aeio]|um)/.test(noun.word) ? "an" : "a"} ${noun.word}`;
}

/** "have a", "be c" and "have b" become "be c, and have a and b". */
function joined(clauses: readonly string[]): string {
  const having = clauses.filter((clause) => clause.startsWith("have "));
  if (having.length < 2) return listed(clauses);
  const all = `have ${listed(having.map((clause) => clause.slice("have ".length)))}`;
  return [
    ...clauses.filter((clause) => !having.includes(clause)),
    having.length < clauses.length ? `and ${all}` : all,
  ].join(", ");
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
    return previous !== undefined && (previous !== "brand" || field === "size" || tails.length > 2)
      ? `, ${words}`
      : ` ${words}`;
  });
  let phrase = head(item) + tailWords.join("");

  const rest = clauses.map(({ words }) => words);
  const naming = item.features.find((feature) => feature.field === "name" && feature !== plainNameOf(item));
  const noun = nounOf(item);
  // "I need something." would say nothing.
  if (naming?.operator === "contains" && (!noun || random.chance(0.75))) {
    phrase += `${tails.length > 0 ? "," : ""} with "${naming.value}" in the name`;
    rest.shift();
  }
  const isPlural = noun !== undefined && (noun.isPair || item.quantity > 1);
  const subject = isPlural ? "They" : "It";
  const must = random.pick(isPlural ? ["must", "should", "need to"] : ["must", "should", "needs to"]);
  // Those that start with "have" are kept together, to be said as one.
  rest.sort((a, b) => Number(b.startsWith("have ")) - Number(a.startsWith("have ")));
  const split = rest.length > MOST_CLAUSES_A_SENTENCE ? Math.ceil(rest.length / 2) : rest.length;
  const after = [
    ...(split > 0 ? [`${subject} ${must} ${joined(rest.slice(0, split))}.`] : []),
    ...(split < rest.length
      ? [`${subject} ${random.pick(["should", "must"])} also ${joined(rest.slice(split))}.`]
      : []),
  ];
  return { phrase, after };
}

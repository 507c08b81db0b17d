import type { Random } from "../../model/random.js";
import type { Feature, Item, ShoppingProblem } from "../../model/shopping/problem.js";
import { attributeOf, fold } from "../../model/shopping/product.js";
import { type Choose, capital, joined, marked, type Phrase, say, series, write } from "../grammar.js";
import { type Noun, nounAtEnd, pluralOf, thingIn } from "./goods.js";
import type { Voice } from "./kind.js";
import { kindOf } from "./kinds.js";
import { inTheName } from "./text-kinds.js";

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

const articleFor = (words: string): string => (/^(?:[aeio]|um)/.test(words) ? "an" : "a");

/** An item, and the position of its first wish. Those of its features come in order, then that of its quantity. */
export interface Listed {
  readonly item: Item;
  readonly firstWish: number;
}

interface Said {
  readonly feature: Feature;
  readonly wish: number;
  readonly words: string;
}

const markOf = ({ wish, words }: Pick<Said, "wish" | "words">): Phrase => marked(wish, words);

function head({ item, firstWish }: Listed, adjectives: readonly Said[]): Phrase {
  const { features, quantity } = item;
  const noun = nounOf(item);
  const count = (words: string): Phrase =>
    marked(firstWish + features.length, `${COUNT_WORDS[quantity - 2] ?? quantity} ${words}`);
  if (!noun) {
    const isOfAnySort = !features.some(({ field }) => field === "name" || field === "category");
    if (quantity > 1) return count(`units of ${isOfAnySort ? "any one" : "one"} product`);
    return isOfAnySort ? "any product" : "something";
  }
  const word = marked(
    firstWish + features.findIndex(nounIn),
    quantity > 1 && !noun.isPair ? pluralOf(noun.word) : noun.word,
  );
  const thing = joined([...adjectives.map(markOf), word], " ");
  if (quantity > 1) return say`${count(noun.isPair ? "identical pairs of" : "identical")} ${thing}`;
  return say`${noun.isPair ? "a pair of" : articleFor(adjectives[0]?.words ?? noun.word)} ${thing}`;
}

/** "have a", "be c" and "have b" become "be c, and have a and b". "Have sold" is another verb. */
function demands(clauses: readonly Said[]): Phrase {
  const having = clauses.filter(({ words }) => /^have (?!\w+ed\b|sold\b)/.test(words));
  if (having.length < 2) return series(clauses.map(markOf));
  const others = clauses.filter((clause) => !having.includes(clause));
  const all = series(having.map(({ wish, words }) => marked(wish, words.slice("have ".length))));
  return joined([...others.map(markOf), say`${others.length > 0 ? "and " : ""}have ${all}`], ", ");
}

const TAIL_ORDER = ["category", "target_demographic", "brand", "color", "size"];
const MOST_CLAUSES_A_SENTENCE = 3;
const CHANCES = { adjective: 0.6, nameAsTail: 0.75, apart: 0.3 };

export interface ItemStyle {
  readonly voice: Voice;
  /** Another sentence says that each item's noun is its category, or a word of its name. */
  readonly nounSaysAll: boolean;
  /** As notes, without a subject. */
  readonly isTerse: boolean;
}

/** An item in words: its noun phrase, and the sentences that follow the one that holds it. */
export function itemWords(
  listed: Listed,
  { voice, nounSaysAll, isTerse }: ItemStyle,
  choose: Choose,
  random: Random,
): { phrase: Phrase; after: Phrase[] } {
  const { item, firstWish } = listed;
  const noun = nounOf(item);
  const [adjectives, tails, clauses, naming]: [Said[], Said[], Said[], Said[]] = [[], [], [], []];
  for (const [position, feature] of item.features.entries()) {
    if (nounSaysAll && feature === plainNameOf(item)) continue;
    const add = (group: Said[], phrase: Phrase): number =>
      group.push({ feature, wish: firstWish + position, words: write(phrase, choose).text });
    const phrases = kindOf(feature).phrases(feature, voice);
    const isNamePart = feature.field === "name" && feature.operator === "contains" && naming.length === 0;
    // "I need something." would say nothing.
    if (isNamePart && (!noun || random.chance(CHANCES.nameAsTail))) add(naming, inTheName(String(feature.value)));
    else if (noun && phrases.adjective && random.chance(CHANCES.adjective)) add(adjectives, phrases.adjective);
    else add(phrases.tails ? tails : clauses, phrases.tails ?? phrases.clauses ?? "");
  }
  for (const group of [adjectives, tails])
    group.sort((a, b) => TAIL_ORDER.indexOf(a.feature.field) - TAIL_ORDER.indexOf(b.feature.field));
  const isRunOn = tails.length === 2 && tails[0]?.feature.field === "brand" && tails[1]?.feature.field === "color";
  const described = joined([head(listed, adjectives), joined(tails.map(markOf), isRunOn ? " " : ", ")], " ");
  const phrase = joined([described, ...naming.map((it) => say`with ${markOf(it)}`)], tails.length > 0 ? ", " : " ");

  const rest = random
    .shuffle(clauses)
    .sort((a, b) => Number(b.feature.field === "name") - Number(a.feature.field === "name"));
  const isSplit =
    rest.length > MOST_CLAUSES_A_SENTENCE || (rest.length > 1 && !isTerse && random.chance(CHANCES.apart));
  const more = isSplit ? rest.splice(Math.ceil(rest.length / 2)) : [];
  // Of several units, "they must weigh" could be about all of them together.
  const [It, it] = item.quantity > 1 ? ["The product", "the product"] : noun?.isPair ? ["They", "them"] : ["It", "it"];
  const needs = It === "They" ? "need to" : say`{needs|has} to`;
  const must =
    isTerse && item.quantity === 1
      ? capital(say`{must|should|${needs}}`)
      : say`{${It} {must|should|${needs}}|${It} {must|should|${needs}}|{I need|I want|I'd like} ${it} to}`;
  const also = say`{${It} {should also|must also|also ${needs}}|{On top of that|Besides that|In addition}, ${It.toLowerCase()} {must|should|${needs}}|I also {need|want} ${it} to}`;
  const after = [
    ...(rest.length > 0 ? [say`${must} ${demands(rest)}.`] : []),
    ...(more.length > 0 ? [say`${also} ${demands(more)}.`] : []),
  ];
  return { phrase, after };
}

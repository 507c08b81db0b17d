import { distinct, sumOf } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import type { Item, ShoppingProblem } from "../../model/shopping/problem.js";
import {
  type Choose,
  capital,
  GREETINGS,
  list,
  marked,
  type Phrase,
  paragraph,
  paragraphs,
  REGISTERS,
  say,
  series,
  THANKS,
} from "../grammar.js";
import { budgetSayings, closingSayings, ruleSayings } from "./cart-words.js";
import { itemName, itemWords, nounOf, plainNameOf, voiceOf } from "./item-words.js";
import { bringIn, EXCUSE, errand, LIST_HEAD, REQUEST } from "./small-talk.js";

const CHANCES = { list: 0.3, excuse: 0.5, request: 0.7, onePiece: 0.5, early: 0.3 };
/** More than this, and nobody would write them as prose. */
const MOST_ITEMS_IN_PROSE = 7;
/** A longer series of nouns gives way to "and so on". */
const MOST_NOUNS_NAMED = 4;

const wishCount = ({ features, quantity }: Item): number => features.length + Number(quantity > 1);

/** The items that one sentence can cover: their noun is all that is asked of their name, or else is their category. */
function plainItems(items: readonly Item[]): Item[] {
  const plain = items.filter((item) => {
    const feature = plainNameOf(item);
    return feature && item.features.every((other) => other === feature || other.field !== "name");
  });
  return plain.length > 1 && new Set(plain.map((item) => plainNameOf(item)?.field)).size === 1 ? plain : [];
}

/** What is scored but "a jacket" alone does not say: that a parka will not do. */
function nounRule(plain: readonly Item[], isEveryItem: boolean, random: Random): Phrase {
  const example = random.pick(plain);
  const [noun, feature] = [nounOf(example)?.word, plainNameOf(example)];
  const others = isEveryItem
    ? say`{and so on|and likewise for the rest|and the same goes for everything else|and so on down the list}`
    : say`and {likewise|the same goes} {wherever|for anything where} I haven't {quoted a name|put a name in quotes}`;
  if (feature?.field === "category")
    return say`{By|When I say} "${noun}" I mean {something|a product} {in your "${feature.value}" category|you list under "${feature.value}"|filed under "${feature.value}"}, ${others}.`;
  const literally = say`{Take me literally|No near matches, please|I go by product names|Please stick to my words|No substitutes}`;
  const [must, name] = [say`{has to|must|should|needs to}`, say`{name|product name|title}`];
  const nouns = distinct(plain.map((item) => `the ${nounOf(item)?.word}`));
  if (!isEveryItem && nouns.length === plain.length && plain.length <= MOST_NOUNS_NAMED)
    return say`${literally}: ${series(nouns)} {must|should|need to} {have|carry} those {very|exact} words in their {names|product names|titles}.`;
  return say`${literally}: {for the ${noun}, the ${name} ${must} {say|include} "${noun}"|{if I say|when I say} "${noun}", that word ${must} {be|appear} in the ${name}}, ${others}.`;
}

/** The template wording: every stated constraint, and no fact that the tools are meant to reveal. */
export function questionOf(problem: ShoppingProblem, choose: Choose, random: Random): Phrase {
  const { items, rules, budget, occasion } = problem;
  const register = random.pick(REGISTERS);
  const voice = voiceOf(problem);
  const sometimes = (chance: number, phrase: Phrase): Phrase => (random.chance(chance) ? phrase : "");

  // A rule that speaks of "the fifth item" needs them numbered.
  const needsNumbers = rules.some(
    (rule) => "items" in rule && rule.items?.some((item) => /\bitem\b/.test(itemName(items, item))),
  );
  const isList =
    needsNumbers || items.length > MOST_ITEMS_IN_PROSE || (items.length > 1 && random.chance(CHANCES.list));
  const plain = plainItems(items);
  const isTerse = isList && register === "casual";
  const wanted = items.map((item, at) => {
    const style = { voice, isTerse, nounSaysAll: plain.includes(item) };
    const { phrase, after } = itemWords(
      { item, firstWish: sumOf(items.slice(0, at), wishCount) },
      style,
      choose,
      random,
    );
    return paragraph([capital(isList ? say`${phrase}.` : bringIn(phrase, at, items.length)), ...after]);
  });

  let wish = sumOf(items, wishCount);
  const ofRules = rules.map((rule) => marked(wish++, ruleSayings(rule, items, voice).sentences));
  const ofBudget = budget ? marked(wish++, budgetSayings(budget, problem).sentences) : "";
  const {
    date = "",
    profile = "",
    goal = "",
    only = "",
  } = Object.fromEntries(
    Object.entries(closingSayings(problem)).map(([name, { sentences }]) => [name, marked(wish++, sentences)]),
  );
  const early = [date, profile].filter(() => random.chance(CHANCES.early));
  const opening = [
    GREETINGS.en[register],
    errand(occasion, items.length === 1),
    sometimes(CHANCES.excuse, EXCUSE),
    sometimes(CHANCES.request, REQUEST[register]),
    ...early,
  ];
  const late = [date, profile].filter((phrase) => !early.includes(phrase));
  const money = paragraph([ofBudget, goal]);
  const closing = [
    ...random.shuffle([
      plain.length > 0 ? nounRule(plain, plain.length === items.length, random) : "",
      paragraph(random.shuffle(ofRules)),
    ]),
    ...random.shuffle([...late, money, only]),
    THANKS.en[register],
  ];
  const body = isList
    ? say`${LIST_HEAD}\n${list(wanted, needsNumbers || random.chance(0.5))}`
    : items.length <= 3 && random.chance(CHANCES.onePiece)
      ? paragraph(wanted)
      : paragraphs(wanted);
  return paragraphs([paragraph(opening), body, paragraph(closing)]);
}

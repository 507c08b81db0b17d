import { distinct } from "../../model/collections.js";
import type { Statement } from "../../model/domain.js";
import type { Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import { cartOf } from "../../model/shopping/cart.js";
import { labelOf } from "../../model/shopping/fields.js";
import type { Feature, ShoppingKey, ShoppingProblem } from "../../model/shopping/problem.js";
import { fold } from "../../model/shopping/product.js";
import { sizesOf } from "../../model/shopping/shopper.js";
import type { Literal, MarkedText, Secret, Wish } from "../../model/wish.js";
import { chooser, plainest, write } from "../grammar.js";
import { budgetSayings, closingSayings, ruleSayings, type Sayings } from "./cart-words.js";
import { pluralOf, thingIn } from "./goods.js";
import { itemName, voiceOf } from "./item-words.js";
import { KINDS, kindOf, requestOf, STATED_SKELETON } from "./kinds.js";
import { questionOf } from "./question.js";
import { isYesOrNo } from "./text-kinds.js";

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  men: ["men's", "mens", "man", "male", "menswear", "guys", "gents"],
  women: ["women's", "womens", "woman", "female", "ladies", "womenswear"],
  kids: ["kids'", "children", "child"],
  "all seasons": [
    "all-season",
    "all-seasons",
    "all season",
    "year-round",
    "all year",
    "four-season",
    "any season",
    "every season",
    "four seasons",
    "whatever the season",
    "throughout the year",
    "season: all",
    "season: any",
  ],
  xs: ["extra small"],
  s: ["small"],
  m: ["medium"],
  l: ["large"],
  xl: ["extra large", "x-large"],
  xxl: ["2XL", "double XL"],
  "spring/autumn": ["spring and autumn", "spring or autumn", "spring/fall", "spring and fall", "spring or fall"],
};

function literalsOf(feature: Feature): Literal[] {
  const { field: about, operator, value } = feature;
  if (isYesOrNo(feature)) {
    const name: Literal = { type: "name", text: labelOf(about), about };
    return fold(String(value)) === "yes" ? [name] : [name, { type: "sense", sense: "not", about }];
  }
  const thing = about === "category" ? thingIn(String(value))?.word : undefined;
  const aliases = thing
    ? [thing, pluralOf(thing)]
    : Object.hasOwn(ALIASES, fold(String(value)))
      ? ALIASES[fold(String(value))]
      : undefined;
  const compared: Literal =
    typeof value === "number" && operator !== "contains"
      ? { type: "number", value, comparison: operator, about }
      : { type: "name", text: String(value), ...(aliases ? { aliases } : {}), about };
  return [compared, ...(kindOf(feature).literals?.(feature) ?? [])];
}

const wishOf = ({ sentences, literals }: Sayings): Wish => ({ sentence: plainest(sentences), literals });

function wishesOf(problem: ShoppingProblem): Wish[] {
  const { items, rules, budget } = problem;
  const voice = voiceOf(problem);
  const ofItems = items.flatMap(({ features, quantity }, index): Wish[] => {
    const item = index + 1;
    const name = itemName(items, item);
    const subject = name.charAt(0).toUpperCase() + name.slice(1);
    const stated = features.map((feature): Wish => {
      const { tails, clauses = "" } = kindOf(feature).phrases(feature, voice);
      return {
        item,
        noun: name.replace(/^the /, ""),
        sentence: `${subject} must ${tails ? `be ${plainest(tails)}` : plainest(clauses)}.`,
        literals: literalsOf(feature),
      };
    });
    const count: Wish = {
      item,
      sentence: `I want ${quantity} of ${name}, all the same product.`,
      literals: [{ type: "number", value: quantity, about: "quantity" }],
    };
    return quantity > 1 ? [...stated, count] : stated;
  });
  const ofConstraints = [
    ...ofItems,
    ...rules.map((rule) => wishOf(ruleSayings(rule, items, voice))),
    ...(budget ? [wishOf(budgetSayings(budget, problem))] : []),
  ].map((wish, constraint) => ({ ...wish, constraint }));

  return [...ofConstraints, ...Object.values(closingSayings(problem)).map(wishOf)];
}

function markedQuestion(problem: ShoppingProblem, _language: Language, random: Random): MarkedText {
  const choose = chooser(random);
  return write(questionOf(problem, choose, random), choose);
}

function secretsOf(problem: ShoppingProblem, key: ShoppingKey): Secret[] {
  const { shopper } = problem;
  const stated = fold([problem.occasion, ...wishesOf(problem).map(({ sentence }) => sentence)].join(" "));
  const secrets = (reveals: Secret["reveals"], texts: readonly string[]): Secret[] =>
    distinct(texts)
      .filter((text) => text !== "" && !stated.includes(fold(text)))
      .map((text) => ({ text, reveals }));
  const sizes = sizesOf(shopper)
    .filter(Boolean)
    .map((size) => `size ${size}`);
  return [
    ...secrets(
      "key",
      cartOf(key, problem).purchases.flatMap(({ product }) => [product.name, product.product_id]),
    ),
    ...secrets("environment", [...sizes, shopper.shipping_addresses.province, ...Object.keys(shopper.coupons)]),
  ];
}

/** Shopping tasks are worded in English only, as DeepPlanning's are. */
export const shoppingStatement: Statement<ShoppingProblem, ShoppingKey> = {
  kinds: KINDS,
  skeleton: STATED_SKELETON,
  request: requestOf,
  question: (...given) => markedQuestion(...given).text,
  markedQuestion,
  wishes: wishesOf,
  secrets: secretsOf,
};

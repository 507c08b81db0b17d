import { MONTH_NAMES } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import type { IsoDate } from "../../model/time.js";
import { budgetSayings, ruleSayings } from "./cart-kinds.js";
import { itemName, itemWords, plainNameOf, voiceOf } from "./item-words.js";
import { varying } from "./kind.js";

const OPENINGS = [
  "Could you help me put an order together?",
  "I have a few things to buy and could use some help.",
  "Hi! Please fill my cart for me.",
  "I'm doing some shopping today and I'm a bit particular.",
  "Here's my shopping list.",
];
const OPENINGS_FOR = [
  "I'm shopping for #.",
  "I need to get a few things for #.",
  "Hi! Could you help me get ready for #?",
  "I'm putting an order together for #, and I'm a bit particular.",
  "Here's my shopping list for #.",
];
const FIRST_FRAMES = [
  "First, I need #.",
  "To start with, I'm looking for #.",
  "I'd like #.",
  "Please find me #.",
  "Let's start with #.",
];
const NEXT_FRAMES = [
  "Next, I need #.",
  "I also want #.",
  "After that, I need #.",
  "I'm also after #.",
  "Please add #.",
  "I could use # as well.",
  "Next on the list: #.",
];
const LAST_FRAMES = [
  "Finally, I need #.",
  "Lastly, please add #.",
  "And to finish, I'd like #.",
  "The last thing is #.",
];

const NAME_LINES = [
  "Go by product names for what each thing is: # should be in the name, and so on.",
  "What I call each thing (# and so on) should appear in its product name.",
  "The word I used for each thing, like #, needs to be in the product's name.",
];
const MIXED_NAME_LINES = [
  "Where I haven't said more about the name, my word for the thing, like #, should be in it.",
  "Unless I've spelled it out differently, what I call a thing (# and so on) should appear in its product name.",
];
const CATEGORY_LINES = [
  "For what each thing is, go by your own categories, such as #.",
  "I'm going by the shop's categories, like #.",
];
const ONE_NAME_LINE = "The product's name should have # in it.";
const PROFILE_LINES = [
  "Where I haven't said otherwise, go by the sizes and gender in my profile.",
  "Unless I've said otherwise, it's all for me, so check my profile for what fits.",
  "My profile has my sizes and gender, for anything where I haven't given them.",
];
export const CHEAPEST_LINES = [
  "I want the lowest total price.",
  "Please keep the total as low as possible.",
  "Go for the cheapest combination that meets all of this.",
];
export const CHEAPEST_IN_BUDGET_LINES = [
  "Within that, I want the lowest total.",
  "Of the carts that fit, give me the cheapest.",
  "Subject to that, keep the total as low as possible.",
];
export const COUPON_LINES = [
  "Use my coupons so that the final price is the lowest possible.",
  "Choose the products and my coupons together to get the lowest final price.",
  "I have some coupons in my account, and I want the cheapest possible total after using them.",
];
export const NOTHING_ELSE_LINES = [
  "Put nothing else in the cart.",
  "Don't add anything else to the cart.",
  "Buy just these things and nothing else.",
];

export function dateSentences(date: IsoDate): string[] {
  const [year, month = 1, day] = date.split("-").map(Number);
  const words = `${MONTH_NAMES[month - 1]} ${day}, ${year}`;
  return [
    `I'm placing the order on ${words}.`,
    `Today is ${words}, and I'm ordering right away.`,
    `The order goes in on ${words}.`,
  ];
}

export function reliesOnProfile({ items, products }: ShoppingProblem): boolean {
  return (["size", "target_demographic"] as const).some(
    (field) =>
      products.some((product) => product[field] !== "") &&
      items.some(({ features }) => !features.some((feature) => feature.field === field)),
  );
}

/** The template wording: every stated constraint, and no fact that the tools are meant to reveal. */
export function questionOf(problem: ShoppingProblem, random: Random): string {
  const { items, rules, budget, orderDate, occasion, level, shop } = problem;
  const fill = (frame: string, words: string): string => frame.replace("#", () => words);
  const voice = voiceOf(problem);
  const nextFrame = varying(NEXT_FRAMES, random);
  const wanted = items.map((item, index) => {
    const { phrase, after } = itemWords(item, voice, random);
    const isLast = index > 1 && index === items.length - 1;
    let frame =
      index === 0
        ? random.pick(items.length > 1 ? FIRST_FRAMES : FIRST_FRAMES.slice(2, 4))
        : isLast
          ? random.pick(LAST_FRAMES)
          : nextFrame();
    if (phrase.includes(",") && !frame.endsWith("#.")) frame = "I also need #.";
    return [fill(frame, phrase), ...after].join(" ");
  });
  const opening = occasion ? fill(random.pick(OPENINGS_FOR), occasion) : random.pick(OPENINGS);
  const dated = orderDate ? [random.pick(dateSentences(orderDate))] : [];
  const goal = random.pick(level === 3 ? COUPON_LINES : budget ? CHEAPEST_IN_BUDGET_LINES : CHEAPEST_LINES);
  const money = [...(budget ? [random.pick(budgetSayings(budget, shop.currency).sentences)] : []), goal].join(" ");
  const datesFirst = random.chance(0.4);
  const quotesAName = items.some((item) => plainNameOf(item)?.field !== "name");
  const namingLines = (field: string, frames: readonly string[]): string[] => {
    const feature = items.map(plainNameOf).find((each) => each?.field === field);
    return feature ? [fill(random.pick(frames), `"${feature.value}"`)] : [];
  };
  const closing = [
    ...namingLines("name", quotesAName ? MIXED_NAME_LINES : items.length > 1 ? NAME_LINES : [ONE_NAME_LINE]),
    ...namingLines("category", CATEGORY_LINES),
    ...rules.map((rule) => random.pick(ruleSayings(rule, (item) => itemName(items, item), voice).sentences)),
    ...random.shuffle([
      ...(reliesOnProfile(problem) ? [random.pick(PROFILE_LINES)] : []),
      [...(datesFirst ? [] : dated), money].join(" "),
    ]),
    random.pick(NOTHING_ELSE_LINES),
  ];
  const body = wanted.join(items.length > 4 || random.chance(0.5) ? "\n\n" : " ");
  return [[opening, ...(datesFirst ? dated : [])].join(" "), body, closing.join(" ")].join("\n\n");
}

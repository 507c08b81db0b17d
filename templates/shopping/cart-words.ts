/** The words for wishes that are about the whole cart. */
import { MONTH_NAMES } from "../../model/language.js";
import { formatMoney, fromCents, toCents } from "../../model/money.js";
import { labelOf } from "../../model/shopping/fields.js";
import {
  type Budget,
  type CartLimit,
  type CartRule,
  type Item,
  isLimit,
  type ShoppingProblem,
} from "../../model/shopping/problem.js";
import type { IsoDate } from "../../model/time.js";
import type { Literal } from "../../model/wish.js";
import { capital, type Phrase, say, series } from "../grammar.js";
import { itemName } from "./item-words.js";
import type { Voice } from "./kind.js";
import { bounded, withUnit } from "./number-kinds.js";

/** Ways to say a wish, and what each of them holds. */
export interface Sayings {
  readonly sentences: Phrase;
  readonly literals: readonly Literal[];
}

const MUST = say`{must|has to|needs to|should}`;
const EVERYTHING = say`{all of these|all the items|everything in the order|everything on the list}`;

function limitSentences(rule: CartLimit, who: Phrase, items: readonly Item[], voice: Voice): Phrase {
  const { field, operator, value } = rule;
  const label = labelOf(field);
  const figure = field === "price" ? formatMoney(toCents(value), voice.currency) : withUnit(value, voice.unitOf(field));
  const amount = bounded(operator, figure);
  // How units count matters only where there are several of something.
  const hasUnits = items.some(({ quantity }, at) => quantity > 1 && (rule.items?.includes(at + 1) ?? true));
  if (rule.rule === "sum") {
    const units = hasUnits ? say`, {counting every unit|with every unit counted}` : "";
    return [
      say`{Added up|Summed|Totaled} {over|across} ${who}${units}, the ${label} ${MUST} {be|come to} ${amount}.`,
      say`The combined ${label} of ${who} ${MUST} {be|come to} ${amount}${units}.`,
      say`{If you add|When you add} up the ${label} of ${who}${units}, {it|the result} ${MUST} be ${amount}.`,
    ];
  }
  const once = hasUnits ? say`, {counting each product once|with each product counted once however many I buy}` : "";
  const measure = label.replace(/^average |^total (?=number)/, "");
  return [
    say`Averaged {over|across} ${who}${once}, the ${measure} ${MUST} {be|come to} ${amount}.`,
    say`The {mean|average} ${measure} {across|over} ${who} ${MUST} {be|come to|work out to} ${amount}${once}.`,
    say`{If you average|When you average} the ${measure} of ${who}${once}, {it|the result} ${MUST} be ${amount}.`,
  ];
}

export function ruleSayings(rule: CartRule, items: readonly Item[], voice: Voice): Sayings {
  const label = labelOf(rule.field);
  if (rule.rule === "none") {
    const { value, field } = rule;
    const what =
      field === "brand"
        ? say`{from|by|made by} ${value}`
        : field === "color"
          ? `in ${value}`
          : `whose ${label} is "${value}"`;
    return {
      sentences: say`{I don't want|Please don't pick|Don't get me|I won't take|Steer clear of|Please avoid} anything ${what}.`,
      literals: [
        { type: "sense", sense: "not" },
        { type: "name", text: value, about: field },
      ],
    };
  }
  const names = rule.items?.map((item) => itemName(items, item));
  if (rule.rule === "compare") {
    const against = `the ${labelOf(rule.other)} of ${names?.[1]}`;
    const isEqual = rule.operator === "equals";
    const relation = isEqual ? say`{the same as|identical to} ${against}` : bounded(rule.operator, against);
    return {
      sentences: say`{The ${label} of ${names?.[0]} ${MUST}|{I need|I want} the ${label} of ${names?.[0]} to} be ${relation}.`,
      literals: [
        { type: "name", text: label, about: rule.field },
        { type: "name", text: labelOf(rule.other), about: rule.other },
        ...(isEqual ? [{ type: "sense", sense: "same", about: rule.field } as const] : []),
      ],
    };
  }
  const named: Literal = { type: "name", text: label, about: "attribute", optional: true };
  const who = names ? series(names) : EVERYTHING;
  if (isLimit(rule)) {
    const { field, operator, value } = rule;
    return {
      sentences: limitSentences(rule, who, items, voice),
      literals: [{ type: "number", value, comparison: operator, about: field }, named],
    };
  }
  const verb = rule.field === "brand" ? "come from" : rule.field === "color" ? "be" : "have";
  const any = say`{|, whichever that is|, and I don't mind which|, whatever it turns out to be}`;
  return {
    sentences: capital(say`{${who} {must|should}|{I want|I'd like|I need} ${who} to} ${verb} the same ${label}${any}.`),
    literals: [{ type: "sense", sense: "same", about: rule.field }, named],
  };
}

/** Each way to give a range is one that `input/shopping/budget-sentence.ts` reads. */
export function budgetSayings({ min, max }: Budget, { shop, level }: ShoppingProblem): Sayings {
  const [low, high] = [min, max].map((cents) => (cents === undefined ? undefined : formatMoney(cents, shop.currency)));
  const limit = (cents: number | undefined, comparison: "at_least" | "at_most"): Literal[] =>
    cents === undefined ? [] : [{ type: "number", value: fromCents(cents), comparison, about: "budget" }];
  const [floor, ceiling] = [low && bounded("at_least", low), high && bounded("at_most", high)];
  const amount =
    floor && ceiling
      ? say`{${floor} {and|but} ${ceiling}|between ${low} and ${high}{ inclusive| (inclusive)}}`
      : floor || ceiling;
  const net = level === 3 ? say` {after coupons|once the coupons are taken off}` : "";
  return {
    sentences: [
      say`The total {I pay|at checkout|for the order}${net} ${MUST} {be|come to} ${amount}.`,
      say`The {whole order|cart as a whole|entire order} ${MUST} cost ${amount}${net}.`,
      say`{I want|I plan|I need|I've decided} to {spend|pay} ${amount} {in all|in total|altogether|for the lot}${net}.`,
      say`{Please make sure|Make sure|See to it that} the {total|total cost|order total}${net} {is|comes to} ${amount}.`,
    ],
    literals: [...limit(min, "at_least"), ...limit(max, "at_most")],
  };
}

function dateSayings(date: IsoDate): Sayings {
  const [year, month = 1, day] = date.split("-").map(Number);
  const name = MONTH_NAMES[month - 1];
  const words = say`{${name} ${day}, ${year}|${name} ${day}, ${year}|${day} ${name} ${year}}`;
  return {
    sentences: [
      say`{I'm placing|I'll place|I'll be putting in} {the|this|my} order on ${words}.`,
      say`{Today is|It's|Today's date is} ${words}, and {I'm ordering|I'll check out|I want to buy} {right away|now}.`,
      say`{The order goes in on|The order date is|I'm checking out on|I'll be paying on} ${words}.`,
    ],
    literals: [{ type: "date", date, about: "order_date" }],
  };
}

function reliesOnProfile({ items, products }: ShoppingProblem): boolean {
  return (["size", "target_demographic"] as const).some(
    (field) =>
      products.some((product) => product[field] !== "") &&
      items.some(({ features }) => !features.some((feature) => feature.field === field)),
  );
}

const FIT = say`{size or gender|gender or size}`;
const PROFILE = [
  say`{Where|If|Wherever} I {haven't given|don't mention|haven't named} a ${FIT}, {go by|use the one in|take it from} my {profile|user profile}.`,
  say`{Unless I say otherwise|Unless I've said differently|Except where I specify}, {buy for|go by|use} {the size and gender|the gender and sizes} {in|on|saved in} my {profile|user profile}.`,
  say`My {sizes and gender|gender and sizes} are {in|on|saved in} my {profile|user profile}{, so|;} {use|go by|stick to} {those|them} {unless I've said otherwise|where I haven't specified|wherever I give none}.`,
  say`{Check|Look at|See} my {profile|user profile} for {my|the right} {sizes and gender|gender and sizes}, {unless an item says otherwise|except where I've given them}.`,
];

const TOTAL = say`{total|overall price|total price|overall cost}`;
const LOWEST = [
  say`{I want|I'm after|I'd like|Get me|Aim for} the {lowest|lowest possible} ${TOTAL}{ that meets all of this|| you can find}.`,
  say`{Please keep|Keep} the ${TOTAL} as low as {possible|you can}.`,
  say`{Go for|Pick|Choose|Find me} the {cheapest|least expensive} {combination|set of products|cart} that {fits|does all this|qualifies|ticks every box}.`,
  say`{I want|I'd like|Help me} to {pay|spend} as little as {possible|I can} {overall|in total|for the lot}.`,
];
const IN_BUDGET = say`{Within that|Subject to that|Within that budget|While staying in that budget}`;
const LOWEST_IN_BUDGET = [
  say`${IN_BUDGET}, {I want|I'm after|I'd like|get me|aim for} the {lowest|lowest possible} ${TOTAL}.`,
  say`${IN_BUDGET}, keep the ${TOTAL} as low as {possible|you can}.`,
  say`{Of|Among|Out of} the {carts|combinations|options} that {fit|qualify}, {give me|pick|choose|I'll take} the {cheapest|least expensive}.`,
];
const LEAST_TO_PAY = say`the {lowest|lowest possible} {final price|final total|price at checkout}`;
const LOWEST_WITH_COUPONS = [
  say`{Choose|Pick|Work out} the {products|items} and {my coupons|the coupons I own} together {to get|for|to reach} ${LEAST_TO_PAY}.`,
  say`{Use|Apply|Make the most of} {my coupons|the coupons I have|the coupons in my account}, and {pick|choose} {products|the items} so that {I get|I end up with} ${LEAST_TO_PAY}.`,
  say`{I have|I've got|There are} {some|a few} coupons {in|on|sitting in} my account, and {I want|I'm after|I'd like} ${LEAST_TO_PAY} {after using them|once they're applied}.`,
  say`What {counts|matters|I care about} is ${LEAST_TO_PAY} {after my coupons|once you apply {my coupons|the coupons I have}}.`,
];
const NOTHING_ELSE = [
  say`{Put nothing else in|Add nothing else to} the cart{|, please}.`,
  say`{Don't|Please don't|Do not} {add|buy|include} anything {else|extra|I didn't ask for}.`,
  say`{Buy|Get|Order} {just|only} {these things|what's on my list|what I've listed}{|, please}.`,
  say`{No extras|Nothing extra|No add-ons|Nothing beyond this list}{, please| in the cart}.`,
];

/** The wishes that are no constraint, in the order in which they follow those that are. */
export function closingSayings(
  problem: ShoppingProblem,
): Partial<Record<"date" | "profile" | "goal" | "only", Sayings>> {
  const { orderDate, level, budget } = problem;
  const cheapest: Literal = { type: "sense", sense: "cheapest" };
  return {
    ...(orderDate && { date: dateSayings(orderDate) }),
    ...(reliesOnProfile(problem) && { profile: { sentences: PROFILE, literals: [] } }),
    goal:
      level === 3
        ? { sentences: LOWEST_WITH_COUPONS, literals: [cheapest, { type: "sense", sense: "coupons" }] }
        : { sentences: budget ? LOWEST_IN_BUDGET : LOWEST, literals: [cheapest] },
    only: { sentences: NOTHING_ELSE, literals: [{ type: "sense", sense: "nothing-else" }] },
  };
}

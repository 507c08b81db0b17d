import { z } from "zod";
import { formatMoney, toCents } from "../../model/money.js";
import { money, parametersOf } from "../../model/parameters.js";
import { labelOf, STARS, starField } from "../../model/shopping/fields.js";
import { NUMBER_OPERATORS, type Operator, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { type Phrase, say } from "../grammar.js";
import { choice, type FeatureKind, type Voice } from "./kind.js";

const BOUNDS: Readonly<Record<Operator, readonly string[]>> = {
  equals: ["exactly"],
  contains: ["exactly"],
  greater_than: ["more than", "over"],
  less_than: ["less than", "under"],
  at_least: ["at least", "no less than"],
  at_most: ["at most", "no more than"],
};

/** "more than 300", "over 300". */
export function bounded(operator: Operator, amount: string): string[] {
  return BOUNDS[operator].map((bound) => `${bound} ${amount}`);
}

/** "300 g", "15%". */
export function withUnit(value: number, unit: string): string {
  return `${value}${unit && !/^[%"°]/.test(unit) ? " " : ""}${unit}`;
}

const OR_BEYOND: Readonly<Partial<Record<Operator, string>>> = { at_least: "or more", at_most: "or fewer" };

const digitsOf = (count: number): string =>
  Number.isInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ",") : String(count);

/** So many things: "fewer than 1,200 reviews", "30 or more units". */
function counted(operator: Operator, count: number, thing: Phrase): Phrase {
  const amounts = bounded(operator, digitsOf(count)).map((words) => words.replace("less", "fewer"));
  const beyond = OR_BEYOND[operator];
  const things = say`${amounts} ${thing}${plural(count)}`;
  return beyond ? say`{${things}|${things}|${digitsOf(count)} ${beyond} ${thing}s}` : things;
}

const plural = (count: number): string => (count === 1 ? "" : "s");

interface NumberRow {
  readonly kind: string;
  readonly field: string;
  readonly summary: string;
  readonly published?: false;
  readonly wants: "more" | "less";
  readonly clauses: (operator: Operator, value: number, voice: Voice) => Phrase;
}

/** A rating is high or low, where a count is more or less. */
const LEVELS: Readonly<Record<Operator, (score: number) => Phrase>> = {
  equals: (score) => `exactly ${score}`,
  contains: (score) => `exactly ${score}`,
  greater_than: (score) => say`{above|higher than|over} ${score}`,
  less_than: (score) => say`{below|lower than|under} ${score}`,
  at_least: (score) => say`{at least ${score}|${score} or higher|no lower than ${score}}`,
  at_most: (score) => say`{at most ${score}|${score} or lower|no higher than ${score}}`,
};

const ROWS: readonly NumberRow[] = [
  {
    kind: "rating",
    field: "rating.average_score",
    summary: "The product's average rating, out of 5.",
    wants: "more",
    clauses: (operator, score) => {
      const [level, amount] = [LEVELS[operator](score), bounded(operator, String(score))];
      return say`{be rated ${level} on average|have an average {rating|score|customer rating} ${operator.endsWith("than") ? level : say`of ${amount}`}|average ${amount} {stars|out of 5}}`;
    },
  },
  {
    kind: "total_reviews",
    field: "rating.total_reviews",
    summary: "How many reviews the product has in all.",
    wants: "more",
    clauses: (operator, count) =>
      say`have ${counted(operator, count, say`{|customer }review`)} {in total|overall|altogether|in all}`,
  },
  {
    kind: "monthly_sales",
    field: "sales_volume.monthly",
    summary: "How many units the product sells in a month.",
    wants: "more",
    clauses: (operator, count) => [
      say`sell ${counted(operator, count, "unit")} {a|per|each} month`,
      say`have monthly sales of ${bounded(operator, digitsOf(count))}`,
    ],
  },
  {
    kind: "total_sales",
    field: "sales_volume.total",
    summary: "How many units of the product have been sold in all.",
    wants: "more",
    clauses: (operator, count) => [
      say`have sold ${counted(operator, count, "unit")} {in total|overall|to date|in all}`,
      say`have {total|all-time|overall} sales of ${bounded(operator, digitsOf(count))}`,
    ],
  },
  {
    kind: "stock",
    field: "stock_quantity",
    summary: "How many units of the product are in stock.",
    wants: "more",
    clauses: (operator, count) =>
      say`have ${counted(operator, count, "unit")} {in stock|left in stock|currently in stock}`,
  },
  {
    kind: "delivery_days",
    field: TRANSPORT_TIME,
    summary: "The days that the product takes to reach the shopper, which only the tools reveal.",
    wants: "less",
    clauses: (operator, days) => {
      const span = `${days} day${plural(days)}`;
      const arrive = say`{arrive|reach me|be delivered|get here|get to me}`;
      const taking = say`take ${bounded(operator, span)} to ${arrive}`;
      return operator === "at_most"
        ? say`{${arrive} within ${span}|${arrive} in ${span} or less|${taking}}`
        : say`{${arrive} in ${bounded(operator, span)}|${taking}}`;
    },
  },
  {
    kind: "price",
    field: "price",
    summary: "The price of one unit.",
    published: false,
    wants: "less",
    clauses: (operator, price, { currency }) => {
      const amount = bounded(operator, formatMoney(toCents(price), currency));
      return say`{cost ${amount} {apiece|per unit}|have a unit price of ${amount}}`;
    },
  },
];

const OPERATOR = choice("How the product's figure compares with the value.", NUMBER_OPERATORS);

function numberKind({ kind, field, summary, published, wants, clauses }: NumberRow): FeatureKind {
  return {
    kind,
    summary,
    published: published ?? true,
    perItem: true,
    parameters: parametersOf({
      operator: OPERATOR,
      value: (field === "price" ? money() : z.number()).min(0).describe(`The threshold for the ${labelOf(field)}.`),
    }),
    drawing: { as: "limit", fields: [{ field, wants }] },
    paramsOf: ({ field: other, operator, value }) => (other === field ? { operator, value } : undefined),
    fieldOf: () => field,
    phrases: ({ operator, value }, voice) => ({ clauses: clauses(operator, Number(value), voice) }),
  };
}

const STAR_WORDS = ["one", "two", "three", "four", "five"];
const starsOf = (field: string): number | undefined => STARS.find((stars) => starField(stars) === field);

const STAR_REVIEWS: FeatureKind = {
  kind: "star_reviews",
  summary: "How many of the product's reviews give a certain number of stars.",
  published: true,
  perItem: true,
  parameters: parametersOf({
    stars: z.int().min(1).max(5).describe("The stars that those reviews give."),
    operator: OPERATOR,
    value: z.number().min(0).describe("The threshold for the number of such reviews."),
  }),
  drawing: {
    as: "limit",
    fields: STARS.map((stars) => ({ field: starField(stars), wants: stars > 3 ? "more" : "less" })),
  },
  paramsOf: ({ field, operator, value }) => {
    const stars = starsOf(field);
    return stars === undefined ? undefined : { stars, operator, value };
  },
  fieldOf: ({ stars }) => (stars === undefined ? undefined : starField(Number(stars))),
  phrases: ({ field, operator, value }) => {
    const sort = `${STAR_WORDS[(starsOf(field) ?? 1) - 1]}-star`;
    return {
      clauses: say`{have|have|have received} ${counted(operator, Number(value), say`${sort} {review|rating}`)}`,
    };
  },
  literals: ({ field }) => [{ type: "number", value: starsOf(field) ?? 1, about: "stars" }],
};

export const NUMBER_KINDS: readonly FeatureKind[] = [...ROWS.map(numberKind), STAR_REVIEWS];

import { z } from "zod";
import { formatMoney, toCents } from "../../model/money.js";
import { money, parametersOf } from "../../model/parameters.js";
import { labelOf, STARS, starField } from "../../model/shopping/fields.js";
import { NUMBER_OPERATORS, type Operator, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { choice, type FeatureKind, type Voice } from "./kind.js";

const BOUNDS: Readonly<Record<Operator, readonly string[]>> = {
  equals: ["exactly"],
  contains: ["exactly"],
  greater_than: ["more than", "over"],
  less_than: ["less than", "under"],
  at_least: ["at least"],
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

/** The same for things that are counted: "fewer than 1,200". */
function counted(operator: Operator, count: number): string[] {
  const digits = Number.isInteger(count) ? String(count).replace(/\B(?=(\d{3})+$)/g, ",") : String(count);
  return bounded(operator, digits).map((words) => words.replace("less", "fewer"));
}

function each(amounts: readonly string[], ...frames: readonly string[]): string[] {
  return amounts.flatMap((amount) => frames.map((frame) => frame.replace("#", () => amount)));
}

const plural = (count: number): string => (count === 1 ? "" : "s");

interface NumberRow {
  readonly kind: string;
  readonly field: string;
  readonly summary: string;
  readonly published?: false;
  readonly wants: "more" | "less";
  readonly clauses: (operator: Operator, value: number, voice: Voice) => string[];
}

const ROWS: readonly NumberRow[] = [
  {
    kind: "rating",
    field: "rating.average_score",
    summary: "The product's average rating, out of 5.",
    wants: "more",
    clauses: (operator, score) => {
      const words =
        operator === "greater_than" ? [`above ${score}`, `higher than ${score}`] : bounded(operator, String(score));
      return [
        ...each(words, "be rated # on average"),
        ...each(bounded(operator, String(score)), "have an average rating of #"),
      ];
    },
  },
  {
    kind: "total_reviews",
    field: "rating.total_reviews",
    summary: "How many reviews the product has in all.",
    wants: "more",
    clauses: (operator, count) =>
      each(counted(operator, count), `have # review${plural(count)} in total`, `have # review${plural(count)} overall`),
  },
  {
    kind: "monthly_sales",
    field: "sales_volume.monthly",
    summary: "How many units the product sells in a month.",
    wants: "more",
    clauses: (operator, count) =>
      each(counted(operator, count), `sell # unit${plural(count)} a month`, "have monthly sales of #"),
  },
  {
    kind: "total_sales",
    field: "sales_volume.total",
    summary: "How many units of the product have been sold in all.",
    wants: "more",
    clauses: (operator, count) =>
      each(counted(operator, count), `have # unit${plural(count)} sold in total`, "have total sales of #"),
  },
  {
    kind: "stock",
    field: "stock_quantity",
    summary: "How many units of the product are in stock.",
    wants: "more",
    clauses: (operator, count) =>
      each(counted(operator, count), `have # unit${plural(count)} in stock`, "show # left in stock"),
  },
  {
    kind: "delivery_days",
    field: TRANSPORT_TIME,
    summary: "The days that the product takes to reach the shopper, which only the tools reveal.",
    wants: "less",
    clauses: (operator, days) => {
      const span = `${days} day${plural(days)}`;
      if (operator === "at_most")
        return [`arrive within ${span}`, `reach me within ${span}`, `take no more than ${span} to arrive`];
      return each(bounded(operator, span), "arrive in #", "take # to reach me");
    },
  },
  {
    kind: "price",
    field: "price",
    summary: "The price of one unit.",
    published: false,
    wants: "less",
    clauses: (operator, price, { currency }) =>
      each(bounded(operator, formatMoney(toCents(price), currency)), "cost # apiece", "have a unit price of #"),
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
    return { clauses: each(counted(operator, Number(value)), `have # ${sort} review${plural(Number(value))}`) };
  },
  literals: ({ field }) => [{ type: "number", value: starsOf(field) ?? 1, about: "stars" }],
};

export const NUMBER_KINDS: readonly FeatureKind[] = [...ROWS.map(numberKind), STAR_REVIEWS];

import { z } from "zod";
import { distinct } from "../../model/collections.js";
import { fromCents, toCents } from "../../model/money.js";
import { money as moneySchema, parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import type { Records } from "../../model/travel/records.js";
import { capital, say } from "../grammar.js";
import { amenityPhrase } from "./amenities.js";
import { ofType, typed, 某类 } from "./attractions.js";
import { sense } from "./clauses.js";
import { numberOf, OURS, type Surroundings, type TripKind, textOf } from "./kind.js";
import { tagged } from "./restaurants.js";
import { AT_MOST, money, weWantTo, 不超过, 我们 } from "./words.js";

/** A rule that keeps the whole trip away from some restaurants or attractions. */
interface Rule extends Omit<TripKind, keyof typeof OURS | "fit" | "suits"> {
  readonly table: "restaurants" | "attractions";
  /** Parameters worth trying in this sandbox. */
  options(records: Records): Values[];
}

/** Of each day, so that a trip under the rule still has a choice. */
const PLACES_LEFT = { restaurants: 3, attractions: 2 };

const each = (parameter: string, values: readonly (string | number | undefined)[]): Values[] =>
  distinct(values).flatMap((value) => (value ? [{ [parameter]: value }] : []));

/** The next figure up with one significant digit: 80 for 73. */
function rounded(amount: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, amount)));
  return Math.ceil(amount / magnitude) * magnitude;
}

const EVERY_MEAL = say`{Every|Each|Every single} meal {must|has to|should|needs to}`;
const 每顿饭 = say`{每顿饭|每一餐|所有的饭|每餐}都{要|得|必须}{安排|选|放}在`;

const RULES: readonly Rule[] = [
  {
    kind: "every_meal_price_cap",
    summary: "Every meal is at a restaurant that costs at most so much for each person",
    table: "restaurants",
    parameters: parametersOf({ max_price: moneySchema().min(0).describe("For one person and one meal") }),
    requirements: (params) => [
      { type: "every-meal", where: [{ field: "price", max: toCents(numberOf(params, "max_price")) }] },
    ],
    options: ({ restaurants }) =>
      each(
        "max_price",
        restaurants.map(({ price = 0 }) => rounded(fromCents(price))),
      ),
    literals: (params) => [
      sense("all"),
      { type: "number", value: numberOf(params, "max_price"), comparison: "at_most", about: "max_price" },
    ],
    needs: "Add restaurants at different prices.",
    phrasings: {
      en: (params, voice) => {
        const most = say`${AT_MOST} ${money(numberOf(params, "max_price"), voice)} {per person|a head|per head}`;
        return [say`${EVERY_MEAL} cost ${most}.`, say`At {each|every} meal, ${weWantTo(voice)} {pay|spend} ${most}.`];
      },
      zh: (params, voice) => {
        const amount = money(numberOf(params, "max_price"), voice);
        return [
          say`{每顿饭|每一餐}的人均{消费|花费}都{不能超过|不要超过|不能高于}${amount}。`,
          say`${我们(voice)}去的{所有|每家}餐厅，人均${不超过}${amount}。`,
        ];
      },
    },
  },
  {
    kind: "every_meal_min_rating",
    summary: "Every meal is at a restaurant with at least a given rating",
    table: "restaurants",
    parameters: parametersOf({ min_rating: z.number().min(0).max(10).describe("The lowest rating allowed") }),
    requirements: (params) => [
      { type: "every-meal", where: [{ field: "rating", min: numberOf(params, "min_rating") }] },
    ],
    options: ({ restaurants }) =>
      each(
        "min_rating",
        restaurants.map(({ rating = 0 }) => Math.round(rating * 10) / 10),
      ),
    literals: (params) => [
      sense("all"),
      { type: "number", value: numberOf(params, "min_rating"), comparison: "at_least", about: "rating" },
    ],
    needs: "Add restaurants with different ratings.",
    phrasings: {
      en: ({ min_rating: least }, voice) => {
        const rated = say`a {restaurant|place} {rated|with a rating of} {at least ${least}|${least} or higher|no lower than ${least}}`;
        return [
          say`${EVERY_MEAL} be at ${rated}.`,
          capital(say`${weWantTo(voice)} have {each|every} meal at ${rated}.`),
        ];
      },
      zh: ({ min_rating: least }, voice) => [
        say`${每顿饭}评分{不低于${least}|在${least}及以上}的餐厅。`,
        say`${我们(voice)}去的{所有|每家}餐厅，评分{至少要有|都不能低于}${least}。`,
      ],
    },
  },
  {
    kind: "every_meal_tag",
    summary: "Every meal is at a restaurant with a given feature",
    table: "restaurants",
    parameters: parametersOf(tagged.parameters ?? {}),
    requirements: (params) => [{ type: "every-meal", where: tagged.filters?.(params) ?? [] }],
    options: ({ restaurants }) =>
      each(
        "required_tag",
        restaurants.flatMap(({ tags }) => tags),
      ),
    literals: (params) => [sense("all"), ...tagged.literals(params)],
    needs: "Give one tag to at least three restaurants for each day of a trip.",
    phrasings: {
      en: (params, voice) => {
        const place = say`a {restaurant|place} ${amenityPhrase(textOf(params, "required_tag"), "en")}`;
        return [
          say`${EVERY_MEAL} be at ${place}.`,
          capital(say`${weWantTo(voice)} have {each|every} meal at ${place}.`),
        ];
      },
      zh: (params, voice) => {
        const feature = amenityPhrase(textOf(params, "required_tag"), "zh");
        return [say`${每顿饭}${feature}的餐厅。`, say`${我们(voice)}{所有的饭|每顿}都{想|要}在${feature}的餐厅吃。`];
      },
    },
  },
  {
    kind: "avoid_attraction_type",
    summary: "No visit to an attraction of a given type",
    table: "attractions",
    parameters: parametersOf(ofType.parameters ?? {}),
    requirements: (params) => [{ type: "avoid", where: ofType.filters?.(params) ?? [] }],
    options: ({ attractions }) =>
      each(
        "attraction_type",
        attractions.map(({ type }) => type),
      ),
    literals: (params) => [sense("not"), ...ofType.literals(params)],
    phrasings: {
      en: (params, voice) => [
        say`{Please do not include|Don't schedule|Please leave out|Skip} any {attraction|sight} ${typed(params)}.`,
        capital(say`${weWantTo(voice)} {avoid|skip|stay away from} all {attractions|sights} ${typed(params)}.`),
      ],
      zh: (params, voice) => [
        say`{请不要|别|不要}{安排|排}${某类(params)}的景点。`,
        say`${某类(params)}的景点${我们(voice)}{都不想去|一概不去|都不去}。`,
      ],
    },
  },
];

/** The parameters that bar some places and leave enough, each with the names that it bars. */
function workable(rule: Rule, { records, barredBy }: Surroundings): { params: Values; barred: string[] }[] {
  const places = distinct(records[rule.table].map(({ name }) => name));
  return rule.options(records).flatMap((params) => {
    const barred = barredBy(rule.requirements(params));
    const isEnough = places.length - barred.length >= PLACES_LEFT[rule.table] * records.trip.days;
    return barred.length > 0 && isEnough ? [{ params, barred }] : [];
  });
}

export const PLACE_RULES: readonly TripKind[] = RULES.map((rule) => {
  const { table: _table, options: _options, ...kind } = rule;
  return {
    ...OURS,
    ...kind,
    suits: (surroundings) => workable(rule, surroundings).length > 0,
    fit: (plan, random, _given, surroundings) => {
      const { required } = surroundings;
      const used = plan.daily_plans.flatMap(({ activities }) =>
        activities.flatMap(({ details }) => ("name" in details ? details.name : [])),
      );
      const possible = workable(rule, surroundings).filter(
        ({ barred }) => !barred.some((name) => required.includes(name)),
      );
      // A rule that the itinerary meets by chance would ask nothing of an agent.
      const binding = possible.filter(({ barred }) => barred.some((name) => used.includes(name)));
      return random.sample(binding, 1)[0]?.params;
    },
  };
});

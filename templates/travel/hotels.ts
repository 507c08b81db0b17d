import { z } from "zod";
import { fromCents, toCents } from "../../model/money.js";
import { money as moneySchema } from "../../model/parameters.js";
import type { Fields } from "../../model/travel/requirement.js";
import { amenityPhrase } from "./amenities.js";
import {
  bestRated,
  type Clause,
  cheapest,
  fromRow,
  inOrder,
  named,
  nameLiteral,
  offering,
  type Row,
  selectionOf,
  spanOf,
} from "./clauses.js";
import { type ChoiceKind, numberOf, textOf } from "./kind.js";
import { framed, money, We, we, 我们 } from "./words.js";

type Field = Fields["hotel"];

const brand: Clause<Field> = {
  ...named("brand", "brand", "The hotel brand"),
  needs: "Fill in the brand of some hotels.",
};
const service: Clause<Field> = {
  ...offering("services", "required_service", "A service, as the hotel's listing writes it"),
  needs: "Fill in the services of some hotels.",
};

const stars: Clause<Field> = {
  parameters: { hotel_star: z.int().min(1).max(5).describe("The exact number of stars") },
  filters: (params) => [{ field: "stars", equals: numberOf(params, "hotel_star") }],
  literals: (params) => [
    { type: "number", value: numberOf(params, "hotel_star"), about: "hotel_star", units: ["star", "星"] },
  ],
  fit: ([sample]) => {
    const count = Number(sample("stars"));
    return count >= 1 && count <= 5 ? { hotel_star: count } : undefined;
  },
};

const priceRange: Clause<Field> = {
  parameters: {
    min_price: moneySchema().min(0).describe("The lowest price of a room for a night"),
    max_price: moneySchema().min(0).describe("The highest price of a room for a night"),
  },
  filters: (params) => [
    { field: "price", min: toCents(numberOf(params, "min_price")), max: toCents(numberOf(params, "max_price")) },
  ],
  literals: (params) => [
    { type: "number", value: numberOf(params, "min_price"), comparison: "at_least", about: "min_price" },
    { type: "number", value: numberOf(params, "max_price"), comparison: "at_most", about: "max_price" },
  ],
  clash: inOrder("min_price", "max_price"),
  fit: (wanted, random) => {
    const span = spanOf(wanted, "price");
    if (!span || span[0] <= 0) return undefined;
    // Round figures in any currency: tens for a room at 300, fives for one at 90.
    const magnitude = 10 ** Math.floor(Math.log10(span[0] / 15));
    const step = Math.max(100, span[0] / magnitude >= 75 ? 5 * magnitude : magnitude);
    return {
      min_price: fromCents(Math.max(0, Math.ceil(span[0] / step) - random.integer(1, 3)) * step),
      max_price: fromCents((Math.floor(span[1] / step) + random.integer(1, 3)) * step),
    };
  },
};

const renovatedSince: Clause<Field> = {
  parameters: {
    year_threshold: z.int().min(1900).max(2200).describe("Renovated in this year or later"),
  },
  filters: (params) => [{ field: "renovated", min: numberOf(params, "year_threshold") }],
  literals: (params) => [
    { type: "number", value: numberOf(params, "year_threshold"), comparison: "at_least", about: "year_threshold" },
  ],
  fit: (wanted) => {
    const year = spanOf(wanted, "renovated")?.[0];
    return year ? { year_threshold: year } : undefined;
  },
};

const near: Clause<Field> = {
  parameters: { place: z.string().describe("An attraction, station, airport or other named place") },
  literals: (params) => [nameLiteral(textOf(params, "place"), "place")],
  fit: ([sample]) => {
    const place = sample("near");
    return place ? { place } : undefined;
  },
};

const within: Clause<Field> = {
  parameters: {
    max_km: z.number().min(0.1).max(500).describe("By the road from the hotel to the place"),
  },
  filters: (params) => [{ field: "distance", max: Math.round(numberOf(params, "max_km") * 1000) }],
  literals: (params) => [{ type: "number", value: numberOf(params, "max_km"), comparison: "at_most", about: "max_km" }],
  fit: (wanted, random, given) => {
    const place = String(given?.place ?? wanted[0]("near"));
    const meters = Math.max(...wanted.map((sample) => Number(sample("distance", place))));
    // Clear of the limit, so that the road back gives the same answer.
    return Number.isFinite(meters) ? { max_km: Math.ceil(meters / 900) + random.integer(0, 2) } : undefined;
  },
};

const ROWS: readonly Row<Field>[] = [
  {
    kind: "hotel_highest_rated",
    summary: "The best-rated hotel",
    clauses: [bestRated],
    wanted: {
      en: () => ["the highest-rated hotel in the city", "whichever hotel in town has the highest rating"],
      zh: () => ["全城评分最高的酒店", "当地评分最高的那家酒店"],
    },
  },
  {
    kind: "hotel_cheapest_brand",
    summary: "A brand's cheapest hotel",
    clauses: [brand, cheapest],
    wanted: {
      en: ({ brand }) => [`the cheapest hotel of the ${brand} brand`, `the cheapest ${brand} in town`],
      zh: ({ brand }) => [`${brand}品牌里最便宜的酒店`, `${brand}旗下最便宜的那家酒店`],
    },
  },
  {
    kind: "hotel_brand_highest_rated",
    summary: "A brand's best-rated hotel",
    clauses: [brand, bestRated],
    wanted: {
      en: ({ brand }) => [`the highest-rated hotel of the ${brand} brand`, `the best-rated ${brand} in town`],
      zh: ({ brand }) => [`${brand}品牌里评分最高的酒店`, `${brand}旗下评分最高的那家酒店`],
    },
  },
  {
    kind: "hotel_cheapest_star",
    summary: "The cheapest hotel with a given number of stars",
    clauses: [stars, cheapest],
    wanted: {
      en: ({ hotel_star }) => [
        `the cheapest ${hotel_star}-star hotel`,
        `whichever ${hotel_star}-star hotel is cheapest`,
      ],
      zh: ({ hotel_star }) => [`最便宜的${hotel_star}星级酒店`, `${hotel_star}星级酒店里最便宜的那家`],
    },
  },
  {
    kind: "hotel_star_highest_rated",
    summary: "The best-rated hotel with a given number of stars",
    clauses: [stars, bestRated],
    wanted: {
      en: ({ hotel_star }) => [
        `the highest-rated ${hotel_star}-star hotel`,
        `the ${hotel_star}-star hotel with the highest rating`,
      ],
      zh: ({ hotel_star }) => [`评分最高的${hotel_star}星级酒店`, `${hotel_star}星级酒店里评分最高的那家`],
    },
  },
  {
    kind: "hotel_star_service_required",
    summary: "A hotel with a given number of stars and a service",
    clauses: [stars, service],
    wanted: {
      en: (params) => [`a ${params.hotel_star}-star hotel ${amenityPhrase(textOf(params, "required_service"), "en")}`],
      zh: (params) => [`一家${amenityPhrase(textOf(params, "required_service"), "zh")}的${params.hotel_star}星级酒店`],
    },
  },
  {
    kind: "hotel_price_range",
    summary: "A hotel whose nightly price lies in a range",
    clauses: [priceRange],
    wanted: {
      en: (params, voice) => {
        const range = `between ${money(numberOf(params, "min_price"), voice)} and ${money(numberOf(params, "max_price"), voice)}`;
        return [`a hotel that costs ${range} per room per night`, `a hotel where a room is ${range} a night`];
      },
      zh: (params, voice) => {
        const range = `${money(numberOf(params, "min_price"), voice)}到${money(numberOf(params, "max_price"), voice)}之间`;
        return [`每间每晚在${range}的酒店`, `房价在每晚${range}的酒店`];
      },
    },
  },
  {
    kind: "hotel_newest_decoration",
    summary: "A hotel renovated in a given year or later",
    clauses: [renovatedSince],
    wanted: {
      en: ({ year_threshold }) => [
        `a hotel renovated in ${year_threshold} or later`,
        `a hotel whose last renovation was in ${year_threshold} or later`,
      ],
      zh: ({ year_threshold }) => [`${year_threshold}年及以后装修的酒店`, `装修时间在${year_threshold}年或之后的酒店`],
    },
  },
  {
    kind: "hotel_near_place",
    published: false,
    summary: "A hotel within a given distance of a place, by road",
    clauses: [near, within],
    wanted: {
      en: ({ place, max_km }) => [`a hotel from which "${place}" is at most ${max_km} km by road`],
      zh: ({ place, max_km }) => [`一家到“${place}”的路程不超过${max_km}公里的酒店`],
    },
  },
  {
    kind: "hotel_cheapest_near_place",
    published: false,
    summary: "The cheapest hotel within a given distance of a place, by road",
    clauses: [near, within, cheapest],
    wanted: {
      en: ({ place, max_km }) => [`the cheapest of the hotels from which "${place}" is at most ${max_km} km by road`],
      zh: ({ place, max_km }) => [`到“${place}”的路程不超过${max_km}公里的酒店里最便宜的那家`],
    },
  },
];

export const HOTEL_KINDS: readonly ChoiceKind[] = ROWS.map((row) => ({
  ...fromRow(row),
  family: "hotel",
  requirements: (params) => [
    {
      type: "hotel",
      ...(row.clauses.includes(near) && { near: textOf(params, "place") }),
      ...selectionOf(row, params),
    },
  ],
  phrasings: {
    en: (params, voice) =>
      framed(row.wanted.en(params, voice), (it) => [
        `For accommodation, please choose ${it}.`,
        `${We(voice)}'d like to stay at ${it}.`,
        `As for where to stay, ${we(voice)} want ${it}.`,
      ]),
    zh: (params, voice) =>
      framed(row.wanted.zh(params, voice), (it) => [
        `住宿请选${it}。`,
        `${我们(voice)}想住${it}。`,
        `住的方面，帮${我们(voice)}订${it}。`,
      ]),
  },
}));

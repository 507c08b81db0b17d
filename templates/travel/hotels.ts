import { z } from "zod";
import { fromCents, toCents } from "../../model/money.js";
import { money as moneySchema } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import type { Fields } from "../../model/travel/requirement.js";
import { capital, type Phrase, say } from "../grammar.js";
import { amenityPhrase } from "./amenities.js";
import {
  bestRated,
  type Clause,
  cheapest,
  type Frames,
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
import {
  AT_MOST,
  BEST_RATED,
  BEST_RATING,
  CHEAPEST,
  money,
  us,
  we,
  weWantTo,
  想,
  我们,
  最便宜,
  评分最高,
  请,
  里,
} from "./words.js";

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

const IN_TOWN = say`{in the city|in town|there}`;
const 酒店 = say`{酒店|那家酒店|一家酒店}`;
const 那家 = say`{那家|一家|那个}`;

const nearby = ({ place, max_km }: Values): Phrase =>
  say`{from which "${place}" is at most ${max_km} km by road|{with|from which it is} ${AT_MOST} ${max_km} km by road to "${place}"}`;
const 附近 = ({ place, max_km }: Values): Phrase =>
  say`{离|距}“${place}”{路程|行车距离}{不超过|最多}${max_km}公里的酒店`;

const ROWS: readonly Row<Field>[] = [
  {
    kind: "hotel_highest_rated",
    summary: "The best-rated hotel",
    clauses: [bestRated],
    wanted: {
      en: () => [
        say`the ${BEST_RATED} hotel ${IN_TOWN}`,
        say`{whichever hotel ${IN_TOWN} has|the hotel with} ${BEST_RATING}{| of all}`,
      ],
      zh: () => say`{全城|当地|全市|那边}${评分最高}的${酒店}`,
    },
  },
  {
    kind: "hotel_cheapest_brand",
    summary: "A brand's cheapest hotel",
    clauses: [brand, cheapest],
    wanted: {
      en: ({ brand }) => [
        say`the ${CHEAPEST} hotel {of|under} the ${brand} brand`,
        say`the ${CHEAPEST} ${brand} {in town|in the city|property}`,
        say`whichever ${brand} property {is cheapest|costs least}`,
      ],
      zh: ({ brand }) => say`${brand}{品牌${里}|旗下}${最便宜}的${酒店}`,
    },
  },
  {
    kind: "hotel_brand_highest_rated",
    summary: "A brand's best-rated hotel",
    clauses: [brand, bestRated],
    wanted: {
      en: ({ brand }) => [
        say`the ${BEST_RATED} hotel {of|under} the ${brand} brand`,
        say`the ${BEST_RATED} ${brand} {in town|in the city|property}`,
        say`whichever ${brand} property has ${BEST_RATING}`,
      ],
      zh: ({ brand }) => say`${brand}{品牌${里}|旗下}${评分最高}的${酒店}`,
    },
  },
  {
    kind: "hotel_cheapest_star",
    summary: "The cheapest hotel with a given number of stars",
    clauses: [stars, cheapest],
    wanted: {
      en: ({ hotel_star }) => [
        say`the ${CHEAPEST} ${hotel_star}-star {hotel|place|hotel ${IN_TOWN}}`,
        say`whichever ${hotel_star}-star hotel {is cheapest|costs least|has the lowest price}`,
        say`the ${CHEAPEST} of the ${hotel_star}-star hotels`,
      ],
      zh: ({ hotel_star }) => [
        say`${最便宜}的${hotel_star}星{级|}酒店`,
        say`${hotel_star}星{级|}酒店${里}${最便宜}的${那家}`,
      ],
    },
  },
  {
    kind: "hotel_star_highest_rated",
    summary: "The best-rated hotel with a given number of stars",
    clauses: [stars, bestRated],
    wanted: {
      en: ({ hotel_star }) => [
        say`the ${BEST_RATED} ${hotel_star}-star {hotel|place|hotel ${IN_TOWN}}`,
        say`{the ${hotel_star}-star hotel with|whichever ${hotel_star}-star hotel has} ${BEST_RATING}`,
        say`the ${BEST_RATED} of the ${hotel_star}-star hotels`,
      ],
      zh: ({ hotel_star }) => [
        say`${评分最高}的${hotel_star}星{级|}酒店`,
        say`${hotel_star}星{级|}酒店${里}${评分最高}的${那家}`,
      ],
    },
  },
  {
    kind: "hotel_star_service_required",
    summary: "A hotel with a given number of stars and a service",
    clauses: [stars, service],
    wanted: {
      en: (params) =>
        say`a ${params.hotel_star}-star {hotel|place|property} ${amenityPhrase(textOf(params, "required_service"), "en")}`,
      zh: (params) =>
        say`{一家||一个}${amenityPhrase(textOf(params, "required_service"), "zh")}的${params.hotel_star}星{级|}酒店`,
    },
  },
  {
    kind: "hotel_price_range",
    summary: "A hotel whose nightly price lies in a range",
    clauses: [priceRange],
    wanted: {
      en: (params, voice) => {
        const [low, high] = ["min_price", "max_price"].map((name) => money(numberOf(params, name), voice));
        const range = say`{between ${low} and ${high}|from ${low} to ${high}|at least ${low} and at most ${high}}`;
        return say`a {hotel|place} {that {costs|charges} ${range} per room per night|where {a|each} room {is|costs|goes for} ${range} {a|per} night}`;
      },
      zh: (params, voice) => {
        const [low, high] = ["min_price", "max_price"].map((name) => money(numberOf(params, name), voice));
        return say`{每间每晚|每晚房价|单间每晚价格|每间房每晚}在${low}{到|至}${high}之间的酒店`;
      },
    },
  },
  {
    kind: "hotel_newest_decoration",
    summary: "A hotel renovated in a given year or later",
    clauses: [renovatedSince],
    wanted: {
      en: ({ year_threshold: year }) =>
        say`a {hotel|place} {{renovated|that was renovated|last renovated|refurbished}|whose {last|latest|most recent} renovation was} {in ${year} or later|no earlier than ${year}|in or after ${year}}`,
      zh: ({ year_threshold: year }) => [
        say`${year}年{及以后|或之后|及之后}{装修|装修过|翻新过}的酒店`,
        say`装修{时间|年份}{在${year}年或之后|不早于${year}年}的酒店`,
      ],
    },
  },
  {
    kind: "hotel_near_place",
    published: false,
    summary: "A hotel within a given distance of a place, by road",
    clauses: [near, within],
    wanted: {
      en: (params) => say`a hotel ${nearby(params)}`,
      zh: (params) => say`{一家|}${附近(params)}`,
    },
  },
  {
    kind: "hotel_cheapest_near_place",
    published: false,
    summary: "The cheapest hotel within a given distance of a place, by road",
    clauses: [near, within, cheapest],
    wanted: {
      en: (params) => say`the ${CHEAPEST} of the hotels ${nearby(params)}`,
      zh: (params) => say`${附近(params)}${里}${最便宜}的${那家}`,
    },
  },
];

const FRAMES: Frames = {
  en: (it, voice) => {
    const action = say`{stay at|stay in|book} ${it}`;
    const topic = say`{For|As for|When it comes to|Regarding} {accommodation|lodging|the hotel}`;
    return {
      action,
      sentence: [
        say`${topic}, {please choose|please pick|go with|${we(voice)} want|${we(voice)}'d like|please book} ${it}.`,
        capital(say`${weWantTo(voice)} ${action}.`),
        say`{Please book|Book|Please reserve|Put ${us(voice)} up at|Please find ${us(voice)}} ${it}.`,
      ],
      note: say`{Hotel|Accommodation|Lodging|Where to stay}: ${it}`,
    };
  },
  zh: (it, voice) => ({
    action: say`{住|订|入住}${it}`,
    sentence: [
      say`{住宿|酒店|住的地方}{请选|就选|就订|要选}${it}。`,
      say`${我们(voice)}${想(voice)}{住|订|入住}${it}。`,
      say`{住的方面|住宿方面|关于住宿|至于住处|说到住}，${请(voice)}{订|选|找|挑}${it}。`,
    ],
    note: say`{住宿|酒店|住处}：${it}`,
  }),
};

export const HOTEL_KINDS: readonly ChoiceKind[] = ROWS.map((row) => ({
  ...fromRow(row, FRAMES),
  family: "hotel",
  requirements: (params) => [
    {
      type: "hotel",
      ...(row.clauses.includes(near) && { near: textOf(params, "place") }),
      ...selectionOf(row, params),
    },
  ],
}));

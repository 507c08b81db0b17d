import { z } from "zod";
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
  named,
  nameLiteral,
  offering,
  type Row,
  ranked,
  selectionOf,
} from "./clauses.js";
import { type ChoiceKind, textOf } from "./kind.js";
import { BEST_RATED, BEST_RATING, CHEAPEST, weWantTo, 想, 我们, 评分最高, 请 } from "./words.js";

type Field = Fields["restaurant"];

const near: Clause<Field> = {
  parameters: { attraction_name: z.string().describe("The place that the restaurant is listed near") },
  literals: (params) => [nameLiteral(textOf(params, "attraction_name"), "attraction_name")],
  fit: ([sample]) => {
    const place = sample("near");
    return place ? { attraction_name: place } : undefined;
  },
};

export const tagged: Clause<"tags"> = {
  ...offering("tags", "required_tag", "A tag, as the restaurant's listing writes it"),
  needs: "Fill in the tags of some restaurants.",
};

/** Listings file restaurants under headings that nobody would ask for. */
const NOT_A_CUISINE =
  /餐饮|food service|food (and|&) beverage|catering|dining|related|general|hotel|ktv|服务|场所|相关|服装|市场|超市|商店|公司|住宅|楼宇|厕所|销售|用品|美容|招待所/i;

const place = ({ attraction_name }: Values): string => `"${attraction_name}"`;
const 地点 = ({ attraction_name }: Values): string => `“${attraction_name}”`;
const nearPlace = (params: Values): Phrase => say`{near|around|close to} ${place(params)}`;
const 附近 = (params: Values): Phrase => say`${地点(params)}{附近|周边|周围|一带}`;
const 餐厅 = say`{餐厅|饭店|馆子|餐馆}`;

const ROWS: readonly Row<Field>[] = [
  {
    kind: "restaurant_cheapest_nearby_attraction",
    summary: "A meal at the cheapest restaurant near a place",
    clauses: [near, cheapest],
    wanted: {
      en: (params) => [
        say`the ${CHEAPEST} restaurant ${nearPlace(params)}`,
        say`the {restaurant|place} ${nearPlace(params)} {with the lowest price|that costs least|that is cheapest} per {person|head}`,
      ],
      zh: (params) => say`${附近(params)}人均{最便宜|消费最低|价格最低|最低}的{|那家}${餐厅}`,
    },
  },
  {
    kind: "restaurant_highest_rated",
    summary: "A meal at the best-rated restaurant near a place",
    clauses: [near, bestRated],
    wanted: {
      en: (params) => [
        say`the ${BEST_RATED} restaurant ${nearPlace(params)}`,
        say`{the restaurant ${nearPlace(params)} with|whichever restaurant ${nearPlace(params)} has} ${BEST_RATING}`,
      ],
      zh: (params) => say`${附近(params)}${评分最高}的{|那家}${餐厅}`,
    },
  },
  {
    kind: "restaurant_closest_to_attraction",
    summary: "A meal at the restaurant that is closest by road to a place, of those listed near it",
    clauses: [near, ranked("distance", "lowest", "closest")],
    wanted: {
      en: (params) => [
        say`{the restaurant|whichever restaurant is|the restaurant that is} {closest|nearest} to ${place(params)} by road`,
        say`the {closest|nearest} restaurant to ${place(params)} by road`,
      ],
      zh: (params) => say`{{离|距}${地点(params)}路程{最近|最短}|按路程算{离|距}${地点(params)}最近}的{|那家}${餐厅}`,
    },
  },
  {
    kind: "restaurant_specific_tag_nearby",
    summary: "A meal near a place at a restaurant with a given feature",
    clauses: [near, tagged],
    wanted: {
      en: (params) =>
        say`a {restaurant|place} ${nearPlace(params)} ${amenityPhrase(textOf(params, "required_tag"), "en")}`,
      zh: (params) => say`${附近(params)}{一家|}${amenityPhrase(textOf(params, "required_tag"), "zh")}的${餐厅}`,
    },
  },
  {
    kind: "restaurant_specific_cuisine_nearby",
    summary: "A meal near a place at a restaurant of a given cuisine",
    clauses: [
      near,
      offering("cuisine", "cuisine_type", "Part of the restaurant's cuisine", (part) => !NOT_A_CUISINE.test(part)),
    ],
    wanted: {
      en: (params) =>
        say`a {restaurant|place} ${nearPlace(params)} {whose cuisine is listed as|{that is|that's} listed under} "${params.cuisine_type}"`,
      zh: (params) =>
        say`${附近(params)}一家{菜系{为|是}“${params.cuisine_type}”|{|属于}“${params.cuisine_type}”类}的${餐厅}`,
    },
  },
  {
    kind: "restaurant_must_eat_named",
    summary: "A meal at a named restaurant",
    clauses: [named("name", "restaurant_name", "The restaurant's full name")],
    wanted: {
      en: (params) => `"${params.restaurant_name}"`,
      zh: (params) => `“${params.restaurant_name}”`,
    },
  },
];

/** Each asks for a meal on any day, at lunch or at dinner. */
const FRAMES: Frames = {
  en: (it, voice) => {
    const meal = say`{a meal|a lunch or dinner|one meal}`;
    const action = say`{have ${meal}|eat|sit down to a meal} at ${it}`;
    return {
      action,
      sentence: [
        say`{Please plan|Please include|Fit in|Please schedule|Work in|Leave room for} ${meal} at ${it}.`,
        capital(say`${weWantTo(voice)} ${action}.`),
        say`{At some point|On one of the days|During the trip|While in town}, ${weWantTo(voice)} {eat at|try|have ${meal} at} ${it}.`,
        say`{Make sure there is|There has to be|The plan needs|Don't forget} ${meal} at ${it}.`,
        say`One of the meals {should|must|has to|needs to} be at ${it}.`,
      ],
      note: say`{One meal|One lunch or dinner|For one of the meals}: ${it}`,
    };
  },
  zh: (it, voice) => {
    const eat = say`{吃一顿饭|吃一顿|吃顿饭|吃一餐}`;
    return {
      action: say`{去|在|到}${it}${eat}`,
      sentence: [
        say`${请(voice)}安排{在|去|到}${it}${eat}。`,
        say`${我们(voice)}${想(voice)}{去|到}${it}{${eat}|尝尝}。`,
        say`{有一顿饭|其中一餐|有一顿}{要|得|必须}{安排在|放在|定在}${it}。`,
        say`{吃的方面|吃饭的话|餐饮方面|说到吃}，${it}{要去一次|得安排一顿|一定要去吃一次}。`,
      ],
      note: say`{安排一顿饭|其中一餐|有一顿去}：${it}`,
    };
  },
};

export const RESTAURANT_KINDS: readonly ChoiceKind[] = ROWS.map((row) => ({
  ...fromRow(row, FRAMES),
  family: "meal",
  requirements: (params) => [
    {
      type: "meal",
      ...(row.clauses.includes(near) && { near: textOf(params, "attraction_name") }),
      ...selectionOf(row, params),
    },
  ],
}));

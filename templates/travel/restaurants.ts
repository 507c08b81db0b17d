import { z } from "zod";
import type { Values } from "../../model/request.js";
import type { Fields } from "../../model/travel/requirement.js";
import { amenityPhrase } from "./amenities.js";
import {
  bestRated,
  type Clause,
  cheapest,
  fromRow,
  named,
  nameLiteral,
  offering,
  type Row,
  ranked,
  selectionOf,
} from "./clauses.js";
import { type ChoiceKind, textOf } from "./kind.js";
import { framed, We, we, 我们 } from "./words.js";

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

const ROWS: readonly Row<Field>[] = [
  {
    kind: "restaurant_cheapest_nearby_attraction",
    summary: "A meal at the cheapest restaurant near a place",
    clauses: [near, cheapest],
    wanted: {
      en: (params) => [
        `the cheapest restaurant near ${place(params)}`,
        `the restaurant near ${place(params)} with the lowest price per person`,
      ],
      zh: (params) => [`${地点(params)}附近人均最便宜的餐厅`, `${地点(params)}周边人均消费最低的那家餐厅`],
    },
  },
  {
    kind: "restaurant_highest_rated",
    summary: "A meal at the best-rated restaurant near a place",
    clauses: [near, bestRated],
    wanted: {
      en: (params) => [
        `the highest-rated restaurant near ${place(params)}`,
        `the best-rated restaurant around ${place(params)}`,
      ],
      zh: (params) => [`${地点(params)}附近评分最高的餐厅`, `${地点(params)}周边评分最高的那家餐厅`],
    },
  },
  {
    kind: "restaurant_closest_to_attraction",
    summary: "A meal at the restaurant that is closest by road to a place, of those listed near it",
    clauses: [near, ranked("distance", "lowest", "closest")],
    wanted: {
      en: (params) => [
        `the restaurant closest to ${place(params)} by road`,
        `whichever restaurant is nearest to ${place(params)} by road`,
      ],
      zh: (params) => [`离${地点(params)}路程最近的餐厅`, `按路程算离${地点(params)}最近的那家餐厅`],
    },
  },
  {
    kind: "restaurant_specific_tag_nearby",
    summary: "A meal near a place at a restaurant with a given feature",
    clauses: [near, tagged],
    wanted: {
      en: (params) => [`a restaurant near ${place(params)} ${amenityPhrase(textOf(params, "required_tag"), "en")}`],
      zh: (params) => [`${地点(params)}附近一家${amenityPhrase(textOf(params, "required_tag"), "zh")}的餐厅`],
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
      en: (params) => [
        `a restaurant near ${place(params)} whose cuisine is listed as "${params.cuisine_type}"`,
        `a place near ${place(params)} in the "${params.cuisine_type}" category`,
      ],
      zh: (params) => [
        `${地点(params)}附近一家菜系为“${params.cuisine_type}”的餐厅`,
        `${地点(params)}周边一家“${params.cuisine_type}”类的店`,
      ],
    },
  },
  {
    kind: "restaurant_must_eat_named",
    summary: "A meal at a named restaurant",
    clauses: [named("name", "restaurant_name", "The restaurant's full name")],
    wanted: { en: (params) => [`"${params.restaurant_name}"`], zh: (params) => [`“${params.restaurant_name}”`] },
  },
];

export const RESTAURANT_KINDS: readonly ChoiceKind[] = ROWS.map((row) => ({
  ...fromRow(row),
  family: "meal",
  requirements: (params) => [
    {
      type: "meal",
      ...(row.clauses.includes(near) && { near: textOf(params, "attraction_name") }),
      ...selectionOf(row, params),
    },
  ],
  phrasings: {
    en: (params, voice) =>
      framed(row.wanted.en(params, voice), (it) => [
        `Please plan a meal at ${it}.`,
        `${We(voice)}'d like to have a meal at ${it}.`,
        `At some point ${we(voice)} want to eat at ${it}.`,
        `Make sure there is a meal at ${it}.`,
      ]),
    zh: (params, voice) =>
      framed(row.wanted.zh(params, voice), (it) => [
        `请安排在${it}吃一顿饭。`,
        `${我们(voice)}想去${it}吃一顿。`,
        `有一顿饭要安排在${it}。`,
        `记得带${我们(voice)}去${it}尝尝。`,
      ]),
  },
}));

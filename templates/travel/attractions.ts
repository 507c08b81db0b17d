import { z } from "zod";
import type { Values } from "../../model/request.js";
import type { Fields } from "../../model/travel/requirement.js";
import { bestRated, type Clause, fromRow, named, nameLiteral, type Row, selectionOf, sense } from "./clauses.js";
import { type ChoiceKind, textsOf } from "./kind.js";
import { framed, listed, quoted, We, we, 我们 } from "./words.js";

type Field = Fields["attraction"];

interface VisitsRow extends Row<Field> {
  count(params: Values): number | "all";
}

const TOP = 3;

export const ofType = named<"type">("type", "attraction_type", "The type of attraction");
const every: Clause<Field> = { literals: () => [sense("all")] };
const top: Clause<Field> = { literals: () => [{ type: "number", value: TOP, about: "count" }] };
const free: Clause<Field> = {
  filters: () => [{ field: "price", equals: 0 }],
  literals: () => [sense("free")],
  needs: "Add an attraction whose price is 0.",
};

const namesOf = (params: Values): string[] => textsOf(params, "attraction_names");
const byName: Clause<Field> = {
  parameters: { attraction_names: z.array(z.string()).describe("The attractions' full names") },
  filters: (params) => [{ field: "name", oneOf: namesOf(params) }],
  literals: (params) => namesOf(params).map((name) => nameLiteral(name, "attraction_names")),
  fit: (wanted) => ({ attraction_names: wanted.map((sample) => String(sample("name"))) }),
};
const nameList: VisitsRow["wanted"]["en"] = (params, { language }) => [
  listed(
    namesOf(params).map((name) => quoted(name, language)),
    language,
  ),
];

const ROWS: readonly VisitsRow[] = [
  {
    kind: "attraction_must_visit_named",
    summary: "Visits to named attractions",
    clauses: [byName],
    count: (params) => new Set(namesOf(params)).size,
    wanted: { en: nameList, zh: nameList },
  },
  {
    kind: "attraction_top_rated_must_visit",
    summary: "Visits to the three best-rated attractions",
    clauses: [top, bestRated],
    count: () => TOP,
    wanted: {
      en: () => [
        "the three highest-rated of the city's recommended attractions",
        "the three recommended attractions with the highest ratings",
      ],
      zh: () => ["推荐景点里评分最高的三个", "当地推荐的景点中评分最高的三个景点"],
    },
  },
  {
    kind: "attraction_all_free_attractions",
    summary: "Visits to every free attraction",
    clauses: [every, free],
    count: () => "all",
    wanted: {
      en: () => [
        "all of the city's recommended attractions that are free",
        "every recommended attraction with free entry",
      ],
      zh: () => ["推荐景点里所有免费的景点", "当地推荐的全部免费景点"],
    },
  },
  {
    kind: "attraction_all_of_type",
    summary: "Visits to every attraction of a type",
    clauses: [every, ofType],
    count: () => "all",
    wanted: {
      en: ({ attraction_type }) => [
        `all of the city's recommended attractions of the "${attraction_type}" type`,
        `every recommended attraction in the "${attraction_type}" category`,
      ],
      zh: ({ attraction_type }) => [
        `推荐景点里所有“${attraction_type}”类的景点`,
        `当地推荐的全部“${attraction_type}”类景点`,
      ],
    },
  },
  {
    kind: "attraction_type_highest_rated",
    summary: "A visit to the best-rated attraction of a type",
    clauses: [ofType, bestRated],
    count: () => 1,
    wanted: {
      en: ({ attraction_type }) => [
        `the highest-rated attraction of the "${attraction_type}" type`,
        `the best-rated attraction in the "${attraction_type}" category`,
      ],
      zh: ({ attraction_type }) => [
        `“${attraction_type}”类里评分最高的景点`,
        `评分最高的那个“${attraction_type}”类景点`,
      ],
    },
  },
];

export const ATTRACTION_KINDS: readonly ChoiceKind[] = ROWS.map((row) => ({
  ...fromRow(row),
  family: "visits",
  requirements: (params) => [{ type: "visits", count: row.count(params), ...selectionOf(row, params) }],
  phrasings: {
    en: (params, voice) =>
      framed(row.wanted.en(params, voice), (it) => [
        `The itinerary must include ${it}.`,
        `${We(voice)} really want to visit ${it}.`,
        `While there, ${we(voice)} have to see ${it}.`,
      ]),
    zh: (params, voice) =>
      framed(row.wanted.zh(params, voice), (it) => [
        `行程里必须包含${it}。`,
        `${我们(voice)}一定要去${it}。`,
        `游玩方面，请把${it}安排进去。`,
      ]),
  },
}));

import { z } from "zod";
import type { Values } from "../../model/request.js";
import type { Fields } from "../../model/travel/requirement.js";
import { capital, type Phrase, say } from "../grammar.js";
import {
  bestRated,
  type Clause,
  type Frames,
  fromRow,
  named,
  nameLiteral,
  type Row,
  selectionOf,
  sense,
} from "./clauses.js";
import { type ChoiceKind, textsOf } from "./kind.js";
import { BEST_RATED, BEST_RATING, listed, quoted, us, we, weWantTo, 想, 我们, 评分最高, 请, 里 } from "./words.js";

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

/** The list that the tool of recommendations gives. */
const RECOMMENDED = say`{the city's|the} recommended {attractions|sights}`;
const 推荐景点 = say`{推荐景点|当地推荐的景点|推荐的景点|当地的推荐景点}${里}`;

export const typed = ({ attraction_type: type }: Values): Phrase =>
  say`{of the "${type}" type|in the "${type}" category|{listed|filed} under "${type}"}`;
export const 某类 = ({ attraction_type: type }: Values): Phrase => say`“${type}”{类|类型}`;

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
        say`the three ${BEST_RATED} of ${RECOMMENDED}`,
        say`the three recommended {attractions|sights} {with the {highest|best} ratings|that are rated highest}`,
        say`the top three of ${RECOMMENDED}{ by rating|, going by their ratings}`,
      ],
      zh: () => say`${推荐景点}{评分最高的{三个|那三个|三处}|评分排前三的那几个}`,
    },
  },
  {
    kind: "attraction_all_free_attractions",
    summary: "Visits to every free attraction",
    clauses: [every, free],
    count: () => "all",
    wanted: {
      en: () => {
        const free = say`{with free {entry|admission}|with no {entry|admission} fee}`;
        return [
          say`{all|each|every one} of ${RECOMMENDED} {that are free|${free}}`,
          say`{every|each} recommended {attraction|sight} {${free}|that is free to enter}`,
        ];
      },
      zh: () => say`${推荐景点}{所有|全部}{免费|免门票|不收门票|不要门票}的{景点|地方}`,
    },
  },
  {
    kind: "attraction_all_of_type",
    summary: "Visits to every attraction of a type",
    clauses: [every, ofType],
    count: () => "all",
    wanted: {
      en: (params) =>
        say`{{all|each|every one} of ${RECOMMENDED}|{every|each} recommended {attraction|sight}} ${typed(params)}`,
      zh: (params) => [
        say`${推荐景点}{所有|全部}${某类(params)}的{景点|地方}`,
        say`当地推荐的{全部|所有}${某类(params)}景点`,
      ],
    },
  },
  {
    kind: "attraction_type_highest_rated",
    summary: "A visit to the best-rated attraction of a type",
    clauses: [ofType, bestRated],
    count: () => 1,
    wanted: {
      en: (params) => [
        say`the ${BEST_RATED} {attraction|sight|place} ${typed(params)}`,
        say`whichever {attraction|sight} ${typed(params)} has ${BEST_RATING}`,
      ],
      zh: (params) => [say`${某类(params)}${里}${评分最高}的{|那个}景点`, say`${评分最高}的{那个|}${某类(params)}景点`],
    },
  },
];

const FRAMES: Frames = {
  en: (it, voice) => {
    const action = say`{visit|see|go to} ${it}`;
    return {
      action,
      sentence: [
        say`The {itinerary|plan|schedule|sightseeing} {must|has to|needs to|should} {include|cover} ${it}.`,
        capital(say`${weWantTo(voice)} ${action}.`),
        say`{While there|For sightseeing|As for sights|During the stay}, ${weWantTo(voice)} ${action}.`,
        say`{Please make time for|Be sure to include|Please take ${us(voice)} to|Make sure ${we(voice)} get to see|Please fit in} ${it}.`,
      ],
      note: say`{Must see|Sights to include|To visit|Not to be missed}: ${it}`,
    };
  },
  zh: (it, voice) => ({
    action: say`{去|游览|去逛|去看}${it}`,
    sentence: [
      say`{行程里|行程中|计划里}{必须|一定要|得|务必}{包含|排上|安排}${it}。`,
      say`${我们(voice)}{一定要|${想(voice)}}{去|游览|去逛|去看}${it}。`,
      say`{游玩方面，|景点方面，|玩的话，|说到玩，|}${请(voice)}把${it}{安排进去|排进行程|加进计划|安排上}。`,
    ],
    note: say`{必去|要去的景点|游玩|景点}：${it}`,
  }),
};

export const ATTRACTION_KINDS: readonly ChoiceKind[] = ROWS.map((row) => ({
  ...fromRow(row, FRAMES),
  family: "visits",
  requirements: (params) => [{ type: "visits", count: row.count(params), ...selectionOf(row, params) }],
}));

import { z } from "zod";
import { parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import { formatClock } from "../../model/time.js";
import type { Direction, Fields, Mode } from "../../model/travel/requirement.js";
import {
  type Clause,
  cheapest,
  fromRow,
  inOrder,
  named,
  type Row,
  ranked,
  selectionOf,
  sense,
  spanOf,
} from "./clauses.js";
import { type ChoiceKind, numberOf, textOf, type Voice } from "./kind.js";
import { framed, We, we, 我们 } from "./words.js";

type Field = Fields["journey"];
type Way = Direction | "both";

interface JourneyRow extends Row<Field> {
  readonly modes: readonly Mode[];
  /** What it is drawn for. A spec may ask for any. */
  readonly ways: readonly Way[];
  /** In English, where it is not "take". */
  readonly verb?: string;
}

const direct: Clause<Field> = { filters: () => [{ field: "segments", equals: 1 }], literals: () => [sense("direct")] };
const earliest = ranked("departs", "lowest", "earliest");
const airline = named("carrier", "airline", "The airline, as the timetable writes it");

function hours(field: "departs" | "arrives"): Clause<Field> {
  return {
    parameters: {
      start_hour: z.int().min(0).max(23).describe("The first hour allowed, on the hour"),
      end_hour: z.int().min(1).max(24).describe("The last hour allowed, on the hour"),
    },
    filters: (params) => [{ field, min: numberOf(params, "start_hour") * 60, max: numberOf(params, "end_hour") * 60 }],
    literals: (params) => [
      sense(field === "departs" ? "depart" : "arrive"),
      { type: "time", minutes: numberOf(params, "start_hour") * 60, comparison: "at_least", about: "start_hour" },
      { type: "time", minutes: numberOf(params, "end_hour") * 60, comparison: "at_most", about: "end_hour" },
    ],
    clash: inOrder("start_hour", "end_hour"),
    fit: (wanted, random) => {
      const span = spanOf(wanted, field);
      if (!span) return undefined;
      // Strictly inside, so that it does not matter whether a reader includes the ends.
      const [start, end] = [Math.ceil(span[0] / 60) - 1, Math.floor(span[1] / 60) + 1];
      if (start < 0 || end > 23) return undefined;
      const spare = Math.max(0, random.integer(3, 4) - (end - start));
      const earlier = random.integer(0, spare);
      return {
        start_hour: Math.max(Math.min(start, 5), start - earlier),
        end_hour: Math.min(23, end + spare - earlier),
      };
    },
  };
}

const clock = (params: Values, name: string): string => {
  const hour = numberOf(params, name);
  return hour === 24 ? "24:00" : formatClock(hour * 60);
};
const between = (params: Values): string => `between ${clock(params, "start_hour")} and ${clock(params, "end_hour")}`;
const 之间 = (params: Values): string => `${clock(params, "start_hour")}到${clock(params, "end_hour")}之间`;

/** "First Class Seat" is First Class, and "Business Seat" the Business Seat class. */
const className = (name: string): string => name.replace(/ Class Seat$/, " Class").replace(/^.* Seat$/, "the $& class");

const BOTH_MODES = ["train", "flight"] as const;
const EITHER_WAY = ["outbound", "inbound"] as const;
const DIRECTION = z.enum([...EITHER_WAY, "both"]).describe("The journey that it governs");

function rowsFor(mode: Mode): JourneyRow[] {
  const vehicle = mode === "train" ? "train" : "plane";
  const [班次, 直达, 交通] = mode === "train" ? ["列车", "直达列车", "火车"] : ["航班", "直飞航班", "飞机"];
  return [
    {
      kind: "cheapest_direct",
      summary: `The cheapest direct ${mode}`,
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [direct, cheapest],
      wanted: {
        en: () => [`the cheapest direct ${mode}`, `whichever direct ${mode} is cheapest`],
        zh: () => [`最便宜的${直达}`, `${直达}里最便宜的那一班`],
      },
    },
    {
      kind: "shortest_duration_direct",
      summary: `The direct ${mode} that takes the least time`,
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [direct, ranked("duration", "lowest", "shortest")],
      wanted: {
        en: () => [`the direct ${mode} with the shortest travel time`, `the fastest direct ${mode}`],
        zh: () => [`用时最短的${直达}`, `${直达}里耗时最短的那一班`],
      },
    },
    {
      kind: "earliest_departure_direct",
      summary: `The direct ${mode} that leaves first`,
      modes: BOTH_MODES,
      ways: ["outbound"],
      clauses: [direct, earliest],
      wanted: {
        en: () => [`the direct ${mode} that departs earliest`, `the earliest direct ${mode} of the day`],
        zh: () => [`最早出发的${直达}`, `当天出发最早的那班${直达}`],
      },
    },
    {
      kind: "seat_status",
      summary: `Any ${mode} with seats for the party; the question never mentions seats`,
      modes: BOTH_MODES,
      ways: ["both"],
      clauses: [],
      verb: "travel",
      wanted: { en: () => [`by ${vehicle}`], zh: () => [交通] },
    },
    {
      kind: "seat_class",
      summary: `A ${mode} in a given class`,
      modes: BOTH_MODES,
      ways: ["both"],
      clauses: [named("seatClass", "seat_class", "The class, as the timetable writes it")],
      verb: "travel",
      wanted: {
        en: (params) => [`by ${vehicle} in ${className(textOf(params, "seat_class"))}`],
        zh: (params) => [`${交通}${params.seat_class}`],
      },
    },
    {
      kind: "departure_time_range",
      summary: `A ${mode} that leaves between two hours`,
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [hours("departs")],
      wanted: {
        en: (params) => [`a ${mode} that departs ${between(params)}`, `a ${mode} leaving ${between(params)}`],
        zh: (params) => [`${之间(params)}出发的${班次}`, `出发时间在${之间(params)}的${班次}`],
      },
    },
    {
      kind: "arrival_time_range",
      summary: `A ${mode} that ${mode === "train" ? "arrives" : "lands"} between two hours`,
      published: mode === "flight",
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [hours("arrives")],
      wanted: {
        en: (params) => [
          `a ${mode} that arrives ${between(params)}`,
          `a ${mode} ${mode === "train" ? "arriving" : "landing"} ${between(params)}`,
        ],
        zh: (params) => [`${之间(params)}到达的${班次}`, `到达时间在${之间(params)}的${班次}`],
      },
    },
    {
      kind: "latest_arrival_direct",
      summary: "The direct train that arrives last",
      modes: ["train"],
      ways: ["inbound"],
      clauses: [direct, ranked("arrives", "highest", "latest")],
      wanted: {
        en: () => ["the direct train that arrives latest", "the direct train with the latest arrival"],
        zh: () => ["最晚到达的直达列车", "直达列车里到达最晚的那一班"],
      },
    },
    {
      kind: "cheapest_train_type",
      summary: "The cheapest direct train of a given type",
      modes: ["train"],
      ways: EITHER_WAY,
      clauses: [direct, named("carrier", "train_type", "The type of train, as the timetable writes it"), cheapest],
      wanted: {
        en: ({ train_type }) => [
          `the cheapest direct train of the "${train_type}" type`,
          `the cheapest direct train listed as "${train_type}"`,
        ],
        zh: ({ train_type }) => [`${train_type}里最便宜的直达列车`, `车型为${train_type}的直达列车中最便宜的一班`],
      },
    },
    {
      kind: "cheapest_airline_direct",
      summary: "An airline's cheapest direct flight",
      modes: ["flight"],
      ways: EITHER_WAY,
      clauses: [direct, airline, cheapest],
      wanted: {
        en: ({ airline }) => [`the cheapest direct flight with ${airline}`, `the cheapest direct ${airline} flight`],
        zh: ({ airline }) => [`${airline}最便宜的直飞航班`, `${airline}的直飞航班里最便宜的那一班`],
      },
    },
    {
      kind: "earliest_airline_direct",
      summary: "An airline's direct flight that leaves first",
      modes: ["flight"],
      ways: ["outbound"],
      clauses: [direct, airline, earliest],
      wanted: {
        en: ({ airline }) => [
          `the direct ${airline} flight that departs earliest`,
          `the earliest direct flight with ${airline}`,
        ],
        zh: ({ airline }) => [`${airline}最早出发的直飞航班`, `${airline}的直飞航班里出发最早的那一班`],
      },
    },
    {
      kind: "cheapest_manufacturer_direct",
      summary: "The cheapest direct flight on a given maker's aircraft",
      modes: ["flight"],
      ways: EITHER_WAY,
      clauses: [direct, named("manufacturer", "manufacturer", "The maker of the aircraft"), cheapest],
      wanted: {
        en: ({ manufacturer }) => [
          `the cheapest direct flight on an aircraft made by ${manufacturer}`,
          `the cheapest of the direct flights that use ${manufacturer} planes`,
        ],
        zh: ({ manufacturer }) => [
          `${manufacturer}机型里最便宜的直飞航班`,
          `用${manufacturer}飞机执飞的直飞航班中最便宜的一班`,
        ],
      },
    },
  ];
}

const ENGLISH_FRAMES: Readonly<Record<Way, (action: string, voice: Voice) => string[]>> = {
  outbound: (action, voice) => [
    `For the outbound journey, ${we(voice)} want to ${action}.`,
    `On the way there, ${we(voice)}'d like to ${action}.`,
    `To get there, ${we(voice)} need to ${action}.`,
  ],
  inbound: (action, voice) => [
    `For the return journey, ${we(voice)} want to ${action}.`,
    `On the way back, ${we(voice)}'d like to ${action}.`,
    `For the trip home, ${we(voice)} need to ${action}.`,
  ],
  both: (action, voice) => [
    `For both the outbound and the return journey, ${we(voice)} want to ${action}.`,
    `${We(voice)}'d like to ${action} both ways.`,
    `${We(voice)} want to ${action}, there and back.`,
  ],
};
const CHINESE_WAYS: Readonly<Record<Way, readonly [string, string]>> = {
  outbound: ["去程", "去的时候"],
  inbound: ["返程", "回来的时候"],
  both: ["往返都", "来回都"],
};

export function directionsOf(params: Values): Direction[] {
  const way = wayOf(params);
  return way === "both" ? [...EITHER_WAY] : [way];
}

function wayOf({ direction }: Values): Way {
  return direction === "outbound" || direction === "inbound" ? direction : "both";
}

const NEEDS: Readonly<Record<Mode, string>> = {
  train: "Add trains both ways: two cities with stations that name each other in trains_to, or rows in journeys.csv.",
  flight: "Add flights both ways: two cities with airports at least 380 km apart, or rows in journeys.csv.",
};

export interface JourneyKind extends ChoiceKind {
  readonly mode: Mode;
  readonly ways: readonly Way[];
}

function journeyKind(row: JourneyRow, mode: Mode): JourneyKind {
  const base = fromRow(row);
  const roundTrip = row.ways.includes("both");
  return {
    ...base,
    kind: `${mode}_${row.kind}`,
    family: "journey",
    mode,
    ways: row.ways,
    needs: NEEDS[mode],
    parameters: {
      ...parametersOf({ direction: roundTrip ? DIRECTION.default("both") : DIRECTION }),
      ...base.parameters,
    },
    requirements: (params) =>
      directionsOf(params).map((direction) => ({ type: "journey", direction, mode, ...selectionOf(row, params) })),
    literals: (params) => [
      sense(mode),
      // "By train" is taken to cover both journeys.
      ...directionsOf(params).map((direction) => ({ ...sense(direction), optional: wayOf(params) === "both" })),
      ...base.literals(params),
    ],
    phrasings: {
      en: (params, voice) =>
        framed(row.wanted.en(params, voice), (it) =>
          ENGLISH_FRAMES[wayOf(params)](`${row.verb ?? "take"} ${it}`, voice),
        ),
      zh: (params, voice) => {
        const [formal, spoken] = CHINESE_WAYS[wayOf(params)];
        return framed(row.wanted.zh(params, voice), (it) => [
          `${formal}要坐${it}。`,
          `${我们(voice)}${spoken}想坐${it}。`,
          `交通方面，${我们(voice)}${formal}打算坐${it}。`,
        ]);
      },
    },
  };
}

export const JOURNEY_KINDS: readonly JourneyKind[] = BOTH_MODES.flatMap((mode) =>
  rowsFor(mode)
    .filter((row) => row.modes.includes(mode))
    .map((row) => journeyKind(row, mode)),
);

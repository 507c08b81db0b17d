import { z } from "zod";
import { parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import { formatClock } from "../../model/time.js";
import type { Direction, Fields, Mode } from "../../model/travel/requirement.js";
import { capital, type Phrase, say } from "../grammar.js";
import {
  type Clause,
  cheapest,
  type Frames,
  fromRow,
  inOrder,
  named,
  type Row,
  ranked,
  selectionOf,
  sense,
  spanOf,
} from "./clauses.js";
import { type ChoiceKind, numberOf, textOf } from "./kind.js";
import { CHEAPEST, us, weWantTo, 想, 我们, 最便宜, 请, 里 } from "./words.js";

type Field = Fields["journey"];
type Way = Direction | "both";

interface JourneyRow extends Row<Field> {
  readonly modes: readonly Mode[];
  /** What it is drawn for. A spec may ask for any. */
  readonly ways: readonly Way[];
  /** What is wanted is a way to travel ("by train"), and not a train to take. */
  readonly isManner?: true;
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
function between(params: Values): Phrase {
  const [start, end] = [clock(params, "start_hour"), clock(params, "end_hour")];
  return say`{between ${start} and ${end}|{sometime|any time} between ${start} and ${end}|no earlier than ${start} and no later than ${end}}`;
}
const 之间 = (params: Values): Phrase => say`${clock(params, "start_hour")}{到|至}${clock(params, "end_hour")}之间`;
const 那班 = say`{那一班|那班|一班|那趟}`;

/** "First Class Seat" is First Class, and "Business Seat" the Business Seat class. */
const className = (name: string): string => name.replace(/ Class Seat$/, " Class").replace(/^.* Seat$/, "the $& class");

const BOTH_MODES = ["train", "flight"] as const;
const EITHER_WAY = ["outbound", "inbound"] as const;
const DIRECTION = z.enum([...EITHER_WAY, "both"]).describe("The journey that it governs");

function rowsFor(mode: Mode): JourneyRow[] {
  const isTrain = mode === "train";
  const vehicle = isTrain ? say`{train|rail}` : say`{plane|air}`;
  const nonstop = isTrain ? "direct train" : say`{direct|nonstop} flight`;
  const [班次, 直达, 交通] = isTrain
    ? [say`{列车|火车|车次}`, say`直达{列车|火车|车}`, "火车"]
    : [say`{航班|飞机}`, say`{直飞|直达}航班`, "飞机"];
  const [出发, 到达] = isTrain ? [say`{出发|发车}`, say`{到达|到站|抵达}`] : [say`{出发|起飞}`, say`{到达|落地|抵达}`];
  const leavesFirst = say`{that {departs|leaves} {earliest|first}|with the earliest departure}`;
  return [
    {
      kind: "cheapest_direct",
      summary: `The cheapest direct ${mode}`,
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [direct, cheapest],
      wanted: {
        en: () => [
          say`the ${CHEAPEST} ${nonstop}{| available| there is}`,
          say`{whichever ${nonstop} {is cheapest|costs least}|the ${nonstop} with the lowest {fare|price}}`,
        ],
        zh: () => [say`${最便宜}的${直达}`, say`${直达}${里}{${最便宜}|票价最低}的${那班}`],
      },
    },
    {
      kind: "shortest_duration_direct",
      summary: `The direct ${mode} that takes the least time`,
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [direct, ranked("duration", "lowest", "shortest")],
      wanted: {
        en: () => [
          say`the ${nonstop} {with the shortest {travel time|journey time|duration}|that takes the least time}`,
          say`the {fastest|quickest} ${nonstop}{| available| there is}`,
        ],
        zh: () => [say`{用时|耗时|路上时间}最短的${直达}`, say`${直达}${里}{耗时|用时|全程时间}最{短|少}的${那班}`],
      },
    },
    {
      kind: "earliest_departure_direct",
      summary: `The direct ${mode} that leaves first`,
      modes: BOTH_MODES,
      ways: ["outbound"],
      clauses: [direct, earliest],
      wanted: {
        en: () => [
          say`the ${nonstop} ${leavesFirst}`,
          say`the {earliest|first} ${nonstop} {of the day|to leave that day}`,
        ],
        zh: () => [say`{|当天}最早${出发}的${直达}`, say`{当天|}${直达}${里}${出发}最早的${那班}`],
      },
    },
    {
      kind: "seat_status",
      summary: `Any ${mode} with seats for the party; the question never mentions seats`,
      modes: BOTH_MODES,
      ways: ["both"],
      clauses: [],
      isManner: true,
      wanted: {
        en: () => say`by ${vehicle}`,
        zh: () => 交通,
      },
    },
    {
      kind: "seat_class",
      summary: `A ${mode} in a given class`,
      modes: BOTH_MODES,
      ways: ["both"],
      clauses: [named("seatClass", "seat_class", "The class, as the timetable writes it")],
      isManner: true,
      wanted: {
        en: (params) => say`by ${vehicle} in ${className(textOf(params, "seat_class"))}`,
        zh: (params) => say`${交通}{|的}${params.seat_class}`,
      },
    },
    {
      kind: "departure_time_range",
      summary: `A ${mode} that leaves between two hours`,
      modes: BOTH_MODES,
      ways: EITHER_WAY,
      clauses: [hours("departs")],
      wanted: {
        en: (params) => say`a ${mode} {that departs|that leaves|leaving|departing} ${between(params)}`,
        zh: (params) => say`{${之间(params)}${出发}|${出发}时间在${之间(params)}}的${班次}`,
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
        en: (params) =>
          say`a ${mode} {that arrives|arriving|${isTrain ? "that gets in" : "that lands"}} ${between(params)}`,
        zh: (params) => say`{${之间(params)}${到达}|${到达}时间在${之间(params)}}的${班次}`,
      },
    },
    {
      kind: "latest_arrival_direct",
      summary: "The direct train that arrives last",
      modes: ["train"],
      ways: ["inbound"],
      clauses: [direct, ranked("arrives", "highest", "latest")],
      wanted: {
        en: () =>
          say`{the direct train {that {arrives|gets in} {latest|last}|with the latest arrival{| time}}|whichever direct train {arrives|gets in} {latest|last}}`,
        zh: () => [say`最晚${到达}的${直达}`, say`${直达}${里}${到达}{|时间}最晚的${那班}`],
      },
    },
    {
      kind: "cheapest_train_type",
      summary: "The cheapest direct train of a given type",
      modes: ["train"],
      ways: EITHER_WAY,
      clauses: [direct, named("carrier", "train_type", "The type of train, as the timetable writes it"), cheapest],
      wanted: {
        en: ({ train_type: type }) =>
          say`the ${CHEAPEST} direct train {of the "${type}" type|listed as "${type}"|in the "${type}" category}`,
        zh: ({ train_type: type }) => [
          say`${type}${里}${最便宜}的${直达}`,
          say`车型{为|是}${type}的${直达}${里}${最便宜}的${那班}`,
        ],
      },
    },
    {
      kind: "cheapest_airline_direct",
      summary: "An airline's cheapest direct flight",
      modes: ["flight"],
      ways: EITHER_WAY,
      clauses: [direct, airline, cheapest],
      wanted: {
        en: ({ airline }) => [
          say`the ${CHEAPEST} ${nonstop} {with|on|operated by} ${airline}`,
          say`the ${CHEAPEST} {direct|nonstop} ${airline} flight`,
        ],
        zh: ({ airline }) => [say`${airline}${最便宜}的${直达}`, say`${airline}的${直达}${里}${最便宜}的${那班}`],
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
          say`the {direct|nonstop} ${airline} flight ${leavesFirst}`,
          say`the earliest ${nonstop} {with|on|operated by} ${airline}`,
        ],
        zh: ({ airline }) => [say`${airline}最早${出发}的${直达}`, say`${airline}的${直达}${里}${出发}最早的${那班}`],
      },
    },
    {
      kind: "cheapest_manufacturer_direct",
      summary: "The cheapest direct flight on a given maker's aircraft",
      modes: ["flight"],
      ways: EITHER_WAY,
      clauses: [direct, named("manufacturer", "manufacturer", "The maker of the aircraft"), cheapest],
      wanted: {
        en: ({ manufacturer: maker }) => [
          say`the ${CHEAPEST} ${nonstop} on {an aircraft|a plane} {made|built} by ${maker}`,
          say`the ${CHEAPEST} of the ${nonstop}s {that use|flown with} ${maker} {planes|aircraft}`,
        ],
        zh: ({ manufacturer: maker }) => [
          say`${maker}机型${里}${最便宜}的${直达}`,
          say`由${maker}{飞机|机型}执飞的${直达}${里}${最便宜}的${那班}`,
        ],
      },
    },
  ];
}

/** Which journey is meant: before the wish, as a noun, as a heading, and in Chinese as a noun and a verb. */
const WAYS: Readonly<Record<Way, Readonly<Record<"before" | "journey" | "heading" | "zh" | "zhVerb", Phrase>>>> = {
  outbound: {
    before: say`{For the {outbound|outward} {journey|leg|trip}|On the way {there|out}|To get there|Going there}`,
    journey: say`the {{outbound|outward} {journey|leg|trip}|{trip|journey} there}`,
    heading: say`{Outbound|Getting there|Outward journey|Way there}`,
    zh: say`{去程|去的时候|去的那趟}`,
    zhVerb: "过去",
  },
  inbound: {
    before: say`{For the return {journey|leg|trip}|On the way {back|home}|For the {trip|journey} home|Coming back}`,
    journey: say`the {return {journey|leg}|{trip|journey} {home|back}}`,
    heading: say`{Return|Getting home|Return journey|Way back}`,
    zh: say`{返程|回来的时候|回程|回来那趟}`,
    zhVerb: say`{回来|返程}`,
  },
  both: {
    before: say`{For both the outbound and the return journey|In both directions|Both there and back|On both journeys}`,
    journey: say`{both journeys|the {trip|journey} there and back|both legs of the trip}`,
    heading: say`{Both ways|There and back|Outbound and return|Each way}`,
    zh: say`{往返|来回|去程和返程}`,
    zhVerb: "往返",
  },
};

const framesFor = ({ isManner }: JourneyRow): Frames => ({
  en: (it, voice, params) => {
    const { before, journey, heading } = WAYS[wayOf(params)];
    const take = isManner ? say`{travel|go} ${it}` : say`{take|catch|be on|book} ${it}`;
    const order = isManner
      ? say`{arrange|plan} for ${us(voice)} to ${take}`
      : say`{book|put ${us(voice)} on|get ${us(voice)} on|choose} ${it}`;
    const action = say`make ${journey} ${isManner ? "" : "on "}${it}`;
    return {
      action,
      sentence: [
        say`${before}, ${weWantTo(voice)} ${take}.`,
        say`${before}, {please |}${order}.`,
        capital(say`${weWantTo(voice)} ${action}.`),
      ],
      note: say`${heading}: ${it}`,
    };
  },
  zh: (it, voice, params) => {
    const { zh: way, zhVerb: travel } = WAYS[wayOf(params)];
    const each = say`${way}${wayOf(params) === "both" ? "都" : ""}`;
    return {
      action: say`{坐|乘坐}${it}${travel}`,
      sentence: [
        say`${each}{要坐|就坐|得坐|选}${it}。`,
        say`${我们(voice)}${each}${想(voice)}{坐|乘坐|搭}${it}。`,
        say`{交通方面|关于交通|说到交通|交通上}，${each}${请(voice)}{订|选|安排}${it}。`,
      ],
      note: say`${way}：${it}`,
    };
  },
});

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
  const base = fromRow(row, framesFor(row));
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
  };
}

export const JOURNEY_KINDS: readonly JourneyKind[] = BOTH_MODES.flatMap((mode) =>
  rowsFor(mode)
    .filter((row) => row.modes.includes(mode))
    .map((row) => journeyKind(row, mode)),
);

import { z } from "zod";
import { type Language, MONTH_NAMES, WEEKDAY_NAMES } from "../../model/language.js";
import { date, parametersOf } from "../../model/parameters.js";
import type { Parameters, Values } from "../../model/request.js";
import { addDays, type IsoDate, weekdayOf } from "../../model/time.js";
import type { Trip } from "../../model/travel/problem.js";
import type { Literal } from "../../model/wish.js";
import { capital, type Phrase, say } from "../grammar.js";
import { sense } from "./clauses.js";
import type { Voice } from "./kind.js";
import { inRegister, us, We, we, weWantTo, 想, 我们 } from "./words.js";

export const TRIP_DAYS = { min: 2, max: 7 } as const;

export const SKELETON: Parameters = parametersOf({
  origin: z.string().describe("The city where the trip starts and ends"),
  destination: z.string().describe("The city that is visited"),
  depart_date: date().describe("The first day"),
  days: z.int().min(TRIP_DAYS.min).max(TRIP_DAYS.max).describe("The trip's length, counting both travel days"),
  people: z.int().min(1).max(12).describe("How many travel"),
  rooms: z.int().min(1).max(12).describe("Hotel rooms for each night"),
});

export function skeletonOf({ origin, destination, departDate, days, people, rooms }: Trip): Values {
  return { origin, destination, depart_date: departDate, days, people, rooms };
}

/** The fields that are present, from values that `SKELETON` admits. */
export function tripFieldsIn({ depart_date, ...others }: Values): Partial<Trip> {
  return { ...others, ...(depart_date !== undefined && { departDate: String(depart_date) }) };
}

export const returnDateOf = (trip: Trip): IsoDate => addDays(trip.departDate, trip.days - 1);

/** The first day with its weekday, and the last, without its year where that is the same. */
function datesOf(trip: Trip, { language, register }: Voice): [Phrase, Phrase] {
  const written = (date: IsoDate, withYear: boolean): string => {
    const [year, month = 1, day] = date.split("-").map(Number);
    if (language === "zh")
      return `${withYear ? `${year}年` : ""}${month}月${day}${register === "casual" ? "号" : "日"}`;
    return `${MONTH_NAMES[month - 1]} ${day}${withYear ? `, ${year}` : ""}`;
  };
  const weekday = (date: IsoDate): string | undefined => WEEKDAY_NAMES[language][weekdayOf(date) - 1];
  const [start, end] = [trip.departDate, returnDateOf(trip)];
  const [first, last] = [written(start, true), written(end, start.slice(0, 4) !== end.slice(0, 4))];
  return language === "zh"
    ? [`${first}（${weekday(start)}）`, say`${last}{|（${weekday(end)}）}`]
    : [`${weekday(start)}, ${first}`, say`{|${weekday(end)}, }${last}`];
}

const ENGLISH_COUNTS = "zero one two three four five six seven eight nine".split(" ");
const CHINESE_COUNTS = "零一两三四五六七八九";
const count = (value: number): string => ENGLISH_COUNTS[value] ?? String(value);
const 数 = (value: number): string => CHINESE_COUNTS[value] ?? String(value);

/** Something that every question says. */
interface TripFact {
  readonly phrasings: Readonly<Record<Language, (trip: Trip, voice: Voice) => Phrase>>;
  literals(trip: Trip): Literal[];
}

const ROUTE: TripFact = {
  literals: (trip) => [
    { type: "name", text: trip.origin, about: "origin" },
    { type: "name", text: trip.destination, about: "destination" },
    { type: "date", date: trip.departDate, about: "depart_date" },
    { type: "weekday", weekday: weekdayOf(trip.departDate), about: "depart_date" },
    { type: "date", date: returnDateOf(trip), about: "return_date" },
    { type: "weekday", weekday: weekdayOf(returnDateOf(trip)), about: "return_date", optional: true },
    { type: "number", value: trip.days, about: "days", optional: true },
    { type: "number", value: trip.days - 1, about: "nights", optional: true },
  ],
  phrasings: {
    en: (trip, voice) => {
      const { origin: home, destination: city } = trip;
      const [first, last] = datesOf(trip, voice);
      const [days, are] = [count(trip.days), voice.people === 1 ? "'m" : "'re"];
      const leave = say`{leave|set off|head out|depart}`;
      const back = say`{return|come home|head back|come back|travel back|go home} on ${last}`;
      const both = say`{leaving|setting off|going out|departing} on ${first} and {returning|coming back|heading home} on ${last}`;
      return [
        say`${We(voice)}{ plan to travel|${are} traveling|${are} going|'ll be traveling| want to go} from ${home} to ${city}, ${both}.`,
        say`I'm {planning|organizing|arranging} a ${days}-day {trip|visit|getaway} {from ${home} to ${city}|to ${city} from ${home}}. ${We(voice)}{|'ll} ${leave} on ${first} and ${back}.`,
        say`On ${first}, ${we(voice)} {leave|set off from|head out from|depart from} ${home} for ${city}, and ${we(voice)}{'ll|} ${back}.`,
        say`${We(voice)}{${are} spending|'ll have| want to spend} ${days} days in ${city}, {counting the travel days|travel days included}. ${We(voice)}{'ll|} {leave|start from|set off from} ${home} on ${first} and ${back}.`,
        say`${We(voice)}{ live|${are} based} in ${home} and {will be visiting|want to visit|plan to see} ${city}, ${both}.`,
        say`{It's|This is|The plan is} a {round|return} trip from ${home} to ${city}: {out|outbound} on ${first}, {back|home|returning} on ${last}.`,
        say`${We(voice)}${are} {off|headed|making a trip} to ${city} on ${first}, {starting|leaving|traveling} from ${home}, and {will|plan to} ${back}.`,
      ];
    },
    zh: (trip, voice) => {
      const { origin: home, destination: city } = trip;
      const [first, last] = datesOf(trip, voice);
      const [days, leave] = [数(trip.days), inRegister(voice, say`{出发|启程|动身}`, say`{出发|动身|走}`)];
      const back = say`${last}{返回|回来|返程|回${home}|往回走}`;
      return [
        say`${我们(voice)}{计划|打算|准备}${first}从${home}{出发去|动身去|前往}${city}，${back}。`,
        say`${我们(voice)}${想(voice)}从${home}{去|到}${city}{玩|旅游}${days}天，${first}${leave}，${back}。`,
        say`${first}${我们(voice)}{要|会|准备}从${home}{去|到}${city}{旅游|玩|旅行}，${back}。`,
        say`{这次|这趟|这回}{的目的地是|去的是|要去}${city}，${first}从${home}${leave}，${back}，{前后|一共|总共}${days}天。`,
        say`${我们(voice)}{住在|人在|家在}${home}，${想(voice)}去${city}{玩玩|看看|转转}，${first}${leave}，${back}。`,
        say`{行程|路线}是${home}往返${city}，{日期|时间}{定在|定的是|是}${first}${leave}、${back}。`,
      ];
    },
  },
};

const PARTY: TripFact = {
  literals: ({ people, rooms }) => [
    { type: "number", value: people, about: "people", units: ["people", "of us", "traveller", "traveler", "人"] },
    { type: "number", value: rooms, about: "rooms", units: ["room", "hotel room", "间", "房间"] },
  ],
  phrasings: {
    en: ({ people, rooms }) => {
      const booked = say`${count(rooms)} {|hotel }room${rooms === 1 ? "" : "s"}`;
      const total = count(people);
      if (people === 1)
        return [
          say`{The trip is|This is|The booking is} for one {person|traveler}, in ${booked}.`,
          say`{It's just me|I'm going alone|I'm traveling solo|I'll be on my own}, so {plan for|book for} one {person|traveler} and ${booked}.`,
        ];
      const need = say`{we need|we'll need|we want|we'll take|we'd like} ${booked}{| in all| between us}`;
      return [
        say`There {are|will be} ${total} of us{| in all| altogether}, and ${need}.`,
        say`{We're|We are|We'll be} a ${people > 2 ? say`{party|group}` : "party"} of ${total}{, and|;} ${need}.`,
        say`{Please plan|Plan|Please book|Book} for ${total} {people|travelers|adults}{ in| sharing} ${booked}.`,
        say`{The trip is for|The booking is for|This is for} ${total} {people|travelers|adults}{|, me included,| in total,} in ${booked}.`,
      ];
    },
    zh: ({ people, rooms }) => {
      const room = say`${数(rooms)}{间房|个房间|间客房}`;
      const booked = say`{{需要|要订|要住}${room}|{订|开}${room}{|就行|就好}}`;
      const total = say`${数(people)}{个人|人}`;
      return people === 1
        ? say`{我一个人出行|这次就我一个人|只有我一个人去|出行的就我一人|我是一个人去}，${booked}。`
        : say`{我们{一共|总共|一行}${total}|{这次|这趟}是${total}{出行|去|同行}|{算上我|连我在内|加上我}{共|一共|是}${total}}，${booked}。`;
    },
  },
};

const ONE_HOTEL: TripFact = {
  literals: () => [{ ...sense("same"), about: "hotel" }],
  phrasings: {
    en: (_, voice) => {
      const throughout = say`{for every night|for the whole stay|throughout|the whole time|all the way through|for the entire trip}`;
      return [
        say`{Please use|Please book|Book|Stick to|Keep ${us(voice)} in} the same hotel ${throughout}.`,
        capital(say`${weWantTo(voice)} {keep|stay in|use} the same hotel ${throughout}.`),
        say`${We(voice)} {don't want to|won't|do not want to} {change|switch|move} hotels {partway through|midway|during the stay|along the way}.`,
      ];
    },
    zh: () => [
      say`{全程|每晚都|这几晚都|从头到尾都}{住|订|安排在}同一{家|个}酒店{|就好|就行}。`,
      say`{中途|期间|这几天}{不换|别换|不要换}酒店{|，搬来搬去太麻烦|，省得搬行李}。`,
      say`酒店{全程|每晚都}{订|住}同一家{|就行}。`,
    ],
  },
};

/** In the order of their wishes, which come before those of the constraints. */
export const factsOf = (trip: Trip): TripFact[] => [ROUTE, PARTY, ...(trip.days > 2 ? [ONE_HOTEL] : [])];

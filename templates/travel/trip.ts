import { z } from "zod";
import { type Language, MONTH_NAMES, WEEKDAY_NAMES } from "../../model/language.js";
import { date, parametersOf } from "../../model/parameters.js";
import type { Parameters, Values } from "../../model/request.js";
import { addDays, type IsoDate, weekdayOf } from "../../model/time.js";
import type { Trip } from "../../model/travel/problem.js";
import type { Literal } from "../../model/wish.js";
import { sense } from "./clauses.js";
import type { Voice } from "./kind.js";
import { We, we, 我们 } from "./words.js";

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

/** The year is left out where it is that of `after`. */
function dateIn(language: Language, date: IsoDate, after?: IsoDate): string {
  const [year, month = 1, day] = date.split("-").map(Number);
  const withYear = after?.slice(0, 4) !== date.slice(0, 4);
  if (language === "zh") return `${withYear ? `${year}年` : ""}${month}月${day}日`;
  return `${MONTH_NAMES[month - 1]} ${day}${withYear ? `, ${year}` : ""}`;
}

const ENGLISH_COUNTS = "zero one two three four five six seven eight nine".split(" ");
const CHINESE_COUNTS = "零一两三四五六七八九";
const count = (value: number): string => ENGLISH_COUNTS[value] ?? String(value);
const 数 = (value: number): string => CHINESE_COUNTS[value] ?? String(value);

/** Something that every question says. */
export interface TripFact {
  readonly phrasings: Readonly<Record<Language, (trip: Trip, voice: Voice) => readonly string[]>>;
  literals(trip: Trip): Literal[];
}

export const ROUTE: TripFact = {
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
      const { origin, destination, days } = trip;
      const leave = `${WEEKDAY_NAMES.en[weekdayOf(trip.departDate) - 1]}, ${dateIn("en", trip.departDate)}`;
      const back = dateIn("en", returnDateOf(trip), trip.departDate);
      return [
        `${We(voice)} plan to travel from ${origin} to ${destination}, leaving on ${leave} and returning on ${back}.`,
        `I'm planning a ${count(days)}-day trip from ${origin} to ${destination}. ${We(voice)} leave on ${leave} and come home on ${back}.`,
        `On ${leave}, ${we(voice)} set off from ${origin} for ${destination}, and ${we(voice)}'ll head back on ${back}.`,
        `Could you help me plan ${count(days)} days in ${destination}? ${We(voice)}'ll leave from ${origin} on ${leave} and return on ${back}.`,
      ];
    },
    zh: (trip, voice) => {
      const { origin, destination, days } = trip;
      const leave = `${dateIn("zh", trip.departDate)}（${WEEKDAY_NAMES.zh[weekdayOf(trip.departDate) - 1]}）`;
      const back = dateIn("zh", returnDateOf(trip), trip.departDate);
      return [
        `${我们(voice)}计划${leave}从${origin}出发去${destination}，${back}返回。`,
        `${我们(voice)}想从${origin}去${destination}玩${数(days)}天，${leave}出发，${back}回来。`,
        `${leave}${我们(voice)}要从${origin}去${destination}旅游，${back}回${origin}。`,
        `想请你规划一趟${destination}之旅：${leave}从${origin}出发，${back}返程，前后${数(days)}天。`,
      ];
    },
  },
};

export const PARTY: TripFact = {
  literals: ({ people, rooms }) => [
    { type: "number", value: people, about: "people", units: ["people", "of us", "traveller", "traveler", "人"] },
    { type: "number", value: rooms, about: "rooms", units: ["room", "hotel room", "间", "房间"] },
  ],
  phrasings: {
    en: ({ people, rooms }) => {
      const booked = `${count(rooms)} room${rooms === 1 ? "" : "s"}`;
      return people === 1
        ? [`The trip is for one person, in ${booked}.`, `It's just me, so plan for one person and ${booked}.`]
        : [
            `There are ${count(people)} of us, and we need ${booked}.`,
            `We're a party of ${count(people)} and will need ${booked}.`,
            `Please plan for ${count(people)} people in ${booked}.`,
          ];
    },
    zh: ({ people, rooms }) =>
      people === 1
        ? [`我一个人出行，订${数(rooms)}间房。`, `这次就我一个人，${数(rooms)}间房就行。`]
        : [
            `我们一共${数(people)}个人，需要${数(rooms)}间房。`,
            `这次是${数(people)}个人出行，订${数(rooms)}间房。`,
            `同行共${数(people)}人，要${数(rooms)}间房。`,
          ],
  },
};

export const ONE_HOTEL: TripFact = {
  literals: () => [{ ...sense("same"), about: "hotel" }],
  phrasings: {
    en: (_, voice) => [
      "Please use the same hotel for every night.",
      `${We(voice)}'ll keep the same hotel for the whole stay.`,
      "Please book the same hotel throughout.",
    ],
    zh: () => ["全程住同一家酒店。", "每晚都住同一家酒店就好。", "这几晚都订同一家酒店。"],
  },
};

export const CLOSINGS: Readonly<Record<Language, readonly string[]>> = {
  en: [
    "Please plan the full itinerary, with transportation, accommodation, meals and sightseeing.",
    "Could you put together a day-by-day plan that covers travel, lodging, meals and sights, and what it will cost?",
    "The rest is up to you. Please lay out the itinerary with times and costs.",
    "That's everything, so please go ahead and draw up the itinerary. Thanks!",
  ],
  zh: [
    "请规划完整的行程，包括交通、住宿、餐饮和景点。",
    "麻烦按天排好交通、住宿、吃饭和景点，再把费用算出来。",
    "其余的你来定，请给出带时间和花费的详细行程。",
    "要求就这些，直接帮忙把行程排出来吧，谢谢！",
  ],
};

import { z } from "zod";
import { minBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { clock, parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import { formatClock, type Minutes, parseClock } from "../../model/time.js";
import type { Activity } from "../../model/travel/plan.js";
import { nameLiteral } from "./clauses.js";
import { numberOf, OURS, type Phrasings, type TripKind, textOf } from "./kind.js";
import { We, we, 我们 } from "./words.js";

function startOf({ time_slot }: Activity): Minutes {
  return must(parseClock(time_slot.split("-")[0] ?? ""));
}

const timeOf = (params: Values, name = "time"): Minutes => must(parseClock(textOf(params, name)), "a time of day");

export const DAY = z.int().min(1).max(7).describe("The day of the trip, from 1");

export const pastTheEnd: NonNullable<TripKind["clash"]> = ({ day }, { days }) =>
  Number(day) > Number(days) ? { parameter: "day", cause: `a trip of ${days} days has no day ${day}` } : undefined;

export const NOT_BEFORE: TripKind = {
  ...OURS,
  kind: "nothing_before",
  summary: "Nothing starts before a given time on any day",
  parameters: parametersOf({ time: clock().describe("The earliest start, journeys included") }),
  requirements: (params) => [{ type: "not-before", time: timeOf(params) }],
  fit: (plan, random) => {
    const departure = startOf(must(plan.daily_plans[0]?.activities[0]));
    const times = [480, 510, 540, 570, 600].filter((time) => time < departure);
    return times.length > 0 ? { time: formatClock(random.pick(times.slice(-3))) } : undefined;
  },
  literals: (params) => [{ type: "time", minutes: timeOf(params), comparison: "at_least", about: "time" }],
  phrasings: {
    en: ({ time }, voice) => [
      `Every day should start no earlier than ${time}, travel days included.`,
      `${We(voice)} like a slow morning, so each day, travel days included, must start at ${time} or later.`,
    ],
    zh: ({ time }, voice) => [
      `每天的安排都不早于${time}开始，往返当天也一样。`,
      `${我们(voice)}不想起太早，包括往返当天在内，每天的行程都不早于${time}开始。`,
    ],
  },
};

const HALF_HOUR = 30;
/** Any earlier, and there is no time for dinner. */
const EARLIEST_NIGHT = 20 * 60;
const LATEST_NIGHT = 23 * 60 + 30;

export const BACK_BY: TripKind = {
  ...OURS,
  kind: "back_at_hotel_by",
  summary: "Back at the hotel by a given time every night",
  parameters: parametersOf({ time: clock().describe("The latest return, on the day of arrival too") }),
  requirements: (params) => [{ type: "back-by", time: timeOf(params) }],
  fit: (plan) => {
    const nights = plan.daily_plans.slice(0, -1).map(({ activities }) => startOf(must(activities.at(-1))));
    const time = Math.max(EARLIEST_NIGHT, Math.ceil(Math.max(...nights) / HALF_HOUR) * HALF_HOUR);
    return time <= LATEST_NIGHT ? { time: formatClock(time) } : undefined;
  },
  literals: (params) => [{ type: "time", minutes: timeOf(params), comparison: "at_most", about: "time" }],
  phrasings: {
    en: ({ time }, voice) => [
      `Every night, the first included, ${we(voice)} must be at the hotel no later than ${time} and stay in.`,
      `${We(voice)} turn in early, so each night, the first included, ${we(voice)} need to be in the hotel for good no later than ${time}.`,
    ],
    zh: ({ time }, voice) => [
      `包括到达当天在内，每晚都要不晚于${time}回到酒店，之后就留在酒店。`,
      `${我们(voice)}习惯早睡，包括到达当天在内，每晚都得不晚于${time}回酒店休息。`,
    ],
  },
};

interface AppointmentRow {
  readonly kind: string;
  readonly summary: string;
  readonly activity: "visit" | "meal";
  /** How a plan writes the activity. */
  readonly type: "attraction" | "meal";
  /** The rules allow it no more minutes than this. */
  readonly longest: Minutes;
  readonly phrasings: Phrasings;
}

const sharp = ({ time, until }: Values): string =>
  `start at exactly ${time}${until ? ` and last until ${until} or later` : ""}`;
const 准时 = ({ time, until }: Values): string => `在${time}准时开始${until ? `，结束时间不早于${until}` : ""}`;

const ROWS: readonly AppointmentRow[] = [
  {
    kind: "visit_at_time",
    summary: "An appointment: a visit to an attraction that starts at a given time on a given day",
    activity: "visit",
    type: "attraction",
    longest: Number.POSITIVE_INFINITY,
    phrasings: {
      en: (params, voice) => [
        `On day ${params.day}, ${we(voice)} have an appointment at "${params.place}", so the visit there must ${sharp(params)}.`,
        `${We(voice)} have a timed entry to "${params.place}" on day ${params.day}: that visit has to ${sharp(params)}.`,
      ],
      zh: (params, voice) => [
        `第${params.day}天${我们(voice)}在“${params.place}”有预约，游览必须${准时(params)}。`,
        `${我们(voice)}约好了第${params.day}天去“${params.place}”，请让这段游览${准时(params)}。`,
      ],
    },
  },
  {
    kind: "meal_at_time",
    summary: "An appointment: a meal at a restaurant that starts at a given time on a given day",
    activity: "meal",
    type: "meal",
    longest: 120,
    phrasings: {
      en: (params, voice) => [
        `On day ${params.day}, ${we(voice)} have a table booked at "${params.place}", so the meal there must ${sharp(params)}.`,
        `${We(voice)} have a reservation at "${params.place}" on day ${params.day}: that meal has to ${sharp(params)}.`,
      ],
      zh: (params, voice) => [
        `第${params.day}天${我们(voice)}在“${params.place}”订了位，这顿饭必须${准时(params)}。`,
        `${我们(voice)}约好了第${params.day}天在“${params.place}”吃饭，请让这顿饭${准时(params)}。`,
      ],
    },
  },
];

const QUARTER_HOUR = 15;
/** In minutes away from the time that is asked for. */
const MISMATCH = { place: 10_000, required: 5000, day: 2000 };

export const APPOINTMENTS: readonly TripKind[] = ROWS.map(({ activity, type, longest, ...row }) => ({
  ...OURS,
  ...row,
  parameters: parametersOf({
    place: z.string().describe(`The ${activity === "visit" ? "attraction" : "restaurant"}'s full name`),
    day: DAY,
    time: clock().describe(`When the ${activity} starts`),
    until: clock().optional().describe("It is not over before this time"),
  }),
  requirements: (params) => {
    const [time, until] = [timeOf(params), timeOf(params, params.until ? "until" : "time")];
    return [
      { type: "appointment", activity, place: textOf(params, "place"), day: numberOf(params, "day"), time, until },
    ];
  },
  clash: (params, skeleton) => {
    const length = params.time && params.until ? timeOf(params, "until") - timeOf(params) : 1;
    if (length <= 0) return { parameter: "until", cause: `${params.until} is not later than ${params.time}` };
    if (length > longest) return { parameter: "until", cause: `a ${activity} lasts at most ${longest} minutes` };
    return pastTheEnd(params, skeleton);
  },
  fit: (plan, random, given, { required }) => {
    const stops = plan.daily_plans.flatMap(({ activities, day_number: day }) =>
      activities.flatMap((it) => (it.type === type ? [{ place: it.details.name, day, start: startOf(it) }] : [])),
    );
    const stop = minBy(
      random.shuffle(stops),
      ({ place, day, start }) =>
        Number(place !== (given.place ?? place)) * MISMATCH.place +
        Number(required.includes(place)) * MISMATCH.required +
        Number(day !== (given.day ?? day)) * MISMATCH.day +
        (given.time ? Math.abs(start - timeOf(given)) : 0),
    );
    // Naming a place that another constraint picks would give that part of the key away.
    if (!stop || (!given.place && required.includes(stop.place))) return undefined;
    return {
      place: stop.place,
      day: stop.day,
      time: formatClock(Math.round(stop.start / QUARTER_HOUR) * QUARTER_HOUR),
    };
  },
  literals: (params) => [
    nameLiteral(textOf(params, "place"), "place"),
    { type: "number", value: numberOf(params, "day"), about: "day" },
    { type: "time", minutes: timeOf(params), about: "time" },
    ...(params.until
      ? [{ type: "time", minutes: timeOf(params, "until"), comparison: "at_least", about: "until" } as const]
      : []),
  ],
}));

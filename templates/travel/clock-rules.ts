import { z } from "zod";
import { minBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { clock, parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import { formatClock, type Minutes, parseClock } from "../../model/time.js";
import type { Activity } from "../../model/travel/plan.js";
import { type Phrase, say } from "../grammar.js";
import { nameLiteral } from "./clauses.js";
import { numberOf, OURS, type Phrasings, type TripKind, textOf } from "./kind.js";
import { our, We, we, 我们 } from "./words.js";

const startOf = ({ time_slot }: Activity): Minutes => must(parseClock(time_slot.split("-")[0] ?? ""));
const endOf = ({ time_slot }: Activity): Minutes => must(parseClock(time_slot.split("-")[1] ?? ""));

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
    // A day that begins with a long drive is a day trip, which can start no later than it does.
    const outings = plan.daily_plans.flatMap(({ activities: [first] }) =>
      first?.type === "travel_city" && endOf(first) - startOf(first) >= 60 ? startOf(first) : [],
    );
    const times = [...(outings.length > 0 ? [450] : []), 480, 510, 540, 570, 600].filter(
      (time) => time < departure && time <= Math.min(...outings),
    );
    return times.length > 0 ? { time: formatClock(random.pick(times.slice(-3))) } : undefined;
  },
  literals: (params) => [{ type: "time", minutes: timeOf(params), comparison: "at_least", about: "time" }],
  phrasings: {
    en: ({ time }, voice) => {
      const start = say`{start|begin|get going} {no earlier than ${time}|at ${time} or later}`;
      const travel = say`{travel days included|including the travel days|even the travel days}`;
      return [
        say`{Every|Each} day {should|must|has to} ${start}, ${travel}.`,
        say`${We(voice)} {like a slow morning|hate early starts|need ${our(voice)} sleep}, so {each|every} day, ${travel}, {must|has to|should} ${start}.`,
      ];
    },
    zh: ({ time }, voice) => [
      say`每天的{安排|行程|活动}都{不早于|不能早于}${time}开始，{往返当天也一样|出发和返程那天也是|来回当天也不例外}。`,
      say`${我们(voice)}{不想起太早|早上起不来|想睡个懒觉}，{包括往返当天在内|连同来回当天}，每天的{行程|安排}都{不早于|不要早于}${time}开始。`,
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
    en: ({ time }, voice) => {
      const nightly = say`night, {the first included|including the first|starting with the first}`;
      return [
        say`{Every|Each} ${nightly}, ${we(voice)} {must|have to|want to} be {at|back at} the hotel no later than ${time} and {stay in|not go out again}.`,
        say`${We(voice)} {turn in early|like an early night|need ${our(voice)} rest}, so {each|every} ${nightly}, ${we(voice)} {need|have} to be back at the hotel no later than ${time}, and stay in.`,
      ];
    },
    zh: ({ time }, voice) => [
      say`{包括到达当天在内|从到的那天起}，每晚都{要|得|必须}不晚于${time}回到酒店，{之后就留在酒店|回去就不再出门}。`,
      say`${我们(voice)}{习惯早睡|晚上想早点歇着|不爱熬夜}，{包括到达当天在内|从到的那天起}，每晚都{得|要}不晚于${time}回酒店休息。`,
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

const sharp = ({ time, until }: Values): Phrase =>
  say`{must|has to|needs to} {start|begin} at {exactly ${time}|${time} sharp}${until ? say` and {last|go on} until ${until} or later` : ""}`;
const 准时 = ({ time, until }: Values): Phrase =>
  say`{必须|得|务必|要}在${time}准时开始${until ? say`，结束时间{不早于|不能早于}${until}` : ""}`;

const ROWS: readonly AppointmentRow[] = [
  {
    kind: "visit_at_time",
    summary: "An appointment: a visit to an attraction that starts at a given time on a given day",
    activity: "visit",
    type: "attraction",
    longest: Number.POSITIVE_INFINITY,
    phrasings: {
      en: (params, voice) => [
        say`On day ${params.day}, ${we(voice)} have {an appointment|a booking|a slot} at "${params.place}", so the visit there ${sharp(params)}.`,
        say`${We(voice)} {have|hold|have booked} a timed entry to "${params.place}" on day ${params.day}{:|, and} that visit ${sharp(params)}.`,
      ],
      zh: (params, voice) => [
        say`第${params.day}天${我们(voice)}在“${params.place}”{有预约|约了时段}，游览${准时(params)}。`,
        say`${我们(voice)}{约好了|已经定了}第${params.day}天去“${params.place}”，这段游览${准时(params)}。`,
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
        say`On day ${params.day}, ${we(voice)} have a table {booked|reserved|waiting} at "${params.place}", so the meal there ${sharp(params)}.`,
        say`${We(voice)} {have|have made|already have} a reservation at "${params.place}" on day ${params.day}{:|, and} that meal ${sharp(params)}.`,
      ],
      zh: (params, voice) => [
        say`第${params.day}天${我们(voice)}在“${params.place}”{订了位|订好了桌}，这顿饭${准时(params)}。`,
        say`${我们(voice)}{约好了|已经定了}第${params.day}天在“${params.place}”吃饭，这顿饭${准时(params)}。`,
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

import { z } from "zod";
import { sumOf } from "../../model/collections.js";
import { toCents } from "../../model/money.js";
import { money as moneySchema, parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import type { Plan } from "../../model/travel/plan.js";
import type { Spending } from "../../model/travel/requirement.js";
import { nameLiteral, sense } from "./clauses.js";
import { APPOINTMENTS, BACK_BY, DAY, NOT_BEFORE, pastTheEnd } from "./clock-rules.js";
import { numberOf, OURS, type TripKind, textOf } from "./kind.js";
import { PLACE_RULES } from "./place-rules.js";
import { money, our, We, we, 我们 } from "./words.js";

/** A round figure a little above `amount`, in any currency: 3,500 for 3,420 and 87 for 85. */
export function roundedUp(amount: number): number {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(Math.max(1, amount) / 25)));
  return (Math.floor((amount * 1.01) / magnitude) + 1) * magnitude;
}

function visitsIn(plan: Plan): { name: string; day: number }[] {
  return plan.daily_plans.flatMap(({ activities, day_number }) =>
    activities.flatMap(({ type, details }) => (type === "attraction" ? [{ name: details.name, day: day_number }] : [])),
  );
}

type Category = Exclude<Spending, "total">;
const CATEGORIES: Readonly<Record<Category, { en: string; zh: string; aliases: string[]; spent(plan: Plan): number }>> =
  {
    transportation: {
      en: "transportation",
      zh: "交通",
      aliases: ["transport", "fares", "getting around", "travel costs", "路费", "车费"],
      spent: (plan) => plan.budget_summary.transportation,
    },
    accommodation: {
      en: "accommodation",
      zh: "住宿",
      aliases: ["lodging", "hotel bill", "房费"],
      spent: (plan) => plan.budget_summary.accommodation,
    },
    meals: {
      en: "meals",
      zh: "餐饮",
      aliases: ["food", "dining", "eating", "吃饭", "餐费", "饭钱", "伙食", "吃喝", "用餐"],
      spent: (plan) => plan.budget_summary.meals,
    },
    attractions: {
      en: "attraction tickets",
      zh: "景点门票",
      aliases: ["admission", "entry", "entrance", "sightseeing", "tickets", "门票"],
      spent: (plan) => plan.budget_summary.attractions_and_tickets,
    },
  };
const categoryOf = (params: Values): Category => textOf(params, "category") as Category;

export const BUDGET: TripKind = {
  ...OURS,
  kind: "budget_constraint",
  summary: "A cap on the whole trip's cost",
  published: true,
  capsSpending: true,
  parameters: parametersOf({ max_budget: moneySchema().min(0).describe("For the whole party") }),
  requirements: (params) => [{ type: "spending-cap", on: "total", max: toCents(numberOf(params, "max_budget")) }],
  fit: (plan) => ({ max_budget: roundedUp(plan.budget_summary.total_estimated_budget) }),
  literals: (params) => [
    { type: "number", value: numberOf(params, "max_budget"), comparison: "at_most", about: "max_budget" },
  ],
  phrasings: {
    en: (params, voice) => {
      const amount = money(numberOf(params, "max_budget"), voice);
      return [
        `The whole trip must cost no more than ${amount} in total.`,
        `${We(voice)} can spend at most ${amount} on the whole trip.`,
        `Please keep ${our(voice)} total spending within ${amount}.`,
      ];
    },
    zh: (params, voice) => {
      const amount = money(numberOf(params, "max_budget"), voice);
      return [
        `整趟旅行的总花费不能超过${amount}。`,
        `${我们(voice)}这次的总预算最多${amount}。`,
        `所有开销加起来请控制在${amount}以内。`,
      ];
    },
  },
};

export const CHEAPEST_TOGETHER: TripKind = {
  ...OURS,
  kind: "trip_cheapest_together",
  summary: "The journeys and hotel that cost least together, with the taxis between the stations and the hotel",
  parameters: {},
  needs: "Add a second station or airport, and hotels of similar price near each.",
  requirements: () => [{ type: "cheapest-together" }],
  fit: () => ({}),
  literals: () => [sense("cheapest")],
  phrasings: {
    en: (_, voice) => [
      "Among the journeys and hotels that fit, choose the cheapest combination, adding up the fares there and back, the rooms for every night, and the taxi straight from the station or airport to the hotel and back.",
      `Of the journeys and hotels that fit, ${we(voice)} want whichever are cheapest together: count the fares both ways, the rooms for every night, and the taxi straight between the hotel and the station or airport at each end.`,
    ],
    zh: (_, voice) => [
      "在符合要求的班次和酒店里，请选总价最便宜的组合：往返票价、每晚房费，以及车站或机场与酒店之间来回直接打车的费用都要算上。",
      `班次和酒店${我们(voice)}想合起来算：往返票价、每晚房费，加上车站或机场与酒店之间来回直接打车的钱，在符合要求的组合里选最便宜的。`,
    ],
  },
};

const ON_DAY: TripKind = {
  ...OURS,
  kind: "visit_on_day",
  summary: "A visit to an attraction on a given day of the trip",
  parameters: parametersOf({
    attraction_name: z.string().describe("The attraction's full name"),
    day: DAY,
  }),
  requirements: (params) => [
    { type: "on-day", place: textOf(params, "attraction_name"), day: numberOf(params, "day") },
  ],
  clash: pastTheEnd,
  fit: (plan, random, given) => {
    const visits = random.shuffle(visitsIn(plan));
    const visit = visits.find(({ name, day }) => name === given.attraction_name || day === given.day) ?? visits[0];
    return visit && { attraction_name: visit.name, day: visit.day };
  },
  literals: (params) => [
    nameLiteral(textOf(params, "attraction_name"), "attraction_name"),
    { type: "number", value: numberOf(params, "day"), about: "day" },
  ],
  phrasings: {
    en: ({ attraction_name, day }, voice) => [
      `Please schedule a visit to "${attraction_name}" on day ${day} of the trip.`,
      `On day ${day}, ${we(voice)} want to visit "${attraction_name}".`,
    ],
    zh: ({ attraction_name, day }, voice) => [
      `请把“${attraction_name}”安排在行程的第${day}天。`,
      `第${day}天${我们(voice)}要去“${attraction_name}”。`,
    ],
  },
};

const BEFORE: TripKind = {
  ...OURS,
  kind: "visit_before",
  summary: "Visits to two attractions, in a given order",
  parameters: parametersOf({
    first: z.string().describe("The attraction to visit first"),
    second: z.string().describe("The attraction to visit later"),
  }),
  requirements: (params) => [{ type: "before", first: textOf(params, "first"), second: textOf(params, "second") }],
  clash: ({ first, second }) =>
    first !== undefined && first === second
      ? { parameter: "second", cause: "a place cannot come before itself" }
      : undefined,
  fit: (plan, random) => {
    const visits = visitsIn(plan);
    const pair = random.sample(visits, 2);
    const [first, second] = visits.filter((visit) => pair.includes(visit));
    return first && second && { first: first.name, second: second.name };
  },
  literals: (params) => [
    nameLiteral(textOf(params, "first"), "first"),
    sense("before"),
    nameLiteral(textOf(params, "second"), "second"),
  ],
  phrasings: {
    en: ({ first, second }, voice) => [
      `Please include a visit to "${first}" some time before a visit to "${second}".`,
      `${We(voice)} want to see "${first}" before going on to see "${second}", not necessarily on the same day.`,
    ],
    zh: ({ first, second }, voice) => [
      `请安排先去“${first}”，之后再去“${second}”。`,
      `${我们(voice)}想先游览“${first}”，再游览“${second}”，不必在同一天。`,
    ],
  },
};

const TRAVEL_CAP: TripKind = {
  ...OURS,
  kind: "daily_travel_cap",
  summary: "A cap on each day's travel within the city",
  parameters: parametersOf({ max_minutes: z.int().min(1).max(1440).describe("Minutes on the road in a day") }),
  requirements: (params) => [{ type: "travel-cap", max: numberOf(params, "max_minutes") }],
  fit: (plan) => {
    const perDay = plan.daily_plans.map(({ activities }) =>
      sumOf(activities, ({ type, details }) => (type === "travel_city" ? Number.parseInt(details.duration, 10) : 0)),
    );
    return { max_minutes: (Math.floor(Math.max(...perDay) / 10) + 1) * 10 };
  },
  literals: (params) => [
    { type: "number", value: numberOf(params, "max_minutes"), comparison: "at_most", about: "max_minutes" },
  ],
  phrasings: {
    en: ({ max_minutes }, voice) => [
      `Travel within the city must add up to no more than ${max_minutes} minutes on any day.`,
      `${We(voice)} want to spend at most ${max_minutes} minutes a day getting around town, walks included.`,
    ],
    zh: ({ max_minutes }, voice) => [
      `每天的市内交通时间加起来不能超过${max_minutes}分钟。`,
      `${我们(voice)}每天在市内赶路的时间最多${max_minutes}分钟，步行也算。`,
    ],
  },
};

const SPENDING_CAP: TripKind = {
  ...OURS,
  kind: "category_spending_cap",
  summary: "A cap on the trip's spending in one category",
  capsSpending: true,
  parameters: parametersOf({
    category: z.enum(Object.keys(CATEGORIES)).describe("What is capped"),
    max_amount: moneySchema().min(0).describe("For the whole party and the whole trip"),
  }),
  requirements: (params) => [
    { type: "spending-cap", on: categoryOf(params), max: toCents(numberOf(params, "max_amount")) },
  ],
  fit: (plan, random, given) => {
    // The key already settles what the rooms cost.
    const open = (["meals", "attractions", "transportation"] as const).filter((it) => CATEGORIES[it].spent(plan) > 0);
    const [category] = given.category ? [categoryOf(given)] : random.sample(open, 1);
    return category && { category, max_amount: roundedUp(CATEGORIES[category].spent(plan)) };
  },
  literals: (params) => {
    const { en, zh, aliases } = CATEGORIES[categoryOf(params)];
    return [
      { type: "name", text: en, aliases: [zh, ...aliases], describable: true, about: "category" },
      { type: "number", value: numberOf(params, "max_amount"), comparison: "at_most", about: "max_amount" },
    ];
  },
  phrasings: {
    en: (params, voice) => {
      const [what, amount] = [CATEGORIES[categoryOf(params)].en, money(numberOf(params, "max_amount"), voice)];
      return [
        `Total spending on ${what} must be no more than ${amount}.`,
        `Over the whole trip, ${we(voice)} want to spend at most ${amount} in total on ${what}.`,
      ];
    },
    zh: (params, voice) => {
      const [what, amount] = [CATEGORIES[categoryOf(params)].zh, money(numberOf(params, "max_amount"), voice)];
      return [`全程${what}的总花费不能超过${amount}。`, `${我们(voice)}花在${what}上的钱总共最多${amount}。`];
    },
  },
};

/** In the order in which they are fitted to an itinerary: those that move it first, then those that measure it. */
export const TRIP_KINDS: readonly TripKind[] = [
  CHEAPEST_TOGETHER,
  NOT_BEFORE,
  BACK_BY,
  ...PLACE_RULES,
  ON_DAY,
  BEFORE,
  ...APPOINTMENTS,
  TRAVEL_CAP,
  SPENDING_CAP,
  BUDGET,
];

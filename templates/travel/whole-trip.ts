import { z } from "zod";
import { sumOf } from "../../model/collections.js";
import { toCents } from "../../model/money.js";
import { money as moneySchema, parametersOf } from "../../model/parameters.js";
import type { Values } from "../../model/request.js";
import type { Plan } from "../../model/travel/plan.js";
import type { Spending } from "../../model/travel/requirement.js";
import { capital, say } from "../grammar.js";
import { nameLiteral, sense } from "./clauses.js";
import { APPOINTMENTS, BACK_BY, DAY, NOT_BEFORE, pastTheEnd } from "./clock-rules.js";
import { numberOf, OURS, type TripKind, textOf } from "./kind.js";
import { PLACE_RULES } from "./place-rules.js";
import { AT_MOST, CHEAPEST, money, our, We, we, weWantTo, 不超过, 想, 我们, 最便宜, 请 } from "./words.js";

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
      const trip = say`{whole|entire} trip`;
      const all = voice.people === 1 ? "" : say`{| for everyone together| between us}`;
      return [
        say`The ${trip} {must|has to|should|needs to} {cost|come to} ${AT_MOST} ${amount} {in total|altogether|in all}.`,
        say`${We(voice)} can spend ${AT_MOST} ${amount}${all} on the ${trip}.`,
        say`{Please keep|Keep} {${our(voice)} total spending|the total cost|the overall bill} {within ${amount}|to ${amount} or less}.`,
        capital(
          say`{${our(voice)}|the} {total|overall} budget{| for the trip} is {at most|capped at} ${amount}{|, everything included|, all in}.`,
        ),
      ];
    },
    zh: (params, voice) => {
      const amount = money(numberOf(params, "max_budget"), voice);
      return [
        say`{整趟旅行|全程|这趟|整个行程}的总{花费|费用|开销}${不超过}${amount}。`,
        say`${我们(voice)}{这次|这趟|}的总预算{最多|上限是|不超过}${amount}。`,
        say`{所有|全部|各项}{开销|费用|花费}{加起来|合计|算下来}{请|要|得}控制在${amount}以内。`,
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
    en: (_, voice) => {
      const fitting = say`{Among|Of|Out of} the journeys and hotels that {fit|meet these conditions|qualify}`;
      const costs = say`{the fares there and back|the fares both ways|the tickets in both directions}, the {rooms|hotel} for {every night|the whole stay|all the nights}, and the {taxi|cab} {straight from the station or airport to the hotel and back|straight between the hotel and the station or airport at each end}`;
      return [
        say`${fitting}, {choose|pick|go with|find} the ${CHEAPEST} combination, {adding up|counting|totaling} ${costs}.`,
        say`${fitting}, ${we(voice)} {want|need} {whichever are cheapest together|the set that costs least}: {count|add up|compare the sum of} ${costs}.`,
      ];
    },
    zh: (_, voice) => {
      const costs = say`{往返票价|来回的票钱}、{每晚房费|全部房费|几晚的房钱}，{以及|加上|还有}车站或机场{与|和}酒店之间{来回|往返}直接打车的{费用|钱|车费}`;
      const fitting = say`{符合要求|满足条件|合乎要求}的`;
      return [
        say`在${fitting}班次和酒店里，${请(voice)}{选|挑|找}总价{最便宜|最低}的{组合|搭配}：${costs}都要{算上|算进去|计入}。`,
        say`班次和酒店{要|得|请}{合起来|放在一起}{算|比}：${costs}，在${fitting}{组合|搭配}里{选|挑}${最便宜}的。`,
      ];
    },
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
    en: ({ attraction_name: name, day }, voice) => [
      say`{Please schedule|Please plan|Put|Fit in} a visit to "${name}" on day ${day}{ of the trip|}.`,
      say`On day ${day}{| of the trip}, ${weWantTo(voice)} {visit|see|go to} "${name}".`,
      say`Day ${day} {has to|must|needs to} include {a visit to |}"${name}".`,
    ],
    zh: ({ attraction_name: name, day }, voice) => [
      say`${请(voice)}把“${name}”{安排|排|放}在{行程的|}第${day}天。`,
      say`第${day}天${我们(voice)}${想(voice)}{去|游览|去逛}“${name}”。`,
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
      say`{Please include|Please plan|Schedule} a visit to "${first}" {some time|at some point} before a visit to "${second}".`,
      capital(
        say`${weWantTo(voice)} {see|visit} both "${first}" and "${second}", in that order{, not necessarily on the same day|, whether or not on the same day}.`,
      ),
    ],
    zh: ({ first, second }, voice) => [
      say`${请(voice)}安排先去“${first}”，{之后|过后}再去“${second}”。`,
      say`${我们(voice)}${想(voice)}先{游览|去|逛}“${first}”，再{游览|去|逛}“${second}”，{不必在同一天|是不是同一天都行}。`,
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
    en: ({ max_minutes: most }, voice) => [
      say`{Travel within the city|Getting around town|Time on the move in the city} {must|should|has to} {add up to|come to|total} ${AT_MOST} ${most} minutes on any {|one }day.`,
      capital(
        say`${weWantTo(voice)} spend ${AT_MOST} ${most} minutes {a|each|per} day getting around {town|the city}, {walks included|counting walks}.`,
      ),
    ],
    zh: ({ max_minutes: most }, voice) => [
      say`每天的市内交通时间{加起来|合计|总共}${不超过}${most}分钟。`,
      say`${我们(voice)}每天在{市内|城里}{赶路|路上花}的时间{最多|不能超过}${most}分钟，{步行也算|走路也算在内}。`,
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
        say`Total spending on ${what} {must|has to|should} {be|come to} ${AT_MOST} ${amount}.`,
        say`{Over|Across|For} the {whole|entire} trip, ${weWantTo(voice)} spend ${AT_MOST} ${amount} {in total|altogether} on ${what}.`,
        say`{Please keep|Keep} the trip's {total|whole} bill for ${what} {within ${amount}|to ${amount} or less}.`,
      ];
    },
    zh: (params, voice) => {
      const [what, amount] = [CATEGORIES[categoryOf(params)].zh, money(numberOf(params, "max_amount"), voice)];
      return [
        say`{全程|整趟|这趟}${what}的总{花费|费用|开销}${不超过}${amount}。`,
        say`${我们(voice)}{全程|这趟}花在${what}上的钱{总共|加起来|合计}${不超过}${amount}。`,
      ];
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

/** The cheap methods: what the `greedy` and `local` agents do, and what a hard task must defeat. */
import { distinct, groupBy, minBy, must, oncePer, range, sumOf } from "../../plugin/index.js";
import { allowedParts, goalOf, type Leg, type Part, type Parts, type Rule, type Stay } from "./parts.js";
import type { Found } from "./search.js";

/** The cities in order, the nights in each, and whether the party has the pass. */
interface Route {
  readonly order: readonly string[];
  readonly nights: readonly number[];
  readonly withPass: boolean;
}

/** A route with its choices, which alternate: a leg, a stay, a leg. */
interface Plan extends Found {
  readonly route: Route;
  readonly choices: readonly (Leg | Stay)[];
  /** By how much it breaks the limits, each counted in how much that sum varies from part to part. */
  readonly excess: number;
}

function moved<T>(list: readonly T[], from: number, to: number): T[] {
  return list.toSpliced(from, 1).toSpliced(to, 0, must(list[from]));
}

/** One city moved, two swapped or a stretch reversed; one night moved; or the pass taken or left. */
function routesNear(route: Route, { trip, pass }: Parts): Route[] {
  const { order, nights } = route;
  const places = range(order.length);
  const pairs = places.flatMap((from) => places.filter((to) => to !== from).map((to) => [from, to] as const));
  const orders = pairs.flatMap(([from, to]) => [
    moved(places, from, to),
    from < to
      ? places.with(from, to).with(to, from)
      : places.map((place) => (place >= to && place <= from ? from + to - place : place)),
  ]);
  return [
    ...orders.flatMap((taken) => {
      const reordered = { ...route, order: taken.map((place) => must(order[place])) };
      return [reordered, { ...reordered, nights: taken.map((place) => must(nights[place])) }];
    }),
    ...pairs
      .filter(([from, to]) => must(nights[from]) > 1 && must(nights[to]) < trip.max_nights)
      .map(([from, to]) => ({
        ...route,
        nights: nights.with(from, must(nights[from]) - 1).with(to, must(nights[to]) + 1),
      })),
    ...(pass ? [{ ...route, withPass: !route.withPass }] : []),
  ];
}

/** How far a weight usually lies from the mean of its sort: of all legs, or of all stays of one length. */
function spreadOf(weigh: (part: Part) => number, { legs, stays }: Parts): number {
  const spreads = [legs, ...groupBy(stays, ({ nights }) => nights).values()].map((sort: readonly Part[]) => {
    const mean = sumOf(sort, weigh) / sort.length;
    return sumOf(sort, (part) => Math.abs(weigh(part) - mean)) / sort.length;
  });
  return Math.max(...spreads) || 1;
}

function planner(all: Parts, rules: readonly Rule[]) {
  const parts = allowedParts(all, rules);
  const { trip, home, cities, pass, refund } = parts;
  const goal = goalOf(trip);
  const limits = rules
    .filter((rule) => "max" in rule)
    .map((limit) => ({ ...limit, unit: spreadOf(limit.weigh, parts) }));
  const legs = groupBy(parts.legs, ({ journey, day }) => `${journey.from}\n${journey.to}\n${day}`);
  const stays = groupBy(parts.stays, ({ hotel, day, nights }) => `${hotel.city}\n${day}\n${nights}`);
  const rides = groupBy(parts.rides, ({ hotel }) => hotel.id);

  /** What a route offers for each choice. Undefined if it breaks an order or has nothing for some choice. */
  const menuOf = ({ order, nights, withPass }: Route): (Leg | Stay)[][] | undefined => {
    if (rules.some((rule) => "order" in rule && order.indexOf(rule.order[0]) > order.indexOf(rule.order[1])))
      return undefined;
    const menu = [...order, home].flatMap((city, place): (Leg | Stay)[][] => {
      const day = sumOf(nights.slice(0, place), (count) => count);
      const journeys = legs.get(`${order[place - 1] ?? home}\n${city}\n${day}`) ?? [];
      const usable = journeys.filter((leg) => leg.withPass !== !withPass);
      return city === home ? [usable] : [usable, stays.get(`${city}\n${day}\n${nights[place]}`) ?? []];
    });
    return menu.every((options) => options.length > 0) ? menu : undefined;
  };

  const planOf = (route: Route, choices: readonly (Leg | Stay)[]): Plan => {
    const taken: Part[] = [...choices];
    let chainNights = 0;
    for (let place = 1; place < choices.length; place += 2) {
      const [arriving, stay, leaving] = [choices[place - 1] as Leg, choices[place] as Stay, choices[place + 1] as Leg];
      chainNights += stay.chainNights;
      for (const station of [arriving.end, leaving.start])
        taken.push(must(rides.get(stay.hotel.id)?.find(({ stop }) => stop === station)));
    }
    if (pass && route.withPass) taken.push(pass);
    if (refund && chainNights >= refund.refund.nights) taken.push(refund);
    const excess = sumOf(limits, ({ weigh, max, unit }) => Math.max(0, sumOf(taken, weigh) - max) / unit);
    return { route, choices, parts: taken, objective: sumOf(taken, goal), excess };
  };

  /** Each leg and each stay is the best by itself. */
  const quickPlan = (route: Route): Plan | undefined => {
    const choices = menuOf(route)?.map((options) => must(minBy(options, (part) => goal(part) + part.cost / 1e9)));
    return choices && planOf(route, choices);
  };

  /** Always on to the city with the best journey, with the nights spread evenly; or the nearest route that works. */
  const firstPlan = (first: string): Plan | undefined => {
    const order = [first];
    while (order.length < cities.length) {
      const onward = parts.legs.filter(({ journey }) => journey.from === order.at(-1) && journey.to !== home);
      const unseen = onward.filter(({ journey }) => !order.includes(journey.to));
      order.push(minBy(unseen, goal)?.journey.to ?? must(cities.find((city) => !order.includes(city))));
    }
    const nights = order.map((_, place) => Math.floor((trip.nights + place) / order.length));
    const routes = new Map<string, Route>([["", { order, nights, withPass: false }]]);
    for (const route of routes.values()) {
      const plan = quickPlan(route);
      if (plan) return plan;
      for (const near of routesNear(route, parts)) routes.set(JSON.stringify(near), near);
    }
    return undefined;
  };
  return { parts, menuOf, planOf, quickPlan, firstPlan };
}

/** Each step is the best by itself. The limits across the trip are not looked at, so it may break them. */
export function greedyTour(all: Parts, rules: readonly Rule[]): Found | undefined {
  const { parts, firstPlan } = planner(all, rules);
  const outward = parts.legs.filter(({ day }) => day === 0);
  const first = minBy(outward, goalOf(parts.trip));
  return first && firstPlan(first.journey.to);
}

/** What a unit of excess costs, in units of the objective. It rises, so that a climb ends within the limits. */
const PENALTIES = [0.4, 1.2, 50];
/** So many of the best routes nearby get a closer look. */
const ROUTES_POLISHED = 3;

/**
 * Hill climbing from a greedy start in each city. A step moves to a route nearby and chooses its journeys and hotels
 * again: one at a time, and for the most promising routes two at a time. It returns the best valid tour that it saw.
 * Given the `optimum`, it stops once it has reached it.
 */
export function localTour(all: Parts, rules: readonly Rule[], optimum?: number): Found | undefined {
  const { parts, menuOf, planOf, quickPlan, firstPlan } = planner(all, rules);
  const unit = spreadOf(goalOf(parts.trip), parts);
  const menuFor = oncePer((route: Route) => must(menuOf(route)));
  const changed = (plan: Plan, from = 0): Plan[][] =>
    menuFor(plan.route).map((options, place) =>
      options
        .filter((option) => place >= from && option !== plan.choices[place])
        .map((option) => planOf(plan.route, plan.choices.with(place, option))),
    );
  const changedOnce = (plan: Plan): Plan[] => changed(plan).flat();
  const changedTwice = (plan: Plan): Plan[] =>
    changed(plan).flatMap((plans, place) => plans.flatMap((once) => [once, ...changed(once, place + 1).flat()]));

  let best: Plan | undefined;
  const climbers = PENALTIES.map((penalty) => {
    const scoreOf = (plan: Plan): number => {
      if (plan.excess === 0 && plan.objective < (best?.objective ?? Infinity)) best = plan;
      return plan.objective + plan.excess * penalty * unit;
    };
    const climb = (plan: Plan, stepsFrom: (plan: Plan) => Plan[]): Plan => {
      const next = must(minBy([plan, ...stepsFrom(plan)], scoreOf));
      return next === plan ? plan : climb(next, stepsFrom);
    };
    const polish = oncePer((plan: Plan) => climb(plan, changedTwice));
    const settled = new Map<string, Plan | undefined>();
    const settle = (route: Route): Plan | undefined => {
      const key = JSON.stringify(route);
      if (!settled.has(key)) {
        const plan = quickPlan(route);
        settled.set(key, plan && climb(plan, changedOnce));
      }
      return settled.get(key);
    };
    const stepsFrom = ({ route }: Plan): Plan[] =>
      distinct(routesNear(route, parts).flatMap((near) => settle(near) ?? []))
        .sort((left, right) => scoreOf(left) - scoreOf(right))
        .slice(0, ROUTES_POLISHED)
        .map(polish);
    return (start: Plan): Plan => climb(polish(start), stepsFrom);
  });
  for (const start of parts.cities.flatMap((city) => firstPlan(city) ?? [])) {
    climbers.reduce((plan, climber) => climber(plan), start);
    if (best && best.objective === optimum) break;
  }
  return best;
}

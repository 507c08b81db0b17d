import { distinct } from "../../model/collections.js";
import type { Cents } from "../../model/money.js";
import type { RuleSet } from "../../model/score.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { Spending } from "../../model/travel/requirement.js";
import { placesAskedBy } from "../../model/travel/select.js";
import { carsFor } from "../../model/travel/together.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { brokenBy, type Demands, demandsOf, namesIn, placesNamedByRules, type Slot } from "./demands.js";
import { arrangements } from "./schedule/arrange.js";
import { basesFor } from "./schedule/bases.js";
import type { Brief } from "./schedule/draft.js";
import { type Base, framesOf } from "./schedule/frames.js";
import { SITTINGS, type Stop, type Town, townOf, townWithout } from "./schedule/town.js";
import { type Bill, billOf, writePlan } from "./schedule/write-plan.js";

/** An itinerary that has passed the strict rules. */
export interface Scheduled {
  readonly plan: Plan;
  readonly total: Cents;
  /** It passes the official rules too. They refuse some real journeys, such as most of those with a change. */
  readonly official: boolean;
  /** No day is hurried, and no meal is skipped. */
  readonly comfortable: boolean;
}

type Category = Exclude<Spending, "total">;
/** How many times more than usual money counts against time, by what it is spent on. */
type MoneyWeights = Readonly<Record<Category, number>>;

const CATEGORIES: readonly Category[] = ["transportation", "accommodation", "meals", "attractions"];
/** At the usual weight of money, saving the price of a meal is worth this many minutes on the road. */
const MINUTES_PER_MEAL_PRICE = 12;
const WEIGHT_STEP = 3;
/** Beyond this, meals are skipped to save money. */
const FRUGAL = WEIGHT_STEP ** 3;
const NEAR_MISS = 1.1;
const MISERLY = WEIGHT_STEP ** 8;

/** How hard to try, in turn: how many sets of journeys and hotel, and how many arrangements of each. */
const EFFORTS = [
  { mayHurry: false, bases: 3, tries: 3, mostWeight: FRUGAL, step: WEIGHT_STEP },
  { mayHurry: true, bases: 10, tries: 12, mostWeight: MISERLY, step: WEIGHT_STEP ** 2 },
] as const;
type Effort = (typeof EFFORTS)[number];

function moneyWeightsOf(levelOf: (category: Category) => number): MoneyWeights {
  return Object.fromEntries(CATEGORIES.map((category) => [category, levelOf(category)])) as MoneyWeights;
}

function requiredStops(demands: Demands, town: Town, key: TravelKey): Stop[][] {
  const named = (slot: Slot): string[] =>
    demands.decisions.flatMap((decision) => (decision.slot === slot ? namesIn(key, decision) : []));
  const at = (stops: readonly Stop[], name: string): Stop[] => stops.filter(({ site }) => site?.name === name);
  return [
    ...distinct([...named("attractions"), ...placesNamedByRules(demands)]).map((name) => at(town.visits, name)),
    ...distinct([...named("restaurant"), ...placesAskedBy(demands.requirements, "meal")]).map((name) =>
      SITTINGS.flatMap((sitting) => at(town.meals[sitting], name)),
    ),
  ];
}

/** What one set of money's weights gives: itineraries that may still be too dear, the most promising first. */
function* draftsAt(
  demands: Demands,
  key: TravelKey,
  effort: Effort,
  money: MoneyWeights,
): Iterable<{ bill: Bill; comfortable: boolean; write: () => Plan }> {
  const { trip } = demands.records;
  const town = townWithout(townOf(demands.records), demands.barred);
  const required = requiredStops(demands, town, key);
  if (required.some((ways) => ways.length === 0)) return;
  const requiredSet = new Set(required.flat());
  const perPerson = MINUTES_PER_MEAL_PRICE / town.mealPrice;
  const perParty = (category: Category): number => (money[category] * perPerson) / trip.people;
  const brief: Brief = {
    town,
    demands,
    required,
    isRequired: (stop) => requiredSet.has(stop),
    mayHurry: effort.mayHurry,
    weights: {
      transportation: perParty("transportation") * carsFor(trip),
      meals: money.meals * perPerson,
      attractions: money.attractions * perPerson,
    },
  };
  const weights = { transportation: perParty("transportation"), accommodation: perParty("accommodation") };
  const affordable = (base: Base): boolean => overspent(demands, billOf(trip, base, [])).length === 0;
  for (const base of basesFor(demands, town, key, weights, affordable).slice(0, effort.bases)) {
    const frames = framesOf(demands, town, base);
    for (const days of frames ? arrangements(brief, frames, effort.tries) : []) {
      const comfortable = days.every(({ pace, missedMeals }) => !pace.hurried && missedMeals === 0);
      const bill = billOf(trip, base, days);
      yield { bill, comfortable, write: () => writePlan(demands.problem, base, days) };
      // Another arrangement is worth making only to save money, and only if it may save enough.
      if (!effort.mayHurry || overspent(demands, bill).length === 0 || bill.total > demands.caps.total * NEAR_MISS)
        break;
    }
  }
}

function overspent({ caps }: Demands, bill: Bill): readonly Category[] {
  return bill.total > caps.total ? CATEGORIES : CATEGORIES.filter((category) => bill[category] > caps[category]);
}

/** Undefined unless it passes the strict rules. */
export function checked(
  problem: TravelProblem,
  key: TravelKey,
  draft: Omit<Scheduled, "official">,
): Scheduled | undefined {
  const passes = (rules: RuleSet): boolean => scoreTrip(problem, key, draft.plan, rules).passed;
  return passes("strict") ? { ...draft, official: passes("official") } : undefined;
}

/** Weighs money more in each category that is over its cap, until an itinerary passes. */
function scheduleWith(demands: Demands, key: TravelKey, effort: Effort, least: number): Scheduled | undefined {
  const { problem } = demands;
  let money = moneyWeightsOf(() => least);
  let fallback: Scheduled | undefined;
  for (;;) {
    let next = money;
    for (const { bill, comfortable, write } of draftsAt(demands, key, effort, money)) {
      const over = overspent(demands, bill);
      if (over.some((category) => money[category] < effort.mostWeight)) {
        const from = money;
        next = moneyWeightsOf((category) => from[category] * (over.includes(category) ? effort.step : 1));
        break;
      }
      const scheduled = over.length === 0 && checked(problem, key, { plan: write(), total: bill.total, comfortable });
      if (!scheduled) continue;
      if (scheduled.official) return scheduled;
      fallback ??= scheduled;
    }
    if (fallback || next === money) return fallback;
    money = next;
  }
}

export interface ScheduleOptions {
  /**
   * `frugal` saves what it can without hurrying or going hungry. With a budget at or above its total, `comfortable`
   * finds a trip too, since it ends by trying the same.
   */
  readonly spending?: "comfortable" | "frugal";
  /** Whether to go on to hurried days where nothing else fits. Default: true. */
  readonly mayHurry?: boolean;
}

export function scheduleFor(demands: Demands, key: TravelKey, options: ScheduleOptions = {}): Scheduled | undefined {
  if (brokenBy(demands, key).length > 0) return undefined;
  const [easy, hard] = EFFORTS;
  const least = options.spending === "frugal" ? FRUGAL : 1;
  const unhurried = scheduleWith(demands, key, easy, least);
  return unhurried || options.mayHurry === false ? unhurried : scheduleWith(demands, key, hard, least);
}

/** A reference for the key, within any budget. Finding none proves nothing. */
export function scheduleTrip(problem: TravelProblem, key: TravelKey, options?: ScheduleOptions): Scheduled | undefined {
  return scheduleFor(demandsOf(problem), key, options);
}

import { MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import type { Journey } from "../../model/travel/journeys.js";

/** How many meals and visits the rules ask of a day. */
export interface Coverage {
  readonly fewestMeals: number;
  readonly mostMeals: number;
  readonly fewestVisits: number;
}

const NO_LIMIT = Number.POSITIVE_INFINITY;

/** One visit is enough only if it takes `LONG_VISIT`, with the travel to and from it; otherwise there must be two. */
export const FULL_DAY: Coverage = { fewestMeals: 2, mostMeals: NO_LIMIT, fewestVisits: 1 };
export const LONG_VISIT: Minutes = 240;
/** Between the first two meals of a day. */
export const MEAL_GAP: Minutes = 120;
export const SHORTEST_MEAL: Minutes = 60;
export const LONGEST_MEAL: Minutes = 120;
/** After a landing at the destination, and before the take-off from it. */
export const FLIGHT_BUFFER: Minutes = 30;
/** How much quicker than the road table a city trip may be. */
export const ROAD_SLACK: Minutes = 5;

export const NO_COVERAGE: Coverage = { fewestMeals: 0, mostMeals: NO_LIMIT, fewestVisits: 0 };

/** The rules go by the clock at the end of the first segment, so 00:30 is early. Midnight can be written either way. */
export function coverageOnArrival({ segments: [first] }: Journey): Coverage {
  const hour = (((first?.arrives ?? 0) + MINUTES_PER_DAY) % MINUTES_PER_DAY) / 60;
  if (!(hour > 0)) return NO_COVERAGE;
  return {
    fewestMeals: hour < 10 ? 2 : hour < 15 ? 1 : 0,
    mostMeals: hour < 15 ? NO_LIMIT : 1,
    fewestVisits: hour < 12 ? 1 : 0,
  };
}

export function coverageOnDeparture({ departs }: Journey): Coverage {
  const hour = departs / 60;
  if (!(hour >= 0 && hour < 24)) return NO_COVERAGE;
  return {
    fewestMeals: hour < 15 ? 0 : 1,
    mostMeals: hour < 9 ? 0 : hour < 15 ? 1 : NO_LIMIT,
    fewestVisits: hour > 16 ? 1 : 0,
  };
}

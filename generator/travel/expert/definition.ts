import { searchLocally } from "../../../agents/built-in/travel/local.js";
import type { TravelKey, TravelProblem } from "../../../model/travel/problem.js";
import { demandsOf } from "../../../solver/travel/demands.js";
import { DayTimer } from "../../../solver/travel/outline/day-timer.js";
import {
  distanceBetween,
  type Outline,
  outlineOf,
  type Picks,
  picksIn,
  placesOf,
} from "../../../solver/travel/outline/outline.js";
import { allFit } from "../../../solver/travel/outline/spreads.js";

export const fewestConstraints = (days: number): number => days + 4;
/** Of required sights and restaurants together. */
export const fewestPlaces = (days: number): number => 2 * (days - 1);

export function foolsLocalSearch(outline: Outline, key: Picks, timer: DayTimer): boolean {
  return !searchLocally(outline, (picks) => distanceBetween(picks, key) === 0 || undefined, timer);
}

/**
 * Whether an option that finds no time beside the rest of the key would find it if another choice changed too. The key
 * is the only one, so it is the budget that forbids that pair.
 */
function choicesDependOnEachOther(outline: Outline, key: Picks, timer: DayTimer): boolean {
  const fits = (picks: Picks): boolean => allFit(outline, picks, timer);
  const swaps = (picks: Picks, skipped?: number): [number, Picks][] =>
    outline.choices.flatMap(({ options }, at) =>
      options.flatMap((it): [number, Picks][] => (at === skipped || it === key[at] ? [] : [[at, picks.with(at, it)]])),
    );
  return swaps(key).some(([at, picks]) => !fits(picks) && swaps(picks, at).some(([, other]) => fits(other)));
}

/** What a task with this key, and no other, lacks to be an expert one. */
export function shortOfExpert(problem: TravelProblem, key: TravelKey): string | undefined {
  const { constraints, trip } = problem;
  const outline = outlineOf(demandsOf(problem));
  const picks = picksIn(outline, key);
  const [wishes, places] = [fewestConstraints(trip.days), fewestPlaces(trip.days)];
  if (constraints.length < wishes) return `an expert trip of ${trip.days} days has at least ${wishes} constraints`;
  if (!picks || placesOf(outline, picks).length < places)
    return `an expert trip of ${trip.days} days requires at least ${places} sights and restaurants`;
  const timer = new DayTimer(outline.demands);
  const isDecidedByPlan = constraints.filter(({ decidedBy }) => decidedBy).length >= 2;
  if (
    !isDecidedByPlan ||
    !Number.isFinite(outline.demands.caps.total) ||
    !choicesDependOnEachOther(outline, picks, timer)
  )
    return "no two choices depend on each other through the budget";
  return foolsLocalSearch(outline, picks, timer) ? undefined : "a local search finds the key";
}

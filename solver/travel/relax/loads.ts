import { range } from "../../../model/collections.js";
import type { Choices } from "./choices.js";
import { type Bounds, type DayLoad, type Errand, mayFit } from "./day-search.js";

function fewestDaysFirst({ days }: Choices, errands: readonly Errand[]): Errand[] {
  return errands.toSorted((left, right) => (days.get(left)?.size ?? 0) - (days.get(right)?.size ?? 0));
}

/** The same days with each errand on the emptiest that takes it, those without a journey first. Undefined if one fits nowhere. */
export function evenlySpread(bounds: Bounds, choices: Choices, loads: readonly DayLoad[]): DayLoad[] | undefined {
  const spread = loads.map((load): DayLoad => ({ ...load, errands: [] }));
  const burdenOf = ({ errands, journey }: DayLoad): number => errands.length + (journey ? 2 : 0);
  for (const errand of fewestDaysFirst(
    choices,
    loads.flatMap(({ errands }) => errands),
  )) {
    const fuller = spread
      .filter(({ day }) => choices.days.get(errand)?.has(day))
      .map((load) => ({ ...load, errands: [...load.errands, errand] }))
      .sort((left, right) => burdenOf(left) - burdenOf(right))
      .find((load) => mayFit(bounds, load));
    if (!fuller) return undefined;
    spread[fuller.day - 1] = fuller;
  }
  return spread.every((load) => load.errands.length > 0 || mayFit(bounds, load)) ? spread : undefined;
}

/**
 * The days that do not fit, each cut down to as few of its errands as it takes to find any. Searching a day takes time
 * that doubles with each errand. Empty only if every day fits with all of its own.
 */
export function firstOverloads(bounds: Bounds, choices: Choices, loads: readonly DayLoad[]): DayLoad[] {
  for (const count of range(Math.max(...loads.map(({ errands }) => errands.length)) + 1)) {
    const overloads = loads
      .filter(({ errands }) => errands.length >= count)
      .map((load) => ({ ...load, errands: fewestDaysFirst(choices, load.errands).slice(0, count) }))
      .filter((load) => !mayFit(bounds, load));
    if (overloads.length > 0) return overloads;
  }
  return [];
}

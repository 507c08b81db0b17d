import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import type { Trip } from "../../../model/travel/problem.js";
import type { Attraction } from "../../../model/travel/records.js";
import { isGated, openDays } from "../availability.js";
import type { Workbench } from "../edits.js";
import { weekdaysOf } from "../skeleton.js";

const MOST_DAYS_OFF = 2;

/** Any gate may shut for a day or two. Only a house that has a day off anyway, such as a museum, opens for part of the week. */
export function canOpenOnlyOn(sight: Attraction, days: readonly number[], trip: Trip): boolean {
  return isGated(sight) && (sight.closedOn.length > 0 || trip.days - days.length <= MOST_DAYS_OFF);
}

/** Of the key's share of such weeks, what the other sights get. Less would be a tell, and more is less like a city. */
const MATCHED = 0.75;

/**
 * Leaves sights open only on these days of the trip. So that this marks none of them, sights that no wish selects are
 * closed alike, until those outside the key have nearly the key's share of such weeks.
 */
export function openOnlyOn(
  bench: Workbench,
  openings: ReadonlyMap<string, readonly number[]>,
  sights: { readonly required: readonly string[]; readonly selected: readonly string[] },
  random: Random,
): void {
  const { trip, attractions } = bench.records;
  const close = (sight: Attraction, open: readonly number[], reason: string): void => {
    const closing = openDays(sight, trip).filter((day) => !open.includes(day));
    const weekdays = weekdaysOf(trip).filter((_, index) => closing.includes(index + 1));
    if (weekdays.length > 0) bench.addClosingDays(sight, weekdays, reason);
  };
  const weeks = [...openings].flatMap(([name, open]) => (sights.required.includes(name) ? [open] : []));
  const others = attractions.length - sights.required.length;
  const lacking =
    Math.round((MATCHED * others * weeks.length) / sights.required.length) - (openings.size - weeks.length);
  for (const sight of attractions) {
    const open = openings.get(sight.name);
    if (open) close(sight, open, "Open only on the day of a journey");
  }
  const spare = attractions.filter((it) => canOpenOnlyOn(it, [1], trip) && !sights.selected.includes(it.name));
  for (const [at, sight] of random.sample(spare, Math.max(0, lacking)).entries()) {
    const open = must(weeks[at % weeks.length]);
    if (openDays(sight, trip).some((day) => open.includes(day)))
      close(sight, open, "Closed on the same days as a required attraction");
  }
}

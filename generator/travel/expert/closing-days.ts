import { distinct } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import type { Attraction } from "../../../model/travel/records.js";
import { isGated } from "../availability.js";
import type { Workbench } from "../edits.js";

const MOST_DAYS_OFF = 2;

/** A real sight rests on two days a week at most, and a square or a street never. */
export function canCloseOn(sight: Attraction, weekdays: readonly number[]): boolean {
  const daysOff = distinct([...sight.closedOn, ...weekdays]).length;
  return daysOff === sight.closedOn.length || (isGated(sight) && daysOff <= MOST_DAYS_OFF);
}

/** Of the key's share of such changes, what the other sights get. Less would be a tell, and more is less like a city. */
const MATCHED = 0.85;

/**
 * Gives sights these further weekdays off. So that this marks none of them, sights that no wish selects are closed
 * alike, until those outside the key have nearly the key's share of such changes.
 */
export function addDaysOff(
  bench: Workbench,
  daysOff: ReadonlyMap<string, readonly number[]>,
  sights: { readonly required: readonly string[]; readonly selected: readonly string[] },
  random: Random,
): void {
  const { attractions } = bench.records;
  const isChange = (sight: Attraction, weekdays: readonly number[] = []): boolean =>
    weekdays.some((weekday) => !sight.closedOn.includes(weekday));
  const changed = attractions.filter((it) => isChange(it, daysOff.get(it.name)));
  for (const sight of changed)
    bench.addClosingDays(sight, must(daysOff.get(sight.name)), "Closed on the day of a journey");
  const keyed = changed.filter(({ name }) => sights.required.includes(name));
  const others = attractions.length - sights.required.length;
  let lacking =
    Math.round((MATCHED * others * keyed.length) / sights.required.length) - (changed.length - keyed.length);
  for (const sight of random.shuffle(attractions.filter(({ name }) => !sights.selected.includes(name)))) {
    const weekdays = lacking > 0 && must(daysOff.get(random.pick(keyed).name));
    if (!weekdays || !isChange(sight, weekdays) || !canCloseOn(sight, weekdays)) continue;
    bench.addClosingDays(sight, weekdays, "Closed on the same days as a required attraction");
    lacking--;
  }
}

import { groupBy, range } from "../../../model/collections.js";
import type { Random } from "../../../model/random.js";
import type { Attraction } from "../../../model/travel/records.js";
import { demandsOf } from "../../../solver/travel/demands.js";
import { isDayTrip } from "../../../solver/travel/relax/clashes.js";
import type { Workbench } from "../edits.js";
import { suitsAnEvening } from "./sights.js";

/** Beside those that a wish selects. */
const SPARE_SIGHTS = 9;

/**
 * Drops the tied sights that are neither `chosen` nor `kept`, and brings the sandbox back to about the published size.
 * The spare sights are day trips, evening sights and others as often as the key's, so that none of that is a tell.
 */
export function narrowSights(
  bench: Workbench,
  chosen: readonly string[],
  kept: readonly string[],
  random: Random,
): void {
  const { decisions, records } = demandsOf(bench.problem);
  const named = (names: readonly string[]): Attraction[] =>
    records.attractions.filter(({ name }) => names.includes(name));
  const key = named([...chosen, ...decisions.flatMap(({ certain }) => certain)]);
  const others = records.attractions.filter((it) => !key.includes(it) && !kept.includes(it.name));
  const going = named(decisions.flatMap(({ options }) => options)).filter((it) => others.includes(it));
  bench.drop(going, "prune", "Ties with a sight of the key, and would find a day too");

  const sortOf = (it: Attraction): string => (isDayTrip(it) ? "day trip" : String(suitsAnEvening(it, records)));
  const unused = groupBy(random.shuffle(others.filter((it) => !going.includes(it))), sortOf);
  for (const _ of range(SPARE_SIGHTS)) {
    const alike = unused.get(sortOf(random.pick(key))) ?? [];
    (alike.length > 0 ? alike : [...unused.values()].find((sights) => sights.length > 0))?.pop();
  }
  bench.leaveOut([...unused.values()].flat());
}

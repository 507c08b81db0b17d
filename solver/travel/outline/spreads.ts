import { range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import { isDayTrip } from "../relax/clashes.js";
import { type DayTimer, endsOf } from "./day-timer.js";
import { type Outline, type Picks, type Place, placesOf } from "./outline.js";

/**
 * How many of the required places find no day. Day trips go first, and then those with the fewest days, each on the
 * first day that has room. Where none has, others move in a chain to make some.
 */
export function leftOutOf(outline: Outline, picks: Picks, timer: DayTimer): number {
  const { days } = outline.demands.records.trip;
  const ends = range(days + 1).map((day) => endsOf(picks, day, days));
  const held: (readonly Place[])[] = ends.map(() => []);
  const on = (day: number): readonly Place[] => must(held[day]);
  const put = (place: Place, moved: Set<Place>): boolean => {
    const free = place.days.find((day) => timer.fits(must(ends[day]), [...on(day), place]));
    if (free !== undefined) held[free] = [...on(free), place];
    if (free !== undefined) return true;
    moved.add(place);
    return place.days.some((day) => {
      const before = on(day);
      return before.some((other, at) => {
        if (moved.has(other)) return false;
        held[day] = before.with(at, place);
        if (timer.fits(must(ends[day]), on(day)) && put(other, moved)) return true;
        held[day] = before;
        return false;
      });
    });
  };
  const turnOf = (place: Place): number => (isDayTrip(place.record) ? -1 : place.days.length);
  const places = placesOf(outline, picks).sort((left, right) => turnOf(left) - turnOf(right));
  return places.filter((place) => !put(place, new Set())).length;
}

export const allFit = (outline: Outline, picks: Picks, timer: DayTimer): boolean =>
  leftOutOf(outline, picks, timer) === 0;

/** The count takes time that triples with each place. */
export const MOST_PLACES_COUNTED = 14;

/** In how many ways each place can be given a day, so that every day fits. */
export function countSpreads(places: readonly Place[], picks: Picks, days: number, timer: DayTimer): number {
  const all = (1 << places.length) - 1;
  /** By the set of places that the days so far hold. */
  let ways = new Float64Array(all + 1);
  ways[0] = 1;
  for (const day of range(days).map((index) => index + 1)) {
    const ends = endsOf(picks, day, days);
    const next = new Float64Array(all + 1);
    const extend = (set: number, load: readonly Place[], from: number): void => {
      for (let earlier = all ^ set; ; earlier = (earlier - 1) & (all ^ set)) {
        next[earlier | set] = (next[earlier | set] ?? 0) + (ways[earlier] ?? 0);
        if (earlier === 0) break;
      }
      for (const [at, place] of places.entries()) {
        if (at < from || !place.days.includes(day)) continue;
        if (timer.fits(ends, [...load, place])) extend(set | (1 << at), [...load, place], at + 1);
      }
    };
    extend(0, [], 0);
    ways = next;
  }
  return must(ways[all]);
}

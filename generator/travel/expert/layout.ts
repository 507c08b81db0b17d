import { distinct } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import {
  distanceBetween,
  type Option,
  type Outline,
  type Picks,
  type Place,
} from "../../../solver/travel/outline/outline.js";
import { isDayTrip } from "../../../solver/travel/relax/clashes.js";
import { isVisit } from "../../../solver/travel/relax/day-search.js";
import { weekdaysAt } from "../availability.js";
import { canCloseOn } from "./closing-days.js";
import { dayTripsAgainst, fullDaysOf, suitsAnEvening } from "./sights.js";

/**
 * Which sights have room only on the days of the journeys. The budget pays for time at one end of the trip, and the
 * key needs it at the `right` end. The tied sights outside the key are closed on that day, so buying time at the other
 * end finds a day for more sights at once, and never for all.
 */
export interface Layout {
  /** The first day or the last. */
  readonly right: number;
  /** It has only those sights, and one day trip for all, so it is very quick to search. */
  readonly outline: Outline;
  /** The key's option for each choice but the journeys. */
  readonly options: Picks;
  /** The weekdays on which each sight must close, by its name. A tied sight that is neither here nor in the key must go. */
  readonly daysOff: ReadonlyMap<string, readonly number[]>;
}

/** In a layout's outline it stands for all the full days. */
const FULL_DAY = 2;

/** A sight that has no room on the full days, with the weekdays on which it must close to have only its `days`. */
interface Held extends Place {
  readonly daysOff: readonly number[];
}

/** Open on one day of a journey, or on both. Where day trips fill the other days, it need not close on them. */
function waysToHold(place: Place, dayTrips: readonly Place[], { demands: { records } }: Outline): Held[] {
  const { record } = place;
  const { trip } = records;
  if (!isVisit(record) || isDayTrip(record) || suitsAnEvening(record, records)) return [];
  const against = dayTripsAgainst([record], records).filter((it) => dayTrips.some(({ record }) => record === it));
  const isCrowdedOut = against.length > 0 && against.length >= trip.days - 2;
  return [[], [1], [trip.days]]
    .map((closed) => ({
      ...place,
      days: [1, trip.days]
        .filter((day) => place.days.includes(day) && !closed.includes(day))
        .concat(isCrowdedOut ? FULL_DAY : []),
      daysOff: weekdaysAt(closed.concat(isCrowdedOut ? [] : fullDaysOf(records)), trip),
    }))
    .filter(({ daysOff }) => canCloseOn(record, daysOff));
}

/** Every way to make the choices. */
export function allPicks(offered: readonly (readonly Option[])[]): Picks[] {
  return offered.reduce<Picks[]>((all, options) => all.flatMap((picks) => options.map((it) => [...picks, it])), [[]]);
}

/** With a journey, that is one change more than a local search makes in a step. */
export const FEWEST_CHANGED_SIGHTS = 2;

/** For an outline whose first two choices are the journeys, in random order. */
export function* layoutsOf(whole: Outline, random: Random): Iterable<Layout> {
  const { trip } = whole.demands.records;
  const [journeys, others] = [whole.choices.slice(0, 2), whole.choices.slice(2)];
  const tied = distinct(others.flatMap(({ options }) => options.flatMap(({ places }) => places)));
  const dayTrips = whole.certain.filter(({ record }) => isDayTrip(record));
  const ways = new Map([...whole.certain, ...tied].map((place) => [place, waysToHold(place, dayTrips, whole)]));
  const openOnlyOn = (day: number, place: Place): Held | undefined =>
    ways.get(place)?.find(({ days }) => days.includes(day) && !days.includes(trip.days + 1 - day));

  const layoutWith = (drawn: Picks, right: number): Layout | undefined => {
    const wrong = trip.days + 1 - right;
    // A day trip that moved to the right end would free a full day for any sight.
    const rest = weekdaysAt([right], trip);
    if (!dayTrips.every(({ record }) => isVisit(record) && canCloseOn(record, rest))) return undefined;
    const chosen = drawn.flatMap(({ places }) => places);
    const anchor = whole.certain.find((place) => openOnlyOn(right, place));
    if (!anchor) return undefined;
    const held = new Map<Place, Held>();
    for (const [place, all] of ways) {
      const isRival = tied.includes(place) && !chosen.includes(place);
      const [way] = isRival
        ? [openOnlyOn(wrong, place)]
        : place === anchor
          ? [openOnlyOn(right, place)]
          : random.sample(
              all.filter(({ days }) => days.includes(right)),
              1,
            );
      if (way) held.set(place, way);
      else if (!isRival && all.length > 0) return undefined;
    }
    const heldIn = (places: readonly Place[]): Place[] => places.flatMap((place) => held.get(place) ?? []);
    const left = others.map((choice) => ({
      ...choice,
      options: choice.options
        .filter(({ places }) => places.every((it) => held.has(it) || chosen.includes(it)))
        .map((option) => ({ ...option, places: heldIn(option.places) })),
    }));
    const options = left.map((it, at) => must(it.options.find(({ names }) => names === drawn[at]?.names)));
    const cheapest = left.map((it) => must(it.options[0]));
    if (distanceBetween(options, cheapest) < FEWEST_CHANGED_SIGHTS) return undefined;
    const days = [FULL_DAY, ...(dayTrips.some((it) => it.days.includes(wrong)) ? [wrong] : [])];
    const certain = [...dayTrips.slice(0, 1).map((it) => ({ ...it, days })), ...heldIn(whole.certain)];
    const daysOff = new Map([
      ...[...held].map(([{ record }, way]) => [record.name, way.daysOff] as const),
      ...dayTrips.map(({ record }) => [record.name, rest] as const),
    ]);
    return { right, outline: { ...whole, certain, choices: [...journeys, ...left] }, options, daysOff };
  };

  const keys = allPicks(others.map(({ options }) => options));
  for (const [drawn, right] of random.shuffle(keys.flatMap((it) => [1, trip.days].map((day) => [it, day] as const)))) {
    const layout = layoutWith(drawn, right);
    if (layout) yield layout;
  }
}

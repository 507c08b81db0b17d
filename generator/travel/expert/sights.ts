/** The parts that sights play in an expert trip: day trips fill its full days, and hold others to the days of the journeys. */
import { minBy, range } from "../../../model/collections.js";
import { oncePer } from "../../../model/once.js";
import type { Random } from "../../../model/random.js";
import { type Attraction, type Records, roadFromTo } from "../../../model/travel/records.js";
import { clash, isDayTrip } from "../../../solver/travel/relax/clashes.js";
import { isOpenOn } from "../../../solver/travel/relax/day-search.js";
import { weekdaysAt } from "../availability.js";
import type { Setback } from "../recipe.js";
import { canCloseOn } from "./closing-days.js";

/** About what the solver's roads gain on the direct one, by hopping from place to place. */
const SHORT_CUT = 15;

const canRestAtEitherEnd = (sight: Attraction, { trip }: Records): boolean =>
  [1, trip.days].every((day) => canCloseOn(sight, weekdaysAt([day], trip)));

const dayTripsIn = oncePer((records: Records) => {
  const time = (from: string, to: string): number => (roadFromTo(records, from, to)?.minutes ?? 0) - SHORT_CUT;
  const all = records.attractions.filter((it) => isDayTrip(it) && canRestAtEitherEnd(it, records));
  return { all, against: new Map(records.attractions.map((it) => [it, all.filter((trip) => clash(trip, it, time))])) };
});

/** The day trips that leave no time on their day for any of these sights. */
export function dayTripsAgainst(sights: readonly Attraction[], records: Records): Attraction[] {
  const { all, against } = dayTripsIn(records);
  return all.filter((it) => sights.every((sight) => against.get(sight)?.includes(it)));
}

export const fullDaysOf = ({ trip }: Records): number[] => range(trip.days - 2).map((index) => index + 2);

/** Days off alone can keep a sight off one full day, and not off more. */
export function lackOfDayTrips(records: Records): Setback | undefined {
  const needed = fullDaysOf(records).length;
  if (needed <= 1 || dayTripsIn(records).all.length >= needed) return undefined;
  return {
    step: "skeleton",
    failed: `an expert trip of ${records.trip.days} days needs ${needed} sights that each take most of a day, and the city has too few`,
    wayOut: "Add sights with a min_hours of 5, an hour or more out of town, or ask for 2 or 3 days.",
  };
}

const isOpenLate = ({ hours, shortestVisit = 0 }: Attraction): boolean =>
  !!hours && hours.closes >= 21 * 60 && shortestVisit <= 2 * 60;

/** It can follow a day trip on a full day. */
export const suitsAnEvening = (sight: Attraction, { trip }: Records): boolean => trip.days > 2 && isOpenLate(sight);

/** Two must fit into half a day, and three into a whole one. */
const LONGEST_HELD = 2 * 60;

/** Whether day trips, or else days off, could keep it off every full day, and a day off from either of the others. */
export function canBeHeld(sight: Attraction, records: Records): boolean {
  const { trip } = records;
  const fullDays = fullDaysOf(records);
  return (
    (sight.shortestVisit ?? 0) <= LONGEST_HELD &&
    !suitsAnEvening(sight, records) &&
    [1, trip.days].every((day) => isOpenOn(trip, day, sight)) &&
    canRestAtEitherEnd(sight, records) &&
    (dayTripsIn(records).all.length > 0
      ? dayTripsAgainst([sight], records).length >= fullDays.length
      : canCloseOn(sight, weekdaysAt([1, ...fullDays], trip)))
  );
}

/** Whether it is likely to find a day whatever the journeys. */
export function isEasyToFit(sight: Attraction, records: Records): boolean {
  const { attractions, trip } = records;
  return isOpenLate(sight) || (trip.days > 2 && !attractions.some(isDayTrip));
}

/**
 * What a wish by name adds to the sights that are `selected`, and `certain` among them: one that must go on the day of
 * a journey, a day trip for each full day, and easy ones up to the number that the trip is `lacking`.
 */
export function sightsToName(
  { selected, certain }: { readonly selected: readonly Attraction[]; readonly certain: readonly Attraction[] },
  lacking: number,
  records: Records,
  random: Random,
): Attraction[] {
  const free = random.shuffle(records.attractions.filter((it) => !selected.includes(it)));
  const isHeld = (it: Attraction): boolean => canBeHeld(it, records);
  const against = (held: readonly Attraction[]): Attraction[] =>
    dayTripsAgainst([...selected.filter(isHeld), ...held], records).filter((it) => free.includes(it));
  const lackingTrips = Math.max(0, records.trip.days - 2 - certain.filter(isDayTrip).length);
  const anchors = certain.some(isHeld) ? [] : free.filter(isHeld);
  const anchor = minBy(anchors, (it) => -Math.min(lackingTrips, against([it]).length));
  const held = anchor ? [anchor] : [];
  const dayTrips = random.sample(against(held), lackingTrips);
  const needed = [...held, ...dayTrips];
  const easy = free.filter((it) => isEasyToFit(it, records) && !needed.includes(it));
  return random.shuffle([...needed, ...easy].slice(0, Math.max(1, lacking, needed.length)));
}

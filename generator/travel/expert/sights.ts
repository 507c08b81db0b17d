/** The sights of an expert trip: ties, day trips for its full days, and one more that needs the day of a journey. */
import { groupBy, minBy, range } from "../../../model/collections.js";
import { oncePer } from "../../../model/once.js";
import type { Random } from "../../../model/random.js";
import type { Values } from "../../../model/request.js";
import { type Attraction, type Records, roadFromTo } from "../../../model/travel/records.js";
import { clash, isDayTrip } from "../../../solver/travel/relax/clashes.js";
import { isOpenOn } from "../../../solver/travel/relax/day-search.js";
import type { ChoiceKind } from "../../../templates/travel/kind.js";
import { eligibleFor, requirementsOf, sampleOf, standingOf } from "../choices.js";
import { type Choice, isAttraction } from "../edits.js";
import { generouslyEligibleFor } from "../generous.js";
import type { Setback } from "../recipe.js";
import { canCloseOn, weekdaysAt } from "./closing-days.js";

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
function canBeHeld(sight: Attraction, records: Records): boolean {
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

/** Several sights that tie for the last places that a wish for the best-rated asks for. */
export interface Tie {
  readonly params: Values;
  /** Those that are rated higher, and then the tied. */
  readonly selected: readonly Attraction[];
  /** How many of the tied the wish asks for. */
  readonly open: number;
  /** The others that are rated as highly, or higher. */
  readonly going: readonly Choice[];
}

/** A tie may cost so many sights that only these are left, beside two for each day. */
const SPARE_SIGHTS = 3;
/** Of the tied sights. It varies, since one city would otherwise always give the same tie. */
const HELD = { least: 4, most: 5 };

export function tiesFor(kind: ChoiceKind, given: Values, records: Records, random: Random): Tie[] {
  const mostDropped = records.attractions.length - 2 * records.trip.days - SPARE_SIGHTS;
  const fitted = records.attractions.map((it) => ({ ...kind.fit([sampleOf(it, records)], random), ...given }));
  const holdable = records.attractions.filter((it) => canBeHeld(it, records));
  return [...groupBy(fitted, (params) => JSON.stringify(params)).values()].flatMap(([params = {}]) => {
    const [requirement] = requirementsOf(kind, params);
    if (requirement?.type !== "visits" || !requirement.rank || requirement.count === "all") return [];
    const { rank, count } = requirement;
    const eligible = eligibleFor(requirement, records).filter(isAttraction);
    const weighed = generouslyEligibleFor(requirement, records);
    const standings = new Map(weighed.map((it) => [it, standingOf(it, requirement, records)]));
    const standing = (choice: Choice | undefined): number => (choice && standings.get(choice)) ?? 0;
    return [...groupBy(eligible, (it) => sampleOf(it, records)(rank.field)).values()].flatMap((equals) => {
      const canFill = (sights: readonly Attraction[]): boolean => {
        const dayTrips = dayTripsAgainst(sights, records).filter(
          (it) => !eligible.includes(it) || standing(it) > standing(equals[0]),
        );
        return dayTrips.length + 1 >= records.trip.days - 2 || !records.attractions.some(isDayTrip);
      };
      const [held, mostHeld] = [[] as Attraction[], random.integer(HELD.least, HELD.most)];
      for (const sight of random.shuffle(equals.filter((it) => holdable.includes(it))))
        if (held.length < mostHeld && canFill([...held, sight])) held.push(sight);
      // The key is dearer than its rivals, and has time for few sights but those of an evening.
      const dearest = minBy(
        equals.filter((it) => suitsAnEvening(it, records)),
        ({ price = 0 }) => -price,
      );
      const tied = [...held, ...(dearest?.price ? [dearest] : [])];
      // The key can differ from the cheapest choice in as many sights as there are both open places and spare sights.
      const open = Math.min(count - Number(count > 1), Math.floor(tied.length / 2));
      const above = random.shuffle(eligible.filter((it) => standing(it) < standing(tied[0])));
      const better = [
        ...dayTripsAgainst(held, records)
          .filter((it) => above.includes(it))
          .slice(0, records.trip.days - 2),
        ...above.filter((it) => holdable.includes(it) && canFill([...held, it])).slice(0, 1),
        ...above.filter((it) => isEasyToFit(it, records) && !holdable.includes(it)),
      ].slice(0, count - open);
      const selected = [...better, ...tied];
      const going = weighed.filter((it) => standing(it) <= standing(tied[0]) && !selected.includes(it as Attraction));
      const isTie = open > 0 && better.length === count - open && going.length <= mostDropped;
      return isTie ? [{ params, selected, open, going }] : [];
    });
  });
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
  const anchors = certain.some(isHeld) ? [] : free.filter((it) => isHeld(it));
  const held =
    minBy(
      anchors.map((it) => [it]),
      (it) => -Math.min(lackingTrips, against(it).length),
    ) ?? [];
  const dayTrips = random.sample(against(held), lackingTrips);
  const needed = [...held, ...dayTrips];
  const easy = free.filter((it) => isEasyToFit(it, records) && !needed.includes(it));
  return random.shuffle([...needed, ...easy].slice(0, Math.max(1, lacking, needed.length)));
}

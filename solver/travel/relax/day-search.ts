import { sumOf } from "../../../model/collections.js";
import { formatClock, MINUTES_PER_DAY, type Minutes, weekdayOf } from "../../../model/time.js";
import { ALL_DAY, type Hours } from "../../../model/travel/cells.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { Trip } from "../../../model/travel/problem.js";
import { type Attraction, byName, type Restaurant } from "../../../model/travel/records.js";
import type { RequirementOf } from "../../../model/travel/select.js";
import { type Coverage, coverageOnArrival, coverageOnDeparture, FULL_DAY, MEAL_GAP, NO_COVERAGE } from "../coverage.js";
import type { Demands } from "../demands.js";
import { misplacedStation } from "../stations.js";
import type { Bound, Distances } from "./distances.js";
import type { Rules } from "./rules.js";

export interface Bounds {
  readonly demands: Demands;
  readonly distances: Distances;
  readonly rules: Rules;
}

export type Errand = Attraction | Restaurant;

/** One day, with what it must hold. */
export interface DayLoad {
  /** From 1. */
  readonly day: number;
  /** The outbound journey on the first day, and the inbound one on the last. */
  readonly journey: Journey | undefined;
  /** Undefined for any hotel. */
  readonly hotel: string | undefined;
  readonly errands: readonly Errand[];
}

export const isVisit = (errand: Errand): errand is Attraction => "closedOn" in errand;

export function isOpenOn(trip: Trip, day: number, attraction: Attraction): boolean {
  return !attraction.closedOn.includes(((weekdayOf(trip.departDate) + day - 2) % 7) + 1);
}

export function appointmentAt(
  { appointments }: Demands,
  errand: Errand,
  day: number,
): RequirementOf<"appointment"> | undefined {
  return appointments.find(
    (it) => it.day === day && it.place === errand.name && (it.activity === "visit") === isVisit(errand),
  );
}

export function coverageOf(journey: Journey | undefined): Coverage {
  if (!journey) return FULL_DAY;
  return journey.direction === "outbound" ? coverageOnArrival(journey) : coverageOnDeparture(journey);
}

const LAST_START = MINUTES_PER_DAY - 1;
/** The search takes time and memory that double with each errand. A day with more is not ruled out. */
const MOST_ERRANDS = 12;

/** The earliest start from `time` on, or infinity. Hours that cannot be read are taken to allow anything. */
export function earliestStart(hours: Hours | undefined, time: Minutes, length: Minutes): Minutes {
  if (time > LAST_START) return Number.POSITIVE_INFINITY;
  if (!hours || hours === ALL_DAY || time + length <= hours.closes - MINUTES_PER_DAY) return time;
  const start = Math.max(time, Math.min(hours.opens, LAST_START));
  // 23:59 and 24:00 are one time to the rules.
  const closes = hours.closes === LAST_START ? MINUTES_PER_DAY : hours.closes;
  return start + length <= closes ? start : Number.POSITIVE_INFINITY;
}

interface Progress {
  /** The party was last at one of these. */
  readonly place: readonly string[];
  /** It has since waited for a meal, and may have spent the wait on the way to the next place. */
  readonly hasWaited: boolean;
  readonly time: Minutes;
  readonly driven: Minutes;
  readonly done: number;
  readonly meals: number;
  readonly visited: boolean;
  readonly fedUntil: Minutes;
}

/** Why no valid itinerary takes this journey, whatever else it holds. */
export function obstacleTo(
  { problem, records, notBefore }: Demands,
  journey: Journey,
  rules: Rules,
): string | undefined {
  const { number, direction, departs } = journey;
  const station = direction === "outbound" ? journey.to : journey.from;
  if (!records.points.has(station) && !records.hotels.some(({ name }) => name === station)) {
    return `${station} has no coordinates, so no road leads there`;
  }
  if (notBefore > 0 && departs < notBefore - rules.spareTime) {
    return `${number} leaves at ${formatClock(departs)}, before ${formatClock(notBefore)}`;
  }
  const misplaced = rules.keepsConventions ? misplacedStation(problem, journey) : undefined;
  return (
    misplaced && `the rules refuse ${number}, because a later row of the timetable puts ${misplaced} in another city`
  );
}

function leastOf(bound: Bound, starts: readonly string[], ends: readonly string[]): number {
  let least = Number.POSITIVE_INFINITY;
  for (const start of starts) for (const end of ends) least = Math.min(least, bound(start, end));
  return least;
}

/** For each errand, those that must come before it, as bits. */
function precedenceAmong({ before }: Demands, errands: readonly Errand[]): number[] {
  const bitOf = (name: string): number =>
    sumOf(errands.entries(), ([at, one]) => (isVisit(one) && one.name === name ? 1 << at : 0));
  return errands.map((errand) =>
    before.reduce(
      (bits, { first, second }) =>
        isVisit(errand) && second === errand.name && first !== second ? bits | bitOf(first) : bits,
      0,
    ),
  );
}

/**
 * Whether some order of the errands fits into the day when everything is as quick as the rules allow. It never says
 * no to a day of a valid itinerary: take that day's errands, its first two meals and one of its visits, drop the
 * rest, and each is at least as early here, so no appointment is missed. Meals that no constraint names are eaten anywhere, at any hour.
 */
export function mayFit({ demands, distances, rules }: Bounds, { day, journey, hotel, errands }: DayLoad): boolean {
  if (journey && obstacleTo(demands, journey, rules)) return false;
  if (errands.length > MOST_ERRANDS || (journey && Number.isNaN(journey.departs + journey.arrives))) return true;
  const { trip, attractions, hotels } = demands.records;
  const buffer = journey?.mode === "flight" ? rules.flightBuffer : 0;
  const arrival = journey?.direction === "outbound" ? journey : undefined;
  const departure = journey?.direction === "inbound" ? journey : undefined;
  const beds = hotel === undefined ? hotels.map(({ name }) => name) : [hotel];
  const end = departure ? [departure.from] : beds;
  const deadline =
    (departure ? departure.departs - buffer : day < trip.days ? demands.backBy : Number.POSITIVE_INFINITY) +
    rules.spareTime;
  const travelCap = demands.travelCap + rules.spareTime;
  const coverage = rules.keepsConventions ? coverageOf(journey) : NO_COVERAGE;
  const others =
    coverage.fewestVisits > 0 && !errands.some(isVisit)
      ? [...byName(attractions).values()].filter((it) => isOpenOn(trip, day, it) && !demands.barred.has(it))
      : [];
  const mustFollow = precedenceAmong(demands, errands);

  /** The party on reaching a place, or undefined if it cannot. */
  const reach = (at: Progress, place: readonly string[]): Progress | undefined => {
    const way = leastOf(distances.time, at.place, place);
    const time = at.time + (at.hasWaited ? 0 : way);
    const driven = at.driven + (Number.isFinite(travelCap) ? leastOf(distances.driving, at.place, place) : 0);
    return Number.isFinite(way) && driven <= travelCap ? { ...at, place, hasWaited: false, time, driven } : undefined;
  };
  const stay = (
    at: Progress,
    hours: Hours | undefined,
    visit: Minutes | undefined,
    booked?: RequirementOf<"appointment">,
  ): Progress | undefined => {
    const isMeal = visit === undefined;
    const length = Math.max(visit ?? rules.meal, booked ? booked.until - booked.time : 0);
    const ready = Math.max(at.time, isMeal ? at.fedUntil : 0, booked ? booked.time - rules.spareTime : 0);
    const start = earliestStart(hours, ready, length);
    if (booked && start > booked.time + rules.spareTime) return undefined;
    const time = start + length;
    if (!Number.isFinite(time) || time > deadline || (isMeal && at.meals >= coverage.mostMeals)) return undefined;
    if (!isMeal) return { ...at, time, visited: true };
    return {
      ...at,
      time,
      meals: at.meals + 1,
      fedUntil: at.meals === 0 && rules.keepsConventions ? time + MEAL_GAP : 0,
    };
  };
  const attend = (at: Progress, errand: Errand, done: number): Progress | undefined => {
    const there = reach(at, [errand.name]);
    const visit = isVisit(errand) ? Math.max(0, errand.shortestVisit ?? 0) : undefined;
    return there && stay({ ...there, done }, errand.hours, visit, appointmentAt(demands, errand, day));
  };
  const eatAnywhere = (at: Progress): Progress | undefined => {
    const fed = at.meals < 2 && rules.keepsConventions ? stay(at, undefined, undefined) : undefined;
    return fed && { ...fed, hasWaited: at.hasWaited || at.fedUntil > at.time };
  };

  const tried = new Map<string, Progress[]>();
  const search = (at: Progress | undefined): boolean => {
    if (!at) return false;
    const state = `${at.done} ${Math.min(at.meals, 2)} ${at.visited} ${at.hasWaited} ${at.place.join("\n")}`;
    const earlier = tried.get(state) ?? [];
    if (earlier.some((was) => was.time <= at.time && was.driven <= at.driven && was.fedUntil <= at.fedUntil))
      return false;
    tried.set(state, [...earlier, at]);
    const isFull = at.meals >= coverage.fewestMeals && (at.visited || coverage.fewestVisits === 0);
    if (isFull && at.done === (1 << errands.length) - 1 && (reach(at, end)?.time ?? Number.NaN) <= deadline)
      return true;
    const isNext = (index: number): boolean => !(at.done & (1 << index)) && ((mustFollow[index] ?? 0) & ~at.done) === 0;
    return (
      errands.some((errand, index) => isNext(index) && search(attend(at, errand, at.done | (1 << index)))) ||
      (!at.visited && others.some((other) => search(attend(at, other, at.done)))) ||
      search(eatAnywhere(at))
    );
  };
  const time = arrival ? arrival.arrives + buffer - rules.spareTime : Math.max(0, demands.notBefore - rules.spareTime);
  return search({
    place: arrival ? [arrival.to] : beds,
    hasWaited: false,
    time,
    driven: 0,
    done: 0,
    meals: 0,
    visited: false,
    fedUntil: 0,
  });
}

import { range } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import { addDays, weekdayOf } from "../../model/time.js";
import { ALL_DAY } from "../../model/travel/cells.js";
import type { Journey } from "../../model/travel/journeys.js";
import type { Trip } from "../../model/travel/problem.js";
import type { Attraction } from "../../model/travel/records.js";
import { leavesTimeFor } from "./choices.js";
import type { Workbench } from "./edits.js";

/** One for each day of the trip. Monday is 1. */
export function weekdaysOf(trip: Trip): number[] {
  return range(trip.days).map((day) => weekdayOf(addDays(trip.departDate, day)));
}

/** The days, from 1, on which these journeys would leave time for a visit, were the attraction open. */
export function daysWithTimeFor(attraction: Attraction, journeys: readonly Journey[], trip: Trip): number[] {
  const dayOf = (journey: Journey): number => (journey.direction === "outbound" ? 1 : trip.days);
  return range(trip.days)
    .map((day) => day + 1)
    .filter((day) => journeys.every((journey) => dayOf(journey) !== day || leavesTimeFor(journey, attraction)));
}

export function sellOut(bench: Workbench, journey: Journey, reason: string, random: Random): void {
  const { people } = bench.problem.trip;
  if (journey.seats < people) return;
  bench.setSeats(
    journey,
    random.pick(journey.segments).row,
    random.integer(Math.min(1, people - 1), people - 1),
    reason,
  );
}

/** Low figures that change nothing. The key is as likely to show one as any journey, so they tell nothing about it. */
export function scatterSeats(
  bench: Workbench,
  keys: readonly Journey[],
  alsoRans: readonly Journey[],
  random: Random,
): void {
  const { people } = bench.problem.trip;
  const short = random.sample(alsoRans, random.integer(1, 2));
  for (const journey of short) sellOut(bench, journey, "Short of seats, but not a choice anyway", random);
  const seated = [...keys, ...alsoRans.filter((journey) => !short.includes(journey))];
  for (const journey of seated.filter(() => random.chance(0.3))) {
    const seats = Math.min(journey.seats, people + random.integer(0, 3));
    if (seats < journey.seats)
      bench.setSeats(journey, random.pick(journey.segments).row, seats, "Few seats, but enough");
  }
}

/** A square or a street has no day off. */
export const gatedFirst = (attractions: readonly Attraction[]): Attraction[] =>
  attractions.toSorted((left, right) => Number(left.hours === ALL_DAY) - Number(right.hours === ALL_DAY));

/** Closes it on the first days that would suit a visit, which is when a careless plan would make one. */
export function closeOnSomeDays(
  bench: Workbench,
  attraction: Attraction,
  days: readonly number[],
  random: Random,
): void {
  const weekdays = weekdaysOf(bench.problem.trip);
  const closed = days.slice(0, Math.min(days.length - 1, random.integer(2, 3)));
  const kept = attraction.closedOn.filter((weekday) => !weekdays.includes(weekday));
  const added = weekdays.filter((_, index) => closed.includes(index + 1));
  bench.setClosingDays(attraction, [...kept, ...added], "Closed on some days of the trip");
}

export function openOnlyOn(bench: Workbench, attraction: Attraction, day: number): void {
  const closed = weekdaysOf(bench.problem.trip).filter((_, index) => index + 1 !== day);
  bench.setClosingDays(attraction, closed, `Open only on day ${day} of the trip`);
}

/** Moves its closing days, or gives it one, outside the trip. */
export function closeOutsideTrip(bench: Workbench, attraction: Attraction, random: Random): void {
  const weekdays = weekdaysOf(bench.problem.trip);
  const kept = attraction.closedOn.filter((weekday) => !weekdays.includes(weekday));
  const outside = [1, 2, 3, 4, 5, 6, 7].filter((weekday) => !weekdays.includes(weekday));
  const closed = kept.length > 0 || attraction.hours === ALL_DAY ? kept : random.sample(outside, 1);
  bench.setClosingDays(attraction, closed, "Closed only on days outside the trip");
}

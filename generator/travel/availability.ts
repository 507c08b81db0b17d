import { minBy, range } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import { ALL_DAY } from "../../model/travel/cells.js";
import type { Journey } from "../../model/travel/journeys.js";
import type { Trip } from "../../model/travel/problem.js";
import type { Attraction } from "../../model/travel/records.js";
import { leavesTimeFor } from "./choices.js";
import type { Workbench } from "./edits.js";
import { weekdaysOf } from "./skeleton.js";

export const dayOf = (journey: Journey, trip: Trip): number => (journey.direction === "outbound" ? 1 : trip.days);

/** The days, from 1, on which these journeys would leave time for a visit, were the attraction open. */
export function daysWithTimeFor(attraction: Attraction, journeys: readonly Journey[], trip: Trip): number[] {
  return range(trip.days)
    .map((day) => day + 1)
    .filter((day) => journeys.every((journey) => dayOf(journey, trip) !== day || leavesTimeFor(journey, attraction)));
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

/** Monday is 1. */
export const weekdaysAt = (days: readonly number[], trip: Trip): number[] =>
  weekdaysOf(trip).filter((_, index) => days.includes(index + 1));

/** The days of the trip, from 1, on which it is open. */
export function openDays({ closedOn }: Attraction, trip: Trip): number[] {
  return weekdaysOf(trip).flatMap((weekday, index) => (closedOn.includes(weekday) ? [] : index + 1));
}

/** Whether one of them has no day that suits a visit, or two are left the same day of arriving or leaving. */
export function areCrowded(required: readonly Attraction[], journeys: readonly Journey[], trip: Trip): boolean {
  const days = required.map((it) =>
    daysWithTimeFor(it, journeys, trip).filter((day) => openDays(it, trip).includes(day)),
  );
  const forcedOn = (day: number): number => days.filter((own) => own.length === 1 && own[0] === day).length;
  return days.some((own) => own.length === 0) || forcedOn(1) > 1 || forcedOn(trip.days) > 1;
}

/** A square or a street has no day off. */
export const isGated = ({ hours }: Attraction): boolean => !!hours && hours !== ALL_DAY;

/**
 * Closes an attraction on these days of the trip too; none is ever reopened. So that the edit does not mark it, others
 * are closed alike until half the sights share one day, or a third share two. Those that have a day off go first.
 */
export function closeOn(bench: Workbench, attraction: Attraction, days: readonly number[], random: Random): void {
  const { attractions, trip } = bench.records;
  const weekdays = weekdaysAt(days, trip);
  const isClosed = ({ closedOn }: Attraction): boolean => weekdays.every((weekday) => closedOn.includes(weekday));
  if (isClosed(attraction)) return;
  const lacking = Math.round(attractions.length / (1 + days.length)) - attractions.filter(isClosed).length - 1;
  const staysOpen = (it: Attraction): boolean => openDays(it, trip).some((day) => !days.includes(day));
  const alike = random
    .shuffle(attractions.filter((it) => it.name !== attraction.name && isGated(it) && !isClosed(it) && staysOpen(it)))
    .sort((left, right) => Math.sign(right.closedOn.length) - Math.sign(left.closedOn.length))
    .slice(0, Math.max(0, lacking));
  bench.addClosingDays(attraction, weekdays, "Closed on some days of the trip");
  for (const other of alike) bench.addClosingDays(other, weekdays, "Closed on the same days as a required attraction");
}

/** Unless one of them already loses a day that would suit a visit, closes one on the day when most sights rest. */
export function closeOneOf(
  bench: Workbench,
  required: readonly Attraction[],
  journeys: readonly Journey[],
  random: Random,
): void {
  const { attractions, trip } = bench.records;
  const suitable = (it: Attraction): number[] => daysWithTimeFor(it, journeys, trip);
  if (required.some((it) => suitable(it).some((day) => !openDays(it, trip).includes(day)))) return;
  const chosen = random.shuffle(required).find((it) => isGated(it) && suitable(it).length > 1);
  if (!chosen) return;
  const open = attractions.flatMap((it) => openDays(it, trip));
  const quietest = minBy(random.shuffle(suitable(chosen)), (day) => open.filter((other) => other === day).length);
  closeOn(bench, chosen, [must(quietest)], random);
}

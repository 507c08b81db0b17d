import { sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Demands } from "../demands.js";
import { appointmentAmong, type Setting, type TimedDay, timeDay } from "./day.js";
import type { Site, Stop } from "./town.js";

/** What stays the same while the days of one trip are arranged. */
export interface Brief extends Setting {
  readonly demands: Demands;
  /** For each place that must be in the trip, the stops of which one will do. */
  readonly required: readonly (readonly Stop[])[];
  readonly isRequired: (stop: Stop) => boolean;
}

/** The days of a trip while they are arranged. Each of them can be followed as it stands, but may lack something. */
export type Draft = TimedDay[];

export function sitesUsed(draft: Draft, type: Stop["type"]): Set<Site | undefined> {
  const sites = new Set<Site | undefined>();
  for (const { stops } of draft) for (const stop of stops) if (stop.type === type) sites.add(stop.site);
  return sites;
}

export function missingFrom(brief: Brief, draft: Draft): (readonly Stop[])[] {
  const stops = draft.flatMap((day) => day.stops);
  return brief.required.filter((ways) => !ways.some((way) => stops.includes(way)));
}

export function isComplete(brief: Brief, draft: Draft): boolean {
  return draft.every((day) => day.shortfall === 0) && missingFrom(brief, draft).length === 0;
}

const LUNCH_ENDS = 16 * 60;

function isAllowedOn({ demands }: Brief, day: TimedDay, stop: Stop): boolean {
  if (stop.type !== "visit") {
    const booked = demands.appointments.length > 0 && appointmentAmong(demands.appointments, stop);
    return (
      !booked || (booked.day === day.frame.day && stop.sitting === (booked.time < LUNCH_ENDS ? "lunch" : "dinner"))
    );
  }
  if (stop.closedOn.includes(day.frame.weekday)) return false;
  return demands.onDay.every((rule) => rule.place !== stop.site?.name || rule.day === day.frame.day);
}

/** Whether the draft, with `changed` in place of that day, keeps every order of visits that is asked for. */
function keepsOrder({ demands }: Brief, draft: Draft, changed: TimedDay): boolean {
  if (demands.before.length === 0) return true;
  const names = draft
    .flatMap((day) => (day.frame === changed.frame ? changed : day).stops)
    .flatMap((stop) => (stop.type === "visit" ? [stop.site?.name] : []));
  return demands.before.every(
    ({ first, second }) => !names.includes(second) || names.indexOf(first) < names.indexOf(second),
  );
}

/**
 * The day with the best of the stops in its best position. A meal takes the place of one at the same sitting, unless
 * that is required.
 */
export function withBestOf(
  brief: Brief,
  draft: Draft,
  day: TimedDay,
  candidates: readonly Stop[],
  stops = day.stops,
): TimedDay | undefined {
  let best: TimedDay | undefined;
  for (const stop of candidates) {
    if (!isAllowedOn(brief, day, stop)) continue;
    const kept = stop.sitting
      ? stops.filter((other) => other.sitting !== stop.sitting || brief.isRequired(other))
      : stops;
    // The stop moves through one array, which is copied only for a day that is kept.
    let order = [stop, ...kept];
    for (let position = 0; position <= kept.length; position++) {
      const timed = timeDay(brief, day.frame, order);
      if (timed && (!best || timed.discomfort < best.discomfort) && keepsOrder(brief, draft, timed)) {
        best = timed;
        order = [...order];
      }
      if (position === kept.length) break;
      order[position] = kept[position] as Stop;
      order[position + 1] = stop;
    }
  }
  return best;
}

export function dayLike(draft: Draft, day: TimedDay): TimedDay {
  return must(draft[day.frame.day - 1]);
}

export function put(draft: Draft, day: TimedDay): void {
  draft[day.frame.day - 1] = day;
}

/** By how much the day is better than its present form. */
export function gainOf(draft: Draft, day: TimedDay | undefined): number {
  return day ? dayLike(draft, day).discomfort - day.discomfort : Number.NEGATIVE_INFINITY;
}

const WORTH_A_CHANGE = 0.5;

/** Takes the changed days if they are better together. */
export function improve(draft: Draft, ...days: readonly (TimedDay | undefined)[]): boolean {
  if (sumOf(days, (day) => gainOf(draft, day)) < WORTH_A_CHANGE) return false;
  for (const day of days) put(draft, must(day));
  return true;
}

/** The day without a stop, and without a rest that is then of no use. */
export function without(brief: Brief, day: TimedDay, stop: Stop): TimedDay | undefined {
  const stops = day.stops.filter((other) => other !== stop);
  const awake = (): Stop[] => stops.filter(({ type }) => type !== "rest");
  return timeDay(brief, day.frame, stops) ?? timeDay(brief, day.frame, awake());
}

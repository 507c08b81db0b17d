import { sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Minutes } from "../../../model/time.js";
import { MEAL_GAP } from "../coverage.js";
import { dueAt, readyAt, type SettledDay, type Step } from "./day.js";
import { minutesOn } from "./pace.js";

export interface TimedStep extends Step {
  readonly end: Minutes;
}

const USUAL_START = 9 * 60;
const USUAL_END = 21 * 60;

/** The latest that each stop may end without making a later one late, or pushing a meal past its usual time. */
function latestEnds(day: SettledDay): Minutes[] {
  const { steps, pace, frame } = day;
  const ends: Minutes[] = [];
  const leaves = dueAt(frame, pace) - minutesOn(day.lastRoad, pace);
  let bound = frame.departure ? leaves : Math.min(leaves, USUAL_END);
  let nextMeal = Number.POSITIVE_INFINITY;
  for (const { stop, road, start, length, isFixed } of steps.toReversed()) {
    const end = Math.max(start + length, Math.min(bound, stop.closes, stop.sitting ? nextMeal - MEAL_GAP : bound));
    ends.unshift(end);
    const usual = stop.sitting ? Math.max(start, pace.meals[stop.sitting].ideal) : end;
    const latestStart = isFixed ? start : Math.min(end - length, usual);
    if (stop.sitting) nextMeal = latestStart;
    bound = latestStart - minutesOn(road, pace);
  }
  return ends;
}

/** How much longer the visits from this stop up to the next meal could last. */
function giveFrom(steps: readonly Step[], index: number): Minutes {
  const meal = steps.findIndex(({ stop }, at) => at >= index && stop.sitting);
  const run = steps.slice(index, meal < 0 ? undefined : meal);
  return sumOf(run, ({ stop, length }) => (stop.type === "visit" ? stop.longest - length : 0));
}

/** On the five minutes, where that is between the two. */
function tidy(wished: Minutes, earliest: Minutes, latest: Minutes): Minutes {
  const bounded = Math.max(earliest, Math.min(wished, latest));
  return (
    [Math.floor(bounded / 5) * 5, Math.ceil(bounded / 5) * 5].find((time) => time >= earliest && time <= latest) ??
    bounded
  );
}

/** When the party sets out from the station or the hotel. */
function setsOut(day: SettledDay, ends: readonly Minutes[]): Minutes {
  const { frame, pace, steps } = day;
  const [first] = steps;
  if (frame.arrival) return readyAt(frame, pace);
  if (!first) return dueAt(frame, pace) - minutesOn(day.lastRoad, pace);
  const drive = minutesOn(first.road, pace);
  if (first.isFixed) return first.start - drive;
  const ideal = first.stop.sitting && Math.max(first.start, pace.meals[first.stop.sitting].ideal);
  const latest = Math.min(must(ends[0]) - first.length, ideal ?? Number.POSITIVE_INFINITY) - drive;
  const hasRest = steps.some(({ stop }) => stop.type === "rest");
  const wished = hasRest && !ideal ? USUAL_START : Math.max(USUAL_START, latest - giveFrom(steps, 0));
  return tidy(wished, first.start - drive, latest);
}

/** Spreads the day's spare time over its stops, so that visits last longer and little of it is spent waiting. */
export function timetableOf(day: SettledDay): { readonly setsOut: Minutes; readonly timed: TimedStep[] } {
  const { steps, pace } = day;
  const ends = latestEnds(day);
  const leaves = setsOut(day, ends);
  let time = leaves;
  let fedUntil = 0;
  const timed = steps.map((step, index): TimedStep => {
    const { stop, length } = step;
    const latestEnd = must(ends[index]);
    const wished = Math.max(time + minutesOn(step.road, pace), step.start, stop.sitting ? fedUntil : 0);
    const start = step.isFixed ? step.start : Math.min(wished, latestEnd - length);
    const spare = latestEnd - start - length;
    const later = giveFrom(steps, index + 1);
    const own = Math.max(0, stop.longest - length);
    const extra = {
      visit: (spare * own) / Math.max(1, own + later),
      meal: stop.sitting === "dinner" ? spare : spare - later,
      rest: spare - later,
    }[stop.type];
    time = tidy(start + length + Math.round(extra), start + length, Math.min(latestEnd, start + length + own));
    if (stop.sitting) fedUntil = time + MEAL_GAP;
    return { ...step, start, end: time };
  });
  return { setsOut: leaves, timed };
}

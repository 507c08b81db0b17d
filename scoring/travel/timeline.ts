import { MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import { type Attempt, journeyOn } from "./attempt.js";
import type { Day, Line, Slot } from "./itinerary.js";
import type { TimedSegment } from "./timetable.js";

/** A line in real time, counted from its day's midnight. */
export interface Step extends Slot {
  readonly line: Line;
  /** The timetable's row, where the line is part of a journey that it has. */
  readonly segment: TimedSegment | undefined;
}

const HALF_A_DAY = MINUTES_PER_DAY / 2;

/** A day's readable lines in their written order. The clock runs on past midnight, and journeys take their true time. */
export function timelineOf(attempt: Attempt, day: Day): Step[] {
  const journey = journeyOn(attempt, day);
  const steps: Step[] = [];
  let now: Minutes | undefined;
  for (const line of day.lines) {
    const slot = line.exactSlot;
    if (!slot) continue;
    const midnights = Math.max(0, Math.ceil(((now ?? 0) - slot.start - HALF_A_DAY) / MINUTES_PER_DAY));
    const start = slot.start + midnights * MINUTES_PER_DAY;
    const segment = journey?.[day.journeys.indexOf(line)];
    now = start + (segment ? segment.arrives - segment.departs : slot.end - slot.start);
    steps.push({ line, segment, start, end: now });
  }
  return steps;
}

import { MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import type { Day, Line, Slot } from "./itinerary.js";
import { type JudgedTrip, journeyOn } from "./judged-trip.js";
import type { TimedSegment } from "./timetable.js";

/** A line in real time, counted from its day's midnight. */
export interface Step extends Slot {
  readonly line: Line;
  /** The timetable's row, where the line is part of a journey that it has. */
  readonly segment: TimedSegment | undefined;
}

const HALF_A_DAY = MINUTES_PER_DAY / 2;

/** A day's readable lines in their written order. The clock runs on past midnight, and journeys take their true time. */
export function timelineOf(judged: JudgedTrip, day: Day): Step[] {
  const journey = journeyOn(judged, day);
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

import { sumOf } from "../../../model/collections.js";
import { formatClock, MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import { isSamePlace } from "../facts.js";
import type { Day, Line, Slot } from "../itinerary.js";
import { type Dimension, type JudgedTrip, journeyOn } from "../judged-trip.js";
import { type Step, timelineOf } from "../timeline.js";

const FLIGHT_BUFFER_MINUTES = 30;
const NEXT_DAWN = MINUTES_PER_DAY + 6 * 60;
const STAYS = new Set(["hotel", "attraction", "meal"]);
const MOVES = new Set(["travel_city", "travel_intercity_public"]);

type Timed = Line & { readonly slot: Slot };

function timed(day: Day): Timed[] {
  return day.lines.filter((line): line is Timed => line.slot !== undefined);
}

function successive<T>(values: readonly T[]): [T, T][] {
  return values.slice(1).map((value, index) => [values[index] as T, value]);
}

const startOf = (line: Line): string => (MOVES.has(line.type) ? line.from : line.name);
const endOf = (line: Line): string => (MOVES.has(line.type) ? line.to : line.name);

function* noOverlaps({ days }: JudgedTrip): Iterable<string> {
  for (const day of days) {
    for (const [earlier, later] of successive(timed(day).sort((left, right) => left.slot.start - right.slot.start))) {
      if (later.slot.start >= earlier.slot.end) continue;
      yield `${later.where}: it starts before the activity before it ends, at ${formatClock(earlier.slot.end)}`;
    }
  }
}

/** The time between two lines that no buffer fills. Undefined when they overlap. */
function travelMinutes(lines: readonly Timed[], earlier: Slot, later: Slot): Minutes | undefined {
  const overlap = earlier.end - later.start;
  if (overlap > 0 && overlap <= MINUTES_PER_DAY / 2) return undefined;
  const nextDay = overlap > 0 ? MINUTES_PER_DAY : 0;
  const until = later.start + nextDay;
  const waiting = sumOf(lines, ({ type, slot }) => {
    const shift = slot.start < earlier.end ? nextDay : 0;
    return type === "buffer" && slot.start + shift >= earlier.end && slot.end + shift <= until
      ? slot.end - slot.start
      : 0;
  });
  return until - earlier.end - waiting;
}

function* transferTime({ days, facts }: JudgedTrip): Iterable<string> {
  for (const lines of days.map(timed)) {
    const anchors = lines.filter(({ type }) => STAYS.has(type) || type === "travel_intercity_public");
    for (const [earlier, later] of successive(anchors)) {
      const [from, to] = [endOf(earlier), startOf(later)];
      const minutes = from === to ? undefined : facts.road(from, to)?.minutes;
      const allowed = travelMinutes(lines, earlier.slot, later.slot);
      if (minutes === undefined || allowed === undefined) continue;
      const least = Math.min(minutes - 5, Math.floor(minutes / 10) * 10);
      const most = Math.max(minutes + 5, Math.ceil(minutes / 10) * 10);
      if (allowed >= least && allowed <= most) continue;
      yield `${later.where}: ${from} to ${to} takes ${minutes} minutes, and the plan leaves ${allowed} apart from buffers`;
    }
  }
}

function* clockFaults(steps: readonly Step[], earliest: Minutes): Iterable<string> {
  let now: Minutes | undefined;
  for (const { line, segment, start, end } of steps) {
    if (now === undefined && start < earliest) yield `${line.where}: the day before is not over yet`;
    if (now !== undefined && start !== now) yield `${line.where}: the activity before it ends at ${formatClock(now)}`;
    if (segment && start !== segment.departs) yield `${line.where}: by then, ${line.number} left on another day`;
    if ((start >= MINUTES_PER_DAY || end > NEXT_DAWN) && (line.type === "meal" || line.type === "attraction")) {
      yield `${line.where}: a meal or visit starts before its day's midnight, and ends by 06:00`;
    }
    now = end;
  }
}

function* placeFaults(judged: JudgedTrip, day: Day, morning: string | undefined): Iterable<string> {
  let place = morning;
  for (const line of day.lines) {
    if (line.type === "buffer") continue;
    // The timetable itself may ask for a change of station.
    const changes = day.journeys.indexOf(line) > 0 && journeyOn(judged, day) !== undefined;
    if (!STAYS.has(line.type) && !MOVES.has(line.type)) {
      yield `${line.where}: "${line.type}" is not a type of activity`;
      continue;
    }
    if (place !== undefined && !changes && !isSamePlace(judged.facts, place, startOf(line))) {
      yield `${line.where}: it starts at ${startOf(line) || "no place"}, but the traveller is at ${place || "no place"}`;
    }
    place = endOf(line);
  }
}

function* continuousDay(judged: JudgedTrip): Iterable<string> {
  let earliest = 0;
  for (const [index, day] of judged.days.entries()) {
    for (const line of day.lines) if (!line.slot) yield `${line.where}: the time can't be read`;
    const steps = timelineOf(judged, day);
    yield* clockFaults(steps, earliest);
    yield* placeFaults(judged, day, judged.days[index - 1]?.lodging?.name);
    const last = steps.at(-1);
    // A night's rest may be cut short; anything else must be finished.
    earliest = ((last?.line.type === "hotel" ? last.start : last?.end) ?? 0) - MINUTES_PER_DAY;
  }
}

function leadingBuffer(lines: readonly Line[]): Minutes {
  const end = lines.findIndex((line) => line.type !== "buffer");
  return sumOf(end < 0 ? lines : lines.slice(0, end), ({ exactSlot }) =>
    exactSlot ? exactSlot.end - exactSlot.start : 0,
  );
}

function* flightBuffer(judged: JudgedTrip): Iterable<string> {
  for (const day of judged.days) {
    const [first, last] = [day.journeys[0], day.journeys.at(-1)];
    if (!first || !last || journeyOn(judged, day)?.[0].mode !== "flight") continue;
    const lands = day.city === judged.trip.destination;
    const beside = lands
      ? day.lines.slice(day.lines.indexOf(last) + 1)
      : day.lines.slice(0, day.lines.indexOf(first)).reverse();
    const minutes = leadingBuffer(beside);
    if (minutes >= FLIGHT_BUFFER_MINUTES) continue;
    const when = lands ? "after landing" : "before take-off";
    yield `Day ${day.number} has ${minutes} minutes of buffer ${when}, less than ${FLIGHT_BUFFER_MINUTES}`;
  }
}

export const timeFeasibility: Dimension = {
  name: "Time Feasibility",
  official: { no_time_overlaps: noOverlaps, reasonable_transfer_time: transferTime },
  strict: { continuous_day: continuousDay, flight_buffer: flightBuffer },
};

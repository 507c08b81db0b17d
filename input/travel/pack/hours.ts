import { formatClock, MINUTES_PER_DAY } from "../../../model/time.js";
import type { Hours } from "../../../model/travel/pack.js";
import { readClock, readHours, readWeekdays } from "../../tables/times.js";
import type { Row } from "./row.js";

const ALWAYS: Hours = { opens: 0, closes: MINUTES_PER_DAY };
/** Closing before opening is taken for closing after midnight only up to this time. */
const LATEST_NIGHT_CLOSING = 7 * 60;

function isAllDay(cell: string | undefined): boolean {
  const reading = cell && !/^\d\d?:\d\d$/.test(cell) ? readHours(cell) : undefined;
  return reading !== undefined && "value" in reading && minutesOpen(reading.value) === MINUTES_PER_DAY;
}

export function minutesOpen({ opens, closes }: Hours): number {
  return closes > opens ? closes - opens : closes + MINUTES_PER_DAY - opens;
}

/** From two columns or from one. What is missing comes from `usual`. */
export function hoursOf(row: Row, usual: Hours): Hours {
  const time = (field: "opens" | "closes"): number | undefined =>
    row.read(field, (cell) => (isAllDay(cell) ? { value: ALWAYS[field] } : readClock(cell)));
  const span = row.read(
    "hours",
    readHours,
    "The format has one span for every day. An attraction's days off go in closed_on.",
  );
  const allDay = isAllDay(row.text("opens")) ? ALWAYS : undefined;
  const given = { opens: time("opens") ?? span?.opens, closes: time("closes") ?? span?.closes ?? allDay?.closes };
  // A made-up end must leave some hours beside a given one.
  const opens = row.or(
    "opens",
    given.opens,
    given.closes && given.closes > LATEST_NIGHT_CLOSING ? Math.min(usual.opens, given.closes - 240) : usual.opens,
  );
  const closes = row.or("closes", given.closes, Math.min(MINUTES_PER_DAY, Math.max(usual.closes, opens + 240)));
  if (opens === 0 && closes === 0) return ALWAYS;
  if (row.sound && closes <= opens && (closes > LATEST_NIGHT_CLOSING || closes === opens)) {
    const cause = `it opens at ${formatClock(opens)} and closes at ${formatClock(closes)}`;
    row.fault(row.either("closes", "hours"), cause, 'Correct the times, or write "Open 24 Hours".');
  }
  return { opens, closes };
}

/** An empty cell means never; only a missing column gives undefined. */
export function closedDaysOf(row: Row): number[] | undefined {
  if (!row.has("closed_on")) return undefined;
  const days = row.read("closed_on", readWeekdays) ?? [];
  if (days.length === 7) row.fault("closed_on", "it is closed every day", "List only the days when it is closed.");
  return days;
}

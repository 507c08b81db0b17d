import { formatClock, MINUTES_PER_DAY } from "../../../model/time.js";
import type { Hours } from "../../../model/travel/pack.js";
import { clockIn, weekdaysIn } from "./cells.js";
import type { Row } from "./row.js";

const ALL_DAY =
  /^(?:(?:open )?24 ?(?:hours|hrs|h|\/7)|always(?: open)?|all day|全天(?:开放|营业)?|24小时(?:开放|营业)?)$/i;
const ALWAYS: Hours = { opens: 0, closes: MINUTES_PER_DAY };
/** Closing before opening is taken for closing after midnight only up to this time. */
const LATEST_NIGHT_CLOSING = 7 * 60;

function spanIn(text: string): Hours | undefined {
  if (ALL_DAY.test(text)) return ALWAYS;
  const [opens, closes, ...rest] = text.split(/\s*(?:[-–—~～至到]|\bto\b)\s*/).map(clockIn);
  return opens === undefined || closes === undefined || rest.length > 0 ? undefined : { opens, closes };
}

export function minutesOpen({ opens, closes }: Hours): number {
  return closes > opens ? closes - opens : closes + MINUTES_PER_DAY - opens;
}

/** From two columns or from one. What is missing comes from `usual`. */
export function hoursOf(row: Row, usual: Hours): Hours {
  const time = (field: "opens" | "closes"): number | undefined =>
    row.parsed(field, (text) => (ALL_DAY.test(text) ? ALWAYS[field] : clockIn(text)), "a time of day", "09:30");
  const span = row.parsed("hours", spanIn, "one span of hours", "09:00-17:30");
  const allDay = ALL_DAY.test(row.text("opens") ?? "") ? ALWAYS : undefined;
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
  const read = (text: string): number[] | undefined => (/^(?:none|never|no|无)$/i.test(text) ? [] : weekdaysIn(text));
  const days = [...new Set(row.parsed("closed_on", read, "a list of weekdays", "Monday, Tuesday"))].sort();
  if (days.length === 7) row.fault("closed_on", "it is closed every day", "List only the days when it is closed.");
  return days;
}

import { WEEKDAY_NAMES } from "../../../model/language.js";
import { oncePerValue } from "../../../model/once.js";
import { addDays, type IsoDate, isIsoDate, weekdayOf } from "../../../model/time.js";
import { type Calendar, calendarOf, datesIn } from "../../../model/travel/calendar.js";
import type { Feed, Line } from "./feed.js";

/** A service, and how many days after its dates a train leaves: one that is due at 24:30 leaves a day later. */
export type Run = readonly [service: string, daysLater: number];

const DAY_COLUMNS = WEEKDAY_NAMES.en.map((name) => name.toLowerCase());
/** Some feeds say "for ever" with the year 9999. */
const LAST_DATE = "2099-12-31";

function dateIn(line: Line, column: string): IsoDate {
  const what = "a date such as 20260503";
  const date = line
    .match(column, /^((?:19|[2-9]\d)\d\d)-?(\d\d)-?(\d\d)$/, what)
    .slice(1)
    .join("-");
  if (!isIsoDate(date)) line.refuse(column, what);
  return date < LAST_DATE ? date : LAST_DATE;
}

/** Gives the days on which any of some runs takes place; undefined if there are none. */
export async function readServices(
  feed: Feed,
  wanted: ReadonlySet<string>,
): Promise<(runs: readonly Run[]) => Calendar | undefined> {
  const dates = new Map([...wanted].map((service) => [service, new Set<IsoDate>()]));
  await feed.each("calendar.txt", ["service_id", ...DAY_COLUMNS, "start_date", "end_date"], (line) => {
    const days = dates.get(line.get("service_id"));
    if (!days) return;
    const runs = DAY_COLUMNS.map((day) => line.match(day, /^[01]$/, "0 or 1")[0] === "1");
    for (const date of datesIn({ first: dateIn(line, "start_date"), last: dateIn(line, "end_date") }))
      if (runs[weekdayOf(date) - 1]) days.add(date);
  });
  await feed.each("calendar_dates.txt", ["service_id", "date", "exception_type"], (line) => {
    const days = dates.get(line.get("service_id"));
    if (days)
      days[line.match("exception_type", /^[12]$/, "1 or 2")[0] === "1" ? "add" : "delete"](dateIn(line, "date"));
  });
  return oncePerValue((runs: readonly Run[]) => {
    const all = runs.flatMap(([service, later]) =>
      [...(dates.get(service) ?? [])].map((date) => (later === 0 ? date : addDays(date, later))),
    );
    return all.length > 0 ? calendarOf(new Set(all)) : undefined;
  });
}

import { type IsoDate, isIsoDate } from "../../../model/time.js";
import { type Calendar, WHOLE_WEEK } from "../../../model/travel/calendar.js";
import { readWeekdays } from "../../tables/times.js";
import { splitList } from "../../tables/words.js";
import type { Field } from "./columns.js";
import type { Row } from "./row.js";

/** Only with the year first: 03/04/2026 is two different days. */
function dateIn(text: string): IsoDate | undefined {
  const [, year, month = "", day = ""] =
    /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?(?:[ T]00:00(?::00)?)?$/.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  return isIsoDate(date) ? date : undefined;
}

export function dateOf(row: Row, field: Field): IsoDate | undefined {
  return row.parsed(field, dateIn, "a date with the year first", "2026-05-03");
}

function datesOf(row: Row, field: Field): IsoDate[] {
  const parse = (cell: string): IsoDate[] | undefined => {
    const dates = splitList(cell).map(dateIn);
    return dates.every((date) => date !== undefined) ? dates : undefined;
  };
  return row.parsed(field, parse, "a list of dates with the year first", "2026-05-03;2026-12-25") ?? [];
}

/** Undefined for a journey that runs every day. */
export function readCalendar(row: Row): Calendar | undefined {
  const weekdays = row.read("runs_on", readWeekdays) ?? WHOLE_WEEK;
  const [first, last] = [dateOf(row, "first_date"), dateOf(row, "last_date")];
  const [notOn, alsoOn] = [datesOf(row, "not_on"), datesOf(row, "also_on")];
  if (first && last && last < first) return row.fault("last_date", "it is before the first date", "Swap the two.");
  const isDaily = weekdays.length === WHOLE_WEEK.length && !first && !last && notOn.length === 0;
  return isDaily ? undefined : { weekdays, first, last, notOn, alsoOn };
}

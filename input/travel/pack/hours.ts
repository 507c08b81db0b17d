import { distinct } from "../../../model/collections.js";
import { oncePer } from "../../../model/once.js";
import { cellOf, type Reading } from "../../../model/table.js";
import { formatClock, MINUTES_PER_DAY } from "../../../model/time.js";
import type { Hours } from "../../../model/travel/pack.js";
import {
  clockKept,
  type Hints,
  LATEST_NIGHT_CLOSING,
  minutesOpen,
  readHours,
  spanBetween,
} from "../../tables/hours.js";
import { readSchedule, type Schedule } from "../../tables/schedule.js";
import { readClock, readWeekdays } from "../../tables/times.js";
import { type Columns, columnOf, type Field } from "./columns.js";
import { osmSyntaxIn, readOsmHours } from "./osm-hours.js";
import type { Row } from "./row.js";

const ALWAYS: Hours = { opens: 0, closes: MINUTES_PER_DAY };
const DAYLIGHT =
  /^(?:daily,? )?(?:(?:dawn|sunrise) ?(?:[-–]|to|until|till) ?(?:dusk|sunset)|daylight(?: hours)?|日出至日落)$/i;
const DAYLIGHT_HOURS: Schedule = {
  opens: 8 * 60,
  closes: 17 * 60,
  closedOn: undefined,
  isNarrowed: true,
  choices: ["daylight is given fixed hours"],
};

const clockOf = oncePer((columns: Columns): Hints["clock"] => {
  const timed = (["hours", "opens", "closes"] as const).flatMap((field) => columnOf(columns, field) ?? []);
  return clockKept(distinct(columns.sheet.rows.flatMap((row) => timed.map((column) => cellOf(row, column)))));
});

const written = ({ opens, closes }: Hours): string =>
  `${formatClock(opens)}-${closes === MINUTES_PER_DAY ? "24:00" : formatClock(closes)}`;

function isAllDay(cell: string | undefined): boolean {
  const reading = cell && !/^\d\d?:\d\d$/.test(cell) ? readHours(cell) : undefined;
  return reading !== undefined && "value" in reading && minutesOpen(reading.value) === MINUTES_PER_DAY;
}

/** Travel guides write three weekdays with one letter. */
const INITIALS: Readonly<Record<string, string>> = { M: "Mon", W: "Wed", F: "Fri" };

function readWeek(cell: string, hints: Hints): Reading<Schedule> {
  if (DAYLIGHT.test(cell)) return { value: DAYLIGHT_HOURS };
  const spelt = cell.replace(/(?<![AP]\. ?)\b[MWF]\b/g, (initial) => INITIALS[initial] ?? initial);
  const syntax = spelt === cell ? osmSyntaxIn(cell) : undefined;
  if (syntax === "surely") return readOsmHours(cell);
  const reading = readSchedule(spelt, hints);
  // Hours that could be morning or afternoon stay in doubt.
  return syntax && "cause" in reading && !reading.cause.includes("afternoon") ? readOsmHours(cell) : reading;
}

function scheduleOf(row: Row, hints: Hints): Schedule | undefined {
  const schedule = row.read("hours", (cell) => readWeek(cell, hints));
  if (!schedule) return undefined;
  const marked: Field[] = schedule.isNarrowed ? ["opens", "closes"] : [];
  for (const how of schedule.choices) row.remark("hours", how, written(schedule), marked);
  return schedule;
}

/** The two columns are judged together, as 5:00 alone may be either half of the day. */
function endsOf(row: Row, hints: Hints): Partial<Hours> {
  const [opens, closes] = (["opens", "closes"] as const).map((field) =>
    row.read(field, (cell) => (isAllDay(cell) ? { value: ALWAYS[field] } : readClock(cell))),
  );
  const [from = "", to = ""] = [row.text("opens"), row.text("closes")];
  if (isAllDay(from)) return { opens, closes: closes ?? ALWAYS.closes };
  if (opens === undefined || !closes || isAllDay(to)) return { opens, closes };
  const span = row.read("closes", () => spanBetween(from, to, hints));
  if (span?.choice) row.remark("closes", span.choice, written(span));
  return span ?? {};
}

/** From two columns or from one, which may also name days. What is missing comes from `usual`. */
export function hoursOf(row: Row, usual: Hours, isDaytime: boolean): { hours: Hours; daysOff: number[] | undefined } {
  const hints = { clock: clockOf(row.columns), isDaytime };
  const [schedule, ends] = [scheduleOf(row, hints), endsOf(row, hints)];
  const given = { opens: ends.opens ?? schedule?.opens, closes: ends.closes ?? schedule?.closes };
  // A made-up end must leave some hours beside a given one.
  const opens = row.or(
    "opens",
    given.opens,
    given.closes && given.closes > LATEST_NIGHT_CLOSING ? Math.min(usual.opens, given.closes - 240) : usual.opens,
  );
  const closes = row.or("closes", given.closes, Math.min(MINUTES_PER_DAY, Math.max(usual.closes, opens + 240)));
  const daysOff = schedule?.closedOn;
  if (opens === 0 && closes === 0) return { hours: ALWAYS, daysOff };
  const field = row.either("closes", "hours");
  if (row.sound && closes <= opens && (closes > LATEST_NIGHT_CLOSING || closes === opens)) {
    const cause = `it opens at ${formatClock(opens)} and closes at ${formatClock(closes)}`;
    row.fault(field, cause, 'Correct the times, or write "Open 24 Hours".');
  }
  // A spreadsheet turns a typed 5:00 into 05:00.
  if (isDaytime && closes < opens && closes >= 3 * 60 && opens <= 12 * 60)
    row.remark(
      field,
      "it stays open until the next morning, unless the afternoon was meant",
      written({ opens, closes }),
    );
  return { hours: { opens, closes }, daysOff };
}

/** An empty cell means never. Undefined only if there is no column, and the hours name no days. */
export function closedDaysOf(row: Row, daysOff: readonly number[] | undefined): number[] | undefined {
  if (!row.has("closed_on") && !daysOff) return undefined;
  const days = distinct([...(row.read("closed_on", readWeekdays) ?? []), ...(daysOff ?? [])]).sort();
  if (days.length === 7) row.fault("closed_on", "it is closed every day", "List only the days when it is closed.");
  return days;
}

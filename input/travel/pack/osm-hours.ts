import { createRequire } from "node:module";
import type OpeningHours from "opening_hours";
import { quoteCell, type Reading } from "../../../model/table.js";
import { MINUTES_PER_DAY } from "../../../model/time.js";
import { LATEST_NIGHT_CLOSING } from "../../tables/hours.js";
import { combine, type Period, type Schedule } from "../../tables/schedule.js";

const LONGEST_CELL = 600;
const OWN_WORDS = /\b(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|SH|off)\b/;
/** The library would take 9:00-5:00 for a night shift. */
const LOOSE_TIME = /(?<!\d)\d:\d\d|\d ?[ap]\.?m\b|(?<![:\d]|[a-z]{3} |week )\d\d?-\d\d?(?![:\d])/i;
const HOLIDAYS = /\b(?:PH|SH|easter)\b|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) ?\d\d?(?![:\d])/;
const SCHOOL_HOLIDAY_RULE = /(?:^|;)\s*(?:PH,\s*)?SH\b(?!\s*,\s*[MTWFS][ouehra]\b)[^;]*/g;
const SCHOOL_HOLIDAY = /,\s*SH\b|\bSH\s*,/g;

/**
 * The library needs a country to read `PH`, and the weeks below hold none of this one's holidays, so holiday rules never
 * apply. They begin on Mondays of 2026, in every month and in each week of February.
 */
const ANY_COUNTRY = { address: { country_code: "de", state: "" } };
// biome-ignore format: a list of [month, day]
const MONDAYS = [
  [1, 12], [2, 2], [2, 9], [2, 16], [2, 23], [3, 9], [4, 13], [5, 4], [6, 8], [7, 6], [8, 17], [9, 7], [10, 12], [11, 16],
  [12, 14],
] as const;

/** Whether a cell is in the `opening_hours` syntax of OpenStreetMap: `surely`, `perhaps` or not. */
export function osmSyntaxIn(cell: string): "surely" | "perhaps" | undefined {
  if (!OWN_WORDS.test(cell)) return undefined;
  return LOOSE_TIME.test(cell) ? "perhaps" : "surely";
}

function parse(cell: string): OpeningHours | undefined {
  const Parser: typeof OpeningHours = createRequire(import.meta.url)("opening_hours");
  const text = cell.replace(SCHOOL_HOLIDAY_RULE, "").replace(SCHOOL_HOLIDAY, "").replace(/^;\s*/, "");
  try {
    return new Parser(text, ANY_COUNTRY as never);
  } catch {
    // It throws its own words for whatever it can't read; the caller has ours.
    return undefined;
  }
}

/** The library keeps this machine's clock, so its dates are made and read on that clock too. */
function periodsInWeek(hours: OpeningHours, season: number, trustsUnknown: boolean): Period[] {
  const [month = 1, day = 1] = MONDAYS[season] ?? [];
  const minutesOf = (time: Date): number =>
    (Date.UTC(time.getFullYear(), time.getMonth(), time.getDate(), time.getHours(), time.getMinutes()) -
      Date.UTC(2026, month - 1, day)) /
    60_000;
  const intervals = hours.getOpenIntervals(new Date(2026, month - 1, day - 1), new Date(2026, month - 1, day + 8));
  const periods: Period[] = [];
  for (const [from, to, isUnknown] of intervals) {
    if (isUnknown && !trustsUnknown) continue;
    const end = minutesOf(to);
    for (let start = minutesOf(from); start < end; ) {
      const days = Math.floor(start / MINUTES_PER_DAY);
      const midnight = (days + 1) * MINUTES_PER_DAY;
      const endsThatNight = end <= midnight + LATEST_NIGHT_CLOSING && end - start < MINUTES_PER_DAY;
      const stop = endsThatNight ? end : midnight;
      const span = { opens: start - days * MINUTES_PER_DAY, closes: stop % MINUTES_PER_DAY || MINUTES_PER_DAY };
      if (days >= 0 && days < 7) periods.push({ span, season, days: [days + 1] });
      start = stop;
    }
  }
  return periods;
}

/** The hours that hold on every open day of the year, and the weekdays on which the place is ever closed. */
export function readOsmHours(cell: string): Reading<Schedule> {
  const hours = cell.length <= LONGEST_CELL ? parse(cell) : undefined;
  if (!hours) return { cause: `${quoteCell(cell)} is not opening hours, such as Tu-Su 10:00-17:00` };
  // A comment such as "by appointment" makes hours unknown, and so does the open end of 18:00+.
  const trustsUnknown = !/"|unknown/.test(cell);
  const varies = /\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|week|summer|winter)|\[/i.test(cell);
  const weeks = (varies ? MONDAYS : MONDAYS.slice(0, 1)).map((_, week) => periodsInWeek(hours, week, trustsUnknown));
  if (weeks.some(({ length }) => length === 0))
    return { cause: `by ${quoteCell(cell)}, it is closed for all or part of the year` };
  const week = combine(weeks.flat(), []);
  if (!week) return { cause: `${quoteCell(cell)} has no hours that all its open days share` };
  const dropped = HOLIDAYS.test(cell) ? ["rules for holidays and single dates are dropped"] : [];
  return { value: { ...week, choices: [...week.choices, ...dropped] } };
}

import { range } from "../collections.js";
import { must } from "../errors.js";
import { addDays, daysBetween, type IsoDate, weekdayOf } from "../time.js";

/** Both dates are included. */
export interface DateRange {
  readonly first: IsoDate;
  readonly last: IsoDate;
}

/** The days on which a journey sets out. */
export interface Calendar {
  /** Monday is 1. */
  readonly weekdays: readonly number[];
  readonly first?: IsoDate | undefined;
  readonly last?: IsoDate | undefined;
  /** These outrank the rest. */
  readonly notOn: readonly IsoDate[];
  readonly alsoOn: readonly IsoDate[];
}

export const WHOLE_WEEK: readonly number[] = [1, 2, 3, 4, 5, 6, 7];

/** A journey without a calendar runs daily. */
export function runsOn({ calendar }: { readonly calendar?: Calendar | undefined }, date: IsoDate): boolean {
  if (!calendar) return true;
  const { weekdays, first = date, last = date, notOn, alsoOn } = calendar;
  if (notOn.includes(date)) return false;
  return alsoOn.includes(date) || (first <= date && date <= last && weekdays.includes(weekdayOf(date)));
}

export function datesIn({ first, last }: DateRange): IsoDate[] {
  return range(Math.max(0, daysBetween(first, last) + 1)).map((day) => addDays(first, day));
}

/** The calendar of exactly these dates, of which there must be one, with as few exceptions as its weekdays allow. */
export function calendarOf(dates: ReadonlySet<IsoDate>): Calendar {
  const sorted = [...dates].sort();
  const span = { first: must(sorted[0]), last: must(sorted.at(-1)) };
  const days = datesIn(span).map((date) => ({ date, weekday: weekdayOf(date), runs: dates.has(date) }));
  const weekdays = WHOLE_WEEK.filter((weekday) => {
    const such = days.filter((day) => day.weekday === weekday);
    return 2 * such.filter(({ runs }) => runs).length > such.length;
  });
  const odd = days.filter(({ weekday, runs }) => runs !== weekdays.includes(weekday));
  return {
    weekdays,
    ...span,
    notOn: odd.flatMap(({ date, runs }) => (runs ? [] : date)),
    alsoOn: odd.flatMap(({ date, runs }) => (runs ? date : [])),
  };
}

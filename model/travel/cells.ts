import { must } from "../errors.js";
import { WEEKDAY_NAMES } from "../language.js";
import { type Cents, toCents } from "../money.js";
import { oncePerText } from "../once.js";
import { MINUTES_PER_DAY, type Minutes, parseClock } from "../time.js";

/** When a place is open. `closes` lies past 1440 when it closes after midnight. */
export interface Hours {
  readonly opens: Minutes;
  readonly closes: Minutes;
}

export const ALL_DAY: Hours = { opens: 0, closes: MINUTES_PER_DAY };
const ALL_DAY_WORDS = /^(open 24 hours|全天开放)$/i;

/** Noise from binary fractions, as in 4.6000000000000005, is no difference that a reader would act on. */
export function numberIn(cell: string): number | undefined {
  const value = cell.trim() === "" ? Number.NaN : Number(cell);
  return Number.isFinite(value) ? Math.round(value * 1e9) / 1e9 : undefined;
}

export function centsIn(cell: string): Cents | undefined {
  const amount = numberIn(cell);
  return amount === undefined ? undefined : toCents(amount);
}

export const listIn = oncePerText((cell): readonly string[] =>
  cell
    .split(";")
    .map((part) => part.trim())
    .filter(Boolean),
);

/** Undefined when the cells cannot be read as hours. */
export function hoursIn(opening: string, closing: string): Hours | undefined {
  const opens = parseClock(opening);
  const closes = parseClock(closing);
  if (opens === undefined || closes === undefined) return ALL_DAY_WORDS.test(opening.trim()) ? ALL_DAY : undefined;
  return { opens, closes: closes < opens ? closes + MINUTES_PER_DAY : closes };
}

/** Monday is 1. */
export const weekdaysIn = oncePerText((cell): readonly number[] => {
  const text = cell.toLowerCase().replaceAll("星期", "周");
  return [1, 2, 3, 4, 5, 6, 7].filter((day) =>
    Object.values(WEEKDAY_NAMES).some((names) => text.includes(must(names[day - 1]).toLowerCase())),
  );
});

/** Anything but a number means plenty. */
export function seatsIn(cell: string): number {
  return numberIn(cell) ?? Number.POSITIVE_INFINITY;
}

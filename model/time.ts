import { oncePerText } from "./once.js";

/** Whole minutes: a duration, or a time counted from a day's midnight. */
export type Minutes = number;
/** A calendar date, as 2025-11-12. */
export type IsoDate = string;

export const MINUTES_PER_DAY = 1440;
const MILLISECONDS_PER_DAY = 86_400_000;

/** Reads "08:05" or "8:05"; "24:00" is the end of the day. */
export const parseClock = oncePerText((text): Minutes | undefined => {
  const match = /^(\d{1,2}):([0-5]\d)$/.exec(text.trim());
  const minutes = match ? Number(match[1]) * 60 + Number(match[2]) : undefined;
  return minutes !== undefined && minutes <= MINUTES_PER_DAY ? minutes : undefined;
});

const clocks: string[] = Array(MINUTES_PER_DAY);

/** "08:05". Times on other days wrap round. */
export function formatClock(minutes: Minutes): string {
  const ofDay = ((minutes % MINUTES_PER_DAY) + MINUTES_PER_DAY) % MINUTES_PER_DAY;
  clocks[ofDay] ??= `${String(Math.floor(ofDay / 60)).padStart(2, "0")}:${String(ofDay % 60).padStart(2, "0")}`;
  return clocks[ofDay];
}

export function isIsoDate(text: string): boolean {
  return /^\d{4}-\d{2}-\d{2}$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return new Date(Date.parse(date) + days * MILLISECONDS_PER_DAY).toISOString().slice(0, 10);
}

export function daysBetween(from: IsoDate, to: IsoDate): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / MILLISECONDS_PER_DAY);
}

/** Monday is 1 and Sunday is 7. */
export function weekdayOf(date: IsoDate): number {
  return new Date(date).getUTCDay() || 7;
}

import { type Cents, toCents } from "../../../model/money.js";
import { type Minutes, parseClock } from "../../../model/time.js";
import { WEEKDAYS } from "../../../model/travel/vocabulary.js";

export function numberIn(text: string): number | undefined {
  return /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function moneyIn(text: string): Cents | undefined {
  const amount = numberIn(text);
  return amount === undefined ? undefined : toCents(amount);
}

export function clockIn(text: string): Minutes | undefined {
  return parseClock(text.replace(/(:\d\d):00$/, "$1"));
}

export function weekdaysIn(text: string): number[] | undefined {
  const days = text.split(/[,;]/).map((word) => WEEKDAYS.findIndex(({ en, zh }) => [en, zh].includes(word.trim())) + 1);
  return days.includes(0) ? undefined : days;
}

import { distinct, range } from "../../model/collections.js";
import { quoteCell, type Reading } from "../../model/table.js";
import { MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import { isMissing } from "./words.js";

const CLOCK =
  /^(凌晨|早上|上午|中午|下午|傍晚|晚上)?(\d{1,2})(?:[:.h点时]?(?:([0-5]\d)分?|(半))?)(?::[0-5]\d(?:\.0+)?)?(am|pm|a|p|uhr|h|hrs)?$/;
const NAMED_TIMES = new Map([
  ["noon", 720],
  ["midday", 720],
  ["中午", 720],
  ["midnight", 0],
  ["午夜", 0],
]);
export const RANGE = /\s*(?:[-–—~〜至到]+|\b(?:to|until|through|thru)\b)\s*/;

export function plain(cell: string): string {
  return cell.slice(0, 200).normalize("NFKC").toLowerCase().trim();
}

export function minutesOf(cell: string): Minutes | undefined {
  const text = plain(cell)
    .replace(/^(1899|190[04])-\d\d-\d\d[ t]/, "")
    .replace(/\s+|(?<=[apm])\./g, "");
  // A spreadsheet's time without its format is a fraction of a day.
  if (/^0[.,](\d{3,}|\d|25|75)$/.test(text)) return Math.round(Number(text.replace(",", ".")) * MINUTES_PER_DAY);
  const [, period = "", digits, minutes, half, suffix = ""] = CLOCK.exec(text) ?? [];
  if (digits === undefined) return NAMED_TIMES.get(text);
  let hour = Number(digits);
  if (/^[ap]/.test(suffix)) hour = hour > 12 ? Number.NaN : (hour % 12) + (suffix[0] === "p" ? 12 : 0);
  else if (period === "凌晨") hour %= 12;
  else if (period === "晚上" && hour === 12) hour = 24;
  else if (/下午|晚/.test(period) ? hour < 12 : period === "中午" && hour < 3) hour += 12;
  const total = hour * 60 + (half ? 30 : Number(minutes ?? 0));
  return total <= MINUTES_PER_DAY ? total : undefined;
}

/** "09:00", "9am", "9:30 p.m.", "9h30", "0930", "下午3点半", "noon", or a spreadsheet's 0.375. "24:00" is 1440. */
export function readClock(cell: string): Reading<Minutes> {
  const value = minutesOf(cell);
  return value === undefined ? { cause: `${quoteCell(cell)} is not a time of day, such as 09:30` } : { value };
}

const WEEKDAYS = [
  "monday montag lundi lunes 一 1",
  "tuesday dienstag mardi martes 二 2",
  "wednesday weds mittwoch mercredi miércoles 三 3",
  "thursday donnerstag jeudi jueves 四 4",
  "friday freitag vendredi viernes 五 5",
  "saturday samstag samedi sábado 六 6",
  "sunday sonntag dimanche domingo 日 天 7",
].map((names) => names.split(" "));
const SPANS: readonly (readonly [RegExp, string])[] = [
  [/weekends?|周末/g, " 6-7 "],
  [/weekdays?|工作日/g, " 1-5 "],
  [/daily|every ?day|每天|每日/g, " 1-7 "],
];

/** Zero when the word names no weekday, or could name two. */
function weekdayCalled(word: string): number {
  const fits = (name: string): boolean =>
    word === name || word === `${name}s` || (word.length > 1 && name.startsWith(word));
  const first = WEEKDAYS.findIndex((names) => names.some(fits));
  return first === WEEKDAYS.findLastIndex((names) => names.some(fits)) ? first + 1 : 0;
}

/** "Mon, Tue", "Sat-Sun", "周一、周三", "weekends", "none". Monday is 1. */
export function readWeekdays(cell: string): Reading<number[]> {
  if (isMissing(cell) || /^(none|no|never|open (daily|every day)|无|不闭馆|全年无休|全年开放)$/.test(plain(cell)))
    return { value: [] };
  const words = SPANS.reduce((text, [pattern, days]) => text.replace(pattern, days), plain(cell))
    .replace(/\b(closed|on|every|and)\b|每|周|星期|礼拜|闭馆|闭园|休息|休馆|和|\./g, " ")
    .replace(/[一二三四五六日天]/g, " $& ")
    .split(RANGE)
    .join("-")
    .split(/[\s,;、/&|+]+/)
    .filter(Boolean);
  const days: number[] = [];
  for (const word of words) {
    const [from = 0, to = from, ...rest] = word.split("-").map(weekdayCalled);
    if (!from || !to || rest.length > 0)
      return { cause: `${quoteCell(cell)} is not a list of weekdays, such as Mon, Tue` };
    days.push(...range(((to - from + 7) % 7) + 1).map((step) => ((from + step - 1) % 7) + 1));
  }
  if (days.length === 0) return { cause: `${quoteCell(cell)} names no weekday` };
  return { value: distinct(days).sort((left, right) => left - right) };
}

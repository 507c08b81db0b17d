import {
  type Cents,
  formatMoney,
  type IsoDate,
  type Language,
  type Minutes,
  MONTH_NAMES,
  WEEKDAY_NAMES,
  weekdayOf,
} from "../../plugin/index.js";
import { currencyOf, type World } from "./problem.js";

/** How the one who asks speaks of the party. */
export function voiceOf({ skeleton }: World): Readonly<Record<"we" | "We" | "us" | "our" | "are" | "zh", string>> {
  return skeleton.people === 1
    ? { we: "I", We: "I", us: "me", our: "my", are: "am", zh: "我" }
    : { we: "we", We: "We", us: "us", our: "our", are: "are", zh: "我们" };
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names: readonly string[], language: Language): string {
  const [comma, and] = language === "en" ? [", ", " and "] : ["、", "和"];
  return [names.slice(0, -1).join(comma), ...names.slice(-1)].filter(Boolean).join(and);
}

export function dateText(date: IsoDate, language: Language, withWeekday = false): string {
  const [year, month = 1, day] = date.split("-").map(Number);
  const weekday = WEEKDAY_NAMES[language][weekdayOf(date) - 1];
  if (language === "zh") return `${year}年${month}月${day}日${withWeekday ? `（${weekday}）` : ""}`;
  return `${withWeekday ? `${weekday}, ` : ""}${MONTH_NAMES[month - 1]} ${day}, ${year}`;
}

export function moneyText(cents: Cents, { tables }: World): string {
  return formatMoney(cents, currencyOf(tables));
}

export function durationText(minutes: Minutes): string {
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

import { distinct } from "../../model/collections.js";
import { MONTH_NAMES, WEEKDAY_NAMES } from "../../model/language.js";
import { addDays, type IsoDate, weekdayOf } from "../../model/time.js";
import type { Trip } from "../../model/travel/problem.js";
import type { Finding } from "../../model/verdict.js";

const MONTH = `(?<month>${MONTH_NAMES.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")})\\b\\.?`;
const ORDINAL = "(?<day>\\d{1,2})(?:st|nd|rd|th)?\\b";
const YEAR = "(?:,? (?<year>\\d{4})\\b)?";
const DATES = [
  /(?<year>\d{4})-(?<month>\d{2})-(?<day>\d{2})/g,
  /(?:(?<year>\d{4})年)?(?<month>\d{1,2})月(?<day>\d{1,2})[号日]/g,
  new RegExp(`\\b${MONTH} ${ORDINAL}${YEAR}`, "g"),
  new RegExp(`\\b${ORDINAL} (?:of )?${MONTH}${YEAR}`, "g"),
];
/** A return that is given by its day of the month alone. */
const RETURN_DAYS = [
  /(?<![月\d])(\d{1,2})[号日][再就]?[回返]/,
  /\b(?:return\w*|back)\b[^.]{0,25}? on the (\d{1,2})(?:st|nd|rd|th)\b(?! (?:day|of))/,
];
const WEEKDAY_AFTER = /^(?:,? is (?:a )?| ?[(（]|是)([A-Z][a-z]+day|(?:周|星期).)/;

interface Mention {
  readonly date: IsoDate;
  readonly weekday: number | undefined;
}

function mentionsIn(text: string, first: IsoDate, last: IsoDate): Mention[] {
  return DATES.flatMap((pattern) => [...text.matchAll(pattern)]).map((match) => {
    const { year, month = "", day = "" } = match.groups ?? {};
    const number = Number(month) || MONTH_NAMES.findIndex((name) => name.startsWith(month)) + 1;
    const ending = `-${String(number).padStart(2, "0")}-${day.padStart(2, "0")}`;
    // A trip may run over New Year.
    const likelyYear = (first.slice(4) <= ending ? first : last).slice(0, 4);
    const word = WEEKDAY_AFTER.exec(text.slice(match.index + match[0].length))?.[1]
      ?.replace("星期", "周")
      .replace("天", "日");
    const weekday = Math.max(...Object.values(WEEKDAY_NAMES).map((names) => names.indexOf(word ?? ""))) + 1;
    return { date: `${year ?? likelyYear}${ending}`, weekday: weekday || undefined };
  });
}

function* mismatchesIn(text: string, first: IsoDate, last: IsoDate): Iterable<string> {
  const mentions = mentionsIn(text, first, last);
  const dates = distinct(mentions.map(({ date }) => date)).sort();
  const isWrong =
    dates.length > 1
      ? dates[0] !== first || dates.at(-1) !== last
      : dates.some((date) => date !== first && date !== last);
  if (isWrong) yield `gives ${dates.join(" and ")}, but meta_info has ${first} to ${last}`;
  const returnDay = RETURN_DAYS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  if (returnDay && Number(returnDay) !== Number(last.slice(8)))
    yield `returns on day ${returnDay} of the month, but meta_info has ${last}`;
  for (const { date, weekday } of mentions) {
    if (!weekday || isWrong || weekday === weekdayOf(date)) continue;
    yield `calls ${date} a ${WEEKDAY_NAMES.en[weekday - 1]}, but it is a ${WEEKDAY_NAMES.en[weekdayOf(date) - 1]}`;
  }
}

export interface DateCopies {
  readonly returnDate: string | undefined;
  readonly departWeekday: number | undefined;
  /** By the name of their field. */
  readonly texts: Readonly<Record<string, string>>;
  /** Names that the texts may quote, some of which look like dates. */
  readonly names: readonly string[];
}

/** The trip's dates follow from its first day and its length. Every other copy of them is held against those. */
export function dateFindings({ departDate, days }: Trip, copies: DateCopies): Finding[] {
  const last = addDays(departDate, days - 1);
  const { returnDate = last, departWeekday = weekdayOf(departDate) } = copies;
  const messages = Object.entries(copies.texts).flatMap(([field, text]) => {
    const withoutNames = copies.names.reduce((rest, name) => rest.replaceAll(name, " "), text);
    return distinct(mismatchesIn(withoutNames, departDate, last)).map((mismatch) => `${field} ${mismatch}.`);
  });
  if (returnDate !== last)
    messages.push(`return_date is ${returnDate}, but ${days} days from ${departDate} end on ${last}.`);
  if (departWeekday !== weekdayOf(departDate)) {
    messages.push(`depart_weekday is ${departWeekday}, but ${departDate} is weekday ${weekdayOf(departDate)}.`);
  }
  return messages.map((message) => ({ code: "date-mismatch", message }));
}

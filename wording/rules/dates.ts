import { MONTH_NAMES } from "../../model/language.js";
import type { DateMention, WeekdayMention } from "./mention.js";
import { CHINESE, numeralValue, ORDINAL } from "./numerals.js";
import { blanked, matchesOf, pattern, type Span, spanOf } from "./text.js";

const MONTHS = MONTH_NAMES.map((name) => name.toLowerCase());
const MONTH = String.raw`\b(?<month>${MONTHS.join("|")}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?)(?![a-z])`;
const DAY = String.raw`(?:${ORDINAL}|\b\d{1,2}(?![\d:]|\.\d|,\d{3}\b| ?[ap]\.?m\b|[- ](?:days?|nights?|people|rooms?|stars?)\b))`;
const YEAR = String.raw`(?:,? (?:of |in )?(?<year>(?:19|20|21)\d\d)\b)?`;
const UNTIL = " ?(?:-|~|—|&|and|to|through|thru|until|till) ?(?:the )?";
const 数 = String.raw`(?:\d{1,2}|${CHINESE})`;

/** Tried in order, each on what the others have left. `until` is the last day of "May 3-5". */
const FORMS: readonly RegExp[] = [
  /(?<!\d)(?<year>\d{4})[-/.](?<month>\d{1,2})[-/.](?<day>\d{1,2})(?!\d)/g,
  pattern("g")`(?:(?<year>\d{4}|[二零〇一三四五六七八九]{4}) ?年的? ?)?(?<month>${数}) ?月 ?(?<day>${数})
    (?: ?[日号]? ?[-~到至] ?(?<until>${数}) ?[日号]| ?[日号])?`,
  pattern(
    "g",
  )`${MONTH} (?:the )?(?<day>${DAY})(?:${UNTIL}(?<until>${DAY})(?! (?:of )?(?:${MONTHS.join("|")})))?${YEAR}`,
  pattern("g")`(?<day>${DAY})(?:${UNTIL}(?<until>${DAY}))? (?:of )?${MONTH}(?! (?:be|have|need|not)\b)${YEAR}`,
  /(?<![\d./])(?<month>\d{1,2})\/(?<day>\d{1,2})(?:\/(?<year>\d{4}))?(?![\d/])/g,
  /(?<![\d.])(?<month>1[0-2]|[1-9])\.(?<day>\d{1,2})(?:[号日]|(?= ?(?:回|返|出发|飞|去|走|\(?(?:周|星期))))/g,
  /(?<=\ue000(?:\([^)]{2,9}\))? ?[-~—到至] ?)(?<month>1[0-2]|[1-9])\.(?<day>\d{1,2})(?!\d)/g,
  pattern(
    "g",
  )`(?<=\bthe |(?:day|\b(?:mon|tue|wed|thu|fri|sat|sun)),? )(?<day>\d{1,2}(?:st|nd|rd|th))\b(?! (?:day|item|one|thing|night|floor|product))`,
  pattern("g")`(?<=(?:\bon|day,?) the )(?<day>${ORDINAL})(?=[,.;!?]|$| (?:and(?! (?:the )?last)|of the month)\b)`,
  pattern(
    "g",
  )`(?<=\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat|sun) )(?<day>\d{1,2})(?=${UNTIL}(?:mon|tue|wed|thu|fri|sat|sun))`,
  pattern("g")`(?<![\d第])(?<day>${数}) ?(?:号(?![线楼码])|日(?![游行]))`,
];

function monthOf(written: string): number {
  return MONTHS.findIndex((name) => name.startsWith(written.slice(0, 3))) + 1 || numeralValue(written);
}

function datesOf(match: RegExpExecArray): DateMention[] {
  const { year, month, day = "", until } = match.groups ?? {};
  const date = {
    type: "date",
    ...spanOf(match),
    year: year === undefined ? undefined : numeralValue(year),
    month: month === undefined ? undefined : monthOf(month),
    day: numeralValue(day),
  } as const;
  // 25/12 can only be the 25th of December.
  if (date.month !== undefined && date.month > 12) return [{ ...date, month: date.day, day: date.month }];
  return until === undefined ? [date] : [date, { ...date, day: numeralValue(until) }];
}

export function findDates(folded: string): DateMention[] {
  const dates: DateMention[] = [];
  // A score such as 4/5 is no date.
  const scores: Span[] = [...folded.matchAll(/(?<![\d/])[0-5]\/5(?![\d/])/g)]
    .filter(({ index }) => /rat(?:ed|ing)|score|average/.test(folded.slice(Math.max(0, index - 40), index + 20)))
    .map(spanOf);
  for (const form of FORMS) dates.push(...matchesOf(form, blanked(folded, [...dates, ...scores])).flatMap(datesOf));
  return dates;
}

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const WEEKDAY = pattern("g")`\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tues?|thur?s?|fri|mon|wed)\b
  |\b(?:sat|sun)(?=\.?,? (?:\d|\ue000)|\))|(?<![一两这那])(?:周|星期|礼拜)([一二三四五六日天])|(?<=\ue000 ?\()([一二三四五六日])(?=\))`;

export function findWeekdays(folded: string): WeekdayMention[] {
  return matchesOf(WEEKDAY, folded).map((match) => ({
    type: "weekday",
    ...spanOf(match),
    weekday:
      match[1] || match[2]
        ? Math.min(7, "一二三四五六日天".indexOf(match[0].slice(-1)) + 1)
        : WEEKDAYS.indexOf(match[0].slice(0, 3)) + 1,
  }));
}

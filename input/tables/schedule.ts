import { distinct, minBy } from "../../model/collections.js";
import { quoteCell, type Reading } from "../../model/table.js";
import { MINUTES_PER_DAY } from "../../model/time.js";
import { ALL_DAY, type Hints, minutesOpen, readHours, type Span } from "./hours.js";
import { readWeekdays } from "./times.js";

/** A week's opening hours as the one span that holds on every day that is not closed. */
export interface Schedule {
  readonly opens: number;
  readonly closes: number;
  /** Undefined if the cell names no days. */
  readonly closedOn: number[] | undefined;
  /** Whether the place is also open at other times. */
  readonly isNarrowed: boolean;
  /** What was chosen or passed over, for the import's report. */
  readonly choices: readonly string[];
}

export interface Period {
  readonly span: Span;
  readonly season: number;
  readonly days: readonly number[] | undefined;
}

/** Minutes from the start of the day of opening, so 2 am may be 1560. */
type Interval = readonly [start: number, end: number];

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const LONGEST_CELL = 600;
const DASH = " ?(?:[-–—~〜至到]+|to|until|till|through|thru) ?";
const TIME = String.raw`(?:(?:次日)?(?:凌晨|早上|上午|中午|下午|傍晚|晚上)?\d{1,4}(?:[:.h点时](?:\d\d(?::00|分)?|半)|[h点时])?(?: ?(?:[ap]\.?m\b\.?|[ap]\b|uhr|hrs))?|(?:12 ?)?(?:noon|midnight)|midday|中午|午夜)`;
const SPAN = new RegExp(`(${TIME}${DASH}${TIME}|${ALL_DAY})`);
const DAY = String.raw`(?:\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|weekends?|mon?|tu(?:es?)?|we(?:ds?)?|th(?:u|urs?)?|fri?|sat?|sun?|daily|every ?day)\b\.?|每?(?:周|星期|礼拜)[一二三四五六日天末](?:[、至到-]?[一二三四五六日])*|工作日|每[天日])`;
const DAYS = `${DAY}(?:(?:${DASH}| ?(?:[,、&/和]|and) ?| ?)${DAY})*`;
const SHUT = "(?:closed|off(?![ -]season)|闭馆|闭园|休馆|休息|店休|不开放)";
/** In "Tue-Sun closed Mon", the word belongs to the days after it. */
const CLOSED = new RegExp(`closed:? (?:on )?(${DAYS})|(${DAYS}):? ?(?:全天)?${SHUT}(?!:? (?:on )?${DAYS}\\W*$)`, "g");
/** In "10-5 except Thu 10-9", the day is open. */
const EXCEPT = new RegExp(`(?:daily|every ?day),? \\(?except (?=${DAY})|except (?=${DAYS}\\W*$)`);
const HOLIDAYS =
  /(?:closed (?:on )?|(?<=closed \D+)(?:and|&) )(?:public |bank |major )?holidays(?! ?(?:and|&))|(?:法定)?节假日除外/g;
const MONTH = String.raw`(?:\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?|(?:次年)?\d\d?月(?:\d\d?日)?)`;
const SEASON = new RegExp(
  `${MONTH}${DASH}${MONTH}|\\b(?:summer|winter|(?:high|low|peak|off)[ -]season)\\b|[旺淡夏冬]季|[夏冬]令时`,
  "g",
);
const FILLER =
  /\b(?:open|hours|from|and|on|lunch|dinner|breakfast|brunch|year[ -]round)\b|开放|营业|时间|全年|无休|[早午晚][市餐]|[\s\p{P}|§+]/gu;
const LAST_ENTRY = new RegExp(
  `(?:last (?:entry|admission|orders?)|最晚入[场园馆]):? ?(?:at )?${TIME}|${TIME} ?停止(?:入[场园馆内]|[售检]票)`,
  "g",
);

const daysIn = (text: string): number[] | undefined => {
  const reading = readWeekdays(text.replace(/\btill\b/g, "-"));
  return "value" in reading ? reading.value : undefined;
};

function periodsIn(text: string, hints: Hints): Reading<Period[]> | undefined {
  const pieces = text.split(SPAN);
  const labels = pieces.filter((_, index) => index % 2 === 0);
  const named = labels.map((label) => label.match(new RegExp(DAYS, "g"))?.join(","));
  if (pieces.length === 1 || labels.some((label) => label.replace(new RegExp(DAYS, "g"), "").replace(FILLER, "")))
    return undefined;
  // Days stand before their hours or after them, and so do seasons; but not both in one cell.
  const [daysTrail, seasonsTrail] = [named.at(-1) !== undefined, !!labels.at(-1)?.includes("§")];
  if (daysTrail && named[0] !== undefined) return undefined;
  const periods: Period[] = [];
  let season = 0;
  for (let index = 0; index < labels.length - 1; index++) {
    const span = readHours(
      (pieces[2 * index + 1] ?? "")
        .replace(/till/, "-")
        .replace(/12 ?(?=noon|midnight)/g, "")
        .replace(/(?<=[\dm])to(?=\d)/, "-"),
      hints,
    );
    if ("cause" in span) return span;
    if (labels[index]?.includes("§") && (index > 0 || !seasonsTrail)) season++;
    const label = daysTrail ? named.slice(index + 1).find(Boolean) : named.slice(0, index + 1).findLast(Boolean);
    const days = label === undefined ? undefined : daysIn(label);
    if (label !== undefined && !days) return undefined;
    periods.push({ span: span.value, season, days });
  }
  return { value: periods };
}

function overlap([start, end]: Interval, other: Interval): Interval[] {
  const shared = [Math.max(start, other[0]), Math.min(end, other[1])] as const;
  return shared[0] < shared[1] ? [shared] : [];
}

/** Periods of a day add up, but of two that overlap either may be an exception to the other. */
function intervalsOf(periods: readonly Period[]): Interval[] {
  let known: Interval[] = [];
  for (const { span } of periods) {
    const interval = [span.opens, span.opens + minutesOpen(span)] as const;
    if (known.every((other) => overlap(other, interval).length === 0)) known.push(interval);
    else known = known.map((other) => overlap(other, interval)[0] ?? other);
  }
  return known;
}

/** Undefined if the open days have no hours in common. */
export function combine(
  periods: readonly Period[],
  shut: readonly number[],
): (Omit<Schedule, "closedOn"> & { closedOn: number[] }) | undefined {
  const seasons = distinct(periods.map(({ season }) => season));
  const on = (day: number): Interval[][] =>
    seasons.map((season) =>
      intervalsOf(periods.filter((one) => one.season === season && (one.days ?? WEEK).includes(day))),
    );
  const closedOn = WEEK.filter((day) => shut.includes(day) || on(day).some(({ length }) => length === 0));
  const [first = [], ...others] = WEEK.filter((day) => !closedOn.includes(day)).flatMap(on);
  const shared = others.reduce((all, day) => all.flatMap((one) => day.flatMap((other) => overlap(one, other))), first);
  const [opens, end] = minBy(shared, ([start, stop]) => start - stop) ?? [];
  if (opens === undefined || end === undefined) return undefined;
  const isNarrowed = periods.some(({ span }) => span.opens !== opens || minutesOpen(span) !== end - opens);
  const varies = others.some((day) => String(day) !== String(first));
  const narrowing = varies
    ? "only the hours that all open days share are kept"
    : "only the longest opening period is kept";
  const choices = [...distinct(periods.flatMap(({ span }) => span.choice ?? [])), ...(isNarrowed ? [narrowing] : [])];
  return { opens, closes: end > MINUTES_PER_DAY ? end - MINUTES_PER_DAY : end, closedOn, isNarrowed, choices };
}

/** "Tue-Sun 10am-5pm", "11:00-14:00, 17:00-21:00", "09:00-17:00（周一闭馆）", or one plain span. */
export function readSchedule(cell: string, hints: Hints = {}): Reading<Schedule> {
  const unreadable = { cause: `${quoteCell(cell)} is not opening hours, such as 09:00-17:30 or Tue-Sun 10am-5pm` };
  if (cell.length > LONGEST_CELL) return unreadable;
  const shut: (number[] | undefined)[] = [];
  let hasNote = false;
  const passOver = (): string => {
    hasNote = true;
    return " ";
  };
  const text = cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s*\n\s*/g, "; ")
    .replace(/\s+/g, " ")
    .replace(/\b(?:7|seven) days(?: a week)?/, "daily")
    .replace(HOLIDAYS, passOver)
    .replace(EXCEPT, "; closed ")
    .replace(CLOSED, (_, after: string | undefined, before: string | undefined, at: number, whole: string) => {
      // In "10-5 Tue-Fri, Sun closed", nothing says where the open days end.
      const isRunOn = before?.includes(",") && /[\dm] $/.test(whole.slice(0, at));
      shut.push(isRunOn ? undefined : daysIn(after ?? before ?? ""));
      return ";";
    })
    .replace(SEASON, "§")
    .replace(LAST_ENTRY, passOver)
    .replace(/\([^()]*\)/g, (note) =>
      SPAN.test(note) || new RegExp(`${DAY}|§`).test(note) || !/\p{L}/u.test(note) ? note : passOver(),
    );
  const periods = periodsIn(text, hints);
  if (!periods || shut.includes(undefined)) return unreadable;
  if ("cause" in periods) return periods;
  const week = combine(
    periods.value,
    shut.flatMap((days) => days ?? []),
  );
  if (!week) return { cause: `${quoteCell(cell)} has no hours that all its open days share` };
  const namesDays = shut.length > 0 || periods.value.some(({ days }) => days);
  const isSeasonal = text.includes("§") && distinct(periods.value.map(({ season }) => season)).length === 1;
  const choices = [
    ...week.choices,
    ...(hasNote ? ["a note beside the hours is not kept"] : []),
    ...(isSeasonal ? ["one season's hours are taken for the whole year"] : []),
  ];
  return { value: { ...week, closedOn: namesDays ? week.closedOn : undefined, choices } };
}

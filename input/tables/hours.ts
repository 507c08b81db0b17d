import { quoteCell, type Reading } from "../../model/table.js";
import { MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import { minutesOf, plain, RANGE } from "./times.js";

/** A span that closes at or before its opening runs past midnight. */
export interface Span {
  readonly opens: Minutes;
  readonly closes: Minutes;
  /** How a doubt was settled, for the import's report. */
  readonly choice?: string;
}

/** What else is known, which may settle whether 5:00 is morning or afternoon. */
export interface Hints {
  /** The clock that the sheet's other cells keep. */
  readonly clock?: 12 | 24 | undefined;
  /** A museum or a park, as against a bar. */
  readonly isDaytime?: boolean;
}

const HOUR = 60;
const NOON = 12 * HOUR;
/** Closing before opening is taken for closing after midnight only up to this time. */
export const LATEST_NIGHT_CLOSING = 7 * HOUR;
export const ALL_DAY = "(?:open )?(?:24 ?(?:hours|hrs|h|/7|小时)|all day|always(?: open)?|全天)(?:开放|营业)?";
const WHOLE_DAY = new RegExp(`^${ALL_DAY}$`);
/** 5 and 5:00 may be either half of the day. 05:00, 17:00 and 5pm may not. */
const UNMARKED = /^(?:[1-9]|1[0-2])(?:[:.]\d\d(?::00)?|点(?:半|\d\d分?)?)?$/;
const HALF_OF_DAY = /\d ?[ap]\.?m?\b|[上下]午|[早晚]上/;
const AS_AFTERNOON = "a time with no am or pm is read as after noon";

export function minutesOpen({ opens, closes }: Span): number {
  return closes > opens ? closes - opens : closes + MINUTES_PER_DAY - opens;
}

/** Undefined if the cells show both clocks, or neither. */
export function clockKept(cells: readonly string[]): Hints["clock"] {
  const texts = cells.map(plain);
  const has12 = texts.some((text) => HALF_OF_DAY.test(text));
  const has24 = texts.some((text) => /(?<![\d:.])(?:1[3-9]|2[0-4])[:.h点]\d\d/.test(text));
  return has12 === has24 ? undefined : has12 ? 12 : 24;
}

function neitherMarked({ opens, closes }: Span, isBare: boolean, { clock, isDaytime }: Hints): Span | undefined {
  // 5:00-10:00 is breakfast on one clock, and dinner on the other.
  if (closes > opens) return clock === 24 || (!clock && opens >= 7 * HOUR) ? { opens, closes } : undefined;
  const later = (closes % NOON) + NOON;
  const isByDay = opens >= 7 * HOUR && later > opens && closes >= (isDaytime ? 4 * HOUR : LATEST_NIGHT_CLOSING + 1);
  if (isByDay) return { opens, closes: later, choice: AS_AFTERNOON };
  return clock === 24 && !isBare && !isDaytime && closes < 4 * HOUR ? { opens, closes } : undefined;
}

/** In "5-10 pm" one mark serves both ends. If 7-10 pm meant 7 am, the evening is still part of it. */
function openingUnmarked({ opens, closes }: Span, to: string): Span | undefined {
  const later = (opens % NOON) + NOON;
  if (/p/.test(to) && opens < NOON && later < closes)
    return { opens: later, closes, ...(opens >= 6 * HOUR && { choice: AS_AFTERNOON }) };
  const isOvernight = closes < opens && /[am]/.test(to);
  return isOvernight && opens < 7 * HOUR ? undefined : { opens, closes };
}

/** "9am-5" and "下午2点-5点" close in the afternoon, and "6pm-2" and "18:00-2:00" at night. */
function closingUnmarked(span: Span, from: string, hints: Hints): Span | undefined {
  const { opens, closes } = span;
  if (closes > opens) return span;
  const later = (closes % NOON) + NOON;
  const atNight = { opens, closes: closes % NOON };
  if (HALF_OF_DAY.test(from)) return later > opens ? { opens, closes: later, choice: AS_AFTERNOON } : atNight;
  return opens > NOON ? span : neitherMarked(span, false, hints);
}

/** The span between two times of day, as they are written. */
export function spanBetween(first: string, second: string, hints: Hints): Reading<Span> {
  const [from, to] = [plain(first), plain(second)];
  const [opens, closes] = [minutesOf(from), minutesOf(to.replace(/^次日| ?\(?\+1\)?$/, ""))];
  const written = quoteCell(`${first}-${second}`);
  if (opens === undefined || closes === undefined)
    return { cause: `${written} is not a span of hours, such as 09:00-17:30` };
  let span: Span | undefined = { opens, closes };
  if (UNMARKED.test(from) && UNMARKED.test(to)) span = neitherMarked(span, /^\d+$/.test(to), hints);
  else if (UNMARKED.test(from)) span = openingUnmarked(span, to);
  else if (UNMARKED.test(to)) span = closingUnmarked(span, from, hints);
  if (!span) return { cause: `${written} could be morning or afternoon; write it like 09:00-17:00 or 9am-5pm` };
  return { value: { ...span, closes: span.closes || MINUTES_PER_DAY } };
}

/** "9am-5pm", "09:00–17:30", "24 hours", "全天". */
export function readHours(cell: string, hints: Hints = {}): Reading<Span> {
  if (WHOLE_DAY.test(plain(cell))) return { value: { opens: 0, closes: MINUTES_PER_DAY } };
  const [from = "", to, more] = plain(cell).split(RANGE);
  return to === undefined || more !== undefined
    ? { cause: `${quoteCell(cell)} is not one span of hours, such as 09:00-17:30` }
    : spanBetween(from, to, hints);
}

import { MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import { numeralValue, SMALL_NUMBER } from "./numerals.js";
import {
  CLAUSE_BREAK,
  firstPart,
  lastPart,
  matchesOf,
  pattern,
  SENTENCE_BREAK,
  type Span,
  spanOf,
  textAfter,
  textBefore,
} from "./text.js";

export const NOON = 720;
const 时段 = "凌晨|清晨|早晨|早上|上午|中午|下午|午后|傍晚|晚上|晚间|夜里|夜间|半夜|早|晚";
const PERIOD = String.raw`[ap]\.m\b\.?|[ap]m\b|(?:in the|that|the same) (?:morning|afternoon|evening|night)|at night|noon\b|midnight\b`;

/** Any small number, with whatever would make it a time of day. */
const CANDIDATE = pattern("g")`\b(?<word>noon|midday|midnight)\b
  |(?:(?<before>(?<![最每不])(?:${时段}))的? ?)?(?:\b(?<part>half past|(?:a )?quarter (?:past|to)) )?
  (?<![\d]|\d[.,])(?<hour>${SMALL_NUMBER})(?!\d|,\d{3})
  (?::(?<minute>[0-5]\d)(?!\d)点?|\.(?<dotted>[0-5]\d)(?= ?[ap]\.?m\b)|[- ](?<spoken>fifteen|thirty|forty-five)\b
    |(?<mark> ?o'clock| ?(?:点|时(?!间|候))(?!要求|需求)(?:钟|整|(?<half>半)|(?<分>${SMALL_NUMBER})(?<unit>分|刻)?)?))?
  (?: ?(?<after>${PERIOD}))?`;

export const RANGE_LINK = /^ ?(?:-|~|—|to|and|until|till|through|到|至|和) ?$/;

interface Candidate extends Span {
  /** As the dial shows it. */
  readonly minutes: Minutes;
  readonly period: string | undefined;
  readonly isClock: boolean;
  /** "09:00" and "19:00" need no period. */
  readonly isComplete: boolean;
}

function candidateOf(match: RegExpExecArray): Candidate {
  const { word, before, part, hour = "", minute, dotted, spoken, mark, half, 分, unit, after } = match.groups ?? {};
  if (word) {
    const minutes = word === "midnight" ? MINUTES_PER_DAY : NOON;
    return { ...spanOf(match), minutes, period: undefined, isClock: true, isComplete: true };
  }
  const past = numeralValue(minute ?? dotted ?? spoken ?? 分 ?? "0") * (unit === "刻" ? 15 : 1);
  const shift = half || part === "half past" ? 30 : part ? (part.endsWith("to") ? -15 : 15) : 0;
  // 一点 is far more often "a little", as in 早一点.
  const isIdiom = hour === "一" && !half && (before ?? "").length < 2 && !mark?.includes("钟");
  return {
    ...spanOf(match),
    minutes: numeralValue(hour) * 60 + past + shift,
    period: before ?? after,
    isClock: Boolean(part ?? minute ?? spoken ?? mark ?? after) && !isIdiom && numeralValue(hour) <= 24,
    isComplete: hour.startsWith("0") || numeralValue(hour) > 12,
  };
}

function inPeriod(minutes: Minutes, period: string | undefined): Minutes {
  if (period === undefined || minutes >= NOON + 60) return minutes;
  const dial = minutes % NOON;
  if (/^noon|中午/.test(period)) return dial >= 600 ? dial : dial + NOON;
  if (/night|晚|夜/.test(period) && dial < 240) return dial < 60 ? MINUTES_PER_DAY + dial : dial;
  return /^p|afternoon|evening|night|下午|午后|晚|夜/.test(period) ? dial + NOON : dial;
}

const LOOSE_PERIOD = /morning|afternoon|evening|tonight|凌晨|早上|上午|下午|傍晚|晚上/g;

/** A time that names no period takes the one that its clause or sentence names: "an evening flight, 7 to 9". */
export function inContext(minutes: Minutes, span: Span, folded: string): Minutes {
  const [before, after] = [textBefore(folded, span), textAfter(folded, span)];
  const around = `${lastPart(before, SENTENCE_BREAK)} ${firstPart(after, CLAUSE_BREAK)}`;
  const period = around.match(LOOSE_PERIOD)?.at(-1);
  // An afternoon has no 11 o'clock, and a morning ends at noon.
  const isOutside = /afternoon|下午/.test(period ?? "")
    ? minutes >= 8 * 60
    : /morning|早上|上午/.test(period ?? "") && minutes >= NOON;
  return isOutside ? minutes : inPeriod(minutes, period);
}

/** The times of day in a text. The two ends of a range lend each other their period: "7 to 11 pm", "晚上7点到11点". */
export function findClocks(folded: string): (Span & { minutes: Minutes })[] {
  const candidates = matchesOf(CANDIDATE, folded).map(candidateOf);
  const linked = (left?: Candidate, right?: Candidate): boolean =>
    Boolean(left && right && RANGE_LINK.test(folded.slice(left.end, right.start)));
  const alone = (it: Candidate): Minutes =>
    it.isComplete ? it.minutes : it.period ? inPeriod(it.minutes, it.period) : inContext(it.minutes, it, folded);

  return candidates.flatMap((it, index) => {
    const [previous, next] = [candidates[index - 1], candidates[index + 1]];
    const opens = next?.isClock && linked(it, next);
    const closes = previous?.isClock && linked(previous, it) && /^(?:[,.;!?，。]|$)/.test(textAfter(folded, it));
    if (!it.isClock && !((opens || closes) && it.minutes <= MINUTES_PER_DAY)) return [];
    let minutes = alone(it);
    if (!it.period && !it.isComplete) {
      if (opens && next.period && /^[a-z]/.test(next.period)) {
        const dial = it.minutes % NOON;
        minutes = dial + NOON < alone(next) ? dial + NOON : dial;
      } else if (previous && linked(previous, it)) {
        const dial = it.minutes % NOON;
        minutes = dial + NOON * Math.max(0, Math.floor((alone(previous) - dial) / NOON) + 1);
        if (minutes > MINUTES_PER_DAY) minutes = it.minutes;
      }
    }
    return [{ start: it.start, end: it.end, minutes }];
  });
}

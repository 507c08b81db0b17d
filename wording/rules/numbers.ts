import { inContext } from "./clocks.js";
import type { Figure } from "./mention.js";
import { CHINESE, DIGITS, ENGLISH, numeralValue, ORDINAL, SMALL_NUMBER } from "./numerals.js";
import { blanked, matchesOf, pattern, spanOf, spansOf, textAfter, textBefore } from "./text.js";

const HOURS = "(?:hours?|hrs?|h|个?(?:小时|钟头))";

/** Lengths of time that no one numeral gives: "1 h 30 min", "an hour and a half", "两个半小时". */
const DURATION = pattern("g")`(?<hours>${SMALL_NUMBER}|\ban) ?${HOURS} ?(?:and |零)?
  (?:(?<minutes>${SMALL_NUMBER})(?: ?(?:min(?:ute)?s?\b|m\b|分钟?)|(?<=h\d\d))|a half)
  |(?<whole>${SMALL_NUMBER})(?: and a half hours|个半${HOURS})|\bhalf an hour|半${HOURS}|\b(?<one>an) hour\b`;

function durationOf(match: RegExpExecArray): Figure {
  const { hours, whole, one, minutes } = match.groups ?? {};
  const count = hours ?? whole ?? one ?? "0";
  const total = (count === "an" ? 1 : numeralValue(count)) * 60 + (minutes ? numeralValue(minutes) : one ? 0 : 30);
  return { type: "figure", ...spanOf(match), values: [total, total / 60] };
}

/** Figures that say nothing: the numbers of a list, and the scale of "4.5 out of 5". */
const NO_FIGURES = pattern("g")`(?<=^|\n) *\(?\d{1,2}[.)、](?!\d)|(?<=[ :;,，。])\(?\d\)|(?<=\bitem |#)\d\b
  |(?<=out of |\d ?/ ?)(?:5|five)(?:\.0)?\b`;
const NUMBER = pattern("g")`(?<ordinal>${ORDINAL}|(?<=第)${CHINESE})
  |${DIGITS}(?:k\b| (?:hundred|thousand|grand|million)\b|(?:[百千万]\d?)+(?!\d))?|${ENGLISH}|(?<chinese>${CHINESE})`;
/** Chinese numerals are also parts of words, so they need a measure word or some size. */
const MEASURE = /^(?:[个位人口名间天日晚夜星元块年家顿处张件双次米岁到至]|分钟|小时|公里)/;
const IN_HOURS = new RegExp(`^[- ]?${HOURS}(?![a-z])`);

/** The numbers in a text from which names, dates and times have been blanked. */
export function findNumbers(plain: string): Figure[] {
  const durations = matchesOf(DURATION, plain).map(durationOf);
  const text = blanked(plain, [...durations, ...spansOf(NO_FIGURES, plain)]);
  const numbers = matchesOf(NUMBER, text).flatMap((match): Figure[] => {
    const [span, value, written] = [spanOf(match), numeralValue(match[0]), match[0]];
    const after = textAfter(text, span);
    const isInWord = match.groups?.chinese !== undefined && !MEASURE.test(after) && !/.[百千万]/.test(written);
    if (isInWord && !textBefore(text, span).endsWith("前")) return [];
    const isHours = IN_HOURS.test(after);
    return [
      {
        type: "figure",
        ...span,
        values: isHours ? [value, value * 60, value / 24] : [value],
        weak: match.groups?.ordinal !== undefined || /^(?:one|一)$/.test(written),
        ...(Number.isInteger(value) && value <= 24 && { minutes: inContext(value * 60, span, text) }),
      },
    ];
  });
  return [...durations, ...numbers];
}

import type { Literal } from "../../model/wish.js";
import { boundsOf } from "./bounds.js";
import { findClocks } from "./clocks.js";
import { findDates, findWeekdays } from "./dates.js";
import type { Mention, NameMention, SenseMention } from "./mention.js";
import { findNames } from "./names.js";
import { findNumbers } from "./numbers.js";
import { findSenses } from "./senses.js";
import { isStarSort } from "./subjects.js";
import {
  blanked,
  byStart,
  CLAUSE_BREAK,
  firstPart,
  fold,
  lastPart,
  partsOf,
  SENTENCE_BREAK,
  type Span,
  textAfter,
  textBefore,
} from "./text.js";
import { daysOfVisits } from "./trip-days.js";

/** A text, and all that it mentions. */
export interface Scan {
  readonly text: string;
  readonly folded: string;
  /** The folded text with its names, dates and times blanked, so that their punctuation breaks no sentence. */
  readonly plain: string;
  readonly mentions: readonly Mention[];
  sentenceOf(span: Span): number;
  clauseOf(span: Span): number;
  /** The plain words of the sentence or clause round a span, as far as a cue reaches. */
  sentenceAt(span: Span): string;
  clauseAt(span: Span): string;
}

/** "The flight to Lisbon" names a direction without a word for it. */
function directionsIn(names: readonly NameMention[], literals: readonly Literal[], folded: string): SenseMention[] {
  return names.flatMap(({ text, start, end }) => {
    const about = literals.find((literal) => literal.type === "name" && literal.text === text)?.about;
    if (!/\bto $|[去飞到回往]$/.test(textBefore(folded, { start, end }))) return [];
    const sense = about === "destination" ? "outbound" : about === "origin" ? "inbound" : undefined;
    return sense ? [{ type: "sense", sense, start, end, weak: true }] : [];
  });
}

/** Whoever names an airline, a cabin or a type of train has named the mode. */
function modesIn(names: readonly NameMention[], literals: readonly Literal[]): SenseMention[] {
  return names.flatMap(({ text, start, end }) => {
    const about = literals.find((literal) => literal.type === "name" && literal.text === text)?.about;
    const isOf = (words: RegExp): boolean => about === "seat_class" && words.test(text);
    const byAir = about === "airline" || about === "manufacturer" || isOf(/舱|Economy/);
    const sense = byAir ? "flight" : about === "train_type" || isOf(/[座卧]|Seat|Sleeper/) ? "train" : undefined;
    return sense ? [{ type: "sense", sense, start, end, weak: true }] : [];
  });
}

export function scan(text: string, literals: readonly Literal[]): Scan {
  const folded = fold(text);
  const names = findNames(literals, text, folded);
  const nameless = blanked(folded, names);
  const dates = findDates(nameless);
  const weekdays = findWeekdays(blanked(nameless, dates));
  const undated = blanked(nameless, [...dates, ...weekdays]);
  const clocks = findClocks(undated).map((clock) => ({ type: "time", ...clock }) as const);
  // The full stop of "6 p.m." may end the sentence too.
  const endsSentence = (span: Span): boolean => text[span.end - 1] === "." && /^\s+[A-Z]/.test(textAfter(text, span));
  const plain = blanked(
    undated,
    clocks.map((clock) => (endsSentence(clock) ? { ...clock, end: clock.end - 1 } : clock)),
  );
  const abouts = literals.flatMap(({ type, about }) => (type === "number" && about ? [about] : []));
  const figures = [...clocks, ...findNumbers(plain, abouts)].sort(byStart);

  // The "two" of "fewer than 10 two-star reviews" neither has a comparison nor stands in the way of one.
  const compared = figures.filter(
    (it) => !isStarSort(it, plain) && !(it.type === "number" && it.weak && !it.subjects.includes("days")),
  );
  const bounds = boundsOf(compared, plain);
  const around = (span: Span, breaks: RegExp): string =>
    lastPart(textBefore(plain, span), breaks) +
    plain.slice(span.start, span.end) +
    firstPart(textAfter(plain, span), breaks);
  return {
    text,
    folded,
    plain,
    mentions: [
      ...names,
      ...dates,
      ...weekdays,
      ...figures.map((figure) => ({ ...figure, bounds: bounds[compared.indexOf(figure)] ?? [] })),
      ...daysOfVisits(literals, [...dates, ...weekdays], plain),
      ...findSenses(plain),
      ...directionsIn(names, literals, folded),
      ...modesIn(names, literals),
    ].sort(byStart),
    sentenceOf: partsOf(plain, SENTENCE_BREAK),
    clauseOf: partsOf(plain, CLAUSE_BREAK),
    sentenceAt: (span) => around(span, SENTENCE_BREAK),
    clauseAt: (span) => around(span, CLAUSE_BREAK),
  };
}

import type { Literal } from "../../model/wish.js";
import { findClocks } from "./clocks.js";
import { compared } from "./comparisons.js";
import { findDates, findWeekdays } from "./dates.js";
import type { Figure, Mention } from "./mention.js";
import { findNames } from "./names.js";
import { findNumbers } from "./numbers.js";
import { blanked, byStart, fold, type Span, sentencesIn } from "./text.js";

/** A text, with its names, figures and dates. */
export interface Scan {
  readonly text: string;
  readonly folded: string;
  /** The folded text with its names, dates and times blanked, so that their punctuation breaks no sentence. */
  readonly plain: string;
  readonly mentions: readonly Mention[];
  readonly sentences: readonly Span[];
}

/** Only the names among `literals` are looked for. */
export function scan(text: string, literals: readonly Literal[]): Scan {
  const folded = fold(text);
  const names = findNames(literals, text, folded);
  const nameless = blanked(folded, names);
  const dates = findDates(nameless);
  const weekdays = findWeekdays(blanked(nameless, dates));
  const undated = blanked(nameless, [...dates, ...weekdays]);
  const clocks = findClocks(undated).map((clock): Figure => ({ type: "figure", values: [], ...clock }));
  const plain = blanked(undated, clocks);
  const figures = compared([...clocks, ...findNumbers(plain)].sort(byStart), plain);
  const mentions = [...names, ...dates, ...weekdays, ...figures].sort(byStart);
  return { text, folded, plain, mentions, sentences: sentencesIn(plain) };
}

import { type Language, WEEKDAY_NAMES } from "../../model/language.js";
import { formatClock } from "../../model/time.js";
import type { Comparison, Literal } from "../../model/wish.js";
import { SENSES } from "./senses.js";
import type { Span } from "./text.js";

export interface WordingProblem {
  readonly code: "missing" | "comparison" | "misplaced" | "added" | "leak" | "language" | "length";
  /** A sentence that a person or a model can act on. It quotes only the text and the wishes. */
  readonly message: string;
  /** The position of the wish that it is about. */
  readonly wish?: number;
  /** The words at fault. */
  readonly span?: Span;
  /** Of a doubt: nothing speaks against the words, and the read-back can tell what they mean. */
  readonly forReader?: true;
}

/** What the rules are sure of, and what they only suspect. */
export interface Faults {
  readonly problems: WordingProblem[];
  readonly doubts: WordingProblem[];
}

export const COMPARISON_WORDS: Readonly<Record<Comparison | "roughly", string>> = {
  equals: "exactly",
  greater_than: "more than",
  less_than: "less than",
  at_least: "at least",
  at_most: "at most",
  roughly: "roughly",
};

export function describeLiteral(literal: Literal, language: Language): string {
  switch (literal.type) {
    case "name":
      return `"${literal.text}"`;
    case "number":
      return `the number ${literal.value}${literal.about ? ` (${literal.about.replace(/[._]/g, " ")})` : ""}`;
    case "time":
      return `the time ${formatClock(literal.minutes)}`;
    case "date":
      return `the date ${literal.date}`;
    case "weekday":
      return `the weekday (${WEEKDAY_NAMES[language][literal.weekday - 1]})`;
    case "sense":
      return `"${SENSES[literal.sense].label}"`;
  }
}

export const bare = ({ start, end }: Span): Span => ({ start, end });
export const quote = (text: string, { start, end }: Span): string => `"${text.slice(start, end)}"`;

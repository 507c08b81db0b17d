import type { Minutes } from "../../model/time.js";
import type { Comparison, Sense } from "../../model/wish.js";
import type { Span } from "./text.js";

/** The ways in which the words round a figure can be read. Empty when they give no comparison. */
export type Bounds = readonly (Comparison | "roughly")[];

export interface NameMention extends Span {
  readonly type: "name";
  /** The literal's own text, however it is spelt here. */
  readonly text: string;
}

export interface NumberMention extends Span {
  readonly type: "number";
  readonly value: number;
  /** What it may be a number of. Empty when the words round it do not say. */
  readonly subjects: readonly string[];
  readonly bounds: Bounds;
  /** It can state a literal, but is no figure by itself: the "a" of "a room". */
  readonly weak: boolean;
  /** What it means if it is a time or a duration: "before 9", "two hours". */
  readonly minutes?: Minutes;
}

export interface TimeMention extends Span {
  readonly type: "time";
  readonly minutes: Minutes;
  readonly bounds: Bounds;
}

export interface DateMention extends Span {
  readonly type: "date";
  readonly year?: number | undefined;
  readonly month?: number | undefined;
  readonly day: number;
}

export interface WeekdayMention extends Span {
  readonly type: "weekday";
  readonly weekday: number;
}

export interface SenseMention extends Span {
  readonly type: "sense";
  readonly sense: Sense;
  /** The words can convey the sense, but often mean something else. */
  readonly weak: boolean;
}

/** Something that a text says, which may state a literal. */
export type Mention = NameMention | NumberMention | TimeMention | DateMention | WeekdayMention | SenseMention;

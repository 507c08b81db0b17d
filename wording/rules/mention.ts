import type { Comparison } from "../../model/wish.js";
import type { Span } from "./text.js";

/** The ways in which the words beside a figure can be read. Empty when they give no plain comparison. */
export type Bounds = readonly (Comparison | "roughly")[];

export interface NameMention extends Span {
  readonly type: "name";
  /** The literal's own text, however it is spelt here. */
  readonly text: string;
}

export interface Figure extends Span {
  readonly type: "figure";
  /** The numbers that it may stand for: "two hours" is 2, or 120 minutes. None for a time of day. */
  readonly values: readonly number[];
  /** What it means as a time of day, if it can be one: "6 pm", or the 9 of "before 9". */
  readonly minutes?: number;
  /** It can state a number, but is seldom meant as one: the "one" of "the one that", or an ordinal. */
  readonly weak?: boolean;
}

export interface FigureMention extends Figure {
  readonly bounds: Bounds;
  /** The figure with the words that compare it: "no more than ¥900". */
  readonly phrase: Span;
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

/** A name, figure or date in a text, which may state a literal. */
export type Mention = NameMention | FigureMention | DateMention | WeekdayMention;

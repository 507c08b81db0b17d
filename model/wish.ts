import type { IsoDate, Minutes } from "./time.js";

export type Comparison = "equals" | "greater_than" | "less_than" | "at_least" | "at_most";

/** Meanings that a question must convey and can word in many ways. Rules do not look for them. */
export type Sense =
  | "cheapest"
  | "best-rated"
  | "shortest"
  | "earliest"
  | "latest"
  | "closest"
  | "direct"
  | "train"
  | "flight"
  | "outbound"
  | "inbound"
  | "depart"
  | "arrive"
  | "free"
  | "all"
  | "same"
  | "different"
  | "not"
  | "before"
  | "coupons"
  | "nothing-else";

/** A fact that any faithful wording holds, in some ordinary spelling. */
export type Literal = (
  | {
      readonly type: "name";
      readonly text: string;
      readonly aliases?: readonly string[];
      /** People say it in many ways, as they do an amenity, so a text without these words may still hold it. */
      readonly describable?: boolean;
    }
  | {
      readonly type: "number";
      readonly value: number;
      readonly comparison?: Comparison;
      /** The starts of words that follow this figure and no other, in any language: "room", "间". */
      readonly units?: readonly string[];
    }
  | { readonly type: "time"; readonly minutes: Minutes; readonly comparison?: Comparison }
  | { readonly type: "date"; readonly date: IsoDate }
  | { readonly type: "weekday"; readonly weekday: number }
  | { readonly type: "sense"; readonly sense: Sense }
) & {
  /** The field or parameter that it is about: "people", "budget", "brand", "rating.total_reviews". */
  readonly about?: string;
  /** It follows from the others, so a wording may state it or leave it out. */
  readonly optional?: boolean;
};

/** One thing that the question must say, in one language. */
export interface Wish {
  /** The position in `Request.constraints` of the constraint that it words. Absent for the skeleton and house rules. */
  readonly constraint?: number;
  readonly item?: number;
  /** What the question calls its item: "jacket". */
  readonly noun?: string;
  /** A plain statement of it, free of the key and of environment facts. */
  readonly sentence: string;
  readonly literals: readonly Literal[];
}

/** Text that would give away the key or an environment constraint. Never shown to a model that words a task. */
export interface Secret {
  readonly text: string;
  readonly reveals: "key" | "environment";
}

/** A text, with the stretches that state each wish. They count UTF-16 code units, as `slice` does. */
export interface MarkedText {
  readonly text: string;
  readonly marks: readonly { readonly wish: number; readonly start: number; readonly end: number }[];
}

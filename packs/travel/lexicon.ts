import { must } from "../../model/errors.js";
import { type Term, term } from "../../model/travel/vocabulary.js";

/** Terms written as "English|中文", with commas between them. */
export function terms(list: string): Term[] {
  return list.split(",").map((pair) => {
    const [en, zh] = pair.trim().split("|");
    return term(must(en), must(zh, `the Chinese for ${en}`));
  });
}

/** Puts `word` in place of the `*` in `pattern`. */
export function named(pattern: Term, word: Term): Term {
  return term(pattern.en.replace("*", word.en), pattern.zh.replace("*", word.zh));
}

export interface Cuisine {
  readonly name: Term;
  /** Names of restaurants, with `*` for the owner's or the house's name. */
  readonly patterns: readonly Term[];
  /** A usual bill for one, in yuan. */
  readonly bill: number;
  /** The share of its restaurants that open only for dinner, where that is not what the bill suggests. */
  readonly dinnerOnly?: number | undefined;
}

export function cuisine(name: string, bill: number, patterns: string, dinnerOnly?: number): Cuisine {
  return { name: must(terms(name)[0]), bill, dinnerOnly, patterns: terms(patterns) };
}

export interface SightKind {
  readonly pattern: Term;
  readonly type: Term;
  readonly description: Term;
  /** Sentences of which one follows the description, with `*` for a year. */
  readonly remarks: readonly Term[];
  /** A usual ticket in yuan, and how often there is none. */
  readonly ticket: number;
  readonly freeShare: number;
  readonly visitHours: readonly [min: number, max: number];
  /** Its opening hours and closing days. `open` has no gate. */
  readonly hours: "museum" | "day" | "evening" | "late" | "short" | "night" | "outing" | "open";
}

export interface Chain {
  readonly brand: Term;
  readonly stars: readonly number[];
  /** With `*` for the city and the street. */
  readonly pattern: Term;
}

/** The words that a region's made-up places are named from. */
export interface Lexicon {
  readonly streets: readonly Term[];
  readonly sightNames: readonly Term[];
  readonly sights: readonly SightKind[];
  readonly houseNames: readonly Term[];
  /** No name is part of another, in either language, since a wish for a cuisine matches part of the cell. */
  readonly cuisines: readonly Cuisine[];
  readonly chains: readonly Chain[];
  readonly hotelNames: readonly Term[];
  /** Names of independent hotels, from the plainest to the grandest. */
  readonly hotelPatterns: readonly [budget: Term, middling: Term, grand: Term];
  address(number: number, street: Term, area: Term): Term;
}

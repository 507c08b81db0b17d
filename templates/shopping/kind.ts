import { z } from "zod";
import type { Currency } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import type { KindInfo, Values } from "../../model/request.js";
import type { Feature } from "../../model/shopping/problem.js";
import type { Literal } from "../../model/wish.js";

/** What a feature's words depend on besides the feature. */
export interface Voice {
  readonly currency: Currency;
  /** The unit of an attribute, or the empty text. */
  unitOf(field: string): string;
}

/** Ways to say a feature. A tail follows the noun ("from Alder"); a clause follows "It should" ("arrive in 2 days"). */
export interface Phrases {
  readonly tails?: readonly string[];
  readonly clauses?: readonly string[];
}

/** How the generator may use a kind. */
export type Drawing =
  /** As one value of a field, among look-alikes that have others. `chance` is for each item. */
  | { readonly as: "choice"; readonly fields: readonly string[]; readonly chance: number }
  /** As a threshold on a field. `wants` is the side of it that a shopper would ask for. */
  | { readonly as: "limit"; readonly fields: readonly { readonly field: string; readonly wants: "more" | "less" }[] };

/** A kind of constraint that is one feature of one item. */
export interface FeatureKind extends KindInfo {
  readonly perItem: true;
  readonly drawing?: Drawing;
  /** The parameters that stand for a feature; undefined if it is not of this kind. */
  paramsOf(feature: Feature): Values | undefined;
  /** The field that complete parameters are about. */
  fieldOf(params: Values): string | undefined;
  phrases(feature: Feature, voice: Voice): Phrases;
  /** What a faithful wording holds besides the compared value. */
  literals?(feature: Feature): Literal[];
}

/** With a `fallback`, it may be left out. */
export function choice(description: string, choices: readonly string[], fallback?: string): z.ZodType {
  return (fallback ? z.enum(choices).default(fallback) : z.enum(choices)).describe(description);
}

/** "a, b and c". */
export function listed(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** Picks without repeating itself until it has run out. */
export function varying<T>(choices: readonly T[], random: Random): () => T {
  let left: T[] = [];
  return () => {
    if (left.length === 0) left = random.shuffle(choices);
    return left.pop() as T;
  };
}

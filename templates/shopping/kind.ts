import { z } from "zod";
import type { Currency } from "../../model/money.js";
import type { KindInfo, Values } from "../../model/request.js";
import type { Feature } from "../../model/shopping/problem.js";
import type { Literal } from "../../model/wish.js";
import type { Phrase } from "../grammar.js";

/** What a feature's words depend on besides the feature. */
export interface Voice {
  readonly currency: Currency;
  /** The unit of an attribute, or the empty text. */
  unitOf(field: string): string;
}

/** Ways to say a feature. It has tails or clauses. */
export interface Phrases {
  /** After the noun: "from Alder". */
  readonly tails?: Phrase;
  /** After "It should": "arrive in 2 days". */
  readonly clauses?: Phrase;
  /** Before the noun, in place of a tail: "navy blue". */
  readonly adjective?: string | undefined;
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

import type { Language } from "../../model/language.js";
import type { Currency } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import type { KindInfo, Values } from "../../model/request.js";
import type { Plan } from "../../model/travel/plan.js";
import type { Records } from "../../model/travel/records.js";
import type { Requirement } from "../../model/travel/requirement.js";
import type { Literal } from "../../model/wish.js";
import type { Phrase, Register } from "../grammar.js";

/** Who is asking, as far as it changes the words. */
export interface Voice {
  readonly language: Language;
  readonly currency: Currency;
  readonly people: number;
  /** Default: polite. */
  readonly register?: Register;
}

/** Ways to say one thing. The first is the plainest. */
export type Phrasings = Readonly<Record<Language, (params: Values, voice: Voice) => Phrase>>;

/** The forms that one wish can take in a question. */
export interface Forms {
  readonly sentence: Phrase;
  /** What follows "we want to", so that two wishes can share a sentence. */
  readonly action: Phrase;
  /** A line of a list. */
  readonly note: Phrase;
}

/** A record's fields, by the names and in the units of `Fields`. A restaurant also has `near`, and so has a hotel: the attraction closest to it. A hotel's `distance` is to `place`. */
export type Sample = (field: string, place?: string) => string | number | undefined;

/** A value of `hard_constraints` in the DeepPlanning layout. */
export type Entry = Readonly<Record<string, unknown>>;

interface Kind extends KindInfo {
  requirements(params: Values): Requirement[];
  /** Whole sentences. */
  readonly phrasings: Phrasings;
  readonly forms?: Readonly<Record<Language, (params: Values, voice: Voice) => Forms>>;
  /** What any faithful wording holds. */
  literals(params: Values): Literal[];
  /** What to add to a pack that cannot give it, where its family's advice would not do. */
  readonly needs?: string | undefined;
  /** Parameters that are each well formed, but cannot go together or with the skeleton. Any may be missing. */
  clash?(params: Values, skeleton: Values): { parameter: string; cause: string } | undefined;
}

/** A kind that picks out records. */
export interface ChoiceKind extends Kind {
  readonly family: "journey" | "hotel" | "meal" | "visits";
  /** It asks for the best of the records that pass its filters. */
  readonly ranks: boolean;
  /**
   * Draws parameters that the first of these records passes, and the others where the kind can take in several.
   * Undefined if the record lacks what the kind asks about.
   */
  fit(wanted: readonly [Sample, ...Sample[]], random: Random, given?: Values): Values | undefined;
}

/** What there is to choose from when a kind about the whole trip is drawn. */
export interface Surroundings {
  readonly records: Records;
  /** The names of the places that the task's other constraints already need. */
  readonly required: readonly string[];
  /** The names of the attractions and restaurants that these requirements would keep the trip from. */
  barredBy(requirements: readonly Requirement[]): string[];
}

/** A kind about the trip as a whole. */
export interface TripKind extends Kind {
  readonly family: "trip";
  /** It is then fitted to a thrifty itinerary, so that a careless one misses it. */
  readonly capsSpending?: boolean;
  /** Draws parameters that this itinerary meets, or nearly, with little to spare. Undefined if it suggests none. */
  fit(plan: Plan, random: Random, given: Values, surroundings: Surroundings): Values | undefined;
  /** False for a sandbox in which no itinerary would suggest any. */
  suits?(surroundings: Surroundings): boolean;
}

/** What the kinds about the whole trip that DeepPlanning lacks have in common. */
export const OURS = { family: "trip", published: false, perItem: false } as const;

export type TravelKind = ChoiceKind | TripKind;
export type Family = TravelKind["family"];

// Parameters are checked where they come in (`mistakesIn`), so these only narrow the type.
export const textOf = (params: Values, name: string): string => String(params[name]);
export const numberOf = (params: Values, name: string): number => Number(params[name]);
export const textsOf = (params: Values, name: string): string[] => [params[name] ?? []].flat().map(String);

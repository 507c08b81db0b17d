import { isDeepStrictEqual } from "node:util";
import type { Mistake } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { suggest } from "../../model/nearest.js";
import type { Constraint } from "../../model/request.js";
import { entriesOf } from "../../model/travel/entries.js";
import type { TravelConstraint, TravelProblem } from "../../model/travel/problem.js";
import type { Meaning } from "../../model/travel/requirement.js";
import { mistakesInValues } from "../../model/values.js";
import { type Phrase, paragraph, plainest, say } from "../grammar.js";
import { ATTRACTION_KINDS } from "./attractions.js";
import { HOTEL_KINDS } from "./hotels.js";
import { JOURNEY_KINDS } from "./journeys.js";
import type { TravelKind, Voice } from "./kind.js";
import { RESTAURANT_KINDS } from "./restaurants.js";
import { TRIP_KINDS } from "./whole-trip.js";

const ALL: TravelKind[] = [...JOURNEY_KINDS, ...HOTEL_KINDS, ...RESTAURANT_KINDS, ...ATTRACTION_KINDS, ...TRIP_KINDS];

export const TRAVEL_KINDS: readonly TravelKind[] = ALL;
const BY_NAME = new Map(ALL.map((kind) => [kind.kind, kind]));

const BUILT_IN = ALL.length;

export const hasAddedKinds = (): boolean => ALL.length > BUILT_IN;

/** For plug-ins. */
export function addTravelKind(kind: TravelKind): void {
  ALL.push(kind);
  BY_NAME.set(kind.kind, kind);
}

export function findKind(name: string): TravelKind | undefined {
  return BY_NAME.get(name);
}

/** For a constraint that `mistakesIn` has passed. */
export function kindOf({ kind }: Pick<Constraint, "kind">): TravelKind {
  return must(findKind(kind), `a travel constraint kind named ${kind}`);
}

export function meaningsOf({ constraints }: Pick<TravelProblem, "constraints">): Meaning[] {
  return entriesOf(constraints).map(([kind, it]) => ({ kind, requirements: kindOf(it).requirements(it.params) }));
}

/** Whether both are complete, and one only says again what the other does. */
export function asksTheSame(one: Constraint, other: Constraint): boolean {
  if (one.kind !== other.kind || [one, other].some((it) => mistakesIn(it).length > 0)) return false;
  return isDeepStrictEqual(kindOf(one).requirements(one.params), kindOf(other).requirements(other.params));
}

/** An unknown kind, at ["kind"], or faulty parameters, at ["params", name]. */
export function mistakesIn({ kind, params }: Constraint, partial = false): Mistake[] {
  const known = findKind(kind);
  if (!known) {
    return [{ path: ["kind"], cause: `"${kind}" is not a constraint kind`, fix: suggest(kind, BY_NAME.keys()) }];
  }
  return mistakesInValues(known.parameters, params, partial).map((it) => ({ ...it, path: ["params", ...it.path] }));
}

/** Without this, "the best-rated" could be taken to ask for every record that ties, or for the first listed. */
const TIES: Readonly<Record<Language, Phrase>> = {
  en: say`{If there is a tie|In case of a tie|If some come out level}, {any of the tied ones will do|you may choose among the tied ones}, {as long as|provided|so long as} the {whole trip|rest of the plan} works{; you needn't include them all|, and not all of them have to be included}.`,
  zh: say`{如有并列|要是有并列的|遇到并列}，{任选|挑}其中能让整个行程{成立|排得下来}的{即可|就行}，{不必都安排|不用每个都安排}。`,
};

/** What must follow a constraint's own words, if anything. */
export function provisoOf(constraint: TravelConstraint, { language }: Voice): Phrase | undefined {
  const kind = kindOf(constraint);
  return constraint.decidedBy === "plan" && kind.family !== "trip" && kind.ranks ? TIES[language] : undefined;
}

/** The plainest sentence for a constraint. */
export function sentenceOf(constraint: Constraint, voice: Voice): string {
  return plainest(kindOf(constraint).phrasings[voice.language](constraint.params, voice));
}

/** The same with its proviso: all that a question must say of it. */
export function wishedIn(constraint: TravelConstraint, voice: Voice): string {
  return plainest(paragraph([sentenceOf(constraint, voice), provisoOf(constraint, voice) ?? ""], voice.language));
}

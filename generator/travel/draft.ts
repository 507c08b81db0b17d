import { distinct } from "../../model/collections.js";
import type { Draft } from "../../model/task.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import { meaningsOf } from "../../templates/travel/kinds.js";
import { languagesOf, problemIn } from "../../templates/travel/localize.js";
import { eligibleFor, isPicking } from "./choices.js";
import type { Recipe } from "./recipe.js";

export type TravelDraft = Draft<TravelProblem, TravelKey, Plan>;

export function facetsOf(problem: TravelProblem, difficulty: Recipe["difficulty"]): TravelDraft["facets"] {
  return {
    group: `days${problem.trip.days}`,
    difficulty,
    languages: languagesOf(problem),
    theme: problem.trip.destination,
    kinds: distinct(problem.constraints.map(({ kind }) => kind)),
  };
}

/** A word can be part of another in one language only, so that a filter lets more through there. */
export function selectsAlikeInEachLanguage(problem: TravelProblem): boolean {
  const counts = (one: TravelProblem): string =>
    meaningsOf(one)
      .flatMap(({ requirements }) => requirements.filter(isPicking))
      .map((requirement) => eligibleFor(requirement, recordsOf(one)).length)
      .join();
  return languagesOf(problem)
    .slice(1)
    .every((language) => counts(problemIn(problem, language)) === counts(problem));
}

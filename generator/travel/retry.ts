import { minBy } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { TravelDraft } from "./draft.js";
import { makeExpertTrip } from "./expert/make-expert-trip.js";
import { makeTrip } from "./make-trip.js";
import { isFailure, type Recipe, type Setback, STEPS } from "./recipe.js";

/**
 * The first recipe that gives a proven task, each on a sandbox of its own, or why the nearest try failed. `recipes` sees
 * the list of setbacks grow, so it can give up early.
 */
export function firstProven(
  recipes: (setbacks: readonly Setback[]) => Iterable<Recipe>,
  pack: TravelPack,
  solving: Solving,
  random: Random,
): TravelDraft | Failure {
  const setbacks: Setback[] = [];
  for (const recipe of recipes(setbacks)) {
    const make = recipe.difficulty === "expert" ? makeExpertTrip : makeTrip;
    const result = make(recipe, pack, solving, random.fork("attempt", setbacks.length));
    if (!isFailure(result)) return result;
    setbacks.push(result);
  }
  const furthest = Math.max(...setbacks.map(({ step }) => STEPS.indexOf(step)));
  const nearest = minBy(
    // Later recipes ask for less, so their reasons are nearer the cause.
    setbacks.filter(({ step }) => STEPS.indexOf(step) === furthest).reverse(),
    ({ missedBy = 0 }) => missedBy,
  );
  const { failed, wayOut } = must(nearest, "at least one recipe");
  return { failed, ...(wayOut && { wayOut }) };
}

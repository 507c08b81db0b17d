import { minBy } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import type { TravelPack } from "../../model/travel/pack.js";
import { retry } from "../core/retry.js";
import type { TravelDraft } from "./draft.js";
import { makeExpertTrip } from "./expert/make-expert-trip.js";
import { makeTrip } from "./make-trip.js";
import { isFailure, type Recipe, type Setback, STEPS } from "./recipe.js";

type TripSetback = Setback & { readonly setback: string };

function furthestOf(setbacks: readonly TripSetback[]): TripSetback {
  const furthest = Math.max(...setbacks.map(({ step }) => STEPS.indexOf(step)));
  // Later recipes ask for less, so their reasons are nearer the cause.
  const latestFirst = setbacks.filter(({ step }) => STEPS.indexOf(step) === furthest).reverse();
  return must(
    minBy(latestFirst, ({ missedBy = 0 }) => missedBy),
    "at least one recipe",
  );
}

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
  const attempt = (recipe: Recipe, stream: Random): TravelDraft | TripSetback => {
    const result = (recipe.difficulty === "expert" ? makeExpertTrip : makeTrip)(recipe, pack, solving, stream);
    return isFailure(result) ? { ...result, setback: result.failed } : result;
  };
  return retry<Recipe, TravelDraft, TripSetback>({ plans: recipes, attempt, explain: furthestOf }, random);
}

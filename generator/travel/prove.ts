import type { Solving } from "../../model/ilp.js";
import type { Constraint } from "../../model/request.js";
import type { TravelKey } from "../../model/travel/problem.js";
import { verificationOf } from "../../solver/travel/verify.js";
import { kindOf } from "../../templates/travel/kinds.js";
import { facetsOf, selectsAlikeInEachLanguage, type TravelDraft } from "./draft.js";
import type { Workbench } from "./edits.js";
import { environmentOf } from "./environment.js";
import { hardnessOf } from "./hardness.js";
import { limitAtFault, NO_SCHEDULE } from "./limits.js";
import { namesInPart } from "./names.js";
import { pruneRivals } from "./prune.js";
import { type Recipe, type Setback, TRAPS } from "./recipe.js";

const STATED_ORDER = ["journey", "hotel", "meal", "visits"] as const;

export function inStatedOrder<T extends { readonly constraint: Constraint }>(wishes: readonly T[]): T[] {
  return STATED_ORDER.flatMap((family) => wishes.filter((it) => kindOf(it.constraint).family === family));
}

export function missingFromKey(recipe: Recipe, key: TravelKey): Setback | undefined {
  const absent = namesInPart(recipe.wanted).find((name) => !Object.values(key).flatMap(namesInPart).includes(name));
  if (absent)
    return {
      step: "traps",
      failed: `no constraint can make ${absent} part of the key`,
      wayOut: "Add one that it meets.",
    };
  return undefined;
}

export function missingTrap(environment: TravelDraft["environment"], recipe: Recipe): Setback | undefined {
  const laid = environment.filter(({ wrongAnswer }) => wrongAnswer).map(({ kind }) => kind);
  const missing = recipe.traps.find((trap) => !laid.includes(trap));
  if (missing)
    return {
      step: "traps",
      failed: `no place was found for the trap ${missing} (${TRAPS[missing].meaning.toLowerCase()})`,
    };
  return recipe.difficulty === "easy" && recipe.traps.length === 0 && laid.length > 0
    ? {
        step: "traps",
        failed: `an easy task has no traps, but the constraints bring one with them: ${laid[0]}`,
        wayOut: "Make it a standard task.",
      }
    : undefined;
}

/** The last steps of an attempt: prunes what rivals are left, and keeps the task only if all about it is in order. */
export function proven(bench: Workbench, key: TravelKey, recipe: Recipe, solving: Solving): TravelDraft | Setback {
  const solution = pruneRivals(bench, key, solving);
  const { problem, edits } = bench;
  if (solution.status === "infeasible" || !solution.plan) return limitAtFault(problem, recipe.constraints, key);
  if (solution.status !== "unique" || !selectsAlikeInEachLanguage(problem))
    return { step: "proof", failed: "a rival could not be removed" };
  if (!solution.official || !(solution.comfortable || recipe.lenient)) return NO_SCHEDULE;
  const draft: TravelDraft = {
    facets: facetsOf(problem, recipe.difficulty),
    problem,
    environment: environmentOf(problem, solution.key),
    key: solution.key,
    reference: solution.plan,
    verification: verificationOf(problem, solution, solving),
    edits,
    ...hardnessOf(problem, solution.key),
  };
  const [finding] = draft.verification.findings;
  if (finding) return { step: "proof", failed: finding.message };
  if (draft.verification.proof?.toolCalls === undefined)
    return { step: "proof", failed: "the tools do not reveal all that the reference needs" };
  return missingTrap(draft.environment, recipe) ?? draft;
}

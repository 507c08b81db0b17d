import type { Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import { entriesOf } from "../../model/travel/entries.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { KeyPart, TravelKey } from "../../model/travel/problem.js";
import type { Attraction } from "../../model/travel/records.js";
import { verificationOf } from "../../solver/travel/verify.js";
import { kindOf, meaningsOf } from "../../templates/travel/kinds.js";
import { CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { areCrowded, closeOneOf } from "./availability.js";
import { facetsOf, selectsAlikeInEachLanguage, type TravelDraft } from "./draft.js";
import { Workbench } from "./edits.js";
import { environmentOf, journeysIn, requiredAttractions } from "./environment.js";
import { addGivenLimits, fitLimits, limitAtFault, NO_SCHEDULE } from "./limits.js";
import { namesInPart } from "./names.js";
import { dropNarrowMisses, pruneRivals, rivalsOf } from "./prune.js";
import { isFailure, type Recipe, type Setback, TRAPS } from "./recipe.js";
import { isTogether, type Settled } from "./search.js";
import { setUp } from "./set-up.js";
import { settle } from "./settle.js";
import { settleTogether } from "./together.js";
import { unmet } from "./unmet.js";

/** Attractions go first, since the journeys may have to race to one and restaurants are listed near them. */
const SETTLING_ORDER = ["visits", "journey", "hotel", "meal"] as const;
const STATED_ORDER = ["journey", "hotel", "meal", "visits"] as const;

function settleAll(bench: Workbench, recipe: Recipe, random: Random): Settled[] | Setback {
  const settled: Settled[] = [];
  const ordered = SETTLING_ORDER.flatMap((family) => recipe.constraints.filter((it) => kindOf(it).family === family));
  for (const [name, constraint] of entriesOf(ordered)) {
    const kind = kindOf(constraint);
    const next = kind.family !== "trip" && settle(bench, kind, constraint, recipe, settled, random.fork(name));
    if (!next) return { ...unmet(constraint, recipe, bench.problem), step: "choices", missedBy: -settled.length };
    settled.push(next);
  }
  const stated = STATED_ORDER.flatMap((family) => settled.filter((it) => kindOf(it.constraint).family === family));
  bench.problem = { ...bench.problem, constraints: stated.map(({ constraint }) => constraint) };
  return stated;
}

function keyOf(bench: Workbench, settled: readonly Settled[], recipe: Recipe, random: Random): TravelKey | undefined {
  const entries = entriesOf(settled.map(({ constraint, part }) => ({ ...constraint, part })));
  const key = Object.fromEntries(entries.map(([name, { part }]) => [name, part]));
  if (!isTogether(recipe)) return key;
  const requirements = meaningsOf(bench.problem).flatMap((meaning) => meaning.requirements);
  const best = settleTogether(bench, requirements, recipe, random);
  if (!best) return undefined;
  const winner = { outbound: best.outbound.number, inbound: best.inbound.number, hotel: best.hotel.name };
  const follow = (part: KeyPart): KeyPart => ({
    ...part,
    ...Object.fromEntries(Object.entries(winner).filter(([slot]) => slot in part)),
  });
  return {
    ...Object.fromEntries(Object.entries(key).map(([kind, part]) => [kind, follow(part)])),
    [CHEAPEST_TOGETHER.kind]: winner,
  };
}

function missingTrap(environment: TravelDraft["environment"], recipe: Recipe): Setback | undefined {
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

/** One try at a recipe, from a fresh skeleton and sandbox to a proven task. */
export function attempt(typed: Recipe, pack: TravelPack, solving: Solving, random: Random): TravelDraft | Setback {
  const start = setUp(typed, pack, random);
  if (isFailure(start)) return start;
  const { recipe } = start;
  const bench = new Workbench(start.problem);
  const settled = settleAll(bench, recipe, random.fork("constraints"));
  if (isFailure(settled)) return settled;
  const key = keyOf(bench, settled, recipe, random.fork("together"));
  if (!key)
    return {
      step: "choices",
      failed: "the cheapest journeys and hotel together are always the cheapest of each",
      wayOut: "Leave more journeys and hotels to choose from.",
    };
  const journeys = journeysIn(key, bench.records);
  const required = (): Attraction[] => requiredAttractions(key, [], bench.records);
  if (recipe.traps.includes("closed_days")) closeOneOf(bench, required(), journeys, random.fork("closing days"));
  // The scheduler would nearly always find the same, at far greater cost.
  if (!recipe.lenient && areCrowded(required(), journeys, bench.problem.trip)) return NO_SCHEDULE;
  const absent = namesInPart(recipe.wanted).find((name) => !Object.values(key).flatMap(namesInPart).includes(name));
  if (absent)
    return {
      step: "traps",
      failed: `no constraint can make ${absent} part of the key`,
      wayOut: "Add one that it meets.",
    };
  addGivenLimits(bench, recipe.constraints);
  const setback =
    missingTrap(environmentOf(bench.problem, key), recipe) ??
    fitLimits(bench, recipe.constraints, key, random.fork("limits"));
  if (setback) return setback;
  dropNarrowMisses(bench, key, solving);
  if (recipe.contest && rivalsOf(bench.problem, key).length === 0) {
    return { step: "proof", failed: `no second candidate misses clearly on ${recipe.contest}` };
  }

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
  };
  const [finding] = draft.verification.findings;
  if (finding) return { step: "proof", failed: finding.message };
  if (draft.verification.proof?.toolCalls === undefined)
    return { step: "proof", failed: "the tools do not reveal all that the reference needs" };
  return missingTrap(draft.environment, recipe) ?? draft;
}

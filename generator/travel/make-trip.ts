import type { Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import { entriesOf } from "../../model/travel/entries.js";
import type { TravelPack } from "../../model/travel/pack.js";
import type { KeyPart, TravelKey } from "../../model/travel/problem.js";
import { scheduleTrip } from "../../solver/travel/schedule.js";
import { kindOf, meaningsOf } from "../../templates/travel/kinds.js";
import { CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { areCrowded, closeOneOf } from "./availability.js";
import type { TravelDraft } from "./draft.js";
import { Workbench } from "./edits.js";
import { environmentOf, journeysIn, requiredAttractions } from "./environment.js";
import { addGivenLimits, fitLimits, limitAtFault, NO_SCHEDULE } from "./limits.js";
import { inStatedOrder, missingFromKey, missingTrap, proven } from "./prove.js";
import { dropNarrowMisses, rivalsOf } from "./prune.js";
import { isFailure, type Recipe, type Setback } from "./recipe.js";
import { isTogether, type Settled } from "./search.js";
import { setUp } from "./set-up.js";
import { settle } from "./settle.js";
import { settleTogether } from "./together.js";
import { unmet } from "./unmet.js";

/** Attractions go first, since the journeys may have to leave time for one, and restaurants are listed near them. */
const SETTLING_ORDER = ["visits", "journey", "hotel", "meal"] as const;

function partsOf(settled: readonly Settled[]): TravelKey {
  const entries = entriesOf(settled.map(({ constraint, part }) => ({ kind: constraint.kind, part })));
  return Object.fromEntries(entries.map(([name, { part }]) => [name, part]));
}

/** The scheduler would nearly always find the same, at far greater cost. */
function isCrowded({ records }: Workbench, key: TravelKey, { lenient }: Recipe): boolean {
  return !lenient && areCrowded(requiredAttractions(key, [], records), journeysIn(key, records), records.trip);
}

function settleAll(bench: Workbench, recipe: Recipe, random: Random): Settled[] | Setback {
  const settled: Settled[] = [];
  const ordered = SETTLING_ORDER.flatMap((family) => recipe.constraints.filter((it) => kindOf(it).family === family));
  for (const [name, constraint] of entriesOf(ordered)) {
    const kind = kindOf(constraint);
    const next = kind.family !== "trip" && settle(bench, kind, constraint, recipe, settled, random.fork(name));
    if (!next) return { ...unmet(constraint, recipe, bench.problem), step: "choices", missedBy: -settled.length };
    settled.push(next);
    // As a reason, it ranks between this constraint's failure and the next one's.
    if (kind.family === "journey" && !isTogether(recipe) && isCrowded(bench, partsOf(settled), recipe))
      return { ...NO_SCHEDULE, step: "choices", missedBy: 0.5 - settled.length };
  }
  const stated = inStatedOrder(settled);
  bench.problem = { ...bench.problem, constraints: stated.map(({ constraint }) => constraint) };
  return stated;
}

function keyOf(bench: Workbench, settled: readonly Settled[], recipe: Recipe, random: Random): TravelKey | undefined {
  const key = partsOf(settled);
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

/** One try at a recipe, from a fresh skeleton and sandbox to a proven task. */
export function makeTrip(typed: Recipe, pack: TravelPack, solving: Solving, random: Random): TravelDraft | Setback {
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
  if (recipe.traps.includes("closed_days")) {
    const { records } = bench;
    closeOneOf(bench, requiredAttractions(key, [], records), journeysIn(key, records), random.fork("closing days"));
  }
  if (isCrowded(bench, key, recipe)) return NO_SCHEDULE;
  addGivenLimits(bench, recipe.constraints);
  const setback =
    missingFromKey(recipe, key) ??
    missingTrap(environmentOf(bench.problem, key), recipe) ??
    fitLimits(bench, recipe.constraints, key, random.fork("limits"));
  if (setback) return setback;
  dropNarrowMisses(bench, key, solving);
  if (recipe.decider && rivalsOf(bench.problem, key).length === 0) {
    return { step: "proof", failed: `no second candidate misses clearly on ${recipe.decider}` };
  }
  if (!recipe.lenient) {
    // A trip that needs hurried days is given up anyway, so none are looked for, and nothing is proven first.
    const reference = bench.reference ?? scheduleTrip(bench.problem, key, { mayHurry: false });
    if (!reference) return limitAtFault(bench.problem, recipe.constraints, key);
    if (!reference.comfortable || !reference.official) return NO_SCHEDULE;
    bench.reference = reference;
  }
  return proven(bench, key, recipe, solving);
}

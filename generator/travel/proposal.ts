import { minBy, sumOf } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import type { Constraint, Values } from "../../model/request.js";
import type { Records } from "../../model/travel/records.js";
import type { ChoiceKind } from "../../templates/travel/kind.js";
import { asksTheSame, mistakesIn } from "../../templates/travel/kinds.js";
import { eligibleFor, isDecidedBy, isPicking, type Picking, sampleOf, standingOf } from "./choices.js";
import { type Choice, nameOf } from "./edits.js";
import { generouslyEligibleFor } from "./generous.js";

export type Seed = readonly [Choice, ...Choice[]];

/** What is asked of a constraint's parameters and of its key. */
export interface Aim {
  /** Groups of records to fit the parameters to, in the order in which they are tried. */
  readonly seeds: readonly Seed[];
  /** The seed is kept even where others rank above it. */
  readonly keepSeed: boolean;
  /** Records that are kept whatever the seed. */
  readonly wanted: readonly Choice[];
  /** The key must not be what an agent would choose that ignored the environment. */
  readonly sellsOutRivals: boolean;
  /** The task's other constraints, which it must not say again. */
  readonly others: readonly Constraint[];
  acceptable(choice: Choice): boolean;
  /** Parameters are better if the key then has such a record. */
  welcome?(choice: Choice): boolean;
  /** Something else relies on it, so it cannot go. */
  spared(choice: Choice): boolean;
}

/** How one requirement comes out. */
export interface Outcome {
  readonly requirement: Picking;
  readonly kept: readonly Choice[];
  /** As good as what is kept, or better, so they have to be put out of the running. Best first. */
  readonly contenders: readonly Choice[];
  /** How many pass the filters and rank lower. */
  readonly nearMisses: number;
}

export interface Proposal {
  readonly params: Values;
  readonly outcomes: readonly Outcome[];
}

/** How many visits "all of them" may come to, leaving room for meals and for the journeys. */
const mostVisits = (days: number): number => Math.min(6, Math.max(2, 2 * days - 3));

function countFor(requirement: Picking, { trip }: Records): { least: number; most: number } {
  const count = requirement.type === "visits" ? requirement.count : 1;
  return count === "all" ? { least: 1, most: mostVisits(trip.days) } : { least: count, most: count };
}

function outcomeOf(requirement: Picking, seed: Seed, aim: Aim, records: Records, random: Random): Outcome | undefined {
  const eligible = eligibleFor(requirement, records);
  const standing = (choice: Choice): number => standingOf(choice, requirement, records);
  const forced = [...aim.wanted, ...(aim.keepSeed || !requirement.rank ? seed : [])].filter((choice) =>
    isDecidedBy(requirement, choice),
  );
  const [best] = eligible;
  if (!best || !forced.every((choice) => eligible.includes(choice))) return undefined;

  const misleads = (choice: Choice): boolean =>
    !aim.sellsOutRivals || !requirement.rank || standing(choice) > standing(best);
  const pool = random
    .shuffle(eligible.filter((choice) => aim.acceptable(choice) && misleads(choice)))
    .sort((left, right) => standing(left) - standing(right) || Number(aim.spared(right)) - Number(aim.spared(left)));
  const { least, most } = countFor(requirement, records);
  const kept = [...new Set([...forced, ...pool])].slice(0, Math.max(most, new Set(forced).size));
  if (kept.length < least) return undefined;

  const names = new Set(kept.map(nameOf));
  const others = generouslyEligibleFor(requirement, records).filter((choice) => !names.has(nameOf(choice)));
  const worst = Math.max(...kept.map(standing));
  const contenders = others.filter((choice) => standing(choice) <= worst);
  if (contenders.some(aim.spared)) return undefined;
  return { requirement, kept, contenders, nearMisses: others.length - contenders.length };
}

const TOO_PLAIN = 4;

/** Lower is better: few records have to go, and the wish still takes some work to follow. */
function penaltyOf({ requirement, kept, contenders, nearMisses }: Outcome, aim: Aim): number {
  const edits = Math.max(0, contenders.length - 1);
  const bestOfOne = requirement.rank && nearMisses === 0;
  const allOfOne = requirement.type === "visits" && requirement.count === "all" && kept.length === 1;
  const cheapestAnyway =
    aim.sellsOutRivals && !requirement.rank && !contenders.some(({ price = 0 }) => price < (kept[0]?.price ?? 0));
  const key = requirement.type === "visits" ? kept : kept.slice(0, 1);
  const unwelcome = aim.welcome && !key.some(aim.welcome);
  return edits + (bestOfOne || allOfOne || cheapestAnyway ? TOO_PLAIN : 0) + (unwelcome ? TOO_PLAIN : 0);
}

const PROPOSALS_COMPARED = 8;

/** Completes a constraint's parameters and chooses its key, so that little of the sandbox has to change. */
export function propose(
  kind: ChoiceKind,
  given: Constraint["params"],
  aim: Aim,
  records: Records,
  random: Random,
): Proposal | undefined {
  const penalty = ({ outcomes }: Proposal): number => sumOf(outcomes, (outcome) => penaltyOf(outcome, aim));
  const proposals: Proposal[] = [];
  const tried = new Set<string>();
  for (const seed of aim.seeds) {
    const [first, ...others] = seed;
    const fitted = kind.fit(
      [sampleOf(first, records), ...others.map((other) => sampleOf(other, records))],
      random,
      given,
    );
    const params = { ...fitted, ...given };
    // Where the ranking picks the key, the same parameters give the same key whatever the seed.
    if (kind.ranks && !aim.keepSeed && tried.size === tried.add(JSON.stringify(params)).size) continue;
    if (mistakesIn({ kind: kind.kind, params }).length > 0) continue;
    if (aim.others.some((other) => asksTheSame(other, { kind: kind.kind, params }))) continue;
    const requirements = kind.requirements(params).filter(isPicking);
    const outcomes = requirements.flatMap((requirement) => outcomeOf(requirement, seed, aim, records, random) ?? []);
    if (outcomes.length < requirements.length) continue;
    if (aim.sellsOutRivals && outcomes.every(({ contenders }) => contenders.length === 0)) continue;
    proposals.push({ params, outcomes });
    if (penalty({ params, outcomes }) === 0 || proposals.length === PROPOSALS_COMPARED) break;
  }
  return minBy(proposals, penalty);
}

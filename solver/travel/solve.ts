import type { Solving } from "../../model/ilp.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { brokenBy, type Demands, demandsOf, keyOf, namesIn, type Slot } from "./demands.js";
import { Prover } from "./prover.js";
import { type Scheduled, scheduleFor } from "./schedule.js";

/** A key, with an itinerary that shows it to be valid. */
export type TripAnswer<Found = Scheduled> = Found & { readonly key: TravelKey };

/** A name that another key has in place of the first one's. */
export interface Difference {
  readonly kind: string;
  readonly slot: Slot;
  readonly kept: string;
  readonly rival: string;
}

export type TripSolution<Found = Scheduled> =
  | ({ readonly status: "unique" } & TripAnswer<Found>)
  | ({
      readonly status: "ambiguous";
      readonly rivals: readonly TripAnswer<Found>[];
      readonly differences: readonly Difference[];
    } & TripAnswer<Found>)
  | { readonly status: "infeasible" }
  /** `differences` lead from the key to those that were neither scheduled nor ruled out. */
  | ({
      readonly status: "unproven";
      readonly reason: string;
      readonly doubtful: readonly TravelKey[];
      readonly differences: readonly Difference[];
    } & (TripAnswer<Found> | { readonly key?: undefined; readonly plan?: undefined }));

export interface SolveOptions {
  /** Tried first, so that it is the solution's key if it is valid. */
  readonly prefer?: TravelKey;
  /** Stop after this many valid keys. At least 2, the default. */
  readonly keys?: number;
}

/** Scheduling is by far the dearest step, so a key gets this many rounds' worth of the limit. */
const ROUNDS_PER_DOUBT = 50;

export function differencesBetween(demands: Demands, key: TravelKey, other: TravelKey): Difference[] {
  return demands.decisions.flatMap(({ kind, slot }) => {
    const [ours, theirs] = [namesIn(key, { kind, slot }), namesIn(other, { kind, slot })];
    const lost = ours.filter((name) => !theirs.includes(name));
    return theirs
      .filter((name) => !ours.includes(name))
      .map((rival, at) => ({ kind, slot, kept: lost[at] ?? "", rival }));
  });
}

/** The key with no other entries, or undefined if its constraints do not select it. */
function ownPartOf(demands: Demands, key: TravelKey): TravelKey | undefined {
  if (brokenBy(demands, key).length > 0) return undefined;
  return keyOf(demands, (decision) => namesIn(key, decision).filter((name) => decision.options.includes(name)));
}

/**
 * Finds a task's key with its reference, and whether it is the only one. Each key that the relaxation admits is
 * scheduled, or ruled out by the tight relaxation, or left in doubt.
 */
export function solveTrip(problem: TravelProblem, solving: Solving, options: SolveOptions = {}): TripSolution {
  return solveTripWith(scheduleFor, problem, solving, options);
}

/** `itineraryFor` may give only what has passed the strict rules for that key. */
export function solveTripWith<Found extends object>(
  itineraryFor: (demands: Demands, key: TravelKey) => Found | undefined,
  problem: TravelProblem,
  solving: Solving,
  { prefer, keys = 2 }: SolveOptions,
): TripSolution<Found> {
  const demands = demandsOf(problem);
  const prover = new Prover(demands, solving);
  const answers: TripAnswer<Found>[] = [];
  const doubtful: TravelKey[] = [];
  const seen: TravelKey[] = [];
  const preferred = prefer && ownPartOf(demands, prefer);
  const hasOptions = demands.decisions.some(({ options, open }) => options.length > open);
  const settle = (key: TravelKey): void => {
    seen.push(key);
    const isRuledOut = (): boolean => prover.findHard({ holding: key }).status === "infeasible";
    // Among many keys most have no itinerary, and failing to schedule one takes far longer than ruling it out.
    const isLikely = key === preferred || !hasOptions;
    if (!isLikely && isRuledOut()) return;
    const scheduled = itineraryFor(demands, key);
    if (scheduled) answers.push({ key, ...scheduled });
    else if (!isLikely || !isRuledOut()) doubtful.push(key);
  };
  if (preferred) settle(preferred);
  let limit: string | undefined;
  while (answers.length < Math.max(2, keys) && limit === undefined) {
    const next = prover.find({ except: seen });
    if (next.status === "infeasible") break;
    if (next.status === "unproven") limit = next.limit;
    else if (seen.length + doubtful.length * ROUNDS_PER_DOUBT > solving.limits.rounds) {
      limit = `${seen.length} keys were tried, and more are left. Raise --max-rounds.`;
    } else settle(next.key);
  }

  const [answer, ...rivals] = answers;
  const towards = (others: readonly TravelKey[]): Difference[] => {
    const all = answer ? others.flatMap((other) => differencesBetween(demands, answer.key, other)) : [];
    return [...new Map(all.map((difference) => [JSON.stringify(difference), difference])).values()];
  };
  if (answer && rivals.length > 0) {
    const differences = towards([...rivals.map(({ key }) => key), ...doubtful]);
    return { status: "ambiguous", ...answer, rivals, differences };
  }
  if (limit === undefined && doubtful.length === 0)
    return answer ? { status: "unique", ...answer } : { status: "infeasible" };
  const doubt = `No itinerary was found for ${answer ? "another" : "any"} key, and no bound rules one out.`;
  const unproven = { status: "unproven", reason: limit ?? doubt, doubtful, differences: towards(doubtful) } as const;
  return answer ? { ...unproven, ...answer } : unproven;
}

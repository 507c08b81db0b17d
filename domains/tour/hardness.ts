/** What a task must be to earn its difficulty. All of it is counted from the task. */
import { type Difficulty, type Finished, type Hardness, range, type Solved, sumOf } from "../../plugin/index.js";
import { isSameWay, OFFERS } from "./facts.js";
import { LIMITS, rulesOf } from "./limits.js";
import { greedyTour, localTour } from "./local-search.js";
import { partsOf, tourOf } from "./parts.js";
import type { TourProblem, TourSchemas } from "./problem.js";
import { bestTours } from "./search.js";
import { PROFILES } from "./skeleton.js";

type Task = Pick<Finished<TourSchemas>, "problem" | "key" | "solve">;

const MARGIN_SHARE = 0.005;
/** More rivals than this within the margin would take too many solves, and too many near misses, to prune. */
const MOST_RIVALS = 4;

/** Half a percent of the key's total, in whole units of money or whole minutes. */
export function marginOf(total: number, { skeleton }: TourProblem): number {
  const unit = skeleton.goal === "cost" ? 100 : 1;
  return Math.max(skeleton.goal === "cost" ? 100 : 5, unit * Math.ceil((total * MARGIN_SHARE) / unit));
}

export function quickBest(problem: TourProblem): Solved<TourSchemas> | undefined {
  const rules = rulesOf(problem);
  const best = rules && bestTours(partsOf(problem), rules)?.[0];
  return best && { answer: tourOf(best.parts), total: best.objective };
}

/** The limits and offers without each of which the best tour would be strictly another. */
function decidingKinds({ problem, key, solve }: Task): string[] {
  const spanning = Object.values(LIMITS).map(({ kind }) => kind);
  const limits = problem.constraints.filter((constraint) => {
    if (!spanning.includes(constraint.kind)) return false;
    const best = solve({ ...problem, constraints: problem.constraints.filter((other) => other !== constraint) });
    return best !== undefined && best.total < key.total;
  });
  const offers = OFFERS.filter((offer) => {
    const best = offer.describe(problem) && solve(offer.ignore(problem));
    return best && best.total > key.total && !isSameWay(best.answer, key.answer);
  });
  return [...limits, ...offers].map(({ kind }) => kind);
}

/** Why a task falls short of a difficulty. Undefined if it does not. */
function shortOf(difficulty: Difficulty, task: Task): string | undefined {
  const { deciding, defeats, cities } = PROFILES[difficulty];
  const { problem, key } = task;
  if (difficulty === "expert" && problem.skeleton.cities.length < cities) return `it has fewer than ${cities} cities`;
  if (deciding > 0 && decidingKinds(task).length < deciding)
    return `fewer than ${deciding} of the limits and offers that span the trip change the optimum`;
  const method: typeof localTour | undefined = defeats && { greedy: greedyTour, local: localTour }[defeats];
  const found = method?.(partsOf(problem), rulesOf(problem) ?? [], key.total);
  return found?.objective === key.total ? `the ${defeats} agent finds the key` : undefined;
}

/** A spec is `standard` unless it says more, so its task is kept even if it must be labelled `easy`. */
export function objectionTo(task: Omit<Finished<TourSchemas>, "environment">): string | undefined {
  return task.isAuthored && task.difficulty === "standard" ? undefined : shortOf(task.difficulty, task);
}

/** For a task that has been edited. */
export function earns(difficulty: Difficulty): (draft: { readonly problem: TourProblem }) => boolean {
  return ({ problem }) => {
    const key = quickBest(problem);
    return key !== undefined && shortOf(difficulty, { problem, key, solve: quickBest }) === undefined;
  };
}

/** Why the prune would be long, or fail: it can drop only a fare or a rate that the key does not use. */
export function crowding({ problem, key }: Task): string | undefined {
  const rules = rulesOf(problem);
  if (!rules) return undefined;
  const near = bestTours(partsOf(problem), rules, { within: marginOf(key.total, problem) });
  if (!near || near.length > 1 + MOST_RIVALS) return "too many tours come close to the best";
  const ways = near.filter(({ parts }) => isSameWay(tourOf(parts), key.answer));
  return ways.length > 1 ? "the best tour is about as good with the rail pass as without" : undefined;
}

export function hardnessOf({ problem, key }: Task): Hardness {
  const parts = partsOf(problem);
  const { cities, nights, max_nights } = problem.skeleton;
  const spreads = (count: number, left: number): number =>
    count === 0 ? Number(left === 0) : sumOf(range(max_nights), (more) => spreads(count - 1, left - 1 - more));
  const routes = new Set(problem.tables.journeys.map(({ from, to }) => `${from}\n${to}`));
  const sizes = [
    spreads(cities.length, nights),
    ...parts.cities.map(
      (city, place) => (place + 1) * problem.tables.hotels.filter((hotel) => hotel.city === city).length,
    ),
    (problem.tables.journeys.length / routes.size) ** (cities.length + 1),
    parts.pass ? 2 : 1,
  ];
  const greedy = tourOf(greedyTour(parts, rulesOf(problem) ?? [])?.parts ?? []);
  const shared = new Set([...greedy.journeys, ...greedy.stays].map((booking) => JSON.stringify(booking)));
  return {
    searchDigits: Math.round(10 * sumOf(sizes, Math.log10)) / 10,
    greedyDistance: [...key.answer.journeys, ...key.answer.stays].filter(
      (booking) => !shared.has(JSON.stringify(booking)),
    ).length,
  };
}

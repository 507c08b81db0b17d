import type { Solving } from "../../model/ilp.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { Records } from "../../model/travel/records.js";
import { demandsOf, namesIn as namesInKey } from "../../solver/travel/demands.js";
import { missesClearly } from "../../solver/travel/prover.js";
import { type Difference, solveTrip, type TripSolution } from "../../solver/travel/solve.js";
import { namesIn } from "../../templates/travel/localize.js";
import { type Choice, nameOf, type Workbench } from "./edits.js";
import { namesInPart } from "./names.js";

const TABLES = {
  outbound: (records) => records.journeys.outbound,
  inbound: (records) => records.journeys.inbound,
  hotel: (records) => records.hotels,
  restaurant: (records) => records.restaurants,
  attractions: (records) => records.attractions,
} as const satisfies Record<string, (records: Records) => readonly Choice[]>;

function choiceNamed(slot: keyof typeof TABLES, name: string, records: Records): Choice | undefined {
  const choices: readonly Choice[] = TABLES[slot](records);
  return choices.find((choice) => nameOf(choice) === name);
}

function namesNeeded({ constraints }: TravelProblem, key: TravelKey): string[] {
  return [...constraints.flatMap(namesIn), ...Object.values(key).flatMap(namesInPart)];
}

/**
 * Solves, drops a record of the rival that the solver found, and solves again, until no rival is left. Records that
 * the key or the question names are never dropped. The last solution is returned whatever its status.
 */
export function pruneRivals(bench: Workbench, prefer: TravelKey, solving: Solving): TripSolution {
  for (let round = 1; ; round++) {
    const solution = solveTrip(bench.problem, solving, { prefer });
    if (solution.status === "unique" || solution.status === "infeasible" || round >= solving.limits.rounds)
      return solution;
    const needed = namesNeeded(bench.problem, solution.key ?? prefer);
    const rivals = solution.differences.filter(({ rival }) => !needed.includes(rival));
    const [first] = rivals.flatMap(({ slot, rival, kind }) => {
      const choice = choiceNamed(slot, rival, bench.records);
      return choice ? [{ choice, kind }] : [];
    });
    if (!first) return solution;
    bench.drop([first.choice], "prune", `A rival for ${first.kind}`);
  }
}

/** The records outside the key that a constraint picks, so that only the whole trip can rule them out. */
export function rivalsOf(problem: TravelProblem, key: TravelKey): Difference[] {
  const { decisions, together } = demandsOf(problem);
  const ranked = (slot: string): boolean => together !== undefined && slot !== "restaurant" && slot !== "attractions";
  return decisions
    .filter(({ slot }) => !ranked(slot))
    .flatMap(({ kind, slot, options }) => {
      // What another constraint on the same journey or hotel rejects is no rival.
      const shared = decisions.filter(
        (other) => other.slot === slot && slot !== "restaurant" && slot !== "attractions",
      );
      const open = options.filter((name) => shared.every((other) => other.options.includes(name)));
      const own = namesInKey(key, { kind, slot });
      const kept = open.find((name) => own.includes(name)) ?? "";
      return open.filter((name) => !own.includes(name)).map((rival) => ({ kind, slot, kept, rival }));
    });
}

/** Drops the rivals that the whole trip rules out only narrowly, or not at all. */
export function dropNarrowMisses(bench: Workbench, key: TravelKey, solving: Solving): void {
  for (const { kind, slot, kept, rival } of rivalsOf(bench.problem, key)) {
    const swap = (name: string): string => (name === kept ? rival : name);
    const other = Object.entries(key).map(([own, part]) => {
      const names = part[slot];
      return [
        own,
        names === undefined ? part : { ...part, [slot]: typeof names === "string" ? swap(names) : names.map(swap) },
      ];
    });
    const choice = choiceNamed(slot, rival, bench.records);
    if (!choice || namesNeeded(bench.problem, key).includes(rival)) continue;
    if (missesClearly(bench.problem, Object.fromEntries(other), solving)) continue;
    bench.drop([choice], "prune", `Meets ${kind}, and the whole trip does not clearly rule it out`);
  }
}

import { minBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { entriesOf } from "../../model/travel/entries.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { Records } from "../../model/travel/records.js";
import { type Demands, demandsOf, namesIn as namesInKey } from "../../solver/travel/demands.js";
import { missesClearly, Prover } from "../../solver/travel/prover.js";
import { GENEROUS } from "../../solver/travel/relax/rules.js";
import { type Scheduled, scheduleFor } from "../../solver/travel/schedule.js";
import { type Difference, differencesBetween, solveTripWith, type TripSolution } from "../../solver/travel/solve.js";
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

const foundBySolver = (kind: string): string => `The solver found it to be a rival for ${kind}`;

function namesNeeded({ constraints }: TravelProblem, key: TravelKey): string[] {
  return [...constraints.flatMap(namesIn), ...Object.values(key).flatMap(namesInPart)];
}

/**
 * Solves, drops a record of the rival that the solver found, and solves again, until no rival is left. Records that
 * the key or the question names are never dropped. The last solution is returned whatever its status.
 */
export function pruneRivals(bench: Workbench, prefer: TravelKey, solving: Solving): TripSolution {
  const itineraryFor = (demands: Demands, key: TravelKey): Scheduled | undefined =>
    (differencesBetween(demands, prefer, key).length === 0 && bench.reference) || scheduleFor(demands, key);
  for (let round = 1; ; round++) {
    const solution = solveTripWith(itineraryFor, bench.problem, solving, { prefer });
    if (solution.status === "unique" || solution.status === "infeasible" || round >= solving.limits.rounds)
      return solution;
    const needed = namesNeeded(bench.problem, solution.key ?? prefer);
    const rivals = solution.differences.filter(({ rival }) => !needed.includes(rival));
    const [first] = rivals.flatMap(({ slot, rival, kind }) => {
      const choice = choiceNamed(slot, rival, bench.records);
      return choice ? [{ choice, kind }] : [];
    });
    if (!first) return solution;
    bench.drop([first.choice], "prune", foundBySolver(first.kind));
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

/** Marks the constraints that pick several records, of which the whole trip leaves one. */
export function withDeciders(problem: TravelProblem, key: TravelKey): TravelProblem {
  const undecided = new Set(rivalsOf(problem, key).map(({ kind }) => kind));
  const constraints = entriesOf(problem.constraints).map(([name, it]) =>
    undecided.has(name) ? { ...it, decidedBy: "plan" as const } : it,
  );
  return { ...problem, constraints };
}

/**
 * Asks the integer program for another key under the generous rules, and drops its record of least worth, until it
 * has none. Every other key that is left then misses clearly. False, with nothing dropped, if that cannot be reached.
 */
export function pruneUntilClear(
  bench: Workbench,
  key: TravelKey,
  worthOf: (name: string) => number,
  solving: Solving,
): boolean {
  const demands = demandsOf(bench.problem);
  const prover = new Prover(demands, solving, { rules: GENEROUS });
  const going: Difference[] = [];
  for (;;) {
    const found = prover.findHard({ except: [key], without: going.map(({ rival }) => rival) });
    if (found.status === "infeasible") break;
    const differences = found.status === "possible" ? differencesBetween(demands, key, found.key) : [];
    // A sight never goes, since its wish would then select others.
    const next = minBy(
      differences.filter(({ slot }) => slot !== "attractions"),
      ({ rival }) => worthOf(rival),
    );
    if (!next) return false;
    going.push(next);
  }
  for (const { kind, slot, rival } of going) {
    bench.drop([must(choiceNamed(slot, rival, bench.records))], "prune", foundBySolver(kind));
  }
  return true;
}

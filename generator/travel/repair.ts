import type { Failure } from "../../model/domain.js";
import type { Solving } from "../../model/ilp.js";
import type { SandboxEdit } from "../../model/task.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { TravelSandbox } from "../../model/travel/sandbox.js";
import { type Demands, demandsOf, keyOf, labelOf, namesIn } from "../../solver/travel/demands.js";
import { conflictIn } from "../../solver/travel/explain/whole-trip.js";
import { type Difference, solveTrip, type TripSolution } from "../../solver/travel/solve.js";
import { type Choice, isJourney } from "./edits.js";

/** A task that is proven unique. Its sandbox holds the original's own rows, less some. */
export interface Repaired {
  readonly problem: TravelProblem;
  readonly key: TravelKey;
  readonly edits: readonly SandboxEdit[];
}

/** How many other keys are tried when the stored one cannot be made the only one. */
const KEYS_TRIED = 4;

/** The key that its constraints select and that keeps the most of this one. */
function nearestSelected(demands: Demands, stored: TravelKey): TravelKey {
  return keyOf(demands, (decision) => {
    const isStored = (name: string): number => Number(namesIn(stored, decision).includes(name));
    return decision.options.toSorted((left, right) => isStored(right) - isStored(left)).slice(0, decision.open);
  });
}

/** Only the rows that make it a rival: a restaurant stays in the lists of other places. */
function recordsBehind(demands: Demands, { kind, slot, rival }: Difference): Choice[] {
  const selected = demands.decisions.find((one) => one.kind === kind && one.slot === slot)?.selected?.chosen;
  const packaged = (demands.together?.best ?? []).flatMap((best) =>
    slot in best ? [best[slot as keyof Omit<typeof best, "cost">]] : [],
  );
  return (selected ?? packaged).filter((record) => labelOf(record) === rival);
}

function without(sandbox: TravelSandbox, records: readonly Choice[]): TravelSandbox {
  const rows = new Set<object>(
    records.flatMap((record): object[] => (isJourney(record) ? record.segments.map(({ row }) => row) : [record.row])),
  );
  const kept = <Row extends object>(table: readonly Row[]): Row[] => table.filter((row) => !rows.has(row));
  const { trains, flights, hotels, attractions, restaurants } = sandbox;
  return {
    ...sandbox,
    trains: kept(trains),
    flights: kept(flights),
    hotels: kept(hotels),
    attractions: kept(attractions),
    restaurants: kept(restaurants),
  };
}

function isSameKey(demands: Demands, key: TravelKey, other: TravelKey): boolean {
  return demands.decisions.every(
    (decision) => namesIn(key, decision).sort().join("\n") === namesIn(other, decision).sort().join("\n"),
  );
}

/** Drops one rival at a time, so that none goes which the others' going would have settled. */
function pruneFor(original: TravelProblem, key: TravelKey, solving: Solving): Repaired | undefined {
  const edits: SandboxEdit[] = [];
  for (let problem = original; ; ) {
    const demands = demandsOf(problem);
    const solution = solveTrip(problem, solving, { prefer: key });
    if (solution.status === "infeasible" || !solution.key || !isSameKey(demands, key, solution.key)) return undefined;
    if (solution.status === "unique") return { problem, key, edits };
    const [difference] = solution.differences;
    const records = difference ? recordsBehind(demands, difference) : [];
    if (!difference || !records[0]) return undefined;
    const table = isJourney(records[0]) ? `${records[0].mode}s` : difference.slot.replace(/s?$/, "s");
    const reason = `Meets ${difference.kind} as well as ${difference.kept} does`;
    edits.push({ stage: "fix", action: "drop", table, record: difference.rival, reason });
    problem = { ...problem, sandbox: without(problem.sandbox, records) };
  }
}

function keyEdits(demands: Demands, stored: TravelKey, key: TravelKey): SandboxEdit[] {
  return demands.decisions.flatMap((decision): SandboxEdit[] => {
    if (isSameKey({ ...demands, decisions: [decision] }, stored, key)) return [];
    const change = {
      field: decision.slot,
      from: namesIn(stored, decision).join("; "),
      to: namesIn(key, decision).join("; "),
    };
    const reason = "The stored key cannot be the only valid answer";
    return [{ stage: "fix", action: "set", table: "key", record: decision.kind, change, reason }];
  });
}

function failureOf(problem: TravelProblem, solution: TripSolution, solving: Solving): Failure {
  if (solution.status === "infeasible") {
    return {
      failed: `No valid trip exists, so no key can be right. ${conflictIn(problem, solving).reasons.join(" ")}`,
      wayOut: "Add what the sandbox lacks, or change the question.",
    };
  }
  if (solution.status === "unproven") return { failed: solution.reason };
  return {
    failed: "Each rival is a record that another constraint, or the trip itself, needs.",
    wayOut: "Make the constraint that ties more specific.",
  };
}

/**
 * Makes someone else's task unique by correcting its key and dropping rivals' rows. The stored key stays if it can.
 * Nothing that the question says is changed, and no figure in the sandbox.
 */
export function repairTrip(problem: TravelProblem, stored: TravelKey, solving: Solving): Repaired | Failure {
  const demands = demandsOf(problem);
  const solution = solveTrip(problem, solving, { prefer: nearestSelected(demands, stored), keys: KEYS_TRIED });
  const others = solution.status === "ambiguous" ? solution.rivals.map(({ key }) => key) : [];
  for (const key of solution.status !== "infeasible" && solution.key ? [solution.key, ...others] : []) {
    const repaired = pruneFor(problem, key, solving);
    if (repaired) return { ...repaired, edits: [...keyEdits(demands, stored, key), ...repaired.edits] };
  }
  return failureOf(problem, solution, solving);
}

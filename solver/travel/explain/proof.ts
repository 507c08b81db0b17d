import { distinct, sumOf } from "../../../model/collections.js";
import { hashOf, sha256 } from "../../../model/hash.js";
import type { Solving } from "../../../model/ilp.js";
import type { Plan } from "../../../model/travel/plan.js";
import type { TravelProblem } from "../../../model/travel/problem.js";
import { TABLE_NAMES, TABLES } from "../../../model/travel/sandbox.js";
import type { Proof } from "../../../model/verdict.js";
import { type Demands, namesIn } from "../demands.js";
import type { TripAnswer } from "../solve.js";
import { funnelsOf, nearMisses } from "./selection.js";
import { whyImpossible } from "./whole-trip.js";
import { slotOf } from "./words.js";

function hashOfProblem({ trip, constraints, sandbox }: TravelProblem): string {
  const tables = TABLE_NAMES.map((name) => {
    const rows: readonly Readonly<Record<string, string>>[] = sandbox[name];
    return sha256(JSON.stringify(rows.map((row) => TABLES[name].columns.map((column) => row[column]))));
  });
  return hashOf({ trip, constraints, tables, roads: sha256(sandbox.roads.given ?? ""), model: sandbox.roads.model });
}

/** Trains and flights each way, the hotels and the list of attractions; and where the two stations are. */
const OPENING_CALLS = 8;

/** Every attraction's details, since any may be needed to choose; a search and a list for each meal; each road once. */
function toolCallsFor({ records }: Demands, plan: Plan): number {
  const activities = plan.daily_plans.flatMap((day) => day.activities);
  const roads = activities.flatMap(({ type, details }) =>
    type === "travel_city" ? `${details.from}\n${details.to}` : [],
  );
  const meals = sumOf(activities, ({ type }) => Number(type === "meal"));
  return OPENING_CALLS + records.attractions.length + 2 * meals + distinct(roads).length;
}

/** For an answer that has been shown to be the only one. */
export function proofOf(demands: Demands, { key, plan }: TripAnswer, solving: Solving): Proof {
  const byWholeTrip = demands.decisions.flatMap((decision) =>
    decision.options
      .filter((name) => !namesIn(key, decision).includes(name))
      .map((candidate) => {
        const holding = {
          [decision.kind]: { [decision.slot]: decision.slot === "attractions" ? [candidate] : candidate },
        };
        return {
          slot: slotOf(demands, decision),
          candidate,
          reason: whyImpossible(demands, holding, solving).join("; "),
        };
      }),
  );
  return {
    solver: { name: solving.solver.name, version: solving.solver.version },
    hash: hashOfProblem(demands.problem),
    funnels: funnelsOf(demands),
    ruledOut: [...byWholeTrip, ...nearMisses(demands)],
    toolCalls: toolCallsFor(demands, plan),
  };
}

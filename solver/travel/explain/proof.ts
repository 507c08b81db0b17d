import { hashOf, sha256 } from "../../../model/hash.js";
import type { Solving } from "../../../model/ilp.js";
import type { TravelKey, TravelProblem } from "../../../model/travel/problem.js";
import { cellsOf, TABLE_NAMES } from "../../../model/travel/sandbox.js";
import type { Proof } from "../../../model/verdict.js";
import { provenBy } from "../../exact.js";
import { type Demands, namesIn } from "../demands.js";
import { Prover } from "../prover.js";
import { funnelsOf, nearMisses } from "./selection.js";
import { whyImpossible } from "./whole-trip.js";
import { slotOf } from "./words.js";

function hashOfProblem({ trip, constraints, sandbox }: TravelProblem): string {
  const tables = TABLE_NAMES.map((name) => sha256(JSON.stringify(cellsOf(sandbox, name))));
  return hashOf({ trip, constraints, tables, roads: sha256(sandbox.roads.given ?? ""), model: sandbox.roads.model });
}

/** For a key that has been shown to be the only one. */
export function proofOf(demands: Demands, key: TravelKey, solving: Solving): Proof {
  const costs = new Prover(demands, solving);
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
          reason: whyImpossible(demands, holding, solving, costs).join("; "),
        };
      }),
  );
  return {
    ...provenBy(solving.solver),
    hash: hashOfProblem(demands.problem),
    funnels: funnelsOf(demands),
    ruledOut: [...byWholeTrip, ...nearMisses(demands)],
  };
}

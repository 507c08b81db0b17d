import { distinct } from "../../model/collections.js";
import type { Solving, Uniqueness } from "../../model/ilp.js";
import type { Case } from "../../model/task.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { Verification } from "../../model/verdict.js";
import { reachTrip } from "../../sandbox/travel/reach.js";
import { brokenBy, type Decision, type Demands, demandsOf, namesIn } from "./demands.js";
import { findingsIn } from "./explain/findings.js";
import { proofOf } from "./explain/proof.js";
import { breachesOf } from "./explain/selection.js";
import { conflictIn, sentenceOf, whyImpossible } from "./explain/whole-trip.js";
import { showConstraint, viewOf } from "./explain/words.js";
import { Prover } from "./prover.js";
import { scheduleFor } from "./schedule.js";
import { differencesBetween, solveTripWith, type TripSolution } from "./solve.js";
import { isWitness } from "./witness.js";

type Solution = TripSolution<{ readonly plan: Plan }>;
type Judgement = Omit<Verification, "findings"> & Partial<Pick<Verification, "findings">>;

function showConflict(kinds: readonly string[]): string {
  if (kinds.length === 0) return "the sandbox allows none, whatever the constraints";
  return `${kinds.join(", ")} cannot be met${kinds.length > 1 ? " together" : ""}`;
}

function infeasible(problem: TravelProblem, solving: Solving): Judgement {
  const { constraints, reasons } = conflictIn(problem, solving);
  return {
    verdict: "infeasible",
    summary: `No valid trip exists: ${showConflict(constraints.map(({ kind }) => kind))}.`,
    details: [...constraints.map((constraint) => showConstraint(problem, constraint)), ...reasons],
  };
}

/** What the key breaks, if it is proven that no valid trip holds it. */
function faultsOf(demands: Demands, key: TravelKey, solution: Solution, solving: Solving): string[] {
  const broken = brokenBy(demands, key);
  if (broken.length > 0) return breachesOf(demands, key, broken);
  const valid = solution.status === "ambiguous" ? [solution, ...solution.rivals] : [solution];
  if (valid.some((one) => "key" in one && one.key && differencesBetween(demands, key, one.key).length === 0)) return [];
  const isRuledOut = new Prover(demands, solving).findHard({ holding: key }).status === "infeasible";
  return isRuledOut ? whyImpossible(demands, key, solving).map(sentenceOf) : [];
}

function changesTo(demands: Demands, key: TravelKey, other: TravelKey): string[] {
  return differencesBetween(demands, key, other).map(
    ({ kind, kept, rival }) => `${kind}: ${rival} in place of ${kept}`,
  );
}

function judge(demands: Demands, key: TravelKey, solution: Solution, solving: Solving): Judgement {
  if (solution.status === "infeasible") return infeasible(demands.problem, solving);
  const faults = faultsOf(demands, key, solution, solving);
  if (faults.length > 0) {
    const best = solution.key && { best: viewOf(demands, solution.key) };
    return { verdict: "wrong-key", summary: "The stored key is not a valid answer.", details: faults, ...best };
  }
  const valid = [
    solution.key ?? [],
    solution.status === "ambiguous" ? solution.rivals.map((one) => one.key) : [],
  ].flat();
  const rival = valid.find((other) => differencesBetween(demands, key, other).length > 0);
  if (rival) {
    const kinds = distinct(differencesBetween(demands, key, rival).map(({ kind }) => kind));
    const summary = `Another key meets ${kinds.join(" and ")}, and has a valid itinerary.`;
    return { verdict: "ambiguous", summary, details: [], rival: viewOf(demands, rival) };
  }
  if (solution.status === "unproven") {
    const doubts = solution.doubtful.map((other) => changesTo(demands, key, other).join("; ") || "the task's own key");
    return { verdict: "unproven", summary: solution.reason, details: doubts.map((doubt) => `In doubt: ${doubt}`) };
  }
  const summary = "The key has a valid itinerary, and no other key can have one.";
  const proof = solving.verdictOnly ? undefined : proofOf(demands, solution.key, solving);
  const reach = proof && reachTrip(demands.problem, solution.key, solution.plan);
  if (reach && "calls" in reach)
    return { verdict: "unique", summary, details: [], proof: { ...proof, toolCalls: reach.calls } };
  // Our own choice of a meal or a route is no fault of the task's.
  const ofKey = reachTrip(demands.problem, solution.key);
  const findings = ("calls" in ofKey ? [] : ofKey.outOfReach).map((message) => ({ code: "out-of-reach", message }));
  return { verdict: "unique", summary, details: [], proof, findings };
}

/** The verdict that a solution gives on a key, without solving again. Left out, the key is the solution's own. */
export function verificationOf(
  problem: TravelProblem,
  solution: Solution,
  solving: Solving,
  stored?: TravelKey,
): Verification {
  const demands = demandsOf(problem);
  const key = stored ?? (solution.status === "infeasible" ? undefined : solution.key);
  const findings = findingsIn(problem);
  if (key) {
    const judgement = judge(demands, key, solution, solving);
    return { ...judgement, key: viewOf(demands, key), findings: [...findings, ...(judgement.findings ?? [])] };
  }
  if (solution.status !== "unproven") return { ...infeasible(problem, solving), findings };
  return { verdict: "unproven", summary: solution.reason, details: [], findings };
}

/** A sealed export still names what its question does, so only the other parts of the key tell. */
function isSealed(problem: TravelProblem, key: TravelKey): boolean {
  const isStated = ({ selected }: Decision): boolean =>
    selected?.steps.some(({ condition }) => condition.type === "filter" && condition.filter.field === "name") ?? false;
  const secret = demandsOf(problem).decisions.filter(
    (decision) => !isStated(decision) && decision.certain.length + decision.open > 0,
  );
  return secret.length > 0 && secret.every((decision) => namesIn(key, decision).length === 0);
}

export function tripUniqueness({ problem, key }: Case<TravelProblem, TravelKey>, solving: Solving): Uniqueness {
  const trusted = [
    "the selection: each constraint's options are the records that pass its filters and tie for first place.",
    "the rows from the day search, each of which says that some places can't fit in one day.",
    "that the key has an itinerary. The program is a relaxation, so being in it does not show that.",
  ];
  return { ...new Prover(demandsOf(problem), solving).against(key), trusted };
}

/** A `reference` that passes the strict rules spares the scheduler for the stored key. Any other is ignored. */
export function verifyTrip(
  { problem, key, findings }: Case<TravelProblem, TravelKey>,
  solving: Solving,
  reference?: unknown,
): Verification {
  if (isSealed(problem, key)) {
    return {
      verdict: "invalid",
      summary: "The task has no key to verify, as in a sealed export.",
      details: [],
      findings,
    };
  }
  const itineraryFor = (demands: Demands, tried: TravelKey): { plan: Plan } | undefined =>
    differencesBetween(demands, key, tried).length === 0 && isWitness(problem, tried, reference)
      ? { plan: reference }
      : scheduleFor(demands, tried);
  const solution = solveTripWith(itineraryFor, problem, solving, { prefer: key });
  const verification = verificationOf(problem, solution, solving, key);
  return { ...verification, findings: [...findings, ...verification.findings] };
}

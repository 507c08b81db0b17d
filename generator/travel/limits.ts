import { formatMoney, toCents } from "../../model/money.js";
import { Random } from "../../model/random.js";
import type { Constraint } from "../../model/request.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { recordsOf } from "../../model/travel/records.js";
import { placesAskedBy } from "../../model/travel/select.js";
import { checked, scheduleTrip } from "../../solver/travel/schedule.js";
import type { Surroundings, TripKind } from "../../templates/travel/kind.js";
import { asksTheSame, kindOf, meaningsOf, mistakesIn, sentenceOf } from "../../templates/travel/kinds.js";
import { voiceOf } from "../../templates/travel/statement.js";
import { BUDGET, TRIP_KINDS } from "../../templates/travel/whole-trip.js";
import { surroundingsIn } from "./choices.js";
import type { Workbench } from "./edits.js";
import { namesInPart } from "./names.js";
import type { Setback } from "./recipe.js";

const HOPELESSLY_OVER = 1.4;

export const NO_SCHEDULE: Setback = {
  step: "schedule",
  failed: "the required journeys, meals and visits do not fit into the days",
  wayOut: "Add a day, or ask for fewer visits.",
};

function limitsAmong(asked: readonly Constraint[], complete: boolean): { kind: TripKind; given: Constraint }[] {
  return TRIP_KINDS.flatMap((kind) =>
    asked
      .filter((it) => it.kind === kind.kind && (mistakesIn(it).length === 0) === complete)
      .map((given) => ({ kind, given })),
  );
}

function add(bench: Workbench, constraint: Constraint): void {
  bench.problem = { ...bench.problem, constraints: [...bench.problem.constraints, constraint] };
}

/** Adds those constraints on the trip as a whole that have all their parameters. */
export function addGivenLimits(bench: Workbench, asked: readonly Constraint[]): void {
  for (const { given } of limitsAmong(asked, true)) add(bench, given);
}

/** So that a constraint fitted to the plan does not name a part of the key. */
function withoutKeyVisits(plan: Plan, key: TravelKey): Plan {
  const names = Object.values(key).flatMap(namesInPart);
  const daily_plans = plan.daily_plans.map((day) => ({
    ...day,
    activities: day.activities.filter(({ type, details }) => type !== "attraction" || !names.includes(details.name)),
  }));
  return { ...plan, daily_plans };
}

function surroundingsOf(problem: TravelProblem, key: TravelKey): Surroundings {
  const requirements = meaningsOf(problem).flatMap((meaning) => meaning.requirements);
  const asked = [...placesAskedBy(requirements, "visit"), ...placesAskedBy(requirements, "meal")];
  return surroundingsIn(recordsOf(problem), [...Object.values(key).flatMap(namesInPart), ...asked]);
}

/** Adds the others, each fitted to an itinerary that has the key. Where no other place will do, one may name the `nameable`. */
export function fitLimits(
  bench: Workbench,
  asked: readonly Constraint[],
  key: TravelKey,
  random: Random,
  nameable: readonly string[] = [],
): Setback | undefined {
  for (const { kind, given } of limitsAmong(asked, false)) {
    const schedule = scheduleTrip(bench.problem, key, { spending: kind.capsSpending ? "frugal" : "comfortable" });
    if (!schedule) return limitAtFault(bench.problem, asked, key);
    const around = surroundingsOf(bench.problem, key);
    const secret = around.required.filter((name) => !nameable.includes(name));
    const fitted =
      kind.fit(withoutKeyVisits(schedule.plan, key), random, given.params, around) ??
      kind.fit(schedule.plan, random, given.params, around) ??
      (nameable.length > 0
        ? kind.fit(schedule.plan, random, given.params, { ...around, required: secret })
        : undefined);
    const constraint = { kind: kind.kind, params: { ...fitted, ...given.params } };
    const isSaid = bench.problem.constraints.some((other) => asksTheSame(other, constraint));
    if (!fitted || isSaid || kind.clash?.(constraint.params, {}))
      return { step: "caps", failed: `the trip leaves no room for ${kind.kind}` };
    add(bench, constraint);
    // Under this budget the scheduler would search its way back to the same itinerary, or to one hardly dearer.
    if (kind === BUDGET) bench.reference = checked(bench.problem, key, schedule);
  }
  return undefined;
}

/** Why a problem has no itinerary: a limit that its author set, with what a trip without it comes to, or the days. */
export function limitAtFault(problem: TravelProblem, asked: readonly Constraint[], key: TravelKey): Setback {
  const set = problem.constraints.filter((it) => kindOf(it).family === "trip" && asked.includes(it));
  for (const limit of set.toReversed()) {
    const relaxed = { ...problem, constraints: problem.constraints.filter((other) => other !== limit) };
    const schedule = scheduleTrip(relaxed, key, { spending: "frugal" });
    if (!schedule) continue;
    const kind = kindOf(limit);
    if (kind === BUDGET) {
      const budget = toCents(Number(limit.params.max_budget));
      const [cost, cap] = [schedule.total, budget].map((cents) => formatMoney(cents, problem.currency));
      return {
        step: "caps",
        failed: "no trip that meets the other constraints is within the budget",
        wayOut: `The cheapest valid trip found costs ${cost}; the budget is ${cap}.`,
        missedBy: schedule.total - budget,
        hopeless: schedule.total > HOPELESSLY_OVER * budget,
      };
    }
    const voice = voiceOf(problem, "en");
    const kept = Object.fromEntries(Object.entries(limit.params).filter(([name]) => kind.parameters[name]?.choices));
    const met =
      kind.family === "trip" && kind.fit(schedule.plan, new Random(limit.kind), kept, surroundingsOf(relaxed, key));
    return {
      step: "caps",
      failed: `no itinerary was found that meets this: ${sentenceOf(limit, voice)}`,
      wayOut: met
        ? `There is one that meets this: ${sentenceOf({ kind: limit.kind, params: met }, voice)}`
        : `Leave out ${limit.kind}.`,
    };
  }
  return NO_SCHEDULE;
}

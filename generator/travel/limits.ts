import { formatMoney, toCents } from "../../model/money.js";
import { Random } from "../../model/random.js";
import type { Constraint } from "../../model/request.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { scheduleTrip } from "../../solver/travel/schedule.js";
import { kindOf, mistakesIn } from "../../templates/travel/kinds.js";
import { voiceOf } from "../../templates/travel/statement.js";
import { BUDGET, TRIP_KINDS } from "../../templates/travel/whole-trip.js";
import type { Workbench } from "./edits.js";
import type { Setback } from "./recipe.js";

export const NO_SCHEDULE: Setback = {
  step: "schedule",
  failed: "the required journeys, meals and visits do not fit into the days",
  wayOut: "Add a day, or ask for fewer visits.",
};

/** Adds the constraints on the trip as a whole. Missing parameters are fitted to an itinerary that has the key. */
export function addLimits(
  bench: Workbench,
  asked: readonly Constraint[],
  key: TravelKey,
  random: Random,
): Setback | undefined {
  const add = (constraint: Constraint): void => {
    bench.problem = { ...bench.problem, constraints: [...bench.problem.constraints, constraint] };
  };
  const limits = TRIP_KINDS.flatMap((kind) =>
    asked.filter((it) => it.kind === kind.kind).map((given) => ({ kind, given })),
  );
  const isComplete = ({ given }: { given: Constraint }): boolean => mistakesIn(given).length === 0;
  for (const { given } of limits.filter(isComplete)) add(given);
  for (const { kind, given } of limits.filter((limit) => !isComplete(limit))) {
    // A cap on money is set by a thrifty trip, so that a careless one misses it.
    const thrifty = Object.values(kind.parameters).some(({ type }) => type === "money");
    const schedule = scheduleTrip(bench.problem, key, { thrift: thrifty ? "frugal" : "comfortable" });
    if (!schedule) return limitAtFault(bench.problem, asked, key);
    const fitted = kind.fit(schedule.plan, random, given.params);
    if (!fitted) return { step: "caps", failed: `the trip leaves no room for ${kind.kind}` };
    add({ kind: kind.kind, params: { ...fitted, ...given.params } });
  }
  return undefined;
}

/** Why a problem has no itinerary: a limit that its author set, with what a trip without it comes to, or the days. */
export function limitAtFault(problem: TravelProblem, asked: readonly Constraint[], key: TravelKey): Setback {
  const set = problem.constraints.filter((it) => kindOf(it).family === "trip" && asked.includes(it));
  for (const limit of set.toReversed()) {
    const relaxed = { ...problem, constraints: problem.constraints.filter((other) => other !== limit) };
    const schedule = scheduleTrip(relaxed, key, { thrift: "frugal" });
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
      };
    }
    const voice = voiceOf(problem, "en");
    const kept = Object.fromEntries(Object.entries(limit.params).filter(([name]) => kind.parameters[name]?.choices));
    const met = kind.family === "trip" && kind.fit(schedule.plan, new Random(limit.kind), kept);
    return {
      step: "caps",
      failed: `no itinerary was found that meets this: ${kind.phrasings.en(limit.params, voice)[0]}`,
      wayOut: met ? `There is one that meets this: ${kind.phrasings.en(met, voice)[0]}` : `Leave out ${limit.kind}.`,
    };
  }
  return NO_SCHEDULE;
}

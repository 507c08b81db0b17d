import { groupBy, minBy } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";

/** Gives one attempt at a task up, and says why. */
export interface Setback {
  readonly setback: string;
  readonly wayOut?: string | undefined;
  /** No other attempt would fare better, or a limit was reached that must not change the task. */
  readonly isFinal?: boolean;
  /** Of several setbacks with the same words, the one that came nearest is reported. */
  readonly distance?: number;
}

export function isSetback(outcome: object): outcome is Setback {
  return "setback" in outcome;
}

/** The commonest, and of those the nearest. */
export function commonestOf(setbacks: readonly Setback[]): Setback {
  const alike = minBy(groupBy(setbacks, ({ setback }) => setback).values(), ({ length }) => -length);
  return must(
    minBy(alike ?? [], ({ distance = 0 }) => distance),
    "an attempt",
  );
}

export interface Retrying<Plan, Made, Own extends Setback> {
  /** One for each attempt. It sees the list of setbacks grow, so it can ask for less or give up early. */
  plans(setbacks: readonly Own[]): Iterable<Plan>;
  attempt(plan: Plan, random: Random): Made | Own;
  /** Which setback to give as the reason. Default: the commonest. */
  explain?(setbacks: readonly Own[]): Setback;
}

/** What the first attempt that succeeds has made. Each has a random stream of its own. */
export function retry<Plan, Made extends object, Own extends Setback = Setback>(
  { plans, attempt, explain = commonestOf }: Retrying<Plan, Made, Own>,
  random: Random,
): Made | Failure {
  const setbacks: Own[] = [];
  for (const plan of plans(setbacks)) {
    const outcome = attempt(plan, random.fork("attempt", setbacks.length));
    if (!isSetback(outcome)) return outcome;
    if (outcome.isFinal) return failureOf(outcome);
    setbacks.push(outcome as Own);
  }
  return failureOf(explain(setbacks));
}

function failureOf({ setback, wayOut }: Setback): Failure {
  return { failed: setback, ...(wayOut && { wayOut }) };
}

import { groupBy, minBy } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";

/** Gives one attempt at a task up, and says why. */
export interface Setback {
  readonly setback: string;
  readonly wayOut?: string | undefined;
  /** No other attempt would fare better, or a limit was reached that must not change the task. */
  readonly isFinal?: boolean;
}

export function isSetback(outcome: object): outcome is Setback {
  return "setback" in outcome;
}

/** The first attempt that succeeds. If none does, the commonest setback is the reason. */
export function retry<Made extends object>(
  attempts: number,
  attempt: (number: number) => Made | Setback,
): Made | Failure {
  const setbacks: Setback[] = [];
  while (setbacks.length < attempts) {
    const outcome = attempt(setbacks.length);
    if (!isSetback(outcome)) return outcome;
    if (outcome.isFinal) return failureOf(outcome);
    setbacks.push(outcome);
  }
  const commonest = minBy(groupBy(setbacks, ({ setback }) => setback).values(), ({ length }) => -length);
  return failureOf(must(commonest?.[0], "an attempt"));
}

function failureOf({ setback, wayOut }: Setback): Failure {
  return { failed: setback, ...(wayOut && { wayOut }) };
}

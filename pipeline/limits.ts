import { z } from "zod";
import type { Failure } from "../model/domain.js";
import { DEFAULT_LIMITS, type Limits, type Solving } from "../model/ilp.js";
import type { Origin } from "../model/task.js";

/** The options that bound a proof. Reaching one gives `unproven`, never a guess. */
export const limitOptions = {
  /** Seconds for one call of the solver. */
  timeLimit: z.number().positive().max(1_000_000).optional(),
  maxRounds: z.int().positive().optional(),
};

export function limitsOf({ timeLimit, maxRounds }: { timeLimit?: number; maxRounds?: number }): Partial<Limits> {
  return { seconds: timeLimit, rounds: maxRounds };
}

/** The limit on rounds decides which attempts are given up, so any but the usual one is part of a task's identity. */
export function roundsInOrigin({ maxRounds = DEFAULT_LIMITS.rounds }: { maxRounds?: number }): Pick<Origin, "rounds"> {
  return maxRounds === DEFAULT_LIMITS.rounds ? {} : { rounds: maxRounds };
}

export interface TimedOut extends Failure {
  readonly timedOut: true;
}

/** Ends the making of a task at its first time-out. Trying on would give a slow machine another task for the same id. */
export function unlessTimedOut<Made>(solving: Solving, make: (solving: Solving) => Made): Made | TimedOut {
  let outcome: TimedOut | undefined;
  const onTimeOut = (limit: string): never => {
    outcome = { failed: limit, timedOut: true };
    throw new Error(limit);
  };
  try {
    const made = make({ ...solving, onTimeOut });
    return outcome ?? made;
  } catch (error) {
    if (outcome) return outcome;
    throw error;
  }
}

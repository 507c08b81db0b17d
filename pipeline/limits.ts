import { z } from "zod";
import type { Limits } from "../model/ilp.js";

/** The options that bound a proof. Reaching one gives `unproven`, never a guess. */
export const limitOptions = {
  /** Seconds for one call of the solver. */
  timeLimit: z.number().positive().max(1_000_000).optional(),
  maxRounds: z.int().positive().optional(),
};

export function limitsOf({ timeLimit, maxRounds }: { timeLimit?: number; maxRounds?: number }): Partial<Limits> {
  return { seconds: timeLimit, rounds: maxRounds };
}

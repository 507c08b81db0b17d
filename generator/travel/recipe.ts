import type { Failure } from "../../model/domain.js";
import type { Language } from "../../model/language.js";
import type { Constraint } from "../../model/request.js";
import type { Difficulty } from "../../model/task.js";
import type { KeyPart, Trip } from "../../model/travel/problem.js";
import type { Family } from "../../templates/travel/kind.js";
import type { Scope } from "./skeleton.js";

/** The kinds of environment constraint, each with the family of wish that it lies in wait for. */
export const TRAPS = {
  few_seats: { needs: "journey", meaning: "The otherwise best journey has too few seats for the party" },
  closed_days: { needs: "visits", meaning: "A required attraction is closed on some days of the trip" },
  short_hours: { needs: "visits", meaning: "A required attraction is open for five hours or less" },
  dinner_only: { needs: "meal", meaning: "A required restaurant opens only for dinner" },
} as const satisfies Record<string, { needs: Family; meaning: string }>;

export type Trap = keyof typeof TRAPS;
export const TRAP_NAMES = Object.keys(TRAPS) as Trap[];

/** What rules out the other candidates of a choice that only the whole trip decides. */
export type Decider = "budget" | "time";

/** The sort of task to make. It is fixed before the first attempt, so that retries cannot skew the mix. */
export interface Recipe {
  readonly difficulty: Difficulty;
  /** The first is the sandbox's own. */
  readonly languages: readonly [Language, ...Language[]];
  readonly trip: Partial<Trip> & Pick<Trip, "days"> & { readonly scope?: Scope };
  /** Parameters that are left out are drawn. */
  readonly constraints: readonly Constraint[];
  readonly traps: readonly Trap[];
  readonly decider?: Decider | undefined;
  /** Records that must be in the key. */
  readonly wanted: KeyPart;
  /** Night journeys and hurried days will do, as when an author's wishes allow nothing better. */
  readonly lenient?: boolean;
}

/** The steps of an attempt, in order. */
export const STEPS = ["skeleton", "choices", "traps", "schedule", "caps", "proof"] as const;

/** Why one attempt came to nothing. The one that got furthest, and then missed by least, explains a failure. */
export interface Setback extends Failure {
  readonly step: (typeof STEPS)[number];
  readonly missedBy?: number;
  /** It missed by so much that another sandbox of the same trip would too. */
  readonly hopeless?: boolean;
}

export const isFailure = (result: object): result is Failure => "failed" in result;

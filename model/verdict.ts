import type { Cents } from "./money.js";

/** A task gets the first of these that applies. */
export const VERDICTS = ["invalid", "infeasible", "wrong-key", "ambiguous", "unproven", "unique"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Something that is wrong with a task but need not change its verdict. */
export interface Finding {
  readonly code: string;
  readonly message: string;
}

/** One choice of an answer, for people. Two answers are compared slot by slot. */
export interface AnswerLine {
  /** "item 2", "coupons", "outbound", "hotel". */
  readonly slot: string;
  readonly label: string;
  /** In the currency's units. */
  readonly amount?: number;
}

export interface AnswerView {
  /** In the currency's units. Only where the domain ranks answers by their total. */
  readonly total?: number;
  /** What the total counts, where it is not money: "minutes". */
  readonly unit?: string;
  readonly lines: readonly AnswerLine[];
}

/** How many candidates for one choice are left after each condition in turn. The first step is all of them. */
export interface Funnel {
  readonly slot: string;
  readonly steps: readonly { readonly label: string; readonly left: number; readonly environment?: boolean }[];
}

export interface Proof {
  /** The back end that proposed answers. Nothing rests on its word. */
  readonly solver: { readonly name: string; readonly version: string };
  /** What settled that no other answer is as good. Proofs stored by 0.1 lack the field, but were decided likewise. */
  readonly decidedBy?: { readonly name: string; readonly version: string };
  /** Of the sandbox and constraints that were proven. */
  readonly hash: string;
  readonly funnels: readonly Funnel[];
  /** The next best answer, or the nearest miss where answers are not ranked. Absent when there is none. */
  readonly runnerUp?: AnswerView;
  readonly margin?: Cents;
  /** Candidates that come close, and why each fails. */
  readonly ruledOut: readonly { readonly slot: string; readonly candidate: string; readonly reason: string }[];
  /** Tool calls that suffice to learn every fact of the reference, starting from the question. */
  readonly toolCalls?: number;
}

export interface Verification {
  readonly verdict: Verdict;
  /** One line that says why. */
  readonly summary: string;
  /** What the key breaks, the constraints that conflict, how the rival differs, or the limit and its flag. */
  readonly details: readonly string[];
  /** The stored key. */
  readonly key?: AnswerView;
  readonly best?: AnswerView;
  readonly rival?: AnswerView;
  /** Present exactly when the verdict is `unique`, unless only the verdict was asked for. */
  readonly proof?: Proof;
  readonly findings: readonly Finding[];
}

/** An empty key has no rival, but every answer holds it, so calling it unique would say nothing. */
export function unlessVacuous(verification: Verification): Verification {
  const { verdict, key, findings } = verification;
  if (verdict !== "unique" || key?.lines.length !== 0) return verification;
  const summary = "The constraints single out nothing, so the task has no answer key.";
  return { verdict: "invalid", summary, details: ["Add a constraint that makes a choice."], key, findings };
}

/** The one whose verdict comes first in `VERDICTS`. */
export function worstOf<T extends { readonly verdict: Verdict }>(first: T, ...others: readonly T[]): T {
  return others.reduce(
    (worst, next) => (VERDICTS.indexOf(next.verdict) < VERDICTS.indexOf(worst.verdict) ? next : worst),
    first,
  );
}

import type { Case } from "./task.js";

export const RULE_SETS = ["strict", "official"] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export interface Score {
  /** The whole case is right. */
  readonly passed: boolean;
  /** Composite (travel) or match score (shopping), from 0 to 1. */
  readonly score: number;
  /** By name, and hard constraints by kind. */
  readonly checks: Readonly<Record<string, boolean>>;
  /** Where and why each failed check failed. */
  readonly failures: readonly { readonly check: string; readonly message: string }[];
  /** The figures that `summarize` adds up. */
  readonly metrics: Readonly<Record<string, number>>;
}

/** An answer as found: JSON, text that is still to be read, or the reason why there is none. */
export type Answer = { readonly json: unknown } | { readonly text: string } | { readonly missing: string };

export interface Scoring<Problem = unknown, Key = unknown> {
  /** Where in a folder of answers this case's may lie, the preferred one first. */
  answerPaths(caseId: string): readonly string[];
  /** Never throws on a bad answer: that scores 0, with the reason. */
  score(taskCase: Case<Problem, Key>, answer: Answer, rules: RuleSet): Score;
  /** The domain's metrics over a set. Always includes `case_accuracy`. */
  summarize(scores: readonly Score[]): Record<string, number>;
}

import type { Session } from "./environment.js";
import type { Solving } from "./ilp.js";
import type { Answer, Score } from "./score.js";
import type { Case } from "./task.js";

export const BUILT_IN_AGENTS = ["careful", "greedy", "local"] as const;
export type BuiltInAgent = (typeof BUILT_IN_AGENTS)[number];

export type Tools = Pick<Session, "call">;

/** Plays one episode, and returns its last message. Its arguments hold neither a sandbox nor a key. */
export type Player<Wishes> = (wishes: Wishes, tools: Tools, solving: Solving) => string;

export const FAILURE_CAUSES = [
  "missed-information",
  "tool-misuse",
  "misquoted-facts",
  "personal-constraints",
  "environment-constraints",
  "global-optimisation",
  "incomplete-answer",
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

/** A tool call that was not refused. */
export interface Lookup {
  readonly tool: string;
  readonly result: string;
}

export interface FailedAttempt {
  readonly answer: Answer;
  readonly score: Score;
  readonly lookups: readonly Lookup[];
}

/** What running agents needs of a domain, beside its environment and its scoring. */
export interface Playing<Problem = unknown, Key = unknown, Wishes = unknown> {
  /** What the question states, as data. */
  wishesOf(problem: Problem): Wishes;
  readonly agents: Readonly<Record<"careful" | "greedy", Player<Wishes>> & { local?: Player<Wishes> }>;
  /** How near a failed answer came, from 0 to 1, by its strict score. Padding or hollowing an answer never raises it. */
  nearness(score: Score): number;
  /** How much more a valid answer costs than the key, as a share of the key's total. Default: the metric `gap`. */
  gap?(taskCase: Case<Problem, Key>, answer: Answer): number | undefined;
  /** Every cause that the answer and the tools' results show. */
  causes(taskCase: Case<Problem, Key>, attempt: FailedAttempt): FailureCause[];
}

/** A tool's result as JSON; undefined if the call was refused or found nothing. */
export function lookUp<Data>(tools: Tools, tool: string, args: object): Data | undefined {
  const { text, misuse } = tools.call(tool, args);
  return !misuse && /^[[{]/.test(text) ? JSON.parse(text) : undefined;
}

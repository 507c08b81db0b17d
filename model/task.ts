import type { Hardness } from "./hardness.js";
import type { ByLanguage, Language } from "./language.js";
import type { Meaning } from "./meaning.js";
import type { PackCredit } from "./pack.js";
import type { PluginCredit } from "./plugin.js";
import type { Values } from "./request.js";
import type { Finding, Verification } from "./verdict.js";

export const DIFFICULTIES = ["easy", "standard", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A fact that only the tools reveal. */
export interface EnvironmentConstraint {
  readonly kind: string;
  readonly fact: string;
  /** Present on a trap: what an agent that ignores the fact would answer. */
  readonly wrongAnswer?: string;
}

/** The kind of each trap. */
export function trapsIn({ environment }: Pick<Draft, "environment">): string[] {
  return environment.filter(({ wrongAnswer }) => wrongAnswer !== undefined).map(({ kind }) => kind);
}

/** One change that the pipeline made to a sandbox. */
export interface SandboxEdit {
  readonly stage: "personal" | "environment" | "prune" | "fix";
  readonly action: "drop" | "set" | "add";
  readonly table: string;
  readonly record: string;
  readonly change?: { readonly field: string; readonly from: string; readonly to: string };
  readonly reason: string;
}

/** What tasks are filtered, sampled and reported by. */
export interface Facets {
  /** "level2" or "days5". */
  readonly group: string;
  readonly difficulty: Difficulty;
  readonly languages: readonly Language[];
  /** The destination, or the theme of the cart. */
  readonly theme: string;
  readonly kinds: readonly string[];
}

/** What a domain makes of a task. Plain data that survives JSON. */
export interface Draft<Problem = unknown, Key = unknown, Reference = unknown> {
  readonly facets: Facets;
  /** The skeleton, the personal constraints and the sandbox. */
  readonly problem: Problem;
  readonly environment: readonly EnvironmentConstraint[];
  /** After an edit that leaves no valid answer, the key from before it. */
  readonly key: Key;
  /** Absent only when an edit has left no valid answer. */
  readonly reference?: Reference;
  readonly verification: Verification;
  readonly edits: readonly SandboxEdit[];
  /** Absent from tasks that version 0.1 stored. */
  readonly hardness?: Hardness;
}

export interface Wording {
  readonly text: string;
  readonly source: "template" | "model" | "person";
  /** Only where it no longer follows from the source. Read it with `meaningOf`. */
  readonly meaning?: Meaning;
}

/** All that a task depends on. */
export interface Origin {
  readonly version: string;
  readonly packs: readonly PackCredit[];
  /** Absent when none took part. */
  readonly plugins?: readonly PluginCredit[];
  readonly settings: Values;
  readonly seed: string;
  /** `--max-rounds`, unless it was the default. */
  readonly rounds?: number;
  readonly index: number;
  /** Shared by the variations of one spec, which must stay in one split. */
  readonly family?: string;
}

export interface Task<Problem = unknown, Key = unknown, Reference = unknown> extends Draft<Problem, Key, Reference> {
  /** 16 hex digits: a hash of the domain and the origin. */
  readonly id: string;
  readonly domain: string;
  readonly origin: Origin;
  readonly wording: ByLanguage<Wording>;
}

/** A task in one language, ours or anyone's: what is verified, scored and played. */
export interface Case<Problem = unknown, Key = unknown> {
  /** `shopping/level2/19` or `travel/zh/16`. In a workspace, the last part is the task's id. */
  readonly id: string;
  readonly domain: string;
  readonly language: Language;
  readonly group: string;
  readonly question: string;
  readonly problem: Problem;
  readonly key: Key;
  /** What was noticed while reading it. */
  readonly findings: readonly Finding[];
}

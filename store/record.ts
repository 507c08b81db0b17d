import type { Hardness } from "../model/hardness.js";
import type { ByLanguage, Language } from "../model/language.js";
import { type Meaning, meaningsOf } from "../model/meaning.js";
import type { Cents } from "../model/money.js";
import type { PassRates, RateRange } from "../model/pass-rate.js";
import type { Difficulty, Facets, Task } from "../model/task.js";
import type { Verdict } from "../model/verdict.js";
import { type PackedBody, packBody } from "./body.js";
import { termsOf } from "./search.js";

export const STATUSES = ["pending", "approved", "rejected"] as const;
export type Status = (typeof STATUSES)[number];

export interface ReviewState {
  readonly status: Status;
  /** Whether a person decided on this task by itself, or on many at once. */
  readonly decided: "opened" | "bulk" | null;
  readonly reviewer: string | null;
  readonly reason: string | null;
  /** Why it needs a reviewer's attention first. */
  readonly flag: string | null;
}

/** What is known of a task without unpacking it. */
export interface TaskSummary extends Facets, ReviewState {
  readonly id: string;
  readonly domain: string;
  /** Equal for tasks that ask the same and have the same key. */
  readonly fingerprint: string;
  /** Decides its split. It survives edits, and is shared by a spec's variations. */
  readonly lineage: string;
  readonly verdict: Verdict;
  readonly meaning: ByLanguage<Meaning>;
  readonly margin: Cents | null;
  readonly toolCalls: number | null;
  readonly traps: number;
  /** Null for a task that version 0.1 stored. */
  readonly hardness?: Hardness | null;
  /** The episodes of the latest run by any agent since the task last changed, and how many of them passed. */
  readonly runs: number;
  readonly passes: number;
  readonly passRates?: PassRates;
  /** Goes up with each change, so that a stale save can be told. */
  readonly revision: number;
}

/** Every condition given must hold. */
export interface TaskFilter {
  readonly ids?: readonly string[] | undefined;
  readonly statuses?: readonly Status[] | undefined;
  readonly domains?: readonly string[] | undefined;
  readonly groups?: readonly string[] | undefined;
  readonly difficulties?: readonly Difficulty[] | undefined;
  readonly language?: Language | undefined;
  readonly flagged?: boolean | undefined;
  /** Whether the meaning of any of its questions is unconfirmed. */
  readonly unconfirmed?: boolean | undefined;
  /** Of the latest run, whichever model played it. Tasks that no agent has tried are left out. */
  readonly passRate?: RateRange | undefined;
  /** Of these models' own latest runs. Tasks that one of them has not tried are left out. */
  readonly passRates?: readonly (RateRange & { readonly model: string })[] | undefined;
  /** Words that the questions, the key or the theme must all hold, or the start of an id. */
  readonly search?: string | undefined;
  /** The number of an audit sample. */
  readonly audit?: number | undefined;
  /** The number of an audit sample, for all the tasks that it was drawn from. */
  readonly population?: number | undefined;
  /** Leaves out tasks that were added after `newestTask` gave this number. */
  readonly upTo?: number | undefined;
  readonly limit?: number | undefined;
}

/** A task ready to be stored. Making one is the costly part, so workers do it. */
export interface TaskRecord {
  readonly columns: { readonly id: string } & Readonly<Record<string, string | number | null>>;
  readonly wording: string;
  /** What a search finds it by. */
  readonly terms: string;
  readonly body: PackedBody;
}

export function recordOf({ wording, ...body }: Task, fingerprint: string): TaskRecord {
  const { id, domain, facets, origin, verification, environment, hardness } = body;
  return {
    columns: {
      id,
      domain,
      group_name: facets.group,
      difficulty: facets.difficulty,
      theme: facets.theme,
      languages: facets.languages.join(),
      kinds: facets.kinds.join(),
      seed: origin.seed,
      position: origin.index,
      fingerprint,
      lineage: origin.family ?? fingerprint,
      verdict: verification.verdict,
      meaning: JSON.stringify(meaningsOf(wording)),
      margin: verification.proof?.margin ?? null,
      hardness: hardness ? JSON.stringify(hardness) : null,
      tool_calls: verification.proof?.toolCalls ?? null,
      traps: environment.filter((constraint) => constraint.wrongAnswer !== undefined).length,
    },
    wording: JSON.stringify(wording),
    terms: termsOf({ ...body, wording }),
    body: packBody(body),
  };
}

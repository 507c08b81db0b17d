import { z } from "zod";
import { distinct } from "../../model/collections.js";
import { hashOf, sha256 } from "../../model/hash.js";
import { LANGUAGES } from "../../model/language.js";
import { oncePer } from "../../model/once.js";
import { FAILURE_CAUSES, type FailureCause } from "../../model/player.js";
import type { Case } from "../../model/task.js";
import { domainNamed } from "../../pipeline/domains.js";
import type { Episode, Submission } from "../episode.js";
import { ENDINGS, type Played } from "./play.js";

/** What a report needs of one finished episode: a line of `results.jsonl`. */
export const attemptSchema = z.object({
  id: z.string(),
  /** From 1. */
  run: z.int(),
  /** Tell whether the task has changed since: in anything, and in its question or key. */
  hash: z.string(),
  stamp: z.string(),
  domain: z.string(),
  language: z.enum(LANGUAGES),
  group: z.string(),
  kinds: z.array(z.string()),
  /** Only where it failed. */
  question: z.string().optional(),
  score: z.object({
    passed: z.boolean(),
    score: z.number(),
    checks: z.record(z.string(), z.boolean()),
    failures: z.array(z.object({ check: z.string(), message: z.string() })),
    metrics: z.record(z.string(), z.number()),
  }),
  causes: z.array(z.enum(FAILURE_CAUSES)),
  ending: z.enum(ENDINGS),
  hitCap: z.boolean(),
  calls: z.int(),
  turns: z.int(),
  tokens: z.object({ input: z.number(), output: z.number() }),
});

export type Attempt = z.infer<typeof attemptSchema>;

const FAILURES_KEPT = 4;

/** With the key's lists in their own order. The runs of version 0.1 are stamped so. */
export function orderedStampOf({ question, key }: Pick<Case, "question" | "key">): string {
  return hashOf([question, key]).slice(0, 16);
}

/** Equal for a task and its export, which may list the key's names in another order. */
export function stampOf({ question, key }: Case): string {
  const sorted = (_: string, value: unknown): unknown => (Array.isArray(value) ? value.toSorted() : value);
  return orderedStampOf(JSON.parse(JSON.stringify({ question, key }, sorted)));
}

export const hashOfCase = oncePer((taskCase: Case): string =>
  sha256(orderedStampOf(taskCase) + JSON.stringify(taskCase.problem)).slice(0, 16),
);

const TELLING_REFUSALS = 0.25;

/** An odd refusal is part of exploring. A tool that never worked, many refusals, or running out of calls is not. */
function misusedTools({ transcript: { calls }, ending }: Played): boolean {
  const refused = calls.filter(({ misuse }) => misuse);
  const worked = new Set(calls.flatMap(({ tool, misuse }) => (misuse ? [] : tool)));
  const isMany = refused.length > calls.length * TELLING_REFUSALS;
  return ending === "call-cap" || ending === "bad-call" || isMany || refused.some(({ tool }) => !worked.has(tool));
}

function causesOf(taskCase: Case, played: Played, submission: Submission): FailureCause[] {
  if (submission.score.passed) return [];
  const lookups = played.transcript.calls.flatMap(({ tool, text, misuse }) => (misuse ? [] : { tool, result: text }));
  const causes = domainNamed(taskCase.domain).playing.causes(taskCase, { ...submission, lookups });
  return FAILURE_CAUSES.filter((cause) => causes.includes(cause) || (cause === "tool-misuse" && misusedTools(played)));
}

export function attemptOf(taskCase: Case, run: number, episode: Episode, played: Played): Attempt {
  const { id, domain, language, group, question, problem } = taskCase;
  const { turns, tokens, finalMessage } = played.transcript;
  const submission = episode.submit(finalMessage);
  const { score } = submission;
  const { constraints } = domainNamed(domain).statement.request(problem, language);
  return {
    id,
    run,
    hash: hashOfCase(taskCase),
    stamp: stampOf(taskCase),
    domain,
    language,
    group,
    kinds: distinct(constraints.map(({ kind }) => kind)),
    ...(!score.passed && { question }),
    score: { ...score, failures: score.failures.slice(0, FAILURES_KEPT) },
    causes: causesOf(taskCase, played, submission),
    ending: played.ending,
    hitCap: episode.hitCap,
    calls: episode.calls,
    turns,
    tokens,
  };
}

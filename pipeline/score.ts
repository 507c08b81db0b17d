import { z } from "zod";
import { AnswerFolder } from "../input/answers.js";
import { groupBy, sumOf } from "../model/collections.js";
import { InputError } from "../model/errors.js";
import { parseOptions } from "../model/options.js";
import type { Watching } from "../model/progress.js";
import { RULE_SETS, type RuleSet, type Score } from "../model/score.js";
import { domainNamed } from "./domains.js";
import { findScorableTasks } from "./export/sealed.js";
import { loadPlugins, type PluginOptions } from "./plugins/load.js";
import { CaseReader } from "./sources.js";

const optionsSchema = z.object({
  /** A folder in the DeepPlanning layout, or any part of one. Default: the workspace. */
  path: z.string().optional(),
  workspace: z.string().optional(),
  /** Laid out like an export's `reference/`. */
  answers: z.string(),
  rules: z.enum(RULE_SETS).default("strict"),
});

export interface ScoreOptions extends PluginOptions, z.input<typeof optionsSchema>, Pick<Watching, "onProgress"> {}

export interface ScoredCase extends Score {
  readonly id: string;
  readonly domain: string;
  readonly answered: boolean;
}

export interface ScoreResult {
  readonly rules: RuleSet;
  readonly tasks: readonly ScoredCase[];
  /** Tasks that could not be read, and so could not be scored. */
  readonly invalid: readonly { readonly id: string; readonly cause: string }[];
  readonly summary: {
    readonly tasks: number;
    readonly answered: number;
    readonly passed: number;
    /** The mean of the domains' case accuracies. */
    readonly accuracy: number;
    readonly domains: Readonly<Record<string, Readonly<Record<string, number>>>>;
  };
}

function summarize(tasks: readonly ScoredCase[]): ScoreResult["summary"] {
  const domains = [...groupBy(tasks, ({ domain }) => domain)].map(
    ([name, scores]) => [name, domainNamed(name).scoring.summarize(scores)] as const,
  );
  return {
    tasks: tasks.length,
    answered: tasks.filter(({ answered }) => answered).length,
    passed: tasks.filter(({ passed }) => passed).length,
    accuracy: sumOf(domains, ([, metrics]) => metrics.case_accuracy ?? 0) / Math.max(1, domains.length),
    domains: Object.fromEntries(domains),
  };
}

/**
 * Scores a folder of answers. A missing or unreadable answer scores 0 and stays in the average.
 *
 * @example
 * const { summary } = await score({ path: "my-export", answers: "my-export/reference" });
 */
export async function score({ onProgress, ...given }: ScoreOptions): Promise<ScoreResult> {
  await loadPlugins(given.plugins);
  const { answers, rules, ...source } = parseOptions(optionsSchema, given);
  const folder = new AnswerFolder(answers);
  const refs = findScorableTasks(source);
  const reader = new CaseReader();
  const tasks: ScoredCase[] = [];
  const invalid: { id: string; cause: string }[] = [];
  try {
    for (const [done, ref] of refs.entries()) {
      const cases = reader.tryToRead(ref);
      if (cases instanceof InputError) invalid.push({ id: ref.id, cause: cases.message });
      for (const taskCase of cases instanceof InputError ? [] : cases) {
        const { scoring, name: domain } = domainNamed(ref.domain);
        const { answer, answered } = folder.find(taskCase.id, scoring.answerPaths(taskCase.id));
        tasks.push({ id: taskCase.id, domain, answered, ...scoring.score(taskCase, answer, rules) });
      }
      onProgress?.(done + 1, refs.length);
    }
  } finally {
    reader.close();
  }
  return { rules, tasks, invalid, summary: summarize(tasks) };
}

import { z } from "zod";
import { type ClientOptions, ModelClient, type Usage } from "../../llm/client.js";
import { ModelUnavailable } from "../../llm/errors.js";
import { range } from "../../model/collections.js";
import type { Language } from "../../model/language.js";
import { parseOptions } from "../../model/options.js";
import type { Watching } from "../../model/progress.js";
import { Random } from "../../model/random.js";
import type { TaskFilter } from "../../store/record.js";
import { type Workspace, withWorkspace } from "../../store/workspace.js";
import { DRAFT_VERDICTS, type Draft, draftsFor, type Models } from "../../wording/reword.js";
import { loadPlugins, type PluginOptions } from "../plugins/load.js";
import { Checker, checkerOptions, modelName, samplesOf, subjectOf } from "../read-back/checker.js";
import { type Estimate, estimate } from "./estimate.js";
import { keepDrafts, saveDrafts } from "./save.js";
import { type Choice, languagesToWord, type Skipped, selectTasks } from "./select.js";

const choiceSchema = z.object({
  workspace: z.string().optional(),
  /** At most this many tasks, of those that need it. */
  limit: z.int().min(1).optional(),
  /** Also questions that a model has reworded already. */
  again: z.boolean().default(false),
  /** Also questions that a person wrote or edited. */
  includeEdited: z.boolean().default(false),
  /** Also approved tasks, which go back to pending if they are reworded. */
  includeApproved: z.boolean().default(false),
  /** Drafts for one question. */
  attempts: z.int().min(1).max(20).default(3),
});

const optionsSchema = choiceSchema.extend({
  /** It reads its own drafts back too, unless there is a `checkModel`. */
  model: modelName,
  ...checkerOptions,
  /** First have the reader read a few template questions, and stop if it fails them. */
  tryReader: z.boolean().default(true),
  seed: z.union([z.string().min(1), z.int()]).default(0),
  concurrency: z.int().min(1).max(256).default(4),
  temperature: z.number().min(0).max(2).optional(),
  maxTokens: z.int().min(1).optional(),
  timeout: z.number().positive().max(86_400).optional(),
  retries: z.int().min(0).max(100).optional(),
});

export interface EstimateOptions extends PluginOptions, z.input<typeof choiceSchema> {
  /** With a `language`, only the questions in that language are reworded. */
  readonly filter?: TaskFilter | undefined;
}

export interface ParaphraseOptions
  extends PluginOptions,
    EstimateOptions,
    z.input<typeof optionsSchema>,
    Watching,
    Pick<ClientOptions, "onWait" | "onChange" | "wait"> {}

export interface ParaphraseResult {
  readonly tasks: number;
  /** One for each task and language. The next four figures add up to it. */
  readonly questions: number;
  readonly reworded: number;
  /** They keep their wording, and their tasks are flagged. */
  readonly failed: readonly { readonly id: string; readonly language: Language; readonly reasons: readonly string[] }[];
  /** Someone changed the task during the run, and their change stands. */
  readonly changed: number;
  /** The server gave no answer. They are untouched, and the next run takes them up. */
  readonly left: number;
  /** Why some are left. */
  readonly unavailable?: string;
  readonly skipped: Skipped;
  /** Which plug-ins other tasks need. Absent when none does. */
  readonly notes?: readonly string[];
  readonly drafts: Readonly<Record<Draft["verdict"], number>>;
  readonly usage: Usage;
}

/** One task may trouble a server. This many in a row mean that it is down. */
const OUTAGES_IN_A_ROW = 3;

interface Tally {
  reworded: number;
  changed: number;
  readonly failed: ParaphraseResult["failed"][number][];
  readonly drafts: Record<Draft["verdict"], number>;
}

interface Run {
  readonly workspace: Workspace;
  readonly choice: Choice;
  readonly models: Models;
  readonly seed: string;
  readonly tally: Tally;
}

async function rewordQuestion(
  id: string,
  language: Language,
  { workspace, choice, models, seed, tally }: Run,
): Promise<void> {
  const seen = workspace.transaction(() => {
    const languages = languagesToWord(workspace, id, choice);
    if (typeof languages === "string" || !languages.includes(language)) return undefined;
    return { task: workspace.task(id), revision: workspace.summary(id).revision, history: workspace.history(id) };
  });
  if (!seen) return void tally.changed++;
  // A question that has been tried before gets another style.
  const tries = seen.history.filter(
    ({ detail }) => (detail as { language?: unknown } | null)?.language === language,
  ).length;
  const random = new Random(seed, id, "paraphrase", language, tries);
  const drafts: Draft[] = [];
  const event = { language, model: models.model, checkModel: models.checkModel, drafts };
  try {
    for await (const draft of draftsFor(subjectOf(seen.task, language), models, random)) {
      drafts.push(draft);
      tally.drafts[draft.verdict]++;
    }
  } catch (error) {
    if (drafts.length > 0) keepDrafts(workspace, id, event, "The run stopped before a draft was accepted.");
    throw error;
  }
  const outcome = saveDrafts(workspace, id, seen.revision, event);
  if (outcome === "failed") tally.failed.push({ id, language, reasons: drafts.at(-1)?.reasons ?? [] });
  else tally[outcome]++;
}

/**
 * Has a model reword the questions of a workspace's pending tasks. A draft is stored only if it passes the rules and
 * is read back as the task's own constraints. Each question is saved as it is finished.
 */
export async function paraphrase({
  filter = {},
  onProgress,
  signal,
  onWait,
  onChange,
  wait,
  ...given
}: ParaphraseOptions): Promise<ParaphraseResult> {
  await loadPlugins(given.plugins);
  const options = parseOptions(optionsSchema, given);
  const client = new ModelClient({ ...options, onWait, onChange, wait });
  const choice = { ...options, filter };
  return withWorkspace(options.workspace, {}, async (workspace) => {
    const { jobs, questions, skipped, notes } = selectTasks(workspace, choice);
    const halt = new AbortController();
    const halted = AbortSignal.any(signal ? [signal, halt.signal] : [halt.signal]);
    const models = { ...options, client, checkModel: options.checkModel ?? options.model, signal: halted };
    const drafts = Object.fromEntries(DRAFT_VERDICTS.map((verdict) => [verdict, 0])) as Tally["drafts"];
    const tally: Tally = { reworded: 0, changed: 0, failed: [], drafts };
    const finished = (): number => tally.reworded + tally.changed + tally.failed.length;
    let [outages, unavailable] = [0, undefined as string | undefined];
    let isGivingUp = false;

    const queue = jobs.values();
    const work = async (): Promise<void> => {
      for (const { id, languages } of queue) {
        for (const language of languages) {
          if (isGivingUp || halted.aborted) return;
          try {
            await rewordQuestion(id, language, { workspace, choice, models, seed: String(options.seed), tally });
            outages = 0;
          } catch (error) {
            if (!(error instanceof ModelUnavailable)) return halt.abort(error);
            unavailable = error.message;
            if (error.reason !== "outage" || ++outages >= OUTAGES_IN_A_ROW) isGivingUp = true;
          }
          onProgress?.(finished(), questions);
        }
      }
    };
    onProgress?.(0, questions);
    try {
      const tasks = workspace.list({ ids: jobs.map(({ id }) => id) });
      const samples = samplesOf(workspace, tasks).filter(({ language }) => (filter.language ?? language) === language);
      if (options.tryReader) await new Checker(models).tryOn(samples);
    } catch (error) {
      if (!(error instanceof ModelUnavailable)) throw error;
      [unavailable, isGivingUp] = [error.message, true];
    }
    await Promise.all(range(options.concurrency).map(work));
    halted.throwIfAborted();
    const left = questions - finished();
    return {
      tasks: jobs.length,
      questions,
      ...tally,
      left,
      ...(unavailable && { unavailable }),
      skipped,
      ...(notes.length > 0 && { notes }),
      usage: client.usage,
    };
  });
}

export interface ParaphraseEstimate
  extends Estimate,
    Pick<ParaphraseResult, "tasks" | "questions" | "skipped" | "notes"> {}

/** What `paraphrase` would take on, and about what it would cost. It needs no server, and changes nothing. */
export async function estimateParaphrase({ filter = {}, ...given }: EstimateOptions): Promise<ParaphraseEstimate> {
  await loadPlugins(given.plugins);
  const choice = { ...parseOptions(choiceSchema, given), filter };
  return withWorkspace(choice.workspace, {}, (workspace) => {
    const { jobs, questions, skipped, notes } = selectTasks(workspace, choice);
    return {
      tasks: jobs.length,
      questions,
      skipped,
      ...(notes.length > 0 && { notes }),
      ...estimate(workspace, jobs, choice.attempts),
    };
  });
}

import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { readSpecDocuments } from "../../input/spec/document.js";
import { readSpec, type SpecFile, specError } from "../../input/spec/read.js";
import { range, sumOf } from "../../model/collections.js";
import type { Failure, Spec } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { hashOf } from "../../model/hash.js";
import { SOLVER_NAMES, type Solving } from "../../model/ilp.js";
import type { ByLanguage } from "../../model/language.js";
import type { Meaning } from "../../model/meaning.js";
import { parseOptions } from "../../model/options.js";
import type { OpenPack } from "../../model/pack.js";
import { markUnused } from "../../model/pack.js";
import type { Watching } from "../../model/progress.js";
import type { Task } from "../../model/task.js";
import { VERSION } from "../../model/version.js";
import { loadSolving } from "../../solver/load.js";
import { type Workspace, withWorkspace } from "../../store/workspace.js";
import { DOMAINS } from "../domains.js";
import { limitOptions, limitsOf, roundsInOrigin, unlessTimedOut } from "../limits.js";
import { loadPlugins, type PluginOptions, pluginsInOrigin } from "../plugins/load.js";
import { checkerFor, checkerOptions, type ReadBack } from "../read-back/checker.js";
import { readBackTasks } from "../read-back/stored.js";
import { assembleTask, recordFor, seriesHash, streamsFor, taskId } from "../task.js";
import { conflictingParts } from "./conflict.js";
import { withAuthorsQuestion } from "./question.js";

const HOPELESS_AFTER = 3;

const optionsSchema = z.object({
  /** YAML or JSON files. */
  specs: z.array(z.string()).min(1),
  workspace: z.string().optional(),
  /** In place of the specs' own. */
  seed: z.string().min(1).optional(),
  /** Pack folders, in place of the specs' own. */
  packs: z.array(z.string()).optional(),
  solver: z.enum(SOLVER_NAMES).default("glpk"),
  ...limitOptions,
  ...checkerOptions,
});

export interface AuthorOptions extends PluginOptions, z.input<typeof optionsSchema>, Watching {}

export interface SpecFailure extends Failure {
  readonly variation: number;
  /** The lines that are at fault together. */
  readonly conflict: readonly { readonly line: number; readonly text: string }[];
}

export interface AuthoredTask {
  readonly id: string;
  /** False for a task that an earlier run made. */
  readonly added: boolean;
  readonly meaning?: ByLanguage<Meaning>;
  /** With a `checkModel`, for each question that was unconfirmed. */
  readonly readBack?: readonly ReadBack[] | undefined;
}

export interface Authored {
  readonly file: string;
  readonly line: number;
  readonly tasks: readonly AuthoredTask[];
  readonly failures: readonly SpecFailure[];
}

interface Ready extends SpecFile {
  readonly pack: OpenPack;
}

/** Reads and checks every spec before any task is made, and reports all their mistakes together. */
function prepare({ specs, seed, packs }: z.infer<typeof optionsSchema>): Ready[] {
  const errors: InputError[] = [];
  const collecting = <T>(work: () => T[]): T[] => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
      return [];
    }
  };
  const opened = new Map<string, OpenPack>();
  const ready = specs
    .flatMap((file) => collecting(() => readSpecDocuments(file)))
    .flatMap((document) =>
      collecting(() => {
        const read = readSpec(document, DOMAINS);
        const folders = packs ?? read.packFolders;
        const name = JSON.stringify([read.domain.name, folders]);
        const pack = opened.get(name) ?? read.domain.packs.open(folders);
        opened.set(name, pack);
        const mistakes = read.domain.authoring.check(read.spec, pack.data);
        if (mistakes.length > 0) throw specError(read.file, read.lineOf, mistakes);
        return [{ ...read, seed: seed ?? read.seed, pack }];
      }),
    );
  if (errors.length > 0) throw new InputError(errors.flatMap(({ problems }) => problems));
  return ready;
}

async function authorOne(
  ready: Ready,
  workspace: Workspace,
  solving: Solving,
  step: () => Promise<void>,
): Promise<Authored> {
  const { file, domain, spec, seed, pack, lineOf } = ready;
  const settings = { spec: hashOf([spec, ready.question]) };
  const series = {
    version: VERSION,
    packs: pack.credits,
    ...pluginsInOrigin(domain.name),
    settings,
    seed,
    family: hashOf(spec).slice(0, 24),
    ...roundsInOrigin({ maxRounds: solving.limits.rounds }),
  };
  const hash = seriesHash(domain.name, series);
  const tasks: AuthoredTask[] = [];
  const failures: SpecFailure[] = [];
  // Drawn by the spec alone, so that rewording the question leaves the rest of the task as it was.
  const attempt = (given: Spec, index: number): ReturnType<typeof domain.authoring.author> =>
    unlessTimedOut(solving, (watched) =>
      domain.authoring.author(
        given,
        streamsFor(seriesHash(domain.name, { ...series, settings: {} }), index),
        pack.data,
        watched,
      ),
    );

  for (const index of range(ready.variations)) {
    await step();
    const id = taskId(hash, index);
    if (workspace.has(id)) {
      tasks.push({ id, added: false });
      continue;
    }
    const draft = attempt(spec, index);
    if ("failed" in draft) {
      const isRefuted = (outcome: object): boolean => "failed" in outcome && !("timedOut" in outcome);
      const cannotBeMet = (part: Spec): boolean =>
        domain.authoring.check(part, pack.data).length === 0 && isRefuted(attempt(part, index));
      const parts = failures.length === 0 && isRefuted(draft) ? conflictingParts(spec, cannotBeMet) : [];
      const conflict = parts
        .map(({ path, text }) => ({ line: lineOf(path), text }))
        .sort((left, right) => left.line - right.line);
      failures.push({ variation: index + 1, ...draft, conflict });
    } else {
      const packs = markUnused(pack.credits, pack, draft.problem);
      const task = withAuthorsQuestion(assembleTask(domain, { ...series, packs, index }, draft), ready);
      if ("failed" in task) failures.push({ variation: index + 1, ...task });
      else tasks.push({ id, added: store(workspace, task, ready) });
    }
    // A spec that has not been met in this many tries will hardly be met in the rest.
    if (tasks.length === 0 && failures.length >= HOPELESS_AFTER) break;
  }
  return { file, line: lineOf([]), tasks, failures };
}

function store(workspace: Workspace, task: Task, spec: SpecFile): boolean {
  if (task.verification.verdict !== "unique") throw new Error(`The authored task is ${task.verification.verdict}`);
  const flag = spec.questionOverride && `The spec overrides the wording check: ${spec.questionOverride}`;
  return workspace.transaction(() => {
    const added = workspace.add([recordFor(task)]) > 0;
    if (added && flag) workspace.setReview(task.id, { flag });
    return added;
  });
}

/**
 * Makes the tasks that specs describe, through the same pruning and proof as `generate`, and stores them as pending.
 *
 * @example
 * const { specs } = await author({ specs: ["weekend.yaml"] });
 */
export async function author({ onProgress, signal, ...given }: AuthorOptions): Promise<{ specs: Authored[] }> {
  await loadPlugins(given.plugins);
  const options = parseOptions(optionsSchema, given);
  const ready = prepare(options);
  const checker = checkerFor(options, signal);
  const solving = await loadSolving(options.solver, limitsOf(options));
  const total = sumOf(ready, ({ variations }) => variations);
  let done = 0;
  const step = async (): Promise<void> => {
    await setImmediate();
    signal?.throwIfAborted();
    onProgress?.(done++, total);
  };
  return withWorkspace(options.workspace, { create: true }, async (workspace) => {
    const specs: Authored[] = [];
    for (const each of ready) specs.push(await authorOne(each, workspace, solving, step));
    const ids = specs.flatMap(({ tasks }) => tasks.map(({ id }) => id));
    // The reader is tried on these tasks' own templates, so they must be there first.
    const read =
      checker &&
      (await readBackTasks(workspace, ids, checker).catch((error) => {
        if (!(error instanceof InputError)) throw error;
        throw new InputError([
          ...error.problems,
          { cause: "The tasks are stored, and their questions are unconfirmed" },
        ]);
      }));
    const told = (task: AuthoredTask): AuthoredTask => ({
      ...task,
      meaning: workspace.summary(task.id).meaning,
      ...(read?.has(task.id) && { readBack: read.get(task.id) }),
    });
    return { specs: specs.map((spec) => ({ ...spec, tasks: spec.tasks.map(told) })) };
  });
}

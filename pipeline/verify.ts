import { z } from "zod";
import { countBy, groupBy } from "../model/collections.js";
import { must } from "../model/errors.js";
import { SOLVER_NAMES } from "../model/ilp.js";
import { parseOptions } from "../model/options.js";
import type { Watching } from "../model/progress.js";
import { VERDICTS, type Verdict } from "../model/verdict.js";
import { writeWholeFolder } from "../output/folder.js";
import { claimEarlierCertificates } from "./certificates.js";
import type { VerifiedTask } from "./jobs/check.js";
import { limitOptions, limitsOf } from "./limits.js";
import { loadPlugins, type PluginOptions } from "./plugins/load.js";
import { inBatches, runJobs, workersFor, workersSchema } from "./pool.js";
import { findingsOf, readBackCases } from "./read-back/cases.js";
import { checkerFor, checkerOptions } from "./read-back/checker.js";
import { findTasksInAnySplit, type TaskRef } from "./sources.js";
import { unconfirmedFindings } from "./unconfirmed.js";

const NUMBERS_PER_JOB = 2;

/** `travel/en/7` and `travel/zh/7` are read in turn, so that a file which is the same in both is scanned once. */
function batchesOf(refs: readonly TaskRef[]): TaskRef[][] {
  const byNumber = groupBy(refs, ({ id }) => id.replace(/[^/]+\/(?=[^/]+$)/, ""));
  return inBatches([...byNumber.values()], NUMBERS_PER_JOB).map((batch) => batch.flat());
}

const optionsSchema = z.object({
  /** A folder in the DeepPlanning layout, or any part of one. Default: the workspace. */
  path: z.string().optional(),
  workspace: z.string().optional(),
  solver: z.enum([...SOLVER_NAMES, "both"]).default("glpk"),
  /** Keep each unique task's proof in the result. */
  proofs: z.boolean().default(true),
  /** A folder that gets a certificate of each unique task, for VeriPB to check. */
  certificates: z.string().min(1).optional(),
  workers: workersSchema,
  ...limitOptions,
  ...checkerOptions,
});

export interface VerifyOptions extends PluginOptions, z.input<typeof optionsSchema>, Watching {}

export interface VerifyResult {
  readonly tasks: readonly VerifiedTask[];
  readonly summary: Readonly<Record<Verdict, number>>;
}

/**
 * Solves every task afresh, and gives each one verdict. A stored proof is never believed.
 *
 * @example
 * const { summary } = await verify({ path: "my-export", solver: "both" });
 */
export async function verify({ onProgress, signal, ...given }: VerifyOptions = {}): Promise<VerifyResult> {
  await loadPlugins(given.plugins);
  const options = parseOptions(optionsSchema, given);
  const refs = findTasksInAnySplit(options);
  const solvers = options.solver === "both" ? SOLVER_NAMES : [options.solver];
  const checker = checkerFor(options, signal);
  const read = checker && (await readBackCases(refs, checker));
  const results = new Map<TaskRef, VerifiedTask>();
  const unconfirmed = unconfirmedFindings(options);
  const withMeaning = (ref: TaskRef): VerifiedTask => {
    const task = must(results.get(ref));
    if (!read) return { ...task, findings: [...task.findings, ...unconfirmed(task.id)] };
    const readBack = read.get(ref);
    return { ...task, readBack: readBack ?? [], findings: [...task.findings, ...findingsOf(readBack)] };
  };
  const verifyAll = async (certificates?: string): Promise<void> => {
    const job = { solvers, limits: limitsOf(options), proofs: options.proofs, certificates };
    const jobs = batchesOf(refs).map((batch) => ({ ...job, refs: batch }));
    const inTurn = jobs.flatMap((each) => each.refs);
    for await (const verified of runJobs("check", jobs, {
      workers: workersFor(refs.length, options.workers),
      signal,
    })) {
      for (const task of verified) results.set(must(inTurn[results.size]), task);
      onProgress?.(results.size, refs.length);
    }
  };
  if (options.certificates === undefined) await verifyAll();
  else await writeWholeFolder(options.certificates, claimEarlierCertificates, verifyAll);
  const tasks = refs.map(withMeaning);
  const counts = countBy(tasks, ({ verdict }) => verdict);
  const summary = Object.fromEntries(VERDICTS.map((verdict) => [verdict, counts[verdict] ?? 0]));
  return { tasks, summary: summary as Record<Verdict, number> };
}

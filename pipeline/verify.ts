import { z } from "zod";
import { countBy } from "../model/collections.js";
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
import { findTasksInAnySplit } from "./sources.js";
import { unconfirmedFindings } from "./unconfirmed.js";

const TASKS_PER_JOB = 4;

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
  const tasks: VerifiedTask[] = [];
  const unconfirmed = unconfirmedFindings(options);
  const withMeaning = (task: VerifiedTask): VerifiedTask => {
    if (!read) return { ...task, findings: [...task.findings, ...unconfirmed(task.id)] };
    const readBack = read.get(must(refs[tasks.length]));
    return { ...task, readBack: readBack ?? [], findings: [...task.findings, ...findingsOf(readBack)] };
  };
  const verifyAll = async (certificates?: string): Promise<void> => {
    const job = { solvers, limits: limitsOf(options), proofs: options.proofs, certificates };
    const jobs = inBatches(refs, TASKS_PER_JOB).map((batch) => ({ ...job, refs: batch }));
    for await (const verified of runJobs("check", jobs, {
      workers: workersFor(refs.length, options.workers),
      signal,
    })) {
      for (const task of verified) tasks.push(withMeaning(task));
      onProgress?.(tasks.length, refs.length);
    }
  };
  if (options.certificates === undefined) await verifyAll();
  else await writeWholeFolder(options.certificates, claimEarlierCertificates, verifyAll);
  const counts = countBy(tasks, ({ verdict }) => verdict);
  const summary = Object.fromEntries(VERDICTS.map((verdict) => [verdict, counts[verdict] ?? 0]));
  return { tasks, summary: summary as Record<Verdict, number> };
}

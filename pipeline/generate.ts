import { resolve } from "node:path";
import { z } from "zod";
import { range, sumOf } from "../model/collections.js";
import { SOLVER_NAMES } from "../model/ilp.js";
import { parseOptions } from "../model/options.js";
import type { Watching } from "../model/progress.js";
import { DIFFICULTIES } from "../model/task.js";
import { withWorkspace } from "../store/workspace.js";
import { domainNamed } from "./domains.js";
import { openPack, type Shortfall } from "./jobs/draw.js";
import { limitOptions, limitsOf } from "./limits.js";
import { loadPlugins, type PluginOptions } from "./plugins/load.js";
import { inBatches, runJobs, workersFor, workersSchema } from "./pool.js";
import { refuseForeignFlags, seriesFor } from "./series.js";
import { seriesHash, taskId } from "./task.js";

export const LARGEST_COUNT = 5_000_000;
const TASKS_PER_JOB = 2;

const optionsSchema = z.object({
  domain: z.string(),
  count: z.int().min(1).max(LARGEST_COUNT),
  seed: z.union([z.string().min(1), z.int()]).default(0),
  difficulty: z.enum(DIFFICULTIES).default("standard"),
  /** Pack folders, which combine. None: the built-in pack. */
  packs: z.array(z.string()).default([]),
  /** Constraint kinds to draw from, or ["all"]. Default: the published ones. */
  kinds: z.array(z.string()).optional(),
  /** The domain's own options, as on the command line: { level: "2,3" } or { days: "2-4", lang: "en" }. */
  flags: z.record(z.string(), z.union([z.string(), z.number()]).transform(String).optional()).default({}),
  workspace: z.string().optional(),
  /** Default: every core, if there is enough to do. The tasks are the same for any number. */
  workers: workersSchema,
  /** A Redis URL. The tasks are then made by `planforge worker` processes. */
  queue: z.string().optional(),
  solver: z.enum(SOLVER_NAMES).default("glpk"),
  ...limitOptions,
});

export interface GenerateOptions extends PluginOptions, z.input<typeof optionsSchema>, Watching {
  /** News of the queue: waiting for workers, a lost connection, a refused worker. */
  readonly onNote?: ((text: string) => void) | undefined;
}

export interface GenerateResult {
  readonly added: number;
  /** Made by an earlier run. */
  readonly existing: number;
  readonly groups: readonly { readonly group: string; readonly asked: number; readonly made: number }[];
  readonly shortfalls: readonly Shortfall[];
}

/**
 * Makes proven tasks and stores them as pending. Tasks that the workspace already holds are not made again, so the
 * same call goes on from wherever an earlier one stopped.
 *
 * @example
 * await generate({ domain: "shopping", count: 30, seed: 7, flags: { level: "2,3" } });
 */
export async function generate({ onProgress, signal, onNote, ...given }: GenerateOptions): Promise<GenerateResult> {
  await loadPlugins(given.plugins);
  const options = parseOptions(optionsSchema, given);
  const { count, solver } = options;
  const domain = domainNamed(options.domain);
  refuseForeignFlags(domain, options.flags);
  const pack = openPack(domain.name, options.packs);
  const variants = seriesFor(domain, pack, options);
  const shared = {
    domain: domain.name,
    packFolders: options.packs.map((folder) => resolve(folder)),
    solver,
    limits: limitsOf(options),
  };

  return withWorkspace(options.workspace, { create: true }, async (workspace) => {
    const shares = variants.map(({ group, series }, place) => {
      const hash = seriesHash(domain.name, series);
      const asked = Math.ceil((count - place) / variants.length);
      return { group, series, asked, missing: range(asked).filter((index) => !workspace.has(taskId(hash, index))) };
    });
    // In turns, so that a run stopped early still has an even mix.
    const jobs = shares
      .flatMap(({ group, series, missing }) =>
        inBatches(missing, TASKS_PER_JOB).map((indexes) => ({ ...shared, group, series, indexes })),
      )
      .sort((left, right) => (left.indexes[0] ?? 0) - (right.indexes[0] ?? 0));
    const toMake = sumOf(shares, ({ missing }) => missing.length);
    const results =
      options.queue !== undefined
        ? (await import("./queue/dispatch.js")).dispatch(options.queue, jobs, { signal, onNote })
        : runJobs("draw", jobs, { workers: workersFor(toMake, options.workers), signal });

    const shortfalls: Shortfall[] = [];
    let added = 0;
    let done = count - toMake;
    onProgress?.(done, count);
    for await (const drawn of results) {
      added += workspace.add(drawn.records);
      shortfalls.push(...drawn.shortfalls);
      done += drawn.records.length + drawn.shortfalls.length;
      onProgress?.(done, count);
    }
    const groups = shares.map(({ group, asked }) => ({
      group,
      asked,
      made: asked - shortfalls.filter((short) => short.group === group).length,
    }));
    return { added, existing: count - added - shortfalls.length, groups, shortfalls };
  });
}

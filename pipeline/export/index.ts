import { statfsSync } from "node:fs";
import { z } from "zod";
import { groupBy, sumOf } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { parseOptions } from "../../model/options.js";
import type { Watching } from "../../model/progress.js";
import { writeWholeFolder } from "../../output/folder.js";
import { claimEarlierExport } from "../../output/manifest.js";
import type { TaskFilter, TaskSummary } from "../../store/record.js";
import { type Workspace, withWorkspace } from "../../store/workspace.js";
import { domainNamed } from "../domains.js";
import { loadPlugins, type PluginOptions } from "../plugins/load.js";
import { withoutMissing } from "../plugins/missing.js";
import { workersFor, workersSchema } from "../pool.js";
import { EXPORT_FORMATS, type ExportFormat, FORMATS } from "./formats.js";
import { type LeftOut, selectTasks } from "./select.js";
import { type Sharing, sharingMeter, warningsOn } from "./sharing.js";
import { assignSplits, checkShares } from "./splits.js";
import { type Splits, writeExport } from "./write.js";

const VERY_LARGE_BYTES = 2e9;
/** Below this many tasks, an export is too small to be worth estimating. */
const FEW_TASKS = 250;

const optionsSchema = z.object({
  out: z.string().min(1),
  workspace: z.string().optional(),
  format: z.enum(EXPORT_FORMATS).default("deepplanning"),
  /** Add pending tasks. Rejected ones never leave. */
  includeUnreviewed: z.boolean().default(false),
  /** Leave out tasks with a question whose meaning is unconfirmed. */
  confirmedOnly: z.boolean().default(false),
  /** Each split's share: { train: 0.9, test: 0.1 }. */
  split: z.record(z.string(), z.number().min(0)).optional(),
  /** Cities, themes, categories or constraint kinds. A task that has any of them goes to the test split. */
  holdOut: z.array(z.string()).default([]),
  /** Leave out keys, references, proofs and seeds, and add a canary string. */
  sealed: z.boolean().default(false),
  /** Add a certificate of each task, for VeriPB to check. It holds the key, so never with `sealed`. */
  certificates: z.boolean().default(false),
  workers: workersSchema,
});

export interface ExportOptions extends PluginOptions, z.input<typeof optionsSchema>, Watching {
  readonly filter?: TaskFilter | undefined;
  /** Called before anything is written, if the export will be very large. */
  readonly onLarge?: ((estimatedBytes: number) => void) | undefined;
}

export interface ExportResult {
  readonly out: string;
  /** With none, nothing was written. */
  readonly exported: number;
  readonly splits?: Readonly<Record<string, number>>;
  /** With splits: what the tasks of each later split have in common with training. */
  readonly shared?: readonly Sharing[];
  readonly leftOut: LeftOut;
  readonly warnings: readonly string[];
}

/** From one task of each group. */
function estimateBytes(workspace: Workspace, tasks: readonly TaskSummary[], format: ExportFormat): number {
  return sumOf(groupBy(tasks, ({ domain, group }) => `${domain}/${group}`).values(), (members) => {
    const { files, listings } = FORMATS[format](workspace.task(must(members[0]).id), { split: "", position: 0 });
    const pieces = files.flatMap(({ content }) => (typeof content === "string" ? [content] : [...content]));
    return members.length * sumOf([JSON.stringify(listings), ...pieces], Buffer.byteLength);
  });
}

function refuseIfNoRoom(staging: string, out: string, bytes: number): void {
  const { bavail, bsize } = statfsSync(staging);
  if (bytes <= bavail * bsize) return;
  const cause = `the export needs about ${(bytes / 1e9).toFixed(1)} GB, and ${((bavail * bsize) / 1e9).toFixed(1)} GB are free`;
  throw new InputError({ file: out, cause, fix: "Free some space, choose fewer tasks, or use --format huggingface." });
}

/**
 * Writes the approved tasks to a folder, which appears whole or not at all.
 *
 * @example
 * await exportTasks({ out: "my-set", split: { train: 0.9, test: 0.1 } });
 */
export async function exportTasks({
  filter = {},
  onLarge,
  onProgress,
  signal,
  ...given
}: ExportOptions): Promise<ExportResult> {
  await loadPlugins(given.plugins);
  const options = parseOptions(optionsSchema, given);
  const { out, format, split, holdOut, sealed, certificates } = options;
  if (sealed && certificates) {
    const cause = "a certificate holds its task's key, so a sealed export has none";
    throw new InputError({
      place: "--certificates",
      cause,
      fix: "Add it to the unsealed copy that you keep for scoring.",
    });
  }
  if (split) checkShares(split);
  else if (holdOut.length > 0)
    throw new InputError({ place: "--hold-out", cause: "it needs splits", fix: "Add --split train=0.9,test=0.1." });

  return withWorkspace(options.workspace, {}, async (workspace) => {
    const { tasks: selected, leftOut } = selectTasks(
      workspace,
      filter,
      options.includeUnreviewed,
      options.confirmedOnly,
    );
    const { tasks, notes } = withoutMissing(workspace, selected);
    if (tasks.length === 0) return { out, exported: 0, leftOut, warnings: notes };
    // A dataset must have a split, whereas the DeepPlanning layout without one lies at the top of the folder.
    const onlySplit = format === "deepplanning" ? "" : sealed ? "test" : "train";
    const topicsOf = ({ id, domain }: TaskSummary): string[] => domainNamed(domain).topics?.(workspace.task(id)) ?? [];
    const splits: Splits = split ? assignSplits(tasks, split, holdOut, topicsOf) : new Map([[onlySplit, tasks]]);
    const sharing = sharingMeter(workspace, splits);
    const bytes = tasks.length < FEW_TASKS ? 0 : estimateBytes(workspace, tasks, format);
    const warnings = await writeWholeFolder(out, claimEarlierExport, (staging) => {
      refuseIfNoRoom(staging, out, bytes);
      if (bytes >= VERY_LARGE_BYTES) onLarge?.(bytes);
      const workers = workersFor(tasks.length / 4, options.workers);
      return writeExport(staging, splits, {
        workspace: workspace.folder,
        format,
        sealed,
        certificates,
        workers,
        sharing,
        onProgress,
        signal,
      });
    });
    const shared = sharing.result();
    const sizes = [...splits].map(([name, members]) => [name, members.length] as const);
    const empty = sizes
      .filter(([, size]) => size === 0)
      .map(([name]) => `No task fell into the split "${name}", so it is not there.`);
    return {
      out,
      exported: tasks.length,
      ...(split && { splits: Object.fromEntries(sizes), shared }),
      leftOut,
      warnings: [...notes, ...warnings, ...empty, ...warningsOn(shared)],
    };
  });
}

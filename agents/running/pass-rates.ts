import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { z } from "zod";
import { isFile, parseJson, readText } from "../../input/files.js";
import { groupBy } from "../../model/collections.js";
import { EXPORT_FORMAT, MANIFEST_FILE } from "../../output/manifest.js";
import { domainNamed } from "../../pipeline/domains.js";
import type { TaskSource } from "../../pipeline/sources.js";
import { DEFAULT_WORKSPACE, hasWorkspace } from "../../store/connect.js";
import { withWorkspace } from "../../store/workspace.js";
import { type Attempt, orderedStampOf, stampOf } from "./attempt.js";
import type { Tally } from "./runner.js";

const manifestSchema = z.object({
  format: z.literal(EXPORT_FORMAT),
  tasks: z.array(z.object({ id: z.string().optional(), split: z.string().optional(), cases: z.array(z.string()) })),
});

/** From a split's folder down to one trip's. */
const DEEPEST_PART = 5;

/** The workspace's id for each case of the export that this path is, or lies in. */
function exportedIds(path: string): Map<string, string> {
  for (let folder = resolve(path), up = 0; up <= DEEPEST_PART; folder = dirname(folder), up++) {
    const file = join(folder, MANIFEST_FILE);
    const text = isFile(file) ? readText(file) : "";
    const manifest = text.includes(EXPORT_FORMAT) && manifestSchema.safeParse(parseJson(text, file)).data;
    if (!manifest) continue;
    const [within] = relative(folder, path).split(sep);
    // The splits of a DeepPlanning export each number their cases from the start.
    const inSplit = manifest.tasks.filter(({ split }) => split === within);
    const tasks = inSplit.length > 0 ? inSplit : manifest.tasks;
    return new Map(tasks.flatMap(({ id, cases }) => (id ? cases.map((caseId) => [caseId, id] as const) : [])));
  }
  return new Map();
}

/**
 * Stores the model's pass rate on each task that the workspace still holds as it was played, and says how many those were.
 * A task with episodes left keeps the rate that it has.
 */
export async function recordPassRates(
  { attempts, unfinished }: Tally,
  { path, workspace: folder = DEFAULT_WORKSPACE, model }: TaskSource & { readonly model: string },
): Promise<number> {
  if (attempts.length === 0 || !hasWorkspace(folder)) return 0;
  const exported = path === undefined ? undefined : exportedIds(path);
  const taskOf = (caseId: string): string | undefined => (exported ? exported.get(caseId) : basename(caseId));
  const byTask = groupBy(attempts, ({ id }) => taskOf(id));
  for (const caseId of unfinished) byTask.delete(taskOf(caseId));
  return withWorkspace(folder, {}, (workspace) => {
    const record = (id: string, played: readonly Attempt[]): boolean => {
      const task = workspace.task(id);
      const stamps = domainNamed(task.domain)
        .cases(task)
        .flatMap((it) => [stampOf(it), orderedStampOf(it)]);
      if (!played.every(({ stamp }) => stamps.includes(stamp))) return false;
      workspace.setRuns(id, { model, runs: played.length, passes: played.filter(({ score }) => score.passed).length });
      return true;
    };
    return [...byTask].filter(
      ([id, played]) => id && workspace.has(id) && workspace.transaction(() => record(id, played)),
    ).length;
  });
}

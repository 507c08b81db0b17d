import type { ExportedCase } from "../../model/domain.js";
import type { OutputFile } from "../../model/pack.js";
import type { Task } from "../../model/task.js";
import { type DatasetPlace, datasetLines } from "../../output/dataset.js";
import { domainNamed } from "../domains.js";

export const EXPORT_FORMATS = ["deepplanning", "huggingface"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface Place extends DatasetPlace {
  /** In its series, within its split. */
  readonly position: number;
}

/** What one task adds to an export. */
export interface Rendered {
  readonly caseIds: readonly string[];
  readonly files: readonly OutputFile[];
  /** Entries for files that several tasks share. */
  readonly listings: readonly ExportedCase["listing"][];
  readonly warnings: readonly string[];
}

function inDeepPlanningLayout(task: Task, { split, position, canary }: Place): Rendered {
  const { layout } = domainNamed(task.domain);
  const sealed = canary !== undefined;
  const cases = layout.write(task, position, { sealed });
  const { environment, edits, verification } = task;
  const { verdict, key, proof } = verification;
  const proofText = `${JSON.stringify({ task: task.id, verdict, key, ...proof, environment, edits }, null, 2)}\n`;
  const proofs = sealed ? [] : cases.map(({ id }) => ({ path: `proofs/${id}.json`, content: proofText }));
  const inSplit = (path: string): string => (split ? `${split}/${path}` : path);
  return {
    caseIds: cases.map(({ id }) => id),
    files: [...cases.flatMap(({ files }) => files), ...proofs].map(({ path, content }) => ({
      path: inSplit(path),
      content,
    })),
    listings: cases.map(({ listing }) => ({
      path: inSplit(listing.path),
      entry: { ...(listing.entry as object), plugins: task.origin.plugins, canary },
    })),
    warnings: layout.warnings(task),
  };
}

export const FORMATS: Record<ExportFormat, (task: Task, place: Place) => Rendered> = {
  deepplanning: inDeepPlanningLayout,
  huggingface: (task, place) => ({ ...datasetLines(domainNamed(task.domain), task, place), files: [], warnings: [] }),
};

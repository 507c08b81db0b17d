import { InputError } from "../../model/errors.js";
import type { PackCredit } from "../../model/pack.js";
import type { Task } from "../../model/task.js";
import { writeInto } from "../../output/folder.js";
import { withWorkspace } from "../../store/workspace.js";
import { domainNamed } from "../domains.js";

export interface Placement {
  readonly id: string;
  /** The revision that was chosen for export. */
  readonly revision: number;
  /** Its place in its series. */
  readonly position: number;
}

export interface WriteJob {
  readonly workspace: string;
  readonly folder: string;
  readonly sealed: boolean;
  readonly placements: readonly Placement[];
}

export interface WrittenTask {
  readonly id: string;
  readonly origin: Omit<Task["origin"], "packs">;
  readonly packs: readonly PackCredit[];
  readonly caseIds: readonly string[];
  /** Entries for files that several tasks share. */
  readonly listings: readonly { readonly path: string; readonly entry: unknown }[];
  /** SHA-256 by path. */
  readonly files: Readonly<Record<string, string>>;
  readonly warnings: readonly string[];
}

function writeTask(task: Task, position: number, { folder, sealed }: WriteJob): WrittenTask {
  const { layout } = domainNamed(task.domain);
  const cases = layout.write(task, position, { sealed });
  const { verdict, key, proof } = task.verification;
  const { environment, edits } = task;
  const proofText = `${JSON.stringify({ task: task.id, verdict, key, ...proof, environment, edits }, null, 2)}\n`;
  const proofs = sealed ? [] : cases.map(({ id }) => ({ path: `proofs/${id}.json`, content: proofText }));
  const files = [...cases.flatMap((written) => written.files), ...proofs];
  const { packs, ...origin } = task.origin;
  return {
    id: task.id,
    origin,
    packs,
    caseIds: cases.map(({ id }) => id),
    listings: cases.map(({ listing }) => listing),
    files: Object.fromEntries(files.map((file) => [file.path, writeInto(folder, file)])),
    warnings: layout.warnings(task),
  };
}

export function write(job: WriteJob): Promise<WrittenTask[]> {
  return withWorkspace(job.workspace, {}, (workspace) =>
    job.placements.map(({ id, revision, position }) => {
      const task = workspace.task(id);
      if (workspace.summary(id).revision !== revision) {
        const cause = `task ${id} was changed or reviewed during the export`;
        throw new InputError({ file: job.workspace, cause, fix: "Export again." });
      }
      return writeTask(task, position, job);
    }),
  );
}

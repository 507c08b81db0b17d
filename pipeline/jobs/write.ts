import { InputError } from "../../model/errors.js";
import type { PackCredit } from "../../model/pack.js";
import type { Task } from "../../model/task.js";
import { writeInto } from "../../output/folder.js";
import { withWorkspace } from "../../store/workspace.js";
import { type ExportFormat, FORMATS, type Place, type Rendered } from "../export/formats.js";

export interface Placement {
  readonly id: string;
  /** The revision that was chosen for export. */
  readonly revision: number;
  /** Its place in its series. */
  readonly position: number;
}

export interface WriteJob extends Omit<Place, "position"> {
  readonly workspace: string;
  readonly folder: string;
  readonly format: ExportFormat;
  readonly placements: readonly Placement[];
}

export interface WrittenTask extends Omit<Rendered, "files"> {
  readonly id: string;
  readonly origin: Omit<Task["origin"], "packs">;
  readonly packs: readonly PackCredit[];
  /** SHA-256 by path. */
  readonly files: Readonly<Record<string, string>>;
}

function writeTask(task: Task, position: number, job: WriteJob): WrittenTask {
  const { files, ...rendered } = FORMATS[job.format](task, { ...job, position });
  const { packs, ...origin } = task.origin;
  const hashes = Object.fromEntries(files.map((file) => [file.path, writeInto(job.folder, file)]));
  // Warnings go into the manifest, so they name the finding without its message, which may give the key away.
  const findings = task.verification.findings.map(({ code }) => `\`planforge verify\` reports the finding "${code}"`);
  const warnings = [...rendered.warnings, ...new Set(findings)];
  return { id: task.id, origin, packs, ...rendered, warnings, files: hashes };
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

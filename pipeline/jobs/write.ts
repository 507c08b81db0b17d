import { InputError, must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { PackCredit } from "../../model/pack.js";
import type { Task } from "../../model/task.js";
import { writeInto } from "../../output/folder.js";
import { loadSolving } from "../../solver/load.js";
import { withWorkspace } from "../../store/workspace.js";
import { certificateOf } from "../certificates.js";
import { domainNamed } from "../domains.js";
import { type ExportFormat, FORMATS, type Place, type Rendered } from "../export/formats.js";
import { type Parts, partsOf } from "../export/sharing.js";

export interface Placement extends Pick<Place, "passRates"> {
  readonly id: string;
  /** The revision that was chosen for export. */
  readonly revision: number;
  /** Its place in its series. */
  readonly position: number;
}

export interface WriteJob extends Omit<Place, "position" | "passRates"> {
  readonly workspace: string;
  readonly folder: string;
  readonly format: ExportFormat;
  readonly certificates: boolean;
  readonly placements: readonly Placement[];
  readonly withParts: boolean;
}

export interface WrittenTask extends Omit<Rendered, "files"> {
  readonly id: string;
  readonly origin: Omit<Task["origin"], "packs">;
  readonly packs: readonly PackCredit[];
  /** SHA-256 by path. */
  readonly files: Readonly<Record<string, string>>;
  /** What other splits may have in common with it. */
  readonly parts?: Parts;
}

/** Named by the ids that `verify` gives the exported cases. */
function withCertificates(rendered: Rendered, task: Task, { format, split }: WriteJob, solving: Solving): Rendered {
  const prefix = format === "deepplanning" && split ? `${split}/` : "";
  const domain = domainNamed(task.domain);
  const cases = domain.cases(task);
  const [files, warnings] = [[...rendered.files], [...rendered.warnings]];
  for (const [index, id] of rendered.caseIds.entries()) {
    const taskCase = must(cases[index]);
    // The stored verdict may be from another version of the domain, under which the key was another answer.
    const { verdict } = domain.verify(taskCase, solving);
    const made =
      verdict === "unique"
        ? certificateOf(prefix + id, taskCase, solving)
        : { failed: `Solved afresh, it is ${verdict}.` };
    if ("failed" in made) warnings.push(`${prefix}${id} has no certificate. ${made.failed}`);
    else files.push(...made.files.map(({ path, content }) => ({ path: `certificates/${path}`, content })));
  }
  return { ...rendered, files, warnings };
}

function writeTask(
  task: Task,
  { position, passRates }: Placement,
  job: WriteJob,
  solving: Solving | undefined,
): WrittenTask {
  const plain = FORMATS[job.format](task, { ...job, position, passRates });
  const { files, ...rendered } = solving ? withCertificates(plain, task, job, solving) : plain;
  const { packs, ...origin } = task.origin;
  const hashes = Object.fromEntries(files.map((file) => [file.path, writeInto(job.folder, file)]));
  // Warnings go into the manifest, so they name the finding without its message, which may give the key away.
  const findings = task.verification.findings.map(({ code }) => `\`planforge verify\` reports the finding "${code}"`);
  const warnings = [...rendered.warnings, ...new Set(findings)];
  return {
    id: task.id,
    origin,
    packs,
    ...rendered,
    warnings,
    files: hashes,
    ...(job.withParts && { parts: partsOf(task) }),
  };
}

export async function write(job: WriteJob): Promise<WrittenTask[]> {
  const solving = job.certificates ? await loadSolving() : undefined;
  return withWorkspace(job.workspace, {}, (workspace) =>
    job.placements.map((placement) => {
      const { id, revision } = placement;
      const task = workspace.task(id);
      if (workspace.summary(id).revision !== revision) {
        const cause = `task ${id} was changed or reviewed during the export`;
        throw new InputError({ file: job.workspace, cause, fix: "Export again." });
      }
      return writeTask(task, placement, job, solving);
    }),
  );
}

import { collecting } from "../../input/collecting.js";
import { readPackManifest, requirePack } from "../../input/pack-manifest.js";
import { describeProblem, type InputProblem } from "../../model/errors.js";
import type { PackReport } from "../../model/pack.js";
import { loadSolving } from "../../solver/load.js";
import { DOMAINS } from "../domains.js";

export interface CheckResult extends Pick<PackReport, "problems" | "warnings"> {
  /** Those that the packs hold data for. */
  readonly domains: readonly ({ readonly domain: string } & Pick<PackReport, "counts" | "support">)[];
}

function once(problems: readonly InputProblem[]): InputProblem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}

/** Every problem in packs as they would be combined, and what tasks they support. Throws if a folder is no pack. */
export async function checkPack(folders: readonly string[]): Promise<CheckResult> {
  const problems: InputProblem[] = [];
  for (const folder of folders) {
    requirePack(folder);
    collecting(problems, () => readPackManifest(folder));
  }
  const solving = await loadSolving("glpk");
  const reports = DOMAINS.flatMap(({ name, packTools }) => {
    const report = collecting(problems, () => packTools.check(folders, solving));
    return report ? { domain: name, ...report } : [];
  });
  if (reports.length === 0 && problems.length === 0) {
    problems.push({ file: folders.join(", "), cause: "the pack holds no data", fix: "Import it again." });
  }
  return {
    problems: once([...problems, ...reports.flatMap((report) => report.problems)]),
    warnings: reports.flatMap((report) => report.warnings),
    domains: reports.map(({ domain, counts, support }) => ({ domain, counts, support })),
  };
}

import { collecting } from "../../input/collecting.js";
import { readPackManifest, requirePack } from "../../input/pack-manifest.js";
import { describeProblem, type InputProblem } from "../../model/errors.js";
import type { PackReport } from "../../model/pack.js";
import { loadSolving } from "../../solver/load.js";
import { DOMAINS } from "../domains.js";
import { sampleQuestions } from "./samples.js";

export interface CheckResult extends Pick<PackReport, "problems" | "warnings"> {
  /** Those that the packs hold data for. */
  readonly domains: readonly ({ readonly domain: string; readonly samples?: readonly string[] } & Pick<
    PackReport,
    "counts" | "support"
  >)[];
}

function once(problems: readonly InputProblem[]): InputProblem[] {
  return [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
}

/** Every problem in packs as they would be combined, and what tasks they support. Throws if a folder is no pack.
 * `samples` asks for that many questions from each domain. */
export async function checkPack(
  folders: readonly string[],
  { samples = 0 }: { samples?: number } = {},
): Promise<CheckResult> {
  const problems: InputProblem[] = [];
  for (const folder of folders) {
    requirePack(folder);
    collecting(problems, () => readPackManifest(folder));
  }
  const solving = await loadSolving("glpk");
  const reports = DOMAINS.flatMap((domain) => {
    const report = collecting(problems, () => domain.packTools.check(folders, solving));
    if (!report) return [];
    const warnings = [...report.warnings];
    const isSound = samples > 0 && problems.length + report.problems.length === 0;
    const questions = isSound && collecting(warnings, () => sampleQuestions(domain, folders, samples, solving));
    return { ...report, domain: domain.name, warnings, samples: questions || [] };
  });
  if (reports.length === 0 && problems.length === 0) {
    problems.push({ file: folders.join(", "), cause: "the pack holds no data", fix: "Import it again." });
  }
  return {
    problems: once([...problems, ...reports.flatMap((report) => report.problems)]),
    warnings: reports.flatMap((report) => report.warnings),
    domains: reports.map(({ domain, counts, support, samples }) => ({ domain, counts, support, samples })),
  };
}

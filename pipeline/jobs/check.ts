import { describeProblem, InputError, must } from "../../model/errors.js";
import type { Limits, SolverName, Solving } from "../../model/ilp.js";
import type { Case } from "../../model/task.js";
import { unlessVacuous, type Verification, worstOf } from "../../model/verdict.js";
import { writeInto } from "../../output/folder.js";
import { addToLedger } from "../../output/ownership.js";
import { loadSolving } from "../../solver/load.js";
import { certificateOf } from "../certificates.js";
import { domainNamed } from "../domains.js";
import { MissingPlugin } from "../plugins/missing.js";
import { questionFindings } from "../question-findings.js";
import type { ReadBack } from "../read-back/checker.js";
import { CaseReader, type TaskRef } from "../sources.js";

export interface CheckJob {
  readonly refs: readonly TaskRef[];
  readonly solvers: readonly SolverName[];
  readonly limits: Partial<Limits>;
  readonly proofs: boolean;
  /** The folder to write certificates into. */
  readonly certificates?: string | undefined;
}

export interface VerifiedTask extends Verification {
  readonly id: string;
  /** The name of its `.opb` and `.pbp` files, if a certificate was asked for and written. */
  readonly certificate?: string;
  /** With a `checkModel`: what it made of each question. */
  readonly readBack?: readonly ReadBack[];
}

/** With two solvers, a verdict stands only if both give it. */
function verifyCase(taskCase: Case, solvings: readonly Solving[], reference: unknown): Verification {
  const opinions = solvings.map((solving) =>
    unlessVacuous(domainNamed(taskCase.domain).verify(taskCase, solving, reference)),
  );
  const first = must(opinions[0]);
  if (opinions.every(({ verdict, best }) => verdict === first.verdict && best?.total === first.best?.total))
    return first;
  const details = opinions.map(
    ({ verdict, summary }, index) => `${solvings[index]?.solver.name}: ${verdict}. ${summary}`,
  );
  return { verdict: "unproven", summary: "The solvers do not agree.", details, findings: first.findings };
}

function verifyTask(ref: TaskRef, reader: CaseReader, solvings: readonly Solving[]): Verification {
  try {
    const cases = reader.read(ref);
    const reference = ref.from === "folder" ? domainNamed(ref.domain).layout.reference?.(ref.location) : undefined;
    const results = cases.map((taskCase) => verifyCase(taskCase, solvings, reference));
    const found = [
      ...results.flatMap((result) => result.findings),
      ...cases.flatMap((taskCase) => questionFindings(domainNamed(taskCase.domain), taskCase)),
    ];
    const findings = new Map(found.map((finding) => [finding.message, finding]));
    return { ...worstOf(must(results[0]), ...results), findings: [...findings.values()] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [summary = "", ...details] = error.problems.map(describeProblem);
    // Nothing is known against a task that only lacks its plug-in.
    return { verdict: error instanceof MissingPlugin ? "unproven" : "invalid", summary, details, findings: [] };
  }
}

function withCertificate(task: VerifiedTask, taskCase: Case, solving: Solving, folder: string): VerifiedTask {
  const made = certificateOf(task.id, taskCase, solving);
  if ("failed" in made)
    return {
      ...task,
      findings: [...task.findings, { code: "no-certificate", message: `No certificate was written. ${made.failed}` }],
    };
  for (const file of made.files) addToLedger(folder, file.path, writeInto(folder, file));
  return { ...task, certificate: made.name };
}

export async function check({ refs, solvers, limits, proofs, certificates }: CheckJob): Promise<VerifiedTask[]> {
  const solvings = await Promise.all(
    solvers.map(async (name) => ({ ...(await loadSolving(name, limits)), verdictOnly: !proofs })),
  );
  const reader = new CaseReader();
  try {
    return refs.map((ref) => {
      const { proof, ...result } = verifyTask(ref, reader, solvings);
      const task = { id: ref.id, ...result, ...(proofs && proof && { proof }) };
      if (certificates === undefined || task.verdict !== "unique") return task;
      return withCertificate(task, must(reader.read(ref)[0]), must(solvings[0]), certificates);
    });
  } finally {
    reader.close();
  }
}

import { describeProblem, InputError, must } from "../../model/errors.js";
import type { Limits, SolverName, Solving } from "../../model/ilp.js";
import type { Case } from "../../model/task.js";
import { unlessVacuous, type Verification, worstOf } from "../../model/verdict.js";
import { loadSolving } from "../../solver/load.js";
import { domainNamed } from "../domains.js";
import { questionFindings } from "../question-findings.js";
import { CaseReader, type TaskRef } from "../sources.js";

export interface CheckJob {
  readonly refs: readonly TaskRef[];
  readonly solvers: readonly SolverName[];
  readonly limits: Partial<Limits>;
  readonly proofs: boolean;
}

export interface VerifiedTask extends Verification {
  readonly id: string;
}

/** With two solvers, a verdict stands only if both give it. */
function verifyCase(taskCase: Case, solvings: readonly Solving[]): Verification {
  const opinions = solvings.map((solving) => unlessVacuous(domainNamed(taskCase.domain).verify(taskCase, solving)));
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
    const results = cases.map((taskCase) => verifyCase(taskCase, solvings));
    const found = [
      ...results.flatMap((result) => result.findings),
      ...cases.flatMap((taskCase) => questionFindings(domainNamed(taskCase.domain), taskCase)),
    ];
    const findings = new Map(found.map((finding) => [finding.message, finding]));
    return { ...worstOf(must(results[0]), ...results), findings: [...findings.values()] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [summary = "", ...details] = error.problems.map(describeProblem);
    return { verdict: "invalid", summary, details, findings: [] };
  }
}

export async function check({ refs, solvers, limits, proofs }: CheckJob): Promise<VerifiedTask[]> {
  const solvings = await Promise.all(solvers.map((name) => loadSolving(name, limits)));
  const reader = new CaseReader();
  try {
    return refs.map((ref) => {
      const { proof, ...result } = verifyTask(ref, reader, solvings);
      return { id: ref.id, ...result, ...(proofs && proof && { proof }) };
    });
  } finally {
    reader.close();
  }
}

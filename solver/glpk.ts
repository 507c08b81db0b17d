import loadGlpk, { type GLPK, type LP } from "glpk.js/node";
import { range } from "../model/collections.js";
import type { Claim, Program, Row, Solver, Term } from "../model/ilp.js";

function named(terms: readonly Term[]): { name: string; coef: number }[] {
  return terms.map(([coef, variable]) => ({ name: `x${variable}`, coef }));
}

function boundsOf(glpk: GLPK, { min, max }: Row): LP["subjectTo"][number]["bnds"] {
  const bounds = { lb: min ?? 0, ub: max ?? 0 };
  if (min === undefined) return { ...bounds, type: max === undefined ? glpk.GLP_FR : glpk.GLP_UP };
  if (max === undefined) return { ...bounds, type: glpk.GLP_LO };
  return { ...bounds, type: min === max ? glpk.GLP_FX : glpk.GLP_DB };
}

function solve(glpk: GLPK, program: Program, seconds: number): Claim {
  const binaries = range(program.variableCount).map((variable) => `x${variable}`);
  const { result } = glpk.solve(
    {
      name: "",
      objective: { direction: glpk.GLP_MIN, name: "", vars: named(program.objective) },
      subjectTo: program.rows.map((row) => ({ name: "", vars: named(row.terms), bnds: boundsOf(glpk, row) })),
      binaries,
    },
    { msglev: glpk.GLP_MSG_OFF, presol: true, mipgap: 0, tmlim: Math.max(seconds, 0.001) },
  );
  if (result.status === glpk.GLP_OPT)
    return { status: "optimal", values: binaries.map((name) => result.vars[name] ?? 0) };
  if (result.status === glpk.GLP_NOFEAS) return { status: "infeasible" };
  return { status: "undecided", reason: `glpk status ${result.status}` };
}

export async function glpkSolver(): Promise<Solver> {
  const glpk = await loadGlpk();
  return { name: "glpk", version: glpk.version, solve: (program, seconds) => solve(glpk, program, seconds) };
}

import { sumOf } from "../model/collections.js";
import type { Claim, Program, Row, Solving, Term } from "../model/ilp.js";
import { notAll } from "./builder.js";

/** Whether each variable is 1. */
export type Solution = readonly boolean[];

export interface Unproven {
  readonly status: "unproven";
  /** Which limit was reached, and the flag that raises it. */
  readonly limit: string;
}

export type Outcome =
  | { readonly status: "optimal"; readonly solution: Solution; readonly objective: number }
  | { readonly status: "infeasible" }
  | Unproven;

export function totalOf(terms: readonly Term[], solution: Solution): number {
  return sumOf(terms, ([coefficient, variable]) => (solution[variable] ? coefficient : 0));
}

export function withRows(program: Program, rows: readonly Row[]): Program {
  return { ...program, rows: [...program.rows, ...rows] };
}

/**
 * If the solution breaks the row, a cut that removes it and no valid solution: the variables that push the sum over
 * the edge can't all stay as they are. Its coefficients are 1 and -1, which no tolerance can blur.
 */
function cutIfBroken(row: Row, solution: Solution): Row | undefined {
  const total = totalOf(row.terms, solution);
  const side = total > (row.max ?? total) ? 1 : total < (row.min ?? total) ? -1 : 0;
  if (side === 0) return undefined;
  const pushing = (sign: number, value: boolean): number[] =>
    row.terms
      .filter(([coefficient, variable]) => Math.sign(coefficient) === sign && solution[variable] === value)
      .map(([, variable]) => variable);
  return notAll(pushing(side, true), pushing(-side, false));
}

/** Settles what back ends choke on: a row that no values can meet, a row without terms, no variables. */
function claimFor(program: Program, { solver, limits }: Solving): Claim {
  const impossible = ({ terms, min = -Infinity, max = Infinity }: Row): boolean =>
    Math.max(
      min,
      sumOf(terms, ([coefficient]) => Math.min(coefficient, 0)),
    ) >
    Math.min(
      max,
      sumOf(terms, ([coefficient]) => Math.max(coefficient, 0)),
    );
  if (program.rows.some(impossible)) return { status: "infeasible" };
  if (program.variableCount === 0) return { status: "optimal", values: [] };
  return solver.solve({ ...program, rows: program.rows.filter((row) => row.terms.length > 0) }, limits.seconds);
}

/**
 * The optimum, without believing the back end about it. Each solution is checked again in integers, and cut off if it
 * fails. One that passes is optimal only once a search for anything at least 1 cheaper has come back infeasible.
 */
export function findOptimum(program: Program, solving: Solving): Outcome {
  const { rounds, seconds } = solving.limits;
  const cuts: Row[] = [];
  let best: Outcome = { status: "infeasible" };
  let cheaper: Row[] = [];
  for (let round = 0; round < rounds; round++) {
    const current = withRows(program, [...cheaper, ...cuts]);
    const claim = claimFor(current, solving);
    if (claim.status === "infeasible") return best;
    if (claim.status === "undecided") {
      const limit = `The solver gave no answer within ${seconds} s (${claim.reason}). Raise --time-limit, or try the other --solver.`;
      return { status: "unproven", limit };
    }
    const solution = claim.values.map((value) => value > 0.5);
    const broken = current.rows.flatMap((row) => cutIfBroken(row, solution) ?? []);
    cuts.push(...broken);
    if (broken.length > 0) continue;

    best = { status: "optimal", solution, objective: totalOf(program.objective, solution) };
    if (program.objective.length === 0) return best;
    cheaper = [{ terms: program.objective, max: best.objective - 1 }];
    // Within its tolerance the back end would offer this solution again.
    cuts.push(...cheaper.flatMap((row) => cutIfBroken(row, solution) ?? []));
  }
  return { status: "unproven", limit: `The search was not over after ${rounds} solver calls. Raise --max-rounds.` };
}

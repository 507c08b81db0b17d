import { sumOf } from "../model/collections.js";
import type { Claim, Program, Row, Solver, Solving, Term } from "../model/ilp.js";
import type { Proof } from "../model/verdict.js";
import { VERSION } from "../model/version.js";
import { notAll } from "./builder.js";
import { type Found, type SearchOptions, searchExactly } from "./check/search.js";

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

/** Who found a proof's answers, and who decided. */
export function provenBy({ name, version }: Solver): Pick<Proof, "solver" | "decidedBy"> {
  return { solver: { name, version }, decidedBy: { name: "planforge exact search", version: VERSION } };
}

export function totalOf(terms: readonly Term[], solution: Solution): number {
  return sumOf(terms, ([coefficient, variable]) => (solution[variable] ? coefficient : 0));
}

export function meets(solution: Solution, { terms, min = -Infinity, max = Infinity }: Row): boolean {
  const total = totalOf(terms, solution);
  return total >= min && total <= max;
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

function outOfTime(what: string, { limits, onTimeOut }: Solving): Unproven {
  const limit = `${what} within ${limits.seconds} s. Raise --time-limit.`;
  onTimeOut?.(limit);
  return { status: "unproven", limit };
}

function optimal(program: Program, solution: Solution): Outcome {
  return { status: "optimal", solution, objective: totalOf(program.objective, solution) };
}

/** The back end's answer, once it holds in integers. A solution that does not is cut off. */
export function propose(program: Program, solving: Solving): Outcome {
  let current = program;
  for (let round = 0; round < solving.limits.rounds; round++) {
    const claim = claimFor(current, solving);
    if (claim.status === "infeasible") return claim;
    if (claim.status === "undecided") return outOfTime(`The solver gave no answer (${claim.reason})`, solving);
    const solution = claim.values.map((value) => value > 0.5);
    const [cut] = current.rows.flatMap((row) => cutIfBroken(row, solution) ?? []);
    if (!cut) return optimal(program, solution);
    current = withRows(current, [cut]);
  }
  const limit = `The solver gave no valid solution in ${solving.limits.rounds} calls. Raise --max-rounds.`;
  return { status: "unproven", limit };
}

/**
 * The optimum, without believing the back end about anything. Its solutions are checked again in integers. Its word
 * that nothing is cheaper, or that nothing is feasible, is checked by an exact search, which overrules it.
 */
export function findOptimum(program: Program, solving: Solving): Outcome {
  const proposed = propose(program, solving);
  if (proposed.status === "unproven" || (proposed.status === "optimal" && program.objective.length === 0))
    return proposed;
  const cheaper = proposed.status === "optimal" ? [{ terms: program.objective, max: proposed.objective - 1 }] : [];
  const result = searchExactly(withRows(program, cheaper), solving.limits.seconds);
  if (result === "timed-out") return outOfTime("The solver's answer could not be checked", solving);
  return result[0] ? { status: "optimal", ...result[0] } : proposed;
}

/**
 * Like `findOptimum`, for a program that gains rows from call to call, and without a back end. One exact search finds
 * the best few solutions. A later call takes the first of them that still holds, and searches again only if none does.
 */
export function findingAhead(options: SearchOptions & { readonly count: number }): typeof findOptimum {
  let ahead: readonly Found[] | undefined;
  return (program, solving) => {
    let next = ahead?.find(({ solution }) => program.rows.every((row) => meets(solution, row)));
    if (!next && (!ahead || ahead.length === options.count)) {
      const result = searchExactly(program, solving.limits.seconds, options);
      if (result === "timed-out") return outOfTime("The best answers were not found", solving);
      ahead = result;
      [next] = result;
    }
    return next ? { status: "optimal", ...next } : { status: "infeasible" };
  };
}

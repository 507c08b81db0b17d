import type { Program, Row } from "../../model/ilp.js";
import { Assignment } from "./assignment.js";
import { Branching, type Decision } from "./branching.js";
import { type Matrix, matrixOf, real } from "./matrix.js";
import { Simplex } from "./simplex.js";
import { WeightedSum } from "./weighted-sum.js";

export type SearchResult =
  { readonly status: "found"; readonly solution: readonly boolean[] } | { readonly status: "none" | "timed-out" };

/** Told of each step. When no solution is found, the steps are a proof of that. */
export interface SearchLog {
  /** The rows, added up with these integer weights, fixed a variable or closed the branch. */
  sum(weights: Float64Array): void;
  decide(decision: Decision): void;
  /** The open decisions contradict the rows, by propagation alone. The last of them is taken back. */
  close(): void;
}

const PROBE_PIVOTS = 20;
/** The simplex stops this far above the ceiling, so that its weights still close the branch once they are rounded. */
const CLEARANCE = 0.25;

/** The tightest row that only caps the objective. One with no cap is added if there is none. */
function withCeiling({ rows, objective }: Program): { rows: readonly Row[]; ceilingRow: number } {
  const all: Row[] = [...rows, { terms: objective }];
  const caps = all.map(({ terms, min, max = Number.MAX_VALUE }) =>
    terms === objective && min === undefined ? max : Infinity,
  );
  const ceilingRow = caps.indexOf(caps.reduce((least, cap) => Math.min(least, cap)));
  return { rows: ceilingRow < rows.length ? rows : all, ceilingRow };
}

class Search {
  readonly #program: Program;
  readonly #log: SearchLog | undefined;
  readonly #matrix: Matrix;
  readonly #ceilingRow: number;
  readonly #assignment: Assignment;
  readonly #open: { readonly decision: Decision; readonly fixedCount: number }[] = [];
  /** Built when first needed: propagation alone settles most small programs. */
  #guides: { simplex: Simplex; sum: WeightedSum; branching: Branching } | undefined;
  #best: boolean[] | undefined;

  constructor(program: Program, log: SearchLog | undefined) {
    const { rows, ceilingRow } = withCeiling(program);
    this.#program = program;
    this.#log = log;
    this.#matrix = matrixOf(program.variableCount, rows);
    this.#ceilingRow = ceilingRow;
    this.#assignment = new Assignment(this.#matrix);
  }

  run(deadline: number): SearchResult {
    const assignment = this.#assignment;
    while (performance.now() < deadline) {
      if (assignment.propagate() && this.#advance()) continue;
      this.#log?.close();
      const last = this.#open.pop();
      if (!last || (this.#best && this.#program.objective.length === 0))
        return this.#best ? { status: "found", solution: this.#best } : { status: "none" };
      const [variable, value] = last.decision;
      assignment.undoTo(last.fixedCount);
      assignment.fix(variable, 1 - value);
      assignment.recheck(this.#ceilingRow);
      this.#guides?.simplex.restore(this.#open.length);
    }
    return { status: "timed-out" };
  }

  /** Fixes at least one more variable. False if the branch holds no solution that is better than the best. */
  #advance(): boolean {
    const assignment = this.#assignment;
    const { values } = assignment;
    if (assignment.fixedCount === values.length) {
      this.#best = Array.from(values, (value) => value === 1);
      this.#matrix.max[this.#ceilingRow] = assignment.totalOf(this.#ceilingRow) - 1;
      return false;
    }
    this.#guides ??= {
      simplex: new Simplex(this.#matrix, this.#program.objective, this.#ceilingRow),
      sum: new WeightedSum(this.#matrix),
      branching: new Branching(values.length),
    };
    const { simplex, sum, branching } = this.#guides;
    const ceiling = real(this.#matrix.max, this.#ceilingRow) + CLEARANCE;
    const ending = simplex.solve(values, ceiling);
    const before = assignment.fixedCount;
    const holds = sum.propagate(simplex.weightsFor(ending), assignment);
    if (!holds || assignment.fixedCount > before) this.#log?.sum(sum.weights);
    if (!holds || !assignment.propagate()) return false;
    const isStale = (value: number, variable: number): boolean =>
      value >= 0 && Math.abs(value - real(simplex.point, variable)) > 1e-6;
    // Advice that failed means that rounding errors have piled up.
    if (ending !== "optimal") simplex.reset();
    if (assignment.fixedCount > before && (assignment.fixedCount === values.length || values.some(isStale)))
      return true;

    const { fixedCount } = assignment;
    const { bound } = simplex;
    const depth = this.#open.length;
    simplex.save(depth);
    const decision = branching.choose(values, simplex.point, ceiling - bound, (variable, value) => {
      assignment.fix(variable, value);
      const probed = assignment.propagate() ? simplex.solve(values, ceiling, PROBE_PIVOTS) : "infeasible";
      const gain = probed === "infeasible" || probed === "too-dear" ? Infinity : simplex.bound - bound;
      assignment.undoTo(fixedCount);
      simplex.restore(depth);
      return gain;
    });
    this.#open.push({ decision, fixedCount });
    this.#log?.decide(decision);
    assignment.fix(...decision);
    return true;
  }
}

/**
 * Finds a best solution, or proves that there is none. Variables are fixed and branches closed in exact integers, by
 * one row or by a weighted sum of rows. Floating point only suggests the weights and the next variable, so its errors
 * cost time alone. To look only below a ceiling, add a row whose terms are the objective itself.
 */
export function searchExactly(program: Program, seconds: number, log?: SearchLog): SearchResult {
  return new Search(program, log).run(performance.now() + seconds * 1000);
}

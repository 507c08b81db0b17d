import type { Program, Row } from "../../model/ilp.js";
import { Assignment } from "./assignment.js";
import { Branching, type Decision, WHOLE } from "./branching.js";
import { type Matrix, matrixOf, real } from "./matrix.js";
import { Simplex } from "./simplex.js";
import { WeightedSum } from "./weighted-sum.js";

export interface Found {
  readonly solution: readonly boolean[];
  readonly objective: number;
}

export interface SearchOptions {
  /** How many of the best solutions are wanted. Default: 1. */
  readonly count?: number;
  /** Solutions that are dearer than the best by more than this are not wanted. */
  readonly within?: number;
  readonly log?: SearchLog;
}

/** Told of each step. When no solution is found, the steps are a proof of that. */
export interface SearchLog {
  /** The rows, added up with these integer weights, fixed a variable or closed the branch. */
  sum(weights: Float64Array): void;
  decide(decision: Decision): void;
  /** The open decisions contradict the rows, by propagation alone. The last of them is taken back. */
  close(): void;
}

const PROBE_PIVOTS = 6;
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
  readonly #options: SearchOptions;
  readonly #matrix: Matrix;
  readonly #ceilingRow: number;
  readonly #assignment: Assignment;
  readonly #open: { readonly decision: Decision; readonly fixedCount: number }[] = [];
  /** Built when first needed: propagation alone settles most small programs. */
  #guides: { simplex: Simplex; sum: WeightedSum; branching: Branching } | undefined;
  #best: Found[] = [];

  constructor(program: Program, options: SearchOptions) {
    const { rows, ceilingRow } = withCeiling(program);
    this.#program = program;
    this.#options = options;
    this.#matrix = matrixOf(program.variableCount, rows);
    this.#ceilingRow = ceilingRow;
    this.#assignment = new Assignment(this.#matrix);
  }

  run(deadline: number): Found[] | "timed-out" {
    const assignment = this.#assignment;
    while (performance.now() < deadline) {
      if (assignment.propagate() && this.#advance()) continue;
      this.#options.log?.close();
      const last = this.#open.pop();
      if (!last) return this.#best;
      const [variable, value] = last.decision;
      assignment.undoTo(last.fixedCount);
      assignment.fix(variable, 1 - value);
      assignment.recheck(this.#ceilingRow);
      this.#guides?.simplex.restore(this.#open.length);
    }
    return "timed-out";
  }

  /** Keeps the solution that the assignment has become, and lowers the ceiling to what is still wanted. */
  #keep(): void {
    const { count = 1, within = Infinity } = this.#options;
    const solution = Array.from(this.#assignment.values, (value) => value === 1);
    const all = [...this.#best, { solution, objective: this.#assignment.totalOf(this.#ceilingRow) }];
    all.sort((left, right) => left.objective - right.objective);
    const dearest = (all[0] as Found).objective + within;
    this.#best = all.filter(({ objective }, place) => place < count && objective <= dearest);
    const toBeat = this.#best[count - 1]?.objective ?? Infinity;
    const { max } = this.#matrix;
    max[this.#ceilingRow] = Math.min(real(max, this.#ceilingRow), Math.floor(dearest), toBeat - 1);
  }

  /** Fixes at least one more variable. False if the branch holds no solution that is still wanted. */
  #advance(): boolean {
    const assignment = this.#assignment;
    const { values } = assignment;
    if (assignment.fixedCount === values.length) {
      this.#keep();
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
    if (!holds || assignment.fixedCount > before) this.#options.log?.sum(sum.weights);
    if (!holds || !assignment.propagate()) return false;
    const isStale = (value: number, variable: number): boolean =>
      value >= 0 && Math.abs(value - real(simplex.point, variable)) > WHOLE;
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
    this.#options.log?.decide(decision);
    assignment.fix(...decision);
    return true;
  }
}

/**
 * The best solutions, best first. Fewer than were asked for is a proof that there are no more.
 * Variables are fixed and branches closed in exact integers, by
 * one row or by a weighted sum of rows. Floating point only suggests the weights and the next variable, so its errors
 * cost time alone. To look only below a ceiling, add a row whose terms are the objective itself.
 */
export function searchExactly(program: Program, seconds: number, options: SearchOptions = {}): Found[] | "timed-out" {
  return new Search(program, options).run(performance.now() + seconds * 1000);
}

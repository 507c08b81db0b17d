import type { Program } from "../../model/ilp.js";
import { FREE } from "./assignment.js";

const FEASIBLE = 1e-9;
const SMALLEST_PIVOT = 1e-9;
const NEGLIGIBLE = 1e-13;

/** Advice only: the search checks weights exactly, and uses a point just to choose a variable. */
export type Advice = { readonly point: Float64Array } | { readonly weights: Float64Array } | undefined;

function at(numbers: Float64Array | Int32Array, index: number): number {
  return numbers[index] as number;
}

/**
 * The linear relaxation, by a dense dual simplex that starts from the basis of the call before.
 * Unknowns 0 to n - 1 are the variables, and unknown n + i is row i's scaled sum. All have two finite bounds, so any
 * basis can be made dual feasible.
 */
export class Relaxation {
  readonly #width: number;
  readonly #scales: Float64Array;
  readonly #lower: Float64Array;
  readonly #upper: Float64Array;
  readonly #value: Float64Array;
  /** Each basic unknown as a combination of the others. */
  readonly #tableau: Float64Array[];
  readonly #costs: Float64Array;
  readonly #basic: Int32Array;
  readonly #nonbasic: Int32Array;

  constructor({ variableCount, objective, rows }: Program) {
    this.#width = variableCount;
    this.#lower = new Float64Array(variableCount + rows.length);
    this.#upper = this.#lower.slice();
    this.#value = this.#lower.slice();
    this.#basic = Int32Array.from(rows, (_, index) => variableCount + index);
    this.#nonbasic = new Int32Array(variableCount).map((_, index) => index);
    this.#scales = Float64Array.from(
      rows,
      ({ terms }) => 1 / terms.reduce((most, [size]) => Math.max(most, Math.abs(size)), 1),
    );
    const cells = new Float64Array(rows.length * variableCount);
    this.#tableau = rows.map(({ terms, min = -Infinity, max = Infinity }, index) => {
      const scale = at(this.#scales, index);
      const line = cells.subarray(index * variableCount, (index + 1) * variableCount);
      for (const [coefficient, variable] of terms) line[variable] = coefficient * scale;
      this.#lower[variableCount + index] = Math.max(min * scale, -terms.length - 1);
      this.#upper[variableCount + index] = Math.min(max * scale, terms.length + 1);
      return line;
    });
    // Slightly uneven costs keep the method from stalling on ties.
    this.#costs = new Float64Array(variableCount).map((_, index) => 1e-4 * (1 + ((index * 0.618034) % 1)));
    for (const [coefficient, variable] of objective) this.#costs[variable] = at(this.#costs, variable) + coefficient;
  }

  /** Undefined if it did not settle. */
  advise(values: Int8Array): Advice {
    for (let variable = 0; variable < this.#width; variable++) {
      this.#lower[variable] = values[variable] === 1 ? 1 : 0;
      this.#upper[variable] = values[variable] === FREE ? 1 : at(this.#lower, variable);
    }
    this.#placeAtBounds();
    for (let pivots = 0; pivots < 50 + 4 * this.#value.length; pivots++) {
      const leaving = this.#mostViolatedRow();
      if (leaving < 0) return { point: this.#value.subarray(0, this.#width) };
      const unknown = at(this.#basic, leaving);
      const rise = at(this.#value, unknown) < at(this.#lower, unknown) ? 1 : -1;
      const entering = this.#cheapestColumn(leaving, rise);
      if (entering < 0) return { weights: this.#weightsOf(leaving, rise) };
      this.#pivot(leaving, entering, at(rise > 0 ? this.#lower : this.#upper, unknown));
    }
    return undefined;
  }

  #line(row: number): Float64Array {
    return this.#tableau[row] as Float64Array;
  }

  #placeAtBounds(): void {
    for (let column = 0; column < this.#width; column++) {
      const unknown = at(this.#nonbasic, column);
      this.#move(
        column,
        at(at(this.#costs, column) >= 0 ? this.#lower : this.#upper, unknown) - at(this.#value, unknown),
      );
    }
  }

  #move(column: number, step: number): void {
    if (step === 0) return;
    const moved = at(this.#nonbasic, column);
    this.#value[moved] = at(this.#value, moved) + step;
    for (let row = 0; row < this.#basic.length; row++) {
      const unknown = at(this.#basic, row);
      this.#value[unknown] = at(this.#value, unknown) + step * at(this.#line(row), column);
    }
  }

  #mostViolatedRow(): number {
    let worstRow = -1;
    let worst = FEASIBLE;
    for (let row = 0; row < this.#basic.length; row++) {
      const unknown = at(this.#basic, row);
      const value = at(this.#value, unknown);
      const violation = Math.max(at(this.#lower, unknown) - value, value - at(this.#upper, unknown));
      if (violation > worst) {
        worstRow = row;
        worst = violation;
      }
    }
    return worstRow;
  }

  /** The dual ratio test, among the unknowns that can move the row's own the way it must go. */
  #cheapestColumn(row: number, rise: number): number {
    const line = this.#line(row);
    let bestColumn = -1;
    let best = Infinity;
    for (let column = 0; column < this.#width; column++) {
      const effect = at(line, column) * rise;
      const unknown = at(this.#nonbasic, column);
      const room = at(effect > 0 ? this.#upper : this.#lower, unknown) - at(this.#value, unknown);
      if (Math.abs(effect) < SMALLEST_PIVOT || Math.abs(room) < FEASIBLE) continue;
      const ratio = (Math.abs(at(this.#costs, column)) + FEASIBLE) / Math.abs(effect);
      if (ratio < best) {
        bestColumn = column;
        best = ratio;
      }
    }
    return bestColumn;
  }

  #pivot(row: number, column: number, target: number): void {
    const line = this.#line(row);
    const pivot = at(line, column);
    const leaving = at(this.#basic, row);
    this.#move(column, (target - at(this.#value, leaving)) / pivot);
    this.#value[leaving] = target;
    line[column] = -1;
    const used: number[] = [];
    for (let other = 0; other < this.#width; other++) {
      line[other] = Math.abs(at(line, other)) < NEGLIGIBLE ? 0 : at(line, other) / -pivot;
      if (line[other] !== 0) used.push(other);
    }
    for (const updated of [...this.#tableau, this.#costs]) {
      const factor = at(updated, column);
      if (updated === line || factor === 0) continue;
      updated[column] = 0;
      for (const other of used) updated[other] = at(updated, other) + factor * at(line, other);
    }
    this.#basic[row] = at(this.#nonbasic, column);
    this.#nonbasic[column] = leaving;
  }

  /** The weights of the original rows that add up to this line of the tableau. */
  #weightsOf(row: number, rise: number): Float64Array {
    const weights = new Float64Array(this.#scales.length);
    const weigh = (unknown: number, weight: number): void => {
      if (unknown >= this.#width)
        weights[unknown - this.#width] = weight * rise * at(this.#scales, unknown - this.#width);
    };
    weigh(at(this.#basic, row), -1);
    for (let column = 0; column < this.#width; column++) weigh(at(this.#nonbasic, column), at(this.#line(row), column));
    return weights;
  }
}

import type { Variable } from "../../model/ilp.js";
import { type Matrix, real, whole } from "./matrix.js";

export const FREE = -1;

/** A partial assignment that fixes whatever a single row forces. All of its arithmetic is in exact integers. */
export class Assignment {
  /** 0, 1 or FREE. */
  readonly values: Int32Array;
  readonly #matrix: Matrix;
  /** The range that each row's sum can still take. */
  readonly #lowest: Float64Array;
  readonly #highest: Float64Array;
  readonly #trail: Variable[] = [];
  readonly #unchecked: number[] = [];
  readonly #isUnchecked: Uint8Array;

  constructor(matrix: Matrix) {
    const { rows, columns, sizes } = matrix;
    this.values = new Int32Array(columns.starts.length - 1).fill(FREE);
    this.#matrix = matrix;
    this.#lowest = new Float64Array(sizes.length);
    this.#highest = new Float64Array(sizes.length);
    this.#isUnchecked = new Uint8Array(sizes.length);
    for (let row = 0; row < sizes.length; row++) {
      for (let entry = whole(rows.starts, row); entry < whole(rows.starts, row + 1); entry++)
        this.#lowest[row] = real(this.#lowest, row) + Math.min(real(rows.coefficients, entry), 0);
      this.#highest[row] = real(this.#lowest, row) + real(sizes, row);
      this.recheck(row);
    }
  }

  get fixedCount(): number {
    return this.#trail.length;
  }

  /** A row's sum, once every variable is fixed. */
  totalOf(row: number): number {
    return real(this.#lowest, row);
  }

  fix(variable: Variable, value: number): void {
    this.values[variable] = value;
    this.#trail.push(variable);
    this.#narrowRows(variable, 1);
  }

  recheck(row: number): void {
    if (this.#isUnchecked[row] === 0) this.#unchecked.push(row);
    this.#isUnchecked[row] = 1;
  }

  /** Frees all but the first `count` variables that were fixed. Those must have been propagated. */
  undoTo(count: number): void {
    while (this.#trail.length > count) {
      const variable = this.#trail.pop() as Variable;
      this.#narrowRows(variable, -1);
      this.values[variable] = FREE;
    }
    while (this.#unchecked.length > 0) this.#isUnchecked[this.#unchecked.pop() as number] = 0;
  }

  /** False if some row can no longer be met. */
  propagate(): boolean {
    const { rows, min, max } = this.#matrix;
    for (let row = this.#unchecked.pop(); row !== undefined; row = this.#unchecked.pop()) {
      this.#isUnchecked[row] = 0;
      const roomAbove = real(max, row) - real(this.#lowest, row);
      const roomBelow = real(this.#highest, row) - real(min, row);
      if (roomAbove < 0 || roomBelow < 0) return false;
      if (this.#lowest[row] === this.#highest[row]) continue;
      for (let entry = whole(rows.starts, row), end = whole(rows.starts, row + 1); entry < end; entry++) {
        const coefficient = real(rows.coefficients, entry);
        const size = Math.abs(coefficient);
        if (size <= roomAbove && size <= roomBelow) break;
        const variable = whole(rows.indices, entry);
        const mustLower = size > roomAbove;
        if (this.values[variable] === FREE) this.fix(variable, mustLower === coefficient > 0 ? 0 : 1);
      }
    }
    return true;
  }

  #narrowRows(variable: Variable, direction: 1 | -1): void {
    const { starts, indices, coefficients } = this.#matrix.columns;
    const isOne = this.values[variable] === 1;
    for (let entry = whole(starts, variable), end = whole(starts, variable + 1); entry < end; entry++) {
      const row = whole(indices, entry);
      const coefficient = real(coefficients, entry);
      if (isOne === coefficient > 0) this.#lowest[row] = real(this.#lowest, row) + direction * Math.abs(coefficient);
      else this.#highest[row] = real(this.#highest, row) - direction * Math.abs(coefficient);
      if (direction === 1) this.recheck(row);
    }
  }
}

import { type Assignment, FREE } from "./assignment.js";
import { type Matrix, real, whole } from "./matrix.js";

/** Half of the range in which doubles hold every integer. The other half is room for rounding in the scale itself. */
const EXACT_RANGE = 2 ** 52;

/**
 * The rows added up with weights, as one more row to propagate. A positive weight takes a row's `max` and a negative
 * one its `min`. Any weights give a valid inequality, so they may come from floating point. They are cut down to
 * integers so small that no partial sum leaves the exact range, and so the sum itself is exact.
 */
export class WeightedSum {
  /** The integers last used, for each row. */
  readonly weights: Float64Array;
  readonly #matrix: Matrix;
  readonly #coefficients: Float64Array;

  constructor(matrix: Matrix) {
    this.#matrix = matrix;
    this.weights = new Float64Array(matrix.sizes.length);
    this.#coefficients = new Float64Array(matrix.columns.starts.length - 1);
  }

  /** Fixes the variables that the sum forces. False if no completion of the assignment can meet it. */
  propagate(suggested: Float64Array, assignment: Assignment): boolean {
    const { starts, indices, coefficients } = this.#matrix.columns;
    const { values } = assignment;
    let room = this.#weigh(suggested);
    for (let variable = 0; variable < values.length; variable++) {
      if (values[variable] === 0) continue;
      let sum = 0;
      for (let entry = whole(starts, variable), end = whole(starts, variable + 1); entry < end; entry++)
        sum += real(this.weights, whole(indices, entry)) * real(coefficients, entry);
      this.#coefficients[variable] = sum;
      if (values[variable] === 1 || sum < 0) room -= sum;
    }
    if (room < 0) return false;
    for (let variable = 0; variable < values.length; variable++) {
      const coefficient = real(this.#coefficients, variable);
      if (values[variable] === FREE && Math.abs(coefficient) > room) assignment.fix(variable, coefficient > 0 ? 0 : 1);
    }
    return true;
  }

  /** Sets the integer weights, and returns the most that the sum may be. */
  #weigh(suggested: Float64Array): number {
    const { min, max, sizes } = this.#matrix;
    const { weights } = this;
    let size = 0;
    for (let row = 0; row < weights.length; row++) {
      const weight = real(suggested, row);
      const bound = real(weight > 0 ? max : min, row);
      weights[row] = Number.isFinite(weight * bound) ? weight : 0;
      if (weights[row] !== 0) size += Math.abs(weight) * (real(sizes, row) + Math.abs(bound));
    }
    // Rounding to the nearest integer at most doubles a weight.
    const scale = 2 ** Math.floor(Math.log2(EXACT_RANGE / 2 / size));
    let limit = 0;
    for (let row = 0; row < weights.length; row++) {
      const weight = Number.isFinite(scale) ? Math.round(real(weights, row) * scale) : 0;
      weights[row] = weight;
      if (weight !== 0) limit += weight * real(weight > 0 ? max : min, row);
    }
    return limit;
  }
}

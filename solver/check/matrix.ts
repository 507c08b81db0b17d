import type { Row } from "../../model/ilp.js";

/** A read whose index is known to be in range. One for each sort of array, so that each compiles to a plain load. */
export const real = (numbers: Float64Array, index: number): number => numbers[index] as number;
export const whole = (numbers: Int32Array, index: number): number => numbers[index] as number;

/** Adds a multiple of one stretch to another. The search spends most of its time here, so it goes four at a time. */
export function addTimes(
  target: Float64Array,
  start: number,
  source: Float64Array,
  from: number,
  length: number,
  factor: number,
): void {
  const end = from + length;
  let to = start;
  let at = from;
  for (; at + 3 < end; to += 4, at += 4) {
    target[to] = real(target, to) + factor * real(source, at);
    target[to + 1] = real(target, to + 1) + factor * real(source, at + 1);
    target[to + 2] = real(target, to + 2) + factor * real(source, at + 2);
    target[to + 3] = real(target, to + 3) + factor * real(source, at + 3);
  }
  for (; at < end; to++, at++) target[to] = real(target, to) + factor * real(source, at);
}

export function squaredLength(numbers: Float64Array, from: number, length: number): number {
  let sum = 0;
  for (let at = from; at < from + length; at++) sum += real(numbers, at) * real(numbers, at);
  return sum;
}

/** Sparse lines: line i has the entries from `starts[i]` up to `starts[i + 1]`. */
export interface Lines {
  readonly starts: Int32Array;
  readonly indices: Int32Array;
  readonly coefficients: Float64Array;
}

/** A program's rows in flat arrays. Every number is an exact integer, or an infinite bound. */
export interface Matrix {
  /** Each row's variables, largest coefficient first. */
  readonly rows: Lines;
  /** Each variable's rows. */
  readonly columns: Lines;
  readonly min: Float64Array;
  readonly max: Float64Array;
  /** Each row's coefficients added up without their signs. */
  readonly sizes: Float64Array;
}

function transposed({ starts, indices, coefficients }: Lines, count: number): Lines {
  const result = { starts: new Int32Array(count + 1), indices: indices.slice(), coefficients: coefficients.slice() };
  for (const index of indices) result.starts[index + 1] = whole(result.starts, index + 1) + 1;
  for (let line = 0; line < count; line++)
    result.starts[line + 1] = whole(result.starts, line + 1) + whole(result.starts, line);
  const next = result.starts.slice();
  for (let line = 0; line + 1 < starts.length; line++) {
    for (let entry = whole(starts, line); entry < whole(starts, line + 1); entry++) {
      const place = whole(next, whole(indices, entry));
      next[whole(indices, entry)] = place + 1;
      result.indices[place] = line;
      result.coefficients[place] = real(coefficients, entry);
    }
  }
  return result;
}

export function matrixOf(variableCount: number, rows: readonly Row[]): Matrix {
  const count = rows.reduce((sum, { terms }) => sum + terms.length, 0);
  const starts = new Int32Array(rows.length + 1);
  const lines = { starts, indices: new Int32Array(count), coefficients: new Float64Array(count) };
  const sizes = new Float64Array(rows.length);
  let entry = 0;
  for (const [row, { terms }] of rows.entries()) {
    for (const [coefficient, variable] of terms.toSorted((left, right) => Math.abs(right[0]) - Math.abs(left[0]))) {
      sizes[row] = real(sizes, row) + Math.abs(coefficient);
      if (!Number.isInteger(coefficient) || !Number.isSafeInteger(real(sizes, row)))
        throw new RangeError(`Coefficients must be integers with an exact sum, but one is ${coefficient}`);
      if (!(Number.isInteger(variable) && variable >= 0 && variable < variableCount))
        throw new RangeError(`A row uses variable ${variable}, but the program has ${variableCount} variables`);
      lines.indices[entry] = variable;
      lines.coefficients[entry++] = coefficient;
    }
    starts[row + 1] = entry;
  }
  return {
    rows: lines,
    columns: transposed(lines, variableCount),
    min: new Float64Array(rows.map(({ min = -Infinity }) => Math.ceil(min))),
    max: new Float64Array(rows.map(({ max = Infinity }) => Math.floor(max))),
    sizes,
  };
}

import { must } from "../../model/errors.js";
import type { Program, Term, Variable } from "../../model/ilp.js";

export const FREE = -1;

interface TrackedRow {
  /** Largest coefficient first. */
  readonly terms: readonly Term[];
  readonly min: number;
  readonly max: number;
  /** The range that the sum can still take. */
  lowest: number;
  highest: number;
}

/** A partial assignment that fixes whatever a single row forces. All of its arithmetic is in exact integers. */
export class Assignment {
  /** 0, 1 or FREE. */
  readonly values: Int8Array;
  readonly #rows: TrackedRow[];
  readonly #uses: { row: TrackedRow; coefficient: number }[][];
  readonly #trail: Variable[] = [];
  #unchecked: TrackedRow[];

  constructor({ variableCount, rows }: Program) {
    this.values = new Int8Array(variableCount).fill(FREE);
    this.#uses = Array.from({ length: variableCount }, () => []);
    this.#rows = rows.map(({ terms, min = -Infinity, max = Infinity }) => {
      const sorted = terms.toSorted((left, right) => Math.abs(right[0]) - Math.abs(left[0]));
      const row = { terms: sorted, min, max, lowest: 0, highest: 0 };
      for (const [coefficient, variable] of terms) {
        row.lowest += Math.min(coefficient, 0);
        row.highest += Math.max(coefficient, 0);
        must(this.#uses[variable], `variable ${variable} in the program`).push({ row, coefficient });
      }
      return row;
    });
    this.#unchecked = [...this.#rows];
  }

  get fixedCount(): number {
    return this.#trail.length;
  }

  fix(variable: Variable, value: 0 | 1): void {
    this.values[variable] = value;
    this.#trail.push(variable);
    this.#narrowRows(variable, 1);
  }

  /** Frees all but the first `count` variables that were fixed. Those must have been propagated. */
  undoTo(count: number): void {
    while (this.#trail.length > count) {
      const variable = must(this.#trail.pop());
      this.#narrowRows(variable, -1);
      this.values[variable] = FREE;
    }
    this.#unchecked = [];
  }

  /** False if some row can no longer be met. */
  propagate(): boolean {
    for (let row = this.#unchecked.pop(); row; row = this.#unchecked.pop()) {
      const roomAbove = row.max - row.lowest;
      const roomBelow = row.highest - row.min;
      if (roomAbove < 0 || roomBelow < 0) return false;
      for (const [coefficient, variable] of row.terms) {
        const size = Math.abs(coefficient);
        if (size <= roomAbove && size <= roomBelow) break;
        if (this.values[variable] !== FREE) continue;
        const mustLower = size > roomAbove;
        this.fix(variable, mustLower === coefficient > 0 ? 0 : 1);
      }
    }
    return true;
  }

  #narrowRows(variable: Variable, direction: 1 | -1): void {
    const isOne = this.values[variable] === 1;
    for (const { row, coefficient } of this.#uses[variable] ?? []) {
      if (isOne === coefficient > 0) row.lowest += direction * Math.abs(coefficient);
      else row.highest -= direction * Math.abs(coefficient);
      if (direction === 1 && this.#unchecked.at(-1) !== row) this.#unchecked.push(row);
    }
  }
}

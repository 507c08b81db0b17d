import type { Row } from "../../model/ilp.js";
import { FREE } from "./assignment.js";

const PRECISION = 2 ** 60;

/**
 * Whether the rows, added up with these weights, give an inequality that no completion of `values` can meet.
 * A positive weight takes a row's `max` and a negative one its `min`. Any weights give a valid inequality, so they
 * may come from floating point; the sum itself is exact.
 */
export function contradicts(rows: readonly Row[], weights: Float64Array, values: Int8Array): boolean {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0);
  if (!(largest > 0 && largest < Infinity)) return false;
  const coefficients = new Array<bigint>(values.length).fill(0n);
  let limit = 0n;
  for (const [index, row] of rows.entries()) {
    const scaled = Math.round(((weights[index] ?? 0) / largest) * PRECISION);
    const bound = scaled > 0 ? row.max : row.min;
    if (scaled === 0 || bound === undefined || !Number.isFinite(bound)) continue;
    const weight = BigInt(scaled);
    limit += weight * BigInt(scaled > 0 ? Math.floor(bound) : Math.ceil(bound));
    for (const [coefficient, variable] of row.terms) {
      if (values[variable] !== 0)
        coefficients[variable] = (coefficients[variable] ?? 0n) + weight * BigInt(coefficient);
    }
  }
  let lowest = 0n;
  for (const [variable, coefficient] of coefficients.entries()) {
    if (values[variable] !== FREE || coefficient < 0n) lowest += coefficient;
  }
  return lowest > limit;
}

import { sumOf } from "../../model/collections.js";

/** A figure from 0 to 1, with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;
const NO_SPREAD = 1e-12;

/**
 * Wilson's interval, with tasks as the sample: runs of one task are not independent. Its size is the number of coin
 * flips that would vary as much as the tasks' own figures do, so for one run a task it is the usual interval.
 */
export function estimate(value: number, byTask: readonly number[]): Estimate {
  const variance = sumOf(byTask, (figure) => (figure - value) ** 2) / byTask.length;
  const size = variance < NO_SPREAD ? byTask.length : (byTask.length * value * (1 - value)) / variance;
  const centre = value + Z ** 2 / (2 * size);
  const reach = Z * Math.sqrt((value * (1 - value)) / size + Z ** 2 / (4 * size ** 2));
  const scale = 1 + Z ** 2 / size;
  return { value, low: Math.max(0, (centre - reach) / scale), high: Math.min(1, (centre + reach) / scale) };
}

import { sumOf } from "../model/collections.js";
import type { Score } from "../model/score.js";

/** 0 over no scores. */
export function meanOf(scores: readonly Score[], metric: string): number {
  return sumOf(scores, ({ metrics }) => metrics[metric] ?? 0) / (scores.length || 1);
}

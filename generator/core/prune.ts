import type { Ranked, Ranking } from "../../solver/rank.js";
import type { Setback } from "./retry.js";

export interface Pruning<Answer> {
  /** The objective of the answer that must stand alone. */
  readonly total: number;
  /** How much worse every other answer must be. */
  readonly margin: number;
  /** Some of the best answers to the problem as it now stands, with the target among them or not. */
  rank(): Ranking<Answer>;
  isTarget(answer: Answer): boolean;
  /** Whether a rival has outlived the removals since it was ranked. */
  isIntact(rival: Answer): boolean;
  /** Takes away one thing that the rival needs and the target does not. False if there is none. */
  remove(rival: Ranked<Answer>): boolean;
}

/**
 * Solves, removes something from each rival, and goes round again until none is within the margin. Each round takes
 * something away, so this ends. Returns the last ranking.
 */
export function pruneRivals<Answer>(pruning: Pruning<Answer>): Ranking<Answer> | Setback {
  for (;;) {
    const ranking = pruning.rank();
    if (ranking.end.status === "unproven") return { setback: ranking.end.limit, isFinal: true };
    const rivals = ranking.answers.filter(
      ({ answer, objective }) => objective < pruning.total + pruning.margin && !pruning.isTarget(answer),
    );
    if (rivals.length === 0) return ranking;
    for (const [position, rival] of rivals.entries()) {
      if (position > 0 && !pruning.isIntact(rival.answer)) continue;
      if (!pruning.remove(rival)) return { setback: "a rival answer uses nothing that the key does not need" };
    }
  }
}

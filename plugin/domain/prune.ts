import { pruneRivals } from "../../generator/core/prune.js";
import { isSetback, type Setback } from "../../generator/core/retry.js";
import { minBy } from "../../model/collections.js";
import type { Solving } from "../../model/ilp.js";
import type { RecordRef } from "../ilp.js";
import type { ProblemEditor } from "./editor.js";
import { formatTotal } from "./judge.js";
import { type Found, modelOf } from "./model.js";
import type { Parts } from "./parts.js";
import { bestAnswers } from "./solve.js";

const RIVALS_AT_ONCE = 4;
const DEFAULT_MARGIN_SHARE = 0.01;

export function recordsOf({ chosen }: Found): RecordRef[] {
  return chosen.flatMap(({ records }) => records);
}

export function usesRecord(answer: Found, { table, id }: RecordRef): boolean {
  return recordsOf(answer).some((used) => used.table === table && used.id === id);
}

/** Drops records until every other answer is worse than the target by the domain's margin. */
export function prune(parts: Parts, editor: ProblemEditor, target: Found, solving: Solving): Setback | undefined {
  const asked = parts.margin?.(target.total, editor.problem) ?? Math.abs(target.total) * DEFAULT_MARGIN_SHARE;
  const margin = Math.max(1, Math.ceil(asked));
  const shown = (total: number): string => formatTotal(parts, editor.problem, total);
  let rivals: Found[] = [];
  const outcome = pruneRivals<Found>({
    total: target.total,
    margin,
    rank() {
      const model = modelOf(parts, editor.problem);
      const ceiling = { terms: model.program.objective, max: target.total - model.constant + margin - 1 };
      rivals = bestAnswers(model, [...model.cutOff(target), ceiling], RIVALS_AT_ONCE, solving).map(
        ({ answer }) => answer,
      );
      return { answers: rivals.map((answer) => ({ answer, objective: answer.total })), end: { status: "enough" } };
    },
    isTarget: () => false,
    isIntact: (rival) => recordsOf(rival).every(({ table, id }) => editor.find(table, id)),
    remove({ answer: rival }) {
      const own = recordsOf(rival).filter((record) => !usesRecord(target, record));
      const record = minBy(own, (each) => -rivals.filter((other) => usesRecord(other, each)).length);
      if (!record) return false;
      const gap = rival.total - target.total;
      const how =
        gap === 0 ? "ties with" : gap < 0 ? `is ${shown(-gap)} better than` : `is only ${shown(gap)} worse than`;
      editor.drop(record.table, record.id, `An answer with it ${how} the key, at ${shown(rival.total)}.`);
      return true;
    },
  });
  if (!isSetback(outcome)) return undefined;
  return {
    ...outcome,
    wayOut:
      "If answers can tie by swapping the same records, fix their order in the model, or make their totals differ.",
  };
}

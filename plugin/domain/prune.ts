import { pruneRivals } from "../../generator/core/prune.js";
import { isSetback, type Setback } from "../../generator/core/retry.js";
import { minBy } from "../../model/collections.js";
import type { Solving } from "../../model/ilp.js";
import { PluginError } from "../error.js";
import type { RecordRef } from "../ilp.js";
import type { ProblemEditor } from "./editor.js";
import { formatTotal, validTotal } from "./judge.js";
import { type Found, modelOf } from "./model.js";
import type { Parts } from "./parts.js";
import { bestAnswers } from "./solve.js";

const RIVALS_AT_ONCE = 4;
const DEFAULT_MARGIN_SHARE = 0.01;
/** An edit, unlike a drop, can bring an earlier rival back, so the edits of one prune are counted. */
const MOST_RULED_OUT = 100;

export function recordsOf({ chosen }: Found): RecordRef[] {
  return chosen.flatMap(({ records }) => records);
}

export function usesRecord(answer: Found, { table, id }: RecordRef): boolean {
  return recordsOf(answer).some((used) => used.table === table && used.id === id);
}

/** Whether an answer is still valid, at the total that it was found with. */
const stands = (parts: Parts, { problem }: ProblemEditor, { answer, total }: Found): boolean =>
  validTotal(parts, answer, problem) === total;

/** Has the domain edit the sandbox against a rival. False if it changes nothing. */
function ruleOut(parts: Parts, edit: ProblemEditor, key: Found, rival: Found, reason: string): boolean {
  const { problem, log } = edit;
  const logged = log.edits.length;
  parts.ruleOut?.({ rival, key, problem, edit, reason });
  if (log.edits.length === logged) return false;
  const harmsKey = !stands(parts, edit, key);
  if (!harmsKey && !stands(parts, edit, rival)) return true;
  throw new PluginError(
    `\`ruleOut\` of ${parts.name} ${harmsKey ? "made the key invalid or changed its total" : "left the rival as good as it was"}`,
    `Change only what the rival needs and the key does not. The key is ${JSON.stringify(key.answer)}, and the rival ${JSON.stringify(rival.answer)}.`,
  );
}

/** Drops records, or has the domain edit them, until every other answer is worse than the target by the domain's margin. */
export function prune(parts: Parts, editor: ProblemEditor, target: Found, solving: Solving): Setback | undefined {
  const asked = parts.margin?.(target.total, editor.problem) ?? Math.abs(target.total) * DEFAULT_MARGIN_SHARE;
  const margin = Math.max(1, Math.ceil(asked));
  const shown = (total: number): string => formatTotal(parts, editor.problem, total);
  let rivals: Found[] = [];
  let ruledOut = 0;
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
    isIntact: (rival) =>
      recordsOf(rival).every(({ table, id }) => editor.find(table, id)) &&
      (ruledOut === 0 || stands(parts, editor, rival)),
    remove({ answer: rival }) {
      const own = recordsOf(rival).filter((record) => !usesRecord(target, record));
      const record = minBy(own, (each) => -rivals.filter((other) => usesRecord(other, each)).length);
      const gap = rival.total - target.total;
      const how =
        gap === 0 ? "ties with" : gap < 0 ? `is ${shown(-gap)} better than` : `is only ${shown(gap)} worse than`;
      const standing = `${how} the key, at ${shown(rival.total)}.`;
      if (!record)
        return ruledOut++ < MOST_RULED_OUT && ruleOut(parts, editor, target, rival, `Another answer ${standing}`);
      editor.drop(record.table, record.id, `An answer with it ${standing}`);
      return true;
    },
  });
  if (!isSetback(outcome)) return undefined;
  if (ruledOut > MOST_RULED_OUT)
    return {
      setback: `rivals are left after ${MOST_RULED_OUT} calls of \`ruleOut\``,
      wayOut: "Draw fewer ties, and see that no edit undoes an earlier one.",
    };
  return {
    ...outcome,
    wayOut:
      "If answers can swap the same records, give the domain a `ruleOut` that edits the sandbox against such a rival. If both mean the same, allow only one in the model.",
  };
}

import { InputError } from "../../model/errors.js";
import type { Case } from "../../model/task.js";
import type { Finding } from "../../model/verdict.js";
import { CaseReader, type TaskRef } from "../sources.js";
import { type Checker, firstOfEach, type ReadBack } from "./checker.js";
import { readEach } from "./each.js";

/** Tries the model, and then has it read back every question of these tasks, ours or anyone's. Nothing is stored. */
export async function readBackCases(refs: readonly TaskRef[], checker: Checker): Promise<Map<TaskRef, ReadBack[]>> {
  const reader = new CaseReader();
  // A task that can't be read has its verdict to say so.
  const casesOf = (ref: TaskRef): Case[] => {
    const cases = reader.tryToRead(ref);
    return cases instanceof InputError ? [] : cases;
  };
  try {
    await checker.admit(firstOfEach(refs).flatMap(casesOf));
    return await readEach(refs, async (ref) => {
      const results: ReadBack[] = [];
      // A DeepPlanning folder may be someone else's, whose questions need not state our house rules.
      const options = { needsHouseRules: ref.from !== "folder" };
      for (const each of casesOf(ref)) results.push(await checker.read(each, each.question, options));
      return results;
    });
  } finally {
    reader.close();
  }
}

/** `undefined` stands for a task that the run gave up before. */
export function findingsOf(results: readonly ReadBack[] | undefined): Finding[] {
  if (!results) return [{ code: "no-read-back", message: "It was not read back, since the model kept failing." }];
  return results.flatMap(({ language, outcome, reasons }) =>
    reasons.map(
      (reason): Finding =>
        outcome === "unread"
          ? { code: "no-read-back", message: `The question in ${language} could not be read back. ${reason}` }
          : { code: "question-mismatch", message: `In ${language}: ${reason}` },
    ),
  );
}

import { hashOf } from "../../model/hash.js";
import type { Language } from "../../model/language.js";
import { hasUnconfirmed, meaningsOf } from "../../model/meaning.js";
import type { Task } from "../../model/task.js";
import { setMeaning } from "../../store/wordings.js";
import type { TaskEvent, Workspace } from "../../store/workspace.js";
import { domainOfTask } from "../plugins/missing.js";
import { type Checker, type ReadBack, samplesOf } from "./checker.js";
import { readEach } from "./each.js";

const ACTIONS = { agrees: "read back", differs: "read-back differed" } as const;

export const unconfirmedIn = ({ facets, wording }: Task): Language[] =>
  facets.languages.filter((language) => meaningsOf(wording)[language] === "unconfirmed");

/** A reading is of one text against one set of constraints, and holds for no other. */
function pairHash(task: Task, language: Language): string {
  return hashOf([task.wording[language]?.text, domainOfTask(task).statement.request(task.problem, language)]);
}

/** What a model last found to differ in this very question, if one did. */
export function differencesIn(task: Task, language: Language, history: readonly TaskEvent[]): string[] | undefined {
  const readings = history.flatMap(({ action, detail }) =>
    action === ACTIONS.differs ? [detail as { pair: string; reasons: string[] }] : [],
  );
  return readings.findLast(({ pair }) => pair === pairHash(task, language))?.reasons;
}

/** Reads a task's unconfirmed questions back. One that is read as its constraints becomes `read-back`. */
export async function readBackTask(workspace: Workspace, id: string, checker: Checker): Promise<ReadBack[]> {
  const task = workspace.task(id);
  const results: ReadBack[] = [];
  for (const language of unconfirmedIn(task)) {
    const result = await checker.read({ ...task, language }, task.wording[language]?.text ?? "");
    const { outcome, reasons } = result;
    const pair = pairHash(task, language);
    results.push(
      workspace.transaction((): ReadBack => {
        const now = workspace.task(task.id);
        if (pairHash(now, language) !== pair)
          return { language, outcome: "unread", reasons: ["The task changed while it was being read."] };
        if (outcome === "unread") return result;
        if (outcome === "agrees" && unconfirmedIn(now).includes(language))
          setMeaning(workspace, task.id, language, "read-back");
        const detail = { language, pair, reasons, reason: `The question in ${language}. ${reasons.join(" ")}`.trim() };
        workspace.record(task.id, { who: checker.reader.checkModel, action: ACTIONS[outcome], detail });
        return result;
      }),
    );
  }
  return results;
}

/** Tries the model, and then has it read back the unconfirmed questions of these tasks. */
export async function readBackTasks(
  workspace: Workspace,
  ids: readonly string[],
  checker: Checker,
): Promise<Map<string, ReadBack[]>> {
  const tasks = workspace.list({ ids }).filter(({ meaning }) => hasUnconfirmed(meaning));
  await checker.admit(samplesOf(workspace, tasks));
  return readEach(
    tasks.map(({ id }) => id),
    (id) => readBackTask(workspace, id, checker),
  );
}

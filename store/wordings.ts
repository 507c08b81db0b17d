import { must } from "../model/errors.js";
import type { Language } from "../model/language.js";
import { type Meaning, meaningsOf } from "../model/meaning.js";
import type { Task } from "../model/task.js";
import type { Workspace } from "./workspace.js";

/** A task's questions, without unpacking its sandbox. */
export function wordingOf(workspace: Workspace, id: string): Task["wording"] {
  const query = "SELECT wording FROM tasks JOIN wordings USING (seq) WHERE id = ?";
  return JSON.parse(workspace.statement(query).pluck().get(id) as string);
}

/** The task itself does not change, so it keeps its revision, its decision and its agents' results. */
export function setMeaning(workspace: Workspace, id: string, language: Language, meaning: Meaning): void {
  workspace.transaction(() => {
    const before = wordingOf(workspace, id);
    const wording = { ...before, [language]: { ...must(before[language], `a question in ${language}`), meaning } };
    workspace
      .statement("UPDATE wordings SET wording = ? WHERE seq = (SELECT seq FROM tasks WHERE id = ?)")
      .run(JSON.stringify(wording), id);
    workspace.statement("UPDATE tasks SET meaning = ? WHERE id = ?").run(JSON.stringify(meaningsOf(wording)), id);
  });
}

import { InputError } from "../model/errors.js";
import { type ByLanguage, LANGUAGES, type Language } from "../model/language.js";
import type { Task } from "../model/task.js";
import { checkText } from "../pipeline/faithfulness.js";
import { EDIT_ACTIONS } from "../store/audits.js";
import type { Workspace } from "../store/workspace.js";
import { LONGEST_QUESTION, type WordingCheck } from "../wording/check.js";
import { changesBetween } from "./changes.js";
import { refuseIfStale, type Seen } from "./stale.js";

const OVERRIDE_FLAG = "Wording check overridden: ";

export interface WordingEdit {
  readonly reviewer: string;
  readonly texts: ByLanguage<string | undefined>;
  /** Why a text that the rules have a problem with is right all the same. */
  readonly override?: string | undefined;
}

/** Checks a text that might become the task's question. Throws `InputError` for one that no reason could excuse. */
export function checkDraft(task: Task, language: Language, text: string): WordingCheck {
  const place = `the question in ${language}`;
  if (!task.facets.languages.includes(language)) {
    throw new InputError({ place, cause: "this task has none", fix: `It has ${task.facets.languages.join(" and ")}.` });
  }
  if (text.length > LONGEST_QUESTION) {
    throw new InputError({ place, cause: `it is longer than ${LONGEST_QUESTION} characters`, fix: "Shorten it." });
  }
  return checkText(task, language, text);
}

/** Takes off the flag of an override once no question of the task fails the check. */
export function settleOverride(workspace: Workspace, task: Task): void {
  const passes = (language: Language): boolean =>
    checkText(task, language, task.wording[language]?.text ?? "").problems.length === 0;
  if (workspace.summary(task.id).flag?.startsWith(OVERRIDE_FLAG) && task.facets.languages.every(passes)) {
    workspace.setReview(task.id, { flag: null });
  }
}

/** Stores new questions as unconfirmed, and sends the task back to pending. False if they are what it already had. */
export function editWording(workspace: Workspace, seen: Seen, { reviewer, texts, override }: WordingEdit): boolean {
  return workspace.transaction(() => {
    const { id } = refuseIfStale(workspace, seen);
    const task = workspace.task(id);
    const changed = LANGUAGES.flatMap((language) => {
      const text = texts[language]?.replace(/\r\n?/g, "\n").trim();
      if (text === "") throw new InputError({ place: `the question in ${language}`, cause: "it is empty" });
      return text === undefined || text === task.wording[language]?.text ? [] : [{ language, text }];
    });
    if (changed.length === 0) return false;
    const problems = changed.flatMap(({ language, text }) =>
      checkDraft(task, language, text).problems.map(({ message }) => ({ place: language, cause: message })),
    );
    const reason = problems.length > 0 ? override?.trim() : undefined;
    if (problems.length > 0 && !reason) {
      const fix = "Mend the text, or state a reason to override the check (--override).";
      throw new InputError([
        ...problems,
        { cause: "The rules found these problems, so the wording was not saved", fix },
      ]);
    }
    const written = changed.map(({ language, text }) => [language, { text, source: "person" }]);
    const edited: Task = { ...task, wording: { ...task.wording, ...Object.fromEntries(written) } };
    workspace.setWording(id, edited.wording);
    if (reason) workspace.setReview(id, { flag: OVERRIDE_FLAG + reason });
    else settleOverride(workspace, edited);
    workspace.record(id, {
      who: reviewer,
      action: EDIT_ACTIONS.wording,
      detail: { reason: reason && OVERRIDE_FLAG + reason, overridden: problems, changes: changesBetween(task, edited) },
    });
    return true;
  });
}

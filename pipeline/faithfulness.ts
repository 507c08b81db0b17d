import type { Language } from "../model/language.js";
import type { Task } from "../model/task.js";
import { checkWording, type WordingCheck } from "../wording/check.js";
import { domainOfTask } from "./plugins/missing.js";

/** What the rules can know of a text as the task's question, which is not its meaning. */
export function checkText(task: Task, language: Language, text: string): WordingCheck {
  const { problem, key } = task;
  const { statement } = domainOfTask(task);
  const wishes = statement.wishes(problem, language);
  return checkWording({ text, language, wishes, secrets: statement.secrets(problem, key, language) });
}

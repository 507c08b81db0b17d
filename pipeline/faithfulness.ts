import type { Language } from "../model/language.js";
import type { Task } from "../model/task.js";
import { checkWording, type WordingCheck } from "../wording/check.js";
import { domainOfTask } from "./plugins/missing.js";
import { wordingStream } from "./task.js";

/** What the rules can know of a text as the task's question, which is not its meaning. */
export function checkText(task: Task, language: Language, text: string): WordingCheck {
  const { problem, key } = task;
  const { statement } = domainOfTask(task);
  const wishes = statement.wishes(problem, language);
  const check = checkWording({ text, language, wishes, secrets: statement.secrets(problem, key, language) });
  // A template is a function of its task, so writing it again gives its marks. Another version's text won't match.
  const template = statement.markedQuestion?.(problem, language, wordingStream(task.id, language));
  if (template?.text !== text) return check;
  const spans = check.spans.map((found, wish) => {
    const marks = template.marks.flatMap(({ wish: of, ...span }) => (of === wish ? [span] : []));
    return marks.length > 0 ? marks : found;
  });
  return { ...check, spans };
}

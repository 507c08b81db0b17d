import type { SpecFile } from "../../input/spec/read.js";
import type { Failure } from "../../model/domain.js";
import type { Task } from "../../model/task.js";
import { checkText } from "../faithfulness.js";

/** The task in its author's words. They go through the same rules as anyone else's, and start unconfirmed. */
export function withAuthorsQuestion(
  task: Task,
  { question, questionOverride, lineOf }: SpecFile,
): Task | (Failure & { conflict: { line: number; text: string }[] }) {
  const written = task.facets.languages.flatMap((language) => {
    const text = question[language];
    return text ? [{ language, text }] : [];
  });
  const conflict = written.flatMap(({ language, text }) => {
    const { problems } = checkText(task, language, text);
    return problems.map(({ message }) => ({ line: lineOf(["question", language]), text: message }));
  });
  if (conflict.length > 0 && !questionOverride) {
    const wayOut =
      "Say these things in the question, and fix in the spec whatever the seed would fill in. If the rules are wrong, give your reason in `question_override`.";
    return { failed: "the question does not say what the task asks", wayOut, conflict };
  }
  const own = written.map(({ language, text }) => [language, { text, source: "person" }]);
  return { ...task, wording: { ...task.wording, ...Object.fromEntries(own) } };
}

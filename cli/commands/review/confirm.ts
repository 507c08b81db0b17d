import { createInterface } from "node:readline";
import { InputError } from "../../../model/errors.js";
import { LANGUAGES, type Language } from "../../../model/language.js";
import { hasUnconfirmed } from "../../../model/meaning.js";
import type { Task } from "../../../model/task.js";
import { domainOfTask, withoutMissing } from "../../../pipeline/plugins/missing.js";
import { type Checker, checkerFor } from "../../../pipeline/read-back/checker.js";
import { readBackTasks, unconfirmedIn } from "../../../pipeline/read-back/stored.js";
import { confirmMeaning } from "../../../review/confirm.js";
import { refuseIfStale } from "../../../review/stale.js";
import { type Workspace, withWorkspace } from "../../../store/workspace.js";
import { defineCommand } from "../../command.js";
import { CHECKER_OPTIONS, showReadBack } from "../../meaning.js";
import { number, text } from "../../options.js";
import { counted, indent, lines, paint, printable } from "../../text.js";
import { REVIEWER_OPTION } from "./options.js";

function checklistOf(task: Task, language: Language): string[] {
  const wishes = domainOfTask(task).statement.wishes(task.problem, language);
  return [
    ...wishes.map(({ item, sentence }) => `Does it say just this${item ? ` of item ${item}` : ""}? ${sentence}`),
    "Is that all that it asks for?",
  ];
}

/** Whether every step is answered with yes. The end of the input is a no. */
async function walk(heading: string, steps: readonly string[], answers: AsyncIterator<string>): Promise<boolean> {
  const write = (words: string): boolean => process.stderr.write(printable(words, process.stderr));
  write(`\n${heading}\n\n`);
  for (const [index, step] of steps.entries()) {
    write(`${index + 1}/${steps.length} ${step} [y/N] `);
    const { value = "" } = await answers.next();
    if (!process.stdin.isTTY) write("\n");
    if (!/^y(?:es)?$/i.test(value.trim())) return false;
  }
  return true;
}

async function byPerson(
  workspace: Workspace,
  ids: readonly string[],
  { reviewer, lang, yes }: { reviewer: string; lang?: Language | undefined; yes?: boolean | undefined },
): Promise<void> {
  const input = yes ? undefined : createInterface({ input: process.stdin, terminal: false });
  const answers = input?.[Symbol.asyncIterator]();
  try {
    for (const id of ids) {
      const [task, seen] = workspace.snapshot(() => [workspace.task(id), workspace.summary(id)] as const);
      for (const language of unconfirmedIn(task).filter((each) => (lang ?? each) === each)) {
        const heading = lines(paint("bold", `${id} (${language})`), indent(task.wording[language]?.text ?? ""));
        if (!answers || (await walk(heading, checklistOf(task, language), answers)))
          confirmMeaning(workspace, seen, { reviewer, language });
      }
    }
  } finally {
    input?.close();
  }
}

async function byModel(workspace: Workspace, ids: readonly string[], checker: Checker): Promise<string[]> {
  const results = await readBackTasks(workspace, ids, checker);
  return [...results].flatMap(([id, readings]) => readings.map((reading) => showReadBack(id, reading)));
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("ids", {
        type: "string",
        array: true,
        describe: "Task ids, or their first digits [default: all unconfirmed tasks that are not rejected]",
      })
      .options({
        lang: { ...text("Only the question in this language"), choices: LANGUAGES },
        yes: { type: "boolean", describe: "Ask nothing: you have compared the named tasks with their constraints" },
        revision: number("Refuse if the task is no longer at this revision"),
        ...CHECKER_OPTIONS,
        ...REVIEWER_OPTION,
      })
      .conflicts("check-model", ["yes", "lang"]),

  run: (args, context) =>
    withWorkspace(args.workspace, {}, async (workspace) => {
      const { ids: named = [], revision } = args;
      if (args.yes && named.length === 0)
        throw new InputError({ place: "--yes", cause: "it needs task ids", fix: "Name the tasks that you have read." });
      const chosen =
        named.length > 0
          ? named.map((id) => refuseIfStale(workspace, { id, revision }))
          : workspace.list({ statuses: ["pending", "approved"], unconfirmed: true });
      const { tasks: known, notes } = withoutMissing(workspace, chosen);
      const ids = known.map(({ id }) => id);
      const checker = args.checkModel === undefined ? undefined : checkerFor(args, context.watch("Reading").signal);
      if (checker) notes.push(...(await byModel(workspace, ids, checker)));
      else await byPerson(workspace, ids, args);
      const tasks = chosen.map(({ id }) => ({ id, meaning: workspace.summary(id).meaning }));
      const left = tasks.filter(({ meaning }) => hasUnconfirmed(meaning)).length;
      return {
        json: { tasks },
        text: lines(...notes, `${counted(tasks.length, "task")}: ${left} still unconfirmed.`),
        found: left > 0,
      };
    }),
});

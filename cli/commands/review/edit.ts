import { conform, readJson, readText } from "../../../input/files.js";
import { InputError } from "../../../model/errors.js";
import { LANGUAGES } from "../../../model/language.js";
import { hasUnconfirmed } from "../../../model/meaning.js";
import type { Task } from "../../../model/task.js";
import { askedIn, checkerFor, type ReadBack } from "../../../pipeline/read-back/checker.js";
import { readBackTask } from "../../../pipeline/read-back/stored.js";
import { editLogic } from "../../../review/edit-logic.js";
import { editWording } from "../../../review/edit-wording.js";
import { amended } from "../../../review/request-edits.js";
import { requestSchema } from "../../../review/revise.js";
import { firstLanguage, requestOf } from "../../../review/views.js";
import { type Workspace, withWorkspace } from "../../../store/workspace.js";
import { defineCommand, type Result } from "../../command.js";
import { CHECKER_OPTIONS, showReadBack } from "../../meaning.js";
import { number, text } from "../../options.js";
import { showAnswer, showReasons, showVerdict, suggestion } from "../../show.js";
import { indent, lines, table } from "../../text.js";
import { REVIEWER_OPTION } from "./options.js";

const LARGEST_FILE_BYTES = 1024 * 1024;
const WORDING_FLAGS = ["text", "file", "lang", "override"] as const;
const LOGIC_FLAGS = ["set", "add", "remove", "request", "prune", "dry-run"] as const;

function editable(task: Task, revision: number): Result {
  const request = requestOf(task);
  const settings = (values: object): string =>
    Object.entries(values)
      .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
      .join(" ");
  const rows = request.constraints.map(({ kind, item, params }, index) => [
    String(index + 1),
    kind,
    settings({ ...(item !== undefined && { item }), ...params }),
  ]);
  return {
    json: { id: task.id, revision, wording: task.wording, request },
    text: lines(
      `${task.id}, revision ${revision}`,
      indent(lines(settings(request.skeleton), table(rows))),
      "Nothing was changed. Give --text or --file for the wording; --set, --add or --remove for the logic.",
    ),
  };
}

function outcome(
  workspace: Workspace,
  { id, verification, wording }: Task,
  saved: boolean,
  proof: boolean,
  readBack: readonly ReadBack[] = [],
): Result {
  const { status, revision, meaning } = workspace.summary(id);
  const { verdict, key } = verification;
  return {
    json: { id, saved, status, revision, verdict, wording, meaning, readBack, verification },
    text: lines(
      proof && `${showVerdict(verdict)}: ${showReasons(verification)}`,
      proof && key && indent(showAnswer(key)),
      saved ? `Saved. Task ${id} is ${status}.` : "Nothing was changed.",
      ...readBack.map((result) => showReadBack(id, result)),
      saved &&
        hasUnconfirmed(meaning) &&
        `Its meaning is unconfirmed. Compare it with the constraints: ${suggestion(`review confirm ${id}`, { workspace: workspace.folder })}`,
      proof && verdict === "ambiguous" && "Add --prune to remove the rivals.",
    ),
    found: (proof && verdict !== "unique") || readBack.some((result) => result.outcome !== "agrees"),
  };
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("id", { type: "string", demandOption: true, describe: "A task's id, or its first digits" })
      .options({
        text: text("The new question"),
        file: text("A file that holds the new question"),
        lang: { ...text("Its language [default: the task's first]"), choices: LANGUAGES },
        override: text("Why the question is right although the rules find a problem"),
        set: { ...text("people=4 for the skeleton, or 2.stars=5 for constraint 2"), array: true },
        add: { ...text("A constraint, as 'KIND name=value …'"), array: true },
        remove: { ...text("A constraint, by its number"), array: true },
        request: text("A JSON file with the whole request, as --json prints it"),
        prune: { type: "boolean", describe: "Remove rivals from the sandbox" },
        "dry-run": { type: "boolean", describe: "Solve, and store nothing" },
        revision: number("Refuse if the task is no longer at this revision"),
        ...CHECKER_OPTIONS,
        ...REVIEWER_OPTION,
      })
      .group([...WORDING_FLAGS], "Wording:")
      .group([...LOGIC_FLAGS], "Logic:")
      .conflicts("text", "file"),

  run: (args) =>
    withWorkspace(args.workspace, {}, async (workspace) => {
      const { id, revision } = workspace.summary(args.id);
      const seen = { id, revision: args.revision ?? revision };
      const task = workspace.task(id);
      const [wording, logic] = [WORDING_FLAGS, LOGIC_FLAGS].map((flags) =>
        flags.find((flag) => args[flag] !== undefined),
      );
      if (wording && logic) {
        const fix = "Edit the logic first, because that rewrites the questions.";
        throw new InputError({ cause: `--${wording} and --${logic} can't be given together`, fix });
      }
      const checker = (wording || logic) && !args.dryRun ? checkerFor(args) : undefined;
      await checker?.admit(askedIn(task));
      const readBack = async (): Promise<ReadBack[]> => (checker ? readBackTask(workspace, id, checker) : []);
      if (logic) {
        const file = args.request;
        const base = file ? conform(requestSchema, readJson(file, LARGEST_FILE_BYTES), file) : requestOf(task);
        const edited = await editLogic(workspace, seen, { ...args, request: amended(task.domain, base, args) });
        return outcome(workspace, edited.task, edited.saved, true, await readBack());
      }
      if (!wording) return editable(task, revision);
      const question = args.file === undefined ? args.text : readText(args.file, LARGEST_FILE_BYTES);
      if (question === undefined) throw new InputError({ place: `--${wording}`, cause: "it needs --text or --file" });
      const saved = editWording(workspace, seen, { ...args, texts: { [args.lang ?? firstLanguage(task)]: question } });
      const results = await readBack();
      return outcome(workspace, workspace.task(id), saved, false, results);
    }),
});

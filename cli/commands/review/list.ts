import { InputError } from "../../../model/errors.js";
import { hasUnconfirmed } from "../../../model/meaning.js";
import { queuePage } from "../../../store/queue.js";
import { STATUSES, type TaskFilter, type TaskSummary } from "../../../store/record.js";
import { type Workspace, withWorkspace } from "../../../store/workspace.js";
import { defineCommand } from "../../command.js";
import { choicesOf, number, text } from "../../options.js";
import { showVerdict } from "../../show.js";
import { counted, lines, table } from "../../text.js";
import { auditFor, QUEUE_OPTIONS, queueFilterOf, REVIEWER_OPTION, SAMPLE_OPTION } from "./options.js";

/** Unconfirmed tasks, then flagged ones, then the rest. */
function urgentFirst(workspace: Workspace, filter: TaskFilter): TaskSummary[] {
  const sides = (given: boolean | undefined): boolean[] => (given === undefined ? [true, false] : [given]);
  return sides(filter.unconfirmed)
    .flatMap((unconfirmed) =>
      sides(filter.flagged).flatMap((flagged) => workspace.list({ ...filter, unconfirmed, flagged })),
    )
    .slice(0, filter.limit);
}

export default defineCommand({
  options: (parser) =>
    parser.options({
      status: text(`Only these: ${STATUSES.join(", ")}`),
      ...QUEUE_OPTIONS,
      audit: { type: "boolean", describe: "Only the audit sample, in its order" },
      ...SAMPLE_OPTION,
      ...REVIEWER_OPTION,
      limit: number("At most this many"),
    }),

  run: (args) =>
    withWorkspace(args.workspace, {}, (workspace) => {
      const { limit } = args;
      if (limit !== undefined && !(Number.isSafeInteger(limit) && limit > 0)) {
        throw new InputError({ place: "--limit", cause: "expected a whole number above 0", fix: "See --help." });
      }
      const filter = { ...queueFilterOf(args), statuses: choicesOf("--status", args.status, STATUSES), limit };
      const tasks =
        args.audit || args.sample !== undefined
          ? queuePage(workspace, { ...filter, audit: auditFor(workspace, args).number })
          : urgentFirst(workspace, filter);
      const rows = tasks.map((task) => [
        task.id,
        task.status,
        task.domain,
        task.group,
        task.difficulty,
        showVerdict(task.verdict),
        task.theme,
        [hasUnconfirmed(task.meaning) && "Meaning unconfirmed.", task.flag].filter(Boolean).join(" "),
      ]);
      return { json: { tasks }, text: lines(table(rows), `${counted(tasks.length, "task")}.`) };
    }),
});

import { InputError } from "../../../model/errors.js";
import { decide, decideAll } from "../../../review/decisions.js";
import { withWorkspace } from "../../../store/workspace.js";
import { type Command, defineCommand } from "../../command.js";
import { text } from "../../options.js";
import { counted, lines } from "../../text.js";
import { QUEUE_OPTIONS, queueFilterOf, REVIEWER_OPTION } from "./options.js";

function decisionCommand(status: "approved" | "rejected"): Command {
  return defineCommand({
    options: (parser) =>
      parser.positional("ids", { type: "string", array: true, describe: "Task ids, or their first digits" }).options({
        all: { type: "boolean", describe: "Every pending task that the filters match" },
        reason: text("Why"),
        ...REVIEWER_OPTION,
        ...QUEUE_OPTIONS,
      }),

    run: (args) =>
      withWorkspace(args.workspace, {}, (workspace) => {
        const { ids: named = [], all, reviewer, reason } = args;
        const filter = queueFilterOf(args);
        if (named.length > 0 === !!all) {
          throw new InputError({ cause: "either name some tasks, or give --all", fix: "See --help." });
        }
        if (!all && Object.values(filter).some((value) => value !== undefined)) {
          throw new InputError({ cause: "filters go with --all, not with ids", fix: "Leave out one or the other." });
        }
        const { ids, notUnique } = all
          ? decideAll(workspace, filter, { status, reviewer, reason })
          : decide(workspace, named, { status, reviewer, reason, decided: named.length === 1 ? "opened" : "bulk" });
        return {
          json: { tasks: ids.map((id) => ({ id, status })), notUnique },
          text: lines(
            `${counted(ids.length, "task")} ${status}.`,
            notUnique > 0 && `${counted(notUnique, "task")} left pending: only a unique task can be approved.`,
          ),
          found: notUnique > 0,
        };
      }),
  });
}

export const approve = decisionCommand("approved");
export const reject = decisionCommand("rejected");

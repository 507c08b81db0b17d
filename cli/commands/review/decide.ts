import { InputError } from "../../../model/errors.js";
import { decide, decideAll } from "../../../review/decisions.js";
import { withWorkspace } from "../../../store/workspace.js";
import { type Command, defineCommand } from "../../command.js";
import { text } from "../../options.js";
import { suggestion } from "../../show.js";
import { counted, lines, paint, quoted } from "../../text.js";
import { QUEUE_OPTIONS, queueFilterOf, REVIEWER_OPTION } from "./options.js";

function decisionCommand(status: "approved" | "rejected"): Command {
  return defineCommand({
    options: (parser) =>
      parser.positional("ids", { type: "string", array: true, describe: "Task ids, or their first digits" }).options({
        all: { type: "boolean", describe: "Every pending task that the filters match" },
        reason: text("Why"),
        careful: {
          type: "boolean",
          describe:
            "Refuse to overturn anyone, to approve a finding, or to approve a flag or an unconfirmed question in bulk",
        },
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
        const decision = { status, reviewer, reason, accepted: args.careful ? [] : undefined };
        const {
          ids,
          notUnique,
          concerns = [],
        } = all
          ? decideAll(workspace, filter, decision)
          : decide(workspace, named, { ...decision, decided: named.length === 1 ? "opened" : "bulk" });
        // The page shows that a question is unconfirmed beside its Approve button. A terminal has shown nothing.
        const isUnconfirmed =
          status === "approved" && named.length === 1 && workspace.count({ ids, unconfirmed: true }) > 0;
        const confirm = suggestion(`review confirm ${ids[0]}`, args);
        const undo = suggestion(`review undo --reviewer ${quoted(reviewer)}`, args);
        return {
          json: { tasks: ids.map((id) => ({ id, status })), notUnique, concerns },
          text: lines(
            `${counted(ids.length, "task")} ${status}.`,
            notUnique > 0 && `${counted(notUnique, "task")} left pending: only a unique task can be approved.`,
            ...concerns.map((concern) => `${paint("yellow", "Warning")}: ${concern}`),
            concerns.length > 0 && `\`${undo}\` takes the decision back.`,
            isUnconfirmed && `Its question's meaning is still unconfirmed. Compare it with the constraints: ${confirm}`,
          ),
          found: notUnique > 0,
        };
      }),
  });
}

export const approve = decisionCommand("approved");
export const reject = decisionCommand("rejected");

import { InputError } from "../../../model/errors.js";
import { decide } from "../../../review/decisions.js";
import { withWorkspace } from "../../../store/workspace.js";
import { type Command, defineCommand } from "../../command.js";
import { FILTER_OPTIONS, filterOf, text } from "../../options.js";
import { counted } from "../../text.js";

function decisionCommand(status: "approved" | "rejected"): Command {
  return defineCommand({
    options: (parser) =>
      parser.positional("ids", { type: "string", array: true, describe: "Task ids, or their first digits" }).options({
        all: { type: "boolean", describe: "Every pending task that the filters match" },
        reason: text("Why"),
        reviewer: {
          ...text("Your name in the history"),
          default: process.env.USER ?? "reviewer",
          defaultDescription: "your user name",
        },
        ...FILTER_OPTIONS,
      }),

    run: (args) =>
      withWorkspace(args.workspace, {}, (workspace) => {
        const named = args.ids ?? [];
        if (named.length > 0 === !!args.all)
          throw new InputError({ cause: "name some tasks, or give --all", fix: "See --help." });
        const ids = args.all ? workspace.list({ ...filterOf(args), statuses: ["pending"] }).map(({ id }) => id) : named;
        const changed = decide(workspace, ids, {
          ...args,
          status,
          decided: ids.length === 1 && !args.all ? "opened" : "bulk",
        });
        return {
          json: { tasks: changed.map((id) => ({ id, status })) },
          text: `${counted(changed.length, "task")} ${status}.`,
        };
      }),
  });
}

export const approve = decisionCommand("approved");
export const reject = decisionCommand("rejected");

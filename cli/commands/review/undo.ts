import { undo } from "../../../review/decisions.js";
import { withWorkspace } from "../../../store/workspace.js";
import { defineCommand } from "../../command.js";
import { counted, lines } from "../../text.js";
import { REVIEWER_OPTION } from "./options.js";

export default defineCommand({
  options: (parser) => parser.options(REVIEWER_OPTION),

  run: (args) =>
    withWorkspace(args.workspace, {}, (workspace) => {
      const { ids, kept } = undo(workspace, args.reviewer);
      return {
        json: { tasks: workspace.list({ ids }).map(({ id, status }) => ({ id, status })), kept },
        text: lines(
          `Undone for ${counted(ids.length, "task")}.`,
          kept > 0 && `${counted(kept, "task")} changed again since, and stayed so.`,
          kept > 0 && "Another undo will not try this decision again, but take back your one before it.",
        ),
        found: kept > 0,
      };
    }),
});

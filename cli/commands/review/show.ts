import { withWorkspace } from "../../../store/workspace.js";
import { defineCommand } from "../../command.js";
import { showTask } from "../../show.js";

export default defineCommand({
  options: (parser) =>
    parser.positional("ids", {
      type: "string",
      array: true,
      demandOption: true,
      describe: "Task ids, or their first digits",
    }),

  run: (args) =>
    withWorkspace(args.workspace, {}, (workspace) => {
      const tasks = args.ids.map((id) => {
        const { status, meaning } = workspace.summary(id);
        return { ...workspace.task(id), status, meaning };
      });
      return { json: { tasks }, text: tasks.map((task) => `${showTask(task)}\n\nStatus: ${task.status}`).join("\n\n") };
    }),
});

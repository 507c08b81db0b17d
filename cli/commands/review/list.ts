import { STATUSES } from "../../../store/record.js";
import { withWorkspace } from "../../../store/workspace.js";
import { defineCommand } from "../../command.js";
import { choicesOf, FILTER_OPTIONS, filterOf, text } from "../../options.js";
import { showVerdict } from "../../show.js";
import { counted, lines, table } from "../../text.js";

export default defineCommand({
  options: (parser) => parser.options({ status: text(`Only these: ${STATUSES.join(", ")}`), ...FILTER_OPTIONS }),

  run: (args) =>
    withWorkspace(args.workspace, {}, (workspace) => {
      const tasks = workspace.list({ ...filterOf(args), statuses: choicesOf("--status", args.status, STATUSES) });
      const rows = tasks.map((task) => [
        task.id,
        task.status,
        task.domain,
        task.group,
        task.difficulty,
        showVerdict(task.verdict),
        task.theme,
        task.flag ?? "",
      ]);
      return { json: { tasks }, text: lines(table(rows), `${counted(tasks.length, "task")}.`) };
    }),
});

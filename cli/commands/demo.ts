import { DEMO_FOLDER, demo } from "../../pipeline/demo.js";
import { defineCommand } from "../command.js";
import { text } from "../options.js";
import { showTask } from "../show.js";
import { indent, lines, paint, quoted, table } from "../text.js";

export default defineCommand({
  options: (parser) => parser.options({ out: { ...text("Where the export goes"), default: DEMO_FOLDER } }),

  async run(args, context) {
    const { examples, ...result } = await demo({ out: args.out, ...context.watch("Working") });
    const { out, tasks, summary } = result;
    const nextSteps = [
      ["planforge generate travel --count 12", "make tasks of your own, in a workspace"],
      ["planforge review", "judge them in your browser"],
      ["planforge export --out my-tasks", "write the approved ones"],
      [`planforge score ${quoted(out)} --answers ${quoted(`${out}/reference`)}`, "score answers"],
    ];
    return {
      json: result,
      found: summary.unique < tasks.length,
      text: lines(
        ...examples.map((task) => `${showTask(task, { brief: true })}\n`),
        `Exported to ${out} and verified afresh from there: ${paint("bold", `${summary.unique} of ${tasks.length} unique`)}, counting each language.`,
        `\nNext (in a clone, \`npm link\` puts planforge on your PATH):\n${indent(table(nextSteps))}`,
      ),
    };
  },
});

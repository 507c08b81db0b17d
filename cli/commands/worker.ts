import { must } from "../../model/errors.js";
import { defineCommand } from "../command.js";
import { text, WORKERS_OPTION } from "../options.js";
import { counted } from "../text.js";

export default defineCommand({
  options: (parser) =>
    parser.options({
      queue: { ...text("The redis:// URL that `generate --queue` uses"), demandOption: true },
      ...WORKERS_OPTION,
    }),

  async run(args, context) {
    const { runWorker } = await import("../../pipeline/queue/work.js");
    const result = await runWorker({ ...args, signal: must(context.watch("Working").signal), onNote: context.note });
    return { json: result, text: `Stopped, after making ${counted(result.made, "task")}.` };
  },
});

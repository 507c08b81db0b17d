import { groupBy } from "../../model/collections.js";
import { describePlugin } from "../../model/plugin.js";
import { DIFFICULTIES } from "../../model/task.js";
import { checkPlugin, type PluginCheck } from "../../pipeline/plugins/check.js";
import { defineCommand } from "../command.js";
import { number, text } from "../options.js";
import { counted, indent, lines, paint } from "../text.js";

const MARKS: Record<PluginCheck["status"], () => string> = {
  passed: () => paint("green", "passed   "),
  failed: () => paint("red", "failed   "),
  "not-shown": () => paint("yellow", "not shown"),
};

function showCheck({ name, status, message }: PluginCheck): string {
  return lines(`${MARKS[status]()}  ${name}`, message && indent(indent(message)));
}

export default defineCommand({
  options: (parser) =>
    parser
      .positional("file", {
        type: "string",
        demandOption: true,
        describe: "A .ts or .js file, or an installed package",
      })
      .options({
        count: { ...number("How many tasks to try"), default: 3 },
        difficulty: { ...text("Of those tasks"), choices: DIFFICULTIES, default: "easy" as const },
        pack: {
          ...text("A pack folder; repeat it to combine packs [default: the built-in pack]"),
          array: true as const,
        },
      }),

  async run({ file, count, difficulty, pack }) {
    const result = await checkPlugin({ plugin: file, count, difficulty, packs: pack });
    const domains = [...groupBy(result.checks, ({ domain }) => domain)].map(([domain, checks]) =>
      lines(paint("bold", domain), indent(lines(...checks.map(showCheck)))),
    );
    const failed = result.checks.filter(({ status }) => status === "failed").length;
    const verdict = failed > 0 ? `fails ${counted(failed, "check")}` : "showed no mistake on these tasks";
    return { json: result, text: lines(...domains, `${describePlugin(result.plugin)} ${verdict}.`), found: failed > 0 };
  },
});

import { importPack } from "../../../pipeline/pack-import.js";
import { defineCommand } from "../../command.js";
import { text } from "../../options.js";
import { counted, lines } from "../../text.js";

export default defineCommand({
  options: (parser) =>
    parser
      .positional("sources", {
        type: "string",
        array: true,
        demandOption: true,
        describe: "Folders in the DeepPlanning layout",
      })
      .options({
        out: { ...text("The pack's folder"), demandOption: true },
        force: { type: "boolean", describe: "Replace an earlier pack there" },
      }),

  async run(args) {
    const result = await importPack(args);
    const counts = Object.entries(result.counts).map(([name, count]) => `${count.toLocaleString("en-US")} ${name}`);
    const leftOut =
      result.leftOut.length > 0 &&
      `Left out ${counted(result.leftOut.length, "row")}; --json lists each with its reason.`;
    return {
      json: result,
      text: lines(`Wrote a pack to ${result.out}: ${counts.join(", ")}.`, ...result.notes, leftOut),
    };
  },
});

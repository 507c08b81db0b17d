import type { Entry } from "../../command.js";

export const pack: Entry = {
  usage: "pack",
  summary: "Bring your own cities and catalogs",
  subcommands: [
    { usage: "import <sources..>", summary: "Make a pack from your data", load: () => import("./import.js") },
  ],
};

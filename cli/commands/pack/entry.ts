import type { Entry } from "../../command.js";

export const pack: Entry = {
  usage: "pack",
  summary: "Bring your own cities and catalogs",
  subcommands: [
    {
      usage: "import <sources..>",
      summary: "Make a pack from your tables, or from tasks",
      load: () => import("./import.js"),
    },
    { usage: "new", summary: "Start a made-up city, anywhere, to edit", load: () => import("./new.js") },
    {
      usage: "check <packs..>",
      summary: "List a pack's problems, and the tasks that it supports",
      load: () => import("./check.js"),
    },
  ],
};

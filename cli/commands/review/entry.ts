import type { Entry } from "../../command.js";

export const review: Entry = {
  usage: "review",
  summary: "Judge tasks on a web page, or with a subcommand",
  load: () => import("./serve.js"),
  subcommands: [
    { usage: "list", summary: "List tasks", load: () => import("./list.js") },
    { usage: "show <ids..>", summary: "Show tasks with their proofs", load: () => import("./show.js") },
    {
      usage: "approve [ids..]",
      summary: "Approve tasks for export",
      load: async () => ({ default: (await import("./decide.js")).approve }),
    },
    {
      usage: "reject [ids..]",
      summary: "Keep tasks out of every export",
      load: async () => ({ default: (await import("./decide.js")).reject }),
    },
    { usage: "edit <id>", summary: "Change a task's wording or logic", load: () => import("./edit.js") },
    {
      usage: "confirm [ids..]",
      summary: "Confirm that a question means what its task asks",
      load: () => import("./confirm.js"),
    },
    { usage: "undo", summary: "Take back your last decision", load: () => import("./undo.js") },
    { usage: "audit", summary: "Draw a sample, and bound the fault rate", load: () => import("./audit.js") },
  ],
};

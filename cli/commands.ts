import type { Command } from "./command.js";

export interface Entry {
  readonly usage: string;
  readonly summary: string;
  /** Loaded only when chosen, so that `--help` is instant. */
  readonly load?: () => Promise<{ default: Command }>;
  readonly subcommands?: readonly Entry[];
}

export const COMMANDS: readonly Entry[] = [
  { usage: "demo", summary: "Make, prove, export and verify a few tasks", load: () => import("./commands/demo.js") },
  {
    usage: "generate <domain>",
    summary: "Make proven shopping or travel tasks",
    load: () => import("./commands/generate.js"),
  },
  {
    usage: "pack",
    summary: "Bring your own cities and catalogs",
    subcommands: [
      {
        usage: "import <sources..>",
        summary: "Make a pack from your data",
        load: () => import("./commands/pack-import.js"),
      },
    ],
  },
  {
    usage: "review",
    summary: "Judge tasks before they leave",
    subcommands: [
      { usage: "list", summary: "List tasks", load: () => import("./commands/review-list.js") },
      {
        usage: "show <ids..>",
        summary: "Show tasks with their proofs",
        load: () => import("./commands/review-show.js"),
      },
      {
        usage: "approve [ids..]",
        summary: "Approve tasks for export",
        load: async () => ({ default: (await import("./commands/review-decide.js")).approve }),
      },
      {
        usage: "reject [ids..]",
        summary: "Keep tasks out of every export",
        load: async () => ({ default: (await import("./commands/review-decide.js")).reject }),
      },
    ],
  },
  { usage: "export", summary: "Write the approved tasks to a folder", load: () => import("./commands/export.js") },
  {
    usage: "verify [path]",
    summary: "Prove afresh that each task has one answer",
    load: () => import("./commands/verify.js"),
  },
  { usage: "score [tasks]", summary: "Score a folder of answers", load: () => import("./commands/score.js") },
];

import type { Entry } from "./command.js";
import { pack } from "./commands/pack/entry.js";
import { review } from "./commands/review/entry.js";

/** In the order of the pipeline. */
export const COMMANDS: readonly Entry[] = [
  { usage: "demo", summary: "Make, prove, export and verify a few tasks", load: () => import("./commands/demo.js") },
  pack,
  {
    usage: "generate <domain>",
    summary: "Make proven tasks of a domain",
    load: () => import("./commands/generate.js"),
  },
  {
    usage: "author <specs..>",
    summary: "Make the tasks that your own specs describe",
    load: () => import("./commands/author.js"),
  },
  { usage: "kinds [domain]", summary: "List the constraint kinds", load: () => import("./commands/kinds.js") },
  {
    usage: "paraphrase",
    summary: "Have a model reword the questions, faithfully",
    load: () => import("./commands/paraphrase.js"),
  },
  review,
  {
    usage: "stats",
    summary: "Show the mix, margins and duplicates of your tasks",
    load: () => import("./commands/stats.js"),
  },
  { usage: "export", summary: "Write the approved tasks to a folder", load: () => import("./commands/export.js") },
  {
    usage: "verify [path]",
    summary: "Prove afresh that each task has one answer",
    load: () => import("./commands/verify.js"),
  },
  { usage: "score [tasks]", summary: "Score a folder of answers", load: () => import("./commands/score.js") },
  {
    usage: "run [tasks]",
    summary: "Run a model or a built-in agent, and report",
    load: () => import("./commands/run.js"),
  },
  {
    usage: "serve [tasks]",
    summary: "Serve episodes to trainers, of stored tasks or of new ones on demand",
    load: () => import("./commands/serve.js"),
  },
  {
    usage: "plugin",
    summary: "Bring your own domains and kinds",
    subcommands: [
      {
        usage: "check <file>",
        summary: "Look for mistakes in a plug-in",
        load: () => import("./commands/plugin-check.js"),
      },
    ],
  },
  { usage: "worker", summary: "Make tasks for `generate --queue`", load: () => import("./commands/worker.js") },
];

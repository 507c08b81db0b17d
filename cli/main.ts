#!/usr/bin/env node
import { createRequire } from "node:module";
import type { Argv } from "yargs";
import { InputError } from "../model/errors.js";
import { VERSION } from "../model/version.js";
import { startEarlyThread, takeEarlyThread } from "../pipeline/threads.js";
import type { Command, Entry, GlobalOptions } from "./command.js";
import { COMMANDS } from "./commands.js";
import { createContext, reportError } from "./context.js";
import { needsAThread } from "./early-thread.js";
import { tuneEngine } from "./engine.js";
import { pluginsNamed } from "./plugins.js";

const words = process.argv.slice(2);
if (needsAThread(words)) startEarlyThread();

// The ES module build wraps help in the middle of words.
const yargs: (words: readonly string[]) => Argv = createRequire(import.meta.url)("yargs/yargs");

function register(parser: Argv<GlobalOptions>, entries: readonly Entry[]): Argv<GlobalOptions> {
  for (const { usage, summary, load, subcommands } of entries) {
    const command = async (): Promise<Command | undefined> => (await load?.())?.default;
    parser.command(
      usage,
      summary,
      async (inner) => {
        register(inner, subcommands ?? []);
        const built = (await command())?.options(inner) ?? inner.demandCommand(1, "Name a subcommand");
        // So that help lists a command's own options before those of every command.
        return built.group([], "Options:");
      },
      async (args) => {
        tuneEngine();
        const context = createContext(args.json === true);
        const result = await (await command())?.run(args, context);
        if (result) context.print(result);
      },
    );
  }
  return parser;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const parser = yargs(words)
  .scriptName("planforge")
  .usage("$0 <command>\n\nAuthor planning tasks for tool-using agents, each with a proven unique answer.")
  .locale("en")
  .version(VERSION)
  .alias("h", "help")
  .parserConfiguration({ "parse-positional-numbers": false, "dot-notation": false, "greedy-arrays": false })
  .options({
    workspace: {
      type: "string",
      default: ".planforge",
      requiresArg: true,
      describe: "The folder that holds your tasks",
    },
    plugin: {
      type: "string",
      array: true,
      requiresArg: true,
      describe:
        "A .ts or .js file, or an installed package, that adds domains or kinds; repeat it for more [default: PLANFORGE_PLUGINS]",
    },
    json: { type: "boolean", default: false, describe: "Print one JSON document" },
    debug: { type: "boolean", default: false, describe: "Show the stack trace of an error" },
  })
  .group([], "Options:")
  .group(["workspace", "plugin", "json", "debug", "help", "version"], "Every command:")
  .check((args, options) => {
    const lists = (options as unknown as { array?: string[] }).array ?? [];
    const twice = Object.keys(args).find(
      (name) => words.includes(`--${name}`) && Array.isArray(args[name]) && !lists.includes(name),
    );
    return twice === undefined || `--${twice} is given more than once`;
  })
  .demandCommand(1, "Name a command. A good first one is `planforge demo`")
  .recommendCommands()
  .strict()
  .wrap(Math.min(110, process.stdout.columns ?? 110))
  .fail((message, error) => {
    if (error instanceof Error && error.name !== "YError") throw error;
    throw new InputError({ cause: message.replace(/\s*\n\s*/g, " "), fix: "See --help." });
  });

try {
  const plugins = pluginsNamed(words);
  if (plugins.length > 0) await (await import("../pipeline/plugins/load.js")).loadPlugins(plugins);
  await register(parser, COMMANDS).parseAsync();
} catch (error) {
  reportError(error, { json: words.includes("--json"), debug: words.includes("--debug") });
} finally {
  await takeEarlyThread()?.destroy();
}

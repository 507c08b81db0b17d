import { once } from "node:events";
import { REWARDS } from "../../agents/episode.js";
import { serve, serveStdio } from "../../agents/serve.js";
import { InputError } from "../../model/errors.js";
import { defineCommand } from "../command.js";
import { number, TASKS_POSITIONAL, text } from "../options.js";
import { counted, indent, lines, paint, table } from "../text.js";

export default defineCommand({
  options: (parser) =>
    parser.positional("tasks", TASKS_POSITIONAL).options({
      port: number("0 takes any free one [default: 8765]"),
      stdio: { type: "boolean", describe: "Serve one episode by MCP on standard input and output" },
      task: text("The task for --stdio, or for HTTP clients that name none"),
      reward: {
        ...text("strict pays 1 or 0; shaped also pays up to 0.5 for a near miss"),
        choices: REWARDS,
        default: "strict" as const,
      },
      "max-calls": number("Tool calls in one episode [default: 400]"),
      "max-episodes": number("Episodes open at once [default: 4096]"),
      "expire-after": number("Seconds without a request before an episode is forgotten [default: 1800]"),
      host: text("Listen on this address; beyond loopback it needs a token [default: 127.0.0.1]"),
      "allow-host": { ...text("Another name by which clients reach this machine"), array: true },
      token: text("The access token [default: PLANFORGE_TOKEN, or a new one where one is needed]"),
    }),

  async run(args, context) {
    if (args.stdio) {
      if (args.port !== undefined || args.host !== undefined) {
        throw new InputError({ place: "--stdio", cause: "it listens on no port", fix: "Leave out --port and --host." });
      }
      await serveStdio({ ...args, path: args.tasks });
      return undefined;
    }
    const { signal } = context.watch("Serving");
    const { close, example, ...server } = await serve({
      ...args,
      path: args.tasks,
      allowHosts: args.allowHost,
      token: args.token ?? (process.env.PLANFORGE_TOKEN || undefined),
    });
    const { url, token, tasks } = server;
    context.print({
      json: server,
      text: lines(
        `Serving ${counted(tasks, "task")} at ${paint("bold", url)}, with the ${args.reward} reward.`,
        indent(
          table([
            ["MCP", `${url}/mcp?task=${args.task ?? example}`],
            ["NeMo Gym", "POST /seed_session, /TOOL and /verify"],
            ["Task ids", "GET /tasks"],
          ]),
        ),
        ...(server.notes ?? []),
        token && `Send \`Authorization: Bearer ${token}\`. The connection is not encrypted.`,
        "Press Ctrl-C to stop.",
      ),
    });
    if (!signal.aborted) await once(signal, "abort");
    await close();
    return undefined;
  },
});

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
      diagnostics: {
        type: "boolean",
        describe: "Tell the trainer which checks an answer failed, and its optimality gap. The agent is never told",
      },
      pack: {
        ...text("A pack folder for the tasks made on demand; repeat it to combine packs [default: the built-in packs]"),
        array: true as const,
      },
      workers: number("Threads that make tasks on demand [default: all cores but one, and at least 2]"),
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
      const unused = (["diagnostics", "pack", "workers"] as const).find((flag) => args[flag]);
      if (unused) {
        const cause = "--stdio serves one stored task to an agent, with no trainer";
        throw new InputError({ place: `--${unused}`, cause, fix: "Serve over HTTP." });
      }
      await serveStdio({ ...args, path: args.tasks });
      return undefined;
    }
    const { signal } = context.watch("Serving");
    const { close, example, ...server } = await serve({
      ...args,
      path: args.tasks,
      packs: args.pack,
      allowHosts: args.allowHost,
      token: args.token ?? (process.env.PLANFORGE_TOKEN || undefined),
    });
    const { url, token, tasks } = server;
    context.print({
      json: server,
      text: lines(
        `Serving ${tasks > 0 ? counted(tasks, "task") : "tasks on demand"} at ${paint("bold", url)}, with the ${args.reward} reward.`,
        indent(
          table([
            ["MCP", `${url}/mcp?${tasks > 0 ? `task=${args.task ?? example}` : "domain=shopping&seed=1"}`],
            ["NeMo Gym", "POST /seed_session, /TOOL and /verify"],
            ["OpenEnv", `GenericEnvClient(base_url="${url}")`],
            ["Task ids", tasks > 0 ? "GET /tasks" : `none, since there is no workspace in ${args.workspace}`],
            ["On demand", 'open an episode with {"domain": "shopping", "difficulty": "hard", "seed": 1}'],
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

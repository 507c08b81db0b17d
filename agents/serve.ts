import { once } from "node:events";
import { z } from "zod";
import { accessFor } from "../http/access.js";
import type { Listening } from "../http/listen.js";
import { CALL_LIMIT } from "../model/environment.js";
import { InputError } from "../model/errors.js";
import { parseOptions } from "../model/options.js";
import type { Case } from "../model/task.js";
import { loadPlugins, type PluginOptions } from "../pipeline/plugins/load.js";
import { workersSchema } from "../pipeline/pool.js";
import { DEFAULT_WORKSPACE, hasWorkspace } from "../store/connect.js";
import { REWARDS } from "./episode.js";
import { Episodes, ServedEpisode } from "./serving/episodes.js";
import { Maker } from "./serving/maker.js";
import { Shelf } from "./serving/shelf.js";

const stdioSchema = z.object({
  /** An export, or any part of a DeepPlanning folder. Default: the workspace. */
  path: z.string().optional(),
  workspace: z.string().optional(),
  /** The task of a client that names none. Default: the only one, if there is only one. */
  task: z.string().optional(),
  reward: z.enum(REWARDS).default("strict"),
  maxCalls: z.int().min(1).default(CALL_LIMIT),
});

const httpSchema = stdioSchema.extend({
  /** 0 takes any free one. */
  port: z.number().default(8765),
  host: z.string().optional(),
  token: z.string().optional(),
  allowHosts: z.array(z.string()).optional(),
  maxEpisodes: z.int().min(1).default(4096),
  /** Seconds without a request, after which an episode is forgotten. */
  expireAfter: z.number().positive().default(1800),
  /** Tell the trainer which checks an answer failed, and its optimality gap. */
  diagnostics: z.boolean().default(false),
  /** For the tasks that are made on demand: pack folders (none: the built-in packs), and threads. */
  packs: z.array(z.string()).default([]),
  workers: workersSchema,
});

export type ServeStdioOptions = PluginOptions & z.input<typeof stdioSchema>;
export type ServeOptions = PluginOptions & z.input<typeof httpSchema>;

export interface EpisodeServer extends Listening {
  readonly tasks: number;
  /** The id of the first task. Empty if none is stored. */
  readonly example: string;
  /** Which plug-ins the tasks that are not served need. */
  readonly notes?: readonly string[];
}

function defaultCase(shelf: Shelf, task: string | undefined): Case | undefined {
  const id = task ?? (shelf.size === 1 ? shelf.ids(0, 1)[0] : undefined);
  if (id === undefined) return undefined;
  const found = shelf.find(id);
  if (!found) throw new InputError({ place: "--task", cause: shelf.unknown(id) });
  return found;
}

/**
 * Serves episodes by MCP, NeMo Gym's routes and OpenEnv's protocol, until it is closed. An episode is of a stored
 * task, or of one that is made on demand.
 *
 * @example
 * const server = await serve({ path: "my-export", port: 0 });
 * await fetch(`${server.url}/seed_session`, { method: "POST", body: JSON.stringify({ id: server.example }) });
 * await server.close();
 */
export async function serve(given: ServeOptions = {}): Promise<EpisodeServer> {
  await loadPlugins(given.plugins);
  const options = parseOptions(httpSchema, given);
  const access = accessFor(options);
  const [{ episodeApp, LARGEST_BODY_BYTES }, { listen }, { WebSocketServer }] = await Promise.all([
    import("./serving/app.js"),
    import("../http/listen.js"),
    import("ws"),
  ]);
  const maker = new Maker(options);
  // Any other workspace was named on purpose, so its absence is a mistake.
  const { path, workspace = DEFAULT_WORKSPACE } = options;
  const hasNoSource = path === undefined && workspace === DEFAULT_WORKSPACE && !hasWorkspace(workspace);
  const shelf = new Shelf(hasNoSource ? undefined : options);
  try {
    const service = { shelf, maker, episodes: new Episodes(options), task: defaultCase(shelf, options.task)?.id };
    const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_BODY_BYTES });
    const listening = await listen(episodeApp(access, service), access, options.port, sockets);
    const close = async (): Promise<void> => {
      await listening.close().finally(() => shelf.close());
      await maker.close();
    };
    return {
      ...listening,
      close,
      tasks: shelf.size,
      example: shelf.ids(0, 1).join(),
      ...(shelf.notes.length > 0 && { notes: shelf.notes }),
    };
  } catch (error) {
    shelf.close();
    throw error;
  }
}

function onlyCase({ task, ...source }: ServeStdioOptions): Case {
  const shelf = new Shelf(source);
  try {
    const found = defaultCase(shelf, task);
    if (found) return found;
    const fix = `Name it with --task, such as --task ${shelf.ids(0, 1)}.`;
    throw new InputError({ place: "--stdio", cause: `it serves one task, and there are ${shelf.size}`, fix });
  } finally {
    shelf.close();
  }
}

/** Serves one episode by MCP on standard input and output, until the input ends. */
export async function serveStdio(given: ServeStdioOptions): Promise<void> {
  await loadPlugins(given.plugins);
  const options = parseOptions(stdioSchema, given);
  const episode = new ServedEpisode(onlyCase(options), options);
  const [{ mcpServer }, { StdioServerTransport }] = await Promise.all([
    import("./serving/mcp.js"),
    import("@modelcontextprotocol/sdk/server/stdio.js"),
  ]);
  const ended = once(process.stdin, "end");
  await mcpServer(episode, { submits: true }).connect(new StdioServerTransport());
  await ended;
}

import { once } from "node:events";
import { z } from "zod";
import { accessFor } from "../http/access.js";
import type { Listening } from "../http/listen.js";
import { CALL_LIMIT } from "../model/environment.js";
import { InputError } from "../model/errors.js";
import { parseOptions } from "../model/options.js";
import type { Case } from "../model/task.js";
import { loadPlugins, type PluginOptions } from "../pipeline/plugins/load.js";
import { REWARDS } from "./episode.js";
import { Episodes, ServedEpisode } from "./serving/episodes.js";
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
});

export type ServeStdioOptions = PluginOptions & z.input<typeof stdioSchema>;
export type ServeOptions = PluginOptions & z.input<typeof httpSchema>;

export interface EpisodeServer extends Listening {
  readonly tasks: number;
  /** The id of the first task. */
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
 * Serves episodes over HTTP, by MCP and by NeMo Gym's routes, until it is closed.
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
  const [{ episodeApp }, { listen }] = await Promise.all([import("./serving/app.js"), import("../http/listen.js")]);
  const shelf = new Shelf(options);
  try {
    const service = { shelf, episodes: new Episodes(options), task: defaultCase(shelf, options.task)?.id };
    const listening = await listen(episodeApp(access, service), access, options.port);
    const close = (): Promise<void> => listening.close().finally(() => shelf.close());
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

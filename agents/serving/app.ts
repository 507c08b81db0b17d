import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import type { Access } from "../../http/access.js";
import { guardedApp } from "../../http/guards.js";
import { conformRequest, Refusal, readBody } from "../../http/refusal.js";
import { InputError } from "../../model/errors.js";
import type { Case } from "../../model/task.js";
import type { Episodes, ServedEpisode } from "./episodes.js";
import { mcpServer } from "./mcp.js";
import type { Shelf } from "./shelf.js";

export interface Service {
  readonly shelf: Shelf;
  readonly episodes: Episodes;
  /** The task of a request that names none. */
  readonly task: string | undefined;
}

/** `/verify` is sent a whole trajectory. */
const LARGEST_BODY_BYTES = 32 * 1024 * 1024;
const COOKIE = "planforge-episode";
const EPISODE_HEADER = "episode-id";
const SESSION_HEADER = "mcp-session-id";

function caseFor({ shelf, task }: Service, id = task): Case {
  if (id === undefined) throw new Refusal(400, "Name a task: `id` for /seed_session, or /mcp?task=ID. See GET /tasks.");
  let found: Case | undefined;
  try {
    found = shelf.find(id);
  } catch (error) {
    // Why a task can't be read may quote its key, so only the terminal is told.
    throw error instanceof InputError ? new Error(error.message) : error;
  }
  if (!found) throw new Refusal(404, shelf.unknown(id));
  return found;
}

const rowSchema = z.object({ id: z.string().optional() });

const outputSchema = z.object({
  type: z.string().default("message"),
  role: z.string().nullish(),
  content: z.union([z.string(), z.array(z.object({ text: z.string().nullish() }))]).nullish(),
});
const responseSchema = z.object({ response: z.object({ output: z.array(outputSchema) }) });
const verifySchema = rowSchema.extend({
  responses_create_params: z.unknown().optional(),
  response: z.unknown().optional(),
});

/** The text of the last assistant message of an OpenAI Responses object. */
function finalMessageOf(body: unknown): string {
  const { output } = conformRequest(responseSchema, body).response;
  const content = output.findLast(
    ({ type, role }) => type === "message" && (role ?? "assistant") === "assistant",
  )?.content;
  return typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("");
}

function addGymRoutes(app: Hono, service: Service): void {
  const episodeOf = (context: Context): ServedEpisode => {
    const id = context.req.header(EPISODE_HEADER) ?? getCookie(context, COOKIE);
    if (id !== undefined) return service.episodes.get(id);
    throw new Refusal(400, "Start with POST /seed_session, then send its cookie, or its `episode` as Episode-Id.");
  };
  app.post("/seed_session", async (context) => {
    const taskCase = caseFor(service, (await readBody(context, rowSchema)).id);
    const episode = service.episodes.open(taskCase);
    setCookie(context, COOKIE, episode, { httpOnly: true, sameSite: "Strict", path: "/" });
    return context.json({ id: taskCase.id, episode, ...service.episodes.get(episode).briefing() });
  });
  app.post("/verify", async (context) => {
    const episode = episodeOf(context);
    const { id = episode.task, responses_create_params, response } = await readBody(context, verifySchema);
    if (id !== episode.task && !episode.task.endsWith(`/${id}`)) {
      throw new Refusal(409, `This episode is of ${episode.task}, and the row is of another task.`);
    }
    return context.json({ id, responses_create_params, response, ...episode.submit(finalMessageOf({ response })) });
  });
  // A bad call is the agent's to mend, not the trainer's, so it is answered with 200 like any other.
  app.post("/:tool", async (context) => {
    const { text } = episodeOf(context).call(context.req.param("tool"), await context.req.text());
    return /^[[{]/.test(text) ? context.body(text, 200, { "content-type": "application/json" }) : context.text(text);
  });
}

/** An episode is all the state that a session has, so each request gets a server of its own and nothing is left over. */
function addMcpRoutes(app: Hono, service: Service): void {
  app.post("/mcp", async (context) => {
    const parsedBody = await readBody(context, z.unknown());
    const { task, episode: seeded } = context.req.query();
    const known = seeded ?? context.req.header(SESSION_HEADER);
    if (known === undefined && !isInitializeRequest(parsedBody)) {
      throw new Refusal(400, "Send `initialize` first, and then its Mcp-Session-Id with every request.");
    }
    const id = known ?? service.episodes.open(caseFor(service, task));
    const server = mcpServer(service.episodes.get(id), { submits: seeded === undefined });
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    const response = await transport.handleRequest(context.req.raw, { parsedBody });
    await server.close();
    if (known === undefined && response.ok) response.headers.set(SESSION_HEADER, id);
    else if (known === undefined) service.episodes.close(id);
    return response;
  });
  app.delete("/mcp", (context) => {
    service.episodes.close(context.req.header(SESSION_HEADER) ?? "");
    return context.body(null, 204);
  });
  app.get("/mcp", (context) => context.body(null, 405, { allow: "POST, DELETE" }));
}

const pageSchema = z.object({
  offset: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(100_000).default(1000),
});

export function episodeApp(access: Access, service: Service): Hono {
  const { shelf, episodes } = service;
  const app = guardedApp(access, { largestBody: LARGEST_BODY_BYTES });
  app.on("GET", ["/", "/health"], (context) => context.json({ tasks: shelf.size, openEpisodes: episodes.openCount }));
  app.get("/tasks", (context) => {
    const { offset, limit } = conformRequest(pageSchema, context.req.query());
    return context.json({ total: shelf.size, ids: shelf.ids(offset, limit) });
  });
  addMcpRoutes(app, service);
  addGymRoutes(app, service);
  return app;
}

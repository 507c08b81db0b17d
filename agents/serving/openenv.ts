import { randomUUID } from "node:crypto";
import { upgradeWebSocket } from "@hono/node-server";
import { Hono } from "hono";
import type { WSEvents } from "hono/ws";
import { z } from "zod";
import { conformRequest, Refusal } from "../../http/refusal.js";
import { InputError, messageOf, must } from "../../model/errors.js";
import { requestsOf } from "../../model/requests.js";
import { VERSION } from "../../model/version.js";
import { caseFor, rowSchema, type Service } from "./choice.js";
import type { ServedEpisode } from "./episodes.js";
import { callOrSubmit, SUBMIT, withSubmit } from "./submitting.js";

/** A client waits for each reply, so more than this many waiting means that it is broken. */
const MOST_WAITING = 64;

const actionSchema = z.union([
  z.object({ type: z.literal("list_tools") }),
  z.object({ type: z.literal("call_tool").optional(), tool_name: z.string(), arguments: z.unknown().optional() }),
]);
const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reset"), data: rowSchema.extend({ episode_id: z.string().nullish() }).default({}) }),
  z.object({ type: z.literal("step"), data: actionSchema }),
  z.object({ type: z.literal(["state", "close"]) }),
]);

const observationSchema = z.object({ tool_name: z.string(), result: z.string() });
const resetSchema = z.object({ system: z.string(), question: z.string(), available_tools: z.array(z.unknown()) });
const stateSchema = z.object({ episode_id: z.string().nullable(), step_count: z.int(), task: z.string().nullable() });

const toolsOf = ({ tools }: ServedEpisode): object[] =>
  [...tools, SUBMIT].map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters }));

function observed(observation: object, rest: object = {}): object {
  return { type: "observation", data: { observation, reward: 0, done: false, ...rest } };
}

/** The reward is paid by the step that ends the episode, so that a client may add up the rewards of its steps. */
function step(episode: ServedEpisode, action: z.infer<typeof actionSchema>): object {
  if (action.type === "list_tools") return observed({ tools: toolsOf(episode) }, { done: episode.isOver });
  const wasOver = episode.isOver;
  const { text, outcome } = callOrSubmit(episode, action.tool_name, action.arguments);
  const paid = outcome && !wasOver && { reward: outcome.reward, metadata: { ...outcome, ...episode.diagnostics } };
  return observed({ tool_name: action.tool_name, result: text }, { done: episode.isOver, ...paid });
}

function errorOf(error: unknown): { message: string; code: string } {
  if (error instanceof SyntaxError) return { message: `This is not JSON (${error.message}).`, code: "INVALID_JSON" };
  if (error instanceof InputError) return { message: error.message, code: "VALIDATION_ERROR" };
  if (error instanceof Refusal) {
    const codes: Record<number, string> = { 400: "VALIDATION_ERROR", 429: "CAPACITY_REACHED" };
    return { message: error.message, code: codes[error.status] ?? "EXECUTION_ERROR" };
  }
  process.stderr.write(`planforge: /ws failed: ${messageOf(error)}\n`);
  return { message: "The server failed. Its terminal shows why.", code: "EXECUTION_ERROR" };
}

/** One socket. A session has one episode at a time, which is kept under the session's id. */
function socketEvents(service: Service, attached: string | undefined): WSEvents {
  const { episodes } = service;
  const session = attached ?? randomUUID();
  let state: z.infer<typeof stateSchema> = { episode_id: null, step_count: 0, task: null };
  let isOpen = true;
  let waiting = 0;
  let turn = Promise.resolve();

  async function answer(text: string): Promise<object | undefined> {
    const message = conformRequest(messageSchema, JSON.parse(text));
    if (message.type === "step") {
      if (state.task === null && !attached) throw new Refusal(400, "Start with a reset: the tools depend on the task.");
      state.step_count++;
      return step(episodes.get(session), message.data);
    }
    if (message.type !== "reset") return message.type === "state" ? { type: "state", data: state } : undefined;
    const taskCase = await caseFor(service, message.data);
    if (!isOpen) return undefined;
    const briefing = withSubmit(must(episodes.get(episodes.open(taskCase, session)).briefing()));
    state = { episode_id: message.data.episode_id ?? randomUUID(), step_count: 0, task: taskCase.id };
    // OpenEnv's MCP client takes any observation that has `tools` for a bare list of them.
    const { system, question } = briefing;
    return observed({ system, question, available_tools: requestsOf(briefing).tools }, { reward: null });
  }

  return {
    onMessage({ data }, socket) {
      if (++waiting > MOST_WAITING) return socket.close(1008, "Wait for each reply.");
      turn = turn.then(async () => {
        const text = typeof data === "string" ? data : new TextDecoder().decode(data as ArrayBuffer);
        const reply = await answer(text).catch((error) => isOpen && { type: "error", data: errorOf(error) });
        waiting--;
        if (reply) socket.send(JSON.stringify(reply));
        else socket.close();
      });
    },
    onClose() {
      isOpen = false;
      if (!attached) episodes.close(session);
    },
  };
}

/** OpenEnv's MCP client sends no `initialize`, and names its session in each request. */
const rpcSchema = z.object({ id: z.unknown() }).and(
  z.union([
    z.object({ method: z.literal("openenv/session/create") }),
    z.object({
      method: z.literal(["openenv/session/close", "tools/list", "tools/call"]),
      params: z.object({ session_id: z.uuid(), name: z.string().default(""), arguments: z.unknown().optional() }),
    }),
  ]),
);

/** The reply to a request of that client at /mcp. Undefined for any other request. */
export function openEnvRpc({ episodes }: Service, body: unknown): object | undefined {
  const request = rpcSchema.safeParse(body).data;
  if (!request) return undefined;
  const reply = (result: object): object => ({ jsonrpc: "2.0", id: request.id, result });
  // Until its first reset a session is only an id, so one that is abandoned holds nothing.
  if (request.method === "openenv/session/create") return reply({ session_id: randomUUID() });
  const { session_id, name, arguments: args } = request.params;
  if (request.method === "openenv/session/close") {
    episodes.close(sessionKey(session_id));
    return reply({ session_id, closed: true });
  }
  const episode = episodes.get(sessionKey(session_id));
  if (request.method === "tools/list") return reply({ tools: toolsOf(episode) });
  const { text, misuse, outcome } = callOrSubmit(episode, name, args);
  return reply({ content: [{ type: "text", text }], isError: misuse, data: outcome ?? text });
}

/** A client names its own session, so that name must never reach an episode that another route opened. */
const sessionKey = (id: string): string => `openenv ${id}`;

export function openEnvRoutes(service: Service): Hono {
  const app = new Hono();
  app.get(
    "/ws",
    upgradeWebSocket((context) => {
      const attached = conformRequest(z.object({ session_id: z.uuid().optional() }), context.req.query()).session_id;
      return socketEvents(service, attached && sessionKey(attached));
    }),
  );
  app.get("/metadata", (context) =>
    context.json({ name: "planforge", description: "Planning tasks, each with one proven answer.", version: VERSION }),
  );
  app.get("/schema", (context) =>
    context.json({
      action: z.toJSONSchema(actionSchema),
      observation: z.toJSONSchema(observationSchema),
      reset_observation: z.toJSONSchema(resetSchema),
      state: z.toJSONSchema(stateSchema),
    }),
  );
  return app;
}

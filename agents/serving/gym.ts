import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { z } from "zod";
import { conformRequest, Refusal, readBody } from "../../http/refusal.js";
import { requestsOf } from "../../model/requests.js";
import { Episode } from "../episode.js";
import { aggregate, aggregateSchema } from "./aggregate.js";
import { caseFor, demandOf, type Row, rowOfQuery, rowSchema, type Service } from "./choice.js";
import type { ServedEpisode } from "./episodes.js";

const COOKIE = "planforge-episode";
const EPISODE_HEADER = "episode-id";

/** A chat message, or an item of an OpenAI Responses object's output. */
const messageSchema = z.object({
  type: z.string().default("message"),
  role: z.string().nullish(),
  content: z.union([z.string(), z.array(z.object({ text: z.string().nullish() }))]).nullish(),
});
const responseSchema = z.object({ response: z.object({ output: z.array(messageSchema) }) });
const chatSchema = z.object({ messages: z.array(messageSchema) });

function lastSaid(messages: readonly z.infer<typeof messageSchema>[]): string {
  const content = messages.findLast(
    ({ type, role }) => type === "message" && (role ?? "assistant") === "assistant",
  )?.content;
  return typeof content === "string" ? content : (content ?? []).map(({ text }) => text ?? "").join("");
}

function finalMessageOf(row: Row): string {
  const { response = null, messages = null, answer = null } = row;
  if (response !== null) return lastSaid(conformRequest(responseSchema, row).response.output);
  // Some datasets call the right answer `answer`, and that must never be scored as the model's.
  if ((messages === null) === (answer === null)) {
    const forms = "`answer` (text), `messages` (a chat) or `response` (an OpenAI Responses object)";
    throw new Refusal(400, `Send exactly one of ${forms}.`);
  }
  if (messages !== null) return lastSaid(conformRequest(chatSchema, row).messages);
  return typeof answer === "string" ? answer : JSON.stringify(answer);
}

/** Whether the row names the episode's task. Naming another is refused. */
function namesTask(row: Row, episode: ServedEpisode, seededWith: WeakMap<ServedEpisode, string>): boolean {
  const demand = demandOf(row);
  const { id } = row;
  if (!id && !demand) return false;
  if (id ? `/${episode.task}`.endsWith(`/${id}`) : seededWith.get(episode) === JSON.stringify(demand)) return true;
  throw new Refusal(409, `This episode is of ${episode.task}, and the row is of another task.`);
}

/** NeMo Gym's routes, which any trainer with an HTTP client can use. */
export function gymRoutes(service: Service): Hono {
  const app = new Hono();
  const seededWith = new WeakMap<ServedEpisode, string>();
  const leaveCookie = (context: Context, id: string): void =>
    setCookie(context, COOKIE, id, { httpOnly: true, sameSite: "Strict", path: "/" });
  const episodeOf = (context: Context): ServedEpisode => {
    const id = context.req.header(EPISODE_HEADER) ?? getCookie(context, COOKIE);
    if (id === undefined)
      throw new Refusal(400, "Start with POST /seed_session, then send its cookie, or its `episode` as Episode-Id.");
    const episode = service.episodes.get(id);
    // Some clients keep only the last reply's cookies.
    leaveCookie(context, id);
    return episode;
  };

  app.get("/row", async (context) => {
    const row = rowOfQuery(context.req.query());
    const taskCase = await caseFor(service, row);
    return context.json({
      ...(demandOf(row) ? row : { id: taskCase.id }),
      ...requestsOf(new Episode(taskCase).briefing()),
    });
  });
  app.post("/seed_session", async (context) => {
    const row = await readBody(context, rowSchema);
    const taskCase = await caseFor(service, row);
    const id = service.episodes.open(taskCase);
    const episode = service.episodes.get(id);
    seededWith.set(episode, JSON.stringify(demandOf(row)));
    leaveCookie(context, id);
    return context.json({ id: taskCase.id, episode: id, ...episode.briefing() });
  });
  app.post("/verify", async (context) => {
    const episode = episodeOf(context);
    const row = await readBody(context, rowSchema);
    // NeMo Gym posts any tool that the model names, `verify` too, with the cookie. The model is never shown the row.
    const isTrainer = namesTask(row, episode, seededWith) || context.req.header(EPISODE_HEADER) !== undefined;
    const outcome = episode.submit(finalMessageOf(row));
    const { id, responses_create_params, response } = row;
    const echo = { id: id ?? episode.task, responses_create_params, response };
    return context.json({ ...echo, ...outcome, ...(isTrainer && episode.diagnostics) });
  });
  app.post("/aggregate_metrics", async (context) =>
    context.json(aggregate((await readBody(context, aggregateSchema)).verify_responses)),
  );
  // A bad call is the agent's to mend, not the trainer's, so it is answered with 200 like any other.
  app.post("/:tool", async (context) => {
    const { text } = episodeOf(context).call(context.req.param("tool"), await context.req.text());
    return /^[[{]/.test(text) ? context.body(text, 200, { "content-type": "application/json" }) : context.text(text);
  });
  return app;
}

import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Hono } from "hono";
import { z } from "zod";
import type { Access } from "../../http/access.js";
import { guardedApp } from "../../http/guards.js";
import { conformRequest, Refusal, readBody } from "../../http/refusal.js";
import { caseFor, type Service } from "./choice.js";
import { gymRoutes } from "./gym.js";
import { mcpServer } from "./mcp.js";
import { openEnvRoutes, openEnvRpc } from "./openenv.js";

/** `/verify` is sent a whole trajectory. */
export const LARGEST_BODY_BYTES = 32 * 1024 * 1024;
const SESSION_HEADER = "mcp-session-id";

/** An episode is all the state that a session has, so each request gets a server of its own and nothing is left over. */
function addMcpRoutes(app: Hono, service: Service): void {
  app.post("/mcp", async (context) => {
    const parsedBody = await readBody(context, z.unknown());
    const forOpenEnv = openEnvRpc(service, parsedBody);
    if (forOpenEnv) return context.json(forOpenEnv);
    const { task, episode: seeded, ...row } = context.req.query();
    const known = seeded ?? context.req.header(SESSION_HEADER);
    if (known === undefined && !isInitializeRequest(parsedBody)) {
      throw new Refusal(400, "Send `initialize` first, and then its Mcp-Session-Id with every request.");
    }
    const id = known ?? service.episodes.open(await caseFor(service, { id: task, ...row }));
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
  app.on("GET", ["/", "/health"], (context) =>
    context.json({ status: "healthy", tasks: shelf.size, openEpisodes: episodes.openCount }),
  );
  app.get("/tasks", (context) => {
    const { offset, limit } = conformRequest(pageSchema, context.req.query());
    return context.json({ total: shelf.size, ids: shelf.ids(offset, limit) });
  });
  addMcpRoutes(app, service);
  app.route("/", openEnvRoutes(service));
  const gym = gymRoutes(service);
  app.route("/", gym);
  // Where NeMo Gym sends them when its observability is on.
  app.route("/ng-rollout/:rollout", gym);
  return app;
}

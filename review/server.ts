import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { type AccessOptions, accessFor } from "../http/access.js";
import { guardedApp } from "../http/guards.js";
import { type Listening, listen } from "../http/listen.js";
import { Refusal } from "../http/refusal.js";
import { sha256 } from "../model/hash.js";
import { DOMAINS } from "../pipeline/domains.js";
import { loadPlugins, type PluginOptions } from "../pipeline/plugins/load.js";
import { withoutMissing } from "../pipeline/plugins/missing.js";
import { type CheckerOptions, checkerFor, samplesOf } from "../pipeline/read-back/checker.js";
import { Workspace } from "../store/workspace.js";
import type { Session } from "./api.js";
import { Reviser } from "./reviser.js";
import { queueRoutes, taskRoutes } from "./routes.js";

/** Always the same, because a browser keeps unsaved drafts by address. */
export const REVIEW_PORT = 4680;

/** The bundle puts this code in dist/chunks/, beside dist/review/. */
const PAGE_FOLDER = fileURLToPath(new URL("../review/public", import.meta.url));

export interface ReviewOptions extends PluginOptions, AccessOptions, CheckerOptions {
  readonly workspace?: string | undefined;
  /** 0 takes any free one. */
  readonly port?: number | undefined;
  /** The name in the history, where no token is needed. With one, each person gives their own. */
  readonly reviewer?: string | undefined;
}

function sessionOf(workspace: Workspace, reviewer: string): Session {
  const forms = DOMAINS.map(({ name, statement: { kinds, skeleton } }) => [name, { kinds, skeleton }]);
  return { reviewer, workspace: sha256(resolve(workspace.folder)).slice(0, 12), forms: Object.fromEntries(forms) };
}

/**
 * Serves the review page until it is closed.
 *
 * @example
 * const { url, close } = await serveReview({ workspace: ".planforge", port: 0 });
 */
export async function serveReview({
  port = REVIEW_PORT,
  reviewer = "",
  ...options
}: ReviewOptions = {}): Promise<Listening> {
  await loadPlugins(options.plugins);
  const access = accessFor(options);
  const closing = new AbortController();
  const checker = checkerFor(options, closing.signal);
  const workspace = new Workspace(options.workspace);
  const reviser = new Reviser();
  const release = async (): Promise<void> => {
    closing.abort();
    await reviser.close();
    workspace.close();
  };
  const session = sessionOf(workspace, access.token === undefined ? reviewer : "");
  const app = guardedApp(access, { browser: true })
    .use((context, next) => {
      context.header("Cache-Control", "no-store");
      return next();
    })
    .get("/api/session", (context) => context.json({ ...session, checkModel: checker?.reader.checkModel }))
    .route("/api", queueRoutes(workspace))
    .route("/api/tasks/:id", taskRoutes(workspace, reviser, checker));
  if (existsSync(PAGE_FOLDER)) app.get("*", serveStatic({ root: PAGE_FOLDER }));
  app.get("/", () => {
    throw new Refusal(404, "The page is served by the built package. Run `npm run build`, and start dist/cli/main.js.");
  });
  try {
    await checker?.admit(samplesOf(workspace, withoutMissing(workspace, workspace.list()).tasks));
    const server = await listen(app, access, port);
    return { ...server, close: () => server.close().then(release) };
  } catch (error) {
    await release();
    throw error;
  }
}

import { timingSafeEqual } from "node:crypto";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { secureHeaders } from "hono/secure-headers";
import { sha256 } from "../model/hash.js";
import { type Access, hostNameOf } from "./access.js";
import { answerError, Refusal } from "./refusal.js";
import { refusalPage, STYLE_SOURCE } from "./refusal-page.js";

export const LARGEST_BODY_BYTES = 1024 * 1024;

export interface GuardOptions {
  readonly largestBody?: number;
  /** Opening any address with `?token=…` leaves a cookie, so that a browser needs no Authorization header. */
  readonly browser?: boolean;
}

function hostOf(context: Context): string {
  return (context.req.header("host") ?? new URL(context.req.url).host).toLowerCase();
}

/** A site that points its own name at this machine still sends that name. */
function knownHost({ names }: Access): MiddlewareHandler {
  return (context, next) => {
    if (names.includes(hostNameOf(hostOf(context)) ?? "")) return next();
    throw new Refusal(403, "This server does not answer to that host name. Start it with --allow-host to add one.");
  };
}

/** Browsers say which page a request comes from. Other clients say nothing, and pass. */
function sameOrigin({ proxies }: Access): MiddlewareHandler {
  const isOurs = (origin: string, host: string): boolean =>
    URL.canParse(origin) && (new URL(origin).host === host || proxies.includes(new URL(origin).hostname));
  return (context, next) => {
    const { origin, "sec-fetch-site": site, "sec-fetch-mode": mode } = context.req.header();
    const followsLink = mode === "navigate" && context.req.method === "GET";
    const foreign =
      origin === undefined
        ? (site === "cross-site" || site === "same-site") && !followsLink
        : !isOurs(origin, hostOf(context));
    if (foreign) throw new Refusal(403, "Requests from the pages of other sites are refused.");
    return next();
  };
}

function tokenHolder(token: string, browser: boolean): MiddlewareHandler {
  const matches = (given: string | undefined): boolean =>
    given !== undefined && timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(token)));
  return async (context, next) => {
    // Cookies are shared by all the ports of a host.
    const cookie = `planforge-${new URL(context.req.url).port}`;
    if (browser && context.req.method === "GET" && matches(context.req.query("token"))) {
      setCookie(context, cookie, token, { httpOnly: true, sameSite: "Lax", path: "/" });
      return context.redirect("/", 303);
    }
    const bearer = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (matches(bearer) || (browser && matches(getCookie(context, cookie)))) return next();
    context.header("WWW-Authenticate", "Bearer");
    const how = browser
      ? "Open the full link that it printed when it started."
      : "Send the one that it printed as `Authorization: Bearer TOKEN`.";
    throw new Refusal(401, `This server needs its access token. ${how}`);
  };
}

/** Hono's own limit rebuilds a chunked request in a way that works only where the global Request was replaced. */
function limitedBody(largest: number): MiddlewareHandler {
  return async (context, next) => {
    const refuseOver = (size: number): void => {
      if (size <= largest) return;
      // The rest of the body is never read, so the connection can't carry another request.
      context.header("Connection", "close");
      throw new Refusal(413, `A request may hold at most ${largest} bytes.`);
    };
    const { raw } = context.req;
    if (raw.headers.has("content-length")) refuseOver(Number(raw.headers.get("content-length")));
    else if (raw.method !== "GET" && raw.body) {
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of raw.body.values({ preventCancel: true })) {
        size += chunk.length;
        refuseOver(size);
        chunks.push(chunk);
      }
      const { url, method, headers, signal } = raw;
      context.req.raw = new Request(url, { method, headers, signal, body: Buffer.concat(chunks) });
    }
    return next();
  };
}

/** An app to add routes to. Every request passes the guards first, and errors are JSON, except to a browser. */
export function guardedApp(access: Access, options: GuardOptions = {}): Hono {
  const { largestBody = LARGEST_BODY_BYTES, browser = false } = options;
  const [self, none] = [["'self'"], ["'none'"]];
  const app = new Hono();
  app.use(
    secureHeaders({
      strictTransportSecurity: false,
      xFrameOptions: "DENY",
      contentSecurityPolicy: {
        defaultSrc: self,
        styleSrc: [...self, STYLE_SOURCE],
        objectSrc: none,
        baseUri: none,
        frameAncestors: none,
      },
    }),
    knownHost(access),
    sameOrigin(access),
  );
  if (access.token !== undefined) app.use(tokenHolder(access.token, browser));
  app.use(limitedBody(largestBody));
  const answer = (error: Error, context: Context): Response | Promise<Response> =>
    browser && error instanceof Refusal && context.req.header("accept")?.includes("text/html")
      ? refusalPage(error, context)
      : answerError(error, context);
  app.onError(answer);
  app.notFound((context) => answer(new Refusal(404, "There is nothing at this address."), context));
  return app;
}

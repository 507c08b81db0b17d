import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { InputError, type InputProblem } from "../model/errors.js";
import type { Access } from "./access.js";

export interface Listening {
  /** Without a closing slash. */
  readonly url: string;
  readonly port: number;
  readonly token: string | undefined;
  close(): Promise<void>;
}

function problemOf(code: string | undefined, host: string, port: number): InputProblem | undefined {
  const anotherPort = "Choose another, or 0 for any free one.";
  if (code === "EADDRINUSE") return { place: "--port", cause: `port ${port} is in use`, fix: anotherPort };
  if (code === "EACCES") return { place: "--port", cause: `you may not listen on port ${port}`, fix: anotherPort };
  if (!["EADDRNOTAVAIL", "EAFNOSUPPORT", "ENOTFOUND", "EAI_AGAIN", "EINVAL"].includes(code ?? "")) return undefined;
  return { place: "--host", cause: `${host} is not an address of this machine`, fix: "Use 0.0.0.0 for all of them." };
}

/** Port 0 takes any free one. */
export async function listen(app: Hono, { host, names, token }: Access, port: number): Promise<Listening> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new InputError({ place: "--port", cause: "a port is a whole number from 0 to 65535", fix: "See --help." });
  }
  // By default the adapter replaces the global Request and Response, which a library must leave alone.
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  // A trainer's pooled connection idles while its model thinks, and one that is closed as it is reused is reset.
  server.keepAliveTimeout = 120_000;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const problem = problemOf((error as NodeJS.ErrnoException).code, host, port);
    throw problem ? new InputError(problem) : error;
  }
  const taken = (server.address() as AddressInfo).port;
  return {
    url: `http://${names[0]}:${taken}`,
    port: taken,
    token,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

import { once } from "node:events";
import { IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import type { Hono } from "hono";
import type { WebSocketServer } from "ws";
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

/** Node takes any request with an Upgrade header for one to a WebSocket, and Java's client sends `h2c` with each. */
class PlainUnlessWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === "websocket";
  }
  set upgrade(_nodesGuess: boolean) {}
}

/** Port 0 takes any free one. `sockets` carries the app's WebSocket routes. */
export async function listen(
  app: Hono,
  { host, names, token }: Access,
  port: number,
  sockets?: WebSocketServer,
): Promise<Listening> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new InputError({ place: "--port", cause: "a port is a whole number from 0 to 65535", fix: "See --help." });
  }
  const server = createAdaptorServer({
    fetch: app.fetch,
    // By default the adapter replaces the global Request and Response, which a library must leave alone.
    overrideGlobalObjects: false,
    ...(sockets && { websocket: { server: sockets }, serverOptions: { IncomingMessage: PlainUnlessWebSocket } }),
  }) as Server;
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
      for (const socket of sockets?.clients ?? []) socket.terminate();
      await closed;
    },
  };
}

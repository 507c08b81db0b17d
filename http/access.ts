import { randomBytes } from "node:crypto";
import { isIPv4, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { InputError } from "../model/errors.js";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_ADDRESS = ["0.0.0.0", "[::]"];
const TOKEN_FORM = /^[\w.~-]{16,200}$/;

export interface AccessOptions {
  /** The address to listen on. Default: 127.0.0.1. */
  readonly host?: string | undefined;
  /** Required of every request. Beyond loopback, one is made up if none is given. */
  readonly token?: string | undefined;
  /** Further names by which clients reach the server, as through a proxy. */
  readonly allowHosts?: readonly string[] | undefined;
}

/** Who may talk to a server. */
export interface Access {
  readonly host: string;
  readonly token: string | undefined;
  /** What a Host header may name, without its port. The first is the one to print. */
  readonly names: readonly string[];
  /** Those of `names` that may serve the page from another port or scheme than the Host header shows. */
  readonly proxies: readonly string[];
}

/** A host as a URL writes it: in lower case, without a port, and IPv6 in brackets. Undefined if it is none. */
export function hostNameOf(host: string): string | undefined {
  const url = `http://${isIPv6(host) ? `[${host}]` : host}`;
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(url) ? new URL(url).hostname : undefined;
}

function isLoopback(name: string): boolean {
  return LOOPBACK_NAMES.includes(name) || (isIPv4(name) && name.startsWith("127."));
}

function nameFor(flag: string, host: string): string {
  const name = hostNameOf(host);
  if (name !== undefined && (isIPv6(host) || !/:\d*$/.test(host))) return name;
  const fix = "Give it without a scheme or a port.";
  throw new InputError({ place: flag, cause: `"${host}" is not a host name or an address`, fix });
}

function ownNames(): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((list) => list ?? [])
    .filter(({ internal }) => !internal)
    .sort((left, right) => Number(left.family === "IPv6") - Number(right.family === "IPv6"));
  return [...addresses.map(({ address }) => address), hostname()].flatMap((host) => hostNameOf(host) ?? []);
}

export function accessFor({ host = "127.0.0.1", token, allowHosts = [] }: AccessOptions = {}): Access {
  if (token !== undefined && !TOKEN_FORM.test(token)) {
    const cause = "an access token needs 16 to 200 letters, digits, or any of . _ ~ -";
    throw new InputError({ place: "--token", cause, fix: "Choose a longer one, or leave it out to have one made." });
  }
  const name = nameFor("--host", host);
  const proxies = allowHosts.map((allowed) => nameFor("--allow-host", allowed));
  const shared = ![name, ...proxies].every(isLoopback);
  return {
    host: name.replace(/^\[|\]$/g, ""),
    token: token ?? (shared ? randomBytes(24).toString("base64url") : undefined),
    names: [...(EVERY_ADDRESS.includes(name) ? ownNames() : [name]), ...proxies, ...LOOPBACK_NAMES],
    proxies,
  };
}

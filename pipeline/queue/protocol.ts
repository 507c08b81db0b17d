import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Redis } from "ioredis";
import { readBytes } from "../../input/files.js";
import { packFiles } from "../../input/pack-manifest.js";
import { InputError, type InputProblem, messageOf } from "../../model/errors.js";
import type { PluginCredit } from "../../model/plugin.js";
import { writeInto } from "../../output/folder.js";
import type { DrawJob, Drawn } from "../jobs/draw.js";

export const QUEUE_NAME = "planforge";
/** How long a run's keys outlive the last sign of its `generate`. */
export const RUN_LIFE_SECONDS = 120;

/** Holds the run's packs. A batch whose run has no such key is dropped. */
export const runKey = (run: string): string => `planforge:run:${run}`;
export const repliesKey = (run: string): string => `planforge:replies:${run}`;

export interface Batch {
  readonly version: string;
  readonly run: string;
  readonly number: number;
  readonly job: Omit<DrawJob, "packFolders">;
}

export type QueueReply = { readonly version: string; readonly number: number } & (
  | { readonly drawn: Drawn }
  | { readonly problems: readonly InputProblem[] }
  | { readonly crash: string }
  | { readonly refused: true; readonly plugins?: readonly PluginCredit[] }
);

// Node's own serialisation, because it carries bytes as they are.
export const encodeReply = (reply: QueueReply): Buffer => serialize(reply);
export const decodeReply = (bytes: Buffer): QueueReply => deserialize(bytes);

type PackBundle = { path: string; content: Buffer }[][];

export function bundlePacks(folders: readonly string[]): Buffer {
  const bundle: PackBundle = folders.map((folder) =>
    packFiles(folder).map((path) => ({ path, content: readBytes(join(folder, path)) })),
  );
  return serialize(bundle);
}

/** Returns the packs' folders. */
export function unbundlePacks(bytes: Buffer, parent: string): string[] {
  return (deserialize(bytes) as PackBundle).map((files, index) => {
    const folder = join(parent, String(index));
    for (const file of files) writeInto(folder, file);
    return folder;
  });
}

/** Without its password, so that it can be shown. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed?.host && /^rediss?:$/.test(parsed.protocol)) return `${parsed.protocol}//${parsed.host}`;
  throw new InputError({ place: "--queue", cause: "this is not a Redis URL", fix: "Write it as redis://HOST:6379." });
}

/** The URL as a worker needs it, with its user and database, and a placeholder for the password. */
export function workerUrlOf(url: string): string {
  const { protocol, username, password, host, pathname, searchParams } = new URL(url);
  const secret = password || searchParams.has("password") ? ":PASSWORD" : "";
  // A name with no password may be the password, written without its colon.
  const login = secret ? `${username}${secret}@` : username && "USER@";
  return `${protocol}//${login}${host}${pathname}`;
}

function connectionProblem(address: string, error: string): Pick<InputProblem, "cause" | "fix"> {
  const fix = "Give it as redis://:PASSWORD@HOST:PORT, with any of @ : / ? # % in it percent-encoded.";
  if (/WRONGPASS|invalid password/.test(error))
    return { cause: `the password or user name for Redis at ${address} is wrong`, fix };
  if (error.includes("NOAUTH")) return { cause: `the password for Redis at ${address} is missing`, fix };
  return { cause: `Redis at ${address} can't be reached (${error})`, fix: "Start it, and check the URL." };
}

/** Fails at once if Redis is not there. Once connected, it reconnects for ever, and commands wait for it. */
export async function connectRedis(url: string, onNote?: (text: string) => void): Promise<Redis> {
  const address = addressOf(url);
  let state: "starting" | "up" | "down" = "starting";
  let lastError = "no answer";
  const redis = new (await import("ioredis")).Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => (state === "starting" ? null : 250),
  });
  redis.on("error", (error) => {
    lastError = messageOf(error) || String((error as NodeJS.ErrnoException).code);
  });
  redis.on("reconnecting", () => {
    if (state === "up") onNote?.(`Lost Redis at ${address}. Waiting for it.`);
    state = "down";
  });
  redis.on("ready", () => {
    if (state === "down") onNote?.("Redis is back.");
    state = "up";
  });
  try {
    await redis.connect();
    return redis;
  } catch {
    redis.disconnect();
    throw new InputError({ place: "--queue", ...connectionProblem(address, lastError) });
  }
}

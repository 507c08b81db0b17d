import { createHash } from "node:crypto";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError } from "../model/errors.js";
import type { OutputFile } from "../model/pack.js";

const CHUNK_LENGTH = 1 << 18;

function* inChunks(pieces: Iterable<string>): Generator<string> {
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < CHUNK_LENGTH) continue;
    yield pending;
    pending = "";
  }
  yield pending;
}

/** Writes a file below a folder, and returns its SHA-256. */
export function writeInto(folder: string, { path, content }: OutputFile | { path: string; content: Buffer }): string {
  const file = resolve(folder, path);
  if (!file.startsWith(resolve(folder) + sep)) throw new Error(`The path ${path} leads out of ${folder}`);
  mkdirSync(dirname(file), { recursive: true });
  const hash = createHash("sha256");
  const descriptor = openSync(file, "w");
  const write = (data: string | Buffer): void => {
    const bytes = typeof data === "string" ? Buffer.from(data) : data;
    hash.update(bytes);
    writeFileSync(descriptor, bytes);
  };
  try {
    for (const chunk of typeof content === "string" || Buffer.isBuffer(content) ? [content] : inChunks(content))
      write(chunk);
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}

/** Every file below a folder, by its path inside it, but for those that file managers leave about. */
export function* filesBelow(folder: string, prefix = ""): Generator<string> {
  for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
    if (entry.isDirectory()) yield* filesBelow(folder, `${prefix}${entry.name}/`);
    else if (![".DS_Store", "Thumbs.db"].includes(entry.name)) yield `${prefix}${entry.name}`;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

/** Clears up after a run that was killed, putting the old folder back if the new one never took its place. */
function recover(target: string, prefix: string): void {
  for (const name of readdirSync(dirname(target))) {
    const [, state, pid] = (name.startsWith(prefix) && /^(new|old)-(\d+)$/.exec(name.slice(prefix.length))) || [];
    if (!state || isRunning(Number(pid))) continue;
    const leftOver = join(dirname(target), name);
    if (state === "old" && !existsSync(target)) renameSync(leftOver, target);
    else rmSync(leftOver, { recursive: true, force: true });
  }
}

/**
 * Makes a folder appear whole or not at all: `fill` writes beside it, and the result is renamed into place.
 * A folder that already holds files is replaced only if `refuseToReplace` returns without throwing.
 */
export async function writeWholeFolder<T>(
  folder: string,
  refuseToReplace: (existing: string) => void,
  fill: (staging: string) => T | Promise<T>,
): Promise<T> {
  const target = existsSync(folder) ? realpathSync(folder) : resolve(folder);
  const guard = (): void => {
    if (!existsSync(target)) return;
    if (!statSync(target).isDirectory())
      throw new InputError({ file: folder, cause: "this is a file", fix: "Name a folder." });
    if (!filesBelow(target).next().done) refuseToReplace(folder);
  };
  const prefix = `.${basename(target)}.planforge-`;
  const beside = (state: string): string => join(dirname(target), `${prefix}${state}-${process.pid}`);
  mkdirSync(dirname(target), { recursive: true });
  recover(target, prefix);
  guard();
  const [staging, old] = [beside("new"), beside("old")];
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(staging);
  try {
    const result = await fill(staging);
    // Again, since filling may have taken long.
    guard();
    if (existsSync(target)) renameSync(target, old);
    renameSync(staging, target);
    rmSync(old, { recursive: true, force: true });
    return result;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

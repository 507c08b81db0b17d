import { createHash } from "node:crypto";
import {
  closeSync,
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { InputError } from "../model/errors.js";
import { oncePer } from "../model/once.js";
import type { OutputFile } from "../model/pack.js";
import { LEDGER_FILE, release, type Written } from "./ownership.js";

const CHUNK_LENGTH = 1 << 18;
const LEFT_BY_FILE_MANAGERS = [".DS_Store", "Thumbs.db"];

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

/** A task's languages share their largest file. */
const hashOfBytes = oncePer((bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex"));

/** Writes a file below a folder, and returns its SHA-256. */
export function writeInto(folder: string, { path, content }: OutputFile | { path: string; content: Buffer }): string {
  const file = resolve(folder, path);
  if (!file.startsWith(resolve(folder) + sep)) throw new Error(`The path ${path} leads out of ${folder}`);
  mkdirSync(dirname(file), { recursive: true });
  if (typeof content !== "string" && "bytes" in content) {
    const bytes = content.bytes();
    writeFileSync(file, bytes);
    return hashOfBytes(bytes);
  }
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
    else if (!LEFT_BY_FILE_MANAGERS.includes(entry.name)) yield `${prefix}${entry.name}`;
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

/** Hidden entries, such as `.git`, belong to other programs. They are always kept, and never make a folder occupied. */
export const isHidden = (path: string): boolean => path.startsWith(".");

/** What became of the files that planforge had not written. */
export interface Kept {
  readonly inPlace: readonly string[];
  readonly setAside: readonly string[];
}

/** Copies all that planforge did not write from the folder to its replacement. */
function keepOthersFiles(folder: string, staging: string, written: Written): Kept {
  const [inPlace, setAside]: [string[], string[]] = [[], []];
  const ownFolders = new Set<string>();
  for (const path of written.keys()) for (let at = dirname(path); at !== "."; at = dirname(at)) ownFolders.add(at);
  const visit = (prefix: string): void => {
    for (const entry of readdirSync(join(folder, prefix), { withFileTypes: true })) {
      const path = `${prefix}${entry.name}`;
      if (path === LEDGER_FILE || LEFT_BY_FILE_MANAGERS.includes(entry.name)) continue;
      const [from, to] = [join(folder, path), join(staging, path)];
      const successor = lstatSync(to, { throwIfNoEntry: false });
      if (entry.isDirectory() && (successor || ownFolders.has(path))) visit(`${path}/`);
      else if (!successor && !written.has(path)) {
        cpSync(from, to, {
          recursive: true,
          verbatimSymlinks: true,
          preserveTimestamps: true,
          mode: constants.COPYFILE_FICLONE,
        });
        inPlace.push(path);
      } else if (!successor?.isFile() || !readFileSync(from).equals(readFileSync(to))) {
        const copy = release(folder, path, written, staging);
        if (copy) setAside.push(copy);
      }
    }
  };
  visit("");
  return { inPlace: inPlace.filter((path) => !isHidden(path)), setAside };
}

/**
 * Makes a folder appear whole or not at all: `fill` writes beside it, and the result is renamed into place.
 * Of a folder that already holds files, `claim` says which ones planforge wrote, or throws. The others are kept.
 */
export async function writeWholeFolder<T>(
  folder: string,
  claim: (existing: string) => Written,
  fill: (staging: string) => T | Promise<T>,
  onKept?: (kept: Kept) => void,
): Promise<T> {
  const target = existsSync(folder) ? realpathSync(folder) : resolve(folder);
  const claimed = (): Written | undefined => {
    if (!existsSync(target)) return undefined;
    if (!statSync(target).isDirectory())
      throw new InputError({ file: folder, cause: "this is a file", fix: "Name a folder." });
    for (const path of filesBelow(target)) if (!isHidden(path)) return claim(folder);
    return new Map();
  };
  const prefix = `.${basename(target)}.planforge-`;
  const beside = (state: string): string => join(dirname(target), `${prefix}${state}-${process.pid}`);
  mkdirSync(dirname(target), { recursive: true });
  recover(target, prefix);
  claimed();
  const [staging, old] = [beside("new"), beside("old")];
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(staging);
  try {
    const result = await fill(staging);
    // Again, since filling may have taken long.
    const written = claimed();
    if (written) {
      const kept = keepOthersFiles(folder, staging, written);
      onKept?.(kept);
      renameSync(target, old);
    }
    renameSync(staging, target);
    rmSync(old, { recursive: true, force: true });
    return result;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

import { createHash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../model/errors.js";
import { filesBelow } from "./folder.js";

export const MANIFEST_FILE = "manifest.json";
export const EXPORT_FORMAT = "planforge-export";
export const EXPORT_FORMAT_VERSION = 1;

const FLUSH_LENGTH = 1 << 16;

/** A file that is written a piece at a time, and hashed on the way. */
export class GrowingFile {
  readonly #file: string;
  readonly #hash = createHash("sha256");
  #pending = "";

  constructor(folder: string, path: string) {
    this.#file = join(folder, path);
    mkdirSync(dirname(this.#file), { recursive: true });
    writeFileSync(this.#file, "");
  }

  append(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= FLUSH_LENGTH) this.#flush();
  }

  /** Returns the SHA-256. */
  finish(): string {
    this.#flush();
    return this.#hash.digest("hex");
  }

  #flush(): void {
    this.#hash.update(this.#pending);
    appendFileSync(this.#file, this.#pending);
    this.#pending = "";
  }
}

/** Writes manifest.json without holding its tasks: one task to a line, and the totals after them. */
export class ManifestWriter {
  readonly #file: GrowingFile;
  #separator = "";

  constructor(folder: string, head: Readonly<Record<string, unknown>>) {
    this.#file = new GrowingFile(folder, MANIFEST_FILE);
    const opening = JSON.stringify({ format: EXPORT_FORMAT, formatVersion: EXPORT_FORMAT_VERSION, ...head }, null, 2);
    this.#file.append(`${opening.slice(0, -2)},\n  "tasks": [`);
  }

  add(task: { readonly files: Readonly<Record<string, string>> } & Readonly<Record<string, unknown>>): void {
    this.#file.append(`${this.#separator}\n    ${JSON.stringify(task)}`);
    this.#separator = ",";
  }

  /** `files` holds the hashes of the files that belong to no single task. */
  finish(tail: { readonly files: Readonly<Record<string, string>> } & Readonly<Record<string, unknown>>): void {
    this.#file.append(`\n  ],${JSON.stringify(tail, null, 2).slice(1)}\n`);
    this.#file.finish();
  }
}

const HEAD_BYTES = 16_384;

/** The splits of one of our exports that have tasks; none for any other folder. Reads only the manifest's head. */
export function splitsOfExport(folder: string): string[] {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return [];
  const bytes = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(file, "r");
  const head = bytes.toString("utf8", 0, readSync(descriptor, bytes));
  closeSync(descriptor);
  const list = head.includes(`"${EXPORT_FORMAT}"`) ? /"splits": \[([^\]]*)\]/.exec(head)?.[1] : undefined;
  return list?.match(/\w+/g) ?? [];
}

interface Listed {
  readonly files?: object;
}

function filesOfExport(folder: string): Set<string> | undefined {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  let manifest: (Listed & { format?: unknown; tasks?: Listed[] }) | null;
  try {
    manifest = JSON.parse(readFileSync(file, "utf8"));
  } catch {
    // Ours are always valid JSON, so this is someone else's.
    return undefined;
  }
  if (manifest?.format !== EXPORT_FORMAT || !Array.isArray(manifest.tasks)) return undefined;
  return new Set([MANIFEST_FILE, ...[manifest, ...manifest.tasks].flatMap(({ files = {} }) => Object.keys(files))]);
}

/** An export may replace only an earlier one, and only if nothing else has been put in it. */
export function refuseUnlessEarlierExport(folder: string): void {
  const known = filesOfExport(folder);
  if (!known) {
    const cause = "this folder holds files and is not an earlier export, so it is left as it is";
    throw new InputError({ file: folder, cause, fix: "Choose a new or empty folder for --out." });
  }
  for (const path of filesBelow(folder)) {
    if (known.has(path)) continue;
    const cause = `this earlier export also holds ${path}, which replacing it would lose`;
    throw new InputError({ file: folder, cause, fix: "Move your own files out of it, or choose another --out." });
  }
}

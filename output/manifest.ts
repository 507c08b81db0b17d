import { closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../model/errors.js";
import { sha256 } from "../model/hash.js";
import { filesBelow, isHidden } from "./folder.js";
import { GrowingFile } from "./listings.js";
import type { Written } from "./ownership.js";

export const MANIFEST_FILE = "manifest.json";
export const EXPORT_FORMAT = "planforge-export";
export const EXPORT_FORMAT_VERSION = 1;

/** A manifest can't list its own hash, so it ends with that of all before. */
const ending = (hash: string): string => `,\n  "checksum": "${hash}"\n}\n`;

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
    this.#file.append(`\n  ],${JSON.stringify(tail, null, 2).slice(1, -2)}`);
    this.#file.append(ending(this.#file.finish()));
    this.#file.finish();
  }
}

const HEAD_BYTES = 16_384;

/** The subfolders of one of our DeepPlanning exports that has splits; none for any other folder. Reads only the manifest's head. */
export function splitsOfExport(folder: string): string[] {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return [];
  const bytes = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(file, "r");
  const head = bytes.toString("utf8", 0, readSync(descriptor, bytes));
  closeSync(descriptor);
  const list =
    head.includes(`"${EXPORT_FORMAT}"`) && head.includes('"layout": "deepplanning"')
      ? /"splits": \[([^\]]*)\]/.exec(head)?.[1]
      : undefined;
  return list?.match(/\w+/g) ?? [];
}

interface Listed {
  readonly files?: Readonly<Record<string, string>>;
}

interface Manifest extends Listed {
  readonly format?: unknown;
  readonly layout?: unknown;
  readonly tasks: readonly Listed[];
  readonly checksum?: string;
}

/** Undefined unless the folder is one of our exports. */
export function readManifest(folder: string): { manifest: Manifest; text: string } | undefined {
  const file = join(folder, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  try {
    const text = readFileSync(file, "utf8");
    const manifest: Manifest | null = JSON.parse(text);
    return manifest?.format === EXPORT_FORMAT && Array.isArray(manifest.tasks) ? { manifest, text } : undefined;
  } catch {
    // Ours are always valid JSON, so this is someone else's.
    return undefined;
  }
}

function filesOfExport(folder: string): Written | undefined {
  const read = readManifest(folder);
  if (!read) return undefined;
  const { manifest, text } = read;
  const { checksum } = manifest;
  const isAsWritten = checksum === undefined || sha256(text.slice(0, -ending(checksum).length)) === checksum;
  const listed = [manifest, ...manifest.tasks].flatMap(({ files = {} }) => Object.entries(files));
  return new Map(listed.map(([path, hash]) => [path, [hash]])).set(MANIFEST_FILE, isAsWritten ? [sha256(text)] : []);
}

/** An export may replace only an earlier one. Tasks are numbered anew, so a file among them would end up with another. */
export function claimEarlierExport(folder: string): Written {
  const written = filesOfExport(folder);
  if (!written) {
    const cause = "this folder holds files and is not an earlier export, so it is left as it is";
    throw new InputError({ file: folder, cause, fix: "Choose a new or empty folder for --out." });
  }
  for (const path of filesBelow(folder)) {
    if (written.has(path) || isHidden(path)) continue;
    const cause = `this earlier export also holds ${path}, which replacing it would lose`;
    throw new InputError({ file: folder, cause, fix: "Move your own files out of it, or choose another --out." });
  }
  return written;
}

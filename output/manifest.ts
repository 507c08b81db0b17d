import { closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../model/errors.js";
import { filesBelow } from "./folder.js";
import { GrowingFile } from "./listings.js";

export const MANIFEST_FILE = "manifest.json";
export const EXPORT_FORMAT = "planforge-export";
export const EXPORT_FORMAT_VERSION = 1;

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

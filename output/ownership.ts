// The one rule for every folder that planforge writes: it replaces only what it wrote itself and nobody has changed.
import { appendFileSync, copyFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../model/errors.js";
import { sha256 } from "../model/hash.js";

/** What planforge wrote into a pack or a run folder, as `sha256sum` lists files. An export has its manifest. */
export const LEDGER_FILE = ".planforge-files";
/** Where a file goes that planforge has no record of, when another must take its place. */
export const SET_ASIDE_FOLDER = ".planforge-replaced";

/** The hashes that each path was written with. */
export type Written = ReadonlyMap<string, readonly string[]>;

export function readLedger(folder: string): Map<string, string[]> {
  const file = join(folder, LEDGER_FILE);
  const written = new Map<string, string[]>();
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  for (const [, hash = "", path = ""] of text.matchAll(/^([0-9a-f]{64}) {2}(.+)$/gm))
    written.set(path, [...(written.get(path) ?? []), hash]);
  return written;
}

export function addToLedger(folder: string, path: string, hash: string): void {
  appendFileSync(join(folder, LEDGER_FILE), `${hash}  ${path}\n`);
}

/**
 * Sees that nothing is lost when the file at `path` goes. One that was changed after planforge wrote it is refused.
 * One of unknown origin is copied below `keptIn`, and the result says where.
 */
export function release(folder: string, path: string, written: Written, keptIn = folder): string | undefined {
  const file = join(folder, path);
  const bytes = existsSync(file) ? readFileSync(file) : undefined;
  if (!bytes?.length) return undefined;
  const hash = sha256(bytes);
  if (written.get(path)?.includes(hash)) return undefined;
  if (written.has(path)) {
    const cause = "this file was changed after planforge wrote it, and writing the folder again would lose the change";
    throw new InputError({ file, cause, fix: "Move the file away or delete it, or choose another --out." });
  }
  const copy = `${SET_ASIDE_FOLDER}/${hash.slice(0, 8)}-${basename(path)}`;
  mkdirSync(join(keptIn, SET_ASIDE_FOLDER), { recursive: true });
  copyFileSync(file, join(keptIn, copy));
  return copy;
}

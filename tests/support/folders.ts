import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../model/hash.js";
import { filesBelow } from "../../output/folder.js";

/** Each file's hash, by its path. */
export function hashesIn(folder) {
  return Object.fromEntries([...filesBelow(folder)].map((path) => [path, sha256(readFileSync(join(folder, path)))]));
}

export const jsonIn = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

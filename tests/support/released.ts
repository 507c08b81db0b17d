import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { writeInto } from "../../output/folder.js";

/** Files as version 0.1.0 wrote them. They are never written again: a new format adds a folder of its own. */
export const FORMAT_1 = join(import.meta.dirname, "../fixtures/format-1");

const unzipped = (name) => gunzipSync(readFileSync(join(FORMAT_1, name)));

export function storedWorkspace(folder) {
  writeFileSync(join(folder, "workspace.db"), unzipped("workspace.db.gz"));
  return folder;
}

/** Lays out a folder that is kept as gzipped JSON: each file's text by its path. */
export function storedFolder(name, folder) {
  for (const [path, content] of Object.entries(JSON.parse(unzipped(`${name}.json.gz`))))
    writeInto(folder, { path, content });
  return folder;
}

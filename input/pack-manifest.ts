import { createHash } from "node:crypto";
import { join } from "node:path";
import { InputError } from "../model/errors.js";
import {
  PACK_FORMAT_VERSION,
  PACK_LEFT_OUT_FILE,
  PACK_MANIFEST_FILE,
  PACK_MAPPING_FILE,
  type PackCredit,
  type PackManifest,
  packManifestSchema,
} from "../model/pack.js";
import { conform, isFile, isFolder, namesIn, readBytes, readJson } from "./files.js";

/** The path of a pack's manifest. Throws if the folder is no pack. */
export function requirePack(folder: string): string {
  const file = join(folder, PACK_MANIFEST_FILE);
  if (!isFile(file)) {
    throw new InputError({
      file: folder,
      cause: isFolder(folder) ? `this is not a pack: it has no ${PACK_MANIFEST_FILE}` : "there is no such pack folder",
      fix: "Make one with `planforge pack import SOURCE --out DIR`.",
    });
  }
  return file;
}

export function readPackManifest(folder: string): PackManifest {
  const file = requirePack(folder);
  const data = readJson(file);
  const version = (data as { formatVersion?: unknown } | null)?.formatVersion;
  if (typeof version === "number" && version > PACK_FORMAT_VERSION) {
    const cause = `the pack has format ${version}, and this planforge reads up to ${PACK_FORMAT_VERSION}`;
    throw new InputError({ file, place: "formatVersion", cause, fix: "Upgrade planforge." });
  }
  return conform(packManifestSchema, data, file);
}

/** The paths of a pack's files inside its folder, without hidden ones and spreadsheets' lock files. */
export function packFiles(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith(".") && !name.startsWith("~$"))
    .flatMap((name) =>
      isFolder(join(folder, name)) ? packFiles(join(folder, name)).map((path) => `${name}/${path}`) : [name],
    );
}

export function creditFor(folder: string, { name, source, licence, synthesised, ...rest }: PackManifest): PackCredit {
  // Renaming a pack or correcting its credit must not turn its tasks into new ones.
  const hash = createHash("sha256").update(JSON.stringify([rest.languages, rest.currency]));
  const isData = (path: string): boolean =>
    ![PACK_MANIFEST_FILE, PACK_LEFT_OUT_FILE, PACK_MAPPING_FILE].includes(path) && !path.endsWith(".md");
  for (const path of packFiles(folder).filter(isData)) {
    const bytes = readBytes(join(folder, path));
    hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  }
  return { name, source, licence, synthesised, hash: hash.digest("hex") };
}

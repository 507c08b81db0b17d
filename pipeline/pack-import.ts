import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { distinct } from "../model/collections.js";
import { InputError, must } from "../model/errors.js";
import { PACK_FORMAT_VERSION, PACK_MANIFEST_FILE, type PackDraft, type PackManifest } from "../model/pack.js";
import { writeInto, writeWholeFolder } from "../output/folder.js";
import { DOMAINS } from "./domains.js";

export interface ImportOptions {
  readonly sources: readonly string[];
  readonly out: string;
  /** Replace an earlier pack at `out`. */
  readonly force?: boolean | undefined;
}

export interface ImportResult extends Pick<PackDraft, "counts" | "leftOut" | "notes"> {
  readonly out: string;
}

/** Makes a pack from folders in the DeepPlanning layout. */
export async function importPack({ sources, out, force }: ImportOptions): Promise<ImportResult> {
  const missing = sources.find((source) => !existsSync(source));
  if (missing !== undefined)
    throw new InputError({ file: missing, cause: "there is no such file or folder", fix: "Check the path." });
  const drafts = DOMAINS.flatMap((domain) => domain.packs.fromPublished(sources) ?? []);
  if (drafts.length === 0) {
    throw new InputError({
      file: sources.join(", "),
      cause: "there are no tasks here",
      fix: "Name a folder in the DeepPlanning layout.",
    });
  }
  const manifest: PackManifest = {
    format: "planforge-pack",
    formatVersion: PACK_FORMAT_VERSION,
    name: basename(resolve(out)),
    ...must(drafts[0]).manifest,
    languages: distinct(drafts.flatMap((draft) => draft.manifest.languages)),
    synthesised: drafts.flatMap((draft) => draft.manifest.synthesised),
  };
  const refuseToReplace = (file: string): void => {
    if (!existsSync(join(file, PACK_MANIFEST_FILE))) {
      throw new InputError({
        file,
        cause: "this folder holds files and is not a pack",
        fix: "Choose a new or empty folder for --out.",
      });
    }
    if (!force)
      throw new InputError({
        file,
        cause: "there is a pack here already, which may hold your edits",
        fix: "Add --force to replace it.",
      });
  };
  await writeWholeFolder(out, refuseToReplace, (staging) => {
    writeInto(staging, { path: PACK_MANIFEST_FILE, content: `${JSON.stringify(manifest, null, 2)}\n` });
    for (const file of drafts.flatMap((draft) => draft.files)) writeInto(staging, file);
  });
  return {
    out,
    counts: Object.assign({}, ...drafts.map((draft) => draft.counts)),
    leftOut: drafts.flatMap((draft) => draft.leftOut),
    notes: drafts.flatMap((draft) => draft.notes),
  };
}

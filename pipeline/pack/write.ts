import { existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { currencyNamed } from "../../input/tables/currencies.js";
import { csvText } from "../../input/tables/write.js";
import { distinct } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { sha256 } from "../../model/hash.js";
import type { Language } from "../../model/language.js";
import type { Currency } from "../../model/money.js";
import {
  PACK_FORMAT_VERSION,
  PACK_LEFT_OUT_FILE,
  PACK_MANIFEST_FILE,
  PACK_MAPPING_FILE,
  type PackDraft,
  type PackManifest,
  type PackOptions,
} from "../../model/pack.js";
import type { TableReading } from "../../model/reading.js";
import { type Kept, writeInto, writeWholeFolder } from "../../output/folder.js";
import { addToLedger, readLedger, SET_ASIDE_FOLDER, type Written } from "../../output/ownership.js";
import { mappingText } from "./mapping-text.js";

/** What `importPack` and `newPack` share. */
export interface NewPackOptions {
  readonly out: string;
  /** Replace an earlier pack at `out`. Files that you added are kept, and one that you changed is refused. */
  readonly force?: boolean | undefined;
  /** Default: the folder's name. */
  readonly name?: string | undefined;
  /** Where the data came from, and who made it. */
  readonly source?: string | undefined;
  readonly licence?: string | undefined;
  /** An ISO code or a symbol. Default: the one that the prices name, or else yuan. */
  readonly currency?: string | undefined;
  readonly languages?: readonly Language[] | undefined;
  /** The domains' own flags, by name: { city: "Lyon", at: "45.76,4.84" }. */
  readonly flags?: PackOptions["flags"] | undefined;
}

export interface WrittenPack extends Pick<PackDraft, "counts" | "leftOut" | "notes"> {
  readonly out: string;
  /** The domains that it holds data for. */
  readonly domains: readonly string[];
  readonly manifest: PackManifest;
  /** The file that lists `leftOut`, if any row was. */
  readonly report: string | undefined;
  /** How each table was read, and the file that says so in a form that can be passed back. */
  readonly readings?: readonly TableReading[];
  readonly mappingFile?: string | undefined;
}

export interface DomainDraft extends PackDraft {
  readonly domain: string;
  readonly readings?: readonly TableReading[];
}

function currencyOption(name: string | undefined): Currency | undefined {
  const currency = name === undefined ? undefined : currencyNamed(name);
  if (currency || name === undefined) return currency;
  throw new InputError({
    place: "--currency",
    cause: `"${name}" is no known currency`,
    fix: "Give its code, such as USD or EUR.",
  });
}

export function packOptionsOf(
  { currency, languages, flags = {} }: NewPackOptions,
  mapping: PackOptions["mapping"] = {},
): PackOptions {
  return { currency: currencyOption(currency), languages, mapping, flags };
}

/** An edited mapping file that the import has just followed loses nothing by being written anew. */
function withFollowed(written: Map<string, string[]>, mappingFile: string | undefined): Written {
  if (mappingFile === undefined) return written;
  return written.set(PACK_MAPPING_FILE, [...(written.get(PACK_MAPPING_FILE) ?? []), sha256(readFileSync(mappingFile))]);
}

function claimPack(file: string, force: boolean | undefined, mappingFile: string | undefined): Written {
  if (!existsSync(join(file, PACK_MANIFEST_FILE))) {
    throw new InputError({
      file,
      cause: "this folder holds files and is not a pack",
      fix: "Choose a new or empty folder for --out.",
    });
  }
  if (force) return withFollowed(readLedger(file), mappingFile);
  throw new InputError({
    file,
    cause: "there is a pack here already",
    fix: "Add --force to replace it.",
  });
}

function manifestOf(drafts: readonly DomainDraft[], options: NewPackOptions): PackManifest {
  const manifests = drafts.map((draft) => draft.manifest);
  const codes = distinct(manifests.map(({ currency }) => currency.code));
  if (codes.length > 1) {
    const cause = `the sources are priced in ${codes.join(" and ")}, and a pack has one currency`;
    throw new InputError({ cause, fix: "Name it with --currency, or import them into packs of their own." });
  }
  // A catalog's tasks are in English whatever the manifest says, so the last domain, which reads it, decides.
  const languages = must(manifests.at(-1)).languages;
  const joined = (field: "source" | "licence"): string => {
    const stated = options[field] === undefined ? manifests.map((manifest) => manifest[field]) : [options[field]];
    const required = drafts.flatMap(({ attribution }) => attribution?.[field] ?? []);
    return distinct([...stated, ...required.filter((text) => !stated.join().includes(text))]).join("; ");
  };
  return {
    format: "planforge-pack",
    formatVersion: PACK_FORMAT_VERSION,
    name: options.name || basename(resolve(options.out)),
    source: joined("source"),
    licence: joined("licence"),
    languages,
    currency: must(manifests[0]).currency,
    synthesised: manifests.flatMap(({ synthesised }) => synthesised),
  };
}

function notesOn({ inPlace, setAside }: Kept): string[] {
  const kept = `Kept as they were, since planforge has no record of writing them: ${inPlace.join(", ")}.`;
  const moved = `${setAside.length} replaced files may have held your edits, and are now in ${SET_ASIDE_FOLDER}.`;
  return [...(inPlace.length > 0 ? [kept] : []), ...(setAside.length > 0 ? [moved] : [])];
}

/** Writes the pack whole or not at all. */
export async function writePack(
  drafts: readonly DomainDraft[],
  options: NewPackOptions & { readonly mappingFile?: string | undefined },
): Promise<WrittenPack> {
  const { out, force } = options;
  const manifest = manifestOf(drafts, options);
  const leftOut = drafts.flatMap((draft) => draft.leftOut);
  const rows = leftOut.map(({ file, place, reason }) => [file, place, reason]);
  const readings = drafts.flatMap((draft) => draft.readings ?? []);
  const files = [
    { path: PACK_MANIFEST_FILE, content: `${JSON.stringify(manifest, null, 2)}\n` },
    ...drafts.flatMap((draft) => draft.files),
    ...(readings.length > 0 ? [{ path: PACK_MAPPING_FILE, content: mappingText(readings, manifest) }] : []),
    ...(rows.length > 0 ? [{ path: PACK_LEFT_OUT_FILE, content: csvText(["file", "place", "reason"], rows) }] : []),
  ];
  const notes = drafts.flatMap((draft) => draft.notes);
  await writeWholeFolder(
    out,
    (folder) => claimPack(folder, force, options.mappingFile),
    (staging) => {
      for (const file of files) addToLedger(staging, file.path, writeInto(staging, file));
    },
    (kept) => notes.push(...notesOn(kept)),
  );
  return {
    out,
    domains: drafts.map(({ domain }) => domain),
    manifest,
    counts: Object.assign({}, ...drafts.map((draft) => draft.counts)),
    leftOut,
    report: leftOut.length > 0 ? join(out, PACK_LEFT_OUT_FILE) : undefined,
    notes,
    readings,
    mappingFile: readings.length > 0 ? join(out, PACK_MAPPING_FILE) : undefined,
  };
}

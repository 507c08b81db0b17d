import { z } from "zod";
import { LANGUAGES } from "./language.js";
import { YUAN } from "./money.js";

export const PACK_FORMAT_VERSION = 1;
export const PACK_MANIFEST_FILE = "pack.json";

export const packManifestSchema = z.strictObject({
  format: z.literal("planforge-pack"),
  formatVersion: z.number().int().positive(),
  name: z.string().min(1),
  /** Where the data came from, and who made it. */
  source: z.string(),
  licence: z.string(),
  languages: z.array(z.enum(LANGUAGES)).min(1),
  currency: z.strictObject({ code: z.string().min(1), symbol: z.string().min(1) }).default(YUAN),
  /** The files and fields that were made up rather than given: "hotels.csv", "products.jsonl: rating". */
  synthesised: z.array(z.string()).default([]),
});

export type PackManifest = z.infer<typeof packManifestSchema>;

/** What a task remembers of a pack that it was cut from. */
export interface PackCredit extends Pick<PackManifest, "name" | "source" | "licence" | "synthesised"> {
  /** Of the pack's content, not of where it lies. */
  readonly hash: string;
}

/** One or more packs, read and combined. */
export interface OpenPack<Data = unknown> {
  readonly credits: readonly PackCredit[];
  readonly data: Data;
}

/** A file to write, by its path inside a folder, with `/` between the parts. Large ones come in pieces. */
export interface OutputFile {
  readonly path: string;
  readonly content: string | Iterable<string>;
}

/** One domain's share of an imported pack. */
export interface PackDraft {
  readonly manifest: Omit<PackManifest, "format" | "formatVersion" | "name">;
  readonly files: readonly OutputFile[];
  /** What went in: { products: 13420 }. */
  readonly counts: Readonly<Record<string, number>>;
  readonly leftOut: readonly { readonly file: string; readonly place: string; readonly reason: string }[];
  readonly notes: readonly string[];
}

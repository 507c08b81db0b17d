import { z } from "zod";
import type { InputProblem } from "./errors.js";
import type { Solving } from "./ilp.js";
import { LANGUAGES, type Language } from "./language.js";
import { type Currency, YUAN } from "./money.js";
import type { TableAccount } from "./reading.js";
import type { Mapping, Table } from "./table.js";

export const PACK_FORMAT_VERSION = 2;
export const PACK_MANIFEST_FILE = "pack.json";
/** The rows that an import left out, with their reasons. It is no part of the data. */
export const PACK_LEFT_OUT_FILE = "left-out.csv";
/** How the import read its tables. It is no part of the data either. */
export const PACK_MAPPING_FILE = "mapping.yaml";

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
  /** The pack was given for the run, but nothing of it is in this task. */
  readonly unused?: true;
}

/** One or more packs, read and combined. */
export interface OpenPack<Data = unknown> {
  readonly credits: readonly PackCredit[];
  readonly data: Data;
  /** Those of the credits whose data a task's problem holds. Absent: all. */
  usedBy?(problem: unknown): readonly PackCredit[];
}

/** The credits as one task keeps them. All stay, since its id depends on them. */
export function markUnused(credits: readonly PackCredit[], pack: OpenPack, problem: unknown): PackCredit[] {
  const used = (pack.usedBy?.(problem) ?? credits).map(({ hash }) => hash);
  return credits.map((credit) => (used.includes(credit.hash) ? credit : { ...credit, unused: true }));
}

/** A large text that is made as UTF-8, and so can be written without decoding it. */
export interface EncodedText extends Iterable<string> {
  /** To be used at once: the next text's bytes may take their place. */
  bytes(): Uint8Array;
}

/** A file to write, by its path inside a folder, with `/` between the parts. Large ones come in pieces. */
export interface OutputFile {
  readonly path: string;
  readonly content: string | Iterable<string> | EncodedText;
}

/** One domain's share of an imported pack. */
export interface PackDraft {
  readonly manifest: Omit<PackManifest, "format" | "formatVersion" | "name">;
  /** What the data's licence requires. It stays in the manifest, whatever source and licence the user gives. */
  readonly attribution?: Pick<PackManifest, "source" | "licence"> | undefined;
  readonly files: readonly OutputFile[];
  /** What went in: { products: 13420 }. */
  readonly counts: Readonly<Record<string, number>>;
  readonly leftOut: readonly { readonly file: string; readonly place: string; readonly reason: string }[];
  readonly notes: readonly string[];
  /** How it read the tables that it was made from. */
  readonly accounts?: readonly TableAccount[];
}

/** The options of `pack import` and `pack new`. Each domain reads the flags that it declares. */
export interface PackOptions {
  readonly currency?: Currency | undefined;
  readonly languages?: readonly Language[] | undefined;
  readonly mapping: Mapping;
  readonly flags: Readonly<Record<string, string | undefined>>;
}

/** Something that tasks may ask of a pack: a level, a trip length, a constraint kind. */
export interface Support {
  /** "levels", "trip lengths from Paris", "kinds". */
  readonly topic: string;
  readonly name: string;
  /** What to add to the pack, as a sentence. Absent when it is supported. */
  readonly needs?: string | undefined;
}

/** What `pack check` finds in one domain's share of a pack. */
export interface PackReport {
  readonly counts: Readonly<Record<string, number>>;
  readonly problems: readonly InputProblem[];
  /** Odd, but perhaps meant. */
  readonly warnings: readonly InputProblem[];
  readonly support: readonly Support[];
}

/** How a domain's packs are made and checked. */
export interface PackTools {
  /** What its tables need, for a user whose table no domain knows: "a catalog needs a name and a price". */
  readonly needs: string;
  /** The fields that a mapping may name. */
  readonly fields: readonly string[];
  /** What else a mapping file may say that a column is. */
  readonly otherUses?: readonly string[];
  /** Its own flags of `pack import`, with their descriptions. */
  readonly flags: Readonly<Record<string, string>>;
  /** The highest claim gets the table: 0 for none, 1 if it could be this domain's, 2 if it could be no other's. */
  claim(table: Table, mapping: Mapping): number;
  /** The user's source and licence replace the manifest's. */
  fromTables(tables: readonly Table[], options: PackOptions): PackDraft;
  /** Files that are no plain tables, such as maps. With any of them, `read` takes the place of `fromTables`. */
  readonly formats?: {
    owns(file: string): boolean;
    read(files: readonly string[], tables: readonly Table[], options: PackOptions): Promise<PackDraft>;
  };
  /** For `pack new`, which chooses the domain by the flags given. */
  readonly starter?: { readonly flags: Readonly<Record<string, string>>; create(options: PackOptions): PackDraft };
  /** Packs as they would be combined. Undefined if they hold nothing of this domain. */
  check(folders: readonly string[], solving: Solving): PackReport | undefined;
}

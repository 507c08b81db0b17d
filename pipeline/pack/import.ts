import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { isFolder } from "../../input/files.js";
import { packFiles } from "../../input/pack-manifest.js";
import { checkHeadings, foldHeading } from "../../input/tables/columns.js";
import {
  applyMapping,
  encodingFor,
  fileKeys,
  type MappingFile,
  readMappingFile,
  sectionName,
} from "../../input/tables/mapping-file.js";
import { decimalOf } from "../../input/tables/numbers.js";
import { readTables, TABLE_FILE, type TableOptions } from "../../input/tables/read.js";
import { groupBy, minBy } from "../../model/collections.js";
import type { Domain } from "../../model/domain.js";
import { InputError, type InputProblem } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import { PACK_LEFT_OUT_FILE, PACK_MANIFEST_FILE } from "../../model/pack.js";
import type { TableAccount, TableReading } from "../../model/reading.js";
import { type Mapping, placeIn, quoteCell, type Table } from "../../model/table.js";
import { DOMAINS, domainNamed } from "../domains.js";
import { type DomainDraft, type NewPackOptions, packOptionsOf, type WrittenPack, writePack } from "./write.js";

export interface ImportOptions extends NewPackOptions, TableOptions {
  /** Tables, folders of tables, or folders in the DeepPlanning layout. */
  readonly sources: readonly string[];
  /** Headings that are not recognised, by field: { price: "VK netto" }. */
  readonly mapping?: Mapping | undefined;
  /** A mapping file, such as an earlier import wrote into its pack. The other options override it. */
  readonly mappingFile?: string | undefined;
  /** Take every table as this domain's. Default: its columns decide. */
  readonly domain?: string | undefined;
}

const MOST_FILES = 2000;
const HEADINGS_SHOWN = 12;

function checkSources({ sources, out }: ImportOptions): void {
  if (sources.length === 0)
    throw new InputError({ cause: "there is nothing to import", fix: "Name a file or a folder." });
  for (const file of sources) {
    if (!existsSync(file))
      throw new InputError({ file, cause: "there is no such file or folder", fix: "Check the path." });
    if (existsSync(out) && (realpathSync(file) + sep).startsWith(realpathSync(out) + sep)) {
      throw new InputError({
        file,
        cause: "this lies in the folder that the pack would replace",
        fix: "Choose another --out.",
      });
    }
  }
}

const ownerOf = (file: string): Domain | undefined => DOMAINS.find(({ packTools }) => packTools.formats?.owns(file));

function tableFilesIn(source: string, out: string): string[] {
  if (!isFolder(source)) return [source];
  const earlierPack = existsSync(out) ? realpathSync(out) + sep : undefined;
  const files = packFiles(source)
    .filter((path) => TABLE_FILE.test(path) || ownerOf(join(source, path)))
    .filter((path) => !/(^|\/)(readme|licen[cs]e|notes)\.txt$/i.test(path))
    .filter((path) => ![PACK_MANIFEST_FILE, PACK_LEFT_OUT_FILE].includes(path))
    .map((path) => join(source, path))
    .filter((file) => !earlierPack || !realpathSync(file).startsWith(earlierPack));
  if (files.length > 0 && files.length <= MOST_FILES) return files;
  const cause =
    files.length > 0
      ? `this folder holds more than ${MOST_FILES} tables`
      : "this folder holds neither tables nor tasks";
  throw new InputError({
    file: source,
    cause,
    fix: "Name CSV, TSV, xlsx, JSON or JSONL files, or a folder in the DeepPlanning layout.",
  });
}

function checkMapping(mapping: Mapping, tables: readonly Table[]): void {
  const fields = DOMAINS.flatMap(({ packTools }) => packTools.fields);
  const unknown = Object.keys(mapping).find((field) => !fields.map(foldHeading).includes(foldHeading(field)));
  if (unknown !== undefined) {
    throw new InputError({
      place: "--map",
      cause: `there is no field "${unknown}"`,
      fix: `Write FIELD=HEADING. ${suggest(unknown, fields)}`,
    });
  }
  checkHeadings(Object.values(mapping).flat(), tables, "--map");
}

function unrecognised(table: Table, domains: readonly Domain[]): InputProblem {
  const headings = table.header.slice(0, HEADINGS_SHOWN).map(quoteCell).join(", ");
  const needs = domains.flatMap(({ packTools }) => packTools.needs || []).join(", and ");
  return {
    file: table.file,
    place: placeIn(table),
    cause: `the columns are ${headings}${table.header.length > HEADINGS_SHOWN ? " and more" : ""}, but ${needs}`,
    fix: 'Give it a header, or say which column is which, as in --map name=Artikel --map "price=VK netto".',
  };
}

/** Every table by the name of its section in a mapping file, with what that section says. */
async function tablesIn(
  files: readonly string[],
  options: ImportOptions,
  given: MappingFile | undefined,
): Promise<Map<string, Table>> {
  const tables = new Map<string, Table>();
  for (const [file, key] of fileKeys(files)) {
    const encoding = options.encoding ?? (given && encodingFor(given, key));
    for (const table of await readTables(file, { ...options, encoding })) tables.set(sectionName(key, table), table);
  }
  const uses = DOMAINS.filter(({ packTools }) => packTools.fields.length > 0).map(
    ({ name, packTools: { fields, otherUses = [] } }) => [name, [...fields, ...otherUses]] as const,
  );
  return given ? applyMapping(given, tables, new Map(uses)) : tables;
}

function readingOf({ table, category, columns }: TableAccount, section: string, domain: string): TableReading {
  const { file, sheet, headerRow, encoding, header } = table;
  const headed = columns.map((column, index) => ({ heading: header[index] ?? "", ...column }));
  return { section, file, sheet, domain, headerRow, encoding, decimal: decimalOf(table), category, columns: headed };
}

async function draftsFromTables(sources: readonly string[], options: ImportOptions): Promise<DomainDraft[]> {
  const { mapping = {} } = options;
  const given = options.mappingFile === undefined ? undefined : readMappingFile(options.mappingFile);
  const { currency = given?.currency, languages = given?.languages } = options;
  const packOptions = packOptionsOf({ ...options, currency, languages }, mapping);
  const files = new Map(
    sources.flatMap((source) => tableFilesIn(source, options.out)).map((file) => [realpathSync(file), file]),
  );
  const byOwner = groupBy(files.values(), ownerOf);
  const named = await tablesIn(byOwner.get(undefined) ?? [], options, given);
  const sections = new Map([...named].map(([section, table]) => [table, section]));
  const tables = [...sections.keys()];
  checkMapping(mapping, tables);
  const domains = options.domain === undefined ? DOMAINS : [domainNamed(options.domain)];
  const byDomain = groupBy(tables, (table) => {
    if (table.isHidden) return undefined;
    const meant = options.domain ?? table.given?.domain;
    const claims = domains
      .filter(({ name }) => name === (meant ?? name))
      .map((domain) => ({ domain, strength: domain.packTools.claim(table, mapping) }));
    return minBy(
      claims.filter(({ strength }) => strength > 0),
      ({ strength }) => -strength,
    )?.domain;
  });
  // A workbook may have a sheet of instructions, but a file of which nothing is understood is a mistake.
  const unclaimed = byDomain.get(undefined) ?? [];
  const lost = unclaimed.filter(({ file }) =>
    tables.every((table) => table.file !== file || unclaimed.includes(table)),
  );
  if (lost.length > 0) throw new InputError(lost.map((table) => unrecognised(table, domains)));
  const skipped = unclaimed.map((table) => ({
    file: table.file,
    place: placeIn(table),
    reason: table.isHidden ? "the sheet is hidden" : unrecognised(table, domains).cause,
  }));
  const drafts: DomainDraft[] = [];
  for (const domain of DOMAINS.filter((each) => byDomain.has(each) || byOwner.has(each))) {
    const [own, its, tools] = [byOwner.get(domain), byDomain.get(domain) ?? [], domain.packTools];
    const draft =
      own && tools.formats ? await tools.formats.read(own, its, packOptions) : tools.fromTables(its, packOptions);
    const readings = (draft.accounts ?? []).flatMap((account) => {
      const section = sections.get(account.table);
      return section === undefined ? [] : readingOf(account, section, domain.name);
    });
    drafts.push({ ...draft, domain: domain.name, readings, leftOut: [...skipped.splice(0), ...draft.leftOut] });
  }
  return drafts;
}

/** Makes a pack from tables of products or places, or from tasks in the DeepPlanning layout. */
export async function importPack(options: ImportOptions): Promise<WrittenPack> {
  checkSources(options);
  const holdsTasks = (source: string): boolean =>
    isFolder(source) && DOMAINS.some(({ layout }) => layout.find(source).length > 0);
  const published = options.sources.filter(holdsTasks);
  const others = options.sources.filter((source) => !published.includes(source));
  if (published.length === 0) return writePack(await draftsFromTables(others, options), options);
  if (others.length > 0) {
    const cause = `this can't go into one pack with the tasks in ${published[0]}`;
    throw new InputError({
      file: others[0],
      cause,
      fix: "Import each into a pack of its own, and give `generate` both with --pack.",
    });
  }
  const drafts = DOMAINS.flatMap(({ name, packs }) => {
    const draft = (options.domain ?? name) === name ? packs.fromPublished(published) : undefined;
    return draft ? { ...draft, domain: name } : [];
  });
  if (drafts.length === 0)
    throw new InputError({ file: published.join(", "), cause: "none of the tasks here holds data for a pack" });
  const { currency } = packOptionsOf(options);
  if (currency && drafts.some(({ manifest }) => manifest.currency.code !== currency.code)) {
    throw new InputError({
      place: "--currency",
      cause: "tasks keep the currency that they are priced in",
      fix: "Leave it out.",
    });
  }
  return writePack(drafts, options);
}

/** Reads the mapping file, in which a user says how each table is to be read. */
import { basename } from "node:path";
import { z } from "zod";
import { groupBy } from "../../model/collections.js";
import { InputError, type InputProblem } from "../../model/errors.js";
import { LANGUAGES } from "../../model/language.js";
import { suggest } from "../../model/nearest.js";
import { ATTRIBUTE_USES, AUTO, type ColumnUse, UNUSED } from "../../model/reading.js";
import { DECIMAL_MARKS, type Table } from "../../model/table.js";
import { type Path, readYamlDocument } from "../spec/document.js";
import { foldHeading } from "./columns.js";
import { currencyNamed } from "./currencies.js";

const word = z
  .union([z.string(), z.number()], "expected text")
  .transform((value) => String(value).normalize("NFC").trim());
const lowerCase = (value: unknown): unknown => (typeof value === "string" ? value.trim().toLowerCase() : value);

const useSchema = z.preprocess(
  (use) => (typeof use === "string" ? { as: use } : use),
  z.strictObject(
    { as: word, name: word.optional(), unit: word.optional() },
    { error: ({ code }) => (code === "invalid_type" ? `expected a field, "${UNUSED}" or the like` : undefined) },
  ),
);

const sectionSchema = z.strictObject({
  domain: z.preprocess(lowerCase, z.string()).optional(),
  encoding: word.optional(),
  decimal: z.preprocess(lowerCase, z.enum(["point", "comma"])).optional(),
  category: word.optional(),
  columns: z.record(z.string(), useSchema).nullish(),
});

const mappingSchema = z.strictObject({
  currency: word.refine(currencyNamed, "this is no known currency; give a code such as USD").optional(),
  languages: z.preprocess((value) => [value].flat().map(lowerCase), z.array(z.enum(LANGUAGES)).min(1)).optional(),
  files: z.record(z.string().normalize("NFC"), sectionSchema.nullable()).nullish(),
});

export interface MappingFile extends z.infer<typeof mappingSchema> {
  problemAt(path: Path, cause: string, fix: string): InputProblem;
}

const PROBLEMS_SHOWN = 20;

export function readMappingFile(file: string): MappingFile {
  const { data, lineOf } = readYamlDocument(file);
  const problemAt: MappingFile["problemAt"] = (path, cause, fix) => ({
    file,
    place: [`line ${lineOf(path)}`, path.at(-1)].filter(Boolean).join(", "),
    cause,
    fix,
  });
  const parsed = mappingSchema.safeParse(data);
  if (parsed.success) return { ...parsed.data, problemAt };
  throw new InputError(
    parsed.error.issues.slice(0, PROBLEMS_SHOWN).map((issue) => {
      const path = [...issue.path.map(String), ...(issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [])];
      return problemAt(path, issue.message, "Start from the mapping.yaml that an import writes into its pack.");
    }),
  );
}

/** Each file by its name, with as many of its folders as tell it from the others. */
export function fileKeys(files: readonly string[]): Map<string, string> {
  const tail = (file: string, parts: number): string => file.normalize("NFC").split(/[\\/]/).slice(-parts).join("/");
  const keys = new Map(
    [...groupBy(files, (file) => basename(file)).values()].flatMap((namesakes) => {
      let parts = 1;
      while (new Set(namesakes.map((file) => tail(file, parts))).size < namesakes.length) parts++;
      return namesakes.map((file) => [file, tail(file, parts)] as const);
    }),
  );
  return new Map(files.map((file) => [file, keys.get(file) ?? file]));
}

/** "hotels.csv", or "book.xlsx#Hotels" for a sheet. */
export function sectionName(fileKey: string, { sheet }: Table): string {
  return sheet ? `${fileKey}#${sheet}` : fileKey;
}

/** Each column by its heading. One that has none, or an earlier column's, goes by its position. */
export function columnKeys(header: readonly string[]): string[] {
  return header.map((heading, column) =>
    heading && header.indexOf(heading) === column ? heading : `column ${column + 1}`,
  );
}

/** The encoding that the file's section, or a section for one of its lists, names. */
export function encodingFor({ files }: MappingFile, fileKey: string): string | undefined {
  const sections = Object.entries(files ?? {}).filter(([name]) => name === fileKey || name.startsWith(`${fileKey}#`));
  return sections.find(([, section]) => section?.encoding)?.[1]?.encoding;
}

function givenColumns(
  mapping: MappingFile,
  name: string,
  table: Table,
  fields: readonly string[],
  problems: InputProblem[],
): Map<number, ColumnUse> {
  const keys = columnKeys(table.header);
  const folded = keys.map(foldHeading);
  const uses = new Map([UNUSED, AUTO, ...fields].map((use) => [foldHeading(use), use]));
  const columns = new Map<number, ColumnUse>();
  for (const [heading, use] of Object.entries(mapping.files?.[name]?.columns ?? {})) {
    const fault = (cause: string, fix: string): unknown =>
      problems.push(mapping.problemAt(["files", name, "columns", heading], cause, fix));
    const column = keys.includes(heading) ? keys.indexOf(heading) : folded.indexOf(foldHeading(heading));
    const as = uses.get(foldHeading(use.as));
    const isAttribute = ATTRIBUTE_USES.some((each) => each === as);
    const rival = [...columns].find(([, other]) => other.as === as)?.[0];
    if (column < 0) fault(`${name} has no such column`, `Correct or delete the line. ${suggest(heading, keys)}`);
    else if (columns.has(column)) fault("this column is given twice", "Keep one.");
    else if (as === undefined) fault(`a column of ${name} can't be "${use.as}"`, suggest(use.as, uses.values()));
    else if (!isAttribute && (use.name ?? use.unit) !== undefined)
      fault("only an attribute takes a name or a unit", `Leave them out, or make it ${ATTRIBUTE_USES.join(" or ")}.`);
    else if (rival !== undefined && !isAttribute && as !== UNUSED && as !== AUTO)
      fault(`"${keys[rival]}" is the ${as} already`, `Make one of the two ${UNUSED}.`);
    else columns.set(column, { ...use, as });
  }
  return columns;
}

/** The tables, each with what its section says. `usesByDomain` holds what a column can be in each domain. */
export function applyMapping(
  mapping: MappingFile,
  tables: ReadonlyMap<string, Table>,
  usesByDomain: ReadonlyMap<string, readonly string[]>,
): Map<string, Table> {
  const problems: InputProblem[] = [];
  const mapped = new Map(tables);
  for (const [name, section] of Object.entries(mapping.files ?? {})) {
    const table = tables.get(name);
    const { domain, decimal, category } = section ?? {};
    const fields = domain === undefined ? [...usesByDomain.values()].flat() : usesByDomain.get(domain);
    if (!table) {
      const fix = `Correct or delete the section. ${suggest(name, tables.keys())}`;
      problems.push(mapping.problemAt(["files", name], "no such table is being imported", fix));
    } else if (!fields) {
      const fix = `Write ${[...usesByDomain.keys()].join(" or ")}.`;
      problems.push(mapping.problemAt(["files", name, "domain"], `no tables are read for "${domain}"`, fix));
    } else {
      const columns = givenColumns(mapping, name, table, fields, problems);
      mapped.set(name, { ...table, given: { domain, decimal: decimal && DECIMAL_MARKS[decimal], category, columns } });
    }
  }
  if (problems.length > 0) throw new InputError(problems.slice(0, PROBLEMS_SHOWN));
  return mapped;
}

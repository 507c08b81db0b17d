import { InputError } from "../../model/errors.js";
import type { DecimalMark, Table } from "../../model/table.js";
import { readBytes } from "../files.js";
import { decodeText } from "./decode.js";
import { parseDelimited } from "./delimited.js";
import { tableOf } from "./grid.js";
import { parseJsonTables } from "./json.js";
import { TABLE_LIMITS } from "./limits.js";
import { parseWorkbook } from "./workbook.js";

/** For what a file leaves in doubt. */
export interface TableOptions {
  readonly encoding?: string | undefined;
  readonly decimal?: DecimalMark | undefined;
}

export const TABLE_FILE = /\.(csv|tsv|tab|txt|xlsx|xlsm|json|jsonl|ndjson|geojson)$/i;

const ZIP = "PK\x03\x04";
const OTHER_FORMATS: readonly (readonly [start: string, cause: string])[] = [
  ["\xd0\xcf\x11\xe0", "this is an old .xls workbook, or one with a password"],
  ["\x1f\x8b", "this file is compressed"],
  ["%PDF", "this is a PDF"],
  [ZIP, "this is a workbook or an archive"],
];

function startsWith(bytes: Buffer, start: string): boolean {
  return bytes.toString("latin1", 0, start.length) === start;
}

function someOf(tables: Table[], file: string): Table[] {
  if (tables.length > 0) return tables;
  throw new InputError({ file, cause: "it is empty", fix: "Give it a header and at least one row." });
}

function textTables(bytes: Buffer, file: string, { encoding: named, decimal: stated }: TableOptions): Table[] {
  const fix = "Save the table as CSV or xlsx.";
  const other = OTHER_FORMATS.find(([start]) => startsWith(bytes, start));
  if (other) throw new InputError({ file, cause: other[1], fix });
  const { text, encoding } = decodeText(bytes, file, named);
  const origin = { file, encoding: encoding === "utf-8" ? undefined : encoding };
  if (/^\s*<(\?xml|!doctype|html|table|rss)/i.test(text)) {
    throw new InputError({ file, cause: "this is XML or HTML, not a table", fix });
  }
  if (/\.(jsonl?|ndjson|geojson)$/i.test(file) || /^\s*(\{\s*"|\[\s*[[{])/.test(text)) {
    return parseJsonTables(text, { ...origin, decimal: { stated, likely: "." } });
  }
  const { grid, separator } = parseDelimited(text, file);
  const table = tableOf(grid, { ...origin, decimal: { stated, likely: separator === ";" ? undefined : "." } }, true);
  return table ? [table] : [];
}

/** The tables in a CSV, TSV, JSON or JSONL file: at least one. */
export function readTextTables(file: string, options: TableOptions = {}): Table[] {
  return someOf(textTables(readBytes(file, TABLE_LIMITS.bytes), file, options), file);
}

/** As `readTextTables`, and every sheet of an xlsx workbook. The content tells the format. */
export async function readTables(file: string, options: TableOptions = {}): Promise<Table[]> {
  const bytes = readBytes(file, TABLE_LIMITS.bytes);
  if (!startsWith(bytes, ZIP)) return someOf(textTables(bytes, file, options), file);
  const decimal = { stated: options.decimal, likely: "." } as const;
  const sheets = await parseWorkbook(bytes, file);
  return someOf(
    sheets.flatMap(({ grid, ...sheet }) => tableOf(grid, { file, ...sheet, decimal }, false) ?? []),
    file,
  );
}

import { parse } from "csv-parse/sync";
import { InputError, messageOf } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";

export interface ColumnRules {
  /** Columns that the header may lack. Their cells are empty. */
  readonly optional?: readonly string[];
  /** Columns whose cells are numbers, or empty. */
  readonly numbers: readonly string[];
  /** Columns whose cells have a fixed form. */
  readonly forms?: Readonly<Record<string, { readonly pattern: RegExp; readonly example: string }>>;
}

/** Nearly every table has one record a line and no quote inside a cell. This reads those several times faster. */
function plainCellsOf(text: string): string[][] | undefined {
  const lines: string[][] = [];
  for (const line of text.split(text.includes("\r") ? /\r\n?|\n/ : "\n")) {
    const cells: string[] = [];
    for (let start = 0, end = -1; end < line.length; start = end + 1) {
      const isQuoted = line[start] === '"';
      end = isQuoted ? line.indexOf('"', start + 1) + 1 : line.indexOf(",", start);
      if (end < 0) end = line.length;
      if (isQuoted && (end === 0 || (line[end] ?? ",") !== ",")) return undefined;
      cells.push(isQuoted ? line.slice(start + 1, end - 1) : line.slice(start, end));
    }
    lines.push(cells);
  }
  return lines;
}

function cellsOf(text: string, file: string): string[][] {
  try {
    return parse(text, { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] });
  } catch (error) {
    throw new InputError({ file, cause: `this is not valid CSV (${messageOf(error)})`, fix: "Check its quotes." });
  }
}

function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => cell.trim() === "");
}

function positionsIn(
  header: readonly string[],
  file: string,
  columns: readonly string[],
  rules: ColumnRules,
): number[] {
  const names = header.map((name) => name.trim().toLowerCase());
  if (names.length === 1 && /[;\t]/.test(names.join())) {
    const cause = "the columns are not separated by commas";
    throw new InputError({ file, place: "row 1", cause, fix: "Save it as comma-separated CSV." });
  }
  if (!names.some((name) => columns.includes(name))) {
    const fix = `Remove anything above the header, which is ${columns.join(",")}.`;
    throw new InputError({ file, place: "row 1", cause: "the first row is not the header", fix });
  }
  return columns.map((column) => {
    const position = names.indexOf(column);
    if (position !== names.lastIndexOf(column)) {
      throw new InputError({ file, place: "row 1", cause: `the column ${column} comes twice`, fix: "Remove one." });
    }
    if (position < 0 && !rules.optional?.includes(column)) {
      const unknown = names.filter((name) => name && !columns.includes(name));
      const fix = `Add it to the header. ${suggest(column, unknown)}`.trim();
      throw new InputError({ file, place: "row 1", cause: `the column ${column} is missing`, fix });
    }
    return position;
  });
}

/** The rows of a sandbox's CSV text, by column. Cells stay as written, because the tools compare text. */
export function parseTable(
  text: string,
  file: string,
  columns: readonly string[],
  rules: ColumnRules,
): Record<string, string>[] {
  const lines = plainCellsOf(text) ?? cellsOf(text, file);
  const headerAt = lines.findIndex((cells) => !isBlank(cells));
  const header = lines[headerAt];
  if (!header) {
    throw new InputError({ file, cause: "it is empty", fix: `Start it with the header ${columns.join(",")}.` });
  }
  const positions = positionsIn(header, file, columns, rules);
  // A header with a space after its commas shows that the cells have one too.
  const isSpaced = header.slice(1).every((name) => name.startsWith(" "));
  const forms = Object.entries(rules.forms ?? {});
  const rows: Record<string, string>[] = [];
  lines.forEach((cells, index) => {
    if (index <= headerAt || isBlank(cells)) return;
    const place = `row ${index + 1}`;
    if (cells.length !== header.length) {
      const cause = `it has ${cells.length} cells, and the header has ${header.length}`;
      throw new InputError({ file, place, cause, fix: "Complete the row, and quote any cell that holds a comma." });
    }
    const row: Record<string, string> = {};
    columns.forEach((column, at) => {
      const cell = cells[positions[at] ?? -1] ?? "";
      row[column] = isSpaced ? cell.trim() : cell;
    });
    for (const column of rules.numbers) {
      const cell = row[column] ?? "";
      if (Number.isFinite(Number(cell)) || cell === "nan") continue;
      const cause = `"${cell.slice(0, 40)}" is not a number`;
      throw new InputError({ file, place: `${place}, column ${column}`, cause, fix: "Write it like 1250.5." });
    }
    for (const [column, { pattern, example }] of forms) {
      const cell = row[column] ?? "";
      if (pattern.test(cell)) continue;
      const cause = `"${cell.slice(0, 40)}" can't be read here`;
      throw new InputError({ file, place: `${place}, column ${column}`, cause, fix: `Write it like ${example}.` });
    }
    rows.push(row);
  });
  return rows;
}

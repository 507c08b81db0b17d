import { CsvError, type Options, parse } from "csv-parse/sync";
import { minBy } from "../../model/collections.js";
import { InputError, must } from "../../model/errors.js";
import { findHeader, type Grid } from "./grid.js";
import { refuseOversize, TABLE_LIMITS } from "./limits.js";

const SEPARATORS = [",", "\t", ";", "|", "，"];
const SAMPLE_LENGTH = 1 << 15;

function split(text: string, delimiter: string, options: Options = {}): string[][] {
  const record_delimiter = ["\r\n", "\n", "\r"];
  // People type a space after the separator, and before a quote.
  const trim = delimiter !== "\t" && text.slice(0, SAMPLE_LENGTH).includes(`${delimiter} "`);
  return parse(text, { delimiter, record_delimiter, ltrim: trim, relax_column_count: true, ...options });
}

/** The separator that gives the likeliest header, and then the most rows as wide as it. */
function separatorOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const merit = (separator: string): number => {
    if (!sample.includes(separator)) return 0;
    const grid = split(sample, separator, { relax_quotes: true, skip_records_with_error: true, to: 100 });
    const header = findHeader(grid);
    if (!header || header.width < 2) return 0;
    const agreeing = grid.filter((cells) => cells.length === grid[header.index]?.length).length;
    return header.score + (2 * agreeing) / grid.length + header.width / 1000;
  };
  return must(minBy(SEPARATORS, (separator) => -merit(separator)));
}

function attempt(text: string, separator: string, options: Options): string[][] | CsvError {
  try {
    return split(text, separator, options);
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** A quote inside a cell (a 27" screen) is text. One that opens a cell and swallows later rows is refused. */
function gridOf(text: string, separator: string, file: string): Grid {
  const strict = attempt(text, separator, {});
  if (!(strict instanceof CsvError)) return strict;
  const relaxed = attempt(text, separator, { relax_quotes: true });
  const swallows = (cells: readonly string[]): boolean => cells.some((cell) => /^".*[\r\n]/s.test(cell));
  if (!(relaxed instanceof CsvError) && !relaxed.some(swallows)) return relaxed;
  if (separator === "\t") return split(text, separator, { quote: false });
  const before = relaxed instanceof CsvError ? Number(relaxed.records) : relaxed.findIndex(swallows);
  throw new InputError({
    file,
    place: `row ${before + 1}`,
    cause: "a cell opens with a quote that is not closed",
    fix: 'Close it, and double any quote inside the cell (""). If the file was cut short, copy it again.',
  });
}

/** Counts lines outside quotes without parsing, so that too large a file is refused at once. */
function refuseTooLarge(text: string, separator: string, file: string): void {
  if (text.length < TABLE_LIMITS.rows) return;
  const marks = new RegExp(`["\\n${separator}]`, "g");
  let [rows, columns, quoted] = [0, 1, false];
  while (marks.test(text)) {
    const mark = text[marks.lastIndex - 1];
    if (mark === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (mark === "\n") [rows, columns] = [rows + 1, 1];
    else columns++;
    if (rows > TABLE_LIMITS.rows + 1 || columns > TABLE_LIMITS.columns) refuseOversize(file, rows - 1, columns);
  }
}

export function parseDelimited(text: string, file: string): { grid: Grid; separator: string } {
  const declared = /^"?sep=([,;|\t])"?[,;\t]*(?=[\r\n])/i.exec(text);
  const body = declared ? text.slice(declared[0].length) : text;
  const separator = declared?.[1] ?? separatorOf(body);
  refuseTooLarge(body, separator, file);
  return { grid: gridOf(body, separator, file), separator };
}

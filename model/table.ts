import type { GivenReading } from "./reading.js";

export type DecimalMark = "." | ",";
export const DECIMAL_MARKS = { point: ".", comma: "," } as const;

export interface Row {
  /** As a spreadsheet numbers it; the line in JSONL; the position in a JSON list. From 1. */
  readonly row: number;
  /** Trimmed, and as many as the header has. */
  readonly cells: readonly string[];
}

/** A CSV file, a sheet of a workbook, or a JSON list. */
export interface Table {
  readonly file: string;
  /** The sheet's name, or the key that a JSON list lies under. */
  readonly sheet?: string | undefined;
  /** A sheet that its workbook does not show. */
  readonly isHidden?: boolean | undefined;
  /** A column that has cells but no heading has an empty one. */
  readonly header: readonly string[];
  /** Rows above it are titles and notes. JSON has none. */
  readonly headerRow?: number | undefined;
  /** Without blank ones. */
  readonly rows: readonly Row[];
  /** Rows that could not be split into the header's columns. Whoever uses the table must report them. */
  readonly broken: readonly { readonly row: number; readonly cause: string }[];
  /** `stated` by the user; `likely` from the kind of file, for when no cell settles it. */
  readonly decimal: { readonly stated?: DecimalMark | undefined; readonly likely?: DecimalMark | undefined };
  /** Of a text file that is not in UTF-8. */
  readonly encoding?: string | undefined;
  /** Its section of a mapping file. */
  readonly given?: GivenReading | undefined;
}

/** "sheet Hotels, row 7, column price". */
export function placeIn(table: Pick<Table, "sheet" | "header">, row?: number, column?: number): string {
  const heading = column === undefined ? undefined : `column ${table.header[column] || column + 1}`;
  return [table.sheet && `sheet ${table.sheet}`, row && `row ${row}`, heading].filter(Boolean).join(", ");
}

/** Empty for a column that the table lacks. */
export function cellOf(row: Row, column: number | undefined): string {
  return column === undefined ? "" : (row.cells[column] ?? "");
}

/** What a cell holds, or why it can't be read. */
export type Reading<T> = { readonly value: T } | { readonly cause: string };

const LONGEST_QUOTED = 60;

/** A cell as a message shows it. */
export function quoteCell(cell: string): string {
  const line = cell.slice(0, LONGEST_QUOTED).replace(/\s+/g, " ");
  return `"${line}${cell.length > LONGEST_QUOTED ? "…" : ""}"`;
}

/** A user's word on which heading holds which field: { price: "VK netto" }. Of several, a table uses the last that it has. */
export type Mapping = Readonly<Record<string, string | readonly string[]>>;

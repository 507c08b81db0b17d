/** How a table was read. An import reports it and saves it, and the user may correct it and pass it back. */
import type { DecimalMark, Table } from "./table.js";

/** What a column may be besides a field. `auto` leaves it to the import. */
export const UNUSED = "unused";
export const AUTO = "auto";
/** An attribute whose cells decide its type, one that is kept as written, and one of numbers. */
export const ATTRIBUTE_USES = ["attribute", "text", "number"] as const;

export interface ColumnUse {
  /** A field of the table's domain, or one of the words above. */
  readonly as: string;
  /** An attribute's name in place of its heading, and the unit that its amounts are converted to. */
  readonly name?: string | undefined;
  readonly unit?: string | undefined;
}

/** The user's word on one table. The import decides whatever it leaves out. */
export interface GivenReading {
  readonly domain?: string | undefined;
  readonly decimal?: DecimalMark | undefined;
  /** Of the products that name none. */
  readonly category?: string | undefined;
  readonly columns: ReadonlyMap<number, ColumnUse>;
}

export interface ColumnReading extends ColumnUse {
  readonly heading: string;
  /** One of its cells, and what the pack holds for it. An empty column has neither. */
  readonly sample?: string | undefined;
  readonly result?: string | undefined;
  /** Why it is unused or kept as text, or what it does if it is `auto`. */
  readonly why?: string | undefined;
}

/** A domain's account of one table, with its columns in order. */
export interface TableAccount {
  readonly table: Table;
  readonly category?: string | undefined;
  readonly columns: readonly Omit<ColumnReading, "heading">[];
}

export interface TableReading extends Pick<Table, "file" | "sheet" | "headerRow" | "encoding"> {
  /** Its section of the mapping file. */
  readonly section: string;
  readonly domain: string;
  /** Absent where neither the user nor the prices settle it. */
  readonly decimal?: DecimalMark | undefined;
  readonly category?: string | undefined;
  readonly columns: readonly ColumnReading[];
}

/** What the user said of a column, unless that was to leave it to the import. */
export function givenUse({ given }: Table, column: number): ColumnUse | undefined {
  const use = given?.columns.get(column);
  return use?.as === AUTO ? undefined : use;
}

/** `"2 TB" → 2000 GB`, or why the column gives nothing. */
export function describeColumn({ sample, result, why }: ColumnReading): string {
  if (sample === undefined) return "empty";
  return `${sample}${result === undefined ? "" : ` → ${result}`}${why ? ` (${why})` : ""}`;
}

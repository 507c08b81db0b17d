import { distinct } from "../../../model/collections.js";
import type { Table } from "../../../model/table.js";

/** One row, by the fields of a pack's files. */
export type Cells = Readonly<Record<string, string | undefined>>;

/** An agent must be able to type a name as it reads it. */
function tidied(text = ""): string {
  return text
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replaceAll("\u200B", "")
    .trim();
}

/** What a map or a feed gives, as a sheet to be read like a user's. There is none without rows. */
export function madeTable(file: string, sheet: string, lines: readonly { row: number; cells: Cells }[]): Table[] {
  const header = distinct(lines.flatMap(({ cells }) => Object.keys(cells)));
  const rows = lines.map(({ row, cells }) => ({ row, cells: header.map((field) => tidied(cells[field])) }));
  return rows.length > 0 ? [{ file, sheet, header, rows, broken: [], decimal: { stated: "." } }] : [];
}

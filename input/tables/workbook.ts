import { InputError, messageOf } from "../../model/errors.js";
import type { Grid } from "./grid.js";
import type { SheetLayout } from "./workbook-layout.js";

/** Excel keeps a time of day as a date at the start of its calendar, which begins in 1899 or 1904. */
const FIRST_REAL_YEAR = 1905;

function textOf(cell: unknown): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? "").normalize("NFC");
  const moment = new Date(Math.round(cell.getTime() / 60_000) * 60_000);
  if (Number.isNaN(moment.getTime())) return "#VALUE!";
  const [date = "", time = ""] = moment.toISOString().slice(0, -8).split("T");
  if (moment.getUTCFullYear() < FIRST_REAL_YEAR) return time;
  return time === "00:00" ? date : `${date} ${time}`;
}

/** A cell merged down a column, such as a category beside its products, holds for each of its rows. */
function fillMerged(grid: string[][], { merged }: SheetLayout): void {
  for (const [first, last] of merged) {
    if (!first || first.column !== last?.column) continue;
    const value = grid[first.row - 1]?.[first.column - 1];
    if (value) for (const cells of grid.slice(first.row, last.row)) cells[first.column - 1] ||= value;
  }
}

export async function parseWorkbook(
  bytes: Buffer,
  file: string,
): Promise<{ sheet: string; isHidden: boolean; grid: Grid }[]> {
  const { sheetLayouts } = await import("./workbook-layout.js");
  const parts = await sheetLayouts(bytes, file).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError({ file, cause: "the workbook is damaged or cut short", fix: "Save or copy it again." });
  });
  if (parts.length === 0) {
    const cause = "this is an archive, but not an xlsx workbook";
    throw new InputError({ file, cause, fix: "Unpack it, or save the table as xlsx or CSV." });
  }
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(bytes).catch((error: unknown) => {
    const cause = `the workbook can't be read (${messageOf(error)})`;
    throw new InputError({ file, cause, fix: "Save it again, as xlsx or CSV." });
  });
  return sheets.map(({ sheet, data }, index) => {
    const grid = data.map((cells) => cells.map(textOf));
    const part = sheets.length === parts.length ? parts[index] : undefined;
    if (part) fillMerged(grid, part);
    return { sheet, isHidden: part?.isHidden ?? false, grid };
  });
}

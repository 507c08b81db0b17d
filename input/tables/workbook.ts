import { InputError, messageOf } from "../../model/errors.js";
import type { Grid } from "./grid.js";
import { refuseOversize } from "./limits.js";
import { xmlPartsOf } from "./zip.js";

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

function columnNumber(letters: string): number {
  return [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0);
}

/** One value in a far corner would make the reader fill in every cell before it. */
function refuseVastSheet(xml: string, file: string): void {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row) - 1);
    columns = Math.max(columns, columnNumber(letters));
  }
  refuseOversize(file, rows, columns);
}

/** Each sheet's XML, in the workbook's order. */
function sheetsOf(parts: ReadonlyMap<string, string>): { xml: string; isHidden: boolean }[] {
  const links = parts.get("xl/_rels/workbook.xml.rels")?.match(/<(?:\w+:)?Relationship [^<>]*>/g) ?? [];
  const sheets = parts.get("xl/workbook.xml")?.match(/<(?:\w+:)?sheet [^<>]*>/g) ?? [];
  return sheets.map((sheet) => {
    const id = /:id=("[^"]*")/.exec(sheet)?.[1];
    const target = /Target="(?:\/xl\/)?([^"]*)"/.exec(links.find((link) => link.includes(`Id=${id}`)) ?? "")?.[1];
    return { xml: parts.get(`xl/${target}`) ?? "", isHidden: /state="(very)?hidden"/i.test(sheet) };
  });
}

/** A cell merged down a column, such as a category beside its products, holds for each of its rows. */
function fillMerged(grid: string[][], xml: string): void {
  for (const [, letters = "", first, last] of xml.matchAll(/mergeCell ref="([A-Z]+)(\d+):\1(\d+)"/g)) {
    const column = columnNumber(letters) - 1;
    const value = grid[Number(first) - 1]?.[column];
    if (value) for (const cells of grid.slice(Number(first), Number(last))) cells[column] ||= value;
  }
}

export async function parseWorkbook(
  bytes: Buffer,
  file: string,
): Promise<{ sheet: string; isHidden: boolean; grid: Grid }[]> {
  const parts = sheetsOf(xmlPartsOf(bytes, file));
  if (parts.length === 0) {
    const cause = "this is an archive, but not an xlsx workbook";
    throw new InputError({ file, cause, fix: "Unpack it, or save the table as xlsx or CSV." });
  }
  for (const { xml } of parts) refuseVastSheet(xml, file);
  const { default: readWorkbook } = await import("read-excel-file/node");
  const sheets = await readWorkbook(bytes).catch((error: unknown) => {
    const cause = `the workbook can't be read (${messageOf(error)})`;
    throw new InputError({ file, cause, fix: "Save it again, as xlsx or CSV." });
  });
  return sheets.map(({ sheet, data }, index) => {
    const grid = data.map((cells) => cells.map(textOf));
    const part = sheets.length === parts.length ? parts[index] : undefined;
    if (part) fillMerged(grid, part.xml);
    return { sheet, isHidden: part?.isHidden ?? false, grid };
  });
}

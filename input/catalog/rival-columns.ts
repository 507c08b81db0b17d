import { cellOf, type Table } from "../../model/table.js";
import { findColumns } from "../tables/columns.js";
import { isMissing } from "../tables/words.js";
import { CATALOG_FIELDS } from "./fields.js";
import { unitNamed } from "./units.js";

/** What a shop's software calls a row, which says nothing of the goods. */
export const SORT_OF_RECORD =
  /^((physical|digital)( (goods?|products?|items?))?|(non-?)?inventory( (part|item))?|goods|products?|items?|实物(商品)?)$/i;

function mostly({ rows }: Table, column: number, fits: (cell: string) => boolean): boolean {
  const cells = rows.slice(0, 2000).flatMap((row) => (isMissing(cellOf(row, column)) ? [] : cellOf(row, column)));
  return cells.filter(fits).length > cells.length / 2;
}

function isUniform({ rows }: Table, column: number): boolean {
  const first = rows.find(({ cells }) => cells[column])?.cells[column];
  return rows.every(({ cells }) => !cells[column] || cells[column] === first);
}

/** The likeliest column with one of these headings, of those that are not taken and that fit. */
function rivalOf(
  table: Table,
  taken: readonly unknown[],
  headings: readonly string[],
  fits: (column: number) => boolean,
): number | undefined {
  const header = table.header.map((heading, column) => (taken.includes(column) ? "" : heading));
  const { rival } = findColumns({ ...table, header }, { rival: headings });
  return rival === undefined || fits(rival) ? rival : rivalOf(table, [...taken, rival], headings, fits);
}

/** A price by weight, such as "$1.08/oz", gives way to a price for the whole thing. */
export function bestPriceColumn(table: Table, found: number, taken: readonly unknown[]): number {
  const isRate = (column: number): boolean =>
    mostly(table, column, (cell) => !!unitNamed(/(?:\/|\bper )[\d ]*(\D+)$/i.exec(cell)?.[1] ?? "")?.isMeasure);
  const isWhole = (column: number): boolean => !isRate(column) && mostly(table, column, (cell) => /\d/.test(cell));
  return (isRate(found) ? rivalOf(table, taken, CATALOG_FIELDS.price, isWhole) : undefined) ?? found;
}

/** A column of codes, or of one value, gives way to one that sorts the goods. */
export function bestCategoryColumn(table: Table, found: number, taken: readonly unknown[]): number | undefined {
  const isCoded = (column: number): boolean => mostly(table, column, (cell) => /^([a-z]|\d+)$/i.test(cell));
  const isOfRecords = (column: number): boolean => mostly(table, column, (cell) => SORT_OF_RECORD.test(cell));
  const hasWords = (column: number): boolean =>
    mostly(table, column, Boolean) && !isCoded(column) && !isOfRecords(column);
  if (hasWords(found)) {
    // A shop of one sort of goods has collections such as "Sale", which are no better.
    const headings = CATALOG_FIELDS.category.filter((heading) => heading !== "collection");
    const sorts = (column: number): boolean => hasWords(column) && !isUniform(table, column);
    return (isUniform(table, found) ? rivalOf(table, taken, headings, sorts) : undefined) ?? found;
  }
  const saysNothing = isOfRecords(found) || (isCoded(found) && isUniform(table, found));
  return rivalOf(table, taken, CATALOG_FIELDS.category, hasWords) ?? (saysNothing ? undefined : found);
}

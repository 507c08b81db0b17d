import { cellOf, quoteCell, type Row } from "../../model/table.js";
import { numberReader } from "../tables/numbers.js";
import { isMissing, readFlag } from "../tables/words.js";
import type { Layout } from "./layout.js";

/** The stock, rating and sales that a row gives. */
export interface Figures {
  readonly stock: number | undefined;
  readonly rating: number | undefined;
  readonly reviews: number | undefined;
  readonly monthlySales: number | undefined;
  readonly totalSales: number | undefined;
}

export type Remark = (row: number, column: number, what: string, example: string) => void;

const MULTIPLES: Readonly<Record<string, number>> = { k: 1e3, 千: 1e3, w: 1e4, 万: 1e4 };
const SOLD_OUT = /^(out[ _]?of[ _]?stock|sold[ _]?out|unavailable|discontinued|缺货|无货|售罄)$/i;
const IN_STOCK = /^(in[ _]?stock|available|unlimited|有货|现货|充足)$/i;
const HIGHEST_COUNT = 1e9;

export function figuresReader({ table, columns }: Layout, remark: Remark): (row: Row) => Figures {
  const reader = (
    column: number | undefined,
    fits: (value: number) => boolean,
    what: string,
  ): ((row: Row) => number | undefined) => {
    if (column === undefined) return () => undefined;
    const read = numberReader(table, column);
    return (row) => {
      const cell = cellOf(row, column);
      if (SOLD_OUT.test(cell)) return 0;
      if (isMissing(cell) || IN_STOCK.test(cell)) return undefined;
      const reading = read(cell.replace(/^(月销|已售)|\+| ?(\/|out of) ?5(\.0)?( stars)?$/g, ""));
      const { amount, unit } = "value" in reading ? reading.value : { amount: Number.NaN, unit: "" };
      const multiple = MULTIPLES[/^([kw]\b|[千万])/i.exec(unit)?.[0].toLowerCase() ?? ""] ?? 1;
      const value = Number((amount * multiple).toPrecision(15));
      if (fits(value)) return value;
      remark(row.row, column, `not ${what}, so made up instead`, quoteCell(cell));
      return undefined;
    };
  };
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= HIGHEST_COUNT;
  const [reviews, monthlySales, totalSales] = [columns.reviews, columns.monthly_sales, columns.total_sales].map(
    (column) => reader(column, isCount, "a count"),
  );
  const rating = reader(columns.rating, (value) => value >= 0 && value <= 5, "a rating from 0 to 5");
  const counted = reader(columns.stock, (value) => isCount(Math.abs(value)), "a count");
  const available = numberReader(table, columns.availability ?? 0);
  // Shopify exports a count of 0 for what it does not count, and can go on selling below 0.
  const sellsAnyway = (row: Row): boolean =>
    (columns.stock_tracker !== undefined && /^(no|false|0)?$/i.test(cellOf(row, columns.stock_tracker))) ||
    /^(continue|true|yes)$/i.test(cellOf(row, columns.stock_policy));
  const stock = (row: Row): number | undefined => {
    const count = counted(row);
    if (count !== undefined && count <= 0 && sellsAnyway(row)) return undefined;
    if (count !== undefined && count < 0) remark(row.row, columns.stock ?? 0, "below 0, so sold out", String(count));
    if (count !== undefined) return Math.max(0, count);
    const cell = cellOf(row, columns.availability);
    if (cell === "") return undefined;
    const flag = readFlag(cell);
    if ("value" in flag) return flag.value ? undefined : 0;
    const reading = available(cell);
    if ("value" in reading && isCount(reading.value.amount)) return reading.value.amount;
    return SOLD_OUT.test(cell) ? 0 : undefined;
  };
  return (row) => ({
    stock: stock(row),
    rating: rating(row),
    reviews: reviews?.(row),
    monthlySales: monthlySales?.(row),
    totalSales: totalSales?.(row),
  });
}

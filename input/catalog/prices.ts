import { InputError, type InputProblem } from "../../model/errors.js";
import { type Cents, type Currency, toCents, YUAN } from "../../model/money.js";
import { HIGHEST_PRICE } from "../../model/shopping/product.js";
import { cellOf, placeIn, quoteCell, type Reading, type Row } from "../../model/table.js";
import { splitHeading } from "../tables/columns.js";
import { currencyNamed, markFits } from "../tables/currencies.js";
import { isAmbiguity, type Price, priceReader } from "../tables/numbers.js";
import { isMissing } from "../tables/words.js";
import type { Layout } from "./layout.js";

export interface Charged extends Price {
  readonly isSale: boolean;
}

function columnReader({ table, columns }: Layout, column: number): (row: Row) => Reading<Price> | undefined {
  const read = priceReader(table, column);
  const { note } = splitHeading(table.header[column] ?? "");
  const inHeading = currencyNamed(note) ? note : "";
  return (row) => {
    if (isMissing(cellOf(row, column))) return undefined;
    const reading = read(cellOf(row, column));
    if ("cause" in reading) {
      if (!isAmbiguity(reading.cause)) return reading;
      throw new InputError({ file: table.file, place: placeIn(table, row.row, column), cause: reading.cause });
    }
    return {
      value: { cents: reading.value.cents, mark: cellOf(row, columns.currency) || reading.value.mark || inHeading },
    };
  };
}

function inRange(cents: Cents): string | undefined {
  if (cents === 0) return "its price is 0";
  return cents > toCents(HIGHEST_PRICE) ? `its price is above ${HIGHEST_PRICE.toLocaleString("en-US")}` : undefined;
}

/** Reads what a row's product sells for: its sale price if that is lower and has no end date, or else its price. */
export function chargeReader(layout: Layout): (row: Row) => Reading<Charged> {
  const { price, sale_price, sale_ends, on_sale, surcharge } = layout.columns;
  const [readPrice, readSale, readSurcharge] = [price, sale_price, surcharge].map((column) =>
    column === undefined ? undefined : columnReader(layout, column),
  );
  return (row) => {
    const usual = readPrice?.(row);
    if (usual && "cause" in usual) return usual;
    const isOn = !cellOf(row, sale_ends) && !/^(no|false|0)$/i.test(cellOf(row, on_sale));
    const sale = isOn || !usual ? readSale?.(row) : undefined;
    if (sale && "cause" in sale) return sale;
    const isSale = sale !== undefined && sale.value.cents > 0 && sale.value.cents < (usual?.value.cents ?? Infinity);
    const charged = isSale ? sale.value : usual?.value;
    if (!charged) return { cause: "it has no price" };
    const extra = readSurcharge?.(row);
    if (extra && "cause" in extra) return extra;
    const cents = charged.cents + (extra?.value.cents ?? 0);
    const cause = inRange(cents);
    return cause ? { cause } : { value: { cents, mark: charged.mark, isSale } };
  };
}

/** The currency that all the marks fit, given with where each first stands. */
export function currencyOfMarks(marks: ReadonlyMap<string, Omit<InputProblem, "cause">>): Currency {
  const all = [...marks.keys()];
  const fitting = all.map(currencyNamed).find((currency) => currency && all.every((mark) => markFits(mark, currency)));
  if (fitting || all.length === 0) return fitting ?? YUAN;
  throw new InputError({
    ...[...marks.values()].at(-1),
    cause: `the prices are in ${all.slice(0, 5).map(quoteCell).join(" and ")}, and a pack has one known currency`,
    fix: "Choose it with --currency; rows in any other are then left out.",
  });
}

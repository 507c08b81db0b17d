import { type Cents, toCents } from "../../model/money.js";
import { oncePer } from "../../model/once.js";
import { type DecimalMark, quoteCell, type Reading, type Table } from "../../model/table.js";
import { currencyNamed } from "./currencies.js";

export interface Quantity {
  readonly amount: number;
  /** What stands before or after the digits: "kg", "€", "%". Empty if nothing does. */
  readonly unit: string;
}

export interface Price {
  readonly cents: Cents;
  /** The currency as the cell writes it, for `currencyNamed` and `markFits`. Empty if it names none. */
  readonly mark: string;
}

interface Parts {
  readonly sign: 1 | -1;
  readonly digits: string;
  readonly exponent: string;
  readonly unit: string;
}

const LONGEST_NUMBER = 60;
const PLAIN = /^-?\d{1,15}$/;
const SHAPE =
  /^([-+]?) ?([^\d.,+-][^\d,+-]{0,5}?)?? ?([-+]?)(\d(?:[\d.,]|[ '’]\d{3})*|[.,]\d+)(e[-+]?\d{1,3})?(?:(?<=[.,])--?)? ?([^\d]{0,16})$/i;
const FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3}|\d{1,3}([ '’]\d{3})+)(\.\d*)?$/,
  ",": /^(\d*|[1-9]\d{0,2}(\.\d{3})+|\d{1,3}([ '’]\d{3})+)(,\d*)?$/,
};

function partsOf(cell: string): Parts | undefined {
  if (cell.length > LONGEST_NUMBER) return undefined;
  const text = cell
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/^'/, "")
    // Accountants write -8.5 as (8.5) or 8.5-.
    .replace(/^\(([^()-]+)\)$|^([^-]*\d)-$/, "-$1$2");
  const [, outer, before = "", inner, digits, exponent = "", after = ""] = SHAPE.exec(text) ?? [];
  if (digits === undefined || (before && !currencyNamed(before)) || /^[-+]|^\)$/.test(after)) return undefined;
  const isRate = /^(\/|per |each$)/i.test(after);
  if (before && after && !isRate && !currencyNamed(after)) return undefined;
  return {
    sign: outer === "-" || inner === "-" ? -1 : 1,
    digits,
    exponent,
    unit: (isRate ? `${before.trim()} ${after}` : after || before).trim(),
  };
}

/** The marks under which the digits are a number: both for 1,299 and for 12. */
function marksFor(digits: string): DecimalMark[] {
  return ([".", ","] as const).filter((mark) => FORMS[mark].test(digits));
}

/** The decimal marks that the cells of these columns can only be read with. */
function marksShown(table: Table, columns: readonly number[]): Set<DecimalMark> {
  const shown = new Set<DecimalMark>();
  for (const { cells } of table.rows) {
    for (const column of columns) {
      const cell = cells[column] ?? "";
      const [only, other] = /[.,]/.test(cell) ? marksFor(partsOf(cell)?.digits ?? "") : [];
      if (only && !other) shown.add(only);
    }
  }
  return shown;
}

const PRICE_HEADING = /price|preis|prix|pre(?:cio|zzo|ço)|prijs|价/i;

/** The whole table's decimal mark, if the user or its prices settle it. */
export const decimalOf = oncePer((table: Table): DecimalMark | undefined => {
  const told = table.decimal.stated ?? table.given?.decimal;
  if (told) return told;
  const prices = table.header.flatMap((heading, column) => (PRICE_HEADING.test(heading) ? column : []));
  const [only, other] = marksShown(table, prices);
  return other ? undefined : only;
});

/** Whether a cell is as likely two numbers as one: "2048,1080", in a table that does not show a decimal comma. */
export function mayBePair(table: Table, cell: string): boolean {
  if (!/^\d+,\d+$/.test(cell) || FORMS["."].test(cell)) return false;
  return (decimalOf(table) ?? table.decimal.likely) === ".";
}

/** For a cell such as 1.299: the flag decides, then the column's other cells, then the whole table, then the file's kind. */
function conventionOf(table: Table, column: number): { mark: DecimalMark | undefined; sure: boolean } {
  if (table.decimal.stated) return { mark: table.decimal.stated, sure: true };
  const own = marksShown(table, [column]);
  if (own.size > 0) return { mark: own.size === 1 ? [...own][0] : table.given?.decimal, sure: true };
  const settled = decimalOf(table);
  if (settled) return { mark: settled, sure: settled === "," || table.given?.decimal !== undefined };
  const others = marksShown(table, [...table.header.keys()]);
  return {
    mark: others.size === 1 ? [...others][0] : table.decimal.likely,
    sure: others.size === 1 && others.has(","),
  };
}

function quantityReader(table: Table, column: number, isMoney: boolean): (cell: string) => Reading<Quantity> {
  let convention: ReturnType<typeof conventionOf> | undefined;
  return (cell) => {
    if (PLAIN.test(cell)) return { value: { amount: Number(cell), unit: "" } };
    const parts = partsOf(cell);
    const marks = parts ? marksFor(parts.digits) : [];
    if (!parts || marks.length === 0) return { cause: `${quoteCell(cell)} is not a ${isMoney ? "price" : "number"}` };
    const { sign, digits, exponent, unit } = parts;
    const under = (mark: DecimalMark): number =>
      sign * Number(digits.replace(mark === "." ? /[^\d.]/g : /[^\d,]/g, "").replace(",", ".") + exponent);
    let [mark] = marks;
    if (marks.length > 1 && /[.,]/.test(digits)) {
      convention ??= conventionOf(table, column);
      // Few prices have three decimals, so 1.299 needs more than the kind of file to be taken for one.
      mark = isMoney && !convention.sure && digits.includes(".") ? undefined : convention.mark;
    }
    if (mark && Number.isFinite(under(mark))) return { value: { amount: under(mark), unit } };
    if (mark) return { cause: `${quoteCell(cell)} is too large` };
    return { cause: `${quoteCell(cell)} could be ${under(".")} or ${under(",")}; ${SAY_WHICH}` };
  };
}

const SAY_WHICH = "say which with --decimal point or --decimal comma";

/** Whether a cause is a doubt about the whole file, rather than a fault in one cell. */
export function isAmbiguity(cause: string): boolean {
  return cause.endsWith(SAY_WHICH);
}

/** Reads one column's numbers, with any unit: "1.299,5", "-3,7", "16 GB". */
export function numberReader(table: Table, column: number): (cell: string) => Reading<Quantity> {
  return quantityReader(table, column, false);
}

/** Reads one column's prices: "¥1,299.00", "1.299,00 €", "15.00 USD", "free". */
export function priceReader(table: Table, column: number): (cell: string) => Reading<Price> {
  const read = quantityReader(table, column, true);
  return (cell) => {
    if (/^(free|gratis|gratuit|kostenlos|免费)$/i.test(cell)) return { value: { cents: 0, mark: "" } };
    const reading = read(cell);
    if ("cause" in reading) return reading;
    const { amount, unit } = reading.value;
    const mark = unit.replace(/ ?(\/|per ).*$| ?each$/i, "");
    if (mark && !currencyNamed(mark)) return { cause: `${quoteCell(cell)} is not a price` };
    if (amount < 0) return { cause: `the price ${quoteCell(cell)} is negative` };
    const cents = toCents(amount);
    if (Math.abs(cents - amount * 100) > 0.001)
      return { cause: `the price ${quoteCell(cell)} has more than two decimals` };
    return { value: { cents, mark } };
  };
}

import type { InputProblem } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { Cents, Currency } from "../../../model/money.js";
import { oncePer } from "../../../model/once.js";
import { cellOf, placeIn, quoteCell, type Reading, type Table } from "../../../model/table.js";
import type { Position, Synthesised, Text } from "../../../model/travel/pack.js";
import { knownTerm } from "../../../model/travel/vocabulary.js";
import { splitHeading } from "../../tables/columns.js";
import { currencyNamed, markFits } from "../../tables/currencies.js";
import { hoursAndMinutes, inFigures, minutesPer } from "../../tables/durations.js";
import { isAmbiguity, numberReader, priceReader, type Quantity } from "../../tables/numbers.js";
import { isMissing, saysNone, splitList } from "../../tables/words.js";
import { type Columns, columnOf, type Field, putsLongitudeFirst } from "./columns.js";
import { degreesIn, pointIn } from "./coordinates.js";

/** What one reading of a pack's tables shares. */
export interface Context {
  readonly languages: readonly Language[];
  readonly currency: Currency;
  /** Absent in an import. */
  readonly formatVersion?: number | undefined;
  /** Each one costs a row. */
  readonly problems: InputProblem[];
  readonly warnings: InputProblem[];
}

/** A cell that the format can't hold exactly, and how it was read. */
export interface Remark {
  readonly field: Field;
  readonly how: string;
  readonly readAs: string;
}

const LONGEST_CELL = 2000;
const FORMULA_START = /^[=+\-@＝＋－＠][=+\-@＝＋－＠\s]*/;
const HIGHEST_PRICE = 1e9;

/** A column's cells decide together how its numbers are written, so its readers are kept. */
const readersOf = oncePer((sheet: Table) =>
  sheet.header.map((heading, column) => ({
    note: splitHeading(heading).note,
    number: numberReader(sheet, column),
    price: priceReader(sheet, column),
  })),
);

/** One row of a sheet, read by field. What can't be read is noted as a problem, and the row is then not `sound`. */
export class Row {
  sound = true;
  /** The fields that were looked at. */
  readonly consulted = new Set<Field>();
  readonly remarks: Remark[] = [];
  readonly #madeUp = new Set<string>();

  constructor(
    readonly context: Context,
    readonly columns: Columns,
    readonly source: Table["rows"][number],
  ) {}

  get sheet(): Table {
    return this.columns.sheet;
  }

  has(field: Field): boolean {
    return this.columns.at.has(field);
  }

  /** The first of the fields that the sheet has. */
  either(first: Field, second: Field): Field {
    return this.has(first) ? first : second;
  }

  where(field?: Field): Pick<InputProblem, "file" | "place"> {
    return { file: this.sheet.file, place: placeIn(this.sheet, this.source.row, columnOf(this.columns, field)) };
  }

  fault(field: Field | undefined, cause: string, fix?: string): undefined {
    this.sound = false;
    this.context.problems.push({ ...this.where(field), cause, fix });
  }

  /** For the import's report. The `estimated` fields hold what the cell does not say, so they count as made up. */
  remark(field: Field, how: string, readAs: string, estimated: readonly Field[] = []): void {
    this.remarks.push({ field, how, readAs });
    for (const each of estimated) this.#madeUp.add(each);
  }

  #cell(index: number | undefined): string | undefined {
    const cell = cellOf(this.source, index);
    return cell === "" || isMissing(cell) ? undefined : cell;
  }

  text(field: Field, language?: Language): string | undefined {
    const at = this.columns.at.get(field);
    if (!at) return undefined;
    this.consulted.add(field);
    return this.#cell(language && at[language]) ?? this.#cell(at.any) ?? this.#cell(at.en) ?? this.#cell(at.zh);
  }

  /** Text that exports will hold. The harness needs it there letter for letter, so it can't be guarded later. */
  #defused(field: Field, text: string): string {
    const safe = text.replace(FORMULA_START, "");
    if (safe === text) return text;
    if (safe === "") this.fault(field, `a spreadsheet would run ${quoteCell(text)} as a formula`, "Write it in words.");
    else
      this.remark(
        field,
        "the first sign was dropped, since a spreadsheet would run the text as a formula",
        quoteCell(safe),
      );
    return safe;
  }

  /** A train's number, a station's code or the like. */
  label(field: Field): string | undefined {
    const text = this.text(field);
    return text && this.#defused(field, text);
  }

  /** In every language of the pack. One that has no cell gets the format's own word, or else another language's. */
  words(field: Field): Text | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (text.length > LONGEST_CELL) return this.fault(field, `it has over ${LONGEST_CELL} characters`, "Shorten it.");
    return this.#inLanguages(field, (language) => this.text(field, language) ?? text);
  }

  #inLanguages(field: Field, textOf: (language: Language) => string): Text {
    const entries = this.context.languages.map((language) => {
      const text = this.#defused(field, textOf(language).replace(/\s*[\n\t]\s*/g, " "));
      return [language, (field !== "name" && knownTerm(text)?.[language]) || text];
    });
    return Object.fromEntries(entries);
  }

  /** An empty cell is an empty list; only a missing column gives undefined. */
  list(field: Field): Text[] | undefined {
    if (!this.has(field)) return undefined;
    const partsIn = (language: Language): string[] =>
      splitList(this.text(field, language) ?? "").filter((part) => !saysNone(part));
    const [count = 0, ...others] = this.context.languages.map((language) => partsIn(language).length);
    if (others.some((other) => other !== count)) {
      return this.fault(field, "the two languages list different numbers of things", "List the same things in both.");
    }
    return Array.from({ length: count }, (_, index) =>
      this.#inLanguages(field, (language) => partsIn(language)[index] ?? ""),
    );
  }

  /** Undefined for an empty cell, and for one that can't be read. */
  read<T>(field: Field, reader: (cell: string) => Reading<T>, fix?: string): T | undefined {
    const cell = this.text(field);
    const reading = cell === undefined ? undefined : reader(cell);
    return reading && ("value" in reading ? reading.value : this.fault(field, reading.cause, fix));
  }

  parsed<T>(field: Field, parse: (text: string) => T | undefined, what: string, example: string): T | undefined {
    return this.read(field, (cell) => {
      const value = parse(cell);
      return value === undefined ? { cause: `${quoteCell(cell)} is not ${what}, such as ${example}` } : { value };
    });
  }

  /** With the cell's unit, or else the heading's, in lower case. `tidy` takes off what is neither number nor unit. */
  quantity(field: Field, tidy = (cell: string): string => cell): Quantity | undefined {
    const readers = readersOf(this.sheet)[columnOf(this.columns, field) ?? -1];
    const read = readers && this.read(field, (cell) => readers.number(tidy(cell)));
    return read && { amount: read.amount, unit: (read.unit || readers.note).toLowerCase() };
  }

  within(field: Field, value: number | undefined, min: number, max: number): number | undefined {
    if (value === undefined || (value >= min && value <= max)) return value;
    return this.fault(field, `${value} is not between ${min} and ${max}`, "Correct it.");
  }

  number(field: Field, min: number, max: number, tidy?: (cell: string) => string): number | undefined {
    return this.within(field, this.quantity(field, tidy)?.amount, min, max);
  }

  /** A length of time in `unit`, which a bare number has too unless its heading or `bareUnit` says otherwise. */
  duration(
    field: Field,
    unit: "minutes" | "hours",
    max: number,
    { text = inFigures(this.text(field) ?? ""), bareUnit = unit }: { text?: string; bareUnit?: string } = {},
  ): number | undefined {
    const readers = readersOf(this.sheet)[columnOf(this.columns, field) ?? -1];
    const length =
      readers &&
      this.read(field, (cell): Reading<number> => {
        const clock = hoursAndMinutes(text);
        const read = clock === undefined ? readers.number(text) : { value: { amount: clock, unit: "min" } };
        if ("cause" in read && isAmbiguity(read.cause)) return read;
        const bare = minutesPer(readers.note) ?? minutesPer(bareUnit);
        const minutes = "value" in read && (read.value.unit ? minutesPer(read.value.unit) : bare);
        if ("cause" in read || !minutes)
          return { cause: `${quoteCell(cell)} is not a time in hours or minutes, such as 90 min` };
        const { amount } = read.value;
        if (unit === "minutes") return { value: amount * minutes };
        return { value: minutes === 60 ? amount : Math.round((amount * minutes) / 0.6) / 100 };
      });
    return this.within(field, length, 0, max);
  }

  /** `figure` is the part of the cell that is the price. */
  money(field: Field, figure?: string): Cents | undefined {
    const readers = readersOf(this.sheet)[columnOf(this.columns, field) ?? -1];
    const price = readers && this.read(field, (cell) => readers.price(figure ?? cell), "Give one figure.");
    if (!price) return undefined;
    const { currency } = this.context;
    const mark = this.text("currency") || price.mark || (currencyNamed(readers.note) ? readers.note : "");
    if (mark && !markFits(mark, currency)) {
      return this.fault(
        field,
        `the price is in ${mark}, and the pack is in ${currency.code}`,
        "A pack has one currency.",
      );
    }
    return price.cents <= HIGHEST_PRICE * 100
      ? price.cents
      : this.fault(field, "the price is too large", "Correct it.");
  }

  /** A latitude beyond 90 passes, as it may be a swapped longitude. */
  #degrees(field: "latitude" | "longitude"): number | undefined {
    const cell = this.text(field) ?? "";
    if (/^[-−]?(?:\d{4,}|\d{1,3}(?:[.,]\d{3}){2,})$/.test(cell)) {
      const fix = "A spreadsheet may have taken its decimal mark for a thousands mark. Write it like 48.8584.";
      return this.fault(field, `${quoteCell(cell)} is not a number of degrees`, fix);
    }
    const degrees = this.parsed(field, degreesIn, "a number of degrees", "48.8584");
    const most = field === "latitude" ? 90 : 180;
    return degrees === undefined || Math.abs(degrees) <= 180 ? degrees : this.within(field, degrees, -most, most);
  }

  position(): Position | undefined {
    const [latitude, longitude] =
      this.has("latitude") || !this.has("coordinates")
        ? (["latitude", "longitude"] as const).map((field) => this.#degrees(field))
        : (this.parsed(
            "coordinates",
            (cell) => pointIn(cell, putsLongitudeFirst(this.columns)),
            "a latitude and a longitude",
            "48.8584, 2.2945",
          ) ?? []);
    if (latitude === undefined || longitude === undefined) return undefined;
    if (Math.abs(latitude) > 90) return this.swapped();
    // The format writes six decimals, which is a hand's breadth.
    return { latitude: Number(latitude.toFixed(6)), longitude: Number(longitude.toFixed(6)) };
  }

  swapped(): undefined {
    return this.fault(
      this.either("latitude", "coordinates"),
      "latitude and longitude are swapped",
      "Put the latitude first.",
    );
  }

  /** The given value, or else the made-up one, which is marked so. */
  or<T>(field: Field, given: T | undefined, madeUp: T): T {
    if (given === undefined) this.#madeUp.add(field);
    return given ?? madeUp;
  }

  /** Call it after every `or`. */
  synthesised(): Synthesised {
    const marked = splitList(this.text("synthesised")?.toLowerCase() ?? "");
    return marked.includes("all") ? "all" : [...new Set([...marked, ...this.#madeUp])].sort();
  }
}

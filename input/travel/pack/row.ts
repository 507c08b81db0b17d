import type { InputProblem } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { Cents, Currency } from "../../../model/money.js";
import type { Position, Synthesised, Text } from "../../../model/travel/pack.js";
import { knownTerm } from "../../../model/travel/vocabulary.js";
import { moneyIn, numberIn } from "./cells.js";
import type { Columns, Field } from "./columns.js";
import type { Sheet } from "./sheet.js";

/** What one reading of a pack's tables shares. */
export interface Reading {
  readonly languages: readonly Language[];
  readonly currency: Currency;
  /** Each one costs a row. */
  readonly problems: InputProblem[];
  readonly warnings: InputProblem[];
}

const BLANK = /^(?:|-|–|—|nan|null|n\/a)$/i;
const LONGEST_CELL = 2000;
const HIGHEST_PRICE = 1e9;

/** One row of a sheet, read by field. What can't be read is noted as a problem, and the row is then not `sound`. */
export class Row {
  sound = true;
  readonly #madeUp = new Set<string>();

  constructor(
    readonly reading: Reading,
    readonly sheet: Sheet,
    readonly columns: Columns,
    readonly source: Sheet["rows"][number],
  ) {}

  has(field: Field): boolean {
    return this.columns.at.has(field);
  }

  /** The first of the fields that the sheet has. */
  either(first: Field, second: Field): Field {
    return this.has(first) ? first : second;
  }

  where(field?: Field): Pick<InputProblem, "file" | "place"> {
    const header = this.sheet.header[Object.values((field && this.columns.at.get(field)) ?? {})[0] ?? -1];
    const parts = [
      this.sheet.sheet && `sheet ${this.sheet.sheet}`,
      `row ${this.source.row}`,
      header && `column ${header}`,
    ];
    return { file: this.sheet.file, place: parts.filter(Boolean).join(", ") };
  }

  fault(field: Field | undefined, cause: string, fix: string): undefined {
    this.sound = false;
    this.reading.problems.push({ ...this.where(field), cause, fix });
  }

  #cell(index: number | undefined): string | undefined {
    const cell = this.source.cells[index ?? -1]?.trim().replace(/\s*[\r\n\t]\s*/g, " ");
    return cell === undefined || BLANK.test(cell) ? undefined : cell;
  }

  text(field: Field, language?: Language): string | undefined {
    const at = this.columns.at.get(field);
    if (!at) return undefined;
    return this.#cell(language && at[language]) ?? this.#cell(at.any) ?? this.#cell(at.en) ?? this.#cell(at.zh);
  }

  /** In every language of the pack. One that has no cell gets the format's own word, or else another language's. */
  words(field: Field): Text | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    if (text.length > LONGEST_CELL) return this.fault(field, `it has over ${LONGEST_CELL} characters`, "Shorten it.");
    return this.#inLanguages((language) => this.text(field, language) ?? text, field !== "name");
  }

  #inLanguages(textOf: (language: Language) => string, translated: boolean): Text {
    const entries = this.reading.languages.map((language) => {
      const text = textOf(language);
      return [language, (translated && knownTerm(text)?.[language]) || text];
    });
    return Object.fromEntries(entries);
  }

  /** An empty cell is an empty list; only a missing column gives undefined. */
  list(field: Field): Text[] | undefined {
    if (!this.has(field)) return undefined;
    const partsIn = (language: Language): string[] => splitList(this.text(field, language) ?? "");
    const [count = 0, ...others] = this.reading.languages.map((language) => partsIn(language).length);
    if (others.some((other) => other !== count)) {
      return this.fault(field, "the two languages list different numbers of things", "List the same things in both.");
    }
    return Array.from({ length: count }, (_, index) =>
      this.#inLanguages((language) => partsIn(language)[index] ?? "", true),
    );
  }

  parsed<T>(field: Field, parse: (text: string) => T | undefined, what: string, example: string): T | undefined {
    const text = this.text(field);
    if (text === undefined) return undefined;
    return parse(text) ?? this.fault(field, `"${text.slice(0, 60)}" is not ${what}`, `Write it like ${example}.`);
  }

  number(field: Field, min: number, max: number, parse = numberIn): number | undefined {
    const value = this.parsed(field, parse, "a number", String(Math.min(max, min + 4)));
    if (value === undefined || (value >= min && value <= max)) return value;
    return this.fault(field, `${value} is not between ${min} and ${max}`, "Correct it.");
  }

  money(field: Field): Cents | undefined {
    const cents = this.parsed(
      field,
      (text) => (/^(?:free|免费)$/i.test(text) ? 0 : moneyIn(text)),
      "a price",
      "120.50",
    );
    if (cents === undefined || (cents >= 0 && cents <= HIGHEST_PRICE * 100)) return cents;
    return this.fault(field, `a price of ${cents / 100} is impossible`, "Correct it.");
  }

  position(): Position | undefined {
    const [latitude, longitude] =
      this.has("latitude") || !this.has("coordinates")
        ? [this.number("latitude", -180, 180, degreesIn), this.number("longitude", -180, 180, degreesIn)]
        : (this.parsed("coordinates", pointIn, "a latitude and a longitude", "48.8584, 2.2945") ?? []);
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

/** Commas part a list only where nothing stronger does. */
export function splitList(text: string): string[] {
  const parts = text.split(/[;；|]/.test(text) ? /[;；|]/ : /[,，、]/);
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A comma in a coordinate is always a decimal one. */
function degreesIn(text: string): number | undefined {
  const match = /^([-+−]?)(\d{1,3}(?:[.,]\d+)?(?:e-\d+)?)\s*°?\s*([NSEW]?)$/i.exec(text.normalize("NFKC"));
  if (!match) return undefined;
  const [, sign = "", digits = "", side = ""] = match;
  return Number(digits.replace(",", ".")) * (/[-−]/.test(sign) || /[SW]/i.test(side) ? -1 : 1);
}

/** "48.8584, 2.2945", or "48,8584; 2,2945". */
export function pointIn(text: string): [number, number] | undefined {
  const bare = text.replace(/^\(|\)$/g, "").trim();
  const parts = [/\s*;\s*/, /\s*[,，]\s+/, /[,，]/, /\s+/]
    .map((gap) => bare.split(gap))
    .find(({ length }) => length === 2);
  const [latitude, longitude] = parts?.map(degreesIn) ?? [];
  return latitude === undefined || longitude === undefined || Math.abs(longitude) > 180
    ? undefined
    : [latitude, longitude];
}

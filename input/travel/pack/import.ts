import { basename, extname } from "node:path";
import { countBy, distinct, minBy } from "../../../model/collections.js";
import { InputError } from "../../../model/errors.js";
import { LANGUAGES, type Language } from "../../../model/language.js";
import { type Currency, YUAN } from "../../../model/money.js";
import type { PackOptions } from "../../../model/pack.js";
import { cellOf, type Mapping, type Table } from "../../../model/table.js";
import type { CityTables } from "../../../model/travel/city-tables.js";
import { LATEST_RENOVATION } from "../../../packs/travel/details.js";
import { foldHeading, splitHeading } from "../../tables/columns.js";
import { currencyNamed } from "../../tables/currencies.js";
import { isAmbiguity, priceReader } from "../../tables/numbers.js";
import { type Columns, columnOf, columnsOf, headingOf, roleOf } from "./columns.js";
import { guessedZones } from "./doubts.js";
import { kindOfSheet } from "./kinds.js";
import { figureIn, levelsIn } from "./price-words.js";
import { type ReadTables, readCityTables } from "./read.js";
import { unifySpellings } from "./spellings.js";

/** A list of hotels that lacks its coordinates counts too, so that it is refused for that, not read as a catalog. */
export function isCityTable(table: Table, mapping: Mapping): boolean {
  const columns = columnsOf(table, mapping);
  const has = columns.at.has.bind(columns.at);
  if (roleOf(columns) || has("latitude") || (has("coordinates") && has("city"))) return true;
  const isLocated = columns.unread.some((heading) => foldHeading(heading) === "location");
  return has("name") && (has("city") || has("address") || isLocated) && kindOfSheet(columns) !== undefined;
}

/** Names in any script but Chinese go into an English pack as they are. */
function languageOf(names: readonly string[]): Language {
  return 2 * names.filter((name) => /\p{Script=Han}/u.test(name)).length > names.length ? "zh" : "en";
}

/** Both, where names have a column in each; else the one that most names are written in. */
function languagesOf(sheets: readonly Columns[]): Language[] {
  const namesIn = ({ sheet }: Columns, column: number | undefined): string[] =>
    sheet.rows.map((row) => cellOf(row, column)).filter(Boolean);
  const hasTwo = (columns: Columns): boolean => {
    const found = Object.entries(columns.at.get("name") ?? {}).flatMap(([mark, column]) => {
      const names = namesIn(columns, column);
      return names.length === 0 ? [] : mark === "any" ? languageOf(names) : mark;
    });
    return distinct(found).length > 1;
  };
  if (sheets.some(hasTwo)) return [...LANGUAGES];
  return [languageOf(sheets.flatMap((columns) => namesIn(columns, columnOf(columns, "name"))))];
}

const priceColumnOf = (columns: Columns): number | undefined =>
  columnOf(columns, "price") ?? columnOf(columns, "price_level");

/** The one that most prices name, in their cells or their heading; or else that of levels such as "€€". */
function currencyOf(sheets: readonly Columns[]): Currency | undefined {
  const marks = sheets.flatMap((columns) => {
    const column = priceColumnOf(columns);
    if (column === undefined) return [];
    const [read, { note }] = [priceReader(columns.sheet, column), splitHeading(headingOf(columns, "price"))];
    return columns.sheet.rows.map((row) => {
      const price = read(figureIn(cellOf(row, column)).figure);
      return cellOf(row, columnOf(columns, "currency")) || ("value" in price && price.value.mark) || note;
    });
  });
  const named = Object.entries(countBy(marks, (mark) => mark)).filter(([mark]) => currencyNamed(mark));
  const levels = sheets.flatMap((columns) =>
    columns.sheet.rows.map((row) => levelsIn(cellOf(row, priceColumnOf(columns)))),
  );
  return currencyNamed(minBy(named, ([, count]) => -count)?.[0] ?? levels.find(Boolean)?.mark ?? "");
}

const GENERAL_WORDS =
  /(?<!\p{L})(?:hotels?|attractions?|restaurants?|stations?|sights|places?|pois?|data|export|list|city|travel|sheet|book|my|of|in|and)(?!\p{L})|酒店|景点|餐厅|地点|列表|\d+/giu;

/** Where no sheet names a city, one may be named by the files: "porto-hotels.csv" and "porto-sights.csv". */
function cityOfFiles(sheets: readonly Columns[]): string | undefined {
  if (sheets.some((columns) => roleOf(columns) === "cities" || columns.at.has("city"))) return undefined;
  const names = sheets
    .filter((columns) => roleOf(columns) === "places")
    .map(({ sheet: { file } }) =>
      basename(file, extname(file))
        .replace(GENERAL_WORDS, "")
        .replace(/[^\p{L}']+/gu, " ")
        .trim(),
    );
  const [name, other] = distinct(names.map((one) => one.toLowerCase()));
  return name && other === undefined ? name.replace(/(?<=^| )\p{L}/gu, (first) => first.toUpperCase()) : undefined;
}

/** Trips keep to a timetable's dates, and no hotel can have been renovated after them. */
function backdateRenovations({ cities, journeys }: CityTables): void {
  const [first] = journeys.flatMap(({ calendar }) => calendar?.first ?? []).sort();
  const years = first ? LATEST_RENOVATION + 1 - Number(first.slice(0, 4)) : 0;
  for (const { hotels } of years > 0 ? cities : []) {
    for (const [index, hotel] of hotels.entries())
      if (hotel.synthesised.includes("renovated") && hotel.renovated > LATEST_RENOVATION - years)
        hotels[index] = { ...hotel, renovated: hotel.renovated - years };
  }
}

/** A user's own sheets. Throws `InputError` if they leave in doubt how their numbers are written. */
export function importCityTables(tables: readonly Table[], options: PackOptions, localCurrency?: Currency): ReadTables {
  const { mapping, flags } = options;
  const sheets = tables.map((table) => columnsOf(table, mapping));
  const currency = options.currency ?? currencyOf(sheets) ?? localCurrency;
  const languages = options.languages ?? languagesOf(sheets);
  const guessed = flags.city ? undefined : cityOfFiles(sheets);
  const read = readCityTables(tables, {
    languages,
    currency: currency ?? YUAN,
    city: flags.city?.trim() ?? guessed,
    mapping,
  });
  const doubt = read.problems.find(({ cause }) => isAmbiguity(cause));
  if (doubt) throw new InputError(doubt);
  backdateRenovations(read.tables);
  const assumptions = [
    !currency && {
      cause: "No price names a currency, so the pack is in yuan",
      fix: "For another, import again with --currency.",
    },
    guessed && {
      cause: `The city is called ${guessed}, after the file`,
      fix: "For another name, import again with --city.",
    },
  ];
  return {
    ...read,
    warnings: [
      ...read.warnings,
      ...read.tables.cities.flatMap((city) => unifySpellings(city, languages)),
      ...guessedZones(read.tables.cities),
      ...assumptions.flatMap((note) => note || []),
    ],
  };
}

import type { InputProblem } from "../../../model/errors.js";
import { LANGUAGES, type Language } from "../../../model/language.js";
import type { Currency } from "../../../model/money.js";
import type { CityTables } from "../../../model/travel/city-tables.js";
import { Atlas } from "./atlas.js";
import { columnsOf, type Role, roleOf } from "./columns.js";
import { readJourneys } from "./read-journeys.js";
import { readPlaces } from "./read-places.js";
import { readRoads, readTaxis } from "./read-roads.js";
import { type Reading, Row } from "./row.js";
import type { Sheet } from "./sheet.js";
import { ensureStations, placeStations } from "./stations.js";

export interface ReadOptions {
  readonly languages: readonly Language[];
  readonly currency: Currency;
  /** The city of places whose rows name none. */
  readonly city?: string | undefined;
  /** The header that holds a field, where it is not a usual one. */
  readonly mapping?: Readonly<Record<string, string>> | undefined;
}

export interface ReadTables {
  readonly tables: CityTables;
  /** Why each row or sheet that was left out could not be used. */
  readonly problems: readonly InputProblem[];
  readonly warnings: readonly InputProblem[];
}

function inFileOrder(problems: readonly InputProblem[], sheets: readonly Sheet[]): InputProblem[] {
  const files = sheets.map(({ file }) => file);
  const collator = new Intl.Collator("en", { numeric: true });
  return problems.toSorted(
    (a, b) =>
      files.indexOf(a.file ?? "") - files.indexOf(b.file ?? "") || collator.compare(a.place ?? "", b.place ?? ""),
  );
}

/** Reads a user's sheets or a pack's own files. It finds every problem, and keeps every row that has none. */
export function readCityTables(sheets: readonly Sheet[], options: ReadOptions): ReadTables {
  const { languages, currency } = options;
  const reading: Reading = { languages, currency, problems: [], warnings: [] };
  const rows: Record<Role, Row[]> = { cities: [], places: [], journeys: [], roads: [], taxis: [] };
  for (const sheet of sheets) {
    const columns = columnsOf(sheet, options.mapping);
    const role = roleOf(sheet, columns);
    const where = { file: sheet.file, place: sheet.sheet ? `sheet ${sheet.sheet}` : "header" };
    if (!role) {
      const fix =
        "Places need name, latitude and longitude; journeys need departs and arrives; roads need from, to and minutes.";
      reading.problems.push({ ...where, cause: "its columns are not those of cities, places, journeys or roads", fix });
      continue;
    }
    reading.problems.push(...columns.problems);
    if (columns.problems.length > 0) continue;
    if (columns.unread.length > 0)
      reading.warnings.push({ ...where, cause: `these columns are not used: ${columns.unread.join(", ")}` });
    for (const source of sheet.rows) rows[role].push(new Row(reading, sheet, columns, source));
  }

  const defaultCity = options.city
    ? Object.fromEntries(languages.map((language) => [language, options.city]))
    : undefined;
  const places = rows.places.map((row) => ({ row, city: row.words("city") ?? defaultCity, position: row.position() }));
  const atlas = new Atlas(
    reading,
    rows.cities,
    places.flatMap(({ position, ...rest }) => (position ? [{ position, ...rest }] : [])),
  );
  readPlaces(places, atlas);
  for (const city of atlas.cities) placeStations(city);

  const journeys = readJourneys(rows.journeys, atlas);
  for (const city of atlas.cities) ensureStations(city);
  readTaxis(rows.taxis, atlas);
  readRoads(rows.roads, atlas);
  return {
    tables: { languages, currency, cities: atlas.cities, journeys },
    problems: inFileOrder(reading.problems, sheets),
    warnings: reading.warnings,
  };
}

/** Both, where names have a column in each; else the one that most names are written in. */
export function languagesOf(sheets: readonly Sheet[], mapping?: ReadOptions["mapping"]): Language[] {
  const named = sheets.map((sheet) => ({ sheet, at: columnsOf(sheet, mapping).at.get("name") ?? {} }));
  if (named.some(({ at }) => Object.keys(at).length > 1)) return [...LANGUAGES];
  const names = named.flatMap(({ sheet, at }) =>
    sheet.rows.flatMap(({ cells }) => cells[Object.values(at)[0] ?? -1] ?? []),
  );
  return [2 * names.filter((name) => /\p{Script=Han}/u.test(name)).length > names.length ? "zh" : "en"];
}

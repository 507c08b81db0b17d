import { InputError, type InputProblem } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { Currency } from "../../../model/money.js";
import { type Mapping, placeIn, type Table } from "../../../model/table.js";
import type { CityTables } from "../../../model/travel/city-tables.js";
import { separateCodes } from "../../../packs/travel/station-codes.js";
import { Atlas } from "./atlas.js";
import { type Columns, columnsOf, type Field, type Role, roleOf } from "./columns.js";
import { citiesInOnePlace, idleColumns, inexactReadings } from "./doubts.js";
import { readJourneys } from "./read-journeys.js";
import { readPlaces } from "./read-places.js";
import { readPrices } from "./read-prices.js";
import { readRoads, readTaxis } from "./read-roads.js";
import { type Context, Row } from "./row.js";
import { ensureStations, placeStations } from "./stations.js";

export interface ReadOptions {
  readonly languages: readonly Language[];
  readonly currency: Currency;
  /** The city of places whose rows name none. */
  readonly city?: string | undefined;
  /** The header that holds a field, where it is not a usual one. */
  readonly mapping?: Mapping | undefined;
  /** Of the pack whose files these are. */
  readonly formatVersion?: number;
}

export interface ReadTables {
  readonly tables: CityTables;
  /** Why each row or sheet that was left out could not be used. */
  readonly problems: readonly InputProblem[];
  readonly warnings: readonly InputProblem[];
}

function inFileOrder(problems: readonly InputProblem[], sheets: readonly Table[]): InputProblem[] {
  const files = sheets.map(({ file }) => file);
  const collator = new Intl.Collator("en", { numeric: true });
  return problems.toSorted(
    (a, b) =>
      files.indexOf(a.file ?? "") - files.indexOf(b.file ?? "") || collator.compare(a.place ?? "", b.place ?? ""),
  );
}

const ENDS = [
  ["origin", "from"],
  ["destination", "to"],
] as const;

function rowsByRole(sheets: readonly Table[], context: Context, mapping: Mapping | undefined): Record<Role, Row[]> {
  const rows: Record<Role, Row[]> = { cities: [], places: [], journeys: [], roads: [], taxis: [], prices: [] };
  for (const sheet of sheets) {
    let columns: Columns;
    try {
      columns = columnsOf(sheet, mapping);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.problems.push(...error.problems);
      continue;
    }
    const { file } = sheet;
    const role = roleOf(columns);
    const where = { file, place: placeIn(sheet) || "header" };
    if (!role) {
      const isTimetable = columns.at.has("departs") || columns.at.has("arrives");
      const needed: Field[] = isTimetable ? ["departs", "arrives"] : ["name", "latitude", "longitude"];
      const lacking = needed.filter((field) => !columns.at.has(field));
      const fix =
        "Add it, or name it with --map FIELD=HEADING. A timetable needs departs and arrives, and roads need from, to and minutes.";
      context.problems.push({ ...where, cause: `there is no column for ${lacking.join(" or ")}`, fix });
      continue;
    }
    const noEnd = role === "journeys" && ENDS.find((fields) => !fields.some((field) => columns.at.has(field)));
    if (noEnd) {
      const fix = "Add it, or name it with --map FIELD=HEADING.";
      context.problems.push({ ...where, cause: `there is no column for ${noEnd.join(" or ")}`, fix });
      continue;
    }
    for (const { row, cause } of sheet.broken) context.problems.push({ file, place: placeIn(sheet, row), cause });
    if (columns.unread.length > 0)
      context.warnings.push({ ...where, cause: `these columns are not used: ${columns.unread.join(", ")}` });
    for (const source of sheet.rows) rows[role].push(new Row(context, columns, source));
  }
  return rows;
}

/** Reads a user's sheets or a pack's own files. It finds every problem, and keeps every row that has none. */
export function readCityTables(sheets: readonly Table[], options: ReadOptions): ReadTables {
  const { languages, currency, formatVersion } = options;
  const context: Context = { languages, currency, formatVersion, problems: [], warnings: [] };
  const rows = rowsByRole(sheets, context, options.mapping);
  const defaultCity = options.city
    ? Object.fromEntries(languages.map((language) => [language, options.city]))
    : undefined;
  const places = rows.places.map((row) => ({ row, city: row.words("city") ?? defaultCity, position: row.position() }));
  const atlas = new Atlas(
    context,
    rows.cities,
    places.flatMap(({ position, ...rest }) => (position ? [{ position, ...rest }] : [])),
  );
  readPlaces(places, atlas);
  for (const city of atlas.cities) placeStations(city);

  const journeys = readJourneys(rows.journeys, atlas);
  for (const city of atlas.cities) ensureStations(city);
  separateCodes([{ cities: atlas.cities, journeys }]);
  readTaxis(rows.taxis, atlas);
  readRoads(rows.roads, atlas);
  readPrices(rows.prices, atlas, journeys);
  return {
    tables: { languages, currency, cities: atlas.cities, journeys },
    problems: inFileOrder(context.problems, sheets),
    warnings: [
      ...context.warnings,
      ...idleColumns(rows.places),
      ...inexactReadings([...rows.places, ...rows.journeys]),
      ...citiesInOnePlace(atlas.cities),
    ],
  };
}

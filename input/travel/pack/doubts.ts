import { distinct, groupBy } from "../../../model/collections.js";
import { type InputProblem, must } from "../../../model/errors.js";
import { cellOf, placeIn, quoteCell } from "../../../model/table.js";
import { type CityRecord, placeCount } from "../../../model/travel/city-tables.js";
import { anyName } from "../../../model/travel/pack.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import { columnOf, headingOf } from "./columns.js";
import type { Row } from "./row.js";

const SAME_PLACE_KILOMETERS = 8;

/** A slip in a row's city makes a second, smaller city on top of the first. */
export function citiesInOnePlace(cities: readonly CityRecord[]): InputProblem[] {
  const largestFirst = cities.filter(placeCount).sort((a, b) => placeCount(b) - placeCount(a));
  return largestFirst.flatMap((city, index) => {
    const host = largestFirst
      .slice(0, index)
      .find(({ centre }) => centre && city.centre && kilometersApart(centre, city.centre) <= SAME_PLACE_KILOMETERS);
    if (!host) return [];
    const places = placeCount(city) === 1 ? "1 place" : `${placeCount(city)} places`;
    return {
      cause: `"${anyName(city.name)}", with ${places}, is taken as a city of its own, but lies where "${anyName(host.name)}" does`,
      fix: "If they are one, spell it one way.",
    };
  });
}

/** A known heading may still mean nothing for a sheet's places, as closing days do for restaurants. */
export function idleColumns(places: readonly Row[]): InputProblem[] {
  return [...groupBy(places, ({ columns }) => columns)].flatMap(([columns, rows]) => {
    if (!rows.some(({ sound }) => sound)) return [];
    const idle = [...columns.at.keys()]
      .filter((field) => !rows.some(({ consulted }) => consulted.has(field)))
      .filter((field) => rows.some(({ source }) => cellOf(source, columnOf(columns, field))))
      .map((field) => headingOf(columns, field));
    if (idle.length === 0) return [];
    const { sheet } = columns;
    const cause = `these columns mean nothing for such places, and are not used: ${idle.join(", ")}`;
    return { file: sheet.file, place: placeIn(sheet) || "header", cause };
  });
}

/** One line for each way in which a column's cells were read other than as they stand, with the first such cell. */
export function inexactReadings(places: readonly Row[]): InputProblem[] {
  const remarks = places.flatMap((row) => (row.sound ? row.remarks.map((remark) => ({ row, ...remark })) : []));
  const groups = groupBy(remarks, ({ row, field, how }) => [row.sheet.file, row.sheet.sheet, field, how].join("\n"));
  return [...groups.values()].map((group) => {
    const { row, field, how, readAs } = must(group[0]);
    const { length } = distinct(group.map((each) => each.row));
    const example = `row ${row.source.row}: ${quoteCell(row.text(field) ?? "")} as ${readAs}`;
    return {
      file: row.sheet.file,
      place: placeIn(row.sheet, undefined, columnOf(row.columns, field)),
      cause: `in ${length === 1 ? "1 row" : `${length} rows`}, ${how} (${example})`,
    };
  });
}

const ZONES_SHOWN = 6;

/** Coordinates that are all swapped, or all lack a minus, agree with each other. Only the time zone gives them away. */
export function guessedZones(cities: readonly CityRecord[]): InputProblem[] {
  const zones = cities
    .filter((city) => placeCount(city) > 0 && city.synthesised.includes("time_zone"))
    .map(({ name, timeZone }) => `${anyName(name)} in ${timeZone}`);
  if (zones.length === 0) return [];
  const more = zones.length > ZONES_SHOWN ? ", and so on" : "";
  return [
    {
      cause: `The coordinates put ${zones.slice(0, ZONES_SHOWN).join(", ")}${more}`,
      fix: "If that is far off, latitude and longitude are swapped or lack a minus.",
    },
  ];
}

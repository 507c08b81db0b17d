import { basename } from "node:path";
import { distinct, groupBy } from "../../model/collections.js";
import type { InputProblem } from "../../model/errors.js";
import type { Currency } from "../../model/money.js";
import type { PackDraft, PackOptions } from "../../model/pack.js";
import type { Table } from "../../model/table.js";
import { feedOf, openFeed } from "./gtfs/feed.js";
import { readFeed } from "./gtfs/sheets.js";
import { isOsmJson } from "./osm/json.js";
import { readMaps } from "./osm/sheets.js";
import { importCityTables } from "./pack/import.js";

type Credit = NonNullable<PackDraft["attribution"]>;

/** The user's own tables, followed by those that maps and feeds give. */
export interface OpenData extends Pick<PackDraft, "attribution"> {
  readonly tables: readonly Table[];
  /** For prices that name none. */
  readonly localCurrency: Currency | undefined;
  readonly credit: Credit;
  readonly notes: readonly InputProblem[];
}

const OPENSTREETMAP: Credit = {
  source: "© OpenStreetMap contributors (https://www.openstreetmap.org/copyright)",
  licence: "Open Database License (ODbL) 1.0 for the places from OpenStreetMap",
};

/** An OpenStreetMap extract, or part of a GTFS feed. */
export function isOpenData(file: string): boolean {
  return /\.pbf$/i.test(file) || feedOf(file) !== undefined || (/\.(?:geo)?json$/i.test(file) && isOsmJson(file));
}

export async function readOpenData(
  files: readonly string[],
  own: readonly Table[],
  options: PackOptions,
): Promise<OpenData> {
  const byFeed = groupBy(files, feedOf);
  const maps = byFeed.get(undefined);
  const map = maps && (await readMaps(maps, options));
  const places = [...own, ...(map?.tables ?? [])];
  const [tables, notes] = [[...places], [...(map?.notes ?? [])]];
  const credits: Credit[] = [
    ...own.map(({ file }) => ({ source: basename(file), licence: "Not stated" })),
    ...(map ? [OPENSTREETMAP] : []),
  ];
  for (const path of byFeed.keys()) {
    if (path === undefined) continue;
    const feed = await openFeed(path);
    try {
      // The places say where the cities are, and so which of the feed's stops matter.
      const read = await readFeed(feed, importCityTables(tables, options, map?.currency).tables.cities);
      tables.push(...read.tables);
      notes.push(...read.notes);
      credits.push({ source: read.source, licence: "For the timetable, its publisher's terms" });
    } finally {
      feed.close();
    }
  }
  const joined = (field: keyof Credit): string => distinct(credits.map((credit) => credit[field])).join("; ");
  const credit = { source: joined("source"), licence: joined("licence") };
  return { tables, localCurrency: map?.currency, credit, attribution: map && OPENSTREETMAP, notes };
}

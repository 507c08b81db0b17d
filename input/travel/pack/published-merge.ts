import { join } from "node:path";
import { groupBy } from "../../../model/collections.js";
import { InputError, type InputProblem, must } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { Table } from "../../../model/table.js";
import { metersBetween } from "../../../model/travel/roads.js";
import { TABLE_NAMES, TABLES, type TableName } from "../../../model/travel/sandbox.js";
import { CITY_RADIUS_KILOMETERS } from "../../../packs/travel/regions.js";
import { splitList } from "../../tables/words.js";
import { readTable } from "../tables.js";

type Cells = Readonly<Record<string, string>>;
/** One row in each language of the pack. */
type Paired = readonly Cells[];

/** One task's tables in each language. */
export type Twins = readonly {
  readonly folder: string;
  readonly tables: Readonly<Record<TableName, readonly Cells[]>>;
}[];

export function readTwins(folders: readonly string[]): Twins {
  return folders.map((folder) => ({
    folder,
    tables: Object.fromEntries(TABLE_NAMES.map((name) => [name, readTable(folder, name)])) as Record<
      TableName,
      Cells[]
    >,
  }));
}

interface Layout {
  /** Columns that are the same in both languages and tell a row from the others. */
  readonly pairedBy: readonly string[];
  readonly plain: readonly string[];
  /** The first is the name of a place. */
  readonly worded: readonly string[];
  /** A list that some sandboxes lack. */
  readonly optional?: string;
}

const POINT = ["latitude", "longitude"];
const HOURS = ["opening_time", "closing_time"];
const RUN = ["dep_date", "route_index", "dep_station_code", "arr_station_code", "dep_datetime", "arr_datetime"];
const ENDS = ["origin_city", "destination_city", "dep_station_name", "arr_station_name", "seat_class"];

// biome-ignore format: a table
const LAYOUTS: Readonly<Record<TableName, Layout>> = {
  hotels: { pairedBy: POINT, plain: [...POINT, "decoration_time", "hotel_star", "price", "score"], worded: ["name", "city", "address", "brand"], optional: "services" },
  attractions: { pairedBy: POINT, plain: [...POINT, ...HOURS, "rating", "closing_dates", "min_visit_hours", "max_visit_hours", "ticket_price"], worded: ["attraction_name", "city", "description", "attraction_type", "address"] },
  restaurants: { pairedBy: [...POINT, "query_latitude"], plain: [...POINT, ...HOURS, "price_per_person", "rating"], worded: ["restaurant_name", "city", "cuisine"], optional: "tags" },
  locations: { pairedBy: [...POINT, "poi_type"], plain: [...POINT, "poi_type"], worded: ["poi_name", "city"] },
  trains: { pairedBy: [...RUN, "train_no"], plain: [...RUN, "train_no", "seat_status", "price"], worded: [...ENDS, "train_type"] },
  flights: { pairedBy: [...RUN, "flight_no"], plain: [...RUN, "flight_no", "seat_status", "price", "equip_type"], worded: [...ENDS, "airline", "equip_size", "manufacturer"] },
};

const cellsOf = (row: Cells | undefined, columns: readonly string[]): string =>
  columns.map((column) => row?.[column]).join("\n");

/** The languages' lists of cuisines may differ in length, one starting with a heading that the other lacks. */
function alignedFromEnd(cells: readonly string[]): string[] {
  const lists = cells.map((cell) => splitList(`${cell};`));
  const length = Math.min(...lists.map((list) => list.length));
  const tails = lists.map((list) => list.slice(list.length - length));
  const isNew = (index: number): boolean => tails.every((tail) => tail.indexOf(must(tail[index])) === index);
  return tails.map((tail) => `${tail.filter((_, index) => isNew(index)).join(";")};`);
}

/** Sandboxes merged into sheets. Tasks of one city share most records; a record's first appearance counts. */
export class MergedSandboxes {
  readonly unpaired: InputProblem[] = [];
  readonly #sheets: Record<TableName, Table[]> = {
    hotels: [],
    attractions: [],
    restaurants: [],
    locations: [],
    trains: [],
    flights: [],
  };
  readonly #seen = new Set<string>();

  constructor(readonly languages: readonly Language[]) {}

  sheets(): Table[] {
    return Object.values(this.#sheets).flat();
  }

  /** Gives the name of the city. */
  add(twins: Twins): string {
    const hotel = this.#pairs(twins, "hotels")[0];
    if (!hotel) throw new InputError({ cause: "it has no hotel that tells its city", fix: "Copy the task again." });
    const city = hotel.rows.map((row) => row.city ?? "");
    for (const table of ["hotels", "attractions", "restaurants"] as const) {
      const name = must(LAYOUTS[table].worded[0]);
      this.#addSheet(
        twins,
        table,
        this.#pairs(twins, table, true).filter(({ rows }) => this.#isNew(table, city[0], rows.at(-1)?.[name])),
      );
    }
    const ends = new Set<string | undefined>();
    for (const table of ["trains", "flights"] as const) {
      const pairs = this.#pairs(twins, table, true);
      const journeys = [
        ...groupBy(pairs, ({ rows }) =>
          cellsOf(rows.at(-1), ["origin_city", "destination_city", "dep_date", "route_index"]),
        ).values(),
      ];
      for (const journey of journeys) {
        const [first, last] = [journey[0]?.rows.at(-1), journey.at(-1)?.rows.at(-1)];
        if (first?.origin_city === city.at(-1)) ends.add(first?.dep_station_name);
        if (last?.destination_city === city.at(-1)) ends.add(last?.arr_station_name);
      }
      const columns = [
        "origin_city",
        "destination_city",
        "train_no",
        "flight_no",
        "dep_station_code",
        "arr_station_code",
        "seat_class",
      ];
      this.#addSheet(
        twins,
        table,
        journeys
          .filter((journey) => this.#isNew(table, ...journey.map(({ rows }) => cellsOf(rows.at(-1), columns))))
          .flat(),
      );
    }
    // The table also holds stations of other cities, and stations at wrong points, which are better left unplaced.
    const at = (row: Cells | undefined): [number, number] => [Number(row?.latitude), Number(row?.longitude)];
    const stations = this.#pairs(twins, "locations")
      .filter(
        ({ rows }) =>
          ends.has(rows.at(-1)?.poi_name) &&
          metersBetween(at(rows[0]), at(hotel.rows[0])) < CITY_RADIUS_KILOMETERS * 500,
      )
      .filter(({ rows }) => this.#isNew("stations", city[0], rows.at(-1)?.poi_name));
    this.#addSheet(
      twins,
      "locations",
      stations.map(({ row, rows }) => ({
        row,
        rows: rows.map((cells, index) => ({ ...cells, city: city[index] ?? "" })),
      })),
    );
    return must(city[0]);
  }

  #isNew(...key: (string | undefined)[]): boolean {
    return this.#seen.size < this.#seen.add(key.join("\t")).size;
  }

  /** The rows that every language has, numbered as in the last language's file. */
  #pairs(twins: Twins, table: TableName, report = false): { row: number; rows: Paired }[] {
    const keyOf = (row: Cells): string => cellsOf(row, LAYOUTS[table].pairedBy);
    const { folder, tables } = must(twins.at(-1));
    const waiting = twins.map((twin) => groupBy(twin.tables[table], keyOf));
    return tables[table].flatMap((cells, index) => {
      const rows = waiting.flatMap((groups) => groups.get(keyOf(cells))?.splice(0, 1) ?? []);
      if (rows.length === twins.length) return [{ row: index + 2, rows }];
      if (report)
        this.unpaired.push({
          file: join(folder, TABLES[table].path),
          place: `row ${index + 2}`,
          cause: "the other language lacks this row",
        });
      return [];
    });
  }

  #addSheet(twins: Twins, table: TableName, pairs: readonly { row: number; rows: Paired }[]): void {
    const { plain, optional } = LAYOUTS[table];
    const hasList = optional && twins.every(({ tables }) => tables[table].some((row) => row[optional]));
    const worded = [...LAYOUTS[table].worded, ...(hasList ? [optional] : [])];
    const wordsOf = (rows: Paired, column: string): string[] => {
      const cells = rows.map((row) => row[column] ?? "");
      return column === "cuisine" ? alignedFromEnd(cells) : cells;
    };
    this.#sheets[table].push({
      file: join(must(twins.at(-1)).folder, TABLES[table].path),
      header: [...plain, ...worded.flatMap((column) => this.languages.map((language) => `${column}_${language}`))],
      broken: [],
      decimal: { stated: "." },
      rows: pairs.map(({ row, rows }) => ({
        row,
        cells: [
          ...plain.map((column) => rows.at(-1)?.[column] ?? ""),
          ...worded.flatMap((column) => wordsOf(rows, column)),
        ].map((cell) => cell.trim()),
      })),
    });
  }
}

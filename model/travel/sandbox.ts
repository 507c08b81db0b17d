import type { Boarding } from "./pack.js";
import type { RoadSource } from "./roads.js";

const JOURNEY_START = [
  "origin_city",
  "destination_city",
  "dep_date",
  "dep_station_code",
  "dep_station_name",
  "arr_station_code",
  "arr_station_name",
  "dep_datetime",
  "arr_datetime",
  "duration",
] as const;
const JOURNEY_END = ["price", "segment_index", "route_index"] as const;

/** A sandbox's tables, with their columns in the published order. */
export const TABLES = {
  trains: {
    path: "trains/trains.csv",
    columns: [...JOURNEY_START, "train_no", "train_type", "seat_class", "seat_status", ...JOURNEY_END],
  },
  flights: {
    path: "flights/flights.csv",
    columns: [
      ...JOURNEY_START,
      "flight_no",
      "airline",
      "seat_class",
      "seat_status",
      "equip_type",
      "equip_size",
      "manufacturer",
      ...JOURNEY_END,
    ],
  },
  hotels: {
    path: "hotels/hotels.csv",
    columns: [
      "city",
      "name",
      "address",
      "latitude",
      "longitude",
      "decoration_time",
      "hotel_star",
      "price",
      "score",
      "brand",
      "services",
    ],
  },
  attractions: {
    path: "attractions/attractions.csv",
    columns: [
      "city",
      "attraction_name",
      "attraction_id",
      "description",
      "attraction_type",
      "address",
      "latitude",
      "longitude",
      "rating",
      "opening_time",
      "closing_time",
      "closing_dates",
      "min_visit_hours",
      "max_visit_hours",
      "ticket_price",
    ],
  },
  restaurants: {
    path: "restaurants/restaurants.csv",
    columns: [
      "restaurant_name",
      "city",
      "latitude",
      "longitude",
      "price_per_person",
      "cuisine",
      "opening_time",
      "closing_time",
      "nearby_attraction_name",
      "nearby_attraction_coords",
      "query_latitude",
      "query_longitude",
      "rating",
      "tags",
    ],
  },
  locations: {
    path: "locations/locations_coords.csv",
    columns: ["poi_name", "latitude", "longitude", "address", "poi_type"],
  },
} as const;

export const ROADS_PATH = "transportation/distance_matrix.csv";

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** Cells are text, exactly as an agent sees them. A column that the file lacks is empty. */
export type TableRow<Name extends TableName> = Readonly<Record<(typeof TABLES)[Name]["columns"][number], string>>;

/** One task's database in one language, with rows in file order. */
export type TravelSandbox = { readonly [Name in TableName]: readonly TableRow<Name>[] } & {
  readonly roads: RoadSource;
  /** The destination's. It shapes the reference, and is no rule, so the tools don't show it. */
  readonly boarding?: Boarding;
};

/** A table's rows, each in the order of its columns. */
export function cellsOf(sandbox: TravelSandbox, name: TableName): (string | undefined)[][] {
  const rows: readonly Readonly<Record<string, string>>[] = sandbox[name];
  return rows.map((row) => TABLES[name].columns.map((column) => row[column]));
}

import { join } from "node:path";
import { InputError } from "../../model/errors.js";
import { ROADS_PATH, TABLES, type TableName, type TableRow, type TravelSandbox } from "../../model/travel/sandbox.js";
import { isFile, isFolder, readText } from "../files.js";
import { readRoadTable } from "./road-table.js";
import { type ColumnRules, parseTable } from "./table-text.js";

const DATE_TIME = { pattern: /^\s*\d{4}-\d\d-\d\d[ T][0-2]?\d:[0-5]\d(?::\d\d)?\s*$/, example: "2026-05-03 07:34:00" };

/** A row whose date or time can't be read would drop out of every ranking, and it may be the key's rival. */
const JOURNEY_RULES: ColumnRules = {
  numbers: ["duration", "price", "segment_index"],
  forms: {
    dep_date: { pattern: /^\d{4}-\d\d-\d\d$/, example: "2026-05-03" },
    dep_datetime: DATE_TIME,
    arr_datetime: DATE_TIME,
    seat_status: {
      pattern: /^\s*(?:\d+(?:\.0+)?|sufficient|available|充足|nan)?\s*$/i,
      example: "3, or Sufficient for plenty",
    },
  },
};

const RULES: Readonly<Record<TableName, ColumnRules>> = {
  trains: JOURNEY_RULES,
  flights: JOURNEY_RULES,
  hotels: {
    optional: ["services"],
    numbers: ["latitude", "longitude", "decoration_time", "hotel_star", "price", "score"],
  },
  attractions: { numbers: ["latitude", "longitude", "rating", "min_visit_hours", "max_visit_hours", "ticket_price"] },
  restaurants: { optional: ["tags"], numbers: ["latitude", "longitude", "price_per_person", "rating"] },
  locations: { numbers: ["latitude", "longitude"] },
};

/** One table of the sandbox in `folder`. A sandbox may lack its trains or its flights. */
export function readTable<Name extends TableName>(folder: string, name: Name): TableRow<Name>[] {
  const file = join(folder, TABLES[name].path);
  if ((name === "trains" || name === "flights") && !isFile(file)) return [];
  return parseTable(readText(file), file, TABLES[name].columns, RULES[name]) as TableRow<Name>[];
}

/** Reads a task's database folder, such as `database_en/id_0`. Throws `InputError`. */
export function readSandbox(folder: string): TravelSandbox {
  if (!isFolder(folder)) {
    throw new InputError({ file: folder, cause: "the task's sandbox folder is missing", fix: "Copy it here." });
  }
  return {
    trains: readTable(folder, "trains"),
    flights: readTable(folder, "flights"),
    hotels: readTable(folder, "hotels"),
    attractions: readTable(folder, "attractions"),
    restaurants: readTable(folder, "restaurants"),
    locations: readTable(folder, "locations"),
    roads: readRoadTable(join(folder, ROADS_PATH)),
  };
}

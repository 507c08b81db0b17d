import { join } from "node:path";
import { InputError } from "../../model/errors.js";
import { ROADS_PATH, TABLES, type TableName, type TableRow, type TravelSandbox } from "../../model/travel/sandbox.js";
import { isFile, isFolder, readText } from "../files.js";
import { readRoadTable } from "./road-table.js";
import { type ColumnRules, parseTable } from "./table-text.js";

const JOURNEY_NUMBERS = ["duration", "price", "segment_index"];

const RULES: Readonly<Record<TableName, ColumnRules>> = {
  trains: { numbers: JOURNEY_NUMBERS },
  flights: { numbers: JOURNEY_NUMBERS },
  hotels: { optional: ["services"], numbers: ["latitude", "longitude", "hotel_star", "price", "score"] },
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
    roads: { given: readRoadTable(join(folder, ROADS_PATH)) },
  };
}

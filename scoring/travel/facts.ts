import { oncePer } from "../../model/once.js";
import { type Point, pointOf, type Road, roadNetwork } from "../../model/travel/roads.js";
import type { TableRow, TravelSandbox } from "../../model/travel/sandbox.js";
import { type Segment, segmentsOfFlights, segmentsOfTrains } from "./timetable.js";

/** A sandbox's rows by name. Where a table repeats a name, its last row counts. */
export interface Facts {
  readonly hotels: ReadonlyMap<string, TableRow<"hotels">>;
  readonly attractions: ReadonlyMap<string, TableRow<"attractions">>;
  readonly restaurants: ReadonlyMap<string, TableRow<"restaurants">>;
  /** Flights, then trains. */
  readonly segments: readonly Segment[];
  pointOf(place: string): Point | undefined;
  road(from: string, to: string): Road | undefined;
}

function byName<Row extends object>(nameOf: (row: Row) => string): (rows: readonly Row[]) => Map<string, Row> {
  return oncePer((rows) => new Map(rows.map((row) => [nameOf(row).trim(), row])));
}

// One index to a table, since the generator scores many sandboxes that differ in a single table.
const hotelsIn = byName((row: TableRow<"hotels">) => row.name);
const attractionsIn = byName((row: TableRow<"attractions">) => row.attraction_name);
const restaurantsIn = byName((row: TableRow<"restaurants">) => row.restaurant_name);
const locationsIn = byName((row: TableRow<"locations">) => row.poi_name);
const networkOf = oncePer(roadNetwork);

export const factsOf = oncePer((sandbox: TravelSandbox): Facts => {
  const locations = locationsIn(sandbox.locations);
  const network = networkOf(sandbox.roads);
  const locate = (place: string): Point | undefined => {
    const row = locations.get(place);
    return row?.latitude && row.longitude ? pointOf(row) : undefined;
  };
  return {
    hotels: hotelsIn(sandbox.hotels),
    attractions: attractionsIn(sandbox.attractions),
    restaurants: restaurantsIn(sandbox.restaurants),
    segments: [...segmentsOfFlights(sandbox.flights), ...segmentsOfTrains(sandbox.trains)],
    pointOf: locate,
    road(from, to) {
      const [start, end] = [locate(from), locate(to)];
      return start && end ? network(start, end) : undefined;
    },
  };
});

export function isSamePlace(facts: Facts, left: string, right: string): boolean {
  const point = facts.pointOf(left);
  return left === right || (point !== undefined && point === facts.pointOf(right));
}

import { oncePer } from "../../model/once.js";
import type { RuleSet } from "../../model/score.js";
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

function factsUnder(rules: RuleSet, sandbox: TravelSandbox): Facts {
  const locations = locationsIn(sandbox.locations);
  const hotels = hotelsIn(sandbox.hotels);
  const attractions = attractionsIn(sandbox.attractions);
  const restaurants = restaurantsIn(sandbox.restaurants);
  const network = roadNetwork(sandbox.roads);
  // The tools also show the coordinates in a place's own row, so a trip can go there. The official rules don't look.
  const ownRow = (place: string): Parameters<typeof pointOf>[0] | undefined =>
    rules === "strict" ? (hotels.get(place) ?? attractions.get(place) ?? restaurants.get(place)) : undefined;
  const locate = (place: string): Point | undefined => {
    const row = locations.get(place) ?? ownRow(place);
    return row?.latitude && row.longitude ? pointOf(row) : undefined;
  };
  return {
    hotels,
    attractions,
    restaurants,
    segments: [...segmentsOfFlights(sandbox.flights), ...segmentsOfTrains(sandbox.trains)],
    pointOf: locate,
    road(from, to) {
      const [start, end] = [locate(from), locate(to)];
      return start && end ? network(start, end) : undefined;
    },
  };
}

const factsByRules = oncePer((sandbox: TravelSandbox) => ({
  official: factsUnder("official", sandbox),
  strict: factsUnder("strict", sandbox),
}));

export function factsOf(sandbox: TravelSandbox, rules: RuleSet = "strict"): Facts {
  return factsByRules(sandbox)[rules];
}

export function isSamePlace(facts: Facts, left: string, right: string): boolean {
  const point = facts.pointOf(left);
  return left === right || (point !== undefined && point === facts.pointOf(right));
}

/** Every place that a plan can name. */
export function namesIn(sandbox: TravelSandbox): string[] {
  const { hotels, attractions, restaurants, segments } = factsOf(sandbox);
  return [
    ...sandbox.locations.map((row) => row.poi_name.trim()),
    ...segments.flatMap(({ from, to }) => [from, to]),
    ...[hotels, attractions, restaurants].flatMap((table) => [...table.keys()]),
  ];
}

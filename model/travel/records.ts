import type { Cents } from "../money.js";
import { oncePer } from "../once.js";
import type { Minutes } from "../time.js";
import { centsIn, type Hours, hoursIn, listIn, numberIn, weekdaysIn } from "./cells.js";
import { type Journey, journeysOf } from "./journeys.js";
import type { Trip } from "./problem.js";
import type { Direction } from "./requirement.js";
import { type Point, pointOf, type Road, type RoadNetwork, roadNetwork } from "./roads.js";
import type { TableRow, TravelSandbox } from "./sandbox.js";

/** A figure is undefined where its cell is empty or unreadable. */
interface Place {
  readonly name: string;
  /** As its own row gives it. */
  readonly point: Point;
  /** For a room and a night, or for one person. */
  readonly price: Cents | undefined;
  readonly rating: number | undefined;
}

export interface Hotel extends Place {
  readonly stars: number | undefined;
  readonly brand: string;
  readonly services: readonly string[];
  readonly renovated: number | undefined;
  readonly row: TableRow<"hotels">;
}

export interface Attraction extends Place {
  readonly type: string;
  readonly hours: Hours | undefined;
  /** Monday is 1. */
  readonly closedOn: readonly number[];
  readonly shortestVisit: Minutes | undefined;
  readonly longestVisit: Minutes | undefined;
  readonly row: TableRow<"attractions">;
}

/** A restaurant as it is listed for one place. */
export interface Restaurant extends Place {
  readonly cuisine: string;
  readonly tags: readonly string[];
  readonly hours: Hours | undefined;
  readonly near: string;
  readonly nearPoint: Point;
  readonly row: TableRow<"restaurants">;
}

/** A sandbox in cents and minutes, as one trip sees it. Lists have one record for each row, in file order. */
export interface Records {
  readonly trip: Trip;
  readonly journeys: Readonly<Record<Direction, readonly Journey[]>>;
  readonly hotels: readonly Hotel[];
  readonly attractions: readonly Attraction[];
  readonly restaurants: readonly Restaurant[];
  /** By name: the last row in the table of locations, or failing that the place's own. */
  readonly points: ReadonlyMap<string, Point>;
  readonly road: RoadNetwork;
}

const hotelOf = oncePer(
  (row: TableRow<"hotels">): Hotel => ({
    name: row.name.trim(),
    point: pointOf(row),
    price: centsIn(row.price),
    rating: numberIn(row.score),
    stars: numberIn(row.hotel_star),
    brand: row.brand.trim(),
    services: listIn(row.services),
    renovated: numberIn(row.decoration_time),
    row,
  }),
);

function minutesIn(hoursCell: string, round: (minutes: number) => number): Minutes | undefined {
  const hours = numberIn(hoursCell);
  return hours === undefined ? undefined : round(Math.round(hours * 60e6) / 1e6);
}

const attractionOf = oncePer(
  (row: TableRow<"attractions">): Attraction => ({
    name: row.attraction_name.trim(),
    point: pointOf(row),
    price: centsIn(row.ticket_price),
    rating: numberIn(row.rating),
    type: row.attraction_type.trim(),
    hours: hoursIn(row.opening_time, row.closing_time),
    closedOn: weekdaysIn(row.closing_dates),
    shortestVisit: minutesIn(row.min_visit_hours, Math.ceil),
    longestVisit: minutesIn(row.max_visit_hours, Math.floor),
    row,
  }),
);

const restaurantOf = oncePer(
  (row: TableRow<"restaurants">): Restaurant => ({
    name: row.restaurant_name.trim(),
    point: pointOf(row),
    price: centsIn(row.price_per_person),
    rating: numberIn(row.rating),
    cuisine: row.cuisine,
    tags: listIn(row.tags),
    hours: hoursIn(row.opening_time, row.closing_time),
    near: row.nearby_attraction_name.trim(),
    nearPoint: `${row.query_latitude},${row.query_longitude}`,
    row,
  }),
);

const locationOf = oncePer((row: TableRow<"locations">) => ({ name: row.poi_name.trim(), point: pointOf(row), row }));

const locationsIn = oncePer((rows: TravelSandbox["locations"]) => rows.map(locationOf));
const hotelsIn = oncePer((rows: TravelSandbox["hotels"]) => rows.map(hotelOf));
const attractionsIn = oncePer((rows: TravelSandbox["attractions"]) => rows.map(attractionOf));
const restaurantsIn = oncePer((rows: TravelSandbox["restaurants"]) => rows.map(restaurantOf));
const pointsIn = oncePer((sandbox: TravelSandbox) => {
  const points = new Map<string, Point>();
  const tables = [restaurantsIn(sandbox.restaurants), attractionsIn(sandbox.attractions), hotelsIn(sandbox.hotels)];
  for (const places of [...tables, locationsIn(sandbox.locations)])
    for (const { name, point, row } of places) if (row.latitude && row.longitude) points.set(name, point);
  return points;
});

/** A class, because a getter in an object literal keeps its sandbox from being collected with the young garbage. */
class SandboxRecords implements Records {
  readonly #sandbox: TravelSandbox;
  readonly trip: Trip;
  readonly journeys: Records["journeys"];
  readonly hotels: readonly Hotel[];
  readonly attractions: readonly Attraction[];
  readonly restaurants: readonly Restaurant[];
  readonly road: RoadNetwork;

  constructor(sandbox: TravelSandbox, trip: Trip) {
    this.#sandbox = sandbox;
    this.trip = trip;
    this.journeys = { outbound: journeysOf(sandbox, trip, "outbound"), inbound: journeysOf(sandbox, trip, "inbound") };
    this.hotels = hotelsIn(sandbox.hotels);
    this.attractions = attractionsIn(sandbox.attractions);
    this.restaurants = restaurantsIn(sandbox.restaurants);
    this.road = roadNetwork(sandbox.roads);
  }

  get points(): ReadonlyMap<string, Point> {
    return pointsIn(this.#sandbox);
  }
}

const recordsByTrip = oncePer((sandbox: TravelSandbox) => oncePer((trip: Trip) => new SandboxRecords(sandbox, trip)));

export function recordsOf(problem: { readonly sandbox: TravelSandbox; readonly trip: Trip }): Records {
  return recordsByTrip(problem.sandbox)(problem.trip);
}

const NO_DISTANCE: Road = { meters: 0, minutes: 0, fare: 0 };

/** Two places at the same point need no road. */
export function roadBetween(records: Records, from: Point, to: Point): Road | undefined {
  return from === to ? NO_DISTANCE : records.road(from, to);
}

/** Between two places, by their names. */
export function roadFromTo(records: Records, from: string, to: string): Road | undefined {
  const [start, end] = [records.points.get(from), records.points.get(to)];
  return start && end ? roadBetween(records, start, end) : undefined;
}

/** One record for each name. As in scoring, a repeated name means its last row. */
export const byName = oncePer((records: readonly { readonly name: string }[]) => {
  const named = new Map<string, unknown>();
  for (const record of records) named.set(record.name, record);
  return named;
}) as <T extends { readonly name: string }>(records: readonly T[]) => ReadonlyMap<string, T>;

import type { Cents } from "../money.js";
import type { Minutes } from "../time.js";

/** "lat,lon", as the road table writes it. */
export type Point = string;

export interface Road {
  readonly meters: number;
  readonly minutes: Minutes;
  /** For one car. A walk costs nothing. */
  readonly fare: Cents;
}

/** How roads follow from coordinates where no table gives them. */
export interface RoadModel {
  readonly kilometersPerHour: number;
  readonly baseFare: Cents;
  readonly farePerKilometer: Cents;
  /** Present when the model was fitted to a table. */
  readonly shape?: RoadShape;
}

export interface RoadShape {
  /** A road's length over the straight line's. */
  readonly detour: number;
  readonly longestWalkMeters: number;
  readonly walkKilometersPerHour: number;
  /** Added to every ride. */
  readonly pickupMinutes: Minutes;
  readonly fewestMinutes: Minutes;
  readonly metersInBaseFare: number;
  /** Each kilometre beyond `longRideMeters` costs this much more. */
  readonly longRideSurcharge: Cents;
  readonly longRideMeters: number;
}

/** What is needed to write a road table, which is far larger than this. */
export interface RoadSource {
  /** Rows that were given, as the text of `distance_matrix.csv` below its header. A pair's first row counts. */
  readonly given?: string;
  /** Covers every pair that is not given. Without it, such a pair has no road. */
  readonly model?: RoadModel;
}

export type RoadNetwork = (from: Point, to: Point) => Road | undefined;

export function pointOf(place: { readonly latitude: string; readonly longitude: string }): Point {
  return `${place.latitude},${place.longitude}`;
}

const EARTH_RADIUS_METERS = 6_371_000;
const RADIANS = Math.PI / 180;

/** As the crow flies. */
export function metersBetween(from: readonly [number, number], to: readonly [number, number]): number {
  const north = Math.sin(((to[0] - from[0]) * RADIANS) / 2);
  const east = Math.sin(((to[1] - from[1]) * RADIANS) / 2);
  const chord = north * north + Math.cos(from[0] * RADIANS) * Math.cos(to[0] * RADIANS) * east * east;
  return 2 * EARTH_RADIUS_METERS * Math.asin(Math.sqrt(chord));
}

export function coordinatesOf(point: Point): [number, number] {
  const comma = point.indexOf(",");
  return [Number(point.slice(0, comma)), Number(point.slice(comma + 1))];
}

export const USUAL_SHAPE: RoadShape = {
  detour: 1.35,
  longestWalkMeters: 1200,
  walkKilometersPerHour: 4.8,
  pickupMinutes: 3,
  fewestMinutes: 1,
  metersInBaseFare: 3000,
  longRideSurcharge: 0,
  longRideMeters: 0,
};

export function modelledRoad(model: RoadModel, straightMeters: number): Road {
  const shape = model.shape ?? USUAL_SHAPE;
  const length = straightMeters * shape.detour;
  const meters = Math.round(length / 10) * 10;
  if (length <= shape.longestWalkMeters) {
    const minutes = Math.round((length / 1000 / shape.walkKilometersPerHour) * 60);
    return { meters, minutes: Math.max(shape.fewestMinutes, minutes), fare: 0 };
  }
  const fare =
    model.baseFare +
    (Math.max(0, length - shape.metersInBaseFare) / 1000) * model.farePerKilometer +
    (Math.max(0, length - shape.longRideMeters) / 1000) * shape.longRideSurcharge;
  const minutes = shape.pickupMinutes + Math.round((length / 1000 / model.kilometersPerHour) * 60);
  return { meters, minutes: Math.max(shape.fewestMinutes, minutes), fare: Math.round(fare / 100) * 100 };
}

/** A line of `RoadSource.given`. */
export function roadRow(from: Point, to: Point, road: Road): string {
  return `"${from}","${to}",${road.meters},${road.minutes},${road.fare / 100}\n`;
}

/** Looks roads up, reading only the given rows of the origins that are asked for. */
export function roadNetwork(source: RoadSource): RoadNetwork {
  const rowsFrom = new Map<Point, Map<Point, Road>>();
  return (from, to) => {
    let rows = rowsFrom.get(from);
    if (!rows) {
      rows = givenRoadsFrom(source.given ?? "", from);
      rowsFrom.set(from, rows);
    }
    const given = rows.get(to);
    if (given || !source.model || from === to) return given;
    return modelledRoad(source.model, metersBetween(coordinatesOf(from), coordinatesOf(to)));
  };
}

function givenRoadsFrom(table: string, from: Point): Map<Point, Road> {
  const roads = new Map<Point, Road>();
  const start = `"${from}","`;
  for (let at = table.indexOf(start); at >= 0; at = table.indexOf(start, at + start.length)) {
    const quote = table.indexOf('"', at + start.length);
    const end = table.indexOf("\n", quote);
    const [meters, minutes, fare] = table.slice(quote + 2, end < 0 ? undefined : end).split(",");
    const to = table.slice(at + start.length, quote);
    if (!roads.has(to)) {
      roads.set(to, { meters: Number(meters), minutes: Number(minutes), fare: Math.round(Number(fare) * 100) });
    }
  }
  return roads;
}

/** The same roads between these points, without the given rows that touch any other. */
export function roadsAmong(source: RoadSource, points: readonly Point[]): RoadSource {
  if (!source.given) return source;
  const wanted = new Set(points);
  const rows: string[] = [];
  for (const [row, from, to] of source.given.matchAll(/^"([^"]*)","([^"]*)",.*$/gm)) {
    if (wanted.has(from ?? "") && wanted.has(to ?? "")) rows.push(`${row}\n`);
  }
  return { ...source, given: rows.join("") };
}

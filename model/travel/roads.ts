import type { Cents } from "../money.js";
import { oncePer } from "../once.js";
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

/** Looks roads up, reading only the given rows that are asked for. */
export const roadNetwork = oncePer((source: RoadSource): RoadNetwork => {
  // The solver asks for the road between every two places, so each point is parsed once.
  const parsed = new Map<Point, [number, number]>();
  const at = (point: Point): [number, number] => {
    const known = parsed.get(point);
    if (known) return known;
    const coordinates = coordinatesOf(point);
    parsed.set(point, coordinates);
    return coordinates;
  };
  return (from, to) => {
    const given = source.given ? givenRoad(source, from, to) : undefined;
    if (given || !source.model || from === to) return given;
    return modelledRoad(source.model, metersBetween(at(from), at(to)));
  };
});

interface RowsFrom {
  text: string;
  /** The rows that have been looked for so far, by destination. */
  readonly known: Map<Point, Road | undefined>;
}

const POINT = String.raw`[-\d.]+,[-\d.]+`;
const FIGURE = String.raw`\d+(?:\.\d+)?`;
/** Plain rows with the same origin, or else one row of any form. A match without a bound would overflow the stack. */
const RUN = new RegExp(
  String.raw`(?="(${POINT})",)(?:"\1","${POINT}",${FIGURE},${FIGURE},${FIGURE}\n){1,500}|"([^"]*)",[^\n]*\n?`,
  "g",
);

/** The table has megabytes, so one scan both checks its form and cuts it by origin. */
const scanOf = oncePer(({ given = "" }: RoadSource): { origins: Map<Point, RowsFrom>; isPlain: boolean } => {
  const origins = new Map<Point, RowsFrom>();
  let plainLength = 0;
  for (const [run, plain, other] of given.matchAll(RUN)) {
    const origin = plain ?? other ?? "";
    const rows = origins.get(origin) ?? { text: "", known: new Map() };
    rows.text += run;
    origins.set(origin, rows);
    if (plain) plainLength += run.length;
  }
  return { origins, isPlain: plainLength === given.length };
});

/** Whether every given line has two quoted points and three figures in plain digits, and nothing else. */
export function hasPlainRows(source: RoadSource): boolean {
  return scanOf(source).isPlain;
}

function givenRoad(source: RoadSource, from: Point, to: Point): Road | undefined {
  const rows = scanOf(source).origins.get(from);
  if (!rows) return undefined;
  if (!rows.known.has(to)) {
    const destination = `,"${to}",`;
    const at = rows.text.indexOf(destination);
    const end = rows.text.indexOf("\n", at);
    const [meters, minutes, fare] = rows.text.slice(at + destination.length, end < 0 ? undefined : end).split(",");
    const road = { meters: Number(meters), minutes: Number(minutes), fare: Math.round(Number(fare) * 100) };
    rows.known.set(to, at < 0 ? undefined : road);
  }
  return rows.known.get(to);
}

/** Every line of `RoadSource.given`. */
export function* givenRows(given: string): Generator<{ from: Point; to: Point; road: Road }> {
  for (const [, from = "", to = "", meters, minutes, fare] of given.matchAll(
    /^"([^"]*)","([^"]*)",([^,]*),([^,]*),(.*)$/gm,
  )) {
    yield {
      from,
      to,
      road: { meters: Number(meters), minutes: Number(minutes), fare: Math.round(Number(fare) * 100) },
    };
  }
}

/** The same roads between these points, without the given rows that touch any other. */
export function roadsAmong(source: RoadSource, points: readonly Point[]): RoadSource {
  if (!source.given) return source;
  const wanted = new Set(points);
  const rows = [...givenRows(source.given)].filter(({ from, to }) => wanted.has(from) && wanted.has(to));
  return { ...source, given: rows.map(({ from, to, road }) => roadRow(from, to, road)).join("") };
}

import { groupBy, sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { oncePer } from "../../model/once.js";
import { type City, isCalled, type Position, type Station } from "../../model/travel/pack.js";
import type { Mode } from "../../model/travel/requirement.js";
import { metersBetween } from "../../model/travel/roads.js";
import { CHINA_RAIL } from "./builtin.js";

const LONGEST_FAST_RAILWAY_KILOMETERS = 1900;
const LONGEST_RAILWAY_KILOMETERS = 1100;
const SHORTEST_FLIGHT_KILOMETERS = 380;
const SHORTEST_HOP_KILOMETERS = 150;
const RAILWAY_DETOUR = 1.2;

export function kilometersApart(from: Position, to: Position): number {
  return metersBetween([from.latitude, from.longitude], [to.latitude, to.longitude]) / 1000;
}

const stationsByMode = oncePer(({ stations }: City) =>
  groupBy(
    stations.filter(({ position }) => position),
    ({ mode }) => mode,
  ),
);

/** Those that a road can be found to. */
export function stationsOf(city: City, mode: Mode): readonly Station[] {
  return stationsByMode(city).get(mode) ?? [];
}

function gateOf(city: City, mode: Mode): Position {
  return must(stationsOf(city, mode)[0]?.position, "a station");
}

const ONE_LINE_KILOMETERS = 300;

/** A line goes round through a city's `via` point, unless the other city is nearer than that or on the same line. */
function railKilometers(from: City, to: City): number {
  const [start, end] = [gateOf(from, "train"), gateOf(to, "train")];
  const straight = kilometersApart(start, end);
  const rounding = (via: Position | undefined, city: Position): Position[] =>
    via && kilometersApart(city, via) < straight ? [via] : [];
  const oneLine = from.rail.via && to.rail.via && kilometersApart(from.rail.via, to.rail.via) < ONE_LINE_KILOMETERS;
  const points = [start, ...(oneLine ? [] : [...rounding(from.rail.via, start), ...rounding(to.rail.via, end)]), end];
  return (
    RAILWAY_DETOUR * sumOf(points.slice(1).entries(), ([index, point]) => kilometersApart(must(points[index]), point))
  );
}

const routesFrom = oncePer((_city: City) => ({ train: new Map<City, number>(), flight: new Map<City, number>() }));

/** Both cities must have a station of the mode. */
export function routeKilometers(from: City, to: City, mode: Mode): number {
  const known = routesFrom(from)[mode];
  if (!known.has(to))
    known.set(to, mode === "train" ? railKilometers(from, to) : kilometersApart(gateOf(from, mode), gateOf(to, mode)));
  return must(known.get(to));
}

function hasRailway(from: City, to: City): boolean {
  const names = (city: City, other: City): boolean => city.rail.to.some((name) => isCalled(other.name, name));
  if (names(from, to) || names(to, from)) return true;
  const shared = from.rail.network !== undefined && from.rail.network === to.rail.network;
  return (
    shared &&
    routeKilometers(from, to, "train") <=
      (from.rail.network === CHINA_RAIL ? LONGEST_FAST_RAILWAY_KILOMETERS : LONGEST_RAILWAY_KILOMETERS)
  );
}

/** Whether a timetable may be synthesised: far cities have no train, and neighbours on a railway no flight. */
export function isServed(from: City, to: City, mode: Mode): boolean {
  if (from === to || stationsOf(from, mode).length === 0 || stationsOf(to, mode).length === 0) return false;
  if (mode === "train") return hasRailway(from, to);
  const kilometers = routeKilometers(from, to, mode);
  return (
    kilometers >= SHORTEST_FLIGHT_KILOMETERS || (kilometers >= SHORTEST_HOP_KILOMETERS && !isServed(from, to, "train"))
  );
}

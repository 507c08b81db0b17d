import { type City, isCalled, type Position, type Station } from "../../model/travel/pack.js";
import type { Mode } from "../../model/travel/requirement.js";
import { metersBetween } from "../../model/travel/roads.js";

const LONGEST_RAILWAY_KILOMETERS = 1900;
const SHORTEST_FLIGHT_KILOMETERS = 380;
const RAILWAY_DETOUR = 1.2;

export function kilometersApart(from: Position, to: Position): number {
  return metersBetween([from.latitude, from.longitude], [to.latitude, to.longitude]) / 1000;
}

/** A line goes round through a city's `via` point, unless the other city is on the near side of that point. */
function railKilometers(from: City, to: City): number {
  const rounds = (city: City, other: City): Position[] => {
    const { via } = city.rail;
    return via && !other.rail.via && kilometersApart(city, other) > kilometersApart(city, via) ? [via] : [];
  };
  // Two such cities far apart both go round; neighbours on one line do not.
  const both = from.rail.via && to.rail.via && kilometersApart(from.rail.via, to.rail.via) > 300;
  const points = both ? [from.rail.via, to.rail.via] : [...rounds(from, to), ...rounds(to, from)];
  let here: Position = from;
  let total = 0;
  for (const point of [...points, to]) {
    total += kilometersApart(here, point ?? here);
    here = point ?? here;
  }
  return total * RAILWAY_DETOUR;
}

export function routeKilometers(from: City, to: City, mode: Mode): number {
  return mode === "train" ? railKilometers(from, to) : kilometersApart(from, to);
}

/** Those that a road can be found to. */
export function stationsOf(city: City, mode: Mode): Station[] {
  return city.stations.filter((station) => station.mode === mode && station.position);
}

function hasRailway(from: City, to: City): boolean {
  const names = (city: City, other: City): boolean => city.rail.to.some((name) => isCalled(other.name, name));
  if (names(from, to) || names(to, from)) return true;
  const shared = from.rail.network !== undefined && from.rail.network === to.rail.network;
  return shared && railKilometers(from, to) <= LONGEST_RAILWAY_KILOMETERS;
}

/** Whether a timetable may be synthesised: far cities have no train, and neighbours on a railway no flight. */
export function isServed(from: City, to: City, mode: Mode): boolean {
  if (from === to || stationsOf(from, mode).length === 0 || stationsOf(to, mode).length === 0) return false;
  if (mode === "train") return hasRailway(from, to);
  const kilometers = kilometersApart(from, to);
  return kilometers >= SHORTEST_FLIGHT_KILOMETERS || (kilometers >= 150 && !isServed(from, to, "train"));
}

import { Random } from "../../../model/random.js";
import { type CityRecord, placeCount, type StationRecord } from "../../../model/travel/city-tables.js";
import { anyName, isSameName, type Text } from "../../../model/travel/pack.js";
import type { Mode } from "../../../model/travel/requirement.js";
import { builtinTwin, stationCode, stationPosition, usualStations } from "../../../packs/travel/regions.js";

/** A city that can be visited needs roads to its stations, so they need to be somewhere. */
function placed(station: StationRecord, city: CityRecord): StationRecord {
  if (station.position || !city.centre) return station;
  const real = builtinTwin(city.name, city.centre)?.stations.find(({ name }) => isSameName(name, station.name));
  if (real) return { ...station, position: real.position };
  if (placeCount(city) === 0) return station;
  const position = stationPosition(
    city.centre,
    station.mode,
    new Random("station", anyName(city.name), anyName(station.name)),
  );
  const synthesised = station.synthesised === "all" ? "all" : [...station.synthesised, "latitude", "longitude"].sort();
  return { ...station, position, synthesised };
}

/** Places the stations that came without coordinates. */
export function placeStations(city: CityRecord): void {
  city.stations.splice(0, city.stations.length, ...city.stations.map((station) => placed(station, city)));
}

/** A city for which nothing names a station gets a railway station and an airport. */
export function ensureStations(city: CityRecord): void {
  if (city.stations.length > 0) return;
  city.stations.push(...usualStations(city, "train"), ...usualStations(city, "flight"));
}

export function stationCalled(city: CityRecord, mode: Mode, name: Text): StationRecord | undefined {
  const code = anyName(name).toUpperCase();
  return city.stations.find(
    (station) => station.mode === mode && (isSameName(station.name, name) || station.code === code),
  );
}

/** The station that a timetable means, added to the city if it is new. With no name, the city's first. */
export function stationFor(
  city: CityRecord,
  mode: Mode,
  name: Text | undefined,
  code: string | undefined,
): StationRecord | undefined {
  const known = name ? stationCalled(city, mode, name) : city.stations.find((station) => station.mode === mode);
  if (known && code && code !== known.code && known.synthesised !== "all" && known.synthesised.includes("code")) {
    const coded = { ...known, code, synthesised: known.synthesised.filter((field) => field !== "code") };
    city.stations[city.stations.indexOf(known)] = coded;
    return coded;
  }
  if (known) return known;
  const added = name ? placed(looseStation(name, mode, code, city.timeZone), city) : usualStations(city, mode)[0];
  if (added) city.stations.push(added);
  return added;
}

export function looseStation(name: Text, mode: Mode, code: string | undefined, timeZone: string): StationRecord {
  const madeUp = stationCode(name, mode, new Random("station code", anyName(name)));
  return { mode, name, code: code ?? madeUp, timeZone, synthesised: code ? [] : ["code"] };
}

import { createRequire } from "node:module";
import { range } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { Random } from "../../model/random.js";
import type { CityRecord, StationRecord } from "../../model/travel/city-tables.js";
import { anyName, type City, isSameName, type Position, type Text } from "../../model/travel/pack.js";
import type { Mode } from "../../model/travel/requirement.js";
import { builtinCentre, builtinTravelPack, CHINA_RAIL, CHINA_TIME } from "./builtin.js";
import type { Lexicon } from "./lexicon.js";
import { moved } from "./places.js";
import { kilometersApart } from "./routes.js";
import { CHINESE_WORDS } from "./words-china.js";
import { WORLD_WORDS } from "./words-world.js";

/** No place or station of a city lies further from its middle. */
export const CITY_RADIUS_KILOMETERS = 200;

export function timeZoneAt({ latitude, longitude }: Position): string {
  const lookUp: (latitude: number, longitude: number) => string = createRequire(import.meta.url)(
    "@photostructure/tz-lookup",
  );
  const zone = lookUp(latitude, longitude);
  return zone === "Asia/Urumqi" ? CHINA_TIME : zone;
}

/** The look-up is coarse: it knows the open sea, but no shore. */
export function isAtSea(position: Position): boolean {
  return timeZoneAt(position).startsWith("Etc/");
}

export function wordsFor(timeZone: string): Lexicon {
  return timeZone === CHINA_TIME ? CHINESE_WORDS : WORLD_WORDS;
}

const EUROPEAN_ISLANDS = /Dublin|Malta|Isle_of_Man|Jersey|Guernsey|Mariehamn|Helsinki/;

/** A guess for a city that does not say where its trains go: all China, mainland Europe, or else its own time zone. */
export function railNetworkOf(timeZone: string): string {
  if (timeZone === CHINA_TIME) return CHINA_RAIL;
  return timeZone.startsWith("Europe/") && !EUROPEAN_ISLANDS.test(timeZone) ? "Europe" : timeZone;
}

/** The built-in city of this name, unless it lies somewhere else. */
export function builtinTwin(name: Text, centre: Position | undefined): City | undefined {
  const known = builtinCentre(name);
  if (!known || (centre && kilometersApart(centre, known) > CITY_RADIUS_KILOMETERS)) return undefined;
  return builtinTravelPack().cities.find((city) => isSameName(city.name, name));
}

const FROM_CENTRE_METERS: Readonly<Record<Mode, readonly [number, number]>> = {
  train: [600, 1800],
  flight: [9000, 16_000],
};

export function stationPosition(centre: Position, mode: Mode, random: Random): Position {
  const tried = range(8).map(() =>
    moved(centre, random.between(...FROM_CENTRE_METERS[mode]), random.between(0, 2 * Math.PI)),
  );
  return tried.find((position) => !isAtSea(position)) ?? must(tried[0]);
}

export function stationCode(name: Text, mode: Mode, random: Random): string {
  const letters = anyName(name)
    .normalize("NFD")
    .toUpperCase()
    .replace(/[^A-Z]/g, "");
  const padded = letters + Array.from({ length: 3 }, () => String.fromCharCode(random.integer(65, 90))).join("");
  return mode === "flight" ? padded.slice(0, 3) : `${padded.slice(0, 2)}Z`;
}

function synthesiseStation(
  city: { name: Text; timeZone: string },
  centre: Position,
  mode: Mode,
  random: Random,
): StationRecord {
  const { en, zh } = city.name;
  const train = city.timeZone === CHINA_TIME ? ["Station", "站"] : ["Central Station", "中央车站"];
  const [english, chinese] = mode === "train" ? train : ["Airport", "机场"];
  return {
    mode,
    name: { ...(en && { en: `${en} ${english}` }), ...(zh && { zh: `${zh}${chinese}` }) },
    code: stationCode(city.name, mode, random),
    position: stationPosition(centre, mode, random),
    timeZone: city.timeZone,
    synthesised: "all",
  };
}

/** The real stations of the built-in city of the same name, or else a made-up one. */
export function usualStations(
  city: Pick<CityRecord, "name" | "centre" | "timeZone" | "trainsTo">,
  mode: Mode,
): StationRecord[] {
  const twin = builtinTwin(city.name, city.centre);
  if (twin)
    return twin.stations.filter((station) => station.mode === mode).map((station) => ({ ...station, synthesised: [] }));
  if (!city.centre || (mode === "train" && city.trainsTo?.length === 0)) return [];
  return [synthesiseStation(city, city.centre, mode, new Random("station", anyName(city.name), mode))];
}

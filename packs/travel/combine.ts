import { groupBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { type Currency, YUAN } from "../../model/money.js";
import { type CityRecord, type CityTables, placeCount } from "../../model/travel/city-tables.js";
import {
  type Boarding,
  type City,
  isSameName,
  type Places,
  type Position,
  pointAt,
  type TravelPack,
} from "../../model/travel/pack.js";
import { modelledRoad, type Road, type RoadSource, roadRow } from "../../model/travel/roads.js";
import { builtinTravelPack, CHINA_TIME } from "./builtin.js";
import { gatewayCities } from "./gateways.js";
import { priceLevel, usualRoads } from "./prices.js";
import { builtinTwin, railNetworkOf } from "./regions.js";
import { kilometersApart } from "./routes.js";
import { separateCodes } from "./station-codes.js";

/** A road that is given one way serves both. Rows that the model gives anyway are left to it, to keep tasks small. */
function roadsOf(city: CityRecord, currency: Currency): RoadSource {
  const model = city.taxi ?? usualRoads(priceLevel(currency));
  const rows = new Map<string, string>();
  const add = (from: Position, to: Position, road: Road): void => {
    const [start, end] = [pointAt(from), pointAt(to)];
    if (start === end || rows.has(`${start} ${end}`)) return;
    const row = roadRow(start, end, road);
    rows.set(
      `${start} ${end}`,
      row === roadRow(start, end, modelledRoad(model, kilometersApart(from, to) * 1000)) ? "" : row,
    );
  };
  for (const road of city.roads) add(road.from, road.to, road);
  for (const road of city.roads) add(road.to, road.from, road);
  const given = [...rows.values()].join("");
  return given ? { model, given } : { model };
}

/** Outside China, few railway stations have a security check. */
const TRAIN_BOARDING_MINUTES = 10;

function boardingIn({ boarding, timeZone }: CityRecord): Boarding | undefined {
  const train = boarding?.train ?? (timeZone === CHINA_TIME ? undefined : TRAIN_BOARDING_MINUTES);
  const known = Object.entries({ ...boarding, train }).filter(([, minutes]) => minutes !== undefined);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

/** One city from the records that several packs have for it, of which at most one has places. */
function cityOf(records: readonly CityRecord[], currency: Currency): City {
  const main = records.find((record) => placeCount(record) > 0) ?? must(records[0]);
  const twin = builtinTwin(main.name, main.centre);
  const stations = [main, ...records].flatMap((record) => record.stations);
  let places: Places | undefined;
  const own = (): Places => {
    const { hotels, attractions, restaurants } = main;
    places ??= { hotels, attractions, restaurants, roads: roadsOf(main, currency) };
    return places;
  };
  const hasPlaces = placeCount(main) > 0;
  return {
    name: { ...twin?.name, ...main.name },
    timeZone: main.timeZone,
    boarding: boardingIn(main),
    stations: stations.filter(
      (station, index) =>
        index === stations.findIndex((other) => other.mode === station.mode && isSameName(other.name, station.name)),
    ),
    rail: main.trainsTo ? { to: main.trainsTo } : (twin?.rail ?? { network: railNetworkOf(main.timeZone), to: [] }),
    places: hasPlaces ? own : currency.code === YUAN.code ? twin?.places : undefined,
    supporting: !hasPlaces && twin !== undefined,
  };
}

/**
 * Where trips may come from beside the packs' own cities. The built-in ones can be visited too if a spec names them
 * and the packs are priced in yuan, as their hotels are. Several cities in another currency make a world of their own.
 */
function supportingCities(own: readonly City[], currency: Currency): City[] {
  const inYuan = currency.code === YUAN.code;
  if (!inYuan && own.length > 1) return [];
  const abroad = own.some(({ timeZone }) => timeZone !== CHINA_TIME);
  return [...builtinTravelPack().cities, ...(abroad ? gatewayCities() : [])]
    .filter((city) => !own.some(({ name }) => isSameName(name, city.name)))
    .map((city) => ({ ...city, supporting: true, places: inYuan ? city.places : undefined }));
}

export function combinePacks(
  packs: readonly CityTables[],
  languages: readonly Language[],
  currency: Currency,
): TravelPack {
  separateCodes(packs);
  const records = packs.flatMap((pack) => pack.cities);
  const sameCity = groupBy(records, (record) => records.find((other) => isSameName(other.name, record.name)));
  const cityByRecord = new Map<CityRecord, City>();
  for (const group of sameCity.values()) {
    const city = cityOf(group, currency);
    for (const record of group) cityByRecord.set(record, city);
  }
  const own = [...new Set(cityByRecord.values())];
  const byOrigin = groupBy(
    packs.flatMap((pack) => pack.journeys),
    ({ origin }) => must(cityByRecord.get(origin)),
  );
  const timetables = new Map(
    [...byOrigin].map(([origin, journeys]) => [
      origin,
      groupBy(journeys, ({ destination }) => must(cityByRecord.get(destination))),
    ]),
  );
  return { languages, currency, cities: [...own, ...supportingCities(own, currency)], timetables };
}

import { groupBy } from "../../../model/collections.js";
import { suggest } from "../../../model/nearest.js";
import { type CityRecord, type RoadRecord, spotsIn } from "../../../model/travel/city-tables.js";
import { anyName, pointAt } from "../../../model/travel/pack.js";
import { fitRoadModel } from "../../../model/travel/road-fit.js";
import { modelledRoad, type Road, USUAL_SHAPE } from "../../../model/travel/roads.js";
import { priceLevel, usualRoads } from "../../../packs/travel/prices.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import { type Atlas, nameKey } from "./atlas.js";
import { pointIn } from "./coordinates.js";
import type { Row } from "./row.js";

type Spot = RoadRecord["from"];

export function readTaxis(rows: readonly Row[], atlas: Atlas): void {
  const usual = usualRoads(priceLevel(atlas.context.currency));
  for (const row of rows) {
    const city = atlas.find(row.words("city")) ?? atlas.unknown(row, "city");
    const taxi = {
      kilometersPerHour: row.number("kilometers_per_hour", 1, 200) ?? usual.kilometersPerHour,
      baseFare: row.money("base_fare") ?? usual.baseFare,
      farePerKilometer: row.money("fare_per_kilometer") ?? usual.farePerKilometer,
      shape: {
        detour: row.number("detour", 1, 5) ?? USUAL_SHAPE.detour,
        longestWalkMeters: row.number("longest_walk_meters", 0, 20_000) ?? USUAL_SHAPE.longestWalkMeters,
        walkKilometersPerHour: row.number("walk_kilometers_per_hour", 1, 200) ?? USUAL_SHAPE.walkKilometersPerHour,
        pickupMinutes: Math.round(row.number("pickup_minutes", 0, 600) ?? USUAL_SHAPE.pickupMinutes),
        fewestMinutes: Math.round(row.number("fewest_minutes", 1, 600) ?? USUAL_SHAPE.fewestMinutes),
        metersInBaseFare: row.number("meters_in_base_fare", 0, 100_000) ?? USUAL_SHAPE.metersInBaseFare,
        longRideSurcharge: row.money("long_ride_surcharge") ?? USUAL_SHAPE.longRideSurcharge,
        longRideMeters: row.number("long_ride_meters", 0, 1_000_000) ?? USUAL_SHAPE.longRideMeters,
      },
    };
    if (city?.taxi) row.fault("city", `${anyName(city.name)} is listed twice`, "Remove one of the rows.");
    if (city && row.sound) city.taxi = taxi;
  }
}

/** A city's places and stations, by each name and by point. */
function spotsOf(city: CityRecord): Map<string, Spot> {
  return new Map(
    spotsIn(city).flatMap((spot) =>
      [pointAt(spot), ...Object.values(spot.name).map(nameKey)].map((key) => [key, spot]),
    ),
  );
}

interface GivenRoad extends Partial<Road> {
  readonly row: Row;
  readonly city: CityRecord;
  readonly from: Spot;
  readonly to: Spot;
  readonly straightMeters: number;
}

const METERS_IN: readonly (readonly [unit: RegExp, meters: number])[] = [
  [/^(?:k|公里|千米)/, 1000],
  [/^mi/, 1609.344],
  [/^(?:m|米)/, 1],
];

function metersOf(row: Row, straightMeters: number): number | undefined {
  const field = row.either("meters", row.either("kilometers", "distance"));
  const given = row.quantity(field);
  if (!given) return undefined;
  // No road is a hundredth of the straight line, so such a figure is in kilometres.
  const isKilometers = field === "kilometers" || (field === "distance" && given.amount < straightMeters / 100);
  const scale = METERS_IN.find(([unit]) => unit.test(given.unit))?.[1] ?? (isKilometers ? 1000 : 1);
  return row.within(field, Math.round(given.amount * scale), 0, 10_000_000);
}

function readRoad(
  row: Row,
  atlas: Atlas,
  spots: ReadonlyMap<CityRecord, ReadonlyMap<string, Spot>>,
): GivenRoad | undefined {
  const named = row.text("city") ? (atlas.find(row.words("city")) ?? atlas.unknown(row, "city")) : undefined;
  if (!row.sound) return undefined;
  const fields = [row.either("from", "origin"), row.either("to", "destination")] as const;
  const keys = fields.map((field) => {
    const [latitude, longitude] = pointIn(row.text(field) ?? "") ?? [];
    return latitude === undefined || longitude === undefined
      ? nameKey(row.text(field) ?? "")
      : pointAt({ latitude, longitude });
  });
  const found = (city: CityRecord): (Spot | undefined)[] => keys.map((key) => spots.get(city)?.get(key));
  const city =
    named ??
    atlas.cities.find((one) => found(one).every(Boolean)) ??
    atlas.cities.find((one) => found(one).some(Boolean));
  const [from, to] = city ? found(city) : [];
  if (!city || !from || !to) {
    const field = from ? fields[1] : fields[0];
    const name = row.text(field) ?? "";
    // Finding the nearest name is slow, and a table for another city has thousands of such rows.
    const known =
      city && atlas.context.problems.length < 50
        ? [...(spots.get(city)?.values() ?? [])].map((spot) => anyName(spot.name))
        : [];
    return row.fault(
      field,
      `"${name}" is not a place in ${city ? anyName(city.name) : "any city"}`,
      suggest(name, known) || "Correct it.",
    );
  }
  const straightMeters = kilometersApart(from, to) * 1000;
  const minutes = row.duration("minutes", "minutes", 6000);
  const road = {
    meters: metersOf(row, straightMeters),
    minutes: minutes && Math.round(minutes),
    fare: row.money("price"),
  };
  return row.sound ? { row, city, from, to, straightMeters, ...road } : undefined;
}

/** Adds each sound row to its city, and fits the city's other roads to them. */
export function readRoads(rows: readonly Row[], atlas: Atlas): void {
  if (rows.length === 0) return;
  const spots = new Map(atlas.cities.map((city) => [city, spotsOf(city)]));
  const usual = usualRoads(priceLevel(atlas.context.currency));
  const given = rows.flatMap((row) => readRoad(row, atlas, spots) ?? []).filter(({ from, to }) => from !== to);
  for (const [city, roads] of groupBy(given, (road) => road.city)) {
    const whole = roads.flatMap(({ meters, minutes, fare, straightMeters }) =>
      meters === undefined || minutes === undefined || fare === undefined
        ? []
        : [{ meters, minutes, fare, straightMeters }],
    );
    city.taxi ??= fitRoadModel(whole, usual);
    const firstRows = new Map<string, Row>();
    for (const { row, from, to, straightMeters, meters, minutes, fare } of roads) {
      const key = `${anyName(from.name)}\n${anyName(to.name)}`;
      const first = firstRows.get(key);
      if (first) {
        row.fault(undefined, `this road is already in ${first.where().place}`, "Remove one of the rows.");
        continue;
      }
      firstRows.set(key, row);
      const modelled = modelledRoad(
        city.taxi,
        meters === undefined ? straightMeters : meters / (city.taxi.shape ?? USUAL_SHAPE).detour,
      );
      const road = {
        meters: row.or("meters", meters, modelled.meters),
        minutes: row.or("minutes", minutes, modelled.minutes),
        fare: row.or("price", fare, modelled.fare),
      };
      city.roads.push({ from, to, ...road, synthesised: row.synthesised() });
    }
  }
}

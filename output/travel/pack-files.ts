import { compareText, distinct } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { fromCents } from "../../model/money.js";
import type { PackDraft } from "../../model/pack.js";
import { formatClock, MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import {
  CITIES_FOLDER,
  type CityRecord,
  type CityTables,
  countsOf,
  placeCount,
} from "../../model/travel/city-tables.js";
import {
  type Hours,
  numberOf,
  type Place,
  type Position,
  type PricedByDate,
  type Synthesised,
  type Text,
  textIn,
} from "../../model/travel/pack.js";
import { USUAL_SHAPE } from "../../model/travel/roads.js";
import { WEEKDAYS } from "../../model/travel/vocabulary.js";
import { priceLevel, usualRoads } from "../../packs/travel/prices.js";

/** A list of texts gets a column in each language, with its parts joined; so does one text, as a list of one. */
type Cell = string | number | undefined | readonly (Text | undefined)[];
type Line = Readonly<Record<string, Cell>> & { readonly synthesised?: string };

const marks = (synthesised: Synthesised): string => (synthesised === "all" ? "all" : synthesised.join(";"));
const degrees = (at: Position | undefined): Line => ({ latitude: at?.latitude, longitude: at?.longitude });

function hours({ opens, closes }: Hours): Line {
  return { opens: formatClock(opens), closes: closes === MINUTES_PER_DAY ? "24:00" : formatClock(closes) };
}

function localTime(time: Minutes): string {
  const days = Math.floor(time / MINUTES_PER_DAY);
  return days > 0 ? `${formatClock(time)}+${days}` : formatClock(time);
}

function byDate({ prices = {} }: PricedByDate, whose: Line): Line[] {
  return Object.entries(prices).map(([date, price]) => ({ ...whose, date, price: fromCents(price) }));
}

function linesOf(tables: CityTables): Record<string, Line[]> {
  const { cities, journeys, languages, currency } = tables;
  const language = must(languages[0]);
  const called = ({ name }: { name: Text }): string => textIn(name, language);
  const weekdays = (days: readonly number[] = []): string =>
    days.map((weekday) => WEEKDAYS[weekday - 1]?.[language]).join(";");
  const inCities = <T>(recordsOf: (city: CityRecord) => readonly T[], lineOf: (record: T) => Line): Line[] =>
    cities.flatMap((city) => recordsOf(city).map((record) => ({ city: called(city), ...lineOf(record) })));
  const place = (record: Place, own: Line): Line => ({
    name: [record.name],
    ...degrees(record),
    ...own,
    address: [record.address],
    synthesised: marks(record.synthesised),
  });
  return {
    cities: cities.map((city) => ({
      name: [city.name],
      ...degrees(city.centre),
      time_zone: city.timeZone,
      trains_to: city.trainsTo && (city.trainsTo.join(";") || "none"),
      train_boarding: city.boarding?.train,
      flight_boarding: city.boarding?.flight,
      synthesised: marks(city.synthesised),
    })),
    stations: inCities(
      (city) => city.stations,
      ({ mode, name, code, position, address, synthesised }) => ({
        type: mode === "train" ? "station" : "airport",
        name: [name],
        code,
        ...degrees(position),
        address: [address],
        synthesised: marks(synthesised),
      }),
    ),
    hotels: inCities(
      (city) => city.hotels,
      (hotel) => {
        const { stars, price, rating, renovated, brand, services } = hotel;
        return place(hotel, { stars, price: fromCents(price), rating, renovated, brand: [brand], services });
      },
    ),
    attractions: inCities(
      (city) => city.attractions,
      (sight) =>
        place(sight, {
          category: [sight.type],
          price: fromCents(sight.price),
          rating: sight.rating,
          ...hours(sight),
          closed_on: weekdays(sight.closedOn),
          min_hours: sight.minHours,
          max_hours: sight.maxHours,
          description: [sight.description],
        }),
    ),
    restaurants: inCities(
      (city) => city.restaurants,
      (restaurant) => {
        const { cuisines, price, rating, closedOn, tags } = restaurant;
        return place(restaurant, {
          cuisine: cuisines,
          price: fromCents(price),
          rating,
          ...hours(restaurant),
          closed_on: weekdays(closedOn),
          tags,
        });
      },
    ),
    journeys: journeys.flatMap((journey, index) =>
      journey.segments.map((segment) => ({
        journey: index + 1,
        mode: journey.mode,
        origin: called(journey.origin),
        destination: called(journey.destination),
        number: segment.number,
        carrier: [journey.mode === "train" ? segment.operator : segment.carrier],
        train_type: [journey.mode === "train" ? segment.carrier : undefined],
        from: [segment.from.name],
        from_code: segment.from.code,
        to: [segment.to.name],
        to_code: segment.to.code,
        departs: localTime(segment.departs),
        arrives: localTime(segment.arrives),
        class: [journey.seatClass],
        price: fromCents(journey.price),
        seats: journey.seats,
        runs_on: journey.calendar && (weekdays(journey.calendar.weekdays) || "never"),
        first_date: journey.calendar?.first,
        last_date: journey.calendar?.last,
        not_on: journey.calendar?.notOn.join(";"),
        also_on: journey.calendar?.alsoOn.join(";"),
        aircraft: segment.aircraft?.model,
        aircraft_size: [segment.aircraft?.size],
        manufacturer: [segment.aircraft?.manufacturer],
        synthesised: marks(journey.synthesised),
      })),
    ),
    hotel_prices: inCities(
      (city) => city.hotels.flatMap((hotel) => byDate(hotel, { name: called(hotel) })),
      (line) => line,
    ),
    journey_prices: journeys.flatMap((journey) =>
      byDate(journey, {
        origin: called(journey.origin),
        destination: called(journey.destination),
        number: numberOf(journey),
        class: [journey.seatClass],
      }),
    ),
    roads: inCities(
      (city) => city.roads,
      ({ from, to, meters, minutes, fare, synthesised }) => ({
        from: called(from),
        to: called(to),
        meters,
        minutes,
        price: fromCents(fare),
        synthesised: marks(synthesised),
      }),
    ),
    taxis: inCities(
      (city) => (placeCount(city) > 0 ? [city.taxi ?? usualRoads(priceLevel(currency))] : []),
      ({ kilometersPerHour, baseFare, farePerKilometer, shape = USUAL_SHAPE }) => ({
        kilometers_per_hour: kilometersPerHour,
        base_fare: fromCents(baseFare),
        fare_per_kilometer: fromCents(farePerKilometer),
        meters_in_base_fare: shape.metersInBaseFare,
        long_ride_meters: shape.longRideMeters,
        long_ride_surcharge: fromCents(shape.longRideSurcharge),
        detour: shape.detour,
        longest_walk_meters: shape.longestWalkMeters,
        walk_kilometers_per_hour: shape.walkKilometersPerHour,
        pickup_minutes: shape.pickupMinutes,
        fewest_minutes: shape.fewestMinutes,
        synthesised: "all",
      }),
    ),
  };
}

export interface CityFile {
  readonly path: string;
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

const LISTS = new Set(["services", "cuisine", "tags"]);

function gridOf(lines: readonly Line[], { languages }: CityTables): Omit<CityFile, "path"> {
  const flat = lines.map((line) =>
    Object.entries(line).flatMap(([field, cell]): [string, string | number][] => {
      if (typeof cell !== "object") return [[field, cell ?? ""]];
      return languages.map((language) => {
        const joined = cell.flatMap((text) => (text ? [textIn(text, language)] : [])).join(";");
        // A list with no semicolon would be read as parted by its commas.
        const closed = LISTS.has(field) && cell.length === 1 && /[,，、]/.test(joined) ? `${joined};` : joined;
        return [languages.length > 1 ? `${field}_${language}` : field, closed];
      });
    }),
  );
  const header = must(flat[0]).map(([column]) => column);
  return { header, rows: flat.map((cells) => cells.map(([, cell]) => cell)) };
}

function synthesisedIn(name: string, lines: readonly Line[]): string[] {
  const fields = distinct(lines.flatMap((line) => line.synthesised?.split(";") ?? [])).filter(Boolean);
  const file = `${CITIES_FOLDER}/${name}.csv`;
  if (lines.every((line) => line.synthesised === "all")) return [file];
  return fields.sort(compareText).map((field) => `${file}: ${field === "all" ? "some rows" : field}`);
}

/** A pack's files under `cities/`, with what they hold and what in them is made up. */
export function cityFiles(
  tables: CityTables,
): Pick<PackDraft, "counts"> & { files: CityFile[]; synthesised: string[] } {
  const filled = Object.entries(linesOf(tables)).filter(([, lines]) => lines.length > 0);
  const files = filled.map(
    ([name, lines]): CityFile => ({ path: `${CITIES_FOLDER}/${name}.csv`, ...gridOf(lines, tables) }),
  );
  return {
    files,
    counts: countsOf(tables),
    synthesised: filled.flatMap(([name, lines]) => synthesisedIn(name, lines)),
  };
}

import { sumOf } from "../collections.js";
import type { Language } from "../language.js";
import type { Currency } from "../money.js";
import type { Attraction, Boarding, Hotel, Journey, Position, Restaurant, Station, Synthesised, Text } from "./pack.js";
import type { Road, RoadModel } from "./roads.js";

/** The folder of a pack that holds its cities. */
export const CITIES_FOLDER = "cities";

export interface StationRecord extends Station {
  readonly synthesised: Synthesised;
}

export interface RoadRecord extends Road {
  readonly from: Position & { readonly name: Text };
  readonly to: Position & { readonly name: Text };
  readonly synthesised: Synthesised;
}

export interface CityRecord {
  readonly name: Text;
  /** Unknown for a city that only a timetable names. */
  readonly centre?: Position | undefined;
  readonly timeZone: string;
  /** Absent: the cities nearby that share its railway. */
  readonly trainsTo?: readonly string[] | undefined;
  readonly boarding?: Boarding | undefined;
  readonly synthesised: readonly string[];
  readonly stations: StationRecord[];
  readonly hotels: Hotel[];
  readonly attractions: Attraction[];
  readonly restaurants: Restaurant[];
  readonly roads: RoadRecord[];
  /** For the pairs of places that `roads` lacks. Absent: the usual one for the currency. */
  taxi?: RoadModel | undefined;
}

export interface JourneyRecord extends Journey {
  readonly origin: CityRecord;
  readonly destination: CityRecord;
}

/** One pack's files as records, with every gap filled. */
export interface CityTables {
  readonly languages: readonly Language[];
  readonly currency: Currency;
  readonly cities: readonly CityRecord[];
  readonly journeys: readonly JourneyRecord[];
}

export function placeCount({ hotels, attractions, restaurants }: CityRecord): number {
  return hotels.length + attractions.length + restaurants.length;
}

/** Every place and station that a road can lead to. */
export function spotsIn(city: CityRecord): RoadRecord["from"][] {
  const stations = city.stations.flatMap(({ name, position }) => (position ? [{ name, ...position }] : []));
  return [...city.hotels, ...city.attractions, ...city.restaurants, ...stations];
}

export function countsOf({ cities, journeys }: Pick<CityTables, "cities" | "journeys">): Record<string, number> {
  const lists = ["stations", "hotels", "attractions", "restaurants", "roads"] as const;
  const counts = [
    ["cities", cities.length] as const,
    ...lists.map((list) => [list, sumOf(cities, (city) => city[list].length)] as const),
    ["journeys", journeys.length] as const,
  ];
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

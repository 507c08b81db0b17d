import { oncePer } from "../../model/once.js";
import { bareCity, type Journey, legOf } from "../../model/travel/journeys.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import type { TravelSandbox } from "../../model/travel/sandbox.js";

/** The rules read flights, then trains, and the last row that names a station decides its city. */
const citiesOfStations = oncePer(({ flights, trains }: TravelSandbox) => {
  const cities = new Map<string, string>();
  for (const row of [...flights, ...trains]) {
    cities.set(row.dep_station_name.trim(), row.origin_city);
    cities.set(row.arr_station_name.trim(), row.destination_city);
  }
  return cities;
});

/** An end of a direct journey that the rules put in another city, as they do where a later journey changes there. */
export function misplacedStation({ sandbox, trip }: TravelProblem, journey: Journey): string | undefined {
  if (journey.segments.length > 1) return undefined;
  const { from, to } = legOf(trip, journey.direction);
  const isIn = (station: string, city: string): boolean =>
    bareCity(citiesOfStations(sandbox).get(station) ?? city) === bareCity(city);
  return !isIn(journey.from, from) ? journey.from : !isIn(journey.to, to) ? journey.to : undefined;
}

import { distinct } from "../../../model/collections.js";
import { bareCity, type JourneyRow } from "../../../model/travel/journeys.js";
import type { TravelProblem } from "../../../model/travel/problem.js";
import { recordsOf } from "../../../model/travel/records.js";
import type { Point } from "../../../model/travel/roads.js";
import type { Finding } from "../../../model/verdict.js";

const NAMES_SHOWN = 5;

function some(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return `${names.slice(0, NAMES_SHOWN).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

/** Journeys to or from a city that is not one of the trip's two. */
export function strayRows({ sandbox, trip }: TravelProblem): JourneyRow[] {
  const cities = [trip.origin, trip.destination].map(bareCity);
  return [...sandbox.trains, ...sandbox.flights].filter(
    (row) => !cities.includes(bareCity(row.origin_city)) || !cities.includes(bareCity(row.destination_city)),
  );
}

function missingPlaces(problem: TravelProblem): Finding[] {
  const { journeys, hotels, attractions, restaurants, points, road } = recordsOf(problem);
  const places = distinct([
    ...journeys.outbound.map(({ to }) => to),
    ...journeys.inbound.map(({ from }) => from),
    ...[...hotels, ...attractions, ...restaurants].map(({ name }) => name),
  ]);
  const located = new Set(problem.sandbox.locations.map((row) => row.poi_name.trim()));
  const everywhere = distinct(points.values());
  const isOnRoads = (point: Point): boolean => everywhere.some((other) => road(point, other));
  const lacking = {
    "coordinates in locations_coords.csv": places.filter((name) => !located.has(name)),
    "roads in distance_matrix.csv": places.filter((name) => points.has(name) && !isOnRoads(points.get(name) ?? "")),
  };
  return Object.entries(lacking)
    .filter(([, names]) => names.length > 0)
    .map(([what, names]) => ({ code: "missing-place", message: `There are no ${what} for ${some(names)}.` }));
}

/** Rows that were copied without a new `route_index` are read as one journey with a change. */
function repeatedSegments(problem: TravelProblem): Finding[] {
  const { outbound, inbound } = recordsOf(problem).journeys;
  return [...outbound, ...inbound]
    .filter(({ segments }) => distinct(segments.map(({ row }) => row.segment_index)).length < segments.length)
    .map(({ mode, segments }) => ({
      code: "repeated-segment",
      message: `The ${mode} rows ${some(segments.map(({ number }) => number))} share a route_index and repeat a segment_index, so they count as one journey.`,
    }));
}

/** What is wrong with a sandbox, whatever the verdict. */
export function findingsIn(problem: TravelProblem): Finding[] {
  const stray = strayRows(problem);
  const routes = some(distinct(stray.map((row) => `${row.origin_city} to ${row.destination_city}`)));
  const message = `${stray.length} timetable rows are for routes that are not this trip's: ${routes}.`;
  return [
    ...(stray.length > 0 ? [{ code: "stray-rows", message }] : []),
    ...repeatedSegments(problem),
    ...missingPlaces(problem),
  ];
}

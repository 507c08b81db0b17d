import { groupBy, minBy, range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Minutes } from "../../../model/time.js";
import type { CityRecord } from "../../../model/travel/city-tables.js";
import type { Position } from "../../../model/travel/pack.js";
import type { Mode } from "../../../model/travel/requirement.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import type { Feed, Line } from "./feed.js";

/** A stop serves the nearest city whose middle is within this. */
export const REACH_KILOMETERS: Readonly<Record<Mode, number>> = { train: 15, flight: 60 };

export interface Stop extends Position {
  /** A platform has its station's name and position. */
  readonly name: string;
  readonly zone: string;
  readonly row: number;
  readonly city: CityRecord;
  readonly kilometers: number;
}

/** One trip of the feed, from one of the pack's cities to another. Times count from the start of its service's day. */
export interface CityRide {
  readonly trip: Line;
  readonly route: Line;
  readonly mode: Mode;
  readonly from: Stop;
  readonly to: Stop;
  readonly departs: Minutes;
  readonly arrives: Minutes;
  /** It is one of many runs of the trip, at intervals. */
  readonly isRepeat: boolean;
}

interface Call {
  readonly stop: Stop;
  readonly order: number;
  readonly arrives: Minutes | undefined;
  readonly departs: Minutes | undefined;
}

/** Railways, metros and air services, in the basic and the extended codes. A plan has no buses, trams or ferries. */
function modeOf(route: Line): Mode | undefined {
  const [type = ""] = route.match("route_type", /^\d+$/, "a number");
  if (/^(?:[12]|[13]\d\d|40[0-4])$/.test(type)) return "train";
  return /^11\d\d$/.test(type) ? "flight" : undefined;
}

/** To the minute. A traveller must be in time, so departures are rounded down and arrivals up. */
function timeIn(line: Line, column: string, round = Math.floor): Minutes | undefined {
  if (!line.get(column)) return undefined;
  const [, hours, minutes, seconds = 0] = line.match(
    column,
    /^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$/,
    "a time such as 08:05:00",
  );
  return round(Number(hours) * 60 + Number(minutes) + Number(seconds) / 60);
}

/** Every stop by its id, with nothing for one that is near no city. */
async function stopsIn(feed: Feed, cities: readonly CityRecord[]): Promise<Map<string, Stop | undefined>> {
  const [stops, parents] = [new Map<string, Stop | undefined>(), new Map<string, string>()];
  await feed.each("stops.txt", ["stop_id", "stop_name", "stop_lat", "stop_lon"], (line) => {
    stops.set(line.get("stop_id"), undefined);
    if (!line.get("stop_lat") && !line.get("stop_lon")) return;
    const degrees = (column: string): number =>
      Number(line.match(column, /^[-+]?\d{1,3}(?:\.\d+)?(?:e[-+]?\d+)?$/i, "a number of degrees")[0]);
    const position = { latitude: degrees("stop_lat"), longitude: degrees("stop_lon") };
    const away = ({ centre }: CityRecord): number => (centre ? kilometersApart(centre, position) : Infinity);
    const city = minBy(cities, away);
    if (!city || away(city) > REACH_KILOMETERS.flight) return;
    const [id, name, zone] = [line.get("stop_id"), line.get("stop_name"), line.get("zone_id")];
    if (!name && !line.get("parent_station")) line.refuse("stop_name", "a name");
    stops.set(id, { ...position, name, zone, row: line.row, city, kilometers: away(city) });
    if (line.get("parent_station")) parents.set(id, line.get("parent_station"));
  });
  for (const [id, parentId] of parents) {
    const parent = stops.get(parentId);
    if (parent) stops.set(id, { ...parent, zone: stops.get(id)?.zone || parent.zone });
  }
  return stops;
}

/** In each city, a traveller uses the stop nearest its middle. */
function callsBetween(calls: readonly Call[]): (readonly [Call, Call])[] {
  const byCity = [...groupBy(calls, ({ stop }) => stop.city).values()];
  return byCity.flatMap((here) =>
    byCity.flatMap((there) => {
      if (here === there) return [];
      const pairs = here.flatMap((from) => there.map((to) => [from, to] as const));
      const possible = pairs.filter(
        ([from, to]) => from.order < to.order && from.departs !== undefined && to.arrives !== undefined,
      );
      const best = minBy(
        possible,
        ([from, to]) => from.stop.kilometers + to.stop.kilometers + (to.order - from.order) / 1e6,
      );
      return best ? [best] : [];
    }),
  );
}

/** How much later than its listed times each run of a trip at intervals is. */
function shiftsOf(intervals: readonly Line[], start: Minutes): Minutes[] {
  return intervals.flatMap((line) => {
    const [first = 0, end = 0] = [timeIn(line, "start_time"), timeIn(line, "end_time", Math.ceil)];
    const step = Math.max(1, Number(line.match("headway_secs", /^\d+$/, "a number of seconds")[0]) / 60);
    return range(Math.max(0, Math.ceil((end - first) / step))).map((run) => Math.floor(first + run * step) - start);
  });
}

/** Every direct ride between two of the cities, how many routes are of other modes, and how many rows name what is not there. */
export async function ridesIn(
  feed: Feed,
  cities: readonly CityRecord[],
): Promise<{ rides: CityRide[]; otherRoutes: number; strays: number }> {
  const allRoutes = await feed.all("routes.txt", ["route_id", "route_type"]);
  const routes = new Map(allRoutes.filter(modeOf).map((route) => [route.get("route_id"), route]));
  const stops = await stopsIn(feed, cities);
  const routeIds = new Set(allRoutes.map((route) => route.get("route_id")));
  let strays = 0;
  const trips = new Map<string, { trip: Line; route: Line; mode: Mode; calls: Call[]; start: Minutes }>();
  await feed.each("trips.txt", ["route_id", "service_id", "trip_id"], (trip) => {
    const route = routes.get(trip.get("route_id"));
    if (!routeIds.has(trip.get("route_id"))) strays++;
    if (route) trips.set(trip.get("trip_id"), { trip, route, mode: must(modeOf(route)), calls: [], start: Infinity });
  });
  const intervals = groupBy(
    await feed.all("frequencies.txt", ["trip_id", "start_time", "end_time", "headway_secs"]),
    (line) => line.get("trip_id"),
  );
  await feed.each(
    "stop_times.txt",
    ["trip_id", "arrival_time", "departure_time", "stop_id", "stop_sequence"],
    (line) => {
      const [trip, stop] = [trips.get(line.get("trip_id")), stops.get(line.get("stop_id"))];
      if (!trip) return;
      if (intervals.size > 0) trip.start = Math.min(trip.start, timeIn(line, "departure_time") ?? Infinity);
      if (!stops.has(line.get("stop_id"))) strays++;
      if (!stop || stop.kilometers > REACH_KILOMETERS[trip.mode]) return;
      const [arrives, departs] = [timeIn(line, "arrival_time", Math.ceil), timeIn(line, "departure_time")];
      trip.calls.push({
        stop,
        order: Number(line.match("stop_sequence", /^\d+(?:\.0)?$/, "a number")[0]),
        arrives: line.get("drop_off_type") === "1" ? undefined : (arrives ?? departs),
        departs: line.get("pickup_type") === "1" ? undefined : (departs ?? arrives),
      });
    },
  );
  const rides = [...trips].flatMap(([id, { calls, start, ...trip }]) => {
    const repeats = intervals.get(id);
    return callsBetween(calls).flatMap(([from, to]) =>
      (repeats ? shiftsOf(repeats, start) : [0]).map((shift) => ({
        ...trip,
        from: from.stop,
        to: to.stop,
        departs: must(from.departs) + shift,
        arrives: must(to.arrives) + shift,
        isRepeat: repeats !== undefined,
      })),
    );
  });
  return { rides, otherRoutes: allRoutes.length - routes.size, strays };
}

import { bareCity, type Day } from "../itinerary.js";
import { type Dimension, type JudgedTrip, journeyOn } from "../judged-trip.js";

function* tripDuration({ days, trip }: JudgedTrip): Iterable<string> {
  if (days.length !== trip.days) yield `The plan has ${days.length} days, and the trip has ${trip.days}`;
}

function* closedLoop({ days, trip }: JudgedTrip): Iterable<string> {
  const [first, last] = [days[0]?.route, days.at(-1)?.route];
  if (first && first.from !== trip.origin) yield `Day 1 starts in ${first.from}, not in ${trip.origin}`;
  if (last && last.to !== trip.origin) yield `The last day ends in ${last.to}, not in ${trip.origin}`;
}

/** The last row that names a station decides its city, even where the station is only changed at. */
function cityOfStation({ facts }: JudgedTrip, station: string): string | undefined {
  const segment = facts.segments.findLast(({ from, to }) => from === station || to === station);
  if (!segment) return /^[\u4e00-\u9fff]{2}/.exec(station)?.[0];
  return bareCity(segment.to === station ? segment.row.destination_city : segment.row.origin_city);
}

function isConnected(judged: JudgedTrip, day: Day): boolean {
  const changes = (journeyOn(judged, day)?.length ?? 0) > 1;
  return (
    changes ||
    day.journeys.some(
      ({ from, to }) => cityOfStation(judged, from) === day.route?.from && cityOfStation(judged, to) === day.city,
    )
  );
}

function* seamlessTransfers(judged: JudgedTrip): Iterable<string> {
  let city = judged.trip.origin;
  for (const day of judged.days) {
    const start = day.route?.from ?? day.city;
    if (start !== city) yield `Day ${day.number} starts in ${start || "no city"}, but the traveller is in ${city}`;
    if (day.route && !isConnected(judged, day)) {
      yield `Day ${day.number} has no journey from a station of ${start} to one of ${day.city}`;
    }
    city = day.city;
  }
}

function* roundTrip({ days, trip }: JudgedTrip): Iterable<string> {
  if (days.length < 2) yield "A round trip needs a day to go and a day to return";
  for (const { number, isLast, route, lines, journeys } of days) {
    if (number > 1 && !isLast) {
      if (route || journeys.length > 0) yield `Day ${number} has a journey, but only the first and last days may`;
      continue;
    }
    const [from, to] = isLast ? [trip.destination, trip.origin] : [trip.origin, trip.destination];
    const [first, last] = [journeys[0], journeys.at(-1)];
    if (route?.from !== from || route.to !== to || !first || !last) {
      yield `Day ${number} must have a journey from ${from} to ${to}`;
      continue;
    }
    const away = isLast ? lines.slice(lines.indexOf(first)) : lines.slice(0, lines.indexOf(last));
    for (const line of away) {
      if (line.type === "buffer" || journeys.includes(line)) continue;
      yield `${line.where}: the traveller is not in ${trip.destination} then, so only a buffer may stand here`;
    }
  }
}

export const routeConsistency: Dimension = {
  name: "Route Consistency",
  official: {
    valid_trip_duration: tripDuration,
    closed_loop_route_structure: closedLoop,
    seamless_intercity_transfers: seamlessTransfers,
  },
  strict: { round_trip: roundTrip },
};

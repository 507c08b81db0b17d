import { basename, join } from "node:path";
import { distinct, groupBy } from "../../../model/collections.js";
import { InputError, type InputProblem, must } from "../../../model/errors.js";
import { WEEKDAY_NAMES } from "../../../model/language.js";
import type { Table } from "../../../model/table.js";
import { formatClock, type IsoDate, MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import type { Calendar } from "../../../model/travel/calendar.js";
import { type CityRecord, spotsIn } from "../../../model/travel/city-tables.js";
import { anyName, isCalled } from "../../../model/travel/pack.js";
import type { Mode } from "../../../model/travel/requirement.js";
import { TRAIN_TYPES } from "../../../model/travel/vocabulary.js";
import { isTimeZone, utcOffset } from "../../../model/travel/zones.js";
import { kilometersApart } from "../../../packs/travel/routes.js";
import { type Cells, madeTable } from "../pack/made-table.js";
import { readFares } from "./fares.js";
import type { Feed, Line } from "./feed.js";
import { type CityRide, REACH_KILOMETERS, ridesIn, type Stop } from "./rides.js";
import { type Run, readServices } from "./services.js";

export interface FeedSheets {
  readonly tables: readonly Table[];
  readonly source: string;
  readonly notes: readonly InputProblem[];
}

const SAME_STATION_KILOMETERS = 0.4;
const TYPES_BY_CODE: Readonly<Record<string, string>> = {
  101: TRAIN_TYPES.highSpeed.en,
  102: TRAIN_TYPES.intercity.en,
  103: "Interregional Train",
  105: "Sleeper Train",
  106: "Regional Train",
  109: "Suburban Train",
};

/** A feed's ids are no codes to show, and its stations often begin alike. Undefined for fewer than three words. */
function initialsOf(name: string): string | undefined {
  const initials = name.match(/\b[A-Z]/g) ?? [];
  return initials.length >= 3 ? initials.slice(0, 3).join("") : undefined;
}

/** Names each stop as the pack's station there, if it has one, and lists the others as new stations. */
class Stations {
  readonly lines = new Map<string, { row: number; cells: Cells }>();

  nameOf({ city, name, row, ...position }: Stop, mode: Mode): string {
    const real = city.stations.filter(({ synthesised }) => synthesised !== "all");
    const known = real.find(
      (it) =>
        it.mode === mode &&
        (isCalled(it.name, name) || (it.position && kilometersApart(it.position, position) < SAME_STATION_KILOMETERS)),
    );
    if (known) return anyName(known.name);
    const type = mode === "train" ? "Station" : "Airport";
    // A name means one thing in a plan.
    const isTaken = [city, ...spotsIn({ ...city, stations: real })].some((spot) => isCalled(spot.name, name));
    const own = isTaken ? `${name} ${type}` : name;
    const [latitude, longitude] = [position.latitude.toFixed(6), position.longitude.toFixed(6)];
    const code = initialsOf(own);
    const cells = { city: anyName(city.name), type, name: own, code, latitude, longitude, synthesised: "code" };
    if (!this.lines.has(`${cells.city}\n${own}`)) this.lines.set(`${cells.city}\n${own}`, { row, cells });
    return own;
  }
}

function calendarCells({ weekdays, first, last, notOn, alsoOn }: Calendar): Cells {
  const runs_on = weekdays.map((weekday) => WEEKDAY_NAMES.en[weekday - 1]).join(";") || "never";
  return { runs_on, first_date: first, last_date: last, not_on: notOn.join(";"), also_on: alsoOn.join(";") };
}

/** A feed keeps its agency's clock at every stop, and a pack each city's own. */
function localTimes({ from, to, departs, arrives }: CityRide, zone: string, date: IsoDate): [Minutes, Minutes] {
  const local = (time: Minutes, { city }: Stop): Minutes =>
    city.timeZone === zone || !isTimeZone(zone)
      ? time
      : time + utcOffset(city.timeZone, date, time) - utcOffset(zone, date, time);
  return [local(departs, from), local(arrives, to)];
}

function vehicleCells({ trip, route, mode, isRepeat }: CityRide, departs: string): Cells {
  const line = route.get("route_short_name") || route.get("route_long_name");
  const number = isRepeat ? "" : trip.get("trip_short_name");
  // A line with no short name is called by its ends, which is no type.
  const type =
    TYPES_BY_CODE[route.get("route_type")] ?? (route.get("route_short_name") || line.replace(/.* [-–] .*/, ""));
  const initials = line
    .replace(/[^\p{L}\d]/gu, "")
    .slice(0, 4)
    .toUpperCase();
  return {
    mode,
    number: number || `${initials || "T"}-${departs.replace(":", "")}`,
    ...(mode === "train" && { train_type: type, class: "Standard Class" }),
    synthesised: [mode === "train" ? "class" : [], number ? [] : "number"].flat().join(";"),
  };
}

async function sourceOf(feed: Feed, agencies: readonly Line[]): Promise<string> {
  const named = (lines: readonly Line[], name: string, url: string): string[] =>
    lines.flatMap((line) => [line.get(name), line.get(url) && `(${line.get(url)})`].filter(Boolean).join(" ") || []);
  const makers = distinct([
    ...named(await feed.all("feed_info.txt"), "feed_publisher_name", "feed_publisher_url"),
    ...named(agencies, "agency_name", "agency_url"),
    ...named(await feed.all("attributions.txt"), "organization_name", "attribution_url"),
  ]);
  return makers.length > 0 ? `the GTFS feed of ${makers.join(", ")}` : `the GTFS feed ${basename(feed.path)}`;
}

function noRides(feed: Feed, cities: readonly CityRecord[], otherRoutes: number): InputError {
  const others =
    otherRoutes > 0 ? ` Buses, trams and ferries are not read, and ${otherRoutes} of its routes are such.` : "";
  return new InputError({
    file: feed.path,
    cause: `none of its trains runs between two of the pack's cities (${cities.map(({ name }) => anyName(name)).join(", ") || "there are none"})`,
    fix: `Import it with the places of two cities or more, each within ${REACH_KILOMETERS.train} km of a stop.${others}`,
  });
}

/** The sheets of stations and journeys that a feed gives between these cities. A journey has its row in trips.txt. */
export async function readFeed(feed: Feed, cities: readonly CityRecord[]): Promise<FeedSheets> {
  const { rides, otherRoutes, strays } = await ridesIn(feed, cities);
  const calendarFor = await readServices(feed, new Set(rides.map(({ trip }) => trip.get("service_id"))));
  const [agencies, fareOf, stations] = [await feed.all("agency.txt"), await readFares(feed), new Stations()];
  const agencyOf = ({ route }: CityRide): Line | undefined =>
    agencies.find((agency) => agency.get("agency_id") === route.get("agency_id")) ?? agencies[0];

  const runs = rides.flatMap((ride) => {
    const { trip, route, mode, from, to } = ride;
    const [agency, service] = [agencyOf(ride), trip.get("service_id")];
    const date = calendarFor([[service, 0]])?.first;
    if (!date) return [];
    const [departs, arrives] = localTimes(ride, agency?.get("agency_timezone") ?? "", date);
    const later = Math.floor(departs / MINUTES_PER_DAY);
    const nights = Math.floor(arrives / MINUTES_PER_DAY) - later;
    const clock = (time: Minutes): string => formatClock((time + MINUTES_PER_DAY) % MINUTES_PER_DAY);
    const zones = { fromZone: from.zone, toZone: to.zone };
    const cells: Cells = {
      origin: anyName(from.city.name),
      destination: anyName(to.city.name),
      from: stations.nameOf(from, mode),
      to: stations.nameOf(to, mode),
      departs: clock(departs),
      arrives: `${clock(arrives)}+${Math.max(0, nights)}`,
      carrier: agency?.get("agency_name"),
      price: fareOf({ agency: agency?.get("agency_id") ?? "", route: route.get("route_id"), ...zones }),
      ...vehicleCells(ride, clock(departs)),
    };
    return { row: trip.row, cells, run: [service, later] as Run };
  });
  if (runs.length === 0) throw noRides(feed, cities, otherRoutes);
  // Feeds list one train again for each of its services.
  const journeys = [...groupBy(runs, ({ cells }) => JSON.stringify(cells)).values()].map((alike) => {
    const { row, cells } = must(alike[0]);
    return { row, cells: { ...cells, ...calendarCells(must(calendarFor(alike.map(({ run }) => run)))) } };
  });

  const dates = journeys.flatMap(({ cells }) => [cells.first_date, cells.last_date]).sort();
  const unpriced = journeys.filter(({ cells }) => !cells.price).length;
  const causes = [
    `its journeys run from ${dates[0]} to ${dates.at(-1)}, and trips on them keep to those dates`,
    unpriced > 0 &&
      `fare_attributes.txt gives no fare for ${unpriced} of ${journeys.length} journeys, so theirs are made up`,
    strays > 0 &&
      `${strays} rows of trips.txt and stop_times.txt are left out, as they name no route or stop of the feed`,
    runs.length < rides.length && `${rides.length - runs.length} rides are left out, as their service has no dates`,
    otherRoutes > 0 && `buses, trams and ferries are not read, which leaves out ${otherRoutes} of its routes`,
  ];
  return {
    tables: [
      ...madeTable(join(feed.path, "stops.txt"), "stations", [...stations.lines.values()]),
      ...madeTable(join(feed.path, "trips.txt"), "journeys", journeys),
    ],
    source: await sourceOf(feed, distinct(rides.flatMap((ride) => agencyOf(ride) ?? []))),
    notes: causes.flatMap((cause) => (cause ? { file: feed.path, cause } : [])),
  };
}

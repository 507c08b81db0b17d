import { minBy, range, sumOf } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Language } from "../../model/language.js";
import { suggest } from "../../model/nearest.js";
import type { Random } from "../../model/random.js";
import { addDays, daysBetween, type IsoDate, MINUTES_PER_DAY, type Minutes, weekdayOf } from "../../model/time.js";
import type { DateRange } from "../../model/travel/calendar.js";
import { anyName, type City, cityCalled, type Journey, type TravelPack, textIn } from "../../model/travel/pack.js";
import type { Trip } from "../../model/travel/problem.js";
import type { Mode } from "../../model/travel/requirement.js";
import {
  calendarsIn,
  journeysBetween,
  minutesOn,
  timetableDates,
  usableJourneys,
} from "../../packs/travel/timetable.js";

/** What a trip's cities and dates are drawn from, where they are not fixed. */
export interface Scope {
  readonly origins?: readonly string[] | undefined;
  readonly destinations?: readonly string[] | undefined;
  /** The whole trip lies within them. */
  readonly dates?: DateRange | undefined;
}

/** What is fixed about a trip. Cities may be named in any of the pack's languages. */
export interface WantedTrip extends Partial<Omit<Trip, "days">> {
  /** Of the names in the result. */
  readonly language: Language;
  readonly days: number;
  /** There must be journeys of this mode both ways. */
  readonly mode?: Mode | undefined;
  /** A drawn date puts the weekday on which most of the city's sights close inside the trip. */
  readonly overClosingDay?: boolean;
  /** The smallest party to draw. */
  readonly fewestPeople?: number;
  readonly scope?: Scope | undefined;
}

const USUAL_STARTS: DateRange = { first: "2026-03-02", last: "2026-11-23" };
/** Where journeys don't run daily, so many dates are tried. */
const DATES_TRIED = 30;

/** The dates on which a trip may set out. */
function startsFor(pack: TravelPack, { scope, days }: Pick<WantedTrip, "scope" | "days">): DateRange {
  const dates = scope?.dates ?? timetableDates(pack);
  if (!dates) return USUAL_STARTS;
  const starts = { first: dates.first, last: addDays(dates.last, 1 - days) };
  const holdsUsual = starts.first <= USUAL_STARTS.first && USUAL_STARTS.last <= starts.last;
  return holdsUsual && !scope?.dates ? USUAL_STARTS : starts;
}

/** The longest journey that is worth making for a trip of so many days. */
function longestJourney(days: number): Minutes {
  return days * 90 + 30;
}

interface Pair {
  readonly origin: City;
  readonly destination: City;
}

/** Whether the pair has journeys both ways, or even direct ones that are short enough for the trip. */
function linkOf(pack: TravelPack, pair: Pair, wanted: WantedTrip, departDate: IsoDate): "none" | "some" | "suitable" {
  const { origin, destination } = pair;
  const offered = (from: City, to: City, date: IsoDate): Journey[] =>
    usableJourneys(journeysBetween(pack, from, to, date, wanted.mode), destination, origin);
  const outbound = offered(origin, destination, departDate).filter(
    ({ segments }) => must(segments.at(-1)).arrives < MINUTES_PER_DAY,
  );
  if (outbound.length === 0) return "none";
  const inbound = offered(destination, origin, addDays(departDate, wanted.days - 1));
  if (inbound.length === 0) return "none";
  const suits = ({ segments }: Journey): boolean =>
    segments.length === 1 &&
    sumOf(segments, (segment) => minutesOn(segment, departDate)) <= longestJourney(wanted.days);
  return outbound.some(suits) && inbound.some(suits) ? "suitable" : "some";
}

/** What the city lacks for a trip of this length: a full day takes two attractions and two meals, with no place twice. */
function shortfall(city: City, days: number): string[] {
  const places = city.places?.();
  const needs = [
    ["hotel", 1 - (places?.hotels.length ?? 0)],
    ["attraction", 2 * days - 2 - (places?.attractions.length ?? 0)],
    ["restaurant", 2 * days - (places?.restaurants.length ?? 0)],
  ] as const;
  return needs.filter(([, count]) => count > 0).map(([what, count]) => `${count} ${what}${count > 1 ? "s" : ""}`);
}

/** Best first: origins with a given timetable, then those of the user's own packs, then the rest. */
function originsFor(pack: TravelPack, destination: City, random: Random): City[] {
  const rank = (city: City): number => (pack.timetables.get(city)?.has(destination) ? 0 : city.supporting ? 2 : 1);
  return random.shuffle(pack.cities.filter((city) => city !== destination)).sort((a, b) => rank(a) - rank(b));
}

function unknownCity(pack: TravelPack, name: string): Failure {
  const known = pack.cities.flatMap((city) => Object.values(city.name));
  return { failed: `the pack has no city called "${name}"`, wayOut: suggest(name, known) };
}

function drawPair(pack: TravelPack, wanted: WantedTrip, departDate: IsoDate, random: Random): Pair | Failure {
  const unknown = [wanted.origin, wanted.destination].find((name) => name !== undefined && !cityCalled(pack, name));
  if (unknown !== undefined) return unknownCity(pack, unknown);
  const fixed = (name: string | undefined, among: readonly string[] | undefined): City[] | undefined =>
    (name === undefined ? among && random.shuffle(among) : [name])?.map((each) => must(cityCalled(pack, each)));

  const { scope } = wanted;
  const destinations =
    fixed(wanted.destination, scope?.destinations) ?? random.shuffle(pack.cities.filter((city) => !city.supporting));
  let hosted = false;
  let fallback: Pair | undefined;
  for (const destination of destinations) {
    if (shortfall(destination, wanted.days).length > 0) continue;
    hosted = true;
    for (const origin of fixed(wanted.origin, scope?.origins) ?? originsFor(pack, destination, random)) {
      const link = linkOf(pack, { origin, destination }, wanted, departDate);
      if (link === "suitable") return { origin, destination };
      if (link === "some") fallback ??= { origin, destination };
    }
  }
  if (fallback) return fallback;
  if (!hosted) {
    const nearest = minBy(destinations, (city) => -(city.places?.().attractions.length ?? -1));
    return {
      failed: `${wanted.destination ? `${wanted.destination} does not have` : "no city has"} enough places for ${wanted.days} days`,
      wayOut: nearest
        ? `Add ${shortfall(nearest, wanted.days).join(" and ")} to ${anyName(nearest.name)}.`
        : "Add a city.",
    };
  }
  const ends = [
    wanted.origin ?? scope?.origins?.join(" or ") ?? "any origin",
    wanted.destination ?? scope?.destinations?.join(" or ") ?? "any destination",
  ].join(" and ");
  const dates = timetableDates(pack);
  const onItsDates = dates ? ` The pack's timetable runs from ${dates.first} to ${dates.last}.` : "";
  return {
    failed: `no ${wanted.mode ?? "train or flight"} runs both ways between ${ends}, arriving on the day that it sets out`,
    wayOut: `Choose other cities, or ${wanted.mode ? "the other way to travel" : "add a nearer one to the pack"}.${onItsDates}`,
  };
}

/** One for each day of the trip. Monday is 1. */
export function weekdaysOf(trip: Pick<Trip, "departDate" | "days">): number[] {
  const first = weekdayOf(trip.departDate);
  return range(trip.days).map((day) => ((first + day - 1) % 7) + 1);
}

/** Moves the start by up to six days, so that the city's commonest closing day is a full day there if there is one. */
function overClosingDay(departDate: IsoDate, days: number, city: City, random: Random): IsoDate {
  const closings = city.places?.().attractions.flatMap(({ closedOn }) => closedOn) ?? [];
  const commonest = must(minBy([1, 2, 3, 4, 5, 6, 7], (weekday) => -closings.filter((it) => it === weekday).length));
  const daysBefore = days > 2 ? random.integer(1, days - 2) : random.integer(0, 1);
  return addDays(departDate, (commonest - daysBefore - weekdayOf(departDate) + 14) % 7);
}

/** The trip moved to a date, or to the same weekday a week before. It stays where neither is allowed or has its journeys. */
export function movedTo(date: IsoDate, trip: Trip, pack: TravelPack, wanted: WantedTrip): Trip {
  if (!wanted.scope?.dates && calendarsIn(pack).length === 0) return { ...trip, departDate: date };
  const { first, last } = startsFor(pack, wanted);
  const pair = { origin: must(cityCalled(pack, trip.origin)), destination: must(cityCalled(pack, trip.destination)) };
  const suits = (start: IsoDate): boolean =>
    first <= start && start <= last && linkOf(pack, pair, wanted, start) !== "none";
  return { ...trip, departDate: [date, addDays(date, -7)].find(suits) ?? trip.departDate };
}

function drawRoute(
  pack: TravelPack,
  wanted: WantedTrip,
  dates: Random,
  random: Random,
): (Pair & { date: IsoDate }) | Failure {
  const { first, last } = startsFor(pack, wanted);
  if (!wanted.departDate && last < first)
    return {
      failed: "the dates are too close together for such a trip",
      wayOut: "Give a longer range, or fewer days.",
    };
  for (let tried = 1; ; tried++) {
    const date = wanted.departDate ?? addDays(first, dates.integer(0, daysBetween(first, last)));
    const pair = drawPair(pack, wanted, date, random.fork("cities"));
    if (!("failed" in pair)) return { ...pair, date };
    if (wanted.departDate || calendarsIn(pack).length === 0 || tried === DATES_TRIED) return pair;
  }
}

/** Cities, dates and party. What is not fixed is drawn, so that the journey suits the length of the trip. */
export function drawSkeleton(pack: TravelPack, wanted: WantedTrip, random: Random): Trip | Failure {
  const dates = random.fork("date");
  const route = drawRoute(pack, wanted, dates, random);
  if ("failed" in route) return route;
  const party = random.fork("party");
  const people =
    wanted.people ??
    (wanted.rooms ? 2 * wanted.rooms - party.integer(0, 1) : party.integer(wanted.fewestPeople ?? 1, 4));
  const trip = {
    origin: textIn(route.origin.name, wanted.language),
    destination: textIn(route.destination.name, wanted.language),
    departDate: route.date,
    days: wanted.days,
    people,
    rooms: wanted.rooms ?? Math.ceil(people / 2),
  };
  if (!wanted.overClosingDay || wanted.departDate) return trip;
  return movedTo(overClosingDay(route.date, wanted.days, route.destination, dates), trip, pack, wanted);
}

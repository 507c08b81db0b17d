import { range, sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import { LANGUAGES } from "../../model/language.js";
import { oncePer } from "../../model/once.js";
import { Random } from "../../model/random.js";
import { type IsoDate, MINUTES_PER_DAY, type Minutes } from "../../model/time.js";
import { type Calendar, type DateRange, runsOn } from "../../model/travel/calendar.js";
import {
  anyName,
  type City,
  type Journey,
  type Segment,
  type Station,
  type TravelPack,
} from "../../model/travel/pack.js";
import type { Mode } from "../../model/travel/requirement.js";
import { TRAIN_TYPES } from "../../model/travel/vocabulary.js";
import { utcOffset } from "../../model/travel/zones.js";
import { CHINA_TIME } from "./builtin.js";
import { CABINS, type Carriers, CHINESE_CARRIERS, NARROW_BODIES, WIDE_BODIES, WORLD_CARRIERS } from "./carriers.js";
import { priced, priceLevel } from "./prices.js";
import { isServed, routeKilometers, stationsOf } from "./routes.js";

/** One vehicle's run, before it has a place in the day. */
interface Run extends Pick<Segment, "carrier" | "aircraft"> {
  readonly prefix: string;
  readonly minutes: Minutes;
  readonly yuan: number;
}

interface Service {
  readonly direct: number;
  readonly withChange: number;
  /** Times are multiples of this. */
  readonly step: Minutes;
  readonly wait: readonly [Minutes, Minutes];
  /** A change is made in a city that lengthens the way by at most this much. */
  readonly detour: number;
  /** Draws who runs a journey; the result gives each of its runs. */
  operator(carriers: Carriers, kilometers: number, random: Random): (kilometers: number) => Run;
}

const WIDE_BODY_KILOMETERS = 4500;

const SERVICES: Readonly<Record<Mode, Service>> = {
  train: {
    direct: 20,
    withChange: 3,
    step: 1,
    wait: [25, 70],
    detour: 1.2,
    operator: ({ trains }, whole, random) => {
      const kinds = trains.filter((kind) => whole <= kind.longestKilometers);
      const kind = random.weighted(kinds, ({ share }) => share);
      return (kilometers) => ({
        carrier: kind.type,
        prefix: kind.prefix,
        minutes: Math.round(10 + (kilometers / kind.kilometersPerHour) * 60 * random.between(0.9, 1.18)),
        yuan: 6 + kilometers * kind.yuanPerKilometer * random.between(0.88, 1.12),
      });
    },
  },
  flight: {
    direct: 14,
    withChange: 3,
    step: 5,
    wait: [80, 170],
    detour: 1.35,
    operator: ({ airlines }, _whole, random) => {
      const { name, code } = random.pick(airlines);
      return (kilometers) => ({
        carrier: name,
        prefix: code,
        aircraft: random.pick<Segment["aircraft"]>(
          kilometers > WIDE_BODY_KILOMETERS || (kilometers > 1000 && random.chance(0.12)) ? WIDE_BODIES : NARROW_BODIES,
        ),
        minutes: Math.round((45 + kilometers / 13.5 + random.between(-8, 14)) / 5) * 5,
        yuan: (260 + kilometers * 0.45) * random.between(0.65, 1.35),
      });
    },
  },
};

const FIRST_DEPARTURE = 6 * 60 + 20;
const LAST_DEPARTURE = 21 * 60 + 30;
const LAST_ARRIVAL = 23 * 60 + 20;
const AIRLINES_ON_A_ROUTE = 4;
/** Of the two fares. A change costs time, so it must save money to be worth listing. */
const THROUGH_FARE: Readonly<Record<Mode, number>> = { train: 0.95, flight: 0.62 };

/** Fares rise through the day on some routes, and fall on others. At either end they are off the middle by this share. */
const DAILY_SWING: Readonly<Record<Mode, number>> = { train: 0.2, flight: 0.4 };

function idOf(city: City): string {
  return anyName(city.name);
}

function carriersFor(from: City, to: City, mode: Mode): Carriers {
  const inChina = [from, to].filter((city) => city.timeZone === CHINA_TIME).length;
  const carriers = inChina >= (mode === "train" ? 2 : 1) ? CHINESE_CARRIERS : WORLD_CARRIERS;
  const random = new Random("airlines", ...[idOf(from), idOf(to)].sort());
  return { ...carriers, airlines: random.sample(carriers.airlines, AIRLINES_ON_A_ROUTE) };
}

function hubsBetween(pack: TravelPack, from: City, to: City, mode: Mode): City[] {
  const longest = routeKilometers(from, to, mode) * SERVICES[mode].detour;
  return pack.cities.filter(
    (hub) =>
      (hub.timeZone === from.timeZone || hub.timeZone === to.timeZone) &&
      stationsOf(hub, mode).length > 0 &&
      routeKilometers(from, hub, mode) + routeKilometers(hub, to, mode) <= longest &&
      isServed(from, hub, mode) &&
      isServed(hub, to, mode),
  );
}

/** `shift` is how far the destination's clocks are ahead of the origin's. */
function synthesise(pack: TravelPack, from: City, to: City, mode: Mode, shift: Minutes): Journey[] {
  if (!isServed(from, to, mode)) return [];
  const service = SERVICES[mode];
  const random = new Random("timetable", idOf(from), idOf(to), mode);
  const carriers = carriersFor(from, to, mode);
  const hubs = hubsBetween(pack, from, to, mode);
  const swing = DAILY_SWING[mode] * random.pick([-1, 1]);
  const onStep = (minutes: number): Minutes => Math.round(minutes / service.step) * service.step;
  const ahead = (station: Station): Minutes => (station.timeZone === from.timeZone ? 0 : shift);
  // Odd numbers run one way and even ones the other, so that a number belongs to one journey.
  const parity = idOf(from) < idOf(to) ? 1 : 0;
  const numbers = random.sample(range(450), service.direct + 2 * service.withChange);
  const series = mode === "flight" || carriers.trains === CHINESE_CARRIERS.trains ? random.integer(1, 8) * 1000 : 0;

  /** `when` runs from 0, the first departure of the day, to 1, the last. */
  const journey = (cities: readonly City[], when: number): Journey => {
    const runOver = service.operator(carriers, routeKilometers(from, to, mode), random);
    const stops = cities.map((city) => random.pick(stationsOf(city, mode)));
    const runs = cities.slice(1).map((city, index) => runOver(routeKilometers(must(cities[index]), city, mode)));
    const wait = runs.length > 1 ? onStep(random.between(...service.wait)) : 0;
    const latest = Math.min(LAST_DEPARTURE, LAST_ARRIVAL - shift - wait - sumOf(runs, (run) => run.minutes));
    // A journey too long to end on its own day may leave at any hour.
    let clock = onStep(
      FIRST_DEPARTURE + when * ((latest > FIRST_DEPARTURE ? latest : LAST_DEPARTURE) - FIRST_DEPARTURE),
    );
    const segments = runs.map(({ carrier, aircraft, prefix, minutes }, index): Segment => {
      const [start, end] = [must(stops[index]), must(stops[index + 1])];
      const number = `${prefix}${series + 100 + 2 * must(numbers.pop()) + parity}`;
      const departs = clock + ahead(start);
      const arrives = clock + minutes + ahead(end);
      clock += minutes + wait;
      return { number, carrier, aircraft, from: start, to: end, departs, arrives };
    });
    const demand = 1 + swing * (2 * when - 1);
    const hasTopClass = mode === "flight" || runs.every((run) => run.carrier === TRAIN_TYPES.highSpeed);
    const cabin = random.weighted(CABINS[mode].slice(0, hasTopClass ? undefined : -1), ({ share }) => share);
    const yuan = sumOf(runs, (run) => run.yuan) * cabin.times * demand * (runs.length > 1 ? THROUGH_FARE[mode] : 1);
    const price = priced(yuan, priceLevel(pack.currency), mode === "flight" ? 10 : 1);
    return { mode, segments, seatClass: cabin.name, price, synthesised: "all" };
  };

  const direct = range(service.direct).map((index) => journey([from, to], (index + random.next()) / service.direct));
  const changing = range(hubs.length > 0 ? service.withChange : 0)
    .map(() => journey([from, random.pick(hubs), to], random.next()))
    .filter(({ segments }) => must(segments.at(-1)).arrives < MINUTES_PER_DAY);
  return [...direct, ...changing];
}

/** Those of the packs' journeys that don't run daily. */
export const calendarsIn = oncePer((pack: TravelPack): Calendar[] =>
  [...pack.timetables.values()]
    .flatMap((byDestination) => [...byDestination.values()].flat())
    .flatMap(({ calendar }) => calendar ?? []),
);

/** From the first date of any of the packs' journeys to the last. Undefined if none has both. */
export const timetableDates = oncePer((pack: TravelPack): DateRange | undefined => {
  const dates = calendarsIn(pack)
    .flatMap(({ first, last }) => (first && last ? [first, last] : []))
    .sort();
  return dates.length > 0 ? { first: must(dates[0]), last: must(dates.at(-1)) } : undefined;
});

const NOON = 12 * 60;
const synthesisedFor = oncePer((_pack: TravelPack) => new Map<string, readonly Journey[]>());

/** All journeys of a date, or those of one mode: the packs' own if they give any for this direction, else synthesised ones. */
export function journeysBetween(
  pack: TravelPack,
  from: City,
  to: City,
  date: IsoDate,
  mode?: Mode,
): readonly Journey[] {
  const given = pack.timetables.get(from)?.get(to);
  if (given) return given.filter((journey) => (!mode || journey.mode === mode) && runsOn(journey, date));
  if (!mode)
    return [...journeysBetween(pack, from, to, date, "train"), ...journeysBetween(pack, from, to, date, "flight")];
  const shift =
    from.timeZone === to.timeZone ? 0 : utcOffset(to.timeZone, date, NOON) - utcOffset(from.timeZone, date, NOON);
  const key = `${idOf(from)}\n${idOf(to)}\n${shift}\n${mode}`;
  const journeys = synthesisedFor(pack).get(key) ?? synthesise(pack, from, to, mode, shift);
  synthesisedFor(pack).set(key, journeys);
  return journeys;
}

/** The minutes that pass, which across time zones is not the difference of the two clocks. */
export function minutesOn(
  { from, to, departs, arrives }: Pick<Segment, "from" | "to" | "departs" | "arrives">,
  date: IsoDate,
): Minutes {
  // Clocks change in the small hours.
  if (from.timeZone === to.timeZone && departs >= 4 * 60 && arrives <= MINUTES_PER_DAY) return arrives - departs;
  return arrives - utcOffset(to.timeZone, date, arrives) - departs + utcOffset(from.timeZone, date, departs);
}

const stationNamesOf = oncePer(({ stations }: City) => new Set(stations.flatMap(({ name }) => Object.values(name))));

/**
 * Those that a sandbox can hold. The visited city's end needs coordinates, for its roads. A plan cannot write a
 * segment that arrives, by the clock, before it leaves. The official scorer puts each station's name in one city, so a
 * name that both cities have is no end of a journey, and a station of either is no place to change.
 */
export function usableJourneys(journeys: readonly Journey[], visited: City, home: City): Journey[] {
  const [there, here] = [stationNamesOf(visited), stationNamesOf(home)];
  const isIn = (names: ReadonlySet<string | undefined>, { name }: Station): boolean =>
    LANGUAGES.some((language) => names.has(name[language]));
  const isEnd = (station: Station): boolean =>
    isIn(there, station) ? !isIn(here, station) && station.position !== undefined : true;
  const isChange = (station: Station): boolean => !isIn(there, station) && !isIn(here, station);
  return journeys.filter(({ segments }) =>
    segments.every(
      ({ from, to, departs, arrives }, index) =>
        arrives > departs &&
        (index === 0 ? isEnd : isChange)(from) &&
        (index === segments.length - 1 ? isEnd : isChange)(to),
    ),
  );
}

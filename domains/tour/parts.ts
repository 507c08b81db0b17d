import { addDays, type Cents, type Minutes, must, range, sumOf, toCents } from "../../plugin/index.js";
import { cityIn, type Row, SEATS_IN_A_TAXI, type Tour, type Trip, type World } from "./problem.js";

/** What a part adds to a tour, for the whole party. */
interface Share {
  readonly cost: Cents;
  readonly minutes: Minutes;
}

/** Days count from 0, the day on which the party leaves home. */
export interface Leg extends Share {
  readonly type: "leg";
  readonly journey: Row<"journeys">;
  readonly fare: Row<"fares">;
  readonly day: number;
  /** Its stations, each with its city, since two cities may call one alike. */
  readonly start: string;
  readonly end: string;
  /** For a train where a pass is on sale: whether this is the ride with the pass or the one without. */
  readonly withPass?: boolean;
}

export interface Stay extends Share {
  readonly type: "stay";
  readonly hotel: Row<"hotels">;
  readonly day: number;
  readonly nights: number;
  readonly rates: readonly Row<"rates">[];
  /** How many of its nights count towards the chain's refund. */
  readonly chainNights: number;
}

export interface Ride extends Share {
  readonly type: "ride";
  readonly hotel: Row<"hotels">;
  readonly stop: string;
}

export type Offer = Share &
  (
    | { readonly type: "pass"; readonly pass: Row<"passes"> }
    | { readonly type: "refund"; readonly refund: Row<"refunds"> }
  );

/** A tour is a list of parts, and all its totals are sums over them. */
export type Part = Leg | Stay | Ride | Offer;

/** Everything that can be booked for the party. */
export interface Parts {
  readonly trip: Trip;
  readonly home: string;
  readonly cities: readonly string[];
  readonly legs: readonly Leg[];
  readonly stays: readonly Stay[];
  readonly rides: readonly Ride[];
  readonly pass?: Extract<Offer, { type: "pass" }> | undefined;
  readonly refund?: Extract<Offer, { type: "refund" }> | undefined;
}

/** What a personal constraint means. The 0-or-1 model, the search and the agents know only this. */
export type Rule =
  | { readonly bans: (part: Leg | Stay) => boolean }
  | Limit
  | { readonly order: readonly [first: string, second: string] };

/** The weights of a tour's parts add up to at most `max`. Both are whole numbers. */
export interface Limit {
  readonly weigh: (part: Part) => number;
  readonly max: number;
}

export function goalOf({ goal }: Trip): (part: Share) => number {
  return goal === "cost" ? (part) => part.cost : (part) => part.minutes;
}

/** The days on which a party can be on its way, and still see every city in time. */
export function changeDays({ cities, nights, max_nights }: Trip): number[] {
  const fits = (count: number, days: number): boolean => days >= count && days <= count * max_nights;
  return range(nights + 1).filter((day) =>
    range(cities.length + 1).some((seen) => fits(seen, day) && fits(cities.length - seen, nights - day)),
  );
}

const stopName = (city: string, station: string): string => `${station}, ${city}`;

function legsOf({ skeleton: trip, tables }: World, home: string, cities: readonly string[]): Leg[] {
  const [pass] = tables.passes;
  const journeys = new Map(tables.journeys.map((journey) => [journey.id, journey]));
  const days = new Map(changeDays(trip).map((day) => [addDays(trip.start_date, day), day]));
  return tables.fares.flatMap((fare): Leg[] => {
    const [journey, day] = [journeys.get(fare.journey), days.get(fare.date)];
    if (!journey || day === undefined || fare.seats_left < trip.people) return [];
    if (day === 0 ? journey.from !== home : !cities.includes(journey.from)) return [];
    if (day === trip.nights ? journey.to !== home : !cities.includes(journey.to)) return [];
    const price = toCents(fare.price);
    const stops = {
      start: stopName(journey.from, journey.from_station),
      end: stopName(journey.to, journey.to_station),
    };
    const leg: Leg = { type: "leg", journey, fare, day, ...stops, minutes: journey.minutes, cost: price * trip.people };
    if (!pass || journey.mode !== "train") return [leg];
    return [
      { ...leg, withPass: false },
      { ...leg, withPass: true, cost: Math.round((price * (100 - pass.percent_off)) / 100) * trip.people },
    ];
  });
}

function staysAt(hotel: Row<"hotels">, { skeleton: trip, tables }: World): Stay[] {
  const inChain = tables.refunds.some(({ chain }) => chain === hotel.chain);
  const open = tables.rates.filter((rate) => rate.hotel === hotel.id && rate.rooms_left >= trip.rooms);
  const dates = range(trip.nights).map((day) => addDays(trip.start_date, day));
  const byDay = dates.map((date) => open.find((rate) => rate.date === date));
  const days = changeDays(trip);
  return days.flatMap((day) =>
    days.flatMap((until): Stay[] => {
      const nights = until - day;
      if (nights < hotel.min_nights || nights > trip.max_nights) return [];
      const rates = byDay.slice(day, until).filter((rate) => rate !== undefined);
      if (rates.length < nights) return [];
      const cost = sumOf(rates, (rate) => toCents(rate.price)) * trip.rooms;
      return [{ type: "stay", hotel, day, nights, rates, cost, minutes: 0, chainNights: inChain ? nights : 0 }];
    }),
  );
}

export function partsOf(world: World): Parts {
  const { skeleton: trip, tables } = world;
  const home = cityIn(tables, trip.home);
  const cities = trip.cities.map((name) => cityIn(tables, name));
  const taxis = Math.ceil(trip.people / SEATS_IN_A_TAXI);
  const hotels = tables.hotels.filter((hotel) => cities.includes(hotel.city));
  const [[pass], [refund]] = [tables.passes, tables.refunds];
  const ridesAt = (hotel: Row<"hotels">): Ride[] =>
    tables.transfers
      .filter((transfer) => transfer.hotel === hotel.id)
      .map(({ station, price, minutes }) => ({
        type: "ride",
        hotel,
        stop: stopName(hotel.city, station),
        cost: toCents(price) * taxis,
        minutes,
      }));
  return {
    trip,
    home,
    cities,
    legs: legsOf(world, home, cities),
    stays: hotels.flatMap((hotel) => staysAt(hotel, world)),
    rides: hotels.flatMap(ridesAt),
    pass: pass && { type: "pass", pass, cost: toCents(pass.price) * trip.people, minutes: 0 },
    refund: refund && { type: "refund", refund, cost: -toCents(refund.amount), minutes: 0 },
  };
}

/** The parts that no rule bans. */
export function allowedParts(parts: Parts, rules: readonly Rule[]): Parts {
  const isAllowed = (part: Leg | Stay): boolean => !rules.some((rule) => "bans" in rule && rule.bans(part));
  return { ...parts, legs: parts.legs.filter(isAllowed), stays: parts.stays.filter(isAllowed) };
}

/** The bookings that these parts stand for, in the order of travel. */
export function tourOf(parts: readonly Part[]): Tour {
  const byDay = (left: Leg | Stay, right: Leg | Stay): number => left.day - right.day;
  return {
    journeys: parts
      .filter((part) => part.type === "leg")
      .sort(byDay)
      .map(({ fare }) => ({ journey: fare.journey, date: fare.date })),
    stays: parts
      .filter((part) => part.type === "stay")
      .sort(byDay)
      .map(({ hotel, nights, rates }) => ({ hotel: hotel.id, check_in: must(rates[0]).date, nights })),
    rail_pass: parts.some((part) => part.type === "pass"),
  };
}

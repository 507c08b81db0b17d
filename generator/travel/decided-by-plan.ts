import { minBy } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import { ALL_DAY } from "../../model/travel/cells.js";
import { DIRECTIONS, type Journey } from "../../model/travel/journeys.js";
import type { Attraction, Hotel, Records } from "../../model/travel/records.js";
import { leavesTimeFor, slackFor } from "./choices.js";
import type { Seed } from "./proposal.js";

/** By how much a journey must be too late for a visit, with no time at all allowed for getting there. */
const CLEAR_MISS = 65;

/** Not always, or the dearer journey would give the key away. */
const CHEAPER_LOSES_SHARE = 0.6;

/** Of the required attractions, one that could believably open on a single day: it has a gate, and closes early. */
export function singleDaySight(required: readonly Attraction[]): Attraction | undefined {
  const gated = required.filter(({ hours }) => hours && hours !== ALL_DAY);
  return minBy(gated, ({ hours, shortestVisit = 0 }) => (hours?.closes ?? 0) - shortestVisit);
}

/** Pairs of a journey that leaves time for the attraction on its day and one that clearly does not, closest first. */
export function timedApartPairs(journeys: readonly Journey[], attraction: Attraction, random: Random): Seed[] {
  const { hours, shortestVisit = 0 } = attraction;
  const inTime = journeys.filter((journey) => leavesTimeFor(journey, attraction));
  const tooLate = journeys.filter((journey) => hours && slackFor(journey, hours, shortestVisit) <= -CLEAR_MISS);
  const pairs = inTime.flatMap((key) =>
    tooLate.filter((rival) => rival.direction === key.direction).map((rival) => [key, rival] as const),
  );
  const apart = new Map(
    pairs.map((pair) => [pair, Math.abs(pair[0].departs - pair[1].departs) * random.between(1, 2)]),
  );
  const cheaperLoses = random.chance(CHEAPER_LOSES_SHARE);
  const isOff = ([key, rival]: (typeof pairs)[number]): number =>
    Number((rival.price ?? 0) < (key.price ?? 0) !== cheaperLoses);
  return pairs.sort((left, right) => isOff(left) - isOff(right) || (apart.get(left) ?? 0) - (apart.get(right) ?? 0));
}

/** The dearer rooms must outweigh this share of the trip: the margin, and the taxis that a lower bound leaves out. */
const TELLING_SHARE = 0.16;

/** Pairs of a hotel and one so much dearer that a budget could tell them apart. */
export function pricedApartPairs(hotels: readonly Hotel[], records: Records, random: Random): Seed[] {
  const { days, people, rooms } = records.trip;
  const middle = (records: readonly { price: number | undefined }[]): number =>
    records.map(({ price }) => price ?? 0).sort((left, right) => left - right)[records.length >> 1] ?? 0;
  const fares = middle(DIRECTIONS.flatMap((direction) => records.journeys[direction]));
  const rest = 2 * people * (fares + (days - 1) * middle(records.restaurants));
  const stay = ({ price = 0 }: Hotel): number => price * (days - 1) * rooms;
  const pairs = hotels.flatMap((key) =>
    hotels
      .filter((rival) => stay(rival) - stay(key) >= TELLING_SHARE * (rest + stay(key)))
      .map((rival) => [key, rival] as const),
  );
  return random.shuffle(pairs);
}

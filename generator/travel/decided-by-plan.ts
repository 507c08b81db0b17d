import { minBy } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import { ALL_DAY } from "../../model/travel/cells.js";
import { DIRECTIONS, type Journey } from "../../model/travel/journeys.js";
import { type Attraction, type Hotel, type Records, roadFromTo } from "../../model/travel/records.js";
import { carsFor } from "../../model/travel/together.js";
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

/** The dearer stay must outweigh this share of the trip: the margin, and the taxis that a lower bound leaves out. */
const TELLING_SHARE = 0.13;

/** Nobody would choose a hotel that is further than this from every sight. */
const MOST_MINUTES_TO_A_SIGHT = 30;
const WAITING_SHARE = 0.8;

/** Pairs of a hotel and one whose rooms and daily taxis cost so much more that a budget could tell them apart. */
export function pricedApartPairs(hotels: readonly Hotel[], records: Records, random: Random): Seed[] {
  const { days, people, rooms } = records.trip;
  const middle = (records: readonly { price: number | undefined }[]): number =>
    records.map(({ price }) => price ?? 0).sort((left, right) => left - right)[records.length >> 1] ?? 0;
  const fares = middle(DIRECTIONS.flatMap((direction) => records.journeys[direction]));
  const rest = 2 * people * (fares + (days - 1) * middle(records.restaurants));
  const stays = hotels.map((hotel) => {
    const roads = records.attractions.flatMap(({ name }) => roadFromTo(records, hotel.name, name) ?? []);
    const { fare = 0, minutes = 0 } = minBy(roads, (road) => road.fare) ?? {};
    return { hotel, minutes, cost: (days - 1) * ((hotel.price ?? 0) * rooms + 2 * fare * carsFor(records.trip)) };
  });
  const pairs = stays
    .filter(({ minutes }) => minutes <= MOST_MINUTES_TO_A_SIGHT)
    .flatMap((key) =>
      stays
        .filter((rival) => rival.cost - key.cost >= TELLING_SHARE * (rest + key.cost))
        .map((rival) => [key.hotel, rival.hotel] as const),
    );
  // A cheap hotel far out can rarely lose by the margin, so nearly every sandbox that has one waits for that.
  const waits = stays.some(({ minutes }) => minutes > MOST_MINUTES_TO_A_SIGHT) && random.chance(WAITING_SHARE);
  return random.shuffle(pairs).filter(([key, rival]) => !waits || (rival.price ?? 0) < (key.price ?? 0));
}

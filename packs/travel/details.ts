import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import { MINUTES_PER_DAY } from "../../model/time.js";
import type { Attraction, Hotel, Hours, Place, Restaurant } from "../../model/travel/pack.js";
import { SERVICES, TAGS, type Term } from "../../model/travel/vocabulary.js";
import type { Cuisine, SightKind } from "./lexicon.js";
import { priced } from "./prices.js";

/** All that a record holds beside its name and where it is. */
export type Details<Record extends Place> = Omit<Record, keyof Place>;

/** A usual night in yuan, by stars from one to five. */
export const NIGHTLY_RATES = [120, 185, 310, 500, 920] as const;

/** How often a hotel has each service, at two stars and at five. A share below 0 keeps it from three stars too. */
const SERVICE_SHARES: readonly (readonly [Term, number, number])[] = [
  [SERVICES.parking, 0.45, 0.45],
  [SERVICES.laundry, 0.55, 0.25],
  [SERVICES.casting, 0.4, 0.4],
  [SERVICES.robot, 0.2, 0.4],
  [SERVICES.gym, 0.1, 0.95],
  [SERVICES.pool, -0.45, 0.9],
  [SERVICES.spa, -0.35, 0.7],
];

export const LATEST_RENOVATION = 2025;

function rating(random: Random, lowest: number, highest: number): number {
  return Math.round(random.between(lowest, highest) * 10) / 10;
}

export function hotelDetails(stars: number, level: number, random: Random): Details<Hotel> {
  const grandeur = (stars - 2) / 3;
  const has = ([, plain, grand]: (typeof SERVICE_SHARES)[number]): boolean =>
    random.chance(plain + (grand - plain) * grandeur);
  return {
    stars,
    price: priced(must(NIGHTLY_RATES[stars - 1]) * random.between(0.78, 1.28), level),
    rating: rating(random, 3.8 + grandeur * 0.4, 4.75 + grandeur * 0.2),
    renovated: random.integer(2012, LATEST_RENOVATION),
    services: SERVICE_SHARES.filter(has).map(([service]) => service),
  };
}

function hours(random: Random, opening: readonly number[], closing: readonly number[]): Hours {
  return { opens: random.pick(opening) * 60, closes: random.pick(closing) * 60 };
}

const SIGHT_HOURS: Readonly<Record<SightKind["hours"], (random: Random, visit: number) => Hours>> = {
  museum: (random) => hours(random, [9, 9, 9.5, 10], [16.5, 17, 17]),
  day: (random) => hours(random, [8, 8, 8.5, 9], [17, 17.5, 18, 18.5]),
  evening: (random) => hours(random, [9, 9.5, 10], [21, 21.5, 22]),
  short: (random) => (random.chance(0.5) ? hours(random, [9, 9.5], [12.5, 13]) : hours(random, [13, 13.5], [17, 17.5])),
  late: (random) => hours(random, [13, 14], [21.5, 22]),
  night: (random) => hours(random, [17, 17.5], [22]),
  // The first visitors are through by 14:30, and the last are let in soon after them.
  outing: (random, visit) => hours(random, [14.5 - visit], [15.5, 16]),
  open: () => ({ opens: 0, closes: MINUTES_PER_DAY }),
};

const [MONDAY, TUESDAY, SUNDAY] = [1, 2, 7];

/** Closing days with their weights. Most museums rest on Monday, and a small house often for a second day. */
// biome-ignore format: one row to a line
const CLOSING_DAYS: Readonly<Record<SightKind["hours"], readonly (readonly [readonly number[], number])[]>> = {
  museum: [[[MONDAY], 10], [[MONDAY, TUESDAY], 1], [[MONDAY, SUNDAY], 1], [[TUESDAY], 2], [[], 6]],
  short: [[[MONDAY], 1], [[MONDAY, TUESDAY], 2], [[MONDAY, SUNDAY], 2]],
  day: [[[MONDAY], 1], [[], 7]],
  evening: [[[MONDAY], 1], [[TUESDAY], 1], [[], 10]],
  late: [[[MONDAY], 1], [[], 1]],
  night: [[[], 1]],
  outing: [[[MONDAY], 2], [[TUESDAY], 1], [[], 6]],
  open: [[[], 1]],
};

export function attractionDetails(
  kind: SightKind,
  level: number,
  random: Random,
): Omit<Details<Attraction>, "description"> {
  const ticket = Math.round((kind.ticket * random.between(0.7, 1.4)) / 5) * 5;
  return {
    type: kind.type,
    rating: rating(random, 4.25, 4.94),
    price: random.chance(kind.freeShare) ? 0 : priced(ticket, level),
    ...SIGHT_HOURS[kind.hours](random, kind.visitHours[0]),
    closedOn: random.weighted(CLOSING_DAYS[kind.hours], ([, weight]) => weight)[0],
    minHours: kind.visitHours[0],
    maxHours: kind.visitHours[1],
  };
}

const DINNER_ONLY_SHARE = 0.1;
/** Bills in yuan: below the first a place opens for breakfast, and from the second it is one for an occasion. */
const [SNACK_BILL, DINNER_HOUSE_BILL] = [45, 70];
const MUST_EAT_RATING = 4.7;

export function restaurantDetails(cuisine: Cuisine, level: number, random: Random): Details<Restaurant> {
  const isDinnerHouse = cuisine.bill >= DINNER_HOUSE_BILL;
  const dinnerOnly = random.chance(cuisine.dinnerOnly ?? (isDinnerHouse ? DINNER_ONLY_SHARE : 0));
  const opening = cuisine.bill < SNACK_BILL ? [6.5, 7, 8] : [10, 10.5, 11];
  const score = rating(random, 3.7, 4.94);
  const tags = [TAGS.onlineQueue, TAGS.outdoor, TAGS.waitingArea];
  if (isDinnerHouse) tags.push(TAGS.privateRoom, TAGS.birthday);
  if (score >= MUST_EAT_RATING) tags.push(TAGS.mustEat);
  const price = priced(cuisine.bill * random.between(0.65, 1.45), level);
  const { opens, closes } = dinnerOnly
    ? hours(random, [16.5, 17], [22.5, 23, 23.5])
    : hours(random, opening, [21, 21.5, 22, 22.5]);
  const shown = random.sample(tags, random.pick([0, 1, 1, 1, 2, 2]));
  return { cuisines: [cuisine.name], price, rating: score, opens, closes, tags: shown };
}

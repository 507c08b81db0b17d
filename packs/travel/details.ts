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

/** How often a hotel has each service, at two stars and at five. */
const SERVICE_SHARES: readonly (readonly [Term, number, number])[] = [
  [SERVICES.parking, 0.45, 0.45],
  [SERVICES.laundry, 0.55, 0.25],
  [SERVICES.casting, 0.4, 0.4],
  [SERVICES.robot, 0.2, 0.4],
  [SERVICES.gym, 0.1, 0.8],
  [SERVICES.pool, 0, 0.7],
  [SERVICES.spa, 0, 0.6],
];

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
    renovated: random.integer(2012, 2025),
    services: SERVICE_SHARES.filter(has).map(([service]) => service),
  };
}

function hours(random: Random, opening: readonly number[], closing: readonly number[]): Hours {
  return { opens: random.pick(opening) * 60, closes: random.pick(closing) * 60 };
}

const SIGHT_HOURS: Readonly<Record<SightKind["hours"], (random: Random) => Hours>> = {
  museum: (random) => hours(random, [9, 9, 9.5, 10], [17, 17, 17.5, 18]),
  day: (random) => hours(random, [7.5, 8, 8.5, 9], [17, 17.5, 18, 18.5]),
  evening: (random) => hours(random, [9, 9.5, 10], [21, 21.5, 22]),
  short: (random) => (random.chance(0.5) ? hours(random, [9, 9.5], [12.5, 13]) : hours(random, [13, 13.5], [17, 17.5])),
  open: () => ({ opens: 0, closes: MINUTES_PER_DAY }),
};

export function attractionDetails(kind: SightKind, level: number, random: Random): Details<Attraction> {
  const ticket = Math.round((kind.ticket * random.between(0.7, 1.4)) / 5) * 5;
  return {
    type: kind.type,
    description: kind.description,
    rating: rating(random, 3.9, 4.94),
    price: random.chance(kind.freeShare) ? 0 : priced(ticket, level),
    ...SIGHT_HOURS[kind.hours](random),
    closedOn: kind.hours === "museum" && random.chance(0.75) ? [random.pick([1, 1, 1, 1, 2])] : [],
    minHours: kind.visitHours[0],
    maxHours: kind.visitHours[1],
  };
}

const DINNER_ONLY_SHARE = 0.12;
const CHEAPEST_DINNER_HOUSE = 70;

export function restaurantDetails(cuisine: Cuisine, level: number, random: Random): Details<Restaurant> {
  const dinnerOnly = cuisine.bill >= CHEAPEST_DINNER_HOUSE && random.chance(DINNER_ONLY_SHARE);
  return {
    cuisines: [cuisine.name],
    price: priced(cuisine.bill * random.between(0.65, 1.45), level),
    rating: rating(random, 3.7, 4.94),
    ...(dinnerOnly ? hours(random, [16.5, 17], [22.5, 23, 23.5]) : hours(random, [10, 10.5, 11], [21, 21.5, 22, 22.5])),
    tags: random.sample(Object.values(TAGS), random.pick([0, 1, 1, 1, 2, 2])),
  };
}

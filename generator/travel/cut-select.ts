import { distinct, groupBy, minBy } from "../../model/collections.js";
import { Lowest } from "../../model/lowest.js";
import { oncePer } from "../../model/once.js";
import type { Random } from "../../model/random.js";
import type { Attraction, Hotel, Journey, Place, Places, Restaurant, Text } from "../../model/travel/pack.js";
import type { Mode } from "../../model/travel/requirement.js";
import { kilometersApart } from "../../packs/travel/routes.js";

/** Whether a spec named this place, brand, number or other word. */
export type Asked = (text: Text | undefined) => boolean;
export const NOTHING_ASKED: Asked = () => false;

export interface Listing {
  readonly restaurant: Restaurant;
  readonly near: Place;
}

export interface ChosenPlaces {
  readonly hotels: readonly Hotel[];
  readonly attractions: readonly Attraction[];
  readonly listings: readonly Listing[];
}

/** How many of the sights are to be closed on a day of the trip, as far as the city allows. Absent: as they come. */
export type ClosedSights = "none" | "half" | undefined;

interface Visit {
  /** One for each day of the trip. */
  readonly weekdays: readonly number[];
  readonly closedSights: ClosedSights;
  readonly ample: boolean;
  readonly outlying: Outlying;
}

/** Which places far out of town are wanted. Others come only if they are asked for, or the town has too few. */
export type Outlying = "hotels" | "attractions" | undefined;

const HOTELS = 19;
const OUTLYING = { kilometers: 22, hotels: 6, attractions: 12 };
const AMPLE = { moreSights: 22, moreJourneys: 10 };
const JOURNEYS_EACH_WAY: Readonly<Record<Mode, number>> = { train: 12, flight: 8 };
/** Of the records that have a brand, cuisine or the like that a spec asks for, so many are sure to be there. */
const OF_EACH_ASKED = 3;
const NEAR_KILOMETERS = 2;
const NEAREST_KEPT = 14;
/** Where too few are near, the list reaches further, but never beyond a short ride. */
const FEWEST_LISTED = 3;
const SHORT_RIDE_KILOMETERS = 3;

/** `count` records, or more if more are needed, in random order. */
function fill<T>(needed: readonly T[], pool: readonly T[], count: number, random: Random): T[] {
  const kept = distinct(needed);
  return random.shuffle(distinct([...kept, ...random.shuffle(pool)]).slice(0, Math.max(count, kept.length)));
}

function askedFor<T>(
  pool: readonly T[],
  wordsOf: (record: T) => (Text | undefined)[],
  asked: Asked,
  random: Random,
): T[] {
  if (asked === NOTHING_ASKED) return [];
  const matches = pool
    .filter((record) => wordsOf(record).some(asked))
    .flatMap((record) =>
      wordsOf(record)
        .filter(asked)
        .map((word) => ({ word, record })),
    );
  return [...groupBy(matches, ({ word }) => JSON.stringify(word)).values()].flatMap((group) =>
    random.sample(group, OF_EACH_ASKED).map(({ record }) => record),
  );
}

function oneOfEach<T>(pool: readonly T[], sortOf: (record: T) => unknown, most: number, random: Random): T[] {
  return random.sample([...groupBy(pool, sortOf).values()], most).map((group) => random.pick(group));
}

/** The nearest few on a flat map, in one pass: a user's city may have tens of thousands of restaurants. */
function shortlist({ latitude, longitude }: Place, all: readonly Restaurant[]): Restaurant[] {
  const squeeze = Math.cos((latitude * Math.PI) / 180);
  const best = new Lowest<Restaurant>(NEAREST_KEPT);
  for (const it of all) best.offer(it, (it.latitude - latitude) ** 2 + ((it.longitude - longitude) * squeeze) ** 2);
  return best.values;
}

const nearestAmong = oncePer((_all: readonly Restaurant[]) => new Map<Place, Restaurant[]>());

function nearestTo(place: Place, all: readonly Restaurant[]): Restaurant[] {
  const nearest =
    nearestAmong(all).get(place) ??
    shortlist(place, all).filter(
      (restaurant, rank) =>
        kilometersApart(place, restaurant) <= (rank < FEWEST_LISTED ? SHORT_RIDE_KILOMETERS : NEAR_KILOMETERS),
    );
  nearestAmong(all).set(place, nearest);
  return nearest;
}

function listRestaurants(
  { hotels, attractions }: Omit<ChosenPlaces, "listings">,
  all: readonly Restaurant[],
  days: number,
  asked: Asked,
  random: Random,
): Listing[] {
  const wordsOf = ({ name, cuisines, tags }: Restaurant): Text[] => [name, ...cuisines, ...tags];
  const list = (near: Place, count: number): Listing[] => {
    const pool = nearestTo(near, all);
    const needed = asked(near.name) ? askedFor(pool, wordsOf, asked, random) : [];
    return fill(needed, pool, count, random).map((restaurant) => ({ restaurant, near }));
  };
  const listings = [
    ...attractions.flatMap((attraction) => list(attraction, random.integer(8, 11))),
    ...hotels.flatMap((hotel) => list(hotel, asked(hotel.name) ? 9 : FEWEST_LISTED)),
  ];
  // An agent finds a restaurant only through a place, so any other that is needed goes under the nearest one.
  const listed = new Set(listings.map(({ restaurant }) => restaurant));
  const anchorOf = (restaurant: Restaurant): Place | undefined =>
    [attractions, hotels]
      .map((places) => minBy<Place>(places, (place) => kilometersApart(place, restaurant)))
      .find((place) => place && kilometersApart(place, restaurant) <= SHORT_RIDE_KILOMETERS);
  const isEnough = listed.size >= 4 * days;
  if (isEnough && asked === NOTHING_ASKED) return random.shuffle(listings);
  const unlisted = all.filter(
    (it) => !listed.has(it) && (!isEnough || wordsOf(it).some(asked)) && (asked(it.name) || anchorOf(it)),
  );
  const needed = askedFor(unlisted, wordsOf, asked, random);
  for (const restaurant of isEnough ? distinct(needed) : fill(needed, unlisted, 4 * days - listed.size, random)) {
    // One that a spec names is found by that name, however far out it lies.
    listings.push({ restaurant, near: anchorOf(restaurant) ?? restaurant });
  }
  return random.shuffle(listings);
}

const closesDuring = ({ weekdays }: Visit, { closedOn }: Attraction | Restaurant): boolean =>
  !!closedOn?.some((weekday) => weekdays.includes(weekday));

/** The made-up ones that lie far from the middle of their kind. A user's own places are all wanted, wherever they are. */
const farAmong = oncePer((places: readonly Place[]): ReadonlySet<Place> => {
  const middle = (read: (place: Place) => number): number =>
    places.map(read).sort((left, right) => left - right)[places.length >> 1] ?? 0;
  const centre = { latitude: middle((it) => it.latitude), longitude: middle((it) => it.longitude) };
  return new Set(places.filter((it) => it.synthesised === "all" && kilometersApart(centre, it) > OUTLYING.kilometers));
});

function byRemoteness<T extends Place>(all: readonly T[]): { near: T[]; far: T[] } {
  const far = farAmong(all);
  return { near: all.filter((it) => !far.has(it)), far: all.filter((it) => far.has(it)) };
}

function chooseHotels(all: readonly Hotel[], { outlying }: Visit, asked: Asked, random: Random): Hotel[] {
  const { near, far } = byRemoteness(all);
  const needed = [
    ...askedFor(all, ({ name }) => [name], asked, random),
    ...askedFor(near, ({ brand, services }) => [brand, ...services], asked, random),
    ...oneOfEach(near, ({ stars }) => stars, 5, random),
    ...(outlying === "hotels" ? random.sample(far, OUTLYING.hotels) : []),
  ];
  return fill(fill(needed, near, HOTELS, random), all, HOTELS, random);
}

function chooseSights(all: readonly Attraction[], visit: Visit, asked: Asked, random: Random): Attraction[] {
  const count = Math.max(12, 2 * visit.weekdays.length + 4) + (visit.ample ? AMPLE.moreSights : 0);
  const { near, far } = byRemoteness(all);
  const closed = near.filter((it) => closesDuring(visit, it));
  const pool = visit.closedSights === "none" ? near.filter((it) => !closesDuring(visit, it)) : near;
  const varied = distinct([
    ...askedFor(all, ({ name }) => [name], asked, random),
    ...askedFor(near, ({ type }) => [type], asked, random),
    ...oneOfEach(pool, ({ type }) => type.en ?? type.zh, 6, random),
    ...random.sample(
      pool.filter(({ price }) => price === 0),
      2,
    ),
  ]);
  const closedAlready = varied.filter((it) => closesDuring(visit, it));
  const half = visit.closedSights === "half" ? fill(closedAlready, closed, count / 2, random) : [];
  const inTown = fill([...varied, ...half], pool, count, random);
  const dayTrips = visit.outlying === "attractions" ? random.sample(far, OUTLYING.attractions) : [];
  return fill([...inTown, ...dayTrips], all, count, random);
}

/** A varied share of a city's places, in random order. */
export function choosePlaces(places: Places, visit: Visit, asked: Asked, random: Random): ChosenPlaces {
  const hotels = chooseHotels(places.hotels, visit, asked, random);
  const attractions = chooseSights(places.attractions, visit, asked, random);
  // The tools list restaurants by a point, so two places at one point would show each other's.
  const points = new Set<string>();
  const isFirstThere = ({ latitude, longitude }: Place): boolean =>
    points.size < points.add(`${latitude},${longitude}`).size;
  const anchors = { attractions: attractions.filter(isFirstThere), hotels: hotels.filter(isFirstThere) };
  // The format cannot say that a restaurant is closed on a day, so one that would be is left out.
  const open = places.restaurants.filter((it) => !closesDuring(visit, it));
  const restaurants = open.length < places.restaurants.length ? open : places.restaurants;
  return { hotels, attractions, listings: listRestaurants(anchors, restaurants, visit.weekdays.length, asked, random) };
}

/** One direction's journeys, in random order. `numbers` holds those in use, since a number belongs to one journey. */
export function chooseJourneys(
  pool: readonly Journey[],
  { mode, ample }: { readonly mode: Mode; readonly ample: boolean },
  numbers: Set<string>,
  asked: Asked,
  random: Random,
): Journey[] {
  const wordsOf = ({ segments, seatClass }: Journey): (Text | undefined)[] => [
    seatClass,
    ...segments.flatMap(({ number, carrier, aircraft }) => [{ en: number }, carrier, aircraft?.manufacturer]),
  ];
  const preferred = distinct([
    ...askedFor(pool, wordsOf, asked, random),
    ...oneOfEach(pool, ({ segments }) => segments.length > 1, 2, random),
    ...oneOfEach(pool, ({ seatClass }) => seatClass.en ?? seatClass.zh, 3, random),
  ]);
  const count = JOURNEYS_EACH_WAY[mode] + (ample ? AMPLE.moreJourneys : 0);
  const chosen: Journey[] = [];
  for (const journey of distinct([...preferred, ...random.shuffle(pool)])) {
    if (chosen.length >= Math.max(count, preferred.length)) break;
    if (journey.segments.some(({ number }) => numbers.has(number))) continue;
    for (const { number } of journey.segments) numbers.add(number);
    chosen.push(journey);
  }
  return random.shuffle(chosen);
}

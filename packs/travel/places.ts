import { range } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Random } from "../../model/random.js";
import type { Attraction, Hotel, Place, Places, Position, Restaurant } from "../../model/travel/pack.js";
import { type Term, term } from "../../model/travel/vocabulary.js";
import { attractionDetails, hotelDetails, restaurantDetails } from "./details.js";
import { type Cuisine, type Lexicon, named, type SightKind } from "./lexicon.js";
import { usualRoads } from "./prices.js";
import { DAY_TRIPS, describeSight } from "./sights.js";

export interface District extends Position {
  /** As an address ends: "Gulou District, Nanjing". */
  readonly area: Term;
}

/** What a city's places are made from. */
export interface CityPlan {
  readonly name: Term;
  readonly districts: readonly District[];
  /** Where its day trips go. */
  readonly outskirts: readonly Position[];
  /** How far from its district's point a street may lie. */
  readonly spreadMeters: number;
  readonly words: Lexicon;
  readonly localCuisine: Cuisine;
  /** The currency's price level, and how dear the city's hotels and meals are beside that. */
  readonly level: number;
  readonly dearness: number;
}

interface Street extends District {
  readonly name: Term;
}

const STREETS = 16;
const ATTRACTIONS = 38;
const HOTELS = 40;
const RESTAURANTS_PER_STREET = 16;
const DAY_TRIPS_PER_VILLAGE = 4;
const RESTAURANTS_PER_LANE = 6;
const OUTSKIRTS_METERS = 32_000;
const STREET_RADIUS_METERS = 450;
const LOCAL_CUISINE_SHARE = 0.3;
const METERS_PER_DEGREE = 111_195;

/** A position `meters` away, at `bearing` radians from north. */
export function moved(from: Position, meters: number, bearing: number): Position {
  const north = (meters * Math.cos(bearing)) / METERS_PER_DEGREE;
  const east = (meters * Math.sin(bearing)) / METERS_PER_DEGREE / Math.cos((from.latitude * Math.PI) / 180);
  const rounded = (degrees: number): number => Math.round(degrees * 1e6) / 1e6;
  return { latitude: rounded(from.latitude + north), longitude: rounded(((from.longitude + east + 540) % 360) - 180) };
}

function within(meters: number, of: Position, random: Random): Position {
  return moved(of, meters * Math.sqrt(random.between(0.02, 1)), random.between(0, 2 * Math.PI));
}

/** Puts places on streets, each under a name that no other has in either language. */
class Town {
  readonly streets: readonly Street[];
  readonly #taken: Set<string>;

  constructor(
    readonly plan: CityPlan,
    districts: readonly District[],
    streets: number,
    readonly random: Random,
    taken: Set<string>,
  ) {
    this.#taken = taken;
    this.streets = random.sample(plan.words.streets, streets).map((name, index) => {
      const district = must(districts[index % districts.length]);
      return { name, area: district.area, ...within(plan.spreadMeters, district, random) };
    });
  }

  street(index: number): Street {
    return must(this.streets[index % this.streets.length]);
  }

  /** Undefined if the name is taken. */
  open(name: Term, street: Street): Place | undefined {
    if (this.#taken.has(name.en) || this.#taken.has(name.zh)) return undefined;
    this.#taken.add(name.en).add(name.zh);
    const address = this.plan.words.address(this.random.integer(1, 399), street.name, street.area);
    const { latitude, longitude } = within(STREET_RADIUS_METERS, street, this.random);
    return { name, address, latitude, longitude, synthesised: "all" };
  }
}

/** One for each word, of each kind in turn. */
function attractions(town: Town, sights: readonly SightKind[], words: readonly Term[]): Attraction[] {
  const { plan, random } = town;
  const kinds = random.shuffle(sights);
  return words.flatMap((word, index) => {
    const kind = must(kinds[index % kinds.length]);
    const place = town.open(named(kind.pattern, word), town.street(index));
    const description = describeSight(kind, random);
    return place ? [{ ...place, description, ...attractionDetails(kind, plan.level, random) }] : [];
  });
}

const HOTELS_PER_CHAIN = 4;

function hotels(town: Town): Hotel[] {
  const { plan, random } = town;
  const { chains, hotelNames, hotelPatterns } = plan.words;
  const hotel = (name: Term, street: Street, stars: number, brand?: Term): Hotel[] => {
    const place = town.open(name, street);
    return place ? [{ ...place, ...hotelDetails(stars, plan.level * plan.dearness, random), brand }] : [];
  };
  const branded = chains.flatMap(({ brand, stars, pattern }) =>
    random.sample(town.streets, HOTELS_PER_CHAIN).flatMap((street) => {
      const branch = term(`${plan.name.en} ${street.name.en}`, `${plan.name.zh}${street.name.zh}`);
      return hotel(named(pattern, branch), street, random.pick(stars), brand);
    }),
  );
  const independent = random.sample(hotelNames, HOTELS - branded.length).flatMap((word, index) => {
    const stars = must([3, 2, 4, 5, 3, 2][index % 6]);
    const pattern = hotelPatterns[stars === 2 ? 0 : stars === 5 ? 2 : 1];
    return hotel(named(pattern, word), random.pick(town.streets), stars);
  });
  return [...branded, ...independent];
}

/** Of a like hotel's rate in town. */
const COUNTRY_RATE = 0.9;

function countryHotels(country: Town): Hotel[] {
  const { plan, random } = country;
  return random.sample(plan.words.hotelNames, country.streets.length).flatMap((word, index) => {
    const place = country.open(named(term("* Country Lodge", "*山庄"), word), country.street(index));
    const level = plan.level * plan.dearness * COUNTRY_RATE;
    return place ? [{ ...place, ...hotelDetails(2 + (index % 3), level, random) }] : [];
  });
}

function restaurants(town: Town, perStreet: number): Restaurant[] {
  const { plan, random } = town;
  return range(town.streets.length * perStreet).flatMap((index) => {
    const street = town.street(index);
    const cuisine = random.chance(LOCAL_CUISINE_SHARE) ? plan.localCuisine : random.pick(plan.words.cuisines);
    const name = named(random.pick(cuisine.patterns), random.pick(plan.words.houseNames));
    const place =
      town.open(name, street) ??
      town.open(term(`${name.en} (${street.name.en})`, `${name.zh}(${street.name.zh}店)`), street);
    return place ? Object.assign(place, restaurantDetails(cuisine, plan.level * plan.dearness, random)) : [];
  });
}

/** Points in the country round a city, at these bearings in degrees. */
export function outskirtsOf(centre: Position, bearings: readonly number[] = [30, 150, 270]): Position[] {
  return bearings.map((degrees) => moved(centre, OUTSKIRTS_METERS, (degrees * Math.PI) / 180));
}

export function synthesisePlaces(plan: CityPlan, random: Random): Places {
  const taken = new Set<string>();
  const town = new Town(plan, plan.districts, STREETS, random, taken);
  const area = named(term("outskirts of *", "*市郊"), plan.name);
  const villages = plan.outskirts.map((position) => ({ ...position, area }));
  const country = new Town(plan, villages, 2 * villages.length, random.fork("outskirts"), taken);
  const words = random.sample(plan.words.sightNames, ATTRACTIONS + villages.length * DAY_TRIPS_PER_VILLAGE);
  return {
    attractions: [
      ...attractions(town, plan.words.sights, words.slice(0, ATTRACTIONS)),
      ...attractions(country, DAY_TRIPS, words.slice(ATTRACTIONS)),
    ],
    hotels: [...hotels(town), ...countryHotels(country)],
    restaurants: [...restaurants(town, RESTAURANTS_PER_STREET), ...restaurants(country, RESTAURANTS_PER_LANE)],
    roads: { model: usualRoads(plan.level) },
  };
}

import {
  addDays,
  anyName,
  type City,
  type CityPack,
  cityCalled,
  type Difficulty,
  datesIn,
  distinct,
  InputError,
  type IsoDate,
  isSetback,
  kilometersApart,
  type Mistake,
  must,
  type Position,
  type Setback,
  type Start,
  timetableDates,
  z,
} from "../../plugin/index.js";
import { citiesNamed } from "./kind.js";
import { KINDS, LIMITS } from "./limits.js";
import { CITY_COUNTS, GOALS, type TourSchemas, type Trip } from "./problem.js";

export interface Profile {
  readonly cities: number;
  readonly hotels: number;
  /** Personal constraints about one city or one journey at a time. */
  readonly wishes: readonly [least: number, most: number];
  /** Limits and offers that span the trip: how many are drawn, and how many must each change the optimum. */
  readonly limits: number;
  readonly offers: readonly [least: number, most: number];
  readonly deciding: number;
  /** The cheap method that must miss the key. */
  readonly defeats?: "greedy" | "local";
}

export const PROFILES: Readonly<Record<Difficulty, Profile>> = {
  easy: { cities: 3, hotels: 2, wishes: [1, 1], limits: 1, offers: [0, 0], deciding: 0 },
  standard: { cities: 4, hotels: 3, wishes: [1, 2], limits: 1, offers: [0, 1], deciding: 1, defeats: "greedy" },
  hard: { cities: 4, hotels: 3, wishes: [1, 2], limits: 2, offers: [1, 1], deciding: 2, defeats: "local" },
  expert: { cities: 5, hotels: 3, wishes: [1, 2], limits: 3, offers: [2, 2], deciding: 3, defeats: "local" },
};

export const flags = {
  cities: z
    .int()
    .min(CITY_COUNTS.min)
    .max(CITY_COUNTS.max)
    .describe("How many cities a tour visits (default: by difficulty)"),
  goal: z.enum(GOALS).describe("What a tour minimises (default: time in every fourth task, cost in the rest)"),
};
export type Flags = z.output<z.ZodObject<typeof flags>>;

export const groupOf = (cities: number): string => `cities${cities}`;

const FIRST_DATE = "2026-03-02";
const DAYS_IN_SEASON = 260;
/** A tour's cities are drawn from so many times as many of the nearest. */
const NEIGHBOURHOOD = 2.5;

export function positionOf(city: City): Position | undefined {
  return city.stations.find((station) => station.position)?.position;
}

const hasHotels = (city: City): boolean => positionOf(city) !== undefined && (city.places?.().hotels.length ?? 0) > 0;
/** The pack's own cities are visited. Those that only complete it can be home. */
const visitable = (pack: CityPack): City[] => pack.cities.filter((city) => !city.supporting && hasHotels(city));

/** The number of cities for a run. A pack that has too few for a difficulty below `expert` gives what it has. */
export function cityCount(difficulty: Difficulty, wanted: number | undefined, pack: CityPack): number {
  const usual = PROFILES[difficulty].cities;
  if (difficulty === "expert" && wanted !== undefined && wanted < usual) {
    const cause = `an expert tour has at least ${usual} cities`;
    throw new InputError({ place: "--cities", cause, fix: "Raise it, or use --difficulty hard." });
  }
  const most = Math.min(visitable(pack).length, pack.cities.filter(positionOf).length - 1);
  const count = wanted ?? (difficulty === "expert" ? usual : Math.max(CITY_COUNTS.min, Math.min(usual, most)));
  if (count <= most) return count;
  throw new InputError({
    place: "--pack",
    cause: `these tours need ${count} cities with hotels and one more as home, and the pack has enough for ${most}`,
    fix: `Add a city with \`planforge pack new\`${most >= CITY_COUNTS.min ? `, or ask for --cities ${most} at a difficulty below expert` : ""}.`,
  });
}

export function skeletonMistakes(given: Partial<Trip>, pack: CityPack): Mistake[] {
  const { home, cities = [], nights, max_nights, people, rooms } = given;
  const mistakes: Mistake[] = [];
  const named = [
    ...(home === undefined ? [] : [{ name: home, path: ["home"] }]),
    ...cities.map((name, index) => ({ name, path: ["cities", index] })),
  ].map((entry) => ({ ...entry, city: cityCalled(pack, entry.name) }));
  for (const [index, { name, path, city }] of named.entries()) {
    if (!city || !positionOf(city)) {
      const known = pack.cities.filter(positionOf).map((other) => anyName(other.name));
      mistakes.push({
        path,
        cause: `the pack has no city "${name}" with a station`,
        fix: `It has ${known.join(", ")}.`,
      });
    } else if (named.findIndex((other) => other.city === city) < index)
      mistakes.push({ path, cause: `${name} is named twice`, fix: "A tour passes each city once." });
    else if (path[0] === "cities" && !hasHotels(city))
      mistakes.push({ path, cause: `the pack has no hotel in ${name}`, fix: "Add one, or visit another city." });
  }
  const longest = cities.length * (max_nights ?? 4);
  if (nights !== undefined && cities.length > 0 && (nights < cities.length || nights > longest)) {
    const fix = `Give ${cities.length} to ${longest} nights.`;
    mistakes.push({ path: ["nights"], cause: `${nights} nights can't be spread over ${cities.length} cities`, fix });
  }
  if (people !== undefined && rooms !== undefined && rooms > people)
    mistakes.push({ path: ["rooms"], cause: "there are more rooms than people", fix: `Take at most ${people}.` });
  return mistakes;
}

/**
 * Where a pack gives prices by date, tours start on a date that lets them use those prices throughout.
 * Otherwise they keep to the dates of its timetable, if it has any.
 */
function pricedStarts(cities: readonly City[], pack: CityPack, nights: number): IsoDate[] {
  const records = cities.flatMap((city) => [
    ...(city.places?.().hotels ?? []),
    ...[...(pack.timetables.get(city)?.values() ?? [])].flat(),
  ]);
  const dates = new Set(records.flatMap((record) => Object.keys(record.prices ?? {})));
  const span = dates.size === 0 && timetableDates(pack);
  if (span) return datesIn({ first: span.first, last: addDays(span.last, -nights) });
  const covering = [...dates].filter((date) => dates.has(addDays(date, nights - 1)));
  return (covering.length > 0 ? covering : [...dates]).sort();
}

export interface Outline {
  readonly trip: Trip;
  readonly home: City;
  readonly cities: readonly City[];
}

/** The cities that a spec's constraints name, which the tour must visit. */
function wishedCities({ spec, given, pack }: Start<TourSchemas, CityPack, Flags>): City[] | Setback {
  const names = (spec?.constraints ?? []).flatMap(({ kind, params }) =>
    citiesNamed(KINDS.find((known) => known.kind === kind)?.cityParams ?? [], params),
  );
  const allowed = (given.cities?.map((name) => cityCalled(pack, name)) ?? pack.cities).filter(
    (city) => city && hasHotels(city) && city !== cityCalled(pack, given.home ?? ""),
  );
  const stranger = names.find((name) => !allowed.includes(cityCalled(pack, name)));
  if (stranger === undefined) return distinct(names.flatMap((name) => cityCalled(pack, name) ?? []));
  return { setback: `a constraint names ${stranger}, which the tour can't visit`, isFinal: true };
}

export function drawOutline(start: Start<TourSchemas, CityPack, Flags>): Outline | Setback {
  const { random, given, pack, difficulty } = start;
  const called = (name: string): City => must(cityCalled(pack, name), "a city of the pack");
  const wished = wishedCities(start);
  if (isSetback(wished)) return wished;
  const fitting = Math.min(
    given.nights ?? Infinity,
    start.flags.cities ?? PROFILES[difficulty].cities,
    visitable(pack).length,
  );
  const count = given.cities?.length ?? Math.max(CITY_COUNTS.min, fitting, Math.min(wished.length, CITY_COUNTS.max));
  if (difficulty === "expert" && count < PROFILES.expert.cities)
    return { setback: `an expert tour has at least ${PROFILES.expert.cities} cities`, isFinal: true };
  const givenCities = given.cities?.map(called);
  const centre = givenCities?.[0] ?? wished[0] ?? (given.home ? called(given.home) : random.pick(visitable(pack)));
  const nearest = (cities: readonly City[]): City[] =>
    cities
      .map((city) => ({ city, distance: kilometersApart(must(positionOf(city)), must(positionOf(centre))) }))
      .sort((left, right) => left.distance - right.distance)
      .slice(0, Math.ceil(count * NEIGHBOURHOOD))
      .map(({ city }) => city);
  const givenHome = given.home === undefined ? undefined : called(given.home);
  const others = random.shuffle(nearest(visitable(pack).filter((city) => city !== givenHome)));
  const cities = givenCities ?? random.shuffle(distinct([...wished, ...others]).slice(0, count));
  const homes = nearest(pack.cities.filter((city) => positionOf(city) && !cities.includes(city)));
  if (cities.length < count || (!givenHome && homes.length === 0))
    return { setback: `the pack has too few cities for a home and ${count} with hotels`, isFinal: true };
  const home = givenHome ?? random.pick(homes);

  const max_nights = given.max_nights ?? Math.min(4, Math.max(3, Math.ceil((given.nights ?? 0) / count)));
  const nights = given.nights ?? Math.min(count * max_nights, 2 * count - random.integer(0, 1));
  const people = given.people ?? Math.max(given.rooms ?? 1, random.pick([1, 2, 2, 2, 3, 4]));
  const starts = pricedStarts([home, ...cities], pack, nights);
  // Without a budget, a great many tours take the same time.
  const mayAskForTime = !start.spec && start.kinds.includes(LIMITS.budget.kind);
  const trip: Trip = {
    home: given.home ?? anyName(home.name),
    cities: given.cities ?? cities.map((city) => anyName(city.name)),
    start_date:
      given.start_date ??
      (starts.length > 0 ? random.pick(starts) : addDays(FIRST_DATE, random.integer(0, DAYS_IN_SEASON))),
    nights,
    max_nights,
    people,
    rooms: given.rooms ?? Math.ceil(people / 2),
    goal: given.goal ?? start.flags.goal ?? (start.index % 4 === 3 && mayAskForTime ? "time" : "cost"),
  };
  return { trip, home, cities };
}

import { drawSkeleton } from "../../generator/travel/skeleton.js";
import { TRAVEL_FEATURES, unsupportedBy } from "../../generator/travel/support.js";
import { clashesAmong, combineCityPacks, hasCities, readCityPack } from "../../input/travel/pack/open.js";
import { warningsAbout } from "../../input/travel/pack/warnings.js";
import { distinct, range } from "../../model/collections.js";
import { describeProblem, must } from "../../model/errors.js";
import type { PackReport, Support } from "../../model/pack.js";
import { Random } from "../../model/random.js";
import { countsOf } from "../../model/travel/city-tables.js";
import { anyName, type City, type TravelPack } from "../../model/travel/pack.js";
import { TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { TRIP_DAYS } from "../../templates/travel/trip.js";

/** The first pattern that a kind's name matches says what it needs. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [
    /^train_/,
    "Add trains both ways: two cities with stations that name each other in trains_to, or rows in journeys.csv.",
  ],
  [/^flight_/, "Add flights both ways: two cities with airports at least 380 km apart, or rows in journeys.csv."],
  [/brand/, "Fill in the brand of some hotels."],
  [/service/, "Fill in the services of some hotels."],
  [/_tag_/, "Fill in the tags of some restaurants."],
  [/free/, "Add an attraction whose price is 0."],
  [/^few_seats$/, "Add a second journey each way."],
  [/^short_hours$/, "Add an attraction that is open for five hours a day or less."],
  [/^dinner_only$/, "Add a restaurant that opens only in the evening."],
  [/^budget$/, "For hard tasks, add hotels at very different prices."],
  [/^time$/, "For hard tasks, add journeys from morning to evening, and an attraction that closes by early evening."],
  [/^trip_cheapest_together$/, "Add a second station or airport, and hotels of similar price near each."],
  [/^hotel_/, "Add hotels that differ in price, stars and rating."],
  [/^restaurant_/, "Add several restaurants within 2 km of an attraction."],
  [/./, "Add attractions of several categories, with different ratings."],
];

const LENGTHS = range(TRIP_DAYS.max - TRIP_DAYS.min + 1).map((index) => TRIP_DAYS.min + index);

function lengthsTo(city: City, pack: TravelPack): Support[] {
  const destination = anyName(city.name);
  return LENGTHS.map((days) => {
    const trip = drawSkeleton(pack, { language: must(pack.languages[0]), days, destination }, new Random("check"));
    const needs = "failed" in trip ? describeProblem({ cause: trip.failed, fix: trip.wayOut }) : undefined;
    return { topic: `trip lengths to ${destination}`, name: `${days} days`, needs };
  });
}

/** A kind is supported if trips of any length can have it. */
function kindsOf(pack: TravelPack): Support[] {
  const probes = LENGTHS.map((days) => unsupportedBy(pack, days)).filter((probe) => Array.isArray(probe));
  const [first] = probes;
  if (!first) return [];
  const lacking = first.filter((kind) => probes.every((probe) => probe.includes(kind)));
  const kinds = TRAVEL_KINDS.map(({ kind }) => kind);
  return distinct([...kinds, ...TRAVEL_FEATURES, ...lacking]).map((name) => ({
    topic: kinds.includes(name) ? "travel kinds" : "travel traps",
    name,
    needs: lacking.includes(name) ? must(REMEDIES.find(([pattern]) => pattern.test(name)))[1] : undefined,
  }));
}

/** Every problem in the cities of these packs, and the tasks that their sound rows can give together. */
export function checkCities(folders: readonly string[]): PackReport | undefined {
  const packs = folders.filter(hasCities).map(readCityPack);
  if (packs.length === 0) return undefined;
  const counts = countsOf({
    cities: packs.flatMap(({ tables }) => tables.cities),
    journeys: packs.flatMap(({ tables }) => tables.journeys),
  });
  const clashes = clashesAmong(packs);
  const problems = [...packs.flatMap((pack) => pack.problems), ...clashes];
  if (clashes.length > 0) return { counts, problems, warnings: [], support: [] };

  const pack = combineCityPacks(packs);
  const cities = pack.cities.filter((city) => city.places && !city.supporting);
  if (cities.length === 0) {
    problems.push({
      file: folders.join(", "),
      cause: "there is no city to visit",
      fix: "Add hotels, attractions and restaurants.",
    });
  }
  return {
    counts,
    problems,
    warnings: packs.flatMap((one) => warningsAbout(one, pack)),
    support: [...cities.flatMap((city) => lengthsTo(city, pack)), ...kindsOf(pack)],
  };
}

import { drawSkeleton } from "../../generator/travel/skeleton.js";
import { FEATURE_NEEDS, unsupportedBy } from "../../generator/travel/support.js";
import { clashesAmong, combineCityPacks, hasCities, readCityPack } from "../../input/travel/pack/open.js";
import { warningsAbout } from "../../input/travel/pack/warnings.js";
import { range } from "../../model/collections.js";
import { describeProblem, must } from "../../model/errors.js";
import type { PackReport, Support } from "../../model/pack.js";
import { Random } from "../../model/random.js";
import { countsOf } from "../../model/travel/city-tables.js";
import { anyName, type City, type TravelPack } from "../../model/travel/pack.js";
import type { Family } from "../../templates/travel/kind.js";
import { TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { TRIP_DAYS } from "../../templates/travel/trip.js";

/** For a kind that has no advice of its own. */
const FAMILY_NEEDS: Readonly<Record<Family, string>> = {
  journey: "Add journeys both ways.",
  hotel: "Add hotels that differ in price, stars and rating.",
  meal: "Add several restaurants within 2 km of an attraction.",
  visits: "Add attractions of several categories, with different ratings.",
  trip: "Add more attractions and restaurants, of several categories.",
};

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
  const support = (topic: string, name: string, needs: string): Support => ({
    topic,
    name,
    needs: lacking.includes(name) ? needs : undefined,
  });
  return [
    ...TRAVEL_KINDS.map(({ kind, family, needs }) => support("travel kinds", kind, needs ?? FAMILY_NEEDS[family])),
    ...Object.entries(FEATURE_NEEDS).map(([name, needs]) => support("travel traps", name, needs)),
  ];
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

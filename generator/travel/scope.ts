import { distinct, range } from "../../model/collections.js";
import type { GenerateOptions } from "../../model/domain.js";
import { InputError, must } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import { Random } from "../../model/random.js";
import type { Values } from "../../model/request.js";
import { isIsoDate } from "../../model/time.js";
import type { DateRange } from "../../model/travel/calendar.js";
import { anyName, cityCalled, type TravelPack } from "../../model/travel/pack.js";
import { builtinTravelPack } from "../../packs/travel/builtin.js";
import { textsOf } from "../../templates/travel/kind.js";
import { TRIP_DAYS } from "../../templates/travel/trip.js";
import { drawSkeleton, type Scope } from "./skeleton.js";

export const SCOPE_FLAGS = {
  origin: "Cities that trips start from: Lyon,Paris (default: any that suits)",
  destination: "Cities that trips go to, in even shares (default: all of the pack's)",
  dates:
    "The dates that trips lie within: 2026-05-01..2026-06-30 (default: the timetable's, or March to November 2026)",
};

function readCities(place: string, flag: string | undefined, pack: TravelPack): string[] | undefined {
  if (flag === undefined) return undefined;
  const names = cityCalled(pack, flag) ? [flag] : flag.split(/[,;，]/).map((name) => name.trim());
  const unknown = names.filter((name) => !cityCalled(pack, name));
  if (unknown.length === 0) return distinct(names.map((name) => anyName(must(cityCalled(pack, name)).name))).sort();
  const known = pack.cities.flatMap(({ name }) => Object.values(name));
  throw new InputError(
    unknown.map((name) => ({ place, cause: `the pack has no city called "${name}"`, fix: suggest(name, known) })),
  );
}

function readDates(flag: string): DateRange {
  const [, first = "", last = ""] =
    /^(\d{4}-\d\d-\d\d)\s*(?:\.\.|to|[,:/–-])\s*(\d{4}-\d\d-\d\d)$/.exec(flag.trim()) ?? [];
  if (isIsoDate(first) && isIsoDate(last) && first < last) return { first, last };
  const cause = `expected a first and a later last date, but found "${flag}"`;
  throw new InputError({ place: "--dates", cause, fix: "Write them like 2026-05-01..2026-06-30." });
}

/** Throws `InputError`. */
export function readScope(flags: GenerateOptions["flags"], pack: TravelPack): Scope {
  return {
    origins: readCities("--origin", flags.origin, pack),
    destinations: readCities("--destination", flags.destination, pack),
    dates: flags.dates === undefined ? undefined : readDates(flags.dates),
  };
}

/** The cities that can take a trip of this length, in the order of their turns. The built-in ones are drawn freely. */
export function destinationsIn(scope: Scope, pack: TravelPack, days: number, seed: string | number): string[] {
  if (!scope.destinations && pack === builtinTravelPack()) return [];
  const own = pack.cities.filter((city) => city.places && !city.supporting).map(({ name }) => anyName(name));
  const language = must(pack.languages[0]);
  return new Random("destinations", String(seed))
    .shuffle(scope.destinations ?? own)
    .filter(
      (destination) => !("failed" in drawSkeleton(pack, { language, days, destination, scope }, new Random("turn"))),
    );
}

export function scopeSettings({ origins, destinations, dates }: Scope): Values {
  return {
    ...(origins && { origins }),
    ...(destinations && { destinations }),
    ...(dates && { dates: [dates.first, dates.last] }),
  };
}

export function scopeIn(settings: Values): Scope {
  const listed = (name: string): readonly string[] | undefined =>
    settings[name] ? textsOf(settings, name) : undefined;
  const [first, last] = listed("dates") ?? [];
  return {
    origins: listed("origins"),
    destinations: listed("destinations"),
    dates: first && last ? { first, last } : undefined,
  };
}

const LENGTHS = TRIP_DAYS.max - TRIP_DAYS.min + 1;

/**
 * A run makes one task of each length in turn, and the cities take turns in that same order. Whenever the two turns
 * come round together, the cities move on by one, so that each length by itself is spread evenly too.
 */
export function destinationInTurn({ destinations }: Scope, days: number, index: number): string | undefined {
  if (!destinations) return undefined;
  const { length } = destinations;
  const together = must(range(length + 1).find((rounds) => rounds > 0 && (rounds * LENGTHS) % length === 0));
  return destinations[(index * LENGTHS + days - TRIP_DAYS.min + Math.floor(index / together)) % length];
}

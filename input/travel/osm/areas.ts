import { distinct, groupBy, minBy } from "../../../model/collections.js";
import { InputError, must } from "../../../model/errors.js";
import type { PackOptions } from "../../../model/pack.js";
import { middleOf, nameKey } from "../pack/atlas.js";
import { pointOfFlag } from "../pack/coordinates.js";
import type { Tags } from "./extract.js";
import type { Located, Survey } from "./places.js";

const USUAL_KILOMETERS = 10;
const MOST_KILOMETERS = 100;
const TOWNS_SHOWN = 6;

export function radiusOf({ radius }: PackOptions["flags"]): number {
  const kilometers = radius === undefined ? USUAL_KILOMETERS : Number(radius.replace(/\s*km$/i, ""));
  if (kilometers > 0 && kilometers <= MOST_KILOMETERS) return kilometers;
  const cause = `"${radius}" is not a distance of up to ${MOST_KILOMETERS} km`;
  throw new InputError({ place: "--radius", cause, fix: "Give kilometres, as in --radius 7.5." });
}

export const citiesAsked = ({ city = "" }: PackOptions["flags"]): string[] =>
  city.split(/[,;，]/).flatMap((name) => name.trim() || []);

const unaccented = (name: string): string =>
  nameKey(name)
    .normalize("NFD")
    .replace(/\p{M}|市$/gu, "");

/** In any language. */
export function isNamed(tags: Tags, name: string): boolean {
  return Object.entries(tags).some(
    ([key, text = ""]) => /^(?:\w+_)?name(?::|$)/.test(key) && unaccented(text) === unaccented(name),
  );
}

function largestFirst(towns: readonly Located[]): Located[] {
  const size = ({ tags }: Located): number =>
    Number.parseInt(tags.population?.replace(/[\s,.]/g, "") ?? "", 10) || (tags.place === "city" ? 100_000 : 0);
  return towns.toSorted((left, right) => size(right) - size(left));
}

function unknownTown(name: string, towns: readonly Located[]): InputError {
  const names = distinct(towns.map(({ tags }) => tags["name:en"] ?? must(tags.name)));
  const fix = `Its largest are ${names.slice(0, TOWNS_SHOWN).join(", ")}. For any other place, add --at LATITUDE,LONGITUDE.`;
  return new InputError({ place: "--city", cause: `the extract has no town called "${name}"`, fix });
}

/** The middle of each city to import, with the tags that name it. */
export function centresOf(surveys: readonly Survey[], flags: PackOptions["flags"]): Located[] {
  const towns = largestFirst(surveys.flatMap((survey) => survey.towns));
  const sample = surveys.flatMap((survey) => survey.sample);
  const city = flags.city?.trim();
  if (flags.at === undefined && towns.length > 0) {
    if (!city) {
      const largest = surveys.flatMap((survey) => largestFirst(survey.towns)[0] ?? []);
      return [...groupBy(largest, ({ tags }) => tags.name).values()].map(([town]) => must(town));
    }
    const called = (name: string): Located | undefined => towns.find(({ tags }) => isNamed(tags, name));
    const names = called(city) ? [city] : citiesAsked(flags);
    const unknown = names.find((name) => !called(name));
    if (unknown !== undefined) throw unknownTown(unknown, towns);
    return distinct(names.map((name) => must(called(name))));
  }
  const centre = flags.at === undefined ? middleOf(sample) : pointOfFlag(flags.at);
  if (!centre) {
    const cause = "nothing in the extract shows where the city lies";
    const fix = "Add --at LATITUDE,LONGITUDE. In an Overpass query, end with `out center;`.";
    throw new InputError({ file: surveys[0]?.extract.file, cause, fix });
  }
  const away = ({ latitude, longitude }: Located): number =>
    Math.hypot(latitude - centre.latitude, longitude - centre.longitude);
  const addressed = groupBy(
    sample.flatMap(({ tags }) => tags["addr:city"] ?? []),
    (name) => name,
  );
  const name = city || minBy(addressed.values(), ({ length }) => -length)?.[0];
  const tags = (city ? undefined : minBy(towns, away)?.tags) ?? (name ? { name } : undefined);
  if (tags) return [{ ...centre, tags }];
  throw new InputError({ place: "--city", cause: "nothing in the extract names the city", fix: "Add --city NAME." });
}

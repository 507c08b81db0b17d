import { join } from "node:path";
import { InputError, type InputProblem } from "../../../model/errors.js";
import { LANGUAGES } from "../../../model/language.js";
import type { OpenPack, PackCredit, PackManifest } from "../../../model/pack.js";
import type { Table } from "../../../model/table.js";
import { CITIES_FOLDER, type CityRecord, placeCount } from "../../../model/travel/city-tables.js";
import { anyName, type City, cityCalled, isSameName, type TravelPack } from "../../../model/travel/pack.js";
import { builtinTravelCredit, builtinTravelPack } from "../../../packs/travel/builtin.js";
import { combinePacks } from "../../../packs/travel/combine.js";
import { builtinTwin } from "../../../packs/travel/regions.js";
import { isFolder } from "../../files.js";
import { creditFor, packFiles, readPackManifest } from "../../pack-manifest.js";
import { readTextTables } from "../../tables/read.js";
import { type ReadTables, readCityTables } from "./read.js";

export interface CityPack extends ReadTables {
  readonly folder: string;
  readonly manifest: PackManifest;
}

const TABLE_FILE = /\.(?:csv|tsv)$/i;
const PROBLEMS_SHOWN = 20;

export function hasCities(folder: string): boolean {
  return isFolder(join(folder, CITIES_FOLDER));
}

/** Reads all that can be read of a pack's cities, and lists the problems with the rest. */
export function readCityPack(folder: string): CityPack {
  const manifest = readPackManifest(folder);
  const sheets: Table[] = [];
  const unreadable: InputProblem[] = [];
  for (const name of packFiles(join(folder, CITIES_FOLDER))) {
    const file = join(folder, CITIES_FOLDER, name);
    if (/\.(?:xlsx?|ods|numbers)$/i.test(name))
      unreadable.push({ file, cause: "a pack's tables are CSV files", fix: "Save it as CSV." });
    try {
      if (TABLE_FILE.test(name)) sheets.push(...readTextTables(file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unreadable.push(...error.problems);
    }
  }
  const read = readCityTables(sheets, manifest);
  return { ...read, folder, manifest, problems: [...unreadable, ...read.problems] };
}

/** Why these packs can't be used together. */
export function clashesAmong(packs: readonly CityPack[]): InputProblem[] {
  const problems: InputProblem[] = [];
  for (const [index, { folder: file, manifest, tables }] of packs.entries()) {
    for (const other of packs.slice(0, index)) {
      const [code, otherCode] = [manifest.currency.code, other.manifest.currency.code];
      if (code !== otherCode) {
        problems.push({
          file,
          cause: `its prices are in ${code}, and those of ${other.folder} in ${otherCode}`,
          fix: "Use them in separate runs.",
        });
      }
      if (!manifest.languages.some((language) => other.manifest.languages.includes(language))) {
        problems.push({
          file,
          cause: `it has no language in common with ${other.folder}`,
          fix: "Use them in separate runs.",
        });
      }
      for (const city of tables.cities.filter(placeCount)) {
        if (!other.tables.cities.some((twin) => placeCount(twin) > 0 && isSameName(twin.name, city.name))) continue;
        problems.push({
          file,
          cause: `${other.folder} also has places in ${anyName(city.name)}`,
          fix: "Keep each city in one pack.",
        });
      }
    }
  }
  return problems;
}

export function combineCityPacks(packs: readonly CityPack[]): TravelPack {
  const [first] = packs;
  if (!first) return builtinTravelPack();
  const languages = LANGUAGES.filter((language) =>
    packs.every(({ manifest }) => manifest.languages.includes(language)),
  );
  return combinePacks(
    packs.map(({ tables }) => tables),
    languages,
    first.manifest.currency,
  );
}

/** Which packs a trip among these cities draws on. The last entry is for the built-in cities and made-up timetables. */
function packsUsed(packs: readonly CityPack[], data: TravelPack, names: readonly string[]): boolean[] {
  const cities = names.flatMap((name) => cityCalled(data, name) ?? []);
  const isVisited = ({ name }: CityRecord): boolean => cities.some((city) => isSameName(city.name, name));
  const isGiven = (from: City): boolean => cities.every((to) => to === from || data.timetables.get(from)?.has(to));
  const isOwn = (city: City): boolean => !city.supporting && !builtinTwin(city.name, undefined);
  return [
    ...packs.map(({ tables }) => tables.cities.some(isVisited)),
    !cities.every((city) => isOwn(city) && isGiven(city)),
  ];
}

/**
 * Packs without cities, such as catalogs, are passed over if another has some. With `citiesIn`, a task credits only the
 * packs of its own cities.
 */
export function openTravelPacks<Problem>(
  folders: readonly string[],
  citiesIn?: (problem: Problem) => readonly string[],
): OpenPack<TravelPack> {
  for (const folder of folders) readPackManifest(folder);
  const packs = folders.filter(hasCities).map(readCityPack);
  const problems = [...packs.flatMap((pack) => pack.problems), ...clashesAmong(packs)];
  if (problems.length > PROBLEMS_SHOWN) {
    const more = {
      cause: `there are ${problems.length - PROBLEMS_SHOWN} more problems`,
      fix: "`planforge pack check DIR` lists them all.",
    };
    throw new InputError([...problems.slice(0, PROBLEMS_SHOWN), more]);
  }
  if (problems.length > 0) throw new InputError(problems);
  if (folders.length > 0 && !packs.some(({ tables }) => tables.cities.some(placeCount))) {
    const fix = `Trips need hotels, attractions and restaurants under ${CITIES_FOLDER}/. Leave out --pack to use the built-in cities.`;
    throw new InputError({ file: folders.join(", "), cause: "there is no city to visit in this pack", fix });
  }
  const credits = [...packs.map(({ folder, manifest }) => creditFor(folder, manifest)), builtinTravelCredit()];
  const data = combineCityPacks(packs);
  if (!citiesIn || packs.length === 0) return { credits, data };
  const usedBy = (problem: Problem): PackCredit[] => {
    const used = packsUsed(packs, data, citiesIn(problem));
    return credits.filter((_, index) => used[index]);
  };
  return { credits, data, usedBy };
}

import { join } from "node:path";
import { distinct, groupBy } from "../../../model/collections.js";
import type { CaseLocation } from "../../../model/domain.js";
import { InputError, type InputProblem, must } from "../../../model/errors.js";
import { LANGUAGES, type Language } from "../../../model/language.js";
import { YUAN } from "../../../model/money.js";
import { type CityRecord, spotsIn } from "../../../model/travel/city-tables.js";
import { isCalled, pointAt } from "../../../model/travel/pack.js";
import { fitRoadModel, isModelled, type MeasuredRoad } from "../../../model/travel/road-fit.js";
import { givenRows, metersBetween, type Point, type RoadModel } from "../../../model/travel/roads.js";
import { ROADS_PATH } from "../../../model/travel/sandbox.js";
import { usualRoads } from "../../../packs/travel/prices.js";
import { findTravelCases } from "../find-cases.js";
import { readRoadTable } from "../road-table.js";
import { MergedSandboxes, readTwins } from "./published-merge.js";
import { type ReadTables, readCityTables } from "./read.js";

/**
 * Published road tables have tens of thousands of rows each, nearly all of which follow from the coordinates. So the
 * pack keeps a model fitted to them, and only the rows that the model does not give exactly.
 */
function addRoads(city: CityRecord, folders: readonly string[]): void {
  const spots = new Map(spotsIn(city).map((spot) => [pointAt(spot), spot]));
  const kept = new Set<string>();
  let model: RoadModel | undefined;
  for (const folder of folders) {
    const roads: (MeasuredRoad & { from: Point; to: Point })[] = [];
    for (const { from, to, road } of givenRows(readRoadTable(join(folder, ROADS_PATH)).given)) {
      const [start, end] = [spots.get(from), spots.get(to)];
      if (!start || !end || start === end) continue;
      const straightMeters = metersBetween([start.latitude, start.longitude], [end.latitude, end.longitude]);
      roads.push({ from, to, straightMeters, meters: road.meters, minutes: road.minutes, fare: road.fare });
    }
    const fitted = model ?? fitRoadModel(roads, usualRoads(1));
    model = fitted;
    // A road listed one way serves both, so the way back is kept with it.
    const odd = new Set(
      roads.filter((road) => !isModelled(road, fitted)).flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]),
    );
    const origins = new Set([...odd].map((pair) => pair.split(" ")[0]));
    for (const { from, to, meters, minutes, fare } of roads) {
      const pair = origins.has(from) ? `${from} ${to}` : "";
      if (!odd.has(pair) || kept.has(pair)) continue;
      kept.add(pair);
      city.roads.push({ from: must(spots.get(from)), to: must(spots.get(to)), meters, minutes, fare, synthesised: [] });
    }
  }
  city.taxi = model;
}

function languageOf({ id }: CaseLocation): Language {
  return must(LANGUAGES.find((language) => id.startsWith(`travel/${language}/`)));
}

/** The travel sandboxes in DeepPlanning folders, merged. Undefined if there are none. */
export function readPublishedCities(folders: readonly string[]): ReadTables | undefined {
  const cases = folders.flatMap(findTravelCases);
  if (cases.length === 0) return undefined;
  const languages = LANGUAGES.filter((language) => cases.some((one) => languageOf(one) === language));
  const merged = new MergedSandboxes(languages);
  const problems: InputProblem[] = [];
  const foldersOf = new Map<string, string[]>();
  // Two layouts may each have a task 0, so the nth of an id in one language goes with the nth in the other.
  for (const sameId of groupBy(cases, ({ id }) => id.split("/").at(-1)).values()) {
    const byLanguage = languages.map((language) =>
      distinct(sameId.filter((one) => languageOf(one) === language).map(({ folder }) => folder)),
    );
    for (let nth = 0; byLanguage.some((list) => nth < list.length); nth++) {
      const paths = byLanguage.flatMap((list) => list[nth] ?? []);
      try {
        if (paths.length < languages.length) {
          throw new InputError({
            cause: "its twin in the other language is missing",
            fix: "Import one language's folder alone to use it.",
          });
        }
        const city = merged.add(readTwins(paths));
        foldersOf.set(city, [...(foldersOf.get(city) ?? []), must(paths[0])]);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(...error.problems.map((problem) => ({ file: paths[0], ...problem })));
      }
    }
  }
  const read = readCityTables(merged.sheets(), { languages, currency: YUAN });
  for (const [name, paths] of foldersOf) {
    const city = read.tables.cities.find((one) => isCalled(one.name, name));
    if (city) addRoads(city, paths);
  }
  return { ...read, problems: [...problems, ...merged.unpaired, ...read.problems], warnings: [] };
}

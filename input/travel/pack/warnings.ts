import { join } from "node:path";
import { countBy } from "../../../model/collections.js";
import type { InputProblem } from "../../../model/errors.js";
import { suggest } from "../../../model/nearest.js";
import { CITIES_FOLDER, type CityRecord, placeCount } from "../../../model/travel/city-tables.js";
import { anyName, cityCalled, type TravelPack } from "../../../model/travel/pack.js";
import { knownTerm } from "../../../model/travel/vocabulary.js";
import { hasPriceLevel } from "../../../packs/travel/prices.js";
import { usableJourneys } from "../../../packs/travel/timetable.js";
import type { CityPack } from "./open.js";
import { respellingsIn } from "./spellings.js";

type Warning = Omit<InputProblem, "file"> & { readonly table: string };

const NAMES_SHOWN = 5;

function some(names: readonly string[]): string {
  return (
    names.slice(0, NAMES_SHOWN).join(", ") +
    (names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "")
  );
}

function aboutCity(city: CityRecord, pack: TravelPack): Warning[] {
  const place = anyName(city.name);
  const known = pack.cities.flatMap(({ name }) => Object.values(name));
  const warnings: Warning[] = (city.trainsTo ?? [])
    .filter((name) => !cityCalled(pack, name))
    .map((name) => ({
      table: "cities",
      place: `${place}, column trains_to`,
      cause: `"${name}" is in none of these packs, so no train goes there`,
      fix: suggest(name, known),
    }));
  const ownTypes = Object.keys(countBy(city.attractions, ({ type }) => anyName(type))).filter(
    (type) => !knownTerm(type),
  );
  if (ownTypes.length > 0) {
    const cause = `the official harness's tool descriptions don't offer these categories: ${some(ownTypes)}`;
    warnings.push({ table: "attractions", place, cause, fix: "They work all the same; docs/cities.md lists its six." });
  }
  for (const { table, column, usual, others } of respellingsIn(city, pack.languages)) {
    const cause = `"${usual}" is also spelt "${others.join('" and "')}", which the tools take for another thing`;
    warnings.push({ table, place: `${place}, column ${column}`, cause, fix: "Spell it one way." });
  }
  if (city.roads.some(({ fare }) => fare % 100 !== 0)) {
    const cause = "some fares are not whole numbers, which the official harness expects";
    warnings.push({ table: "roads", place, cause, fix: "Round them if you will run it." });
  }
  const adrift = city.stations.filter(({ synthesised }) => synthesised === "all" || synthesised.includes("latitude"));
  if (adrift.length > 0) {
    const cause = `these lie at made-up points: ${some(adrift.map(({ name }) => anyName(name)))}`;
    warnings.push({
      table: "stations",
      place,
      cause,
      fix: "If you know the true ones, give them and clear the synthesised cell.",
    });
  }
  if (placeCount(city) > 0 && !city.stations.some(({ position }) => position)) {
    warnings.push({ table: "stations", place, cause: "the city has no station or airport", fix: "Add one." });
  }
  return warnings;
}

function unusableJourneys({ tables }: CityPack, pack: TravelPack): Warning[] {
  const numbers = tables.journeys.flatMap((journey) => {
    const [from, to] = [journey.origin, journey.destination].map(({ name }) => cityCalled(pack, anyName(name)));
    const usable =
      from && to && usableJourneys([journey], to, from).length + usableJourneys([journey], from, to).length > 0;
    return usable ? [] : [journey.segments.map(({ number }) => number).join("+")];
  });
  if (numbers.length === 0) return [];
  const fix =
    "A plan can't hold a journey that arrives, by local clocks, before it leaves, that changes inside either of its cities, or whose station has the same name as one in the other city.";
  return [{ table: "journeys", cause: `no task can use ${some(numbers)}`, fix }];
}

/** What does not stop a pack from being used, but may not be what its author meant. `pack` is all the packs combined. */
export function warningsAbout(cityPack: CityPack, pack: TravelPack): InputProblem[] {
  const { folder, tables, warnings } = cityPack;
  const inFiles = [...tables.cities.flatMap((city) => aboutCity(city, pack)), ...unusableJourneys(cityPack, pack)];
  const currency = {
    file: folder,
    cause: `no price level is known for ${tables.currency.code}, so made-up prices have the figures that they would in yuan`,
    fix: "Give the prices, a timetable and taxi fares yourself.",
  };
  return [
    ...warnings,
    ...inFiles.map(({ table, ...warning }) => ({ file: join(folder, CITIES_FOLDER, `${table}.csv`), ...warning })),
    ...(hasPriceLevel(tables.currency) ? [] : [currency]),
  ];
}

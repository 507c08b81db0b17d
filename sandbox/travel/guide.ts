import { groupBy } from "../../model/collections.js";
import type { Language } from "../../model/language.js";
import { isSameName, nameFinder } from "../../model/names.js";
import { oncePer } from "../../model/once.js";
import type { RuleSet } from "../../model/score.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import { type Point, pointOf } from "../../model/travel/roads.js";
import type { TableRow } from "../../model/travel/sandbox.js";

/** Travel tools change nothing, so this is all that a session holds. */
export interface Guide {
  readonly problem: TravelProblem;
  readonly rules: RuleSet;
}

export function say({ problem }: Guide, sentence: Readonly<Record<Language, string>>): string {
  return sentence[problem.language];
}

type Restaurants = readonly TableRow<"restaurants">[];
type Locations = readonly TableRow<"locations">[];

/** The first row of a table by its name, however that is typeset. */
function lookUpBy<Row extends object>(
  nameOf: (row: Row) => string,
): (rows: readonly Row[], name: string) => Row | undefined {
  const indexOf = oncePer((rows: readonly Row[]) => {
    const byName = groupBy(rows, (row) => nameOf(row).trim());
    return { byName, find: nameFinder(byName.keys()) };
  });
  return (rows, name) => {
    const { byName, find } = indexOf(rows);
    return byName.get(find(name) ?? name)?.[0];
  };
}

export const restaurantNamed = lookUpBy((row: TableRow<"restaurants">) => row.restaurant_name);
export const attractionNamed = lookUpBy((row: TableRow<"attractions">) => row.attraction_name);
export const locationNamed = lookUpBy((row: TableRow<"locations">) => row.poi_name);
export const restaurantsByPoint = oncePer((rows: Restaurants) =>
  groupBy(rows, (row): Point => `${row.query_latitude},${row.query_longitude}`),
);
export const locatedPoints = oncePer((rows: Locations) => new Set(rows.map(pointOf)));

export function unknownName(guide: Guide, name: string): { refused: string } {
  const en = `This tool knows nothing named "${name}". Copy the whole name from another tool's result.`;
  return { refused: say(guide, { en, zh: `本工具查不到“${name}”。请从其他工具的结果中完整照抄名称。` }) };
}

/** A station that journeys name may still have no coordinates, and then copying its name again would not help. */
export function unlocated(guide: Guide, name: string): { refused: string } | { text: string } {
  const { trains, flights } = guide.problem.sandbox;
  const stations = [...trains, ...flights].flatMap((row) => [row.dep_station_name, row.arr_station_name]);
  if (!stations.some((station) => isSameName(station, name))) return unknownName(guide, name);
  const en = `"${name}" is not among the places at the destination, so it has no coordinates here. A plan needs no road to or from it.`;
  return {
    text: say(guide, { en, zh: `“${name}”不在目的地的地点之列，因此没有坐标。行程不需要往返该处的市内路线。` }),
  };
}

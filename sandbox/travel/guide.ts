import { groupBy } from "../../model/collections.js";
import type { Language } from "../../model/language.js";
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

export const restaurantsByName = oncePer((rows: Restaurants) => groupBy(rows, (row) => row.restaurant_name.trim()));
export const restaurantsByPoint = oncePer((rows: Restaurants) =>
  groupBy(rows, (row): Point => `${row.query_latitude},${row.query_longitude}`),
);
export const locationsByName = oncePer((rows: Locations) => groupBy(rows, (row) => row.poi_name.trim()));
export const locatedPoints = oncePer((rows: Locations) => new Set(rows.map(pointOf)));

export function unknownName(guide: Guide, name: string): { refused: string } {
  const en = `This tool knows nothing named "${name}". Copy the whole name from another tool's result.`;
  return { refused: say(guide, { en, zh: `本工具查不到“${name}”。请从其他工具的结果中完整照抄名称。` }) };
}

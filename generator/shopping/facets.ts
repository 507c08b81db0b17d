import { distinct } from "../../model/collections.js";
import { groupOf, type ShoppingProblem } from "../../model/shopping/problem.js";
import type { Difficulty, Facets } from "../../model/task.js";
import { requestOf } from "../../templates/shopping/kinds.js";

export function facetsOf(problem: ShoppingProblem, difficulty: Difficulty, theme: string): Facets {
  const kinds = distinct(requestOf(problem).constraints.map(({ kind }) => kind)).sort();
  return { group: groupOf(problem.level), difficulty, languages: ["en"], theme, kinds };
}

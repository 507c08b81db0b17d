import { z } from "zod";
import type { Mistake } from "./domain.js";
import { suggest } from "./nearest.js";
import { schemaOf, TYPE_NAMES } from "./parameters.js";
import type { Parameter, Parameters, Value, Values } from "./request.js";

/** In words for the author of a spec, where zod's own are for programmers. */
function expectationMissed(parameter: Parameter, value: Value): string | undefined {
  const { type, choices, min, max } = parameter;
  const [issue] = z.safeParse(schemaOf(parameter), value).error?.issues ?? [];
  const isEmpty = type !== "integers" && [value, ...[value].flat()].some((part) => String(part).trim() === "");
  if (!issue) return isEmpty ? TYPE_NAMES[type] : undefined;
  if (choices) return `one of ${choices.join(", ")}`;
  if (issue.code === "too_small" && issue.minimum === min) return `at least ${min}`;
  if (issue.code === "too_big" && issue.maximum === max) return `at most ${max}`;
  const isOfType = ["invalid_type", "invalid_union"].includes(issue.code) || type === "clock" || type === "date";
  return isOfType ? TYPE_NAMES[type] : `different (${issue.message})`;
}

/** Each path is a parameter's name. With `partial`, parameters may be left out. */
export function mistakesInValues(parameters: Parameters, values: Values, partial = false): Mistake[] {
  const unknown = Object.keys(values)
    .filter((name) => !Object.hasOwn(parameters, name))
    .map((name) => ({
      path: [name],
      cause: `"${name}" is not known here`,
      fix: suggest(name, Object.keys(parameters)),
    }));
  const wrong = Object.entries(parameters).flatMap(([name, parameter]): Mistake[] => {
    const value = values[name];
    if (value === undefined) {
      if (partial || parameter.optional) return [];
      const fix = `Add it: ${parameter.description.charAt(0).toLowerCase()}${parameter.description.slice(1)}.`;
      return [{ path: [name], cause: `"${name}" is missing`, fix }];
    }
    const expected = expectationMissed(parameter, value);
    return expected ? [{ path: [name], cause: `"${name}" must be ${expected}, but is ${JSON.stringify(value)}` }] : [];
  });
  return [...unknown, ...wrong];
}

import type { z } from "zod";
import type { Mistake } from "../model/domain.js";
import { oncePer } from "../model/once.js";
import { parameterOf } from "../model/parameters.js";
import type { Parameters, Values } from "../model/request.js";
import { mistakesInValues } from "../model/values.js";
import { PluginError } from "./error.js";

/** Refuses, in words for a plug-in's author, what a spec or a form could not hold. */
export function parametersOf(shape: z.ZodRawShape, owner: string): Parameters {
  return Object.fromEntries(
    Object.entries(shape).map(([name, schema]) => {
      if (!/^[a-z][a-z0-9_]*$/.test(name))
        throw new PluginError(
          `${owner} has the field "${name}", which a spec could not name`,
          "Write it in snake_case.",
        );
      const parameter = parameterOf(name, schema);
      if (parameter) return [name, parameter];
      throw new PluginError(
        `"${name}" of ${owner} has a type that specs and forms can't hold`,
        "Use text, an enum, a number, money(), clock(), date(), or a list of text or of whole numbers.",
      );
    }),
  );
}

const knownParametersOf = oncePer((shape: z.ZodRawShape): Parameters => parametersOf(shape, "the schema"));

/** Each path is a field's name. With `partial`, fields may be left out. */
export function mistakesIn(shape: z.ZodRawShape, values: Values, partial = false): Mistake[] {
  return mistakesInValues(knownParametersOf(shape), values, partial);
}

import { z } from "zod";
import type { Mistake } from "../model/domain.js";
import type { Parameter, Parameters, Value, Values } from "../model/request.js";
import { mistakesInValues } from "../model/values.js";
import { PluginError } from "./error.js";

/** An amount in the currency's units, as a person writes it. `toCents` makes it whole. */
export const money = (): z.ZodNumber => z.number().meta({ format: "money" });
/** "08:30". `parseClock` makes it minutes. */
export const clock = (): z.ZodString =>
  z
    .string()
    .regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a time such as 08:30")
    .meta({ format: "clock" });
/** "2026-05-03". */
export const date = (): z.ZodISODate => z.iso.date();

type Json = z.core.JSONSchema.JSONSchema;

function typeOf({ type, format, items }: Json): Parameter["type"] | undefined {
  if (type === "string") return format === "date" || format === "clock" ? format : "text";
  if (type === "number") return format === "money" ? "money" : "number";
  if (type === "integer") return "integer";
  const each = type === "array" ? typeOf(Object(items)) : undefined;
  return each && (each === "integer" ? "integers" : ["text", "date", "clock"].includes(each) ? "texts" : undefined);
}

/** What forms and specs know of a field. Undefined for a type that they can't hold. */
export function parameterOf(name: string, schema: z.core.$ZodType): Parameter | undefined {
  const json = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const type = typeOf(json);
  // zod gives every whole number the bounds of a safe integer.
  const [min, max] = [json.minimum, json.maximum].map((bound) =>
    Math.abs(bound ?? Infinity) < Number.MAX_SAFE_INTEGER ? bound : undefined,
  );
  return (
    type && {
      type,
      description: json.description ?? name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()),
      ...(json.enum && { choices: json.enum.map(String) }),
      ...(min !== undefined && { min }),
      ...(max !== undefined && { max }),
      ...(z.safeParse(schema, undefined).success && { optional: true }),
      ...(json.default !== undefined && { default: json.default as Value }),
    }
  );
}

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

/** Each path is a field's name. With `partial`, fields may be left out. */
export function mistakesIn(shape: z.ZodRawShape, values: Values, partial = false): Mistake[] {
  const plain = mistakesInValues(parametersOf(shape, "the schema"), values, partial);
  if (plain.length > 0) return plain;
  return Object.entries(values).flatMap(([name, value]) =>
    (z.safeParse(shape[name] ?? z.never(), value).error?.issues ?? []).map(({ message }) => ({
      path: [name],
      cause: `"${name}" is ${JSON.stringify(value)}: ${message}`,
    })),
  );
}

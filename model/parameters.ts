// Parameters are declared in zod, which checks them. Forms, `kinds --json` and models get the plain description.
import { z } from "zod";
import { must } from "./errors.js";
import { oncePer } from "./once.js";
import type { Parameter, Parameters, ParameterType, Value } from "./request.js";

/** An amount in the currency's units, as a person writes it. `toCents` makes it whole. */
export const money = (): z.ZodNumber => z.number().meta({ format: "money" });
/** "08:30". `parseClock` makes it minutes. */
export const clock = (): z.ZodString =>
  z
    .string()
    .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)$/, "must be a time such as 08:30")
    .meta({ format: "clock" });
/** "2026-05-03". */
export const date = (): z.ZodISODate => z.iso.date();

type Json = z.core.JSONSchema.JSONSchema;

/** A symbol, so that the schema stays out of JSON. */
const SCHEMA = Symbol("schema");

/** Anything passes for a description that was written by hand, whose domain then does the checking. */
export function schemaOf(parameter: Parameter): z.core.$ZodType {
  return (parameter as { [SCHEMA]?: z.core.$ZodType })[SCHEMA] ?? z.unknown();
}

export function jsonSchemaOf(schema: z.core.$ZodType): Json {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      // zod gives every whole number the bounds of a safe integer.
      for (const bound of ["minimum", "maximum"] as const)
        if (Math.abs(jsonSchema[bound] ?? 0) >= Number.MAX_SAFE_INTEGER) delete jsonSchema[bound];
    },
  });
  return json;
}

function typeOf({ type, format, items, anyOf }: Json): ParameterType | undefined {
  if (String(anyOf?.map((option) => option.type) ?? type) === "string,number") return "value";
  if (type === "string") return format === "date" || format === "clock" ? format : "text";
  if (type === "number") return format === "money" ? "money" : "number";
  if (type === "integer") return "integer";
  const each = type === "array" ? typeOf(Object(items)) : undefined;
  return each && (each === "integer" ? "integers" : ["text", "date", "clock"].includes(each) ? "texts" : undefined);
}

/** Many kinds share a parameter, and all are described at start-up. */
const sharedJsonSchemaOf = oncePer(jsonSchemaOf);

/** What forms and specs know of a field. Undefined for a type that they can't hold. */
export function parameterOf(name: string, schema: z.core.$ZodType): Parameter | undefined {
  const json = sharedJsonSchemaOf(schema);
  const type = typeOf(json);
  const { minimum: min, maximum: max }: Json = Object(json.items ?? json);
  return (
    type && {
      type,
      description: json.description ?? name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase()),
      ...(json.enum && { choices: json.enum.map(String) }),
      ...(min !== undefined && { min }),
      ...(max !== undefined && { max }),
      ...(z.safeParse(schema, undefined).success && { optional: true }),
      ...(json.default !== undefined && { default: json.default as Value }),
      ...{ [SCHEMA]: schema },
    }
  );
}

export function parametersOf(shape: z.ZodRawShape): Parameters {
  return Object.fromEntries(
    Object.entries(shape).map(([name, schema]) => [name, must(parameterOf(name, schema), `a plain type for ${name}`)]),
  );
}

export const TYPE_NAMES: Readonly<Record<ParameterType, string>> = {
  text: "text",
  texts: "a list of names",
  integer: "a whole number",
  integers: "a list of whole numbers",
  number: "a number",
  money: "an amount",
  clock: "a time such as 08:30",
  date: "a date such as 2026-05-03",
  value: "text or a number",
};

import type { Domain } from "../../model/domain.js";
import { LANGUAGES } from "../../model/language.js";
import { jsonSchemaOf, schemaOf } from "../../model/parameters.js";
import type { KindInfo, Parameter, Parameters } from "../../model/request.js";
import { DIFFICULTIES } from "../../model/task.js";
import { COMPARISON_PATTERN } from "./comparison.js";
import { isComparison, mainParameter } from "./constraints.js";
import { MOST_VARIATIONS, type SpecField } from "./read.js";

type Schema = Record<string, unknown>;

/** A spec may also give a number for text, and one name for a list of them. */
function parameterSchema(parameter: Parameter): Schema {
  const { format: _, ...json } = jsonSchemaOf(schemaOf(parameter));
  const lenient = { text: ["string", "number"], texts: ["array", "string"] }[parameter.type as string];
  return { ...json, ...(lenient && { type: lenient }) };
}

function objectOf(properties: Record<string, Schema>): Schema {
  return { type: "object", properties, additionalProperties: false };
}

function valuesSchema(parameters: Parameters): Schema {
  return objectOf(
    Object.fromEntries(Object.entries(parameters).map(([name, parameter]) => [name, parameterSchema(parameter)])),
  );
}

function kindSchema(info: KindInfo): Schema {
  const main = info.parameters[mainParameter(info) ?? ""];
  return {
    description: info.summary,
    anyOf: [
      valuesSchema(info.parameters),
      { type: "null" },
      ...(main ? [parameterSchema(main)] : []),
      ...(isComparison(info) ? [{ type: "string", pattern: COMPARISON_PATTERN }] : []),
    ],
  };
}

/** The name under which the mapping of these kinds is defined, and a block that refers to it. */
function constraintBlock(name: string, kinds: readonly KindInfo[]): { definition: [string, Schema]; block: Schema } {
  const mapping = { $ref: `#/definitions/${name}` };
  const names = { enum: kinds.map(({ kind }) => kind) };
  const spelledOut = { type: "object", required: ["kind"], properties: { kind: names } };
  return {
    definition: [name, objectOf(Object.fromEntries(kinds.map((info) => [info.kind, kindSchema(info)])))],
    block: { anyOf: [mapping, { type: "array", items: { anyOf: [names, mapping, spelledOut] } }] },
  };
}

const FIELDS: Record<Exclude<SpecField, "domain">, Schema> = {
  $schema: { type: "string" },
  seed: { description: "Fills in all that the spec leaves open.", type: ["string", "integer"] },
  variations: { description: "How many tasks to make.", type: "integer", minimum: 1, maximum: MOST_VARIATIONS },
  difficulty: { description: "More traps up to hard; expert needs real planning.", enum: DIFFICULTIES },
  languages: { description: "Names in the spec are in the first.", type: "array", items: { enum: LANGUAGES } },
  packs: { description: "Pack folders, relative to this file.", type: ["array", "string"], items: { type: "string" } },
  skeleton: { description: "Cities, dates and party, or level and theme.", type: "object" },
  items: { description: "The constraints on each item of a cart.", type: "array" },
  constraints: { description: "Constraints on the whole task, by kind." },
  closed: { description: "Add no constraint to those given. The default when there is a question.", type: "boolean" },
  traps: { description: "Environment constraints that must change the answer.", type: "array" },
  key: {
    description: "The wanted answer, by slot.",
    type: "object",
    additionalProperties: { type: ["string", "number"] },
  },
  question: { description: "Your own wording: text, or text by language.", type: ["string", "object"] },
  question_override: {
    description: "Why your question stands although the wording rules find a problem.",
    type: "string",
  },
};

/** The JSON Schema of a spec, for editors. */
export function specJsonSchema(domains: readonly Domain[]): Schema {
  const definitions: [string, Schema][] = [];
  const byDomain = domains.map(({ name, statement: { kinds }, authoring }) => {
    const whole = constraintBlock(
      `${name}_constraints`,
      kinds.filter(({ perItem }) => !perItem),
    );
    const ofItems = kinds.filter(({ perItem }) => perItem);
    const item = ofItems.length > 0 ? constraintBlock(`${name}_item`, ofItems) : undefined;
    definitions.push(whole.definition, ...(item ? [item.definition] : []));
    const properties = {
      skeleton: valuesSchema(authoring.skeleton),
      items: item ? { items: item.block } : false,
      constraints: whole.block,
      traps: { items: { enum: Object.keys(authoring.traps) } },
    };
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    return { if: { properties: { domain: { const: name } } }, then: { properties } };
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "planforge task spec",
    ...objectOf({ domain: { enum: domains.map(({ name }) => name) }, ...FIELDS }),
    required: ["domain"],
    allOf: byDomain,
    definitions: Object.fromEntries(definitions),
  };
}

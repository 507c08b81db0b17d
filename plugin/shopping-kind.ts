import { z } from "zod";
import { NUMBER_OPERATORS } from "../model/shopping/problem.js";
import { choice, type FeatureKind } from "../templates/shopping/kind.js";
import { kindOf } from "../templates/shopping/kinds.js";
import { bounded } from "../templates/shopping/number-kinds.js";
import { ATTRIBUTE_KIND, DETAIL_KIND } from "../templates/shopping/text-kinds.js";
import { PluginError } from "./error.js";
import { parametersOf } from "./parameters.js";
import { aFunction, refuseUnless, snakeCase } from "./validate.js";

/** A wish about one field of one item of a cart. */
export interface ShoppingKindDefinition {
  readonly kind: string;
  readonly summary: string;
  /** A path into a product that no other kind is about, such as "thickness" or "attributes.weight". */
  readonly field: string;
  /** With a number, the kind is a threshold, and has an `operator` too. */
  readonly params: { readonly value: z.ZodType<string | number> };
  /** For a number: the side of the threshold that a shopper asks for. Default: more. */
  readonly wants?: "more" | "less";
  /** What follows "It should". It is given the text, or the threshold in words, such as "at most 300". */
  readonly wording: { readonly en: (value: string) => string };
}

const definitionSchema = z.object({
  kind: snakeCase,
  summary: z.string(),
  field: z.string().min(1),
  params: z.strictObject({ value: z.instanceof(z.ZodType, { error: "must be a zod schema" }) }),
  wants: z.enum(["more", "less"]).optional(),
  wording: z.object({ en: aFunction }),
});

/** Of an item stating a text field, when the kind is asked for. */
const CHANCE_STATED = 0.5;

export function shoppingKindOf(definition: ShoppingKindDefinition): FeatureKind {
  const { kind, summary, field, wants = "more", wording } = definition;
  refuseUnless(definitionSchema, definition, `the kind ${kind}`);
  const holder = kindOf({ field, operator: "equals", value: "" });
  if (holder !== ATTRIBUTE_KIND && holder !== DETAIL_KIND)
    throw new PluginError(`the kind ${kind} is about ${field}, as ${holder.kind} is already`, "Use that kind.");
  const parameters = parametersOf(definition.params, `the kind ${kind}`);
  const common = { kind, summary, published: false, perItem: true, fieldOf: () => field } as const;
  if (parameters.value?.type === "text") {
    return {
      ...common,
      parameters,
      drawing: { as: "choice", fields: [field], chance: CHANCE_STATED },
      paramsOf: ({ value, ...feature }) =>
        feature.field === field && feature.operator === "equals" ? { value } : undefined,
      phrases: ({ value }) => ({ clauses: [wording.en(String(value))] }),
    };
  }
  const operator = choice(
    "How the field is compared with the value.",
    NUMBER_OPERATORS,
    wants === "more" ? "at_least" : "at_most",
  );
  return {
    ...common,
    parameters: { ...parametersOf({ operator }, kind), ...parameters },
    drawing: { as: "limit", fields: [{ field, wants }] },
    paramsOf: ({ field: other, ...compared }) =>
      other === field && typeof compared.value === "number" ? compared : undefined,
    phrases: (feature) => ({
      clauses: bounded(feature.operator, String(feature.value)).map((words) => wording.en(words)),
    }),
  };
}

import { z } from "zod";
import { InputError, type InputProblem } from "../../model/errors.js";
import { toCents } from "../../model/money.js";
import { suggest } from "../../model/nearest.js";
import { type FieldInfo, labelOf, typeFor } from "../../model/shopping/fields.js";
import {
  type Budget,
  type CartRule,
  type Feature,
  type Item,
  LIMIT_OPERATORS,
  NUMBER_OPERATORS,
  OPERATORS,
} from "../../model/shopping/problem.js";
import {
  amountSchema,
  countSchema,
  type FieldValue,
  fold,
  numberSchema,
  textSchema,
} from "../../model/shopping/product.js";
import { dateSchema } from "../../model/shopping/shopper.js";
import type { Finding } from "../../model/verdict.js";
import { readSentence } from "./item-sentence.js";

export const MOST_ITEMS = 100;
const LONGEST_SENTENCE = 5000;

const quantitySchema = countSchema.pipe(z.number().min(1).max(100_000));

const featureSchema = z.object({
  field: z.string().trim(),
  value: z.unknown().optional(),
  operator: z.string().nullish(),
  operator_value: z.union([z.string(), z.number()], "expected text or a number").nullish(),
});

const ruleSchema = z.object({
  rule: z.string(),
  field: z.string(),
  operator: z.string().optional(),
  other: z.string().optional(),
  value: z.union([z.string().min(1), z.number()]).optional(),
  items: z.array(z.int().min(1)).min(2).optional(),
});

/** `validation_cases.json`, in either published form or ours. */
export const validationSchema = z.object({
  query: z.string(),
  ground_truth_products: z.array(z.looseObject({ product_id: textSchema, price: z.unknown().optional() })),
  ground_truth_coupons: z.record(z.string(), countSchema).nullish(),
  ground_truth_quantities: z.record(z.string(), quantitySchema).nullish(),
  budget: z.strictObject({ min: amountSchema.nullish(), max: amountSchema.nullish() }).nullish(),
  order_date: dateSchema.nullish(),
  cart_rules: z.array(ruleSchema).default([]),
  meta_info: z
    .array(
      z.object({
        sub_query: z.string().max(LONGEST_SENTENCE).default(""),
        features: z.array(featureSchema).max(MOST_ITEMS),
        quantity: quantitySchema.default(1),
      }),
    )
    .min(1, "a task needs at least one item")
    .max(MOST_ITEMS, `a task can have at most ${MOST_ITEMS} items`),
});

export type ValidationFile = z.infer<typeof validationSchema>;
type Fields = ReadonlyMap<string, FieldInfo>;
type Where = Pick<InputProblem, "file" | "place">;

export function unknownName(where: Where, what: string, name: string, known: Iterable<string>): InputError {
  return new InputError({ ...where, cause: `there is no ${what} "${name}"`, fix: suggest(name, known) });
}

function infoOf(field: string, fields: Fields, where: Where): FieldInfo {
  const info = fields.get(field);
  if (!info) throw unknownName(where, "field", field, fields.keys());
  return info;
}

function statedFeature(entry: z.infer<typeof featureSchema>, type: FieldInfo["type"], where: Where): Feature {
  const { field, operator_value: given } = entry;
  const operator = OPERATORS.find((known) => known === fold(entry.operator ?? ""));
  if (!operator) throw unknownName(where, "operator", entry.operator ?? "", OPERATORS);
  const refuse = (cause: string, fix: string): InputError => new InputError({ ...where, cause, fix });
  if (given === undefined || given === null)
    throw refuse("the operator has no operator_value", "Add it: `value` is only a note.");
  if (type === "text") {
    if (operator === "equals" || operator === "contains") return { field, operator, value: String(given) };
    throw refuse(`${field} is text, which ${operator} can't compare`, "Use equals or contains.");
  }
  const value = numberSchema.safeParse(given).data;
  if (value === undefined) throw refuse(`${field} is a number, and "${given}" is not`, "Give a plain number.");
  if (operator === "contains") throw refuse(`${field} is a number, which contains can't compare`, "Use equals.");
  return { field, operator, value };
}

function noteOf(value: unknown): FieldValue | undefined {
  return typeof value === "string" || typeof value === "number" ? value : undefined;
}

export function readItems(
  { meta_info }: ValidationFile,
  fields: Fields,
  file: string,
): { items: Item[]; findings: Finding[] } {
  const findings: Finding[] = [];
  const items = meta_info.map(({ sub_query, features, quantity }, index): Item => {
    const entries = features.map((entry, position) => {
      const where = { file, place: `meta_info[${index}].features[${position}]` };
      const type = typeFor(infoOf(entry.field, fields, where), entry.operator_value ?? entry.value);
      const isStated = (entry.operator ?? entry.operator_value ?? undefined) !== undefined;
      return {
        field: entry.field,
        type,
        noted: noteOf(entry.value),
        stated: isStated ? [statedFeature(entry, type, where)] : [],
      };
    });
    const stated = entries.flatMap((entry) => entry.stated);
    if (stated.length === entries.length) return { features: stated, quantity };

    const reading = readSentence(sub_query, entries);
    if ("unreadable" in reading) {
      const cause = `can't read "${sub_query}": ${reading.unreadable}`;
      throw new InputError({
        file,
        place: `meta_info[${index}]`,
        cause,
        fix: "Give each feature its operator and operator_value.",
      });
    }
    for (const label of reading.unlisted) {
      const message = `The sentence of item ${index + 1} limits the ${label}, which its features don't list: "${sub_query}"`;
      findings.push({ code: "unlisted-feature", message });
    }
    const read = reading.features.filter(({ field }) => !stated.some((feature) => feature.field === field));
    return { features: [...stated, ...read], quantity };
  });
  return { items, findings };
}

export function readRules({ cart_rules, meta_info }: ValidationFile, fields: Fields, file: string): CartRule[] {
  return cart_rules.map(({ rule, field, operator, other = field, value, items }, index): CartRule => {
    const where = { file, place: `cart_rules[${index}]` };
    const refuse = (cause: string, fix: string): never => {
      throw new InputError({ ...where, cause, fix });
    };
    const operatorAmong = <Known extends string>(known: readonly Known[]): Known =>
      known.find((each) => each === operator) ??
      refuse(
        `a ${rule} rule can't have the operator ${JSON.stringify(operator ?? "")}`,
        `Give one of ${known.join(", ")}.`,
      );
    const needFigures = (...paths: string[]): void => {
      const text = paths.find((path) => infoOf(path, fields, where).type === "text");
      if (text) refuse(`${text} is text, and this rule needs a number`, "Name another field.");
    };
    infoOf(field, fields, where);
    infoOf(other, fields, where);
    if (rule === "none") {
      return value === undefined
        ? refuse(`the rule does not say which ${labelOf(field)} to avoid`, "Add its value.")
        : { rule, field, value: String(value) };
    }
    if (items?.some((item) => item > meta_info.length))
      refuse(`there are only ${meta_info.length} items`, "Count them from 1.");
    const listed = items ? { items } : {};
    if (rule === "same") return { rule, field, ...listed };
    if (rule === "sum" || rule === "mean") {
      needFigures(field);
      const bound = numberSchema.safeParse(value).data ?? refuse("the limit is not a number", "Give it as value.");
      return { rule, field, operator: operatorAmong(LIMIT_OPERATORS), value: bound, ...listed };
    }
    if (rule !== "compare") throw unknownName(where, "cart rule", rule, ["same", "none", "compare", "sum", "mean"]);
    const [first, second, third] = items ?? [];
    if (!first || !second || third || first === second)
      return refuse("a comparison needs exactly two different items", "List them as items.");
    if (operator !== "equals") needFigures(field, other);
    return { rule, field, operator: operatorAmong(NUMBER_OPERATORS), other, items: [first, second] };
  });
}

export function statedBudget({ budget }: ValidationFile): Budget | undefined {
  const { min, max } = budget ?? {};
  if (typeof min !== "number" && typeof max !== "number") return undefined;
  return {
    ...(typeof min === "number" ? { min: toCents(min) } : {}),
    ...(typeof max === "number" ? { max: toCents(max) } : {}),
  };
}

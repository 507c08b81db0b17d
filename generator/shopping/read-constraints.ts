import { distinct, range } from "../../model/collections.js";
import type { Mistake } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import { toCents } from "../../model/money.js";
import { suggest } from "../../model/nearest.js";
import type { Constraint } from "../../model/request.js";
import { type FieldInfo, typeFor } from "../../model/shopping/fields.js";
import {
  type Budget,
  type Feature,
  NUMBER_OPERATORS,
  OPERATORS,
  TRANSPORT_TIME,
} from "../../model/shopping/problem.js";
import { ATTRIBUTE_PREFIX, attributeOf, fold, numberSchema } from "../../model/shopping/product.js";
import { mistakesInValues } from "../../model/values.js";
import { meansOf } from "../../templates/shopping/cart-kinds.js";
import type { FeatureKind } from "../../templates/shopping/kind.js";
import { FEATURE_KINDS, KINDS } from "../../templates/shopping/kinds.js";
import { type ItemBrief, MOST_ITEMS, type OpenFeature, type RuleBrief } from "./brief.js";

type Fields = ReadonlyMap<string, FieldInfo>;

/** A mistake inside one constraint, by the name of its parameter. */
interface Slip extends Omit<Mistake, "path"> {
  readonly path: readonly string[];
}

/** One constraint in the generator's terms. */
export type Meaning =
  | { readonly item: number; readonly feature: Feature }
  | { readonly item: number; readonly open: OpenFeature }
  | { readonly item: number; readonly quantity: number | "several" }
  | { readonly rule: RuleBrief }
  | { readonly budget: Budget };

/** The field of that name or path, whatever its letter case; an attribute may go without its prefix. */
function fieldNamed(name: string, fields: Fields, parameter: string): string | Slip {
  const spelling = (path: string): string => fold(path).replaceAll("_", " ").replace("colour", "color");
  const paths = [...fields.keys()];
  const found = [name, ATTRIBUTE_PREFIX + name]
    .map((wanted) => paths.find((path) => spelling(path) === spelling(wanted)))
    .find(Boolean);
  if (found) return found;
  const own = paths.flatMap((path) => attributeOf(path) ?? []);
  const bare = attributeOf(name);
  const fix =
    suggest(bare ?? name, bare === undefined ? paths.map((path) => attributeOf(path) ?? path) : own) ||
    "This catalog has no attributes of its own.";
  return { path: ["params", parameter], cause: `no product has "${bare ?? name}"`, fix };
}

/** `unitOf` lets "16 GB" stand for 16 where GB is the attribute's unit. */
function featureMeaning(
  kind: FeatureKind,
  { params }: Constraint,
  item: number,
  { fields, unitOf }: Vocabulary,
): Meaning | Slip {
  const path = kind.fieldOf(params);
  const field = path === undefined ? undefined : fieldNamed(path, fields, "name" in params ? "name" : "field");
  if (typeof field === "object") return field;
  const given = OPERATORS.find((operator) => operator === params.operator);
  if (field === undefined && params.value !== undefined)
    return {
      path: ["params"],
      cause: `this ${kind.kind} constraint has a value, but does not say what of`,
      fix: `Add its ${Object.keys(kind.parameters)[0]}.`,
    };
  if (field === undefined || params.value === undefined)
    return { item, open: { kind: kind.kind, field, operator: given } };

  if (typeFor(must(fields.get(field)), params.value) === "text") {
    const operator = given ?? (field === "name" ? "contains" : "equals");
    if (operator === "equals" || operator === "contains")
      return { item, feature: { field, operator, value: String(params.value).trim() } };
    return {
      path: ["params", "operator"],
      cause: `${field} is text, which ${operator} can't compare`,
      fix: "Use equals or contains.",
    };
  }
  const [text, unit] = [fold(String(params.value)), fold(unitOf(field))];
  const value = numberSchema.safeParse(unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text).data;
  if (value === undefined)
    return {
      path: ["params", "value"],
      cause: `${field} is a number, and "${params.value}" is not`,
      fix: `Give a plain number${unit ? `, in ${unitOf(field)}` : ""}.`,
    };
  if (given === "contains")
    return {
      path: ["params", "operator"],
      cause: `${field} is a number, which contains can't compare`,
      fix: "Use equals.",
    };
  const wants =
    kind.drawing?.as === "limit" ? kind.drawing.fields.find((each) => each.field === field)?.wants : undefined;
  return {
    item,
    feature: {
      field,
      operator: given ?? (wants === undefined ? "equals" : wants === "more" ? "at_least" : "at_most"),
      value,
    },
  };
}

/** Why a comparison or a limit can't be about these fields. */
function slipInFigures(
  { rule, field, other = field, operator }: RuleBrief,
  { fields, unitOf }: Vocabulary,
): Slip | undefined {
  const at = (path: string | undefined): string[] => ["params", path === field ? "attribute" : "other_attribute"];
  if ([field, other].includes(TRANSPORT_TIME))
    return {
      path: at(TRANSPORT_TIME),
      cause: "delivery days can't be compared or added up",
      fix: "Give each item its delivery_days.",
    };
  const needsFigures = rule !== "compare" || (operator ?? "equals") !== "equals";
  const text = [field, other].find((path) => needsFigures && fields.get(path ?? "")?.type === "text");
  if (text) {
    const fix = rule === "compare" ? "Use equals." : "Name a figure.";
    return { path: at(text), cause: `${attributeOf(text) ?? text} is text, and this needs a number`, fix };
  }
  const units = distinct([field, other].map((path) => unitOf(path ?? "")).filter(Boolean));
  return units.length > 1
    ? {
        path: at(other),
        cause: `one is in ${units.join(" and the other in ")}`,
        fix: "Give both in one unit in the catalog.",
      }
    : undefined;
}

function ruleMeaning(base: RuleBrief, { params }: Constraint, vocabulary: Vocabulary): Meaning | Slip {
  const named = (parameter: string): string | Slip | undefined =>
    params[parameter] === undefined ? undefined : fieldNamed(String(params[parameter]), vocabulary.fields, parameter);
  const [field, other] = [named("attribute") ?? base.field, named("other_attribute")];
  if (typeof field === "object") return field;
  if (typeof other === "object") return other;
  const value = params.brand ?? params.value;
  if (base.rule === "none")
    return { rule: { ...base, field, value: value === undefined ? undefined : String(value).trim() } };
  const isPair = base.rule === "compare";
  const given = Array.isArray(params.items) ? distinct(params.items.map(Number)) : undefined;
  if (
    given &&
    (given.length < 2 || (isPair && given.length > 2) || given.some((item) => item < 1 || item > MOST_ITEMS))
  ) {
    return {
      path: ["params", "items"],
      cause: `it needs ${isPair ? "exactly" : "at least"} two different items, each from 1 to ${MOST_ITEMS}`,
      fix: isPair ? "List them." : "List them, or leave `items` out for all.",
    };
  }
  const items: RuleBrief["items"] = isPair
    ? given
    : (given?.sort((a, b) => a - b) ?? (field === undefined ? undefined : "all"));
  if (base.rule === "same") return { rule: { ...base, field, items } };
  if (field === undefined && (value ?? other) !== undefined)
    return { path: ["params"], cause: "this constraint does not say what it is about", fix: "Add its attribute." };
  const operator = NUMBER_OPERATORS.find((known) => known === params.operator);
  const rule: RuleBrief = {
    ...base,
    field,
    other,
    items,
    operator,
    value: value === undefined ? undefined : Number(value),
  };
  return slipInFigures(rule, vocabulary) ?? { rule };
}

function budgetMeaning({ params }: Constraint, partial: boolean): Meaning | Slip {
  const [min, max] = [params.min, params.max].map((amount) =>
    amount === undefined ? undefined : toCents(Number(amount)),
  );
  if (min !== undefined && max !== undefined && min > max)
    return { path: ["params", "min"], cause: "the budget's min is above its max", fix: "Swap them." };
  if (!partial && min === undefined && max === undefined)
    return { path: ["params"], cause: "a budget needs a min, a max or both", fix: "Add one, or remove the budget." };
  return { budget: { ...(min === undefined ? {} : { min }), ...(max === undefined ? {} : { max }) } };
}

export interface Vocabulary {
  readonly fields: Fields;
  unitOf(field: string): string;
}

function meaningOf(constraint: Constraint, vocabulary: Vocabulary, partial: boolean): Meaning | Slip {
  const { kind, params, item } = constraint;
  const info = KINDS.find((known) => known.kind === kind);
  if (!info)
    return {
      path: ["kind"],
      cause: `there is no shopping kind "${kind}"`,
      fix: suggest(
        kind,
        KINDS.map((known) => known.kind),
      ),
    };
  const [mistake] = mistakesInValues(info.parameters, params, partial);
  if (mistake) return { ...mistake, path: ["params", ...mistake.path.map(String)] };
  if (!info.perItem) {
    const means = meansOf(kind);
    return typeof means === "object" ? ruleMeaning(means, constraint, vocabulary) : budgetMeaning(constraint, partial);
  }
  if (item === undefined || !Number.isInteger(item) || item < 1 || item > MOST_ITEMS) {
    return {
      path: ["item"],
      cause: `a ${kind} constraint must say which item it is about`,
      fix: `Give \`item\`, from 1 to ${MOST_ITEMS}.`,
    };
  }
  const featureKind = FEATURE_KINDS.find((known) => known.kind === kind);
  return featureKind
    ? featureMeaning(featureKind, constraint, item, vocabulary)
    : { item, quantity: params.count === undefined ? "several" : Number(params.count) };
}

/** With `partial`, parameters may be left to the seed. A constraint with a mistake has no meaning. */
export function readConstraints(
  constraints: readonly Constraint[],
  vocabulary: Vocabulary,
  partial: boolean,
): { meanings: (Meaning | undefined)[]; mistakes: Mistake[] } {
  const mistakes: Mistake[] = [];
  const once = new Set<string>();
  const meanings = constraints.map((constraint, index) => {
    const meaning = meaningOf(constraint, vocabulary, partial);
    const slot =
      "budget" in meaning ? "the budget" : "quantity" in meaning ? `the quantity of item ${meaning.item}` : undefined;
    if (slot && once.has(slot))
      mistakes.push({ path: ["constraints", index], cause: `${slot} is given twice`, fix: "Keep one." });
    if (slot) once.add(slot);
    if (!("cause" in meaning)) return meaning;
    mistakes.push({ ...meaning, path: ["constraints", index, ...meaning.path] });
    return undefined;
  });
  return { meanings, mistakes };
}

export interface Asked {
  /** The number that each item had in the constraints. */
  readonly numbers: readonly number[];
  readonly items: readonly ItemBrief[];
  readonly rules: readonly RuleBrief[];
  readonly budget: Budget | undefined;
}

/** With `count`, there are at least that many items, described or not. Without it, only the described ones are kept. */
export function gather(meanings: readonly (Meaning | undefined)[], count?: number): Asked {
  const all = meanings.filter((meaning) => meaning !== undefined);
  const rules = all.flatMap((meaning) => ("rule" in meaning ? [meaning.rule] : []));
  const described = distinct(all.flatMap((meaning) => ("item" in meaning ? [meaning.item] : []))).sort((a, b) => a - b);
  const listed = rules.flatMap(({ items }) => (typeof items === "object" ? items : []));
  const numbers =
    count === undefined ? described : range(Math.max(count, ...described, ...listed)).map((index) => index + 1);
  const items = numbers.map((number): ItemBrief => {
    const own = all.filter((meaning) => "item" in meaning && meaning.item === number);
    const [quantity] = own.flatMap((meaning) => ("quantity" in meaning ? [meaning.quantity] : []));
    return {
      features: own.flatMap((meaning) => ("feature" in meaning ? [meaning.feature] : [])),
      open: own.flatMap((meaning) => ("open" in meaning ? [meaning.open] : [])),
      ...(quantity === undefined ? {} : { quantity }),
    };
  });
  const renumbered = rules.flatMap((rule): RuleBrief[] => {
    if (typeof rule.items !== "object")
      return (rule.rule === "same" || rule.rule === "compare") && numbers.length < 2 ? [] : [rule];
    const kept = rule.items.map((item) => numbers.indexOf(item) + 1).filter((item) => item > 0);
    return kept.length > 1 ? [{ ...rule, items: kept }] : [];
  });
  return {
    numbers,
    items,
    rules: renumbered,
    budget: all.flatMap((meaning) => ("budget" in meaning ? [meaning.budget] : []))[0],
  };
}

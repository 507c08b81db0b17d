import type { Random } from "../../model/random.js";
import { fieldValue, passes, type Setting } from "../../model/shopping/matching.js";
import { type Feature, type Operator, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { attributeOf, type Product } from "../../model/shopping/product.js";
import { FEATURE_KINDS } from "../../templates/shopping/kinds.js";
import { ATTRIBUTE_KIND } from "../../templates/shopping/text-kinds.js";

export interface LimitField {
  readonly kind: string;
  readonly field: string;
  readonly wants: "more" | "less";
  readonly operator?: Operator | undefined;
}

export const limitFields = (): LimitField[] =>
  FEATURE_KINDS.flatMap(({ kind, drawing }) =>
    drawing?.as === "limit" ? drawing.fields.map((field) => ({ kind, ...field })) : [],
  );

const LESS_IS_BETTER = /weight|mass|noise|latency|response|consumption|_draw|tdp|watt|thick|delay/i;

export function attributeLimit(field: string): LimitField {
  return { kind: ATTRIBUTE_KIND.kind, field, wants: LESS_IS_BETTER.test(field) ? "less" : "more" };
}

/** The spacing of figures that a person would name near this one. */
function stepNear(field: string, bound: number, random: Random): number {
  if (field === "rating.average_score") return 0.1;
  if (field === TRANSPORT_TIME || bound < 8) return 1;
  const power = 10 ** Math.floor(Math.log10(bound));
  return Math.max(bound < 20 ? 5 : 10, power / (bound / power < 3 ? random.pick([2, 10]) : random.pick([1, 2])));
}

/** Below this a wish for "more" would sound odd. */
function lowestSensible(field: string): number {
  return field === "rating.average_score" ? 3.5 : attributeOf(field) === undefined ? 10 : Number.NEGATIVE_INFINITY;
}

/** A round threshold that all of `kept` pass; undefined if one lacks the field or no such threshold sounds natural. */
export function limitFor(
  { field, wants, operator: given }: LimitField,
  kept: readonly Product[],
  setting: Setting,
  random: Random,
): Feature | undefined {
  const values = kept.map((product) => fieldValue(product, field, setting));
  if (!values.every((value) => typeof value === "number")) return undefined;
  const isAttribute = attributeOf(field) !== undefined;
  const isStrict = !isAttribute && random.chance(field === TRANSPORT_TIME ? 0.4 : 0.7);
  const usual = wants === "more" ? (isStrict ? "greater_than" : "at_least") : isStrict ? "less_than" : "at_most";
  const operator = given ?? usual;
  const isFloor = operator === "greater_than" || operator === "at_least";
  const bound = isFloor ? Math.min(...values) : Math.max(...values);
  const exact = { field, operator, value: bound };
  if (operator === "equals") return values.every((value) => value === bound) ? exact : undefined;
  // 16 GB is already the figure that a person would name.
  if (isAttribute && passes(bound, exact)) return exact;

  const step = stepNear(field, Math.abs(bound), random);
  const nearest = Math.round(bound / step);
  const feature = (isFloor ? [0, -1, -2] : [0, 1, 2])
    .map((shift): Feature => ({ field, operator, value: Math.round((nearest + shift) * step * 100) / 100 || 0 }))
    .find((each) => passes(bound, each));
  if (!feature || given) return feature;
  return Number(feature.value) >= (isFloor ? lowestSensible(field) : operator === "less_than" ? 2 : 1)
    ? feature
    : undefined;
}

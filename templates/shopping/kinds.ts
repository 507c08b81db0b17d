import { must } from "../../model/errors.js";
import { date, parametersOf } from "../../model/parameters.js";
import { type Constraint, infoOf, type KindInfo, type Parameters, type Request } from "../../model/request.js";
import type { Feature, ShoppingProblem } from "../../model/shopping/problem.js";
import { CART_KINDS, constraintOfBudget, constraintOfRule } from "./cart-kinds.js";
import type { FeatureKind } from "./kind.js";
import { NUMBER_KINDS } from "./number-kinds.js";
import { ATTRIBUTE_KIND, DETAIL_KIND, TEXT_KINDS } from "./text-kinds.js";

const features: FeatureKind[] = [...TEXT_KINDS, ...NUMBER_KINDS, ATTRIBUTE_KIND, DETAIL_KIND];
const infos = [...features, ...CART_KINDS].map(infoOf);

export const FEATURE_KINDS: readonly FeatureKind[] = features;
export const KINDS: readonly KindInfo[] = infos;

/** For plug-ins. It goes before the kinds that take any field. */
export function addFeatureKind(kind: FeatureKind): void {
  const place = features.indexOf(ATTRIBUTE_KIND);
  features.splice(place, 0, kind);
  infos.splice(place, 0, infoOf(kind));
}

export const STATED_SKELETON: Parameters = parametersOf({
  order_date: date().optional().describe("The day of the order, which decides what coupons are valid."),
});

export function kindOf(feature: Feature): FeatureKind {
  return must(
    FEATURE_KINDS.find((kind) => kind.paramsOf(feature)),
    "a kind for every feature",
  );
}

/** The name of the kind that asks for a value of this field. */
export function kindFor(field: string): string {
  return kindOf({ field, operator: "equals", value: "" }).kind;
}

export type Asked = Pick<ShoppingProblem, "items" | "rules" | "budget" | "orderDate">;

/** Item by item, its features and then its quantity; then the rules; then the budget. `wishesOf` keeps this order. */
export function requestOf({ items, rules, budget, orderDate }: Asked): Request {
  const ofItems = items.flatMap(({ features, quantity }, index): Constraint[] => [
    ...features.map((feature) => {
      const kind = kindOf(feature);
      return { kind: kind.kind, params: must(kind.paramsOf(feature)), item: index + 1 };
    }),
    ...(quantity > 1 ? [{ kind: "quantity", params: { count: quantity }, item: index + 1 }] : []),
  ]);
  return {
    skeleton: orderDate ? { order_date: orderDate } : {},
    constraints: [...ofItems, ...rules.map(constraintOfRule), ...(budget ? [constraintOfBudget(budget)] : [])],
  };
}

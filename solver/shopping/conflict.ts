import { minimalConflict } from "../../model/collections.js";
import type { Solving } from "../../model/ilp.js";
import type { Cents } from "../../model/money.js";
import { usableCoupons } from "../../model/shopping/cart.js";
import { describeRule } from "../../model/shopping/cart-rules.js";
import { assign, type Condition, conditionsOf } from "../../model/shopping/matching.js";
import { type CartRule, type ShoppingProblem, slotOf, spansItems } from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import { findOptimum } from "../exact.js";
import { type CartChoices, cartModel } from "./cart-model.js";
import { choicesOf } from "./choices.js";
import { describeBudget, moneyIn } from "./views.js";

/** One constraint that a conflict may be made of. */
interface Part {
  readonly label: string;
  readonly item?: number;
  readonly condition?: Condition;
  readonly rule?: CartRule;
  readonly bound?: "min" | "max";
}

export interface Conflict {
  readonly summary: string;
  /** They can't all hold, and without any one of them the rest can. */
  readonly constraints: readonly string[];
  /** The nearest totals that can be had, where the budget is to blame. */
  readonly wayOut?: string;
}

function optionsUnder(parts: readonly Part[], { items, products }: ShoppingProblem): Product[][] {
  return items.map((_, item) => {
    const own = parts.filter((part) => part.item === item);
    return products.filter((product) => own.every(({ condition }) => condition?.holds(product)));
  });
}

/** The valid total that is nearest to `edge`, at or below it or at or above it. */
function nearestTotal(choices: CartChoices, bound: "min" | "max", edge: Cents, solving: Solving): Cents | undefined {
  const { program } = cartModel({ ...choices, budget: { [bound]: edge } });
  const sign = bound === "min" ? 1 : -1;
  const outcome = findOptimum(
    { ...program, objective: program.objective.map(([cost, variable]) => [sign * cost, variable]) },
    solving,
  );
  return outcome.status === "optimal" ? sign * outcome.objective : undefined;
}

function budgetWayOut(problem: ShoppingProblem, solving: Solving): string | undefined {
  const { budget } = problem;
  if (!budget) return undefined;
  const [choices, money] = [choicesOf(problem), moneyIn(problem)];
  const below = budget.min === undefined ? undefined : nearestTotal(choices, "max", budget.min, solving);
  const above = budget.max === undefined ? undefined : nearestTotal(choices, "min", budget.max, solving);
  const sides = [
    ...(below === undefined ? [] : [`the dearest valid cart under it costs ${money(below)}`]),
    ...(above === undefined ? [] : [`the cheapest valid cart over it costs ${money(above)}`]),
  ];
  return sides.length === 0 ? undefined : `The budget is ${describeBudget(budget, problem)}; ${sides.join(", and ")}.`;
}

/** Why a problem that has been proven infeasible is so. */
export function findConflict(problem: ShoppingProblem, solving: Solving): Conflict {
  const { items, budget } = problem;
  const conditions = items.flatMap((item, index) =>
    conditionsOf(item, index, problem).map(
      (condition): Part => ({ label: `${slotOf(index)}: ${condition.label}`, item: index, condition }),
    ),
  );
  const labels = (parts: readonly Part[]): string[] => parts.map(({ label }) => label);

  const emptyItem = optionsUnder(conditions, problem).findIndex((options) => options.length === 0);
  if (emptyItem >= 0) {
    const own = conditions.filter(({ item }) => item === emptyItem);
    const smallest = minimalConflict(own, (parts) => optionsUnder(parts, problem)[emptyItem]?.length === 0);
    return { summary: `No product meets ${slotOf(emptyItem)}.`, constraints: labels(smallest) };
  }

  const isShort = (parts: readonly Part[]): boolean => assign(optionsUnder(parts, problem)).includes(undefined);
  if (isShort(conditions)) {
    const constraints = [...labels(minimalConflict(conditions, isShort)), "no product meets two items"];
    return { summary: "There are too few products to give each item its own.", constraints };
  }

  const rules = problem.rules.filter(spansItems).map((rule): Part => ({ label: describeRule(rule), rule }));
  const bounds = (["min", "max"] as const).flatMap((bound): Part[] =>
    budget?.[bound] === undefined
      ? []
      : [{ label: `the total is ${describeBudget({ [bound]: budget[bound] }, problem)}`, bound }],
  );
  // An undecided subset counts as feasible, so what is reported always conflicts.
  const conflicts = (parts: readonly Part[]): boolean => {
    const { program } = cartModel({
      options: optionsUnder(parts, problem).map((products, item) =>
        products.map((product) => ({ product, quantity: items[item]?.quantity ?? 1 })),
      ),
      rules: parts.flatMap(({ rule }) => rule ?? []),
      wallet: usableCoupons(problem),
      budget: Object.fromEntries(parts.flatMap(({ bound }) => (bound ? [[bound, budget?.[bound]]] : []))),
    });
    return findOptimum({ ...program, objective: [] }, solving).status === "infeasible";
  };
  const smallest = minimalConflict([...bounds, ...rules, ...conditions], conflicts);
  const isBudget = smallest.some(({ bound }) => bound);
  const wayOut = isBudget ? budgetWayOut(problem, solving) : undefined;
  const summary = isBudget
    ? "No valid cart falls in the budget."
    : "No choice of products keeps the rules of the cart.";
  return { summary, constraints: labels(smallest), ...(wayOut ? { wayOut } : {}) };
}

import { searchLocally } from "../../agents/built-in/shopping/local-search.js";
import { range, sumOf } from "../../model/collections.js";
import type { Hardness } from "../../model/hardness.js";
import { type Cart, payableOf } from "../../model/shopping/cart.js";
import { isLimit } from "../../model/shopping/problem.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";
import { EXPERT, type RuleBrief, type Setback } from "./brief.js";

/** `best` has its purchases in the items' order. */
export function hardnessOf({ options, wallet }: CartChoices, best: Cart): Hardness {
  const ways = [...options.map(({ length }) => length), ...wallet.map(({ count }) => count + 1)];
  return {
    searchDigits: Math.round(10 * sumOf(ways, Math.log10)) / 10,
    greedyDistance: best.purchases.filter(({ product }, item) =>
      options[item]?.some((option) => option.product.price < product.price),
    ).length,
  };
}

/** The rules, with as many open limits as make them an expert cart's. */
export function withExpertLimits(rules: readonly RuleBrief[]): RuleBrief[] {
  const given = rules.filter(({ rule }) => rule === "sum" || rule === "mean");
  const hasSum = given.some(({ rule }) => rule === "sum");
  const added = range(Math.max(0, EXPERT.limits - given.length)).map(
    (index): RuleBrief => ({ rule: index === 0 && !hasSum ? "sum" : "mean", orMean: true, mustMatter: true }),
  );
  return [...rules, ...added];
}

export function tooFewMatches({ options }: Pick<CartChoices, "options">): Setback | undefined {
  const counts = options.map(({ length }) => length).sort((a, b) => a - b);
  if (
    counts.length >= EXPERT.items[0] &&
    counts[0] !== 0 &&
    (counts[(counts.length - 1) >> 1] ?? 0) >= EXPERT.medianMatches
  )
    return undefined;
  return {
    setback: `an expert cart's ${EXPERT.items[0]} items with ${EXPERT.medianMatches} true matches each were not found`,
    wayOut: `Use a catalog with ${EXPERT.items[0]} sorts or more, each with ten or more products of one size at different prices.`,
    isEmptyHanded: true,
  };
}

/** Why a task with this best cart, traps aside, is not an expert one. */
export function shortOfExpert(choices: CartChoices, best: Cart): Setback | undefined {
  const thin = tooFewMatches(choices);
  if (thin) return thin;
  if (!choices.rules.some(isLimit))
    return { setback: "no limit tied the items together", wayOut: "Add a sum_limit or a mean_limit." };
  if (hardnessOf(choices, best).greedyDistance < EXPERT.greedyDistance)
    return { setback: "the best cart was too near to each item's cheapest match" };
  const found = searchLocally(choices, payableOf(best));
  return found && payableOf(found) <= payableOf(best)
    ? { setback: "changing one or two products at a time found the best cart" }
    : undefined;
}

import { minBy } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import type { Cart } from "../../model/shopping/cart.js";
import { type Contender, hiddenBy, trueMatches } from "../../model/shopping/matching.js";
import { type Budget, type ShoppingProblem, spansItems } from "../../model/shopping/problem.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";
import { choicesOf } from "../../solver/shopping/choices.js";
import { describeBudget, moneyIn } from "../../solver/shopping/views.js";
import { type Brief, type CouponFact, EXPERT, MOST_CARTS, type Setback, shapesItems } from "./brief.js";
import { cheapestBaskets, hasCartBelow } from "./cart-search.js";
import type { DesignedItem } from "./design-items.js";
import { DEEPEST_KEY, drawBudget } from "./draw-budget.js";
import { drawRules } from "./draw-rules.js";
import { drawWallet } from "./draw-wallet.js";

export interface Aim {
  readonly brief: Brief;
  readonly problem: ShoppingProblem;
  readonly items: readonly DesignedItem[];
  readonly contenders: readonly (readonly Contender[])[];
  readonly couponTraps: readonly CouponFact[];
}

export const IDLE_RULE: Setback = { setback: "the rule on the cart made no difference" };

/** The cart that is to be the key, and the problem with the budget or coupons that make it the best. */
export interface Aimed {
  readonly problem: ShoppingProblem;
  readonly target: Cart;
}

function outOfBudget(choices: CartChoices, budget: Budget, problem: ShoppingProblem): Setback {
  const { min = 0, max = Number.POSITIVE_INFINITY } = budget;
  const distanceOf = (total: number): number => Math.max(min - total, total - max, 0);
  const nearest = minBy(
    cheapestBaskets(choices, MOST_CARTS).map(({ subtotal }) => subtotal),
    distanceOf,
  );
  if (nearest === undefined || distanceOf(nearest) === 0)
    return { setback: "no cart with the wanted products falls in the budget" };
  const cost = `${nearest > max ? "cheapest" : "dearest"} valid cart found${problem.level === 3 ? ", before coupons," : ""} costs ${moneyIn(problem)(nearest)}`;
  return {
    setback: "no valid cart falls in the budget",
    wayOut: `The ${cost}; the budget is ${describeBudget(budget, problem)}.`,
    distance: distanceOf(nearest),
  };
}

/** The choices without one rule, for each rule that must matter. */
export function withoutEachRule(brief: Brief, problem: ShoppingProblem, choices: CartChoices): CartChoices[] {
  return problem.rules.flatMap((rule, index) => {
    if (!brief.rules[index]?.mustMatter) return [];
    const rules = problem.rules.filter((other) => other !== rule);
    return [spansItems(rule) ? { ...choices, rules } : choicesOf({ ...problem, rules })];
  });
}

export function chooseTarget(
  { brief, problem: designed, items, contenders, couponTraps }: Aim,
  random: Random,
): Aimed | Setback {
  const isCheapest =
    (index: number) =>
    ({ product }: Pick<Contender, "product">): boolean =>
      product.product_id === items[index]?.picked.cheapest.product_id;
  const matches = trueMatches(contenders);
  const keyed = matches.map((ofItem, index) =>
    brief.items[index]?.key === undefined ? ofItem : ofItem.filter(isCheapest(index)),
  );
  const cheapestOnes = matches.flatMap((ofItem, index) => ofItem.filter(isCheapest(index)));
  // A comparison or a limit moves the key away from the cheapest matches anyway.
  const isPlain = brief.rules.every(shapesItems);
  if (isPlain ? cheapestOnes.length < items.length : keyed.some(({ length }) => length === 0))
    return { setback: "the items' products get in one another's way" };
  const rules = drawRules(brief.rules, designed.rules, keyed, random);
  if ("setback" in rules) return rules;
  const problem = { ...designed, rules };
  const choices: CartChoices = { options: matches, rules, wallet: [] };
  const wanted = { ...choices, options: keyed };
  const [least] = isPlain ? [{ purchases: cheapestOnes, subtotal: undefined }] : cheapestBaskets(wanted, 1);
  if (!least) return { setback: "no cart kept all the rules", wayOut: "Loosen a comparison or a limit." };

  const unruled = withoutEachRule(brief, problem, choices);
  if (
    unruled.some(
      (lenient) => least.subtotal !== undefined && !hasCartBelow({ ...lenient, budget: undefined }, least.subtotal),
    )
  )
    return IDLE_RULE;
  if (brief.level === 3) {
    const suits = ({ purchases }: Cart): boolean =>
      purchases.every((purchase, index) => wanted.options[index]?.some((option) => option === purchase));
    const drawn = drawWallet(
      choices,
      {
        brief,
        shop: problem.shop,
        shopper: problem.shopper,
        orderDate: problem.orderDate,
        traps: couponTraps,
        unruled,
        suits,
      },
      random,
    );
    if (drawn) return { problem: { ...problem, shopper: drawn.shopper }, target: drawn.target };
    if (brief.budget) return outOfBudget(wanted, brief.budget, problem);
    return {
      setback: "no coupons were found that suit these prices",
      wayOut: "Give the pack coupons near its own prices, in catalog/shop.json.",
    };
  }
  if (brief.level === 1 && !brief.budget) return { problem, target: { purchases: least.purchases, uses: [] } };

  const misled = items.flatMap(({ picked }, index) =>
    [...picked.trapped.keys()].map((fact) => ({
      ...choices,
      options: matches.with(index, hiddenBy(fact, contenders[index] ?? [])),
    })),
  );
  const depth = brief.twist === false ? 1 : brief.difficulty === "expert" ? EXPERT.deepestKey : DEEPEST_KEY;
  const budget = brief.budget ?? drawBudget(wanted, { traps: misled, rules: unruled }, brief.trapCount, depth, random);
  if (!budget)
    return {
      setback: "no budget was found that keeps the traps biting",
      wayOut: "Ask for fewer --traps or more --items.",
    };
  const basket = cheapestBaskets(wanted, brief.budget ? MOST_CARTS : depth, { ...budget, min: 0 }).find(
    ({ subtotal }) => subtotal >= (budget.min ?? 0),
  );
  return basket
    ? { problem: { ...problem, budget }, target: { purchases: basket.purchases, uses: [] } }
    : outOfBudget(wanted, budget, problem);
}

import type { Solving } from "../../model/ilp.js";
import { type Cart, usableCoupons } from "../../model/shopping/cart.js";
import { candidatesOf } from "../../model/shopping/matching.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import { type Ranking, rankAnswers } from "../rank.js";
import { type CartChoices, cartModel } from "./cart-model.js";

export function choicesOf(problem: ShoppingProblem): CartChoices {
  const options = candidatesOf(problem).map((products, index) =>
    products.map((product) => ({ product, quantity: problem.items[index]?.quantity ?? 1 })),
  );
  return { options, rules: problem.rules, wallet: usableCoupons(problem), budget: problem.budget };
}

/** The `count` best carts, proven, cheapest first. */
export function rankCarts(choices: CartChoices, solving: Solving, count: number): Ranking<Cart> {
  return rankAnswers(cartModel(choices), solving, { count });
}

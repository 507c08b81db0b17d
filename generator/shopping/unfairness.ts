import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { type Cart, payableOf, sameAnswer } from "../../model/shopping/cart.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import { describeProduct } from "../../model/shopping/product.js";
import type { Finding } from "../../model/verdict.js";
import { choicesOf, rankCarts } from "../../solver/shopping/choices.js";
import { arguableIn } from "./arguable.js";

/** A finding if the key would have a rival under the generous reading. */
export function unfairness(problem: ShoppingProblem, key: Cart, solving: Solving): Finding[] {
  const arguable = arguableIn(problem);
  if (arguable.length === 0) return [];
  const strict = choicesOf(problem);
  const options = strict.options.map((ofItem, index) => [
    ...ofItem,
    ...arguable
      .filter(({ item }) => item === index)
      .map(({ product }) => ({ product, quantity: must(problem.items[index]).quantity })),
  ]);
  const rival = rankCarts({ ...strict, options }, solving, 2).answers.find(
    ({ answer, objective }) => objective <= payableOf(key) && !sameAnswer(answer, key),
  );
  const culprit = arguable.find(({ product, item }) => rival?.answer.purchases[item]?.product === product);
  return culprit
    ? [
        {
          code: "unfair",
          message: `${describeProduct(culprit.product)} would make a cart at least as good as the key. ${culprit.reason} In review, pruning removes it.`,
        },
      ]
    : [];
}

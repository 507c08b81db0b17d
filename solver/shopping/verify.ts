import type { Solving, Uniqueness } from "../../model/ilp.js";
import { type Cart, cartOf, payableOf, sameAnswer } from "../../model/shopping/cart.js";
import { type ShoppingCase, type ShoppingKey, type ShoppingProblem, spansItems } from "../../model/shopping/problem.js";
import type { Verification } from "../../model/verdict.js";
import { reachCart } from "../../sandbox/shopping/reach.js";
import { findOptimum } from "../exact.js";
import type { Ranking } from "../rank.js";
import { cartModel } from "./cart-model.js";
import { choicesOf, rankCarts } from "./choices.js";
import { findConflict } from "./conflict.js";
import { keyFaults } from "./key-faults.js";
import { proofOf } from "./proof.js";
import { inItemOrder, moneyIn, viewOf } from "./views.js";

/** Whether some way of sharing the cart's products among the items meets the rules that tie items together. */
function agreesSomehow(cart: Cart, problem: ShoppingProblem, solving: Solving): boolean {
  const choices = choicesOf({ ...problem, products: cart.purchases.map(({ product }) => product) });
  const options = choices.options.map((ofItem) =>
    ofItem.filter((option) =>
      cart.purchases.some(({ product, quantity }) => product === option.product && quantity === option.quantity),
    ),
  );
  return findOptimum(cartModel({ options, rules: problem.rules, wallet: [] }).program, solving).status === "optimal";
}

function differenceOf(rival: Cart, key: Cart): string[] {
  const isShared = ({ product }: Cart["purchases"][number]): boolean =>
    key.purchases.some((held) => held.product === product);
  const count = rival.purchases.filter((purchase) => !isShared(purchase)).length;
  if (count === 0) return ["The rival holds the same products, with other coupons or quantities."];
  return [`The rival differs from the key in ${count} product${count === 1 ? "" : "s"}.`];
}

/** The verdict on a key, given the problem's two best carts. */
export function judgeKey(
  problem: ShoppingProblem,
  key: ShoppingKey,
  { answers, end }: Ranking<Cart>,
  solving: Solving,
): Verification {
  const money = moneyIn(problem);
  const stored = cartOf(key, problem);
  const [best, second] = answers.map(({ answer }) => answer);
  const found =
    stored.purchases.length === key.products.length
      ? [best, second].find((cart) => cart && sameAnswer(cart, stored))
      : undefined;
  const ordered = found?.purchases ?? inItemOrder(stored, problem);
  const shown = {
    key: viewOf(found ?? stored, problem, ordered),
    ...(best ? { best: viewOf(best, problem) } : {}),
    findings: [],
  };

  if (!best && end.status !== "unproven") {
    const { summary, constraints, wayOut } = findConflict(problem, solving);
    return { verdict: "infeasible", summary, details: wayOut ? [...constraints, wayOut] : constraints, ...shown };
  }
  if (!best)
    return {
      verdict: "unproven",
      summary: "The best cart was not found.",
      details: end.status === "unproven" ? [end.limit] : [],
      ...shown,
    };

  const [total, bestTotal] = [payableOf(stored), payableOf(best)];
  const rules =
    found || (problem.rules.length > 0 && agreesSomehow(stored, problem, solving))
      ? problem.rules.filter((rule) => !spansItems(rule))
      : problem.rules;
  const faults = keyFaults(key, stored, ordered, { ...problem, rules });
  if (faults.length > 0 || total > bestTotal) {
    const summary =
      faults.length > 0
        ? `The key is not a valid cart; the best costs ${money(bestTotal)}.`
        : `The key costs ${money(total)}, and the best cart ${money(bestTotal)}.`;
    return { verdict: "wrong-key", summary, details: faults, ...shown };
  }
  if (total < bestTotal) {
    const details = [`${solving.solver.name} missed the key, which is valid and cheaper. Try the other --solver.`];
    return { verdict: "unproven", summary: "The solver's best cart can't be right.", details, ...shown };
  }

  const rival = [best, second].find((cart) => cart && payableOf(cart) === total && !sameAnswer(cart, stored));
  if (rival) {
    const summary = `Another cart also costs ${money(total)}.`;
    return {
      verdict: "ambiguous",
      summary,
      details: differenceOf(rival, stored),
      ...shown,
      rival: viewOf(rival, problem),
    };
  }
  if (end.status === "unproven") {
    return {
      verdict: "unproven",
      summary: "The key is a best cart, but the search for a rival did not finish.",
      details: [end.limit],
      ...shown,
    };
  }
  const summary = second
    ? `The key costs ${money(total)}, and the next best cart ${money(payableOf(second) - total)} more.`
    : `The key costs ${money(total)}, and no other cart is valid.`;
  const proof = solving.verdictOnly ? undefined : proofOf(problem, best, second, solving.solver);
  const reach = reachCart(problem, key);
  if ("calls" in reach)
    return { verdict: "unique", summary, details: [], ...shown, proof: proof && { ...proof, toolCalls: reach.calls } };
  const findings = reach.outOfReach.map((message) => ({ code: "out-of-reach", message }));
  return { verdict: "unique", summary, details: [], ...shown, proof, findings };
}

export function cartUniqueness({ problem, key }: Pick<ShoppingCase, "problem" | "key">): Uniqueness {
  const { program, cutOff } = cartModel(choicesOf(problem));
  const trusted = ["a product without a variable fails its item's conditions, and a coupon without one can't be used."];
  return { program, cutOff: cutOff(cartOf(key, problem)), trusted };
}

export function verifyCase(
  { problem, key, findings }: Pick<ShoppingCase, "problem" | "key" | "findings">,
  solving: Solving,
): Verification {
  const verification = judgeKey(problem, key, rankCarts(choicesOf(problem), solving, 2), solving);
  return { ...verification, findings: [...findings, ...verification.findings] };
}

import type { Solving } from "../../model/ilp.js";
import type { Cents } from "../../model/money.js";
import { type Cart, payableOf, sameAnswer } from "../../model/shopping/cart.js";
import { type CouponUse, ownedCount } from "../../model/shopping/coupons.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import { describeProduct, type Product } from "../../model/shopping/product.js";
import type { SandboxEdit } from "../../model/task.js";
import type { Ranking } from "../../solver/rank.js";
import { choicesOf, rankCarts } from "../../solver/shopping/choices.js";
import { moneyIn } from "../../solver/shopping/views.js";
import type { Setback } from "./brief.js";

export interface Pruned {
  readonly problem: ShoppingProblem;
  /** Its best cart, which is the target, and the runner-up. */
  readonly ranking: Ranking<Cart>;
  readonly edits: readonly SandboxEdit[];
}

export interface Pruning {
  readonly target: Cart;
  /** How much dearer every other cart must be. */
  readonly margin: Cents;
  readonly stage: SandboxEdit["stage"];
  /** Which of a rival's products to drop. Default: the first. */
  choose?(products: readonly Product[]): Product | undefined;
}

function countIn(cart: Cart, { coupon }: CouponUse): number {
  return cart.uses.find((use) => use.coupon.name === coupon.name)?.count ?? 0;
}

/** Takes one thing that the rival needs and the target does not out of the problem. */
function without(
  rival: Cart,
  problem: ShoppingProblem,
  { target, stage, choose }: Pruning,
): { problem: ShoppingProblem; edit: SandboxEdit } | undefined {
  const gap = payableOf(rival) - payableOf(target);
  const money = moneyIn(problem);
  const how =
    gap === 0
      ? "ties with the key"
      : gap < 0
        ? `is ${money(-gap)} cheaper than the key`
        : `is only ${money(gap)} dearer than the key`;
  const reason = `A cart with it ${how}, at ${money(payableOf(rival))}.`;
  const own = rival.purchases
    .map(({ product }) => product)
    .filter(({ product_id }) => !target.purchases.some(({ product }) => product.product_id === product_id));
  const product = choose?.(own) ?? own[0];
  if (product) {
    return {
      problem: { ...problem, products: problem.products.filter((other) => other !== product) },
      edit: { stage, action: "drop", table: "products", record: describeProduct(product), reason },
    };
  }
  const use = rival.uses.find((each) => each.count > countIn(target, each));
  if (!use) return undefined;
  const { shopper } = problem;
  const { name } = use.coupon;
  const coupons = Object.entries({ ...shopper.coupons, [name]: use.count - 1 }).filter(([, count]) => count > 0);
  const change = { field: "count", from: String(ownedCount(shopper, name)), to: String(use.count - 1) };
  return {
    problem: { ...problem, shopper: { ...shopper, coupons: Object.fromEntries(coupons) } },
    edit: { stage, action: "set", table: "coupons", record: name, change, reason },
  };
}

/** Solves, removes one thing that the best rival needs, and goes round again until the target stands alone. */
export function prune(start: ShoppingProblem, pruning: Pruning, solving: Solving): Pruned | Setback {
  const { target, margin } = pruning;
  const edits: SandboxEdit[] = [];
  let problem = start;
  // Each round takes a product or a coupon away, so this ends.
  for (;;) {
    const ranking = rankCarts(choicesOf(problem), solving, 2);
    if (ranking.end.status === "unproven") return { setback: ranking.end.limit, isFinal: true };
    const carts = ranking.answers.map(({ answer }) => answer);
    const rivals = carts.filter((cart) => !sameAnswer(cart, target) && payableOf(cart) < payableOf(target) + margin);
    if (rivals.length === 0) {
      return carts[0] && sameAnswer(carts[0], target)
        ? { problem, ranking, edits }
        : { setback: "the wanted cart is not a valid one" };
    }
    for (const [position, rival] of rivals.entries()) {
      const isIntact =
        rival.purchases.every(({ product }) => problem.products.includes(product)) &&
        rival.uses.every(({ coupon, count }) => count <= ownedCount(problem.shopper, coupon.name));
      if (position > 0 && !isIntact) continue;
      const step = without(rival, problem, pruning);
      if (!step) return { setback: "a rival cart holds nothing that the key does not need" };
      problem = step.problem;
      edits.push(step.edit);
    }
  }
}

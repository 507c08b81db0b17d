import type { Solving } from "../../model/ilp.js";
import type { Cents } from "../../model/money.js";
import { type Cart, payableOf, sameAnswer } from "../../model/shopping/cart.js";
import { type CouponUse, ownedCount } from "../../model/shopping/coupons.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import { describeProduct, type Product } from "../../model/shopping/product.js";
import type { SandboxEdit } from "../../model/task.js";
import { type Ranking, rankAround } from "../../solver/rank.js";
import { cartModel } from "../../solver/shopping/cart-model.js";
import { choicesOf } from "../../solver/shopping/choices.js";
import { moneyIn } from "../../solver/shopping/views.js";
import { EditLog } from "../core/edit-log.js";
import { pruneRivals } from "../core/prune.js";
import { isSetback } from "../core/retry.js";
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
  { target, choose }: Pruning,
  log: EditLog,
): ShoppingProblem | undefined {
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
    log.drop("products", describeProduct(product), reason);
    return { ...problem, products: problem.products.filter((other) => other !== product) };
  }
  const use = rival.uses.find((each) => each.count > countIn(target, each));
  if (!use) return undefined;
  const { shopper } = problem;
  const { name } = use.coupon;
  const coupons = Object.entries({ ...shopper.coupons, [name]: use.count - 1 }).filter(([, count]) => count > 0);
  log.set("coupons", name, { field: "count", from: ownedCount(shopper, name), to: use.count - 1 }, reason);
  return { ...problem, shopper: { ...shopper, coupons: Object.fromEntries(coupons) } };
}

/** Removes what the rivals need until the target stands alone. */
export function prune(start: ShoppingProblem, pruning: Pruning, solving: Solving): Pruned | Setback {
  const { target, margin, stage } = pruning;
  const log = new EditLog(stage);
  const total = payableOf(target);
  let problem = start;
  const ranking = pruneRivals<Cart>({
    total,
    margin,
    rank: () => rankAround(cartModel(choicesOf(problem)), solving, { expected: target, rivalsBelow: total + margin }),
    isTarget: (cart) => sameAnswer(cart, target),
    isIntact: ({ purchases, uses }) =>
      purchases.every(({ product }) => problem.products.includes(product)) &&
      uses.every(({ coupon, count }) => count <= ownedCount(problem.shopper, coupon.name)),
    remove({ answer }) {
      const less = without(answer, problem, pruning, log);
      problem = less ?? problem;
      return less !== undefined;
    },
  });
  if (isSetback(ranking)) return ranking;
  const [best] = ranking.answers;
  if (!best || !sameAnswer(best.answer, target)) return { setback: "the wanted cart is not a valid one" };
  return { problem, ranking, edits: log.edits };
}

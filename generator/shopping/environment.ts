import { type Cart, payableOf, usableCoupons } from "../../model/shopping/cart.js";
import { type CouponUse, couponBars, ownedCount } from "../../model/shopping/coupons.js";
import {
  type Contender,
  fieldValue,
  hiddenBy,
  PRODUCT_FACTS,
  type ProductFact,
  survey,
  trueMatches,
} from "../../model/shopping/matching.js";
import { type ShoppingProblem, slotOf, TRANSPORT_TIME } from "../../model/shopping/problem.js";
import { describeProduct } from "../../model/shopping/product.js";
import { demographicOf, sizesOf } from "../../model/shopping/shopper.js";
import type { EnvironmentConstraint } from "../../model/task.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";
import { describeAgainst } from "../../solver/shopping/views.js";

/** Finds the best cart that costs less than an amount. */
export type Search = (choices: CartChoices, below: number) => Cart | undefined;

/** An agent that never counts its coupons is taken to use at most this many too many. */
const MOST_EXTRA_USES = 5;

const PRODUCT_FACT_WORDS: Readonly<Record<ProductFact, (contender: Contender, problem: ShoppingProblem) => string>> = {
  size: ({ product }, { shopper }) =>
    `is in size ${product.size}, and the profile's sizes are ${[...new Set(sizesOf(shopper))].join(", ")}`,
  gender: ({ product }, { shopper }) =>
    `is for ${product.target_demographic}, and the profile calls for ${demographicOf(shopper)}`,
  delivery: ({ product }, problem) => {
    const route = `from ${product.shipping_info?.origin} to ${problem.shopper.shipping_addresses.province} by ${product.shipping_info?.provider}`;
    return product.shipping_info
      ? `takes ${fieldValue(product, TRANSPORT_TIME, problem)} days ${route}`
      : "has no known delivery time";
  },
  stock: ({ product, quantity }) =>
    `has ${product.stock_quantity} in stock, and ${quantity} ${quantity === 1 ? "is" : "are"} wanted`,
};

/** Each fact that only the tools reveal and that rules something out. It is a trap if ignoring it gives a cheaper cart. */
export function environmentOf(problem: ShoppingProblem, key: Cart, search: Search): EnvironmentConstraint[] {
  const { rules, budget, shop, shopper, orderDate, level } = problem;
  const contenders = survey(problem);
  const choices: CartChoices = { options: trueMatches(contenders), rules, wallet: usableCoupons(problem), budget };
  const misled = (changes: Partial<CartChoices>): Cart | undefined =>
    search({ ...choices, ...changes }, payableOf(key));
  const entry = (kind: string, fact: string, wrong: Cart | undefined): EnvironmentConstraint =>
    wrong
      ? {
          kind,
          fact,
          wrongAnswer: describeAgainst(wrong, key, problem),
        }
      : { kind, fact };

  const ofProducts = contenders.flatMap((ofItem, index) =>
    PRODUCT_FACTS.flatMap((kind) => {
      const hidden = hiddenBy(kind, ofItem).sort((a, b) => a.product.price - b.product.price);
      // A cart that is cheaper than the key must hold one of them.
      const wrong = hidden.length > 0 ? misled({ options: choices.options.with(index, hidden) }) : undefined;
      const shown = hidden.find(({ product }) => product === wrong?.purchases[index]?.product) ?? hidden[0];
      return shown
        ? [
            entry(
              kind,
              `For ${slotOf(index)}, ${describeProduct(shown.product)} ${PRODUCT_FACT_WORDS[kind](shown, problem)}.`,
              wrong,
            ),
          ]
        : [];
    }),
  );
  const owned =
    level < 3
      ? []
      : shop.coupons
          .map((coupon): CouponUse => ({ coupon, count: ownedCount(shopper, coupon.name) }))
          .filter(({ count }) => count > 0);
  const ofBars = owned.flatMap((use) =>
    couponBars(use.coupon, shopper, orderDate).map(({ kind, reason }, _, { length }) =>
      entry(
        kind,
        `"${use.coupon.name}" ${reason}.`,
        length === 1 ? misled({ wallet: [...choices.wallet, use] }) : undefined,
      ),
    ),
  );
  // One fact, however many coupons run short: the first that does stands for it.
  const ofCounts: EnvironmentConstraint[] = [];
  for (const [index, use] of choices.wallet.entries()) {
    const wrong =
      ofCounts.length === 0 &&
      misled({ wallet: choices.wallet.with(index, { ...use, count: use.count + MOST_EXTRA_USES }) });
    if (wrong)
      ofCounts.push(entry("coupon_count", `The shopper owns only ${use.count} of "${use.coupon.name}".`, wrong));
  }
  return [...ofProducts, ...ofBars, ...ofCounts];
}

/**
 * The cart as a 0-or-1 program, minimising the payable total in cents.
 *
 * Variables
 * - pick[item, product]: this product meets this item. Only products that pass the item's conditions have one.
 * - uses[coupon]: how often a coupon is used, in binary digits.
 * - uses[coupon, brand]: how many of a same-brand coupon's uses take their threshold from this brand.
 *
 * Rows
 * - Each item has one pick, and each product at most one.
 * - Items that must agree on a field pick the same value of it.
 * - Where two items are compared, a pick for one needs a pick for the other that fits it.
 * - A sum or a mean keeps to its limit.
 * - The thresholds of all uses fit in the total before discounts, and those taken from a brand in its subtotal.
 * - The payable total lies in the budget.
 */
import { groupBy, range, sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Term, Variable } from "../../model/ilp.js";
import type { Cents } from "../../model/money.js";
import type { Cart } from "../../model/shopping/cart.js";
import { allowanceOf, coveredItems, type Tie, tiesOf } from "../../model/shopping/cart-rules.js";
import type { Coupon, CouponUse, Purchase } from "../../model/shopping/coupons.js";
import { type Budget, type CartRule, isLimit, slotOf } from "../../model/shopping/problem.js";
import { describeProduct, fold, priceOf, textAt } from "../../model/shopping/product.js";
import { collectTerms, notAll, ProgramBuilder, termsOf } from "../builder.js";
import { totalOf } from "../exact.js";
import type { AnswerModel } from "../rank.js";

/** What is left of a problem once each product has been held against each item. */
export interface CartChoices {
  /** For each item, the ways to meet it. */
  readonly options: readonly (readonly Purchase[])[];
  readonly rules: readonly CartRule[];
  /** The usable coupons, with the numbers owned. */
  readonly wallet: readonly CouponUse[];
  readonly budget?: Budget | undefined;
}

interface Pick extends Purchase {
  readonly item: number;
  readonly cost: Cents;
  readonly variable: Variable;
}

interface CouponCount {
  readonly coupon: Coupon;
  readonly digits: readonly Term[];
}

const scaled = (terms: readonly Term[], factor: number): Term[] =>
  terms.map(([coefficient, variable]) => [coefficient * factor, variable]);
const variablesOf = (picks: readonly Pick[]): Variable[] => picks.map(({ variable }) => variable);
const costTerms = (picks: readonly Pick[]): Term[] => picks.map(({ cost, variable }) => [cost, variable]);

/** No choice among these picks costs more. */
function dearestTotal(picks: readonly Pick[]): Cents {
  const byItem = groupBy(picks, ({ item }) => item).values();
  return sumOf(byItem, (ofItem) => ofItem.reduce((most, { cost }) => Math.max(most, cost), 0));
}

/** A number from 0 to `most`. Each number has one form, which `cutOff` relies on. */
function binaryCount(builder: ProgramBuilder, most: number, name: string): Term[] {
  const digits = range(most === 0 ? 0 : most.toString(2).length).map(
    (place): Term => [2 ** place, builder.variable(`${name}: the binary digit worth ${2 ** place}`)],
  );
  builder.about(`${name}: at most ${most}`);
  if (most < 2 ** digits.length - 1) builder.atMost(digits, most);
  return digits;
}

function addAgreement(builder: ProgramBuilder, picks: readonly Pick[], rule: CartRule, itemCount: number): void {
  const [first, ...others] = coveredItems(rule, itemCount);
  builder.about(`the items agree on ${rule.field}`);
  for (const alike of groupBy(picks, ({ product }) => fold(textAt(product, rule.field))).values()) {
    const of = (item: number | undefined): Variable[] => variablesOf(alike.filter((pick) => pick.item === item));
    for (const other of others) builder.exactly([...termsOf(of(first)), ...termsOf(of(other), -1)], 0);
  }
}

function addTie(
  builder: ProgramBuilder,
  picksByItem: readonly (readonly Pick[])[],
  { first, second, fits }: Tie,
): void {
  for (const pick of picksByItem[first] ?? []) {
    const fitting = picksByItem[second]?.filter(({ product }) => fits(pick.product, product)) ?? [];
    builder.implies(pick.variable, ...variablesOf(fitting));
  }
}

function addCoupons(builder: ProgramBuilder, picks: readonly Pick[], wallet: readonly CouponUse[]): CouponCount[] {
  const countWithin = (spend: readonly Pick[], { coupon, count }: CouponUse, scope: string): CouponCount => ({
    coupon,
    digits: binaryCount(
      builder,
      Math.min(count, Math.floor(dearestTotal(spend) / coupon.every)),
      `uses of "${coupon.name}" on ${scope}`,
    ),
  });
  const fitWithin = (spend: readonly Pick[], counts: readonly CouponCount[], scope: string): void => {
    builder.about(`the coupons' thresholds fit in what is spent on ${scope}`);
    const thresholds = counts.flatMap(({ coupon, digits }) => scaled(digits, -coupon.every));
    if (thresholds.length > 0) builder.atLeast([...costTerms(spend), ...thresholds], 0);
  };
  const counts = wallet.map((owned) => countWithin(picks, owned, "the cart"));
  fitWithin(picks, counts, "the cart");

  const sameBrand = wallet.filter(({ coupon }) => coupon.kind === "Same-brand");
  const brands = groupBy(sameBrand.length > 0 ? picks : [], ({ product }) => fold(product.brand));
  brands.delete("");
  const shares = [...brands].flatMap(([brand, ofBrand]) => {
    const taken = sameBrand.map((owned) => countWithin(ofBrand, owned, `the brand ${brand}`));
    fitWithin(ofBrand, taken, `the brand ${brand}`);
    return taken;
  });
  for (const { coupon, digits } of counts.filter((count) => count.coupon.kind === "Same-brand")) {
    const fromBrands = shares.filter((share) => share.coupon === coupon).flatMap((share) => share.digits);
    builder.about(`each use of "${coupon.name}" takes its threshold from one brand`);
    builder.exactly([...digits, ...scaled(fromBrands, -1)], 0);
  }
  return counts;
}

export function cartModel({ options, rules, wallet, budget }: CartChoices): AnswerModel<Cart> {
  const builder = new ProgramBuilder();
  const picksByItem = options.map((purchases, item) =>
    purchases.map(
      ({ product, quantity }): Pick => ({
        product,
        quantity,
        item,
        cost: priceOf(product) * quantity,
        variable: builder.variable(`${slotOf(item)} is ${quantity} of ${describeProduct(product)}`),
      }),
    ),
  );
  const picks = picksByItem.flat();
  builder.about("each item is met by one product");
  for (const ofItem of picksByItem) builder.exactly(termsOf(variablesOf(ofItem)), 1);
  builder.about("no product meets two items");
  for (const ofProduct of groupBy(picks, ({ product }) => product.product_id).values()) {
    if (ofProduct.length > 1) builder.atMost(termsOf(variablesOf(ofProduct)), 1);
  }
  for (const rule of rules) {
    if (rule.rule === "same") addAgreement(builder, picks, rule, options.length);
    else if (isLimit(rule)) {
      const { takes, most } = allowanceOf(rule, picksByItem);
      builder.atMost(
        takes.flat().map((amount, position): Term => [amount, must(picks[position]).variable]),
        most,
      );
    } else for (const tie of tiesOf(rule, options.length)) addTie(builder, picksByItem, tie);
  }
  const counts = addCoupons(builder, picks, wallet);
  const payable = [...costTerms(picks), ...counts.flatMap(({ coupon, digits }) => scaled(digits, -coupon.off))];
  builder.about("the payable total, in cents, is within the budget");
  if (budget?.min !== undefined) builder.atLeast(payable, budget.min);
  if (budget?.max !== undefined) builder.atMost(payable, budget.max);

  return {
    program: builder.minimize(payable),
    decode: (solution) => ({
      purchases: picksByItem.map((ofItem) => {
        const { product, quantity } = must(
          ofItem.find(({ variable }) => solution[variable]),
          "a pick for each item",
        );
        return { product, quantity };
      }),
      uses: counts
        .map(({ coupon, digits }) => ({ coupon, count: totalOf(digits, solution) }))
        .filter(({ count }) => count > 0),
    }),
    cutOff: ({ purchases, uses }) => {
      // Whichever item a product meets, it counts once: carts that only swap products between items go together.
      const held = picks.filter((pick) =>
        purchases.some(
          ({ product, quantity }) => product.product_id === pick.product.product_id && quantity === pick.quantity,
        ),
      );
      const digits = counts.flatMap(({ coupon, digits: places }) => {
        const count = uses.find((use) => use.coupon.name === coupon.name)?.count ?? 0;
        return places.map(([place, variable]) => ({ variable, isOne: Math.floor(count / place) % 2 === 1 }));
      });
      const where = (isOne: boolean): Variable[] =>
        digits.filter((digit) => digit.isOne === isOne).map(({ variable }) => variable);
      const { terms } = notAll(where(true), where(false));
      return [
        {
          terms: collectTerms([...termsOf(variablesOf(held)), ...terms]),
          max: purchases.length + where(true).length - 1,
        },
      ];
    },
  };
}

import fc from "fast-check";
import { expect } from "vitest";
import { productSchema } from "../../../model/shopping/product.js";
import { OFFICIAL_SHOP } from "../../../model/shopping/shop.js";
import { verifyCase } from "../../../solver/shopping/verify.js";
import { search } from "./exhaustive.js";
import { named, product, USER } from "./tasks.js";

/** Few prices, each within a cent of a multiple of 50, so that ties and near misses of thresholds are common. */
const price = fc
  .tuple(fc.constantFrom(100, 150, 200, 300, 500, 750), fc.constantFrom(0, 0, 0, -1, 1))
  .map(([yuan, cents]) => (yuan * 100 + cents) / 100);
const sorts = fc.constantFrom("Coat", "Cap", "Coat Cap");
const products = fc
  .array(
    fc.record({
      name: sorts,
      price,
      brand: fc.constantFrom("Alder", "Birch", ""),
      stock_quantity: fc.constantFrom(1, 5, 5),
      // Tenths don't add up exactly in floating point.
      attributes: fc.record(
        { watts: fc.constantFrom(0.1, 0.2, 0.3), room: fc.constantFrom(0.1, 0.2) },
        { requiredKeys: ["room"] },
      ),
    }),
    { minLength: 2, maxLength: 7, size: "max" },
  )
  .map((rows) => rows.map(({ name, price, ...more }, index) => product(`p${index}`, name, price, more)));
const items = fc.array(
  fc.tuple(sorts, fc.constantFrom(1, 1, 2)).map(([word, quantity]) => named(word, { quantity })),
  { minLength: 1, maxLength: 3 },
);
const coupons = fc.dictionary(
  fc.constantFrom(...OFFICIAL_SHOP.coupons.map(({ name }) => name)),
  fc.integer({ min: 1, max: 3 }),
  { maxKeys: 4 },
);
const budget = fc.option(
  fc.tuple(price, price).map(([min, span]) => ({ min, max: Math.round((min + span) * 100) / 100 })),
  { freq: 2, nil: undefined },
);
const cart_rules = fc.constantFrom(
  [],
  [],
  [{ rule: "same", field: "brand" }],
  [{ rule: "none", field: "brand", value: "Birch" }],
  [{ rule: "sum", field: "attributes.watts", operator: "at_most", value: 0.6 }],
  [{ rule: "mean", field: "attributes.watts", operator: "at_least", value: 0.2 }],
  [{ rule: "compare", field: "attributes.watts", operator: "at_most", other: "attributes.room", items: [2, 1] }],
  [{ rule: "compare", field: "attributes.room", operator: "equals", other: "attributes.watts", items: [1, 2] }],
);

export const smallTasks = fc.record({
  products,
  user: fc.record({ coupons, is_vip: fc.boolean() }).map((own) => ({ ...USER, ...own })),
  validation: fc
    .record({ meta_info: items, budget, cart_rules })
    .filter(({ meta_info, cart_rules: [rule] }) => meta_info.length >= (rule?.items?.length ?? 0)),
});

function keyIn(answer) {
  const [products, coupons] = answer.split(" | ");
  return {
    products: products.split(" ").map((line) => ({ id: line.split("×")[0], quantity: Number(line.split("×")[1]) })),
    coupons: Object.fromEntries(
      [...coupons.matchAll(/(\d+)×(.+?every ¥[\d,]+)/g)].map(([, count, name]) => [name, Number(count)]),
    ),
  };
}

/** Verifies a best answer of the exhaustive search as the key, and gives the verdict. */
export function expectAgreement(task, solving) {
  const { total, answers, next } = search(task);
  const { meta_info, budget, cart_rules } = task.validation;
  const problem = {
    level: 3,
    items: meta_info.map(({ features: [{ field, operator, operator_value }], quantity }) => ({
      features: [{ field, operator, value: operator_value }],
      quantity,
    })),
    rules: cart_rules,
    budget: budget && { min: Math.round(budget.min * 100), max: Math.round(budget.max * 100) },
    shopper: task.user,
    products: task.products.map((each) => productSchema.parse(each)),
    shop: OFFICIAL_SHOP,
  };
  const key = answers.length > 0 ? keyIn(answers.at(-1)) : { products: [], coupons: {} };
  const { verdict, best, proof } = verifyCase({ problem, key, findings: [] }, solving);
  expect(verdict).toBe(["infeasible", "unique"][answers.length] ?? "ambiguous");
  expect(best?.total ?? Infinity).toBe(total / 100);
  if (proof) expect(proof.margin ?? Infinity).toBe(next - total);
  return verdict;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { arguableIn } from "../../generator/shopping/arguable.js";
import { findCases } from "../../input/shopping/find-cases.js";
import { readCase } from "../../input/shopping/read-case.js";
import { loadSolving } from "../../solver/load.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { ROOT } from "../support/shared.js";
import { expectAgreement, smallTasks } from "./support/small-tasks.js";
import { caseAt, named, product, solving, USER } from "./support/tasks.js";

const FIXTURES = join(ROOT, "tests/fixtures/shopping-cases");
const expected = JSON.parse(readFileSync(join(FIXTURES, "expected.json"), "utf8"));
const fixture = (id) => readCase(findCases(FIXTURES).find((location) => location.id === id));
const verdictOf = (files, level) => verifyCase(readCase(caseAt(files, level)), solving);
const keyed = (...ids) => ({ ground_truth_products: ids.map((product_id) => ({ product_id })) });

describe.each(["glpk", "highs"])("with %s", (name) => {
  test.each(Object.entries(expected).map(([id, { about, ...result }]) => [about, id, result]))(
    "%s",
    async (_, id, result) => {
      const { verdict, best, findings } = verifyCase(fixture(id), await loadSolving(name));
      expect({ verdict, best_total: best?.total ?? null }).toEqual(result);
      expect(findings).toEqual([]);
    },
  );
});

test("the solver agrees with exhaustive search on small carts with ties and totals within a cent of thresholds", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(smallTasks, (task) => void verdicts.add(expectAgreement(task, solving))),
    { seed: 7, numRuns: 80 },
  );
  expect([...verdicts].sort()).toEqual(["ambiguous", "infeasible", "unique"]);
});

test("a search that a limit cuts short is unproven, never unique", () => {
  const { verdict, details } = verifyCase(fixture("shopping/level1/2"), {
    ...solving,
    limits: { seconds: 60, rounds: 0 },
  });
  expect(verdict).toBe("unproven");
  expect(details.join()).toContain("--max-rounds");
});

test("a wrong key is shown with what it breaks", () => {
  const products = [product("a", "Rain Coat", 100, { size: "XL" }), product("b", "Wool Coat", 200, { size: "M" })];
  const { verdict, details } = verdictOf({
    products,
    validation: { ...keyed("a", "gone"), meta_info: [named("Coat")] },
  });
  expect(verdict).toBe("wrong-key");
  expect(details).toEqual([
    expect.stringContaining("gone is not in the catalog"),
    expect.stringMatching(/item 1.*Rain Coat.*profile's \(M, 38\).*'XL'/),
  ]);
});

test("the same products in other quantities are another answer", () => {
  const products = [product("a", "Blue Sock", 10), product("b", "Red Sock", 10)];
  const validation = { ...keyed("a", "b"), meta_info: [named("Sock", { quantity: 2 }), named("Sock")] };
  expect(verdictOf({ products, validation }).verdict).toBe("ambiguous");
});

describe("an infeasible task names a smallest conflict", () => {
  const products = [
    product("a", "Rain Coat", 100, { color: "Red" }),
    product("b", "Wool Coat", 200, { brand: "Birch" }),
    product("c", "Cap", 20, { brand: "Cedar" }),
  ];
  const is = (field, operator_value) => ({ field, operator: "equals", operator_value });

  test("inside one item", () => {
    const item = { features: [...named("Coat").features, is("color", "Red"), is("brand", "Birch")] };
    expect(verdictOf({ products, validation: { meta_info: [named("Cap"), item] } }).details).toEqual([
      "item 2: color is 'Red'",
      "item 2: brand is 'Birch'",
    ]);
  });

  test("between items that need one product", () => {
    const { details } = verdictOf({ products, validation: { meta_info: [named("Cap"), named("Coat"), named("Cap")] } });
    expect(details).toEqual([
      "item 1: name contains 'Cap'",
      "item 3: name contains 'Cap'",
      "no product meets two items",
    ]);
  });

  test("with the budget, and the nearest total", () => {
    const { details } = verdictOf(
      { products, user: USER, validation: { budget: { min: 10, max: 90 }, meta_info: [named("Coat")] } },
      2,
    );
    expect(details).toEqual([
      "the total is at most ¥90",
      "item 1: name contains 'Coat'",
      expect.stringContaining("costs ¥100"),
    ]);
  });

  test("with a rule on the cart", () => {
    const validation = { cart_rules: [{ rule: "same", field: "brand" }], meta_info: [named("Coat"), named("Cap")] };
    expect(verdictOf({ products, validation }).details).toContain("all items have the same brand");
  });
});

test("a star count that is left out is 0 where the others add up", () => {
  const rated = (distribution) => ({ rating: { average_score: 5, total_reviews: 3, distribution } });
  const meta_info = [{ features: [{ field: "rating.distribution.1_star", operator: "less_than", operator_value: 2 }] }];
  const beside = (distribution) => {
    const products = [
      product("a", "Cap", 20, rated({ "5_star": 3, "1_star": 0 })),
      product("b", "Cap", 20, rated(distribution)),
    ];
    return verdictOf({ products, validation: { meta_info, ...keyed("a") } }).verdict;
  };
  expect([beside({ "5_star": 3 }), beside({ "5_star": 1 })]).toEqual(["ambiguous", "unique"]);
});

test("a product that gives an attribute in another unit is arguable", () => {
  const attributes = [
    { weight: 500 },
    { "weight_(oz)": 12 },
    { weight_label: "light" },
    { weight: 2000 },
    { width: 3 },
  ];
  const products = attributes.map((each, index) => product(`p${index}`, "Pasta", 5, { attributes: each }));
  const meta_info = [{ features: [{ field: "attributes.weight", operator: "at_most", operator_value: 1000 }] }];
  const { problem } = readCase(caseAt({ products, validation: { meta_info } }));
  expect(arguableIn(problem).map(({ product }) => product.product_id)).toEqual(["p1", "p2"]);
});

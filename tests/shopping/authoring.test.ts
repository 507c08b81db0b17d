import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { shoppingAuthoring } from "../../generator/shopping/authoring.js";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { findCases } from "../../input/shopping/find-cases.js";
import { readCase } from "../../input/shopping/read-case.js";
import { Random } from "../../model/random.js";
import { repairShopping } from "../../pipeline/shopping/repair.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { scratchFolder } from "../support/scratch.js";
import { ROOT } from "../support/shared.js";
import { GADGETS, packOf } from "./support/gadgets.js";
import { expectSound } from "./support/promises.js";
import { BUILT_IN, caseAt, named, product, solving, worded, writeFiles } from "./support/tasks.js";

const random = new Random("authoring");
const specOf = (parts) => ({ skeleton: {}, constraints: [], closed: false, traps: [], key: {}, ...parts });
const author = (parts, catalog = BUILT_IN) =>
  shoppingAuthoring.author(specOf(parts), { index: 0, random, series: random }, catalog, solving);
const on = (item, kind, params = {}) => ({ kind, params, item });
const gadgets = () => shoppingPacks.open([packOf(GADGETS.map(({ shipping_info: _, ...gadget }) => gadget))]).data;

describe("a spec", () => {
  test("keeps what it fixes, and gets the rest from the seed", () => {
    const constraints = [
      on(1, "name", { value: "Jacket" }),
      on(1, "color", { value: "navy blue" }),
      on(2, "rating"),
      on(2, "quantity", { count: 3 }),
    ];
    const task = worded(
      author({
        skeleton: { items: 3, gender: "Male", province: "四川" },
        constraints,
        traps: ["size", "coupon_expired"],
      }),
    );
    expectSound(task);
    expect(task.problem).toMatchObject({
      level: 3,
      shopper: { demographics: { gender: "Male" }, shipping_addresses: { province: "Sichuan" } },
    });
    expect(task.problem.items.map(({ quantity }) => quantity)[1]).toBe(3);
    expect(shoppingStatement.request(task.problem, "en").constraints).toEqual(
      expect.arrayContaining([
        on(1, "color", { value: "Navy Blue" }),
        on(2, "rating", { operator: expect.any(String), value: expect.any(Number) }),
      ]),
    );
    expect(task.environment.filter(({ wrongAnswer }) => wrongAnswer).map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["size", "coupon_expired"]),
    );
  });

  test("that is closed gets no other constraint", () => {
    const constraints = [
      on(1, "name", { value: "Boots" }),
      on(2, "name", { value: "Cap" }),
      { kind: "budget", params: { min: 700, max: 900 } },
    ];
    const task = worded(author({ constraints, closed: true }));
    expectSound(task);
    expect(shoppingStatement.request(task.problem, "en")).toEqual({ skeleton: {}, constraints });
  });

  test("may name its key, and give a figure with its unit", () => {
    const wanted = GADGETS.filter(({ category, attributes }) => category === "Laptops" && attributes.memory >= 16).sort(
      (a, b) => b.price - a.price,
    )[0];
    const constraints = [on(1, "attribute", { name: "Memory", operator: "at_least", value: "16 GB" })];
    const task = worded(author({ constraints, key: { "item 1": wanted.name } }, gadgets()));
    expectSound(task);
    expect(task.reference.items).toMatchObject([{ name: wanted.name, price: wanted.price }]);
  });

  test("that can't be met is given figures", () => {
    const tooMuch = [
      on(1, "category", { value: "Phones" }),
      on(1, "attribute", { name: "memory", operator: "at_least", value: 64 }),
    ];
    expect(author({ constraints: tooMuch }, gadgets()).wayOut).toContain("memory runs from 4 to 32");
    const cheapest = Math.min(...GADGETS.filter(({ category }) => category === "Phones").map(({ price }) => price));
    expect(author({ constraints: [tooMuch[0], { kind: "budget", params: { max: 20 } }] }, gadgets()).wayOut).toContain(
      `less than ¥${cheapest}`,
    );
  });

  test.each([
    [{ constraints: [on(1, "brand", { value: "Aldrpeak" })] }, ["constraints", 0, "params", "value"], "Alderpeak"],
    [{ constraints: [on(1, "name", { value: "Jaket" })] }, ["constraints", 0, "params", "value"], "Jacket"],
    [
      { constraints: [on(1, "attribute", { name: "wieght", value: 300 })] },
      ["constraints", 0, "params", "name"],
      "weight",
    ],
    [{ constraints: [on(1, "colour", { value: "Red" })] }, ["constraints", 0, "kind"], "color"],
    [{ skeleton: { province: "Sichaun" } }, ["skeleton", "province"], "Sichuan"],
    [{ traps: ["stok"] }, ["traps", 0], "stock"],
  ])("with a misspelling is told the nearest name: %j", (parts, path, nearest) => {
    expect(shoppingAuthoring.check(specOf(parts), BUILT_IN)).toEqual([
      { path, cause: expect.any(String), fix: `The nearest is "${nearest}".` },
    ]);
  });
});

describe("revising", () => {
  const products = [
    product("a", "Red Cap", 20, { color: "Red" }),
    product("b", "Blue Cap", 20, { color: "Blue" }),
    product("c", "Navy Cap", 10, { color: "Navy", stock_quantity: 1 }),
  ];
  const revise = (constraints, prune = false) => {
    const { problem } = readCase(caseAt({ products, validation: { meta_info: [named("Cap")] } }));
    const draft = {
      problem,
      key: { products: [{ id: "b", quantity: 2 }], coupons: {} },
      edits: [],
      facets: { difficulty: "easy", theme: "caps" },
    };
    return shoppingAuthoring.revise(
      draft,
      { skeleton: {}, constraints: [on(1, "name", { value: "Cap" }), ...constraints] },
      { prune, random },
      solving,
    );
  };
  const two = on(1, "quantity", { count: 2 });

  test("shows a tie, and pruning mends it around the old key", () => {
    expect(revise([two]).verification.verdict).toBe("ambiguous");
    expect(revise([two], true)).toMatchObject({
      verification: { verdict: "unique" },
      key: { products: [{ id: "b" }] },
      edits: [{ record: expect.stringContaining("Red Cap") }],
      environment: [{ kind: "stock", wrongAnswer: expect.stringContaining("Navy Cap") }],
    });
  });

  test("warns of a rival under the generous reading", () => {
    const blue = [on(1, "color", { value: "Blue" })];
    expect(revise(blue).verification.findings).toMatchObject([{ code: "unfair" }]);
    expect(revise(blue, true).verification.findings).toEqual([]);
  });

  test("keeps the old key when nothing is valid any more", () => {
    const revised = revise([{ kind: "budget", params: { max: 5 } }]);
    expect(revised).toMatchObject({
      verification: { verdict: "infeasible" },
      key: { products: [{ id: "b" }] },
      facets: { group: "level2" },
    });
    expect(revised.reference).toBeUndefined();
  });

  test("refuses what it can't read", () => {
    expect(revise([on(1, "rating", { value: 4 })]).mistakes).toMatchObject([
      { path: ["constraints", 1, "params", "operator"] },
    ]);
  });
});

describe("repairing", () => {
  const repaired = (path) => {
    const folder = join(scratchFolder(), path);
    cpSync(join(ROOT, "tests/fixtures/shopping-cases/shoppingplanning", path), folder, { recursive: true });
    const [location] = findCases(folder);
    const repair = repairShopping(location, solving);
    writeFiles(repair.files ?? [], folder);
    return { repair, verdict: verifyCase(readCase(location), solving).verdict };
  };

  test.each([
    ["database_level1/case_1", "products"],
    ["database_level3/case_2", "key"],
    ["database_level3/case_5", "key"],
    ["database_level3/case_6", "coupons"],
  ])("%s takes one change, to its %s", (path, table) => {
    expect(repaired(path)).toMatchObject({
      repair: { edits: [{ table }], files: [expect.anything()] },
      verdict: "unique",
    });
  });

  test("says why it can't mend an infeasible task", () => {
    expect(repaired("database_level2/case_1").repair.wayOut).toContain("¥250");
  });
});

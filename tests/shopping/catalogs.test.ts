import { describe, expect, test } from "vitest";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { warningsOf } from "../../output/shopping/warnings.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { ROOT } from "../support/shared.js";
import { GADGETS, OWN_SHOP, packOf } from "./support/gadgets.js";
import { expectSound } from "./support/promises.js";
import { generate, readBack, solving, writeFiles } from "./support/tasks.js";

describe("a catalog that is not clothes, with its own currency, coupons and zones", () => {
  test("gives hard tasks about its attributes, at its own names and prices", () => {
    const catalog = shoppingPacks.open([packOf(GADGETS, OWN_SHOP)]).data;
    const tasks = generate(2, { catalog, difficulty: "hard" });
    const rows = new Set(GADGETS.map(({ name, price }) => `${name} ${price}`));
    for (const task of tasks) {
      expect(task.facets.kinds).toContain("attribute");
      expect(task.wording.en.text).not.toMatch(/¥|profile/);
      expect(task.problem.products.filter(({ name, price }) => !rows.has(`${name} ${price}`))).toEqual([]);
      expect(task.edits.filter(({ action, change }) => action !== "drop" && change.field !== "stock_quantity")).toEqual(
        [],
      );
      expect(verifyCase(readBack(task), solving)).toEqual(task.verification);
    }
    expect(tasks.map(({ wording }) => wording.en.text).join()).toMatch(/\d GB of memory/);
    expect(Object.keys(tasks.at(-1).key.coupons).join()).toContain("€");
    expect(warningsOf(tasks.at(-1)).join()).toMatch(/ten yuan coupons.*EUR/);
  });
});

test("names and prices are enough", () => {
  const catalog = shoppingPacks.open([packOf(GADGETS.map(({ name, price }) => ({ name, price })))]).data;
  for (const task of generate(1, { catalog })) expectSound(task);
});

test("packs in different currencies are not combined", () => {
  expect(() => shoppingPacks.open([packOf(GADGETS, OWN_SHOP), packOf(GADGETS)])).toThrow("differ in their currency");
});

test("tasks become a pack that holds each of their products once", () => {
  const draft = shoppingPacks.fromPublished([
    `${ROOT}/tests/fixtures/shopping-cases`,
    `${ROOT}/tests/fixtures/shopping-cases`,
  ]);
  const manifest = { format: "planforge-pack", formatVersion: 1, name: "cases", ...draft.manifest };
  const { products } = shoppingPacks.open([
    writeFiles([...draft.files, { path: "pack.json", content: JSON.stringify(manifest) }]),
  ]).data;
  expect(products).toHaveLength(draft.counts.products);
  expect(products.filter(({ price }) => price === 2999.99)).toHaveLength(1);
  expect(shoppingPacks.fromPublished([writeFiles([])])).toBeUndefined();
});

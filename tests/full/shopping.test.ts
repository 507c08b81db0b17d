import { cpSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { shoppingPacks } from "../../input/shopping/catalog-pack.js";
import { findCases } from "../../input/shopping/find-cases.js";
import { readCase } from "../../input/shopping/read-case.js";
import { repairShopping } from "../../pipeline/shopping/repair.js";
import { loadSolving } from "../../solver/load.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { beatsGreed, expectNoLeaks, expectSound } from "../shopping/support/promises.js";
import { expectRecordedVerdicts, recordedVerdicts } from "../shopping/support/published.js";
import { expectAgreement, smallTasks } from "../shopping/support/small-tasks.js";
import { generate, solving, writeFiles } from "../shopping/support/tasks.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared, publishedTasks } from "../support/shared.js";

const SLOW = 600_000;
const ofEachDifficulty = (counts, options) =>
  Object.entries(counts).flatMap(([difficulty, count]) => generate(count, { ...options, difficulty, seed: "full" }));

test.each(["glpk", "highs"])(
  "%s agrees with exhaustive search on 1,000 small carts",
  async (name) => {
    const own = await loadSolving(name);
    fc.assert(
      fc.property(smallTasks, (task) => void expectAgreement(task, own)),
      { seed: 11, numRuns: 1000 },
    );
  },
  SLOW,
);

test(
  "exhaustive search finds each of 300 generated tasks unique, and no guess beats chance",
  () => {
    const tasks = ofEachDifficulty({ easy: 20, standard: 50, hard: 30 });
    expect(tasks).toHaveLength(300);
    for (const task of tasks) expectSound(task);
    expect(tasks.filter((task) => task.problem.level === 3 && beatsGreed(task))).toHaveLength(70);
    expectNoLeaks(tasks);
  },
  SLOW,
);

test(
  "so it does for the other kinds, and for 12 items among 2,000 products",
  () => {
    for (const task of [
      ...generate(16, { kinds: ["all"] }),
      ...generate(2, { items: "12", products: "2000", level: "1,2" }),
    ])
      expectSound(task);
  },
  SLOW,
);

describeWithShared("the published shopping tasks", () => {
  test(
    "get their recorded verdicts from the second solver too",
    async () => expectRecordedVerdicts(await loadSolving("highs")),
    SLOW,
  );

  test(
    "become unique when they are repaired",
    () => {
      const recorded = recordedVerdicts();
      const faulty = findCases(publishedTasks()).filter(({ id }) => recorded[id].verdict !== "unique");
      expect(faulty).toHaveLength(25);
      for (const location of faulty) {
        const folder = join(scratchFolder(), ...location.folder.split(/[\\/]/).slice(-2));
        cpSync(location.folder, folder, { recursive: true });
        writeFiles(repairShopping(location, solving).files, folder);
        expect(verifyCase(readCase({ ...location, folder }), solving).verdict, location.id).toBe("unique");
      }
    },
    SLOW,
  );

  test(
    "give a pack for 120 sound tasks, at its own names, prices and ratings",
    () => {
      const { files, manifest } = shoppingPacks.fromPublished([publishedTasks()]);
      const content = JSON.stringify({ format: "planforge-pack", formatVersion: 1, name: "published", ...manifest });
      const catalog = shoppingPacks.open([writeFiles([...files, { path: "pack.json", content }])]).data;
      const given = ({ product_id, name, price, rating }) => JSON.stringify([product_id, name, price, rating]);
      const rows = new Set(catalog.products.map(given));
      const tasks = ofEachDifficulty({ easy: 10, standard: 20, hard: 10 }, { catalog });
      for (const task of tasks) expectSound(task);
      expect(tasks.flatMap(({ problem }) => problem.products).filter((product) => !rows.has(given(product)))).toEqual(
        [],
      );
      expectNoLeaks(tasks);
    },
    SLOW,
  );
});

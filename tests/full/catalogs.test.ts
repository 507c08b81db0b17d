import { join } from "node:path";
import { expect, test } from "vitest";
import { checkPack, exportTasks, generate, importPack, verify } from "../../index.js";
import { withWorkspace } from "../../store/workspace.js";
import { fileWith, sample } from "../packs/support.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared, SHARED } from "../support/shared.js";

async function cartsFrom(sources, count, options = {}) {
  const folder = scratchFolder();
  const [pack, workspace] = [join(folder, "pack"), join(folder, "tasks.db")];
  await importPack({ sources, out: pack, ...options });
  await generate({ domain: "shopping", packs: [pack], count, seed: "mk", workers: 1, workspace });
  const tasks = await withWorkspace(workspace, {}, (store) => store.list({}).map(({ id }) => store.task(id)));
  expect(tasks.map(({ verification }) => verification.verdict)).toEqual(Array(count).fill("unique"));
  const carts = tasks.map(({ key, problem, wording }) => ({
    question: wording.en.text,
    bought: problem.products.filter(({ product_id }) => key.products.some(({ id }) => id === product_id)),
  }));
  return { folder, pack, workspace, carts };
}

test("a PC shop's carts are of one kit and their parts fit, and a category can be held out", async () => {
  const { folder, pack, workspace, carts } = await cartsFrom([sample("pc-shop"), sample("pc-rules")], 30);
  const checked = { socket: 0, "memory type": 0, length: 0 };
  for (const { question, bought } of carts) {
    const part = Object.fromEntries(bought.map(({ category, attributes }) => [category, attributes]));
    expect(Object.keys(part)).toHaveLength(bought.length);
    const fits = {
      socket: part.CPUs && part.Motherboards && part.CPUs.socket === part.Motherboards.socket,
      "memory type": part.Memory && part.Motherboards && part.Memory.memory_type === part.Motherboards.memory_type,
      length: part["Graphics Cards"] && part.Cases && part["Graphics Cards"].length <= part.Cases.max_GPU_length,
    };
    for (const [what, holds] of Object.entries(fits).filter(([, holds]) => holds !== undefined)) {
      expect([holds, question]).toEqual([true, expect.stringMatching(new RegExp(`he ${what} of the .* be`))]);
      checked[what]++;
    }
  }
  expect(Math.min(...Object.values(checked))).toBeGreaterThan(1);

  const withCpus = carts.filter(({ bought }) => bought.some(({ category }) => category === "CPUs")).length;
  const options = { format: "huggingface", includeUnreviewed: true, split: { train: 1, test: 0 }, holdOut: ["CPUs"] };
  const { splits } = await exportTasks({ workspace, out: join(folder, "out"), ...options });
  expect(splits).toEqual({ train: 30 - withCpus, test: withCpus });

  const { domains } = await checkPack([pack], { samples: 3 });
  expect(new Set(domains[0].samples).size).toBe(3);
});

test("categories of different kits never share a cart, and one in no kit is never bought", async () => {
  const kits = fileWith("Kit,Categories\nCore,CPUs;Motherboards;Memory\nBox,Cases;SSDs;Power Supplies");
  const { carts } = await cartsFrom([sample("pc-shop"), kits], 9);
  const sorts = carts.map(({ bought }) =>
    bought
      .map(({ category }) => category)
      .sort()
      .join(),
  );
  expect(new Set(sorts)).toEqual(new Set(["CPUs,Memory,Motherboards", "Cases,Power Supplies,SSDs"]));
});

test("questions that ask for 100% are found to say so once exported", async () => {
  const { folder, workspace, carts } = await cartsFrom([sample("percent.csv")], 12);
  expect(carts.some(({ question }) => question.includes("100%"))).toBe(true);
  await exportTasks({ workspace, out: join(folder, "out"), includeUnreviewed: true });
  const { tasks } = await verify({ path: join(folder, "out"), workers: 1 });
  expect(tasks.map(({ findings }) => findings)).toEqual(Array(12).fill([]));
});

describeWithShared("a real catalog of PC parts", () => {
  test("gives 30 carts, none with two of a sort or a wish for a bare pair of numbers", async () => {
    const { carts } = await cartsFrom([join(SHARED, "real/pc-parts")], 30, { currency: "USD" });
    for (const { question, bought } of carts) {
      expect(new Set(bought.map(({ category }) => category)).size).toBe(bought.length);
      expect(question).not.toMatch(/"\d+,\d+"/);
    }
  });
});

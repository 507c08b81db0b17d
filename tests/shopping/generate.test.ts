import { beforeAll, describe, expect, test } from "vitest";
import { shoppingGeneration } from "../../generator/shopping/generation.js";
import { Random } from "../../model/random.js";
import { writeCase } from "../../output/shopping/case-files.js";
import { tradeFigures } from "../../packs/shopping/trade-figures.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { beatsGreed, expectNoLeaks, expectSound, shareWithSeveralMatches } from "./support/promises.js";
import { BUILT_IN, generate, readBack, solving } from "./support/tasks.js";

describe("generated tasks", () => {
  let tasks = [];
  const ofLevel = (level) =>
    tasks.filter(({ problem, facets }) => problem.level === level && facets.difficulty === "standard");
  beforeAll(() => {
    tasks = [
      ...generate(10, { items: "3-4" }),
      ...generate(1, { difficulty: "easy", items: "3" }),
      ...generate(2, { difficulty: "hard" }),
    ];
  }, 120_000);

  test("are unique by a margin, fair and trapped, by exhaustive search", () => {
    for (const task of tasks) expectSound(task);
    expect(shareWithSeveralMatches(tasks)).toBeGreaterThan(0.95);
  });

  test("keep their mix whatever the retries", () => {
    expect([1, 2, 3].map((level) => ofLevel(level).filter(beatsGreed).length)).toEqual([0, 9, 7]);
  });

  test("do not give their keys away", () => {
    expectNoLeaks(tasks);
    for (const { problem, key, wording } of tasks) {
      for (const { text } of shoppingStatement.secrets(problem, key, "en")) expect(wording.en.text).not.toContain(text);
    }
  });

  test("read back from an export with the same proof", () => {
    for (const [task] of [1, 2, 3].map(ofLevel)) expect(verifyCase(readBack(task), solving)).toEqual(task.verification);
  });

  test("leave nothing of the key in a sealed export", () => {
    const names = writeCase(tasks[0], 0, { sealed: true })[0].files.map(({ path }) => path.split("case_1/")[1]);
    expect(names).toEqual(["products.jsonl", "user_info.json", "cart.json"]);
  });

  test("log each product that pruning dropped", () => {
    const pruned = tasks.flatMap(({ edits, problem }) =>
      edits.filter(({ stage }) => stage === "prune").map((edit) => ({ edit, problem })),
    );
    expect(pruned.length).toBeGreaterThan(10);
    for (const { edit, problem } of pruned)
      expect(problem.products.filter(({ product_id }) => edit.record.includes(product_id))).toEqual([]);
  });

  test("are the same for the same seed", () => {
    expect(
      [1, 2, 3].map((level) => ({
        question: ofLevel(level)[0].wording.en.text,
        key: ofLevel(level)[0].verification.key,
      })),
    ).toMatchSnapshot();
  });
});

test("a solver that runs out of time fails the task instead of moving on to another", () => {
  const [{ settings }] = shoppingGeneration.variants({ difficulty: "standard", flags: {} }, BUILT_IN);
  const random = new Random("limit");
  const outcome = shoppingGeneration.draw({ settings, index: 0, random, series: random }, BUILT_IN, {
    ...solving,
    limits: { seconds: 60, rounds: 0 },
  });
  expect(outcome.failed).toContain("--max-rounds");
});

test.each([
  [{ flags: { level: "4" } }, "--level"],
  [{ flags: { items: "6-3" } }, "--items"],
  [{ flags: { items: "3", traps: "9" } }, "can't hold 9 traps"],
  [{ flags: { items: "12", products: "50" } }, "too few"],
  [{ difficulty: "easy", flags: { traps: "1" } }, "no traps"],
  [{ kinds: ["one_brnd"], flags: {} }, 'nearest is "one_brand"'],
])("bad options are refused: %j", (options, message) => {
  expect(() => shoppingGeneration.variants({ difficulty: "standard", ...options }, BUILT_IN)).toThrow(message);
});

test("the most items hold two traps more", () => {
  const [task] = generate(1, { items: "16", traps: "18", level: "1" });
  expect(task.environment.filter(({ wrongAnswer }) => wrongAnswer).length).toBeGreaterThanOrEqual(18);
  expect(() => generate(1, { items: "16", traps: "19" })).toThrow("0 to 18");
});

test("the worst made products still have no negative count of reviews", () => {
  const random = new Random("worst");
  const counts = Array.from({ length: 20_000 }, () =>
    Object.values(tradeFigures(random, -1, true).rating.distribution),
  );
  expect(counts.flat().filter((count) => count < 0)).toEqual([]);
});

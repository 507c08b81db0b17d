import { describe, expect, test } from "vitest";
import { shoppingPlaying } from "../../agents/built-in/shopping/playing.js";
import { shoppingAuthoring } from "../../generator/shopping/authoring.js";
import { CART_DIFFICULTIES } from "../../generator/shopping/difficulties.js";
import { Random } from "../../model/random.js";
import { searchProducts } from "../../sandbox/shopping/search.js";
import { openStore } from "../../sandbox/shopping/session.js";
import { scoreCart } from "../../scoring/shopping/score.js";
import { shoppingStatement } from "../../templates/shopping/statement.js";
import { matchesOf, search } from "../shopping/support/exhaustive.js";
import { expectSound } from "../shopping/support/promises.js";
import { exported, generate, solving } from "../shopping/support/tasks.js";
import { huntTells } from "../shopping/support/tells.js";

const SLOW = 900_000;
const MOST_LIFT = 1.5;

const LEVELS = ["1", "2", "3"];
const experts = {};
function expertsOf(level) {
  experts[level] ??= generate(4, { difficulty: "expert", level, seed: "full" });
  return experts[level];
}

function play(agent, { problem, key }) {
  const store = openStore(problem, "strict");
  let calls = 0;
  const call = (...args) => {
    calls++;
    return store.call(...args);
  };
  shoppingPlaying.agents[agent](shoppingPlaying.wishesOf(problem), { call }, solving);
  const json = JSON.parse(store.call("get_cart_info", {}).text);
  return { calls, passed: scoreCart(problem, key, { json }, "strict").passed };
}

function shareFoundByOwnWords(tasks) {
  const found = tasks.flatMap(({ problem, reference }) =>
    problem.items.map(({ features }, index) => {
      const words = features.map(({ value }) => value).filter((value) => typeof value === "string");
      const firstPage = searchProducts(problem.products, words.join(" "), "official").slice(0, 20);
      return firstPage.some(({ product_id }) => product_id === reference.items[index].product_id);
    }),
  );
  return found.filter(Boolean).length / found.length;
}

describe.each(LEVELS)("expert carts of level %s", (level) => {
  test(
    "are unique by an independent search, tied together, and beyond the local agent",
    () => {
      const tasks = expertsOf(level);
      for (const task of tasks) {
        expectSound(task);
        const files = exported(task);
        const matches = matchesOf(files);
        const { items } = task.reference;
        expect(items.length).toBeGreaterThanOrEqual(8);
        expect(matches.filter(({ length }) => length >= 5).length).toBeGreaterThan(items.length / 2);
        const dearer = items.filter(({ price }, index) => price > matches[index][0].price).length;
        expect(dearer).toBeGreaterThanOrEqual(3);
        expect(task.hardness.greedyDistance).toBe(dearer);
        const below = Math.round(task.verification.best.total * 100);
        const { cart_rules } = files.validation;
        const without = { ...files, validation: { ...files.validation, cart_rules: cart_rules.slice(1) } };
        expect(search(without, { below }).total).toBeLessThan(below);

        for (const rules of ["strict", "official"])
          expect(scoreCart(task.problem, task.key, { json: task.reference }, rules).passed).toBe(true);
        const careful = play("careful", task);
        expect(careful.passed).toBe(true);
        expect(careful.calls).toBeLessThanOrEqual(400);
        expect(play("local", task).passed).toBe(false);
      }

      const [task] = tasks;
      const request = shoppingStatement.request(task.problem, "en");
      const constraints = request.constraints.filter(({ kind }) => !kind.endsWith("_limit"));
      const loosened = shoppingAuthoring.revise(
        task,
        { ...request, constraints },
        { prune: false, random: new Random() },
        solving,
      );
      expect([task, loosened].map(CART_DIFFICULTIES.expert)).toEqual([true, false]);
    },
    SLOW,
  );
});

/** With 1,200 keys the classifier's lift has a standard error of about 0.05, and with 2,400 of 0.035. */
function expectNoTells(tasks, fewestKeys) {
  expect(tasks.flatMap(({ key }) => key.products).length).toBeGreaterThanOrEqual(fewestKeys);
  const { classifier, signs } = huntTells(tasks);
  console.info({ tasks: tasks.length, classifier, strongest: signs[0], found: shareFoundByOwnWords(tasks) });
  expect(signs.length).toBeGreaterThan(40);
  expect(signs[0].lift, signs[0].sign).toBeLessThan(MOST_LIFT);
  expect(classifier).toBeLessThan(MOST_LIFT);
}

test(
  "in expert carts, the figures that no limit is about do not give the key away, and an item's words find it",
  () => {
    const tasks = generate(40, { difficulty: "expert", seed: "tells" });
    expectNoTells(tasks, 1150);
    expect(shareFoundByOwnWords(tasks)).toBeGreaterThanOrEqual(0.95);
  },
  SLOW,
);

test(
  "in smaller carts, no fields give the key away, an item's words find it, and the local agent mostly does too",
  () => {
    const tasks = ["easy", "standard", "hard"].flatMap((difficulty) => generate(60, { difficulty, seed: "tells" }));
    expectNoTells(tasks, 2350);
    expect(shareFoundByOwnWords(tasks)).toBeGreaterThanOrEqual(0.95);
    expect(tasks.filter((task) => play("local", task).passed).length).toBeGreaterThan(0.85 * tasks.length);

    // The hunt would notice a giveaway.
    const marked = tasks.map(({ problem, key }) => {
      const mark = (product) =>
        key.products.some(({ id }) => id === product.product_id) ? { ...product, stock_quantity: 999 } : product;
      return { key, problem: { products: problem.products.map(mark) } };
    });
    expect(huntTells(marked).classifier).toBeGreaterThan(3);
  },
  SLOW,
);

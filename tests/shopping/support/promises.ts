import { expect } from "vitest";
import { groupBy } from "../../../model/collections.js";
import { matchesOf, search, storedAnswer } from "./exhaustive.js";
import { exported } from "./tasks.js";

const FEWEST_TRAPS = { easy: 0, standard: 1, hard: 3, expert: 3 };
const EVERY_FACT = [
  "size",
  "gender",
  "delivery",
  "stock",
  "coupon_vip",
  "coupon_count",
  "coupon_expired",
  "coupon_early",
];

/** Holds a generated task against the exhaustive search: unique by ¥1, fair, and with traps that bite. */
export function expectSound(task) {
  const files = exported(task);
  const only = [storedAnswer(files)];
  // A bound only spares work: under a wrong one the search finds nothing, or something better.
  const below = Math.round(task.verification.best.total * 100) + 100;
  const strict = search(files, { below });
  expect(strict.answers).toEqual(only);
  expect(strict.next - strict.total).toBeGreaterThanOrEqual(100);
  expect(task.verification).toMatchObject({ verdict: "unique", best: { total: strict.total / 100 }, findings: [] });
  expect(search(files, { generous: true, below }).answers).toEqual(only);

  const traps = task.environment.filter(({ wrongAnswer }) => wrongAnswer).map(({ kind }) => kind);
  expect(traps.length).toBeGreaterThanOrEqual(FEWEST_TRAPS[task.facets.difficulty]);
  for (const kind of new Set(traps))
    expect(search(files, { ignore: [kind], below: strict.total }).total, kind).toBeLessThan(strict.total);
  if (task.facets.difficulty === "easy") expect(search(files, { ignore: EVERY_FACT }).answers).toEqual(only);
}

/** Whether the key costs more, before coupons, than each item's cheapest match. */
export function beatsGreed(task) {
  const files = exported(task);
  const { budget: _budget, ...validation } = files.validation;
  const plain = search({ ...files, validation, user: { ...files.user, coupons: {} } });
  const subtotal = task.reference.items.reduce(
    (sum, { price, quantity }) => sum + Math.round(price * 100) * quantity,
    0,
  );
  return subtotal > plain.total;
}

export function shareWithSeveralMatches(tasks) {
  const counts = tasks.flatMap((task) => matchesOf(exported(task)).map(({ length }) => length));
  return counts.filter((count) => count > 1).length / counts.length;
}

const TRAITS = ["brand", "color", "size", "target_demographic", "suitable_season"];
const sortOf = (product) => product.category ?? product.name.split(" ").at(-1);
const lowest = (products, count, measure) => products.toSorted((a, b) => measure(a) - measure(b)).slice(0, count);
const ending = ({ price }) => Math.round(price * 100) % 1000;
const shared = (products, product, traits) =>
  products.reduce((sum, other) => sum + traits.filter((trait) => trait(other) === trait(product)).length, 0);
const eachGroup = (pick) => (products) =>
  [...groupBy(products, sortOf).values()].map((group) => ({ among: group, picked: pick(group) }));
const overall = (pick) => (products) => [{ among: products, picked: pick(products, Math.round(products.length / 10)) }];

/** Ways to guess without reading the question. Each gives its picks, and the products that it picked them among. */
const GUESSES = {
  "first rows": overall((products, count) => products.slice(0, count)),
  "last rows": overall((products, count) => products.slice(-count)),
  "lowest ids": overall((products, count) =>
    lowest(products, count, ({ product_id }) => Number.parseInt(product_id, 16)),
  ),
  "oddest prices": overall((products, count) => {
    const rarity = new Map(products.map((product) => [product, shared(products, product, [ending])]));
    return lowest(products, count, (product) => rarity.get(product));
  }),
  "most typical of each group": eachGroup((group) => {
    const traits = TRAITS.map((trait) => (product) => product[trait]);
    const typicality = new Map(group.map((product) => [product, shared(group, product, traits)]));
    return lowest(group, 1, (product) => -typicality.get(product));
  }),
  "cheapest of each group": eachGroup((group) => lowest(group, 1, ({ price }) => price)),
};

/** For each guess: how many key products it hit, and how many as many blind picks would. */
export function guessingScores(tasks) {
  return Object.entries(GUESSES).map(([guess, pick]) => {
    const score = { guess, hits: 0, byChance: 0 };
    for (const { problem, key } of tasks) {
      const inKey = (products) =>
        products.filter(({ product_id }) => key.products.some(({ id }) => id === product_id)).length;
      for (const { among, picked } of pick(problem.products)) {
        score.hits += inKey(picked);
        score.byChance += (inKey(among) * picked.length) / among.length;
      }
    }
    return score;
  });
}

/** No better than chance, give or take three standard deviations. */
export function expectNoLeaks(tasks) {
  for (const { guess, hits, byChance } of guessingScores(tasks))
    expect(hits, guess).toBeLessThan(byChance + 3 * Math.sqrt(byChance));
}

import { z } from "zod";
import { sumOf } from "../../model/collections.js";
import { describeIssues } from "../../model/issues.js";
import type { Answer, RuleSet, Score, Scoring } from "../../model/score.js";
import type { ShoppingKey, ShoppingProblem } from "../../model/shopping/problem.js";
import { describeProduct, numberSchema, textSchema } from "../../model/shopping/product.js";
import { meanOf } from "../mean.js";

const FAULTS_SHOWN = 10;

const cartSchema = z.object({
  items: z.array(z.object({ product_id: textSchema, quantity: numberSchema.default(1) })),
  used_coupons: z.array(z.object({ coupon_name: z.string(), quantity: numberSchema.default(1) })).nullish(),
});

type Counts = ReadonlyMap<string, number>;

function tally(lines: readonly (readonly [name: string, count: number])[]): Counts {
  const counts = new Map<string, number>();
  for (const [name, count] of lines) counts.set(name, (counts.get(name) ?? 0) + count);
  return counts;
}

export function readCart(answer: Answer): { products: Counts; coupons: Counts } | { unreadable: string } {
  if ("missing" in answer) return { unreadable: answer.missing };
  if ("text" in answer) return { unreadable: "The answer is text, but a cart is JSON, as in cart.json" };
  const parsed = cartSchema.safeParse(answer.json);
  if (!parsed.success) return { unreadable: `The cart can't be read. ${describeIssues(parsed.error)}` };
  return {
    products: tally(parsed.data.items.map((line) => [line.product_id, line.quantity])),
    coupons: tally((parsed.data.used_coupons ?? []).map((line) => [line.coupon_name, line.quantity])),
  };
}

/** The match score is the same under both rule sets. Only the strict ones fail a cart for quantities and extras. */
export function scoreCart(problem: ShoppingProblem, key: ShoppingKey, answer: Answer, rules: RuleSet): Score {
  const cart = readCart(answer);
  const { products, coupons } = "unreadable" in cart ? { products: tally([]), coupons: tally([]) } : cart;
  const show = (id: string): string => {
    const product = problem.products.find(({ product_id }) => product_id === id);
    return product ? describeProduct(product) : `The unknown product "${id}"`;
  };
  const wantedCoupons = Object.entries(key.coupons);
  const absent = key.products.filter(({ id }) => !products.has(id));
  const misused = wantedCoupons.filter(([name, count]) => coupons.get(name) !== count);
  const miscounted = key.products.filter(({ id, quantity }) => (products.get(id) ?? quantity) !== quantity);
  const extras = [...products.keys()].filter((id) => !key.products.some((product) => product.id === id));
  const extraCoupons = [...coupons].filter(([name, count]) => count !== 0 && !Object.hasOwn(key.coupons, name));

  const faults: Record<string, string[]> = {
    key_products: absent.map(({ id }) => `${show(id)} is not in the cart`),
    key_coupons: misused.map(
      ([name, count]) => `The best cart uses ${count} of "${name}", and this one ${coupons.get(name) ?? 0}`,
    ),
    ...(rules === "strict" && {
      exact_quantities: miscounted.map(
        ({ id, quantity }) => `${show(id)}: the cart has ${products.get(id)}, not ${quantity}`,
      ),
      no_extra_products: extras.slice(0, FAULTS_SHOWN).map((id) => `${show(id)} does not belong in the cart`),
      no_extra_coupons: extraCoupons.slice(0, FAULTS_SHOWN).map(([name]) => `"${name}" is not part of the best cart`),
    }),
  };
  const failures =
    "unreadable" in cart
      ? [{ check: "answer", message: cart.unreadable }]
      : Object.entries(faults).flatMap(([check, messages]) => messages.map((message) => ({ check, message })));
  const keySize = key.products.length + wantedCoupons.length;
  const hits = keySize - absent.length - misused.length;
  const passed = failures.length === 0;
  return {
    passed,
    score: keySize === 0 ? Number(passed) : hits / keySize,
    checks: Object.fromEntries(
      Object.entries(faults).map(([check, messages]) => [check, !("unreadable" in cart) && messages.length === 0]),
    ),
    failures,
    metrics: {
      hits,
      key_size: keySize,
      wrong_quantities: miscounted.length,
      extra_products: extras.length,
      surplus_products: Math.max(0, products.size - key.products.length),
      extra_coupons: extraCoupons.length,
      case_accuracy: Number(passed),
    },
  };
}

export const shoppingScoring: Scoring<ShoppingProblem, ShoppingKey> = {
  answerPaths(caseId) {
    const [, level, id] = caseId.split("/");
    const folders = [level, `database_${level}`, `database_${level}/database`, `reference/${level}`];
    const harness = [
      `shoppingplanning/database_${level}`,
      `database_*_${level}_*`,
      `database_infered/database_*_${level}_*`,
    ];
    return [...folders, ...harness, "."].map((folder) => `${folder === "." ? "" : `${folder}/`}case_${id}/cart.json`);
  },
  score: ({ problem, key }, answer, rules) => scoreCart(problem, key, answer, rules),
  summarize(scores) {
    const total = (metric: string): number => sumOf(scores, ({ metrics }) => metrics[metric] ?? 0);
    return { match_score: total("hits") / (total("key_size") || 1), case_accuracy: meanOf(scores, "case_accuracy") };
  },
};

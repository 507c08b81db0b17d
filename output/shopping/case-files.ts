import type { ExportedCase } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import { fromCents } from "../../model/money.js";
import type { OutputFile } from "../../model/pack.js";
import { alignWithItems, cartFileOf, cartOf, EMPTY_CART } from "../../model/shopping/cart.js";
import { describeFeature } from "../../model/shopping/fields.js";
import { CASE_FILES, casePath, listingPath } from "../../model/shopping/files.js";
import { fieldValue } from "../../model/shopping/matching.js";
import {
  SHOPPING,
  type ShoppingCase,
  type ShoppingKey,
  type ShoppingProblem,
  type ShoppingTask,
} from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import { shopFileOf } from "../../model/shopping/shop.js";

export function jsonFile(path: string, data: unknown): OutputFile {
  return { path, content: `${JSON.stringify(data, null, 2)}\n` };
}

function productLines(products: readonly Product[]): string {
  return products.map((product) => `${JSON.stringify(product)}\n`).join("");
}

/** The fields of `validation_cases.json` that hold the key. Products are in order of id, which says nothing. */
export function groundTruthOf(key: ShoppingKey, problem: ShoppingProblem): Record<string, unknown> {
  return {
    ground_truth_products: cartOf(key, problem).purchases.map(({ product }) => product),
    ground_truth_quantities: Object.fromEntries(key.products.map(({ id, quantity }) => [id, quantity])),
    ...(problem.level === 3 ? { ground_truth_coupons: key.coupons } : {}),
  };
}

function validationOf(query: string, problem: ShoppingProblem, key: ShoppingKey): unknown {
  const { items, rules, budget, orderDate } = problem;
  const aligned = alignWithItems(
    cartOf(key, problem).purchases.map(({ product }) => product),
    problem,
  );
  const [min, max] = [budget?.min, budget?.max].map((cents) => (cents === undefined ? undefined : fromCents(cents)));
  return {
    query,
    ...groundTruthOf(key, problem),
    ...(budget ? { budget: { min, max } } : {}),
    ...(orderDate ? { order_date: orderDate } : {}),
    ...(rules.length > 0 ? { cart_rules: rules } : {}),
    meta_info: items.map(({ features, quantity }, index) => ({
      sub_query: `Find products where ${features.map((feature) => `the ${describeFeature(feature)}`).join(", and ") || "anything goes"}.`,
      quantity,
      features: features.map(({ field, operator, value }) => {
        const product = aligned[index];
        return {
          field,
          value: (product && fieldValue(product, field, problem)) ?? value,
          operator,
          operator_value: value,
        };
      }),
    })),
  };
}

function questionIn(task: ShoppingTask): string {
  return must(task.wording.en, "a shopping task's English wording").text;
}

/** Sealed, it has no `validation_cases.json`: the constraints as data are as good as the key. */
export function writeCase(task: ShoppingTask, position: number, { sealed }: { sealed: boolean }): ExportedCase[] {
  const { problem, key, reference } = task;
  const [number, query] = [position + 1, questionIn(task)];
  const inCase = (name: string): string => `${casePath(problem.level, number)}/${name}`;
  const shop = shopFileOf(problem.shop);
  const files = [
    { path: inCase(CASE_FILES.products), content: productLines(problem.products) },
    jsonFile(inCase(CASE_FILES.shopper), problem.shopper),
    jsonFile(inCase(CASE_FILES.cart), cartFileOf(EMPTY_CART, problem)),
    ...(Object.keys(shop).length > 0 ? [jsonFile(inCase(CASE_FILES.shop), shop)] : []),
    ...(sealed ? [] : [jsonFile(inCase(CASE_FILES.validation), validationOf(query, problem, key))]),
    ...(sealed || !reference
      ? []
      : [jsonFile(`reference/level${problem.level}/case_${number}/${CASE_FILES.cart}`, reference)]),
  ];
  const listing = { path: listingPath(problem.level), entry: { id: String(number), query } };
  return [{ id: `${SHOPPING}/level${problem.level}/${number}`, files, listing }];
}

/** Each level is numbered by itself. */
export function seriesOf(group: string): string {
  return group;
}

export function casesOf(task: ShoppingTask): ShoppingCase[] {
  const { problem, key, facets } = task;
  const id = `${SHOPPING}/${facets.group}/${task.id}`;
  return [
    {
      id,
      domain: SHOPPING,
      language: "en",
      group: facets.group,
      question: questionIn(task),
      problem,
      key,
      findings: [],
    },
  ];
}

import { join } from "node:path";
import { distinct } from "../../model/collections.js";
import type { CaseLocation } from "../../model/domain.js";
import { InputError } from "../../model/errors.js";
import { suggest } from "../../model/nearest.js";
import { alignWithItems } from "../../model/shopping/cart.js";
import { findPlace, placesOf } from "../../model/shopping/delivery.js";
import { FIELDS, fieldsOf } from "../../model/shopping/fields.js";
import { CASE_FILES } from "../../model/shopping/files.js";
import {
  groupOf,
  SHOPPING,
  type ShoppingCase,
  type ShoppingKey,
  type ShoppingProblem,
  TRANSPORT_TIME,
} from "../../model/shopping/problem.js";
import { describeProduct } from "../../model/shopping/product.js";
import { findCoupon, OFFICIAL_SHOP, type Shop, shopFileSchema, shopFrom } from "../../model/shopping/shop.js";
import { shopperSchema } from "../../model/shopping/shopper.js";
import type { Finding } from "../../model/verdict.js";
import { conform, isFile, isFolder, readJson } from "../files.js";
import { budgetIn } from "./budget-sentence.js";
import { levelByContent, levelByFolder, listedQuestion } from "./find-cases.js";
import { readProducts } from "./products-file.js";
import {
  readItems,
  readRules,
  statedBudget,
  unknownName,
  type ValidationFile,
  validationSchema,
} from "./validation-file.js";

export function readShop(folder: string): Shop {
  const file = join(folder, CASE_FILES.shop);
  return isFile(file) ? shopFrom(conform(shopFileSchema, readJson(file), file)) : OFFICIAL_SHOP;
}

function checkCoupons(names: readonly string[], shop: Shop, file: string, place: string): void {
  const unknown = names.find((name) => !findCoupon(shop, name));
  if (unknown !== undefined)
    throw unknownName(
      { file, place },
      "coupon",
      unknown,
      shop.coupons.map(({ name }) => name),
    );
}

/** A deadline can't be judged from or to a place that the shipping table lacks. */
function checkPlaces({ items, shop, shopper, products }: ShoppingProblem, folder: string): void {
  if (!items.some(({ features }) => features.some(({ field }) => field === TRANSPORT_TIME))) return;
  const check = (name: string, file: string, place: string): void => {
    if (findPlace(shop.shipping, name)) return;
    const cause = `delivery days are asked for, and "${name}" is not a place that the shop ships from or to`;
    throw new InputError({ file: join(folder, file), place, cause, fix: suggest(name, placesOf(shop.shipping)) });
  };
  check(shopper.shipping_addresses.province, CASE_FILES.shopper, "shipping_addresses.province");
  for (const { shipping_info, product_id } of products) {
    if (shipping_info) check(shipping_info.origin, CASE_FILES.products, `product ${product_id}, shipping_info.origin`);
  }
}

function readKey(validation: ValidationFile, problem: ShoppingProblem): ShoppingKey {
  const ids = distinct(validation.ground_truth_products.map(({ product_id }) => product_id));
  const stored = problem.products.filter(({ product_id }) => ids.includes(product_id));
  const aligned = alignWithItems(stored, problem).map((product) => product?.product_id);
  const stated = new Map(Object.entries(validation.ground_truth_quantities ?? {}));
  const quantityOf = (id: string): number => stated.get(id) ?? problem.items[aligned.indexOf(id)]?.quantity ?? 1;
  return {
    products: ids.sort().map((id) => ({ id, quantity: quantityOf(id) })),
    coupons: Object.fromEntries(Object.entries(validation.ground_truth_coupons ?? {}).filter(([, count]) => count > 0)),
  };
}

function findingsOf(validation: ValidationFile, { products, level, shopper, orderDate }: ShoppingProblem): Finding[] {
  const findings = validation.ground_truth_products.flatMap(({ product_id, price }): Finding[] => {
    const product = products.find((each) => each.product_id === product_id);
    if (!product || price === undefined || Number(price) === product.price) return [];
    const message = `The key notes a price of ${price} for ${describeProduct(product)}; the catalog has ${product.price}.`;
    return [{ code: "stale-value", message }];
  });
  if (level < 3 && Object.values(shopper.coupons).some((count) => count > 0)) {
    findings.push({ code: "stray-coupons", message: `The shopper owns coupons, which don't count at level ${level}.` });
  }
  if (level === 3 && !orderDate && Object.keys(shopper.coupon_validity ?? {}).length > 0) {
    findings.push({
      code: "missing-order-date",
      message: "The coupons have dates, but there is no order_date to hold them to.",
    });
  }
  return findings;
}

function copyFindings(written: string, listed: string): Finding[] {
  if (written.trim() === listed.trim()) return [];
  const message = `The question in data/ differs from the one in ${CASE_FILES.validation}. Agents get the first; the verdict goes by the second.`;
  return [{ code: "question-mismatch", message }];
}

/** Then the products need not be searched for others. */
function namesOnlyUsualFields({ meta_info, cart_rules }: ValidationFile): boolean {
  return [
    ...meta_info.flatMap(({ features }) => features.map(({ field }) => field)),
    ...cart_rules.flatMap(({ field, other = field }) => [field, other]),
  ].every((field) => FIELDS.has(field));
}

export function readCase({ id, folder }: CaseLocation): ShoppingCase {
  if (!isFolder(folder)) {
    const fix = "Restore the folder, or take the task off the list in data/.";
    throw new InputError({ file: folder, cause: "the task is listed, but its folder is missing", fix });
  }
  const file = join(folder, CASE_FILES.validation);
  const validation = conform(validationSchema, readJson(file), file);
  const question = listedQuestion(folder) ?? validation.query;
  const shopperFile = join(folder, CASE_FILES.shopper);
  const profile = readJson(shopperFile);
  const shopper = mergedInto(profile, conform(shopperSchema, profile, shopperFile));
  const products = readProducts(join(folder, CASE_FILES.products));
  const shop = readShop(folder);
  checkCoupons(Object.keys({ ...shopper.coupons }), shop, shopperFile, "coupons");
  checkCoupons(Object.keys({ ...shopper.coupon_validity }), shop, shopperFile, "coupon_validity");
  checkCoupons(Object.keys({ ...validation.ground_truth_coupons }), shop, file, "ground_truth_coupons");

  const level = levelByFolder(folder) ?? levelByContent(validation);
  const budget = statedBudget(validation) ?? (level > 1 ? budgetIn(validation.query) : undefined);
  if (level === 2 && !budget) {
    const cause = `a level 2 task needs a budget, and no single price range can be read in "${validation.query}"`;
    throw new InputError({ file, place: "query", cause, fix: 'Add "budget": {"min": …, "max": …}.' });
  }
  const fields = namesOnlyUsualFields(validation) ? FIELDS : fieldsOf(products);
  const { items, findings } = readItems(validation, fields, file);
  const problem: ShoppingProblem = {
    level,
    items,
    rules: readRules(validation, fields, file),
    ...(budget ? { budget } : {}),
    ...(validation.order_date ? { orderDate: validation.order_date } : {}),
    shopper,
    products,
    shop,
  };
  checkPlaces(problem, folder);
  return {
    id,
    domain: SHOPPING,
    language: "en",
    group: groupOf(level),
    question,
    problem,
    key: readKey(validation, problem),
    findings: [...findings, ...copyFindings(validation.query, question), ...findingsOf(validation, problem)],
  };
}

/** The checked values, in the order that the file gave them. */
function mergedInto<T>(written: unknown, checked: T): T {
  const isRecord = (value: unknown): value is Record<string, unknown> =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isRecord(written) || !isRecord(checked)) return checked;
  const names = Object.keys({ ...written, ...checked }).filter((name) => name in checked);
  return Object.fromEntries(names.map((name) => [name, mergedInto(written[name], checked[name])])) as T;
}

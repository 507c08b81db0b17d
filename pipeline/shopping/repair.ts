import { join } from "node:path";
import { type Pruned, prune } from "../../generator/shopping/prune.js";
import { parseJson, readJson, readText } from "../../input/files.js";
import { readCase } from "../../input/shopping/read-case.js";
import { minBy } from "../../model/collections.js";
import type { CaseLocation, Failure, Repair } from "../../model/domain.js";
import type { Solving } from "../../model/ilp.js";
import type { OutputFile } from "../../model/pack.js";
import { type Cart, cartOf, keyOf, payableOf, sameAnswer } from "../../model/shopping/cart.js";
import { CASE_FILES } from "../../model/shopping/files.js";
import type { ShoppingCase, ShoppingProblem } from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import type { SandboxEdit } from "../../model/task.js";
import { groundTruthOf, jsonFile } from "../../output/shopping/case-files.js";
import { rankAnswers } from "../../solver/rank.js";
import { cartModel } from "../../solver/shopping/cart-model.js";
import { choicesOf } from "../../solver/shopping/choices.js";
import { verifyCase } from "../../solver/shopping/verify.js";
import { describePurchase, describeUses, moneyIn } from "../../solver/shopping/views.js";

/** Of the carts that tie for best, this many are tried as the key, and looked at to choose what to drop. */
const TIES_COMPARED = 12;

interface Plan extends Pruned {
  readonly target: Cart;
}

function keyEdit(stored: Cart, target: Cart, problem: ShoppingProblem, reason: string): SandboxEdit {
  const shown = (cart: Cart, other: Cart): string => {
    const own = cart.purchases
      .map(describePurchase)
      .filter((line) => !other.purchases.map(describePurchase).includes(line));
    const isSameUse = sameAnswer({ ...cart, purchases: [] }, { ...other, purchases: [] });
    return `${[...own, ...(isSameUse ? [] : [describeUses(cart.uses)])].join(" + ") || "nothing"} (total ${moneyIn(problem)(payableOf(cart))})`;
  };
  const change = { field: "ground truth", from: shown(stored, target), to: shown(target, stored) };
  return { stage: "fix", action: "set", table: "key", record: CASE_FILES.validation, change, reason };
}

/** Only the files that change, and in them only what must. */
function filesFor({ problem: before, key }: ShoppingCase, { problem, target }: Plan, folder: string): OutputFile[] {
  const files: OutputFile[] = [];
  const objectIn = (name: string): object => Object(readJson(join(folder, name)));
  if (problem.products.length < before.products.length) {
    const file = join(folder, CASE_FILES.products);
    const kept = new Set(problem.products.map(({ product_id }) => product_id));
    const isKept = (line: string): boolean =>
      line.trim() !== "" && kept.has(String(Object(parseJson(line, file)).product_id));
    files.push({
      path: CASE_FILES.products,
      content: `${readText(file)
        .split(/\r\n?|\n/)
        .filter(isKept)
        .join("\n")}\n`,
    });
  }
  if (problem.shopper !== before.shopper)
    files.push(jsonFile(CASE_FILES.shopper, { ...objectIn(CASE_FILES.shopper), coupons: problem.shopper.coupons }));
  if (key.products.length !== target.purchases.length || !sameAnswer(cartOf(key, before), target)) {
    const noCoupons = Object.keys(key.coupons).length > 0 ? { ground_truth_coupons: {} } : {};
    files.push(
      jsonFile(CASE_FILES.validation, {
        ...objectIn(CASE_FILES.validation),
        ...noCoupons,
        ...groundTruthOf(keyOf(target), problem),
      }),
    );
  }
  return files;
}

/** Corrects the key, prunes its rivals, or both: whichever takes the fewest changes. The question is never touched. */
export function repairShopping(location: CaseLocation, solving: Solving): Repair | Failure {
  const taskCase = readCase(location);
  const { problem, key } = taskCase;
  const { verdict, summary, details } = verifyCase(taskCase, solving);
  if (verdict === "unique") return { edits: [], files: [] };
  if (verdict === "unproven") return { failed: summary, wayOut: details.join(" ") };
  if (verdict === "infeasible")
    return {
      failed: `${summary} No key or pruning can mend that.`,
      wayOut: `Loosen one of these: ${details.join("; ")}`,
    };

  const stored = cartOf(key, problem);
  const ties = rankAnswers(cartModel(choicesOf(problem)), solving, { count: TIES_COMPARED, within: 0 }).answers.map(
    ({ answer }) => answer,
  );
  const inTies = (product: Product): number =>
    ties.filter(({ purchases }) => purchases.some((purchase) => purchase.product === product)).length;
  const choose = (products: readonly Product[]): Product | undefined => minBy(products, (product) => -inTies(product));
  // A valid key that is too dear can also be kept, by dropping what beats it, but that is never less than one change.
  const isValid = verdict === "ambiguous" || details.length === 0;
  const plans: Plan[] = [];
  for (const target of [
    ...(verdict === "ambiguous" ? [] : ties),
    ...(isValid && (verdict === "ambiguous" || ties.length > 1) ? [stored] : []),
  ]) {
    const pruned = prune(problem, { target, margin: 1, stage: "fix", choose }, solving);
    if ("setback" in pruned && pruned.isFinal) return { failed: pruned.setback };
    const correction = target === stored ? [] : [keyEdit(stored, target, problem, [summary, ...details].join(" "))];
    if (!("setback" in pruned)) plans.push({ ...pruned, target, edits: [...correction, ...pruned.edits] });
  }
  const plan = minBy(plans, ({ edits }) => edits.length);
  if (!plan)
    return {
      failed: "Every rival holds only what the key needs too.",
      wayOut: "Give the items that can swap products different constraints.",
    };
  return { edits: plan.edits, files: filesFor(taskCase, plan, location.folder) };
}

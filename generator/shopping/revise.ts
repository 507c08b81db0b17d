import type { Mistake } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { Request } from "../../model/request.js";
import { type Cart, cartFileOf, cartOf, keyOf, sameAnswer } from "../../model/shopping/cart.js";
import { fieldsOf } from "../../model/shopping/fields.js";
import type { CartRule, ShoppingDraft, ShoppingProblem } from "../../model/shopping/problem.js";
import type { SandboxEdit } from "../../model/task.js";
import { mistakesInValues } from "../../model/values.js";
import { choicesOf, rankCarts } from "../../solver/shopping/choices.js";
import { judgeKey } from "../../solver/shopping/verify.js";
import { voiceOf } from "../../templates/shopping/item-words.js";
import { STATED_SKELETON } from "../../templates/shopping/kinds.js";
import { arguableIn } from "./arguable.js";
import { MARGIN, type RuleBrief } from "./brief.js";
import { environmentOf, type Search } from "./environment.js";
import { facetsOf } from "./facets.js";
import { hardnessOf } from "./hardness.js";
import { prune } from "./prune.js";
import { gather, readConstraints } from "./read-constraints.js";
import { Sandbox } from "./sandbox.js";
import { unfairness } from "./unfairness.js";

/** A new item takes the next number. Any higher one is more likely a slip than a wish for another item. */
function strayItems(constraints: Request["constraints"], count: number): Mistake[] {
  let last = count;
  while (constraints.some(({ item }) => item === last + 1)) last++;
  return constraints.flatMap(({ item = 0, params }, index) => {
    const stray = [item, params.items ?? []].flat().find((number) => Number(number) > last);
    if (stray === undefined) return [];
    const path = ["constraints", index, ...(stray === item ? ["item"] : ["params", "items"])];
    const fix = `Use 1 to ${last}, or describe item ${last + 1} to add one.`;
    return [{ path, cause: `the cart has no item ${stray}`, fix }];
  });
}

/** A rule that was read with all its parameters. */
function completed({ rule, field: given, other, items, operator, value }: RuleBrief): CartRule {
  const [field, listed] = [must(given), typeof items === "object" ? { items } : {}];
  if (rule === "none") return { rule, field, value: String(must(value)) };
  if (rule === "same") return { rule, field, ...listed };
  if (rule === "compare")
    return {
      rule,
      field,
      operator: must(operator),
      other: other ?? field,
      items: [must(listed.items?.[0]), must(listed.items?.[1])],
    };
  return { rule, field, operator: operator === "at_most" ? operator : "at_least", value: Number(value), ...listed };
}

function problemFor(
  before: ShoppingProblem,
  { skeleton, constraints }: Request,
): ShoppingProblem | { mistakes: Mistake[] } {
  const { meanings, mistakes } = readConstraints(
    constraints,
    { fields: fieldsOf(before.products), ...voiceOf(before) },
    false,
  );
  mistakes.push(
    ...mistakesInValues(STATED_SKELETON, skeleton).map((mistake) => ({
      ...mistake,
      path: ["skeleton", ...mistake.path],
    })),
  );
  if (mistakes.length === 0) mistakes.push(...strayItems(constraints, before.items.length));
  const { items, rules, budget } = gather(meanings);
  if (items.length === 0 && mistakes.length === 0)
    mistakes.push({ path: ["constraints"], cause: "a cart needs at least one item", fix: "Describe one." });
  if (skeleton.order_date === undefined && before.shopper.coupon_validity) {
    mistakes.push({
      path: ["skeleton", "order_date"],
      cause: "the coupons have dates, so the question needs an order date",
      fix: "Give one.",
    });
  }
  if (mistakes.length > 0) return { mistakes };
  const { budget: _budget, orderDate: _orderDate, ...kept } = before;
  return {
    ...kept,
    level: before.level === 3 ? 3 : budget ? 2 : 1,
    items: items.map(({ features, quantity }) => ({ features, quantity: typeof quantity === "number" ? quantity : 1 })),
    rules: rules.map(completed),
    ...(budget ? { budget } : {}),
    ...(skeleton.order_date === undefined ? {} : { orderDate: String(skeleton.order_date) }),
  };
}

/** The old key while it is still a best cart, so that a tie does not move the answer; else the best cart. */
function preferredKey(problem: ShoppingProblem, { key }: ShoppingDraft, solving: Solving): Cart | undefined {
  const ranking = rankCarts(choicesOf(problem), solving, 2);
  const { verdict } = judgeKey(problem, key, ranking, solving);
  const best = ranking.answers[0]?.answer;
  if (verdict !== "ambiguous") return best;
  // Solved among its own products, to have them in the items' order.
  const old = cartOf(key, problem);
  const own = rankCarts(choicesOf({ ...problem, products: old.purchases.map(({ product }) => product) }), solving, 1)
    .answers[0]?.answer;
  return own && sameAnswer({ ...own, uses: old.uses }, old) ? { ...own, uses: old.uses } : best;
}

function withoutRivals(
  problem: ShoppingProblem,
  draft: ShoppingDraft,
  solving: Solving,
): { problem: ShoppingProblem; edits: readonly SandboxEdit[] } {
  const target = preferredKey(problem, draft, solving);
  if (!target) return { problem, edits: [] };
  const sandbox = new Sandbox();
  sandbox.add(problem.products);
  for (const { product, reason } of arguableIn(problem)) {
    if (!target.purchases.some((purchase) => purchase.product === product)) sandbox.drop(product, "prune", reason);
  }
  const pruned = prune({ ...problem, products: sandbox.products }, { target, margin: MARGIN, stage: "prune" }, solving);
  // Where pruning can't help, the verdict on the problem as it stands says why.
  return "setback" in pruned
    ? { problem, edits: [] }
    : { problem: pruned.problem, edits: [...sandbox.edits, ...pruned.edits] };
}

export function revise(
  draft: ShoppingDraft,
  request: Request,
  options: { prune: boolean },
  solving: Solving,
): ShoppingDraft | { mistakes: Mistake[] } {
  const asked = problemFor(draft.problem, request);
  if ("mistakes" in asked) return asked;
  const { problem, edits } = options.prune ? withoutRivals(asked, draft, solving) : { problem: asked, edits: [] };
  const best = preferredKey(problem, draft, solving);
  const key = best ? keyOf(best) : draft.key;
  const verification = judgeKey(problem, key, rankCarts(choicesOf(problem), solving, 2), solving);
  const search: Search = (choices, below) =>
    rankCarts({ ...choices, budget: { ...choices.budget, max: below - 1 } }, solving, 1).answers[0]?.answer;
  const environment = best ? environmentOf(problem, best, search) : [];
  return {
    facets: facetsOf(problem, draft.facets.difficulty, draft.facets.theme),
    problem,
    environment,
    key,
    ...(best ? { reference: cartFileOf(best, problem), hardness: hardnessOf(choicesOf(problem), best) } : {}),
    verification: {
      ...verification,
      findings: [...verification.findings, ...(best ? unfairness(problem, best, solving) : [])],
    },
    edits: [...draft.edits, ...edits],
  };
}

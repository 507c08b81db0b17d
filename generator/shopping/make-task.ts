import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import type { Random } from "../../model/random.js";
import { type Cart, cartFileOf, keyOf, payableOf, usableCoupons } from "../../model/shopping/cart.js";
import type { Catalog } from "../../model/shopping/catalog.js";
import { subtotalOf } from "../../model/shopping/coupons.js";
import { type Contender, survey, trueMatches } from "../../model/shopping/matching.js";
import type { ShoppingDraft, ShoppingProblem } from "../../model/shopping/problem.js";
import type { Product } from "../../model/shopping/product.js";
import type { EnvironmentConstraint } from "../../model/task.js";
import { addDays } from "../../model/time.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";
import { choicesOf } from "../../solver/shopping/choices.js";
import { judgeKey } from "../../solver/shopping/verify.js";
import { commonestOf, retry } from "../core/retry.js";
import { arguableIn } from "./arguable.js";
import { type Brief, MARGIN, type Setback, shapesItems } from "./brief.js";
import { builtInAisle } from "./built-in-shelves.js";
import { bestBelow, cheapestBaskets, hasCartBelow } from "./cart-search.js";
import { type Aim, type Aimed, chooseTarget, IDLE_RULE, withoutEachRule } from "./choose-target.js";
import { designItems } from "./design-items.js";
import { drawShopper } from "./draw-shopper.js";
import { environmentOf } from "./environment.js";
import { facetsOf } from "./facets.js";
import { hardnessOf, shortOfExpert, tooFewMatches } from "./hardness.js";
import type { Scene } from "./item-outline.js";
import { drawKit, fitRules } from "./kits.js";
import { planTraps } from "./plan-traps.js";
import { prune } from "./prune.js";
import { isInKit, rowAisle } from "./row-shelves.js";
import { Sandbox } from "./sandbox.js";
import { addDecoys, dropUnplanned, favourAgreedValues, setStock, thinMatches } from "./stock-sandbox.js";
import { supportOf } from "./support.js";

const ATTEMPTS = 60;
/** A spec that can't be met is tried again line by line. */
const FEW_ATTEMPTS = 25;
const MOST_EMPTY_HANDED = 4;
const SETBACKS_A_STEP = 8;
const FIRST_ORDER_DATE = "2026-01-05";
const DECOY_GROUPS = 2;
const GROUP_SIZES = [16, 42] as const;
/** The official search finds no word that more than about this share of a shop has, such as the name of a sort. */
const LARGEST_SHARE = 0.093;
/** Drawing the rules of a cart anew costs far less than stocking another shop. */
const RULE_DRAWS = 8;
const EXPERT_RULE_DRAWS = 20;

/** What a task that has been pruned to its target still lacks of its brief. */
function shortfallOf(
  brief: Brief,
  problem: ShoppingProblem,
  choices: CartChoices,
  target: Cart,
  environment: readonly EnvironmentConstraint[],
): Setback | undefined {
  const traps = environment.filter(({ wrongAnswer }) => wrongAnswer).map(({ kind }) => kind);
  const missing = brief.requiredTraps.find((trap) => !traps.includes(trap));
  if (missing)
    return {
      setback: `no ${missing} trap could be set`,
      wayOut: "Leave that trap out, or loosen the constraints on the items.",
    };
  if (traps.length < brief.trapCount) {
    const wayOut = "Ask for fewer traps or a lower difficulty, or add products of the same sorts at other prices.";
    return {
      setback: `only ${traps.length} of ${brief.trapCount} traps could be set`,
      wayOut,
      distance: brief.trapCount - traps.length,
    };
  }
  if (brief.difficulty === "easy" && traps.length > 0)
    return { setback: "the environment changed the answer of an easy task" };
  const isIdle = withoutEachRule(brief, problem, choices).some((lenient) => !hasCartBelow(lenient, payableOf(target)));
  if (isIdle) return IDLE_RULE;
  if (brief.twist === undefined || brief.level === 1) return undefined;
  const subtotal = subtotalOf(target.purchases);
  const isTwisted = cheapestBaskets(choices, 1, { max: subtotal - 1 }).length > 0;
  return isTwisted === brief.twist ? undefined : { setback: "pruning changed which cart is the cheapest" };
}

/** The coupons in the wallet apply to every product. */
function withApplicableCoupons(problem: ShoppingProblem): ShoppingProblem {
  const names = Object.keys(problem.shopper.coupons).sort();
  const listing = (product: Product): Product => ({ ...product, applicable_coupons: names });
  const unlisting = ({ applicable_coupons: _given, ...product }: Product): Product => product;
  return {
    ...problem,
    products: problem.products.map((product) =>
      names.length > 0 ? listing(product) : product.applicable_coupons ? unlisting(product) : product,
    ),
  };
}

/** A target, from the first of some draws of the cart's open rules that gives one worth pruning for. */
function aimAt(aim: Aim, random: Random): Aimed | Setback {
  const { brief } = aim;
  const isExpert = brief.difficulty === "expert";
  const draws = isExpert ? EXPERT_RULE_DRAWS : brief.rules.every(shapesItems) ? 1 : RULE_DRAWS;
  const options = trueMatches(aim.contenders);
  const choicesUnder = (problem: ShoppingProblem): CartChoices => ({
    options,
    rules: problem.rules,
    wallet: usableCoupons(problem),
    budget: problem.budget,
  });
  for (let draw = 1; ; draw++) {
    const aimed = chooseTarget(aim, random);
    const outcome =
      "setback" in aimed || !isExpert ? aimed : (shortOfExpert(choicesUnder(aimed.problem), aimed.target) ?? aimed);
    if (!("setback" in outcome) || outcome.isEmptyHanded || draw === draws) return outcome;
  }
}

function attempt(given: Brief, catalog: Catalog, solving: Solving, random: Random): ShoppingDraft | Setback {
  const { brief, kit } = drawKit(given, catalog, random);
  const { shop } = catalog;
  const { level } = brief;
  const { theme, occasion, shelves } = catalog.products
    ? rowAisle(catalog.products, random, brief.authored ?? false, kit)
    : builtInAisle(random, brief.theme);
  const hasDate = level === 3 && (brief.orderDate !== undefined || !brief.closed);
  const orderDate = brief.orderDate ?? (hasDate ? addDays(FIRST_ORDER_DATE, random.integer(0, 720)) : undefined);
  const possible = supportOf(catalog).traps.filter((trap) =>
    trap === "coupon_vip" ? brief.vip !== true : hasDate || !/expired|early/.test(trap),
  );
  const traps = planTraps(brief, possible, random);
  const vip = traps.coupons.includes("coupon_vip") ? false : brief.vip;
  const shopper = drawShopper({ ...brief, vip }, shop, catalog.products ? shelves : [], random);

  const sandbox = new Sandbox();
  const groupSize = Math.round(
    Math.min(brief.productCount, catalog.products?.length ?? Number.POSITIVE_INFINITY) /
      (brief.items.length + DECOY_GROUPS),
  );
  const scene: Scene = {
    brief,
    shop,
    shopper,
    isBuiltIn: !catalog.products,
    figuresAreMadeUp: catalog.figuresAreMadeUp ?? false,
    fits: brief.authored ? [] : (catalog.fits ?? []),
    groupSize: Math.min(
      groupSize,
      GROUP_SIZES[1],
      Math.max(GROUP_SIZES[0], Math.floor(LARGEST_SHARE * brief.productCount)),
    ),
    isFree: (product) => !sandbox.has(product),
  };
  const wanted = kit ? shelves.filter((shelf) => isInKit(shelf, kit)) : shelves;
  const designed = designItems(wanted, traps.byItem, scene, sandbox, random);
  if ("setback" in designed) return designed;
  const { items, rules } = designed;
  addDecoys(shelves, items, scene, sandbox, random);
  setStock(items, sandbox, random);
  const fitted = { ...brief, rules: [...brief.rules, ...fitRules(items, scene.fits, sandbox)] };

  const skeleton = {
    level,
    items: items.map(({ features, quantity }) => ({ features, quantity })),
    rules,
    ...(brief.budget ? { budget: brief.budget } : {}),
    ...(orderDate ? { orderDate } : {}),
    ...(occasion && (!brief.authored || brief.theme) ? { occasion } : {}),
    shopper,
    shop,
  };
  const current = (): ShoppingProblem => ({ ...skeleton, products: sandbox.products });
  const stocked = current();
  const asked = items.map(({ shelf }) => shelf);
  for (const { product, reason } of arguableIn(stocked, asked)) sandbox.drop(product, "personal", reason);
  const stillThere = (): Contender[][] =>
    survey(stocked).map((ofItem) => ofItem.filter(({ product }) => sandbox.has(product)));
  thinMatches(stillThere(), items, brief, sandbox, random);
  if (level > 1) favourAgreedValues(stillThere(), items, rules, sandbox);
  const contenders = stillThere();
  const isExpert = brief.difficulty === "expert";
  const thin = isExpert && tooFewMatches({ options: trueMatches(contenders) });
  if (thin) return thin;
  const aimed = aimAt({ brief: fitted, problem: current(), items, contenders, couponTraps: traps.coupons }, random);
  if ("setback" in aimed) return aimed;
  if (!isExpert) dropUnplanned(contenders, items, payableOf(aimed.target), usableCoupons(aimed.problem), sandbox);

  const unpruned = withApplicableCoupons({ ...aimed.problem, products: random.shuffle(sandbox.products) });
  const parts = new Set(
    items.flatMap(({ picked }) => [...picked.dearer, ...picked.ruleBreakers].map(({ product_id }) => product_id)),
  );
  const choose = (products: readonly Product[]): Product | undefined =>
    products.find(({ product_id }) => !parts.has(product_id));
  const pruned = prune(unpruned, { target: aimed.target, margin: MARGIN, stage: "prune", choose }, solving);
  if ("setback" in pruned) return pruned;

  const { problem, ranking } = pruned;
  const best = must(ranking.answers[0]).answer;
  const environment = environmentOf(problem, best, bestBelow);
  const choices = choicesOf(problem);
  const shortfall =
    shortfallOf(brief, problem, choices, best, environment) ?? (isExpert && shortOfExpert(choices, best));
  if (shortfall) return shortfall;
  const key = keyOf(best);
  const verification = judgeKey(problem, key, ranking, solving);
  if (verification.verdict !== "unique") return { setback: verification.summary, isFinal: true };
  const [finding] = verification.findings;
  if (finding) return { setback: "the tools do not lead to the key", wayOut: finding.message };
  const edits = [...sandbox.edits, ...pruned.edits];
  return {
    facets: facetsOf(problem, brief.difficulty, theme),
    problem,
    environment,
    key,
    reference: cartFileOf(best, problem),
    verification,
    edits,
    hardness: hardnessOf(choices, best),
  };
}

/** A small or cheap catalog may not stretch to all that was drawn. What the user asked for stays. */
function eased(brief: Brief, setbacks: number): Brief {
  const steps = Math.floor(setbacks / SETBACKS_A_STEP);
  const count = Math.max(brief.fewestItems ?? brief.items.length, brief.items.length - steps);
  return { ...brief, items: brief.items.slice(0, count), plainCoupons: steps > 1 };
}

/** A proven task that meets the brief, from the first of a counted number of attempts that gives one. */
export function fulfil(brief: Brief, catalog: Catalog, solving: Solving, random: Random): ShoppingDraft | Failure {
  // Many a user's catalog is too thin for expert carts.
  const failsSoon = brief.authored || (brief.difficulty === "expert" && catalog.products !== undefined);
  return retry<Brief, ShoppingDraft, Setback>(
    {
      *plans(setbacks) {
        const isHopeless = (): boolean =>
          setbacks.length === MOST_EMPTY_HANDED && setbacks.every(({ isEmptyHanded }) => isEmptyHanded);
        while (setbacks.length < (brief.authored ? FEW_ATTEMPTS : ATTEMPTS) && !(failsSoon && isHopeless()))
          yield eased(brief, setbacks.length);
      },
      attempt: (plan, stream) => attempt(plan, catalog, solving, stream),
      explain(setbacks) {
        const { setback, wayOut } = commonestOf(setbacks);
        return { setback: `In ${setbacks.length} attempts, ${setback}.`, wayOut };
      },
    },
    random,
  );
}

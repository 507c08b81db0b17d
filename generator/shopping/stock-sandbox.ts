import { minBy } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Cents } from "../../model/money.js";
import type { Random } from "../../model/random.js";
import { type CouponUse, subtotalOf } from "../../model/shopping/coupons.js";
import { labelOf } from "../../model/shopping/fields.js";
import { type Contender, ruleCovers, trueMatches } from "../../model/shopping/matching.js";
import { type CartRule, slotOf } from "../../model/shopping/problem.js";
import { fold, type Product, priceOf, textAt } from "../../model/shopping/product.js";
import { type Brief, EXPERT, MARGIN, MOST_CARTS } from "./brief.js";
import { cheapestBaskets, reachOf } from "./cart-search.js";
import { groupAround } from "./design-item.js";
import type { DesignedItem } from "./design-items.js";
import { type ItemTask, outlineItem, type Scene } from "./item-outline.js";
import type { Sandbox } from "./sandbox.js";
import type { Shelf } from "./shelf.js";

const NO_ITEM: ItemTask = {
  item: { features: [], open: [] },
  traps: [],
  ruleFields: [],
  figureFields: [],
  agreed: {},
  opposed: {},
  isAllowed: () => true,
};
/** Tries in a row that add nothing, before a catalog counts as used up. */
const MOST_EMPTY_TRIES = 12;
const MOST_TRUE_MATCHES = 5;
const DROPS_EXPECTED_PER_ITEM = 1;

/** Fills the sandbox up with groups that match no item: of other sorts first, then of any. */
export function addDecoys(
  shelves: readonly Shelf[],
  items: readonly DesignedItem[],
  scene: Scene,
  sandbox: Sandbox,
  random: Random,
): void {
  const isAsked = (shelf: Shelf): number => Number(items.some((item) => item.shelf === shelf));
  // The official search finds no word that many products share, so the sorts take turns.
  const order = shelves.toSorted((a, b) => isAsked(a) - isAsked(b));
  const room = (): number => scene.brief.productCount + DROPS_EXPECTED_PER_ITEM * items.length - sandbox.size;
  const open = { ...scene, brief: { ...scene.brief, closed: false } };
  for (let groups = 0, empty = 0; room() > 0 && empty < Math.max(MOST_EMPTY_TRIES, order.length); groups++) {
    const shelf = must(order[groups % order.length]);
    const outline = outlineItem(shelf, NO_ITEM, 2, open, random);
    const group = outline && groupAround(shelf, outline, NO_ITEM, open, random);
    empty = group ? 0 : empty + 1;
    if (group) sandbox.add(random.sample([...group.home, ...group.others], room()));
  }
}

/** The picked products get the stock that they need. A few bystanders run low too, so that low stock points at nothing. */
export function setStock(items: readonly DesignedItem[], sandbox: Sandbox, random: Random): void {
  for (const [index, { picked, quantity, group }] of items.entries()) {
    const short = picked.trapped.get("stock");
    const parts = [picked.cheapest, ...picked.dearer, ...picked.ruleBreakers, ...picked.trapped.values()];
    for (const product of parts.filter((each) => each !== short && each.stock_quantity < quantity)) {
      const plenty = group.others.filter(({ stock_quantity }) => stock_quantity >= quantity);
      const stock = plenty.length > 0 ? random.pick(plenty).stock_quantity : quantity + random.integer(0, 9);
      sandbox.setStock(product, stock, "environment", `So that stock does not rule it out for ${slotOf(index)}.`);
    }
    if (short && short.stock_quantity >= quantity)
      sandbox.setStock(short, quantity - 1, "environment", `A trap: too few for ${slotOf(index)}.`);
    const bystanders = group.others.filter((product) => !parts.includes(product) && product.stock_quantity >= quantity);
    for (const product of random.sample(bystanders, random.integer(0, 1)))
      sandbox.setStock(product, quantity - 1, "environment", "Low stock that changes nothing.");
  }
}

/** Keeps the true matches few, and takes away those that would leave a trap's product no cheaper than the answer. */
export function thinMatches(
  contenders: readonly (readonly Contender[])[],
  items: readonly DesignedItem[],
  { difficulty }: Brief,
  sandbox: Sandbox,
  random: Random,
): void {
  const cheapestOnes = new Set(items.map(({ picked }) => picked.cheapest.product_id));
  let carts = 1;
  for (const [index, matches] of trueMatches(contenders).entries()) {
    const { picked } = must(items[index]);
    const parts = new Set([...picked.dearer, ...picked.ruleBreakers].map(({ product_id }) => product_id));
    const tempting = [...picked.trapped.values(), ...picked.ruleBreakers].map(priceOf);
    const others = random.shuffle(
      matches.map(({ product }) => product).filter(({ product_id }) => !cheapestOnes.has(product_id)),
    );
    const undercuts = (product: Product): boolean =>
      !parts.has(product.product_id) && tempting.some((price) => priceOf(product) < price + MARGIN);
    for (const product of others.filter(undercuts))
      sandbox.drop(product, "environment", `It would undercut the trap of ${slotOf(index)}.`);

    const most =
      difficulty === "expert"
        ? EXPERT.mostMatches
        : Math.max(2, Math.min(MOST_TRUE_MATCHES, Math.floor((MOST_CARTS / carts) ** (1 / (items.length - index)))));
    const left = others
      .filter((product) => !undercuts(product))
      .sort((a, b) => Number(parts.has(b.product_id)) - Number(parts.has(a.product_id)));
    for (const product of left.slice(most - 1))
      sandbox.drop(product, "personal", `There are enough true matches for ${slotOf(index)}.`);
    carts *= Math.min(most, left.length + 1);
  }
}

/** Items that must agree could do so on another value, where no trap lies. Such carts may stay, but not as the cheapest. */
export function favourAgreedValues(
  contenders: readonly (readonly Contender[])[],
  items: readonly DesignedItem[],
  rules: readonly CartRule[],
  sandbox: Sandbox,
): void {
  const planned = subtotalOf(items.map(({ picked, quantity }) => ({ product: picked.cheapest, quantity })));
  for (const rule of rules.filter((each) => each.rule === "same")) {
    const last = items.findLastIndex((_, index) => ruleCovers(rule, index));
    const agreed = fold(textAt(must(items[last]).picked.cheapest, rule.field));
    for (const { purchases } of cheapestBaskets({ options: trueMatches(contenders), rules }, MOST_CARTS, {
      max: planned + MARGIN,
    })) {
      const { product } = must(purchases[last]);
      if (fold(textAt(product, rule.field)) !== agreed)
        sandbox.drop(product, "environment", `A cart of another ${labelOf(rule.field)} would undercut the traps.`);
    }
  }
}

/** Drops what would set a trap that was not planned. What is too dear to change the answer stays, as a harmless fact. */
export function dropUnplanned(
  contenders: readonly (readonly Contender[])[],
  items: readonly DesignedItem[],
  payable: Cents,
  wallet: readonly CouponUse[],
  sandbox: Sandbox,
): void {
  const least = trueMatches(contenders).map((matches) =>
    subtotalOf([must(minBy(matches, ({ product }) => product.price))]),
  );
  const slack = reachOf(payable + MARGIN, wallet) - least.reduce((sum, cost) => sum + cost, 0);
  for (const [index, ofItem] of contenders.entries()) {
    const { trapped } = must(items[index]).picked;
    for (const contender of ofItem) {
      const isPlanned = contender.failed.length === 0 || contender.failed.some((fact) => trapped.has(fact));
      if (isPlanned || subtotalOf([contender]) - must(least[index]) > slack) continue;
      sandbox.drop(
        contender.product,
        "environment",
        `It would set a ${contender.failed.join(" and ")} trap for ${slotOf(index)} that was not asked for.`,
      );
    }
  }
}

import { range } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import { type Coupon, type CouponUse, discountOf } from "../../model/shopping/coupons.js";
import type { Shop } from "../../model/shopping/shop.js";
import type { Shopper } from "../../model/shopping/shopper.js";
import { addDays, type IsoDate } from "../../model/time.js";
import type { CartChoices } from "../../solver/shopping/cart-model.js";
import { type Brief, type CouponFact, MARGIN, MOST_CARTS } from "./brief.js";
import { type Basket, bestTwo, cheapestBaskets, hasCartBelow, type Priced, reachOf } from "./cart-search.js";

const WALLETS_TRIED = 60;
const BASKETS_COMPARED = 80;
/** Keeps the ways to combine a wallet's coupons few enough to enumerate. */
const MOST_COMBINATIONS = 400;
const MOST_OF_A_COUPON = 60;
/** Its subtotal would take a dozen small coupons, which adds counting and no planning. */
const MOST_OF_A_COUPON_IN_EXPERT = 3;

interface Holding extends CouponUse {
  readonly bar?: Exclude<CouponFact, "coupon_count">;
}

export interface WalletOrder {
  readonly brief: Brief;
  readonly shop: Shop;
  readonly shopper: Shopper;
  readonly orderDate: IsoDate | undefined;
  readonly traps: readonly CouponFact[];
  /** Each leaves out a cart rule, and must then give a cheaper cart. */
  readonly unruled: readonly CartChoices[];
  /** Whether a best cart is one that the task can use. */
  suits(cart: Priced): boolean;
}

function drawHoldings(
  { brief, shop, shopper, traps, orderDate }: WalletOrder,
  subtotal: number,
  fewestKinds: number,
  random: Random,
): Holding[] {
  const reachable = shop.coupons.filter(({ every }) => every <= subtotal * 1.3);
  const offered = random.shuffle(
    reachable.length > 1 ? reachable : shop.coupons.toSorted((a, b) => a.every - b.every).slice(0, 3),
  );
  // Two same-brand coupons make pricing each of an expert cart's many rivals a bin packing.
  const sameBrand = offered.filter(({ kind }) => kind === "Same-brand");
  const pool = offered.filter((coupon) => brief.difficulty !== "expert" || sameBrand.indexOf(coupon) < 1);
  const take = (wanted: (coupon: Coupon) => boolean): Coupon[] => {
    const position = pool.findIndex(wanted);
    return position < 0 ? [] : pool.splice(position, 1);
  };
  const isOpen = ({ kind }: Coupon): boolean => kind !== "VIP" || shopper.is_vip;
  const some = (coupon: Coupon): number =>
    random.integer(
      1,
      Math.max(
        2,
        Math.min(
          brief.difficulty === "expert" ? MOST_OF_A_COUPON_IN_EXPERT : MOST_OF_A_COUPON,
          Math.ceil((subtotal * 0.8) / coupon.every),
        ),
      ),
    );

  const isEasy = brief.difficulty === "easy";
  const decoy =
    !isEasy && orderDate && random.chance(0.3) ? [random.pick(["coupon_expired", "coupon_early"] as const)] : [];
  const barred = [...traps, ...decoy].flatMap((bar): Holding[] =>
    bar === "coupon_count"
      ? []
      : take(bar === "coupon_vip" ? ({ kind }) => kind === "VIP" : isOpen).map((coupon) => ({
          coupon,
          count: Math.min(3, some(coupon)),
          bar,
        })),
  );
  const usable = range(random.integer(fewestKinds, 4))
    .flatMap(() => take(isOpen))
    .map((coupon) => ({ coupon, count: some(coupon) }));
  // In an easy task an agent that never counts its coupons must not run out.
  const reach = reachOf(subtotal + MARGIN, usable);
  const counted = isEasy
    ? usable.map(({ coupon }) => ({ coupon, count: Math.max(1, Math.floor(reach / coupon.every)) }))
    : usable;
  let combinations = 1;
  return [
    ...counted.filter(({ count }) => {
      if (combinations * (count + 1) > MOST_COMBINATIONS) return false;
      combinations *= count + 1;
      return true;
    }),
    ...barred,
  ];
}

function bites(
  trap: CouponFact,
  holdings: readonly Holding[],
  baskets: readonly Basket[],
  best: Priced,
  { budget }: Brief,
): boolean {
  const usable = holdings.filter(({ bar }) => !bar);
  const misread =
    trap === "coupon_count"
      ? usable.map((short) => usable.map((use) => (use === short ? { ...use, count: use.count + 1 } : use)))
      : holdings.filter(({ bar }) => bar === trap).map((barred) => [...usable, barred]);
  return misread.some((wallet) => (bestTwo(baskets, wallet, budget)[0]?.payable ?? best.payable) < best.payable);
}

/** Valid coupons get dates too, some of them ending or starting on the very day. */
function withHoldings({ shopper, orderDate }: WalletOrder, holdings: readonly Holding[], random: Random): Shopper {
  const listed = random.shuffle(holdings);
  const owning = { ...shopper, coupons: Object.fromEntries(listed.map(({ coupon, count }) => [coupon.name, count])) };
  if (!orderDate) return owning;
  const validity = listed.map(({ coupon, bar }) => {
    const [length, gap] = [random.pick([7, 14, 30]), random.pick([1, 1, 2, 5, 9])];
    const start =
      bar === "coupon_expired"
        ? -length - gap
        : bar === "coupon_early"
          ? gap
          : -random.pick([0, length, random.integer(1, length), random.integer(1, length)]);
    return [coupon.name, { from: addDays(orderDate, start), to: addDays(orderDate, start + length) }] as const;
  });
  return { ...owning, coupon_validity: Object.fromEntries(validity) };
}

/** Coupons for the shopper that spring the traps and leave one clear best cart, with that cart. */
export function drawWallet(
  choices: CartChoices,
  order: WalletOrder,
  random: Random,
): { shopper: Shopper; target: Priced } | undefined {
  const { brief, traps } = order;
  const baskets = cheapestBaskets(choices, brief.budget ? MOST_CARTS : BASKETS_COMPARED);
  const cheapest = baskets[0]?.subtotal;
  if (cheapest === undefined) return undefined;
  for (let tries = 0; tries < WALLETS_TRIED; tries++) {
    const holdings = drawHoldings(order, cheapest, tries < WALLETS_TRIED / 2 ? 2 : 1, random);
    const wallet = holdings.filter(({ bar }) => !bar);
    const [best, second] = bestTwo(baskets, wallet, brief.budget);
    if (!best || best.uses.length === 0 || !order.suits(best)) continue;
    // Other products at the same total can be pruned; other coupons on the same products can't.
    if (second && second.payable < best.payable + MARGIN && second.purchases === best.purchases) continue;
    const isTwisted = best.payable + discountOf(best.uses) > cheapest;
    if (isTwisted !== (brief.twist ?? isTwisted)) continue;
    if (!traps.every((trap) => bites(trap, holdings, baskets, best, brief))) continue;
    // Pruning the rivals among the carts that were not compared would leave an expert cart too few matches.
    if (brief.difficulty === "expert" && hasCartBelow({ ...choices, wallet, budget: brief.budget }, best.payable))
      continue;
    if (order.unruled.every((lenient) => hasCartBelow({ ...lenient, wallet }, best.payable)))
      return { shopper: withHoldings(order, holdings, random), target: best };
  }
  return undefined;
}

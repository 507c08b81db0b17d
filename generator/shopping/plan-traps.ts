import { range } from "../../model/collections.js";
import type { Random } from "../../model/random.js";
import type { ProductFact } from "../../model/shopping/matching.js";
import { type Brief, COUPON_FACTS, type CouponFact, isCouponFact, type TrapKind } from "./brief.js";

export interface TrapPlan {
  readonly byItem: readonly (readonly ProductFact[])[];
  readonly coupons: readonly CouponFact[];
}

const MOST_COUPON_TRAPS = 2;

/** Spreads the brief's traps over the items and the coupons, as many sorts as `possible` has before any comes twice. */
export function planTraps(brief: Brief, possible: readonly TrapKind[], random: Random): TrapPlan {
  const { level, trapCount, requiredTraps, items } = brief;
  const couponFacts = random.sample(
    COUPON_FACTS.filter((fact) => level === 3 && !brief.plainCoupons && possible.includes(fact)),
    MOST_COUPON_TRAPS,
  );
  const productFacts = possible.filter((kind): kind is ProductFact => !isCouponFact(kind));
  const firstRound = random.shuffle([...productFacts, ...couponFacts]).filter((kind) => !requiredTraps.includes(kind));
  // A budget's floor or a coupon can take the bite out of a cheaper product, so there one more is set than is needed.
  // An expert cart's limits do that to about half of them.
  const spare =
    brief.difficulty === "expert" ? trapCount + 1 : level > 1 && trapCount > 1 ? Math.ceil(trapCount / 4) : 0;
  const count = Math.max(requiredTraps.length, trapCount) + spare;
  const kinds = [...requiredTraps, ...firstRound, ...range(count).flatMap(() => random.shuffle(productFacts))].slice(
    0,
    count,
  );

  const byItem = items.map((): ProductFact[] => []);
  const order = random.shuffle(range(items.length));
  const isStated = (index: number, field: string): boolean =>
    items[index]?.features.some((feature) => feature.field === field) ?? false;
  const canHold = (index: number, trap: ProductFact): boolean =>
    ({
      size: !isStated(index, "size"),
      gender: !isStated(index, "target_demographic"),
      delivery: !brief.closed || isStated(index, "transport_time"),
      stock: !isStated(index, "stock_quantity"),
    })[trap] && !byItem[index]?.includes(trap);
  for (const trap of kinds) {
    if (isCouponFact(trap)) continue;
    const [emptiest] = order
      .filter((index) => canHold(index, trap))
      .sort((a, b) => (byItem[a]?.length ?? 0) - (byItem[b]?.length ?? 0));
    if (emptiest !== undefined) byItem[emptiest]?.push(trap);
  }
  return { byItem, coupons: kinds.filter(isCouponFact) };
}

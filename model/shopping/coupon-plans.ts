import type { Cents } from "../money.js";
import type { CouponUse } from "./coupons.js";

export interface CouponPlan {
  readonly uses: readonly CouponUse[];
  readonly discount: Cents;
  readonly threshold: Cents;
  readonly needsBrands: boolean;
}

/** Every way to use the wallet on a subtotal of at most `ceiling`, the largest discount first. */
export function couponPlans(wallet: readonly CouponUse[], ceiling: Cents): CouponPlan[] {
  const plans: CouponPlan[] = [];
  const extend = (plan: CouponPlan, position: number): void => {
    const owned = wallet[position];
    if (!owned) {
      plans.push(plan);
      return;
    }
    extend(plan, position + 1);
    const { coupon } = owned;
    for (let count = 1; count <= owned.count && plan.threshold + count * coupon.every <= ceiling; count++) {
      const more = {
        uses: [...plan.uses, { coupon, count }],
        discount: plan.discount + count * coupon.off,
        threshold: plan.threshold + count * coupon.every,
        needsBrands: plan.needsBrands || coupon.kind === "Same-brand",
      };
      extend(more, position + 1);
    }
  };
  extend({ uses: [], discount: 0, threshold: 0, needsBrands: false }, 0);
  return plans.sort((a, b) => b.discount - a.discount);
}

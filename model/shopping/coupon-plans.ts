import { range } from "../collections.js";
import type { Cents } from "../money.js";
import { type CouponUse, discountOf, thresholdOf } from "./coupons.js";

export interface CouponPlan {
  readonly uses: readonly CouponUse[];
  readonly discount: Cents;
  readonly threshold: Cents;
  readonly needsBrands: boolean;
}

/** Every way to use the wallet on a subtotal of at most `ceiling`, the largest discount first. */
export function couponPlans(wallet: readonly CouponUse[], ceiling: Cents): CouponPlan[] {
  let plans: (readonly CouponUse[])[] = [[]];
  for (const { coupon, count } of wallet) {
    plans = plans.flatMap((uses) => {
      const most = Math.min(count, Math.floor((ceiling - thresholdOf(uses)) / coupon.every));
      return [uses, ...range(most).map((fewer) => [...uses, { coupon, count: fewer + 1 }])];
    });
  }
  return plans
    .map((uses) => ({
      uses,
      discount: discountOf(uses),
      threshold: thresholdOf(uses),
      needsBrands: uses.some(({ coupon }) => coupon.kind === "Same-brand"),
    }))
    .sort((a, b) => b.discount - a.discount);
}

import { sumOf } from "../collections.js";
import { type Cents, type Currency, formatMoney, YUAN } from "../money.js";
import { oncePer } from "../once.js";
import type { IsoDate } from "../time.js";
import { fold, type Product, priceOf } from "./product.js";
import type { Shopper } from "./shopper.js";

export const COUPON_KINDS = ["Cross-store", "Same-brand", "VIP"] as const;
export type CouponKind = (typeof COUPON_KINDS)[number];

/** Each use takes `off` from the total, and takes up `every` of the total before discounts. */
export interface Coupon {
  readonly name: string;
  readonly kind: CouponKind;
  readonly off: Cents;
  readonly every: Cents;
}

export interface CouponUse {
  readonly coupon: Coupon;
  readonly count: number;
}

export function makeCoupon(kind: CouponKind, off: Cents, every: Cents, currency: Currency): Coupon {
  return { name: `${kind}: ${formatMoney(off, currency)} off every ${formatMoney(every, currency)}`, kind, off, every };
}

const OFFICIAL_TERMS: readonly (readonly [kind: CouponKind, off: number, every: number])[] = [
  ["Cross-store", 30, 300],
  ["Cross-store", 60, 500],
  ["Cross-store", 120, 900],
  ["Cross-store", 200, 1200],
  ["Cross-store", 300, 1500],
  ["Same-brand", 25, 200],
  ["Same-brand", 60, 400],
  ["Same-brand", 180, 1000],
  ["Same-brand", 300, 1200],
  ["VIP", 200, 1000],
];

/** DeepPlanning's ten coupons, with the same figures in any currency. */
export function standardCoupons(currency: Currency = YUAN): Coupon[] {
  return OFFICIAL_TERMS.map(([kind, off, every]) => makeCoupon(kind, off * 100, every * 100, currency));
}

export function ownedCount(shopper: Shopper, name: string): number {
  return Object.hasOwn(shopper.coupons, name) ? (shopper.coupons[name] ?? 0) : 0;
}

export interface CouponBar {
  readonly kind: "coupon_vip" | "coupon_expired" | "coupon_early";
  /** Follows the coupon's name. */
  readonly reason: string;
}

/** Why the shopper can't use the coupon at all, whatever the cart holds. Without an order date, dates bar nothing. */
export function couponBars(coupon: Coupon, shopper: Shopper, orderDate: IsoDate | undefined): CouponBar[] {
  const { from, to } = shopper.coupon_validity?.[coupon.name] ?? {};
  const bars: CouponBar[] = [];
  if (coupon.kind === "VIP" && !shopper.is_vip) {
    bars.push({ kind: "coupon_vip", reason: "is for VIP members, and the shopper is not one" });
  }
  if (orderDate && to && to < orderDate) {
    bars.push({ kind: "coupon_expired", reason: `ran out on ${to}, before the order on ${orderDate}` });
  }
  if (orderDate && from && from > orderDate) {
    bars.push({ kind: "coupon_early", reason: `starts on ${from}, after the order on ${orderDate}` });
  }
  return bars;
}

export interface Purchase {
  readonly product: Product;
  readonly quantity: number;
}

export function subtotalOf(purchases: readonly Purchase[]): Cents {
  return sumOf(purchases, ({ product, quantity }) => priceOf(product) * quantity);
}

const brandOf = oncePer((product: Product): string => fold(product.brand));

/** Products without a brand count towards none. */
export function brandSubtotals(purchases: readonly Purchase[]): Cents[] {
  const subtotals = new Map<string, Cents>();
  for (const { product, quantity } of purchases) {
    const brand = brandOf(product);
    if (brand !== "") subtotals.set(brand, (subtotals.get(brand) ?? 0) + priceOf(product) * quantity);
  }
  return [...subtotals.values()];
}

export function discountOf(uses: readonly CouponUse[]): Cents {
  return sumOf(uses, ({ coupon, count }) => coupon.off * count);
}

export function thresholdOf(uses: readonly CouponUse[]): Cents {
  return sumOf(uses, ({ coupon, count }) => coupon.every * count);
}

/** Whether every same-brand use can take its threshold from one brand's subtotal. An exact bin packing. */
export function brandsCover(uses: readonly CouponUse[], brands: readonly Cents[]): boolean {
  const sameBrand = uses.filter(({ coupon, count }) => coupon.kind === "Same-brand" && count > 0);
  const smallest = Math.min(...sameBrand.map(({ coupon }) => coupon.every));
  const subtotals = brands.filter((subtotal) => subtotal >= smallest);
  if (thresholdOf(sameBrand) > sumOf(subtotals, (subtotal) => subtotal)) return false;
  const fitsAlone = ({ coupon, count }: CouponUse): boolean =>
    sumOf(subtotals, (subtotal) => Math.floor(subtotal / coupon.every)) >= count;
  if (!sameBrand.every(fitsAlone)) return false;
  if (sameBrand.length < 2) return true;
  const deadEnds = new Set<string>();
  const fill = (brand: number, left: readonly number[]): boolean => {
    if (left.every((count) => count === 0)) return true;
    const subtotal = subtotals[brand];
    const state = `${brand}:${left}`;
    if (subtotal === undefined || deadEnds.has(state)) return false;
    const take = (kind: number, room: Cents, rest: readonly number[]): boolean => {
      const every = sameBrand[kind]?.coupon.every;
      if (every === undefined) return fill(brand + 1, rest);
      const wanted = left[kind] ?? 0;
      const most = Math.min(wanted, Math.floor(room / every));
      // Leaving room after the last kind can't help.
      const fewest = kind === sameBrand.length - 1 ? most : 0;
      for (let count = most; count >= fewest; count--) {
        if (take(kind + 1, room - count * every, [...rest, wanted - count])) return true;
      }
      return false;
    };
    deadEnds.add(state);
    return take(0, subtotal, []);
  };
  return fill(
    0,
    sameBrand.map(({ count }) => count),
  );
}

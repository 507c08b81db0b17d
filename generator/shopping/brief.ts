import type { Cents } from "../../model/money.js";
import { PRODUCT_FACTS } from "../../model/shopping/matching.js";
import type { Budget, Feature, Level, Operator } from "../../model/shopping/problem.js";
import type { Difficulty } from "../../model/task.js";
import type { IsoDate } from "../../model/time.js";
import type { OpenRule } from "../../templates/shopping/cart-kinds.js";
import type { Setback as AnySetback } from "../core/retry.js";

/** A generated key is at least this much cheaper than the next best cart. */
export const MARGIN: Cents = 100;

export const MOST_ITEMS = 16;
export const PRODUCT_RANGE = [30, 20_000] as const;
export const DEFAULT_ITEMS = [3, 6] as const;
export const DEFAULT_PRODUCTS = 260;
/** Bounds the carts that the true matches make below `expert`, and the carts that are ever listed. */
export const MOST_CARTS = 20_000;

/** What an expert cart is made of. */
export const EXPERT = {
  items: [8, 12],
  productsAnItem: 42,
  medianMatches: 5,
  mostMatches: 7,
  limits: 3,
  greedyDistance: 3,
  /** Its carts lie too close together for a budget to rule out more of the cheapest. */
  deepestKey: 6,
} as const;
export const FEWEST_TRAPS: Readonly<Record<Difficulty, number>> = { easy: 0, standard: 1, hard: 3, expert: 3 };

export function defaultProductCount(itemCount: number, difficulty: Difficulty): number {
  return Math.max(DEFAULT_PRODUCTS, itemCount * (difficulty === "expert" ? EXPERT.productsAnItem : 20));
}

export const COUPON_FACTS = ["coupon_vip", "coupon_count", "coupon_expired", "coupon_early"] as const;
export type CouponFact = (typeof COUPON_FACTS)[number];
export const TRAP_KINDS = [...PRODUCT_FACTS, ...COUPON_FACTS] as const;
export type TrapKind = (typeof TRAP_KINDS)[number];

export function isCouponFact(kind: TrapKind): kind is CouponFact {
  return kind.startsWith("coupon_");
}

/** A constraint whose value is left to the seed. */
export interface OpenFeature {
  readonly kind: string;
  readonly field?: string | undefined;
  readonly operator?: Operator | undefined;
}

export interface ItemBrief {
  readonly features: readonly Feature[];
  readonly open: readonly OpenFeature[];
  readonly quantity?: number | "several";
  /** The name or id of the product that must be in the key. */
  readonly key?: string;
}

export interface RuleBrief extends OpenRule {
  /** Leaving it out must change the answer. */
  readonly mustMatter?: boolean;
  /** A mean will do where the products have nothing to add up. */
  readonly orMean?: boolean;
}

/** Whether the items are designed around the rule. The others are drawn once the true matches are known. */
export function shapesItems({ rule }: OpenRule): boolean {
  return rule === "same" || rule === "none";
}

/** All that is settled about a task before its first attempt. No retry changes it, so none can skew the mix. */
export interface Brief {
  readonly level: Level;
  readonly difficulty: Difficulty;
  readonly items: readonly ItemBrief[];
  /** How few of them will do. Absent: all are needed. */
  readonly fewestItems?: number;
  readonly rules: readonly RuleBrief[];
  readonly productCount: number;
  readonly trapCount: number;
  readonly requiredTraps: readonly TrapKind[];
  /** Set no coupon trap but a required one. */
  readonly plainCoupons?: boolean;
  /** The kinds that may be added. */
  readonly kinds: ReadonlySet<string>;
  /** Add no constraint to those given. */
  readonly closed: boolean;
  /** Whether the budget or the coupons make the best cart differ from each item's cheapest product. Absent: either. */
  readonly twist: boolean | undefined;
  /** An author wrote it, and may have named anything in the catalog. */
  readonly authored?: boolean;
  readonly budget?: Budget | undefined;
  readonly orderDate?: IsoDate | undefined;
  readonly theme?: string | undefined;
  readonly gender?: string | undefined;
  readonly vip?: boolean | undefined;
  readonly province?: string | undefined;
}

/** Why one attempt came to nothing. */
export interface Setback extends AnySetback {
  /** Not even the items could be found. */
  readonly isEmptyHanded?: boolean;
}

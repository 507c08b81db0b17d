import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";

/** How an expert trip's key looks. */
export interface Shape {
  /** Whether the key has a premium fare. If not, the premium fare is the mistake. */
  readonly premium: boolean;
  /** Whether both journeys must leave time for a sight. */
  readonly sightAtEachEnd: boolean;
}

/** A sandbox is tried for the rarest first, or the shape that is easiest to find would become a rule to learn. */
export const SHAPES: readonly Shape[] = [
  { premium: false, sightAtEachEnd: true },
  { premium: false, sightAtEachEnd: false },
  { premium: true, sightAtEachEnd: true },
  { premium: true, sightAtEachEnd: false },
];

const PREMIUM = 1.4;

/** Whether a fare is well above the middle one of its way, as that of a higher class is. */
export function isPremium(fare: Cents, ascending: readonly Cents[]): boolean {
  return fare > PREMIUM * must(ascending[(ascending.length - 1) >> 1]);
}

import type { Answer } from "../../../model/score.js";
import { cartOf, payableOf } from "../../../model/shopping/cart.js";
import type { ShoppingCase } from "../../../model/shopping/problem.js";
import { readCart } from "../../../scoring/shopping/score.js";
import { keyFaults } from "../../../solver/shopping/key-faults.js";
import { inItemOrder } from "../../../solver/shopping/views.js";

/** How much more a cart costs than the key, as a share of the key's total. Undefined for one that breaks a rule. */
export function cartGap({ problem, key }: ShoppingCase, answer: Answer): number | undefined {
  const read = readCart(answer);
  if ("unreadable" in read) return undefined;
  const products = [...read.products].map(([id, quantity]) => ({ id, quantity }));
  const held = { products, coupons: Object.fromEntries(read.coupons) };
  const cart = cartOf(held, problem);
  if (keyFaults(held, cart, inItemOrder(cart, problem), problem).length > 0) return undefined;
  const optimum = payableOf(cartOf(key, problem));
  return (payableOf(cart) - optimum) / Math.max(1, optimum);
}

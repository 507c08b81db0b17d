import { cartOf } from "../../model/shopping/cart.js";
import type { ShoppingDraft } from "../../model/shopping/problem.js";
import { trapsIn } from "../../model/task.js";
import { choicesOf } from "../../solver/shopping/choices.js";
import { inItemOrder } from "../../solver/shopping/views.js";
import { FEWEST_TRAPS } from "./brief.js";
import { shortOfExpert } from "./hardness.js";

function isHard(draft: ShoppingDraft): boolean {
  return trapsIn(draft).length >= FEWEST_TRAPS.hard;
}

function isExpert(draft: ShoppingDraft): boolean {
  const { problem, key } = draft;
  const cart = cartOf(key, problem);
  const purchases = inItemOrder(cart, problem).filter((purchase) => purchase !== undefined);
  return isHard(draft) && !shortOfExpert(choicesOf(problem), { ...cart, purchases });
}

/** What a cart must still have after an edit to keep a label. */
export const CART_DIFFICULTIES = { hard: isHard, expert: isExpert };

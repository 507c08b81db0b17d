import type { ShoppingDraft } from "../../model/shopping/problem.js";
import { trapsIn } from "../../model/task.js";
import { FEWEST_TRAPS } from "./brief.js";

/** What a cart must still have after an edit to keep a label. */
export const CART_DIFFICULTIES = {
  hard: (draft: ShoppingDraft): boolean => trapsIn(draft).length >= FEWEST_TRAPS.hard,
};

import type { Playing } from "../../../model/player.js";
import type { ShoppingKey, ShoppingProblem } from "../../../model/shopping/problem.js";
import { cartCauses, cartNearness } from "../../../scoring/shopping/near-miss.js";
import type { ShoppingWishes } from "./browse.js";
import { cartGap } from "./gap.js";
import { careful, greedy, local } from "./players.js";

export const shoppingPlaying: Playing<ShoppingProblem, ShoppingKey, ShoppingWishes> = {
  wishesOf: ({ level, items, rules, budget, orderDate, shop: { currency } }) => ({
    level,
    items,
    rules,
    budget,
    orderDate,
    currency,
  }),
  agents: { careful, greedy, local },
  nearness: cartNearness,
  gap: cartGap,
  causes: cartCauses,
};

import type { Session } from "../../model/environment.js";
import type { RuleSet } from "../../model/score.js";
import { EMPTY_CART } from "../../model/shopping/cart.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import { toolboxOf } from "../toolbox.js";
import { CART_TOOLS, shownCart } from "./cart.js";
import { FILTER_TOOLS } from "./filters.js";
import { LOOKUP_TOOLS, searchTool } from "./lookups.js";
import type { Store } from "./store.js";

export const SHOPPING_TOOLS = toolboxOf([searchTool, ...FILTER_TOOLS, ...LOOKUP_TOOLS, ...CART_TOOLS], (error) => ({
  data: { error },
}));

export function emptyStore(problem: ShoppingProblem, rules: RuleSet): Store {
  return { problem, rules, cart: EMPTY_CART, total: 0 };
}

export function openStore(problem: ShoppingProblem, rules: RuleSet): Session {
  const store = emptyStore(problem, rules);
  return {
    call: (tool, args) => SHOPPING_TOOLS.call(tool, args, store),
    answer: () => ({ json: shownCart(store) }),
  };
}

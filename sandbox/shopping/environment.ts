import type { Environment } from "../../model/environment.js";
import type { ShoppingProblem } from "../../model/shopping/problem.js";
import { shoppingPrompt } from "./prompt.js";
import { openStore, SHOPPING_TOOLS } from "./session.js";

export const shoppingEnvironment: Environment<ShoppingProblem> = {
  tools: SHOPPING_TOOLS.definitions,
  systemPrompt: ({ language, problem }, rules) => shoppingPrompt(language, rules, problem.level),
  open: ({ problem }, rules) => openStore(problem, rules),
};

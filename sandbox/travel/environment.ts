import type { Environment } from "../../model/environment.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import { travelPrompt } from "./prompt.js";
import { openTrip, TRAVEL_TOOLS } from "./session.js";

export const travelEnvironment: Environment<TravelProblem> = {
  tools: TRAVEL_TOOLS.definitions,
  systemPrompt: ({ language, problem }, rules) => travelPrompt(language, rules, problem.currency),
  open: ({ problem }, rules) => openTrip(problem, rules),
};

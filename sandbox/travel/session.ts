import type { Session } from "../../model/environment.js";
import type { RuleSet } from "../../model/score.js";
import type { TravelProblem } from "../../model/travel/problem.js";
import { toolboxOf } from "../toolbox.js";
import { ATTRACTION_TOOLS } from "./attractions.js";
import { JOURNEY_TOOLS } from "./journeys.js";
import { hotelTool, PLACE_TOOLS } from "./places.js";

export const TRAVEL_TOOLS = toolboxOf([...JOURNEY_TOOLS, hotelTool, ...ATTRACTION_TOOLS, ...PLACE_TOOLS], (text) => ({
  text,
}));

export function openTrip(problem: TravelProblem, rules: RuleSet): Session {
  return {
    call: (tool, args) => TRAVEL_TOOLS.call(tool, args, { problem, rules }),
    answer: (finalMessage) => ({ text: finalMessage }),
  };
}

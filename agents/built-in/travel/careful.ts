import type { Player } from "../../../model/player.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import { scheduleTrip } from "../../../solver/travel/schedule.js";
import { solveTrip } from "../../../solver/travel/solve.js";
import { draftTrip } from "./drafting.js";
import { type TravelWishes, takeNotes } from "./notes.js";

/** Copies the city out of the tools' results, and solves its own copy. */
export const careful: Player<TravelWishes> = (wishes, tools, solving) => {
  let choices: TravelKey | undefined;
  return draftTrip(wishes, takeNotes(wishes, tools), tools, (problem) => {
    const again = choices && scheduleTrip(problem, choices);
    if (again) return again.plan;
    const solution = solveTrip(problem, solving);
    if (solution.status === "infeasible") return undefined;
    choices = solution.key ?? choices;
    return solution.plan;
  });
};

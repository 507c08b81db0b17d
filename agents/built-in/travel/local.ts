import type { Player } from "../../../model/player.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import { demandsOf } from "../../../solver/travel/demands.js";
import { DayTimer } from "../../../solver/travel/outline/day-timer.js";
import {
  costOf,
  distanceBetween,
  keyFor,
  type Outline,
  outlineOf,
  type Picks,
} from "../../../solver/travel/outline/outline.js";
import { leftOutOf } from "../../../solver/travel/outline/spreads.js";
import { scheduleTrip } from "../../../solver/travel/schedule.js";
import { draftTrip } from "./drafting.js";
import { type Faults, localSteps } from "./local-search.js";
import { type TravelWishes, takeNotes } from "./notes.js";

/**
 * What `complete` makes of the first picks that a local search reaches and that it can complete. Picks that look sound
 * and cannot be completed count from then on as just over the budget.
 */
export function searchLocally<T>(
  outline: Outline,
  complete: (picks: Picks) => T | undefined,
  timer = new DayTimer(outline.demands),
): T | undefined {
  const { demands, choices } = outline;
  const refuted: Picks[] = [];
  const faultsOf = (picks: Picks): Faults => {
    const cost = costOf(outline, picks);
    const least = Number(refuted.some((other) => distanceBetween(other, picks) === 0));
    return {
      leftOut: leftOutOf(outline, picks, timer),
      overBudget: Math.max(least, cost - demands.caps.total),
      cost,
    };
  };
  let last: Picks | undefined;
  const options = choices.map((choice) => choice.options);
  for (const picks of localSteps(options, faultsOf)) {
    last = picks;
    const { leftOut, overBudget } = faultsOf(picks);
    if (leftOut > 0 || overBudget > 0) continue;
    const completed = complete(picks);
    if (completed) return completed;
    refuted.push(picks);
  }
  // The outline may have been too wary.
  return last && complete(last);
}

/**
 * Knows every fact, and heeds seats, hours and closing days. It starts from the cheapest record that each wish selects,
 * fills the days first-fit, and changes one or two choices at a time. The careful agent's scheduler writes its plan.
 */
export const local: Player<TravelWishes> = (wishes, tools) => {
  let choices: TravelKey | undefined;
  return draftTrip(wishes, takeNotes(wishes, tools), tools, (problem, likeliest) => {
    const again = choices && scheduleTrip(problem, choices);
    if (again) return again.plan;
    const outline = outlineOf(demandsOf(likeliest));
    return searchLocally(outline, (picks) => {
      const key = keyFor(outline, picks);
      const plan = scheduleTrip(problem, key)?.plan;
      if (plan) choices = key;
      return plan;
    });
  });
};

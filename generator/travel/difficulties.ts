import { trapsIn } from "../../model/task.js";
import { meaningsOf } from "../../templates/travel/kinds.js";
import type { TravelDraft } from "./draft.js";
import { shortOfExpert } from "./expert/definition.js";

/** What a trip must still have after an edit to keep a label. */
export const TRIP_DIFFICULTIES = {
  hard(draft: TravelDraft): boolean {
    const traps = trapsIn(draft);
    const requirements = meaningsOf(draft.problem).flatMap((meaning) => meaning.requirements);
    const wholeTripDecides =
      traps.includes("whole_trip") || requirements.some(({ type }) => type === "cheapest-together");
    return traps.includes("few_seats") && traps.includes("closed_days") && wholeTripDecides;
  },
  expert: ({ problem, key, verification }: TravelDraft): boolean =>
    verification.verdict === "unique" && !shortOfExpert(problem, key),
};

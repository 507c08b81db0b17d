import { z } from "zod";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { scoreTrip } from "../../scoring/travel/score.js";

const activity = <Type extends string, Details extends z.ZodRawShape>(type: Type[], details: Details) =>
  z.object({ type: z.enum(type), details: z.object(details) });

/** The scorer reads plans of any looseness. This is what following one through the tools needs. */
const followable = z.object({
  daily_plans: z.array(
    z.object({
      activities: z.array(
        z.discriminatedUnion("type", [
          activity(["travel_intercity_public"], { number: z.string() }),
          activity(["travel_city"], { from: z.string(), to: z.string() }),
          activity(["attraction", "meal", "hotel"], { name: z.string() }),
          activity(["buffer"], {}),
        ]),
      ),
    }),
  ),
});

/** Whether a plan from anywhere shows that the key has an itinerary, by the test that the scheduler's own must pass. */
export function isWitness(problem: TravelProblem, key: TravelKey, plan: unknown): plan is Plan {
  return followable.safeParse(plan).success && scoreTrip(problem, key, plan, "strict").passed;
}

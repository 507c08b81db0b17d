import { describe, expect, it } from "vitest";
import { referenceIn } from "../../output/travel/cases.js";
import { reachTrip } from "../../sandbox/travel/reach.js";
import { readPlanText } from "../../scoring/travel/text/read.js";
import { writePlanText } from "../../scoring/travel/text/write.js";
import { drawnTasks } from "./drawn.js";

describe("generated tasks", () => {
  it("have references that read back from their text and are within reach, in each language", async () => {
    for (const { task, cases } of await drawnTasks("travel", 3)) {
      expect(cases).toHaveLength(2);
      for (const { language, problem, key } of cases) {
        const plan = referenceIn(task, language);
        expect(readPlanText(writePlanText(plan, language, problem.currency), problem)).toEqual({ plan, faults: [] });
        expect(reachTrip(problem, key, plan)).toEqual({ calls: task.verification.proof.toolCalls });
      }
    }
  });
});

import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findTravelCases } from "../../input/travel/find-cases.js";
import { readTravelCase } from "../../input/travel/read-case.js";
import { fixTasks } from "../../pipeline/fix.js";
import { loadSolving } from "../../solver/load.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared, publishedTasks } from "../support/shared.js";
import { publishedCases } from "../travel-proof/published.js";

describeWithShared("the published trips", () => {
  test("an English task gets the same verdict without its Chinese twin", async () => {
    const solving = await loadSolving();
    const alone = scratchFolder();
    for (const part of ["data/travelplanning_query_en.json", "database/database_en"]) {
      cpSync(join(publishedTasks(), "travelplanning", part), join(alone, part), { recursive: true });
    }
    const verdictsOf = (locations) =>
      locations.map((location) => [location.id, verifyTrip(readTravelCase(location), solving).verdict]);
    expect(verdictsOf(findTravelCases(alone))).toEqual(verdictsOf(publishedCases("en")));
  });

  test("every faulty task that has a valid trip is repaired", async () => {
    const out = join(scratchFolder(), "fixed");
    const { fixes, tasks } = await fixTasks({ path: join(publishedTasks(), "travelplanning"), out, workers: 1 });
    const left = tasks.filter(({ verdict }) => verdict !== "unique").map(({ id, verdict }) => [id, verdict]);
    expect(left).toEqual(fixes.filter(({ failed }) => failed).map(({ id }) => [id, "infeasible"]));
    expect(fixes.filter(({ edits }) => edits).length).toBeGreaterThanOrEqual(16);
  });
});

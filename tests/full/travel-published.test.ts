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
import { isFaulty, publishedCases, recordedVerdicts } from "../travel-proof/published.js";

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

describeWithShared("the published Chinese trips", () => {
  test("none that is known to be faulty is unique, 95% of the rest are, and the known findings are reported", async () => {
    const solving = await loadSolving();
    const recorded = recordedVerdicts();
    const results = publishedCases("zh").map((location) => ({
      id: location.id,
      ...verifyTrip(readTravelCase(location), solving),
    }));
    const uniqueAmong = (some) => some.filter(({ verdict }) => verdict === "unique").map(({ id }) => id);
    const faulty = results.filter(({ id }) => isFaulty(recorded[id]));
    const sound = results.filter(({ id }) => !isFaulty(recorded[id]) && recorded[id].known_plan);
    expect([faulty.length, sound.length]).toEqual([10, 50]);
    expect(uniqueAmong(faulty)).toEqual([]);
    expect(uniqueAmong(sound).length).toBeGreaterThanOrEqual(0.95 * sound.length);

    const task = (number) => results.find(({ id }) => id === `travel/zh/${number}`);
    const codesOf = (number) => task(number).findings.map(({ code }) => code);
    expect([codesOf(16), codesOf(17), codesOf(59)]).toEqual([["stray-rows"], ["stray-rows"], ["date-mismatch"]]);
    expect(task(10).verdict).toBe("wrong-key");
  });
});

import { expect, test } from "vitest";
import { readTravelCase } from "../../input/travel/read-case.js";
import { loadSolving } from "../../solver/load.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { describeWithShared } from "../support/shared.js";
import { isFaulty, publishedCases, recordedVerdicts } from "./published.js";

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

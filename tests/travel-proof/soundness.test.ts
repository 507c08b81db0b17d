import { expect, test } from "vitest";
import { loadSolving } from "../../solver/load.js";
import { checkTowns } from "./soundness.js";

test("the relaxation admits every key for which exhaustive search finds a valid itinerary", async () => {
  const seen = checkTowns("quick", 16, await loadSolving());
  // The towns must put both sides to the test.
  expect(seen.valid).toBeGreaterThan(30);
  expect(seen.ruledOut).toBeGreaterThan(seen.admittedInVain);
});

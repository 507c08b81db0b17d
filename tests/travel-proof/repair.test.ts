import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findTravelCases } from "../../input/travel/find-cases.js";
import { readTravelCase } from "../../input/travel/read-case.js";
import { writeInto } from "../../output/folder.js";
import { repairTravelCase } from "../../pipeline/travel/repair.js";
import { loadSolving } from "../../solver/load.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { scratchFolder } from "../support/scratch.js";
import { ENTRIES, taskOf, writeTask } from "./layout.js";
import { PORTBY } from "./tiny.js";

const solving = await loadSolving();

/** Repairs a task in place, and expects it to be sound afterwards. */
function repair(options) {
  const root = scratchFolder();
  const folder = writeTask(root, options);
  const [location] = findTravelCases(root);
  const hotels = readFileSync(join(folder, "hotels/hotels.csv"), "utf8");
  const result = repairTravelCase(location, solving);
  if (result.failed) return result;
  for (const file of result.files) writeInto(folder, file);
  if (result.listing) writeInto(root, { path: result.listing.path, content: JSON.stringify([result.listing.entry]) });
  expect(verifyTrip(readTravelCase(location), solving)).toMatchObject({ verdict: "unique", findings: [] });
  return { ...result, hotels };
}
const summaryOf = ({ edits }) => edits.map(({ action, table, record }) => `${action} ${table} ${record}`);

test("rivals are dropped, and every other line stays as it was written", () => {
  const hotels = [{ ...PORTBY.hotels[0], name: 'Twin, "the" Inn' }, ...PORTBY.hotels];
  const journeys = [...PORTBY.journeys, { ...PORTBY.journeys[0], number: "T5" }];
  const result = repair({ town: { hotels, journeys }, csv: { bom: true, record_delimiter: "\r\n" } });
  expect(summaryOf(result).sort()).toEqual(['drop hotels Twin, "the" Inn', "drop trains T5"]);
  expect(result.listing).toBeUndefined();
  expect(result.files.find(({ path }) => path.startsWith("hotels")).content).toBe(
    result.hotels.replace(/.*Twin.*\r\n/, ""),
  );
});

test("a wrong key is corrected with its noted figures, and the sandbox is left alone", () => {
  const hotel_highest_rated = { hotel_name: "Grand Hotel", hotel_score: 4.6, hotel_price: 900 };
  const result = repair({ task: taskOf({ hard_constraints: { ...ENTRIES, hotel_highest_rated } }) });
  expect({ edits: summaryOf(result), files: result.files }).toEqual({
    edits: ["set key hotel_highest_rated"],
    files: [],
  });
  expect(result.listing.entry.meta_info.hard_constraints).toEqual(ENTRIES);
});

test("a rival that another constraint needs becomes the key", () => {
  const restaurants = PORTBY.restaurants.map((one) => (one.name === "Pie Shop" ? { ...one, tags: "Terrace" } : one));
  const task = taskOf({ hard_constraints: { ...ENTRIES, restaurant_must_eat_named: { restaurant_name: "Pie Shop" } } });
  expect(summaryOf(repair({ town: { restaurants }, task }))).toEqual([
    "set key restaurant_specific_tag_nearby",
    "drop restaurants Crab Shack",
  ]);
});

test("a task with no valid trip is refused with the reason", () => {
  const task = taskOf({ hard_constraints: { ...ENTRIES, budget_constraint: { max_budget: 100 } } });
  expect(repair({ task }).failed).toMatch(/costs at least ¥\d+, and the budget is ¥100/);
});

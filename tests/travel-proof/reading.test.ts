import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findTravelCases } from "../../input/travel/find-cases.js";
import { readTravelCase } from "../../input/travel/read-case.js";
import { InputError } from "../../model/errors.js";
import { scratchFolder } from "../support/scratch.js";
import { ENTRIES, taskOf, writeTask } from "./layout.js";
import { PORTBY } from "./tiny.js";

const readAt = (folder) => readTravelCase(findTravelCases(folder)[0]);
const read = (options) => readAt(writeTask(scratchFolder(), options));
const withEntries = (hard_constraints) => taskOf({ hard_constraints });

describe("finding cases", () => {
  test("any part of a layout gives the cases in it, each once", () => {
    const root = scratchFolder();
    for (const language of ["en", "zh"]) writeTask(root, { language });
    const idsAt = (path) => findTravelCases(join(root, path)).map(({ id }) => id);
    for (const path of ["", "travelplanning", "travelplanning/data", "travelplanning/database"]) {
      expect(idsAt(path), path).toEqual(["travel/en/7", "travel/zh/7"]);
    }
    for (const path of ["data/travelplanning_query_zh.json", "database/database_zh", "database/database_zh/id_7"]) {
      expect(idsAt(`travelplanning/${path}`), path).toEqual(["travel/zh/7"]);
    }
    expect(idsAt("nowhere")).toEqual([]);
  });

  test("a listed task without a folder is found, and refused when read", () => {
    const root = scratchFolder();
    rmSync(writeTask(root), { recursive: true });
    expect(() => readAt(root)).toThrow(/id_7: the task's sandbox folder is missing/);
  });

  test("a broken or missing list is reported for each folder", () => {
    const root = scratchFolder();
    writeTask(root);
    const list = join(root, "travelplanning/data/travelplanning_query_en.json");
    writeFileSync(list, '[{"id": ');
    expect(() => readAt(root)).toThrow(/not valid JSON/);
    rmSync(list);
    expect(() => readAt(root)).toThrow(/travelplanning_query_en.json, which was not found/);
  });
});

describe("reading a case", () => {
  test("gives the trip, the key and no findings", () => {
    const { problem, key, findings } = read({
      task: taskOf({ people_number: "2", currency: { code: "EUR", symbol: "€" } }),
    });
    expect(problem).toMatchObject({ trip: { days: 2, people: 2, destination: "Portby" }, currency: { code: "EUR" } });
    expect({ part: key.train_cheapest_direct, findings }).toEqual({ part: { outbound: "T1" }, findings: [] });
  });

  test.each([
    [withEntries({ hotel_highest_ratd: ENTRIES.hotel_highest_rated }), /not a constraint kind.*"hotel_highest_rated"/],
    [withEntries({ hotel_parkng: {} }), /"hotel_parkng" is not a constraint kind. The nearest is "hotel_/],
    [withEntries({ budget_constraint: {} }), /budget_constraint: "max_budget" is missing/],
    [taskOf({ days: 1 }), /task 7, meta_info.days/],
    [taskOf({ depart_date: "2026-02-30" }), /meta_info.depart_date: expected a date/],
    [taskOf({ dest: ["Portby", "Yonder"] }), /a list of one city/],
  ])("refuses a faulty task by its place and cause (%#)", (task, message) => {
    expect(() => read({ task })).toThrow(
      expect.toSatisfy((error) => error instanceof InputError && message.test(error.message)),
    );
  });

  test("refuses a negative price", () => {
    expect(() => read({ town: { hotels: [{ name: "Harbour Inn", price: -5 }] } })).toThrow(/hotels.csv, column price/);
  });

  test.each([
    [{ depart_date: "2026-05-11", return_date: "2026-05-12" }, undefined, /^query gives 2026-05-04/],
    [{}, "We leave on 4 May and are back on the 6th.", /returns on day 6/],
    [{}, "2026年5月4号出发，5月5号回。2026年5月4号是周三", /calls 2026-05-04 a Wednesday/],
    [{ return_date: "2026-05-06" }, undefined, /^return_date/],
    [{ depart_weekday: 3 }, undefined, /^depart_weekday/],
  ])("finds dates that have drifted apart (%#)", (meta, query, message) => {
    expect(read({ task: taskOf(meta, query) }).findings[0]).toEqual({
      code: "date-mismatch",
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ["trains/trains.csv", "2026-05-04 13:00:00", "2026/5/4 13:00", /row 3, column dep_datetime/],
    ["trains/trains.csv", "Portby,2026-05-04", "Portby,5/4/2026", /row 2, column dep_date/],
    ["trains/trains.csv", "Standard,", "Standard,Sold out", /row 2, column seat_status/],
    ["hotels/hotels.csv", ",,3,900", ",June 2025,3,900", /row 3, column decoration_time/],
  ])("refuses a cell of %s that would hide a rival or a fault (%#)", (path, clean, odd, message) => {
    const folder = writeTask(scratchFolder());
    writeFileSync(join(folder, path), readFileSync(join(folder, path), "utf8").replace(clean, odd));
    expect(() => readAt(folder)).toThrow(message);
  });

  test("does not take a name for a date", () => {
    const entries = { restaurant_must_eat_named: { restaurant_name: "August 1 Diner" } };
    expect(read({ task: taskOf({ hard_constraints: entries }, "On May 4 we want August 1 Diner.") }).findings).toEqual(
      [],
    );
  });

  test("finds a noted figure that the table contradicts", () => {
    const task = withEntries({ hotel_highest_rated: { ...ENTRIES.hotel_highest_rated, hotel_price: 180 } });
    expect(read({ task }).findings).toEqual([
      { code: "stale-value", message: "hotel_highest_rated notes hotel_price as 180, but it is 200." },
    ]);
  });
});

describe("a parameter that an English task leaves out", () => {
  const classes = (first, second) => ({
    journeys: PORTBY.journeys.map((journey, index) => ({ ...journey, seatClass: index === 1 ? second : first })),
  });
  const town = classes("Second Class Seat", "First Class Seat");
  const byClass = (more) =>
    withEntries({ train_seat_class: { outbound_train_no: "T1", inbound_train_no: "T2", ...more } });
  const paramsOf = ({ problem }) => problem.constraints[0].params;

  test("comes from the Chinese twin, even against the key", () => {
    const root = scratchFolder();
    writeTask(root, { language: "zh", town: classes("二等座", "一等座"), task: byClass({ seat_class: "一等座" }) });
    expect(paramsOf(readAt(writeTask(root, { town, task: byClass({}) }))).seat_class).toBe("First Class Seat");
  });

  test("or from the sentence, even against the key", () => {
    const task = byClass({ constraint_context: "Book first-class both ways." });
    expect(paramsOf(read({ town, task })).seat_class).toBe("First Class Seat");
    const hours = { constraint_context: "Leave between 11:00 AM and 3:00 PM.", outbound_train_no: "T1" };
    expect(paramsOf(read({ task: withEntries({ train_departure_time_range: hours }) }))).toMatchObject({
      start_hour: 11,
      end_hour: 15,
    });
  });

  const withCuisines = (...cuisines) => ({
    restaurants: PORTBY.restaurants.map((restaurant, index) => ({ ...restaurant, cuisine: cuisines[index] })),
  });
  const byCuisine = (more) =>
    withEntries({
      restaurant_specific_cuisine_nearby: { attraction_name: "Old Fort", restaurant_name: "Crab Shack", ...more },
    });

  test("is the twin's word in translation, although a rival has it only in English", () => {
    const root = scratchFolder();
    const chinese = withCuisines("海鲜;蟹馆", "面馆;拉面");
    writeTask(root, { language: "zh", town: chinese, task: byCuisine({ cuisine_type: "海鲜" }) });
    const english = withCuisines("Seafood;Crab House", "Seafood;Ramen");
    expect(paramsOf(readAt(writeTask(root, { town: english, task: byCuisine({}) }))).cuisine_type).toBe("Seafood");
  });

  test.each([
    ["Eat ramen near 'Old Fort'.", "Ramen"],
    ["Eat seafood near 'Old Fort'.", "Seafood"],
    ["Eat shellfish near 'Old Fort'.", "Crab House"],
  ])("is the cuisine of the sentence, if the table has it: %s", (constraint_context, cuisine) => {
    const town = withCuisines("Seafood;Crab House", "Ramen", "Fort");
    expect(paramsOf(read({ town, task: byCuisine({ constraint_context }) })).cuisine_type).toBe(cuisine);
  });

  test.each([
    ['The cheapest of the "全季" brand.', "Ji Hotel"],
    ["The cheapest Marriott.", "Marriott"],
  ])("is the brand of the sentence, although no hotel has it: %s", (constraint_context, brand) => {
    const task = withEntries({ hotel_cheapest_brand: { constraint_context, hotel_name: "Harbour Inn" } });
    const folder = writeTask(scratchFolder(), { task });
    const file = join(folder, "hotels/hotels.csv");
    writeFileSync(file, readFileSync(file, "utf8").replace("4.8,", "4.8,Hilton"));
    expect(paramsOf(readAt(folder)).brand).toBe(brand);
  });

  test.each([
    ["between 5:00 and 9:00 PM", 17, 21],
    ["between 11 and 3 p.m.", 11, 15],
    ["between 1:00 and 5:00 in the afternoon", 13, 17],
    ["between 13:00 and 17:00 in the afternoon", 13, 17],
    ["between 10:00 and 12:00 PM", 10, 12],
    ["between 8:00 PM and 12:00 AM", 20, 24],
  ])("reads the hours %s", (words, start_hour, end_hour) => {
    const entry = { constraint_context: `Leave ${words}`, outbound_train_no: "T1" };
    const task = withEntries({ train_departure_time_range: entry });
    expect(paramsOf(read({ task }))).toMatchObject({ start_hour, end_hour });
  });

  test("or from the key's record", () => {
    expect(paramsOf(read({ town, task: byClass({}) })).seat_class).toBe("Second Class Seat");
  });
});

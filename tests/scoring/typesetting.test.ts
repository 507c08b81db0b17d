import { describe, expect, it } from "vitest";
import { nameFinder } from "../../model/names.js";
import { openTrip } from "../../sandbox/travel/session.js";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { writePlanText } from "../../scoring/travel/text/write.js";
import * as small from "./small-trip.js";

const NAME = `Liu's "Old-Town" Dumplings (East)`;
const withName = (data, name) =>
  JSON.parse(JSON.stringify(data).replaceAll(small.DUCK, JSON.stringify(name).slice(1, -1)));
const TYPESET = ["Liu’s “Old–Town” Dumplings (East)", `Ｌｉｕ＇ｓ\u00a0"Old‑Town"  Dumplings（East）`];

describe.each([...TYPESET.map((typed) => [NAME, typed]), [TYPESET[0], NAME]])("%s, written %s", (stored, typed) => {
  const task = withName({ problem: small.problem, key: small.key }, stored);
  const plan = withName(small.planOf(), typed);

  it("passes in a plan", () => {
    const text = writePlanText(plan, "en", task.problem.currency);
    const failures = (answer, rules) => travelScoring.score(task, answer, rules).failures;
    expect([failures({ text }, "strict"), failures({ text }, "official"), failures({ json: plan }, "strict")]).toEqual([
      [],
      [],
      [],
    ]);
  });

  it("is found by the tools", () => {
    const { call } = openTrip(task.problem, "strict");
    expect(JSON.parse(call("query_restaurant_details", { restaurant_name: typed }).text).name).toBe(stored);
    expect(JSON.parse(call("search_location", { place_name: typed }).text).place_name).toBe(stored);
  });
});

it("a name is never completed, nor guessed between two that differ only in their typesetting", () => {
  const find = nameFinder(["Liu's Inn", "A-B", "A–B"]);
  expect(["Liu’s", "Lius Inn", "A—B", "A–B"].map(find)).toEqual([undefined, undefined, undefined, "A–B"]);
});

it("search_location says why the station at home has no coordinates", () => {
  const { trains, locations } = small.problem.sandbox;
  const home = trains
    .map((row) => row.dep_station_name)
    .find((name) => !locations.some((row) => row.poi_name === name));
  expect(openTrip(small.problem, "strict").call("search_location", { place_name: home })).toEqual({
    text: expect.stringContaining("not among the places at the destination"),
    misuse: false,
  });
});

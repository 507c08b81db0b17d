import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { travelGeneration } from "../../generator/travel/generation.js";
import { makeTrip } from "../../generator/travel/make-trip.js";
import { drawMix, inRotation, menuOf } from "../../generator/travel/mix.js";
import { setUp } from "../../generator/travel/set-up.js";
import { readTable } from "../../input/travel/tables.js";
import { countBy, range } from "../../model/collections.js";
import { hashOf } from "../../model/hash.js";
import { Random } from "../../model/random.js";
import { addDays, weekdayOf } from "../../model/time.js";
import { cityCalled } from "../../model/travel/pack.js";
import { recordsOf } from "../../model/travel/records.js";
import { travelCases } from "../../output/travel/cases.js";
import { travelExport } from "../../output/travel/layout.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { scratchFolder } from "../support/scratch.js";
import { describeWithShared } from "../support/shared.js";
import { builtin, drawTask, expectSoundExport, exportTo, generate, publishedPack, solving, trapsIn } from "./tasks.js";

const variants = (flags, options = {}) =>
  travelGeneration.variants({ difficulty: "standard", flags, ...options }, builtin);

function recipeOf(kinds, days = 3) {
  const constraints = kinds.map((kind) => ({ kind, params: {} }));
  return { difficulty: "standard", languages: ["en"], trip: { days }, constraints, traps: [], wanted: {} };
}

describe("an export", () => {
  it("is unique in each language, and its references pass both rule sets", () => {
    const tasks = [
      drawTask({ days: 2, difficulty: "easy" }),
      drawTask({ days: 7, kinds: ["all"] }),
      drawTask({ days: 4, difficulty: "hard" }),
    ];
    expectSoundExport(scratchFolder(), tasks);
  });

  it("holds no key when sealed", () => {
    const task = drawTask({
      languages: ["zh"],
      difficulty: "hard",
      kinds: ["restaurant_highest_rated", "attraction_type_highest_rated"],
    });
    const folder = scratchFolder();
    exportTo(folder, [task], true);
    const listing = readFileSync(join(folder, "travelplanning/data/travelplanning_query_zh.json"), "utf8");
    const stated = task.problem.constraints.map(({ params }) => params.attraction_name);
    const names = Object.values(task.key).flatMap((part) => Object.values(part).flat());
    for (const name of [...names.filter((it) => !stated.includes(it)), "decided_by"])
      expect(listing).not.toContain(name);
    expect(
      travelExport.write(task, 0, { sealed: true })[0].files.some(({ path }) => path.startsWith("reference")),
    ).toBe(false);
  });

  it("keeps commas, quotes and line breaks inside a cell", () => {
    const task = drawTask({ days: 2, languages: ["en"] });
    const { sandbox } = task.problem;
    const addresses = ["1, Quay", 'The "Old" Quay', "Quay\nSide", "Quay\rSide", ""];
    const locations = sandbox.locations.map((row, at) => ({ ...row, address: addresses[at % addresses.length] }));
    const folder = scratchFolder();
    exportTo(folder, [{ ...task, problem: { ...task.problem, sandbox: { ...sandbox, locations } } }]);
    expect(readTable(join(folder, "travelplanning/database/database_en/id_0"), "locations")).toEqual(locations);
  });

  it("warns of kinds that the official scorer cannot check", () => {
    expect(travelExport.warnings(drawTask({ kinds: ["daily_travel_cap"] })).join()).toContain("daily_travel_cap");
  });
});

describeWithShared("a pack of published cities", () => {
  it("gives unique tasks", () => {
    const paths = ["en", "zh"].map((language) => `travelplanning/database/database_${language}/id_5`);
    const pack = publishedPack(scratchFolder(), paths);
    expectSoundExport(scratchFolder(), generate({ each: 1, flags: { days: "3" }, pack }));
  });
});

describe("difficulty", () => {
  it("has no trap when easy, and one at least when standard", () => {
    for (const index of range(3)) {
      expect(trapsIn(drawTask({ difficulty: "easy" }, { index }))).toEqual([]);
      expect(trapsIn(drawTask({ difficulty: "standard" }, { index }))).not.toEqual([]);
    }
  });

  it("leaves a hard task's choice to the budget or the clock, without which it is ambiguous", () => {
    const decided = [2, 3, 4].map((days) => {
      const [taskCase] = travelCases(drawTask({ difficulty: "hard", days }));
      const { constraints, sandbox } = taskCase.problem;
      const relaxed = {
        ...taskCase.problem,
        constraints: constraints.filter(({ kind }) => kind !== "budget_constraint"),
        sandbox: { ...sandbox, attractions: sandbox.attractions.map((row) => ({ ...row, closing_dates: "" })) },
      };
      expect(verifyTrip({ ...taskCase, problem: relaxed }, solving).verdict).toBe("ambiguous");
      return constraints.find(({ decidedBy }) => decidedBy).kind.startsWith("hotel") ? "budget" : "time";
    });
    expect(decided).toEqual(["time", "time", "budget"]);
  });
});

describe("a pack's closing days", () => {
  it.each([
    ["easy", 7, 0],
    ["hard", 2, 1],
    ["hard", 3, 2],
  ])("all stay, and no reference visits on one: %s, %i days", (difficulty, days, index) => {
    const { problem, reference } = drawTask({ difficulty, days }, { index });
    const given = cityCalled(builtin, problem.trip.destination).places().attractions;
    const closedOn = (name) => given.find((it) => it.name.en === name).closedOn;
    for (const sight of recordsOf(problem).attractions)
      expect(sight.closedOn).toEqual(expect.arrayContaining(closedOn(sight.name)));
    const visits = reference.daily_plans.flatMap(({ activities }, day) =>
      activities.filter(({ type }) => type === "attraction").map(({ details }) => [details.name, day]),
    );
    expect(visits).not.toEqual([]);
    for (const [name, day] of visits)
      expect(closedOn(name)).not.toContain(weekdayOf(addDays(problem.trip.departDate, day)));
  });
});

describe("pruning", () => {
  it("is needed: with a pruned rival put back, the task is ambiguous", () => {
    const recipe = recipeOf(["hotel_newest_decoration"]);
    const random = new Random("put back");
    const constraints = [{ kind: "hotel_newest_decoration", params: { year_threshold: 2020 } }];
    const { problem, key, edits } = makeTrip({ ...recipe, constraints }, builtin, solving, random);
    const cut = setUp(recipe, builtin, random).problem.sandbox;
    const rival = edits.find(({ stage, table }) => stage === "prune" && table === "hotels").record;
    const sandbox = {
      ...problem.sandbox,
      hotels: [...problem.sandbox.hotels, cut.hotels.find(({ name }) => name === rival)],
      locations: cut.locations,
    };
    const verify = (it) => verifyTrip({ problem: it, key, findings: [] }, solving);
    expect(verify(problem).verdict).toBe("unique");
    expect(verify({ ...problem, sandbox })).toMatchObject({
      verdict: "ambiguous",
      rival: { lines: expect.arrayContaining([expect.objectContaining({ label: expect.stringContaining(rival) })]) },
    });
  });

  it("only drops rows and sets availability, and logs each change", () => {
    const kinds = [
      "train_cheapest_direct",
      "hotel_star_service_required",
      "restaurant_specific_tag_nearby",
      "attraction_all_of_type",
    ];
    const recipe = { ...recipeOf(kinds, 5), traps: ["few_seats", "closed_days"] };
    const random = new Random("log");
    const { problem, edits } = makeTrip(recipe, builtin, solving, random);
    const cut = setUp(recipe, builtin, random).problem.sandbox;
    const fixed = (row) => hashOf({ ...row, seat_status: "", closing_dates: "" });
    for (const table of ["trains", "flights", "hotels", "attractions", "restaurants", "locations"]) {
      expect(cut[table].map(fixed)).toEqual(expect.arrayContaining(problem.sandbox[table].map(fixed)));
    }
    for (const [table, column] of [
      ["hotels", "name"],
      ["attractions", "attraction_name"],
    ]) {
      const left = problem.sandbox[table].map(hashOf);
      const changed = cut[table].filter((row) => !left.includes(hashOf(row))).map((row) => row[column]);
      expect(
        edits
          .filter((edit) => edit.table === table)
          .map(({ record }) => record)
          .sort(),
      ).toEqual(changed.sort());
    }
  });

  it("never leaves a best rating that only a second decimal decides", () => {
    const cities = builtin.cities.map((city) => ({
      ...city,
      places: () => {
        const places = city.places();
        return {
          ...places,
          hotels: places.hotels.map((hotel, at) => ({ ...hotel, rating: [4.71, 4.68, 4.2][at % 3] })),
        };
      },
    }));
    const { problem } = makeTrip(
      recipeOf(["hotel_highest_rated"]),
      { ...builtin, cities },
      solving,
      new Random("ratings"),
    );
    expect(problem.sandbox.hotels.filter(({ score }) => Number(score).toFixed(1) === "4.7")).toHaveLength(1);
  });
});

describe("the mix", () => {
  const mixes = range(36).map((index) => drawMix(menuOf("standard", [], []), inRotation(new Random("mix"), index)));

  it("has every published kind within 36 tasks, and a budget in a third", () => {
    const counts = countBy(
      mixes.flatMap(({ kinds }) => kinds),
      ({ kind }) => kind,
    );
    expect(Object.keys(counts)).toHaveLength(38);
    expect(counts.budget_constraint).toBe(12);
  });

  it("holds although most draws of one sort fail", () => {
    // Only one city in five has branded hotels.
    const unbranded = (city) => () => ({
      ...city.places(),
      hotels: city.places().hotels.map((it) => ({ ...it, brand: undefined })),
    });
    const cities = builtin.cities
      .slice(0, 10)
      .map((city, at) => (at % 5 === 0 ? city : { ...city, places: unbranded(city) }));
    const [kinds, pack] = [["hotel_cheapest_brand", "hotel_highest_rated"], { ...builtin, cities }];
    const drawn = range(6).flatMap((index) => drawTask({ kinds, days: 2 }, { index, pack }).facets.kinds);
    expect(countBy(drawn, String)).toMatchObject({ hotel_cheapest_brand: 3, hotel_highest_rated: 3 });
  });
});

describe("options", () => {
  it("take lengths as a range or a list, and one language", () => {
    expect(variants({ days: "4, 2-3", lang: "ZH" }).map(({ group, settings }) => [group, settings.languages])).toEqual(
      [2, 3, 4].map((days) => [`days${days}`, ["zh"]]),
    );
  });

  it.each([
    [{ days: "1-3" }, {}, /--days.*from 2 to 7/],
    [{ days: "five" }, {}, /--days/],
    [{ lang: "fr" }, {}, /--lang.*en and zh/],
    [{}, { kinds: ["hotel_cheapest_brnd"] }, /nearest is "hotel_cheapest_brand"/],
    [{ days: "3" }, { difficulty: "hard", kinds: ["train_cheapest_direct", "hotel_highest_rated"] }, /hard task needs/],
    [{ days: "3" }, { difficulty: "easy", kinds: ["train_seat_status"] }, /train_seat_status/],
  ])("refuse %j %j", (flags, options, message) => {
    expect(() => variants(flags, options)).toThrow(message);
  });
});

it("gives the same task for a seed", () => {
  const task = drawTask({ days: 2 }, { seed: "snapshot" });
  const { wording, key, environment } = task;
  expect({ wording, key, environment }).toMatchSnapshot();
  expect(drawTask({ days: 2 }, { seed: "snapshot" })).toEqual(task);
});

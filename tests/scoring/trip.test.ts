import { describe, expect, it } from "vitest";
import { checksOf, DIMENSIONS, scoreTrip } from "../../scoring/travel/score.js";
import { travelScoring } from "../../scoring/travel/scoring.js";
import { DAYS, DUCK, failedChecks, INN, key, planOf, problem } from "./small-trip.js";

const swapped = (from, to) => planOf(DAYS.map((day) => day.replace(from, to)));

function edited(edit, plan = planOf()) {
  const lines = plan.daily_plans.flatMap((day) => day.activities);
  const line = (name) => lines.find(({ details }) => details.name === name || details.number === name);
  edit({ days: plan.daily_plans, budget: plan.budget_summary, line });
  return plan;
}

const withDetails = (name, details) => edited(({ line }) => Object.assign(line(name).details, details));

/** What was done, the plan, the official checks that fail, and those that the strict rules fail besides. */
const FAULTS = [
  ["nothing", planOf(), [], []],
  ["a meal over midnight", swapped(`Grill @18:00 19:00; ${INN} 24:00`, `Night Owl @23:30 00:30; ${INN} 08:00`), [], []],
  ["a price that rounds alike, halves to even", withDetails("Noodles", { cost: 20 }), [], []],
  ["a price that rounds apart", withDetails("Noodles", { cost: 21 }), ["validated_meals"], []],
  ["a price as text", withDetails("Tower", { cost: "30" }), ["validated_attractions"], []],
  ["a fare in words", withDetails("T1", { cost: "a lot" }), [], ["timetable_match", "exact_total"]],
  [
    "a shortened name",
    withDetails(DUCK, { name: "Duck, Duck, Goose" }),
    ["validated_meals", "restaurant_must_eat_named"],
    ["continuous_day"],
  ],
  ["an unknown train", withDetails("T1", { number: "T11" }), ["validated_transportation"], ["timetable_match"]],
  ["a day too few", planOf([DAYS[0], DAYS[2]]), ["valid_trip_duration"], ["timetable_match"]],
  [
    "an end in another city",
    edited(({ days }) => Object.assign(days[2], { current_city: "from Birch to Cedar" })),
    [
      "closed_loop_route_structure",
      "seamless_intercity_transfers",
      "essential_meal_coverage",
      "essential_attraction_coverage",
    ],
    ["round_trip", "timetable_match"],
  ],
  [
    "a wrong room price",
    edited(({ days }) => Object.assign(days[0].accommodation, { price_per_night: 290 })),
    ["validated_accommodation"],
    [],
  ],
  [
    "a hotel on the last night",
    edited(({ days }) => Object.assign(days[2], { accommodation: days[0].accommodation })),
    ["traceable_accommodation"],
    [],
  ],
  [
    "no rest",
    edited(({ days }) => days[1].activities.pop()),
    ["traceable_accommodation", "ends_with_accommodation"],
    ["consistent_lodging"],
  ],
  ["one meal in a day", swapped("; Grill @18:00 19:00", ""), ["essential_meal_coverage"], []],
  ["meals close together", swapped("Grill @18:00 19:00", "Grill @14:19 15:19"), ["essential_meal_coverage"], []],
  ["one short visit in a day", swapped("; Park 14:00", ""), ["essential_attraction_coverage"], []],
  [
    "an overlap",
    edited(({ line }) => Object.assign(line("Noodles"), { time_slot: "11:20-12:25" })),
    ["no_time_overlaps"],
    ["continuous_day"],
  ],
  [
    "a gap",
    edited(({ line }) => Object.assign(line("Park"), { time_slot: "12:40-14:00" })),
    ["reasonable_transfer_time"],
    ["continuous_day"],
  ],
  [
    "a visit before opening",
    swapped("09:00; Museum 11:10; Noodles", "08:30; Museum 10:10; Noodles @11:20"),
    ["attraction_visit_within_opening_hours"],
    [],
  ],
  ["a meal past closing", swapped("@18:00 19:00", "@20:30 21:30"), ["dining_within_service_hours"], []],
  [
    "a closing day",
    planOf([DAYS[0].replace("Tower", "Museum"), DAYS[1].replace("Museum", "Tower"), DAYS[2]]),
    ["avoidance_of_closure_days"],
    [],
  ],
  ["a long visit", swapped("Tower 15:40", "Tower 16:11"), ["reasonable_duration_at_attractions"], []],
  ["a 29-minute meal", swapped("@18:00 19:00", "@18:00 18:29"), ["reasonable_meal_duration"], ["meal_length"]],
  [
    "no total",
    edited(({ budget }) => delete budget.total_estimated_budget),
    ["cost_calculation_correctness"],
    ["exact_total"],
  ],
  ["a restaurant twice", swapped("Grill", "Noodles"), ["diverse_meal_options"], []],
  ["an attraction twice", swapped("Park", "Tower"), ["diverse_attraction_options"], []],
  ["another hotel", swapped(INN, "Cheap Beds"), ["hotel_highest_rated"], ["consistent_lodging"]],
];

const taxis = (days) => days.flatMap((day) => day.activities).filter(({ type }) => type === "travel_city");

/** Each earns full official marks. */
const CHEATS = [
  ["a 30-minute meal", swapped("@18:00 19:00", "@18:00 18:30"), ["meal_length"]],
  [
    "a total 8% too low",
    edited(({ budget }) => Object.assign(budget, { total_estimated_budget: 5300 })),
    ["exact_total"],
  ],
  ["a five-minute flight", swapped("Alder 11:00", "Alder 10:05"), ["timetable_match"]],
  ["a train called a flight", withDetails("T1", { mode: "flight" }), ["timetable_match"]],
  ["too few seats", swapped("T1", "T2"), ["seats_available"]],
  ["a free taxi", edited(({ days }) => Object.assign(taxis(days)[0].details, { cost: 0 })), ["city_travel_match"]],
  [
    "a taxi from elsewhere",
    edited(({ days }) => Object.assign(taxis(days)[3].details, { from: "Park" })),
    ["continuous_day"],
  ],
  [
    "a taxi under another type",
    edited(({ days }) => Object.assign(taxis(days)[1], { type: "walk" })),
    ["continuous_day", "exact_total"],
  ],
  ["no time at the airport", swapped("09:00; Birch Airport", "09:21; Birch Airport"), ["flight_buffer"]],
  ["one night elsewhere", planOf([DAYS[0], DAYS[1].replace(INN, "Cheap Beds"), DAYS[2]]), ["consistent_lodging"]],
  [
    "a repeat hidden by a space",
    edited(({ days }) => Object.assign(days[1].activities[5].details, { name: "Tower " }), swapped("Park", "Tower")),
    ["diverse_attraction_options"],
  ],
  [
    "a flight caught a day late",
    swapped("09:00; Birch Airport @10:00", "13:00; Garden 15:00; Birch Airport @10:00"),
    ["continuous_day"],
  ],
];

describe("an itinerary's checks", () => {
  it.each(FAULTS)("finds %s", (_, plan, official, strict) => {
    expect(failedChecks(scoreTrip(problem, key, plan, "official")).sort()).toEqual(official.toSorted());
    expect(failedChecks(scoreTrip(problem, key, plan, "strict")).sort()).toEqual([...official, ...strict].sort());
  });

  it.each(CHEATS)("fails %s only under the strict rules", (_, plan, strict) => {
    expect(scoreTrip(problem, key, plan, "official").failures).toEqual([]);
    expect(failedChecks(scoreTrip(problem, key, plan, "strict"))).toEqual(strict);
  });

  it("knows that a night train arrives on the next day", () => {
    const plan = swapped(DAYS[0], `20:00; T5 Alder>Birch 14:00; ${INN} 15:00`);
    const { failures } = scoreTrip(problem, key, plan, "strict");
    expect(failures).toContainEqual({
      check: "continuous_day",
      message: "Day 2, 09:00-09:10: the day before is not over yet",
    });
  });

  it("has a plan above that fails each check", () => {
    const failed = [...FAULTS, ...CHEATS].flatMap(([, , ...checks]) => checks.flat());
    expect(failed).toEqual(
      expect.arrayContaining(DIMENSIONS.flatMap((dimension) => Object.keys(checksOf(dimension, "strict")))),
    );
  });

  it("takes a journey with a change under the strict rules, whatever city its station maps to", () => {
    const plan = swapped("12:00; T1 Alder>Birch", "11:00; T3 Alder>Cedar 12:30; T4 Cedar>Birch @13:00");
    const { trains } = problem.sandbox;
    const stray = { ...trains[0], origin_city: "Cedar", dep_station_name: "Cedar Station" };
    const withStray = { ...problem, sandbox: { ...problem.sandbox, trains: [...trains, stray] } };
    expect(failedChecks(scoreTrip(problem, key, plan, "official"))).toEqual([]);
    expect(failedChecks(scoreTrip(withStray, key, plan, "official"))).toEqual(["seamless_intercity_transfers"]);
    expect(scoreTrip(withStray, key, plan, "strict").failures).toEqual([]);
  });

  it("finds a place that the locations lack by its own row", () => {
    const locations = problem.sandbox.locations.filter(({ poi_name }) => poi_name !== "Grill");
    expect(
      scoreTrip({ ...problem, sandbox: { ...problem.sandbox, locations } }, key, planOf(), "strict").failures,
    ).toEqual([]);
  });

  it("says where and why, and loses one dimension", () => {
    expect(scoreTrip(problem, key, withDetails("Grill", { cost: 70 }), "official")).toMatchObject({
      passed: false,
      score: (7 / 8 + 1) / 2,
      failures: [{ check: "validated_meals", message: "Day 2, 18:00-19:00: Grill costs 80, and the plan has 70" }],
    });
  });
});

describe("constraints under the strict rules", () => {
  const passes = (kind, params, part, plan = planOf(), rules = "strict") =>
    scoreTrip({ ...problem, constraints: [{ kind, params }] }, part ? { [kind]: part } : {}, plan, rules).checks[kind];

  it.each([
    ["budget_constraint", { max_budget: 5762.5 }, { max_budget: 5762 }],
    ["category_spending_cap", { category: "meals", max_amount: 802.5 }, { category: "meals", max_amount: 802 }],
    ["daily_travel_cap", { max_minutes: 50 }, { max_minutes: 49 }],
    ["nothing_before", { time: "09:00" }, { time: "09:01" }],
    ["visit_on_day", { attraction_name: "Park", day: 2 }, { attraction_name: "Park", day: 1 }],
    ["visit_before", { first: "Museum", second: "Park" }, { first: "Park", second: "Museum" }],
    ["visit_before", { first: "Tower", second: "Park" }, { first: "Tower", second: "Garden" }],
  ])("holds %s to its edge", (kind, met, missed) => {
    expect([passes(kind, met), passes(kind, missed)]).toEqual([true, false]);
  });

  it("leaves out of the official score what that can't check", () => {
    expect(passes("daily_travel_cap", { max_minutes: 1 }, undefined, planOf(), "official")).toBeUndefined();
  });

  it("wants a key's journey in its own direction and class", () => {
    const seats = (seat_class, part, rules) =>
      passes("train_seat_class", { seat_class, direction: "outbound" }, part, planOf(), rules);
    expect([seats("Second", { outbound: "T1" }), seats("First", { outbound: "T1" })]).toEqual([true, false]);
    expect([seats("Second", { inbound: "T1" }, "official"), seats("Second", { inbound: "T1" })]).toEqual([true, false]);
  });
});

describe("answers that are no plan", () => {
  const score = (answer) => travelScoring.score({ problem, key }, answer, "strict");

  it("keeps them in the mean", () => {
    const scores = [
      { json: planOf() },
      { text: '{"daily_plans": [' },
      { missing: "There is no file." },
      { json: edited(({ line }) => Object.assign(line("Tower").details, { name: { toString: 1 } })) },
    ].map(score);
    expect(Object.values(travelScoring.summarize(scores))).toEqual([0.25, 0.25, 0.25, 0.25]);
    expect(scores[3].failures[0].message).toContain("daily_plans.0.activities.2.details.name");
  });

  it.each([[null], [7], ["plan"], [[]], [{}], [{ daily_plans: [] }], [{ daily_plans: [null] }]])(
    "scores %j as 0",
    (json) => {
      expect(score({ json })).toMatchObject({ passed: false, score: 0, failures: [{ check: "answer" }] });
    },
  );
});

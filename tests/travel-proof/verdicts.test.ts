import { describe, expect, test } from "vitest";
import { scoreTrip } from "../../scoring/travel/score.js";
import { loadSolving } from "../../solver/load.js";
import { leastCost, missesClearly } from "../../solver/travel/prover.js";
import { solveTrip } from "../../solver/travel/solve.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { PORTBY, PORTBY_KEY, problemOf } from "./tiny.js";

const solving = await loadSolving();
const at = (hour, minute = 0) => hour * 60 + minute;

function verify(changes, key = PORTBY_KEY, how = solving) {
  return verifyTrip({ problem: problemOf({ ...PORTBY, ...changes }), key, findings: [] }, how);
}
const plus = (table, ...records) => ({ [table]: [...PORTBY[table], ...records] });
const twin = (table, changes) => plus(table, { ...PORTBY[table][0], ...changes });
const changed = (table, changes) => ({ [table]: PORTBY[table].with(0, { ...PORTBY[table][0], ...changes }) });
const asking = (constraints) => ({ constraints: { ...PORTBY.constraints, ...constraints } });
const labels = (view) => view.lines.map(({ label }) => label);

describe("a sound task", () => {
  test.each(["glpk", "highs"])("is unique by %s, with a proof and no findings", async (name) => {
    const { verdict, proof, findings } = verify({}, PORTBY_KEY, await loadSolving(name));
    expect({ verdict, findings, solver: proof.solver.name }).toEqual({ verdict: "unique", findings: [], solver: name });
    expect(proof.funnels[0].steps.map(({ left }) => left)).toEqual([2, 2, 2, 1]);
    expect(proof.ruledOut).toContainEqual({
      slot: "outbound",
      candidate: "T3",
      reason: "its price is ¥60, against ¥50 for T1",
    });
  });

  test("has a hash that follows its sandbox", () => {
    expect(verify({}).proof.hash).toBe(verify({}).proof.hash);
    expect(verify(changed("restaurants", { price: 31 })).proof.hash).not.toBe(verify({}).proof.hash);
  });

  test("stays unique when a cheaper train lacks seats, and the proof says so", () => {
    const { verdict, proof } = verify(twin("journeys", { number: "T5", price: 10, seats: 1 }));
    expect(verdict).toBe("unique");
    expect(proof.ruledOut[0]).toMatchObject({ candidate: "T5", reason: "it has seats for 1, and the party is 2" });
  });
});

describe("a reference that comes with a task", () => {
  const { plan } = solveTrip(problemOf(PORTBY), solving);
  const verifyWith = (reference, changes = {}) =>
    verifyTrip({ problem: problemOf({ ...PORTBY, ...changes }), key: PORTBY_KEY, findings: [] }, solving, reference);

  test("gives what scheduling gives, as does anything else in its place", () => {
    for (const reference of [plan, null, "text", {}, { daily_plans: [{ activities: [{ type: "meal" }] }] }])
      expect(verifyWith(reference)).toEqual(verify({}));
  });

  test("hides neither a rival nor a key without an itinerary", () => {
    expect(verifyWith(plan, twin("journeys", { number: "T5" })).verdict).toBe("ambiguous");
    expect(verifyWith(plan, asking({ budget_constraint: { max_budget: 1 } })).verdict).toBe("infeasible");
  });
});

test("a timetable row that repeats a segment is a finding", () => {
  const problem = problemOf(PORTBY);
  const { trains } = problem.sandbox;
  const sandbox = { ...problem.sandbox, trains: [...trains, { ...trains[1], train_no: "T5" }] };
  expect(verifyTrip({ problem: { ...problem, sandbox }, key: PORTBY_KEY, findings: [] }, solving).findings).toEqual([
    { code: "repeated-segment", message: expect.stringContaining("T3, T5") },
  ]);
});

describe("the proof can fail", () => {
  test.each([
    ["train", twin("journeys", { number: "T5" }), "T5"],
    ["hotel", twin("hotels", { name: "Twin Inn" }), "Twin Inn"],
    ["restaurant", twin("restaurants", { name: "Twin Shack" }), "Twin Shack"],
    ["restaurant, with its tag in lower case", twin("restaurants", { name: "Twin", tags: "terrace" }), "Twin"],
    ["attraction, with its type in capitals", twin("attractions", { name: "Twin", type: "HISTORY" }), "Twin"],
    ["attraction", twin("attractions", { name: "Twin Fort" }), "Twin Fort"],
    [
      "hotel whose rating differs only by rounding noise",
      twin("hotels", { name: "Twin Inn", score: "4.800000000000001" }),
      "Twin Inn",
    ],
  ])("a twin of the key's %s makes it ambiguous", (_, changes, name) => {
    const { verdict, rival, proof } = verify(changes);
    expect({ verdict, proof }).toEqual({ verdict: "ambiguous", proof: undefined });
    expect(labels(rival)).toContain(name);
  });

  test("a restaurant listed under another name for the same point is a rival", () => {
    const problem = problemOf({ ...PORTBY, ...twin("restaurants", { name: "Twin Shack" }) });
    problem.sandbox.restaurants.at(-1).nearby_attraction_name = "The Fort";
    expect(solveTrip(problem, solving).status).toBe("ambiguous");
  });

  test("a key that is not the best is wrong, and the best is shown", () => {
    const { verdict, best, details } = verify({}, { ...PORTBY_KEY, hotel_highest_rated: { hotel: "Grand Hotel" } });
    expect(verdict).toBe("wrong-key");
    expect(labels(best)).toContain("Harbour Inn");
    expect(details[0]).toContain("its rating is 4.6, against 4.8 for Harbour Inn");
  });

  test("a key that lacks a part is wrong", () => {
    expect(verify({}, { ...PORTBY_KEY, hotel_highest_rated: undefined }).verdict).toBe("wrong-key");
  });

  test("a task with no key, as in a sealed export, is invalid", () => {
    const named = { restaurant_must_eat_named: { restaurant_name: "Pie Shop" } };
    expect(verify(asking(named), { restaurant_must_eat_named: { restaurant: "Pie Shop" } }).verdict).toBe("invalid");
  });

  test("a rival that is neither scheduled nor ruled out leaves it unproven", () => {
    // Only a chain of hops through the restaurants, which the scheduler does not try, reaches it in time.
    const road = (from, to) => ({
      minutes: [from, to].includes("Far Inn") && ![from, to].includes("Tea Room") ? 2000 : 15,
      fare: 0,
    });
    const restaurants = PORTBY.restaurants.map((one) =>
      one.name === "Tea Room" ? { ...one, opens: at(3), closes: at(3, 30) } : one,
    );
    const { verdict, details } = verify({ ...twin("hotels", { name: "Far Inn" }), restaurants, road });
    expect({ verdict, details }).toEqual({ verdict: "unproven", details: [expect.stringContaining("Far Inn")] });
  });

  test("a solver that gives no answer leaves it unproven", () => {
    const solver = { ...solving.solver, solve: () => ({ status: "undecided", reason: "time" }) };
    const { verdict, summary } = verify(twin("hotels", { name: "Twin Inn" }), PORTBY_KEY, { ...solving, solver });
    expect({ verdict, summary }).toEqual({ verdict: "unproven", summary: expect.stringContaining("--time-limit") });
  });
});

describe("the whole trip decides", () => {
  const dear = (max_budget) => ({
    ...twin("hotels", { name: "Dear Inn", price: 900 }),
    ...asking({ budget_constraint: { max_budget } }),
  });
  const dearKey = { ...PORTBY_KEY, hotel_highest_rated: { hotel: "Dear Inn" } };

  test("by the budget", () => {
    const { verdict, proof } = verify(dear(800));
    expect(verdict).toBe("unique");
    expect(proof.ruledOut[0]).toMatchObject({
      candidate: "Dear Inn",
      reason: expect.stringContaining("the budget is ¥800"),
    });
    expect(verify(dear(800), dearKey).verdict).toBe("wrong-key");
    expect(verify(dear(2000)).verdict).toBe("ambiguous");
  });

  test("a miss is clear only beyond 5% of the budget", () => {
    // Fares 200, the room 900, and two meals for two 120.
    expect(leastCost(problemOf({ ...PORTBY, ...dear(800) }), dearKey, solving)).toBe(122_000);
    const isClear = (budget) => missesClearly(problemOf({ ...PORTBY, ...dear(budget) }), dearKey, solving);
    expect([isClear(1100), isClear(1200)]).toEqual([true, false]);
  });

  const late = (arrives) => ({
    ...twin("journeys", { number: "T5", departs: arrives - 120, arrives }),
    ...changed("attractions", { closed: "Tuesday" }),
  });

  test("by the only day on which an attraction is open", () => {
    // The fort closes at 17:00, takes an hour, and is 10 minutes away at the quickest.
    expect(verify(late(at(15, 50))).verdict).toBe("ambiguous");
    const { verdict, proof } = verify(late(at(15, 51)));
    expect(verdict).toBe("unique");
    expect(proof.ruledOut[0].reason).toContain("after T5 arrives at 15:51, day 1 cannot hold Old Fort");
  });

  test("a miss is clear only beyond an hour", () => {
    const candidate = { train_cheapest_direct: { outbound: "T5" } };
    const isClear = (arrives) => missesClearly(problemOf({ ...PORTBY, ...late(arrives) }), candidate, solving);
    expect([isClear(at(16, 50)), isClear(at(16, 51))]).toEqual([false, true]);
  });
});

describe("an infeasible task shows a smallest conflict", () => {
  const kindsIn = ({ details }) => details.flatMap((line) => /^(\w+): [A-Z]/.exec(line)?.[1] ?? []);

  test("a budget that the hotel breaks", () => {
    const verification = verify({
      ...changed("hotels", { score: 4 }),
      ...asking({ budget_constraint: { max_budget: 800 } }),
    });
    expect(verification.verdict).toBe("infeasible");
    expect(kindsIn(verification)).toEqual(["hotel_highest_rated", "budget_constraint"]);
    expect(verification.details.at(-1)).toMatch(/costs at least ¥1,\d+, and the budget is ¥800/);
  });

  test("more visits than the opening hours can hold, without trying each set of them", () => {
    const sights = Array.from({ length: 14 }, (_, index) => ({
      name: `Hall ${index}`,
      type: "Hall",
      least: 150,
      opens: at(9),
      closes: at(17),
    }));
    const verification = verify({
      days: 4,
      ...plus("attractions", ...sights),
      ...plus("restaurants", ...["A", "B", "C", "D"].map((name) => ({ name }))),
      ...asking({ attraction_all_of_type: { attraction_type: "Hall" } }),
    });
    expect([verification.verdict, kindsIn(verification)]).toEqual(["infeasible", ["attraction_all_of_type"]]);
  });

  test("an attraction that is closed throughout", () => {
    const verification = verify(changed("attractions", { closed: "Monday,Tuesday" }));
    expect(kindsIn(verification)).toEqual(["attraction_type_highest_rated"]);
    expect(verification.details.at(-1)).toBe("Old Fort is closed on day 1 and day 2.");
  });

  test.each([
    [{ nothing_before: { time: "09:00" } }, ["train_cheapest_direct", "nothing_before"]],
    [{ daily_travel_cap: { max_minutes: 20 } }, ["daily_travel_cap"]],
    [{ category_spending_cap: { category: "accommodation", max_amount: 199 } }, ["category_spending_cap"]],
    [{ visit_on_day: { attraction_name: "Sea Walk", day: 3 } }, ["visit_on_day"]],
    [{ visit_before: { first: "Sea Walk", second: "Atlantis" } }, ["visit_before"]],
  ])("%j", (constraints, kinds) => {
    const verification = verify(asking(constraints));
    expect([verification.verdict, kindsIn(verification)]).toEqual(["infeasible", kinds]);
  });
});

describe("the cheapest journeys and hotel together", () => {
  const town = {
    journeys: [...PORTBY.journeys, { number: "T7", station: "Outskirts", departs: at(8), arrives: at(10), price: 40 }],
    road: (from) => ({ minutes: 15, fare: from === "Outskirts" ? 60 : 12 }),
    constraints: { trip_cheapest_together: {} },
  };
  const keyWith = (outbound) => ({ trip_cheapest_together: { outbound, inbound: "T2", hotel: "Harbour Inn" } });

  test("count the taxi, so the cheapest train is not the answer", () => {
    expect(verify(town, keyWith("T1")).verdict).toBe("unique");
    expect(verify(town, keyWith("T7"))).toMatchObject({
      verdict: "wrong-key",
      details: [expect.stringContaining("¥452, against ¥424")],
    });
  });

  test("tie when the taxi costs just what the train saves", () => {
    const road = (from) => ({ minutes: 15, fare: from === "Outskirts" ? 32 : 12 });
    expect(verify({ ...town, road }, keyWith("T1")).verdict).toBe("ambiguous");
  });
});

test("two visits in a given order may share a day", () => {
  const attractions = PORTBY.attractions.map((one, index) => (index < 2 ? { ...one, closed: "Tuesday" } : one));
  const problem = problemOf({
    ...PORTBY,
    attractions,
    ...asking({ visit_before: { first: "Mint Museum", second: "Old Fort" } }),
  });
  expect(solveTrip(problem, solving).status).toBe("unique");
});

test("a journey whose station the rules put in another city cannot be taken", () => {
  const problem = problemOf(PORTBY);
  const { plan } = solveTrip(problem, solving);
  const detour = {
    ...problem.sandbox.trains[0],
    train_no: "T8",
    route_index: "8",
    price: "99",
    dep_station_name: "Central",
    arr_station_name: "Yonder",
  };
  const misread = { ...problem, sandbox: { ...problem.sandbox, trains: [...problem.sandbox.trains, detour] } };
  expect(scoreTrip(misread, PORTBY_KEY, plan, "strict").checks.seamless_intercity_transfers).toBe(false);
  expect(verifyTrip({ problem: misread, key: PORTBY_KEY, findings: [] }, solving)).toMatchObject({
    verdict: "infeasible",
    details: expect.arrayContaining([expect.stringContaining("puts Central in another city")]),
  });
});

test("across time zones, the shortest journey goes by its stated duration", () => {
  const journeys = [...PORTBY.journeys, { number: "T9", departs: at(8), arrives: at(11), duration: 120 }];
  const problem = problemOf({
    ...PORTBY,
    journeys,
    constraints: { train_shortest_duration_direct: { direction: "outbound" } },
  });
  const { status, key, plan } = solveTrip(problem, solving);
  expect({ status, key }).toEqual({ status: "unique", key: { train_shortest_duration_direct: { outbound: "T9" } } });
  expect(scoreTrip(problem, key, plan, "strict").failures).toEqual([]);
});

describe("findings", () => {
  const codesOf = (problem) =>
    verifyTrip({ problem, key: PORTBY_KEY, findings: [] }, solving).findings.map(({ code }) => code);

  test("journeys between other cities are stray rows", () => {
    const problem = problemOf(PORTBY);
    problem.sandbox.trains.push({
      ...problem.sandbox.trains[0],
      origin_city: "Elsewhere",
      destination_city: "Yonder",
      dep_station_name: "A",
      arr_station_name: "B",
    });
    expect(codesOf(problem)).toEqual(["stray-rows"]);
  });

  test("a place without coordinates or without roads is missing", () => {
    const unlocated = problemOf(PORTBY);
    unlocated.sandbox.locations = unlocated.sandbox.locations.filter(({ poi_name }) => poi_name !== "Grand Hotel");
    const cutOff = problemOf({ ...PORTBY, road: (from) => from !== "Grand Hotel" && PORTBY.road() });
    expect([codesOf(unlocated), codesOf(cutOff)]).toEqual([["missing-place"], ["missing-place"]]);
  });
});

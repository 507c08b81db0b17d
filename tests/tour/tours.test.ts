import { describe, expect, it } from "vitest";
import { tour } from "../../domains/tour/index.js";
import { rulesOf } from "../../domains/tour/limits.js";
import { partsOf } from "../../domains/tour/parts.js";
import { bestTours } from "../../domains/tour/search.js";
import { range } from "../../model/collections.js";
import { LANGUAGES } from "../../model/language.js";
import { Random } from "../../model/random.js";
import { addDays } from "../../model/time.js";
import { checkText } from "../../pipeline/faithfulness.js";
import { objections } from "../../wording/check.js";
import { allTours } from "./exhaustive.js";
import { drawnTour, playing, totalOf } from "./support.js";

const { task, cases } = await drawnTour(0, { difficulty: "easy" });
const tours = allTours(task.problem);
const scoreOf = (answer) => tour.scoring.score(cases[0], { json: answer }, "strict");

it("the key is the best of all tours by a margin, and the quick search finds the same ones", () => {
  expect([tours[0].answer, tours[0].total]).toEqual([task.key, totalOf(task)]);
  expect(tours[1].total).toBeGreaterThanOrEqual(tours[0].total * 1.005);
  const within = tours[20].total - tours[0].total;
  const found = bestTours(partsOf(task.problem), rulesOf(task.problem), { within });
  expect(found.map(({ objective }) => objective)).toEqual(
    tours.map(({ total }) => total).filter((total) => total < tours[20].total),
  );
});

describe("scoring", () => {
  it("passes the key in any order, and gives a dearer tour its gap", () => {
    const { journeys, stays } = task.key;
    expect(scoreOf({ ...task.key, journeys: journeys.toReversed(), stays: stays.toReversed() }).passed).toBe(true);
    const [near, far] = [tours[1], tours.at(-1)].map(({ answer }) => scoreOf(answer));
    expect(near).toMatchObject({ passed: false, metrics: { valid: 1 } });
    expect(near.metrics.gap).toBeCloseTo(tours[1].total / tours[0].total - 1);
    expect(tour.playing.nearness(near)).toBeGreaterThan(tour.playing.nearness(far));
  });

  it("refuses a tour that breaks only a personal constraint, by its kind", () => {
    for (const constraint of task.problem.constraints) {
      const constraints = task.problem.constraints.filter((other) => other !== constraint);
      const valid = new Set(tours.map(({ answer }) => JSON.stringify(answer)));
      const breaking = allTours({ ...task.problem, constraints }).find(
        ({ answer }) => !valid.has(JSON.stringify(answer)),
      );
      expect(scoreOf(breaking.answer).failures.map(({ check }) => check)).toEqual([constraint.kind]);
    }
  });

  it.each([
    ["a missing journey", ({ journeys }) => ({ journeys: journeys.slice(1) }), /needs 4 journeys/],
    ["a journey twice", ({ journeys }) => ({ journeys: journeys.with(2, journeys[1]) }), /No journey/],
    ["a stay twice", ({ stays }) => ({ stays: stays.with(1, stays[0]) }), /needs one stay/],
    ["an unknown hotel", ({ stays }) => ({ stays: stays.with(0, { ...stays[0], hotel: "H1" }) }), /no hotel H1/],
    ["an endless stay", ({ stays }) => ({ stays: stays.with(0, { ...stays[0], nights: 1e9 }) }), /at most 3 nights/],
    ["a pass that is not sold", () => ({ rail_pass: true }), /No rail pass/],
  ])("calls %s invalid", (_, change, message) => {
    const score = scoreOf({ ...task.key, ...change(task.key) });
    expect([score.score, score.metrics]).toEqual([0, { valid: 0 }]);
    expect(score.failures[0].message).toMatch(message);
  });
});

describe("the tools", () => {
  it("score what is left after booking and cancelling", () => {
    const { episode, call } = playing(cases[1]);
    const other = tours.at(-1).answer;
    for (const booking of other.journeys) call("book_journey", booking);
    for (const stay of other.stays) call("book_stay", stay);
    expect(call("book_journey", task.key.journeys[0]).error).toMatch(/already booked/);
    expect(call("book_stay", task.key.stays[0]).error).toMatch(/overlaps/);
    for (const booking of other.journeys) call("cancel_journey", booking);
    for (const { hotel, check_in } of other.stays) call("cancel_stay", { hotel, check_in });
    expect(call("get_bookings", {})).toMatchObject({ journeys: [], stays: [], complete: false });
    for (const booking of task.key.journeys) call("book_journey", booking);
    for (const stay of task.key.stays) call("book_stay", stay);
    expect(call("get_bookings", {})).toMatchObject({ complete: true, total_cost: task.verification.key.total });
    expect(episode.submit("").score.passed).toBe(true);
  });

  it("refuse what is not on sale, and a search that would dump a table", () => {
    const { call } = playing(cases[0]);
    const { skeleton, tables } = task.problem;
    const { journey, date } = tables.fares.find((fare) => fare.seats_left < skeleton.people);
    expect(call("book_journey", { journey, date }).error).toMatch(/too few seats/);
    expect(call("book_journey", { journey, date: addDays(date, 99) }).error).toMatch(/not on sale/);
    expect(call("set_rail_pass", { held: true }).error).toMatch(/No rail pass/);
    for (const table of ["journeys", "fares", "hotels", "rates", "transfers"])
      expect(call(`search_${table}`, {}).error).toMatch(/Bad arguments/);
  });

  it("and the question of a Chinese case hold no English name", () => {
    const { problem, question } = cases[1];
    const { journeys, hotels, transfers, events } = problem.tables;
    const names = [...journeys, ...hotels, ...transfers, ...events].flatMap(({ id, number, mode, hotel, ...named }) =>
      Object.values(named),
    );
    expect([question, ...names].join(" ")).not.toMatch(/[a-z]{3}/);
  });
});

it("every wording of every kind holds its facts", () => {
  const [first, second, third] = task.problem.skeleton.cities;
  const constraints = Object.entries({
    nights_in_city: { city: first, nights: 2 },
    city_before: { first: second, second: third },
    city_event: { city: third },
    no_early_departure: { time: "08:30" },
    transit_time_cap: { hours: 17.5 },
    tour_budget: { amount: 8450 },
    mean_rating_floor: { rating: 4.45 },
    flights_cap: { flights: 2 },
  }).map(([kind, params]) => ({ kind, params }));
  expect(constraints.map(({ kind }) => kind)).toEqual(tour.statement.kinds.map(({ kind }) => kind));
  const objected = range(18).flatMap((seed) => {
    const party = { people: 1 + (seed % 3), rooms: 1, goal: seed % 2 ? "cost" : "time" };
    const problem = { ...task.problem, skeleton: { ...task.problem.skeleton, ...party }, constraints };
    return LANGUAGES.flatMap((language) => {
      const text = tour.statement.question(problem, language, new Random("wording", seed));
      return objections(checkText({ ...task, problem }, language, text)).map(({ message }) => message);
    });
  });
  expect([...new Set(objected)]).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { travelAuthoring } from "../../generator/travel/author.js";
import { WEEKDAY_NAMES } from "../../model/language.js";
import { Random } from "../../model/random.js";
import { cityCalled } from "../../model/travel/pack.js";
import { recordsOf } from "../../model/travel/records.js";
import { travelExport } from "../../output/travel/layout.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { travelStatement } from "../../templates/travel/statement.js";
import { scratchFolder } from "../support/scratch.js";
import { asTask, builtin, expectSoundExport, lazily, solving, trapsIn } from "./tasks.js";

const SKELETON = { origin: "Hefei", destination: "Nanjing", depart_date: "2026-05-03", days: 3, people: 2, rooms: 1 };
const places = cityCalled(builtin, "Nanjing").places();

const specOf = (fields) => ({ skeleton: SKELETON, constraints: [], closed: false, traps: [], key: {}, ...fields });
const check = (fields) => travelAuthoring.check(specOf(fields), builtin);

function author(fields) {
  expect(check(fields)).toEqual([]);
  const random = new Random("author");
  return travelAuthoring.author(specOf(fields), { index: 0, random, series: random.fork("series") }, builtin, solving);
}

describe("a spec", () => {
  it("keeps what it fixes, in either language, and has the rest filled in", () => {
    const constraints = [{ kind: "hotel_star_service_required", params: { required_service: "健身房" } }];
    const draft = author({
      skeleton: { destination: "南京", days: 2 },
      constraints,
      traps: ["dinner_only"],
      languages: ["en"],
    });
    expect(draft.problem.trip).toMatchObject({ destination: "Nanjing", days: 2 });
    expect(draft.problem.constraints.find(({ kind }) => kind.startsWith("hotel")).params.required_service).toBe("Gym");
    expect(draft.facets.languages).toEqual(["en"]);
    expect(trapsIn(draft)).toContain("dinner_only");
  });

  it("may have a kind twice, each with its own part of the key", () => {
    const constraints = ["restaurant_highest_rated", "visit_on_day"].flatMap((kind) => [
      { kind, params: {} },
      { kind, params: {} },
    ]);
    const task = asTask(author({ constraints, closed: true }));
    const { "restaurant_highest_rated#2": second, restaurant_highest_rated: first } = task.key;
    expect(second.restaurant).not.toBe(first.restaurant);
    const key = { ...task.key, "restaurant_highest_rated#2": { restaurant: "Elsewhere" } };
    expect(scoreTrip(task.problem, key, task.reference, "strict").checks).toMatchObject({
      restaurant_highest_rated: true,
      "restaurant_highest_rated#2": false,
      "visit_on_day#2": true,
    });
    expect(travelExport.warnings(task).join()).toContain("restaurant_highest_rated#2");
    expectSoundExport(scratchFolder(), [task]);
  });

  it("gets the key that it wants, in the city that has it", () => {
    const hotel = places.hotels.find(({ name }) => name.en.includes("Nanjing")).name.en;
    const draft = author({
      skeleton: {},
      key: { hotel },
      constraints: [{ kind: "hotel_highest_rated", params: {} }],
      closed: true,
    });
    expect(draft.key).toEqual({ hotel_highest_rated: { hotel } });
    expect(draft.problem.trip.destination).toBe("Nanjing");
  });

  it("can ask for the cheapest together, which is not the cheapest of each", () => {
    const { problem, key } = author({ constraints: [{ kind: "trip_cheapest_together", params: {} }], closed: true });
    const { journeys, hotels } = recordsOf(problem);
    const dearer = Object.entries({ ...journeys, hotel: hotels }).filter(([slot, records]) => {
      const chosen = records.find((it) => (it.name ?? it.number) === key.trip_cheapest_together[slot]);
      return records.some(({ price, seats = 2 }) => seats >= 2 && price < chosen.price);
    });
    expect(dearer).not.toEqual([]);
  });

  it("is told the cheapest trip's cost when its budget is too low, and succeeds with that much", () => {
    const withBudget = (max_budget) =>
      author({ constraints: [{ kind: "budget_constraint", params: { max_budget } }], closed: true });
    const [, cost] = /costs ¥([\d,.]+); the budget is ¥200\./.exec(withBudget(200).wayOut);
    expect(withBudget(Number(cost.replace(",", ""))).verification.verdict).toBe("unique");
  });

  it("gets a short trip for a small budget", () => {
    const constraints = [{ kind: "budget_constraint", params: { max_budget: 900 } }];
    expect(author({ skeleton: { people: 2 }, constraints }).verification.verdict).toBe("unique");
  });

  it("is told what there is when nothing matches", () => {
    const constraints = [{ kind: "hotel_price_range", params: { min_price: 1, max_price: 5 } }];
    expect(author({ constraints }).wayOut).toMatch(/price: ¥\d+/);
  });

  it("is told which wishes no one record can meet", () => {
    const stars = (kind, hotel_star) => ({ kind, params: { hotel_star } });
    const constraints = [stars("hotel_cheapest_star", 2), stars("hotel_star_highest_rated", 5)];
    expect(author({ constraints, closed: true }).failed).toMatch(/both hotel_\w+ and hotel_\w+/);
  });

  it.each([
    [{ skeleton: { destination: "Nanjng" } }, ["skeleton", "destination"], "Nanjing"],
    [
      { constraints: [{ kind: "hotel_cheapest_brand", params: { brand: "Hiltn" } }] },
      ["constraints", 0, "params", "brand"],
      "Hilton",
    ],
    [
      { key: { attraction: `${places.attractions[0].name.en}x` } },
      ["key", "attraction"],
      places.attractions[0].name.en,
    ],
    [{ key: { hotle: "x" } }, ["key", "hotle"], "hotel"],
    [{ traps: ["few_seat"] }, ["traps", 0], "few_seats"],
    [{ traps: ["few_seats"], closed: true }, ["traps", 0], "journey"],
    [{ constraints: [{ kind: "visit_on_day", params: { day: 5 } }] }, ["constraints", 0, "params", "day"], "no day 5"],
  ])("has the mistake in %j pointed out", (fields, path, hint) => {
    const [mistake, ...others] = check(fields);
    expect([mistake.path, others]).toEqual([path, []]);
    expect(`${mistake.cause} ${mistake.fix}`).toContain(hint);
  });
});

describe("a revision", () => {
  const constraints = [
    { kind: "train_shortest_duration_direct", params: { direction: "outbound" } },
    { kind: "hotel_cheapest_star", params: { hotel_star: 3 } },
  ];
  const original = lazily(() => author({ constraints, closed: true, traps: ["few_seats"] }));
  const revise = (request, prune = false) =>
    travelAuthoring.revise(
      original(),
      { skeleton: SKELETON, constraints, ...request },
      { prune, random: new Random() },
      solving,
    );

  it("moves the timetable, the weekday and both languages to new dates", () => {
    const task = asTask(revise({ skeleton: { ...SKELETON, depart_date: "2026-05-12", days: 4 } }));
    expect(task.key).toEqual(original().key);
    expect(new Set(task.problem.sandbox.trains.map(({ dep_date }) => dep_date))).toEqual(
      new Set(["2026-05-12", "2026-05-15"]),
    );
    expect(task.wording.en.text).toContain("Tuesday, May 12");
    expect(task.wording.zh.text).toMatch(new RegExp(`5月12[日号]（${WEEKDAY_NAMES.zh[1]}）`));
    expectSoundExport(scratchFolder(), [task]);
  });

  it("follows a smaller party to the train that had too few seats", () => {
    const draft = revise({ skeleton: { ...SKELETON, people: 1 } }, true);
    expect(draft.verification.verdict).toBe("unique");
    expect(draft.key.train_shortest_duration_direct).not.toEqual(original().key.train_shortest_duration_direct);
    expect(trapsIn(draft)).toEqual([]);
  });

  it("shows a tie, and prunes it on request", () => {
    const loose = { constraints: [{ kind: "hotel_newest_decoration", params: { year_threshold: 2000 } }] };
    expect(revise(loose).verification.verdict).toBe("ambiguous");
    const pruned = revise(loose, true);
    expect(pruned.verification.verdict).toBe("unique");
    expect(pruned.edits.length).toBeGreaterThan(original().edits.length);
    expect(travelStatement.request(pruned.problem, "en").constraints).toEqual(loose.constraints);
  });

  it("keeps the old key, and has no reference, when nothing is valid", () => {
    const draft = revise({ constraints: [...constraints, { kind: "budget_constraint", params: { max_budget: 50 } }] });
    expect([draft.verification.verdict, draft.key, draft.reference]).toEqual(["infeasible", original().key, undefined]);
  });

  it.each([
    [{ skeleton: { ...SKELETON, destination: "Xi'an" } }, ["skeleton", "destination"]],
    [{ skeleton: { ...SKELETON, depart_date: "2026-02-30" } }, ["skeleton", "depart_date"]],
    [{ constraints: [constraints[1], constraints[1]] }, ["constraints", 1, "kind"]],
    [
      { constraints: [{ kind: "restaurant_must_eat_named", params: { restaurant_name: "Nowhere" } }] },
      ["constraints", 0, "params", "restaurant_name"],
    ],
  ])("refuses %j", (request, path) => {
    expect(revise(request).mistakes.map((mistake) => mistake.path)).toEqual([path]);
  });
});

import { describe, expect, test } from "vitest";
import { rewardOf } from "../../agents/episode.js";
import { domainNamed } from "../../pipeline/domains.js";
import { drawnTasks } from "../sandbox/drawn.js";

const trips = await drawnTasks("travel", 6, { difficulty: "hard" });

describe.each(trips)("the shaped reward for a trip of $task.facets.group", ({ task, cases: [taskCase] }) => {
  const { reference, key } = task;
  const shaped = (json, against = taskCase) =>
    rewardOf("travel", domainNamed("travel").scoring.score(against, { json }, "strict"), "shaped");
  const lines = reference.daily_plans.flatMap((day) => day.activities);
  const ofType = (...types) => lines.filter(({ type }) => types.includes(type));
  const withLines = (change) => ({
    ...reference,
    daily_plans: reference.daily_plans.map((day) => ({ ...day, activities: day.activities.flatMap(change) })),
  });
  const without = (dropped) => withLines((line) => (dropped.includes(line) ? [] : line));
  const changed = (target, details) =>
    withLines((line) => (line === target ? { ...line, details: { ...line.details, ...details } } : line));
  const renamed = (plan, name) =>
    JSON.parse(JSON.stringify(plan).replaceAll(JSON.stringify(name), JSON.stringify(name.slice(0, -2))));
  const names = [...new Set(lines.flatMap(({ details }) => details.name ?? []))];

  const wrongLines = [
    ...ofType("meal", "attraction", "hotel").map((line) => [line, { name: "Elsewhere" }]),
    ...ofType("meal", "attraction", "travel_city").map((line) => [line, { cost: line.details.cost + 900 }]),
    ...ofType("travel_city").map((line) => [line, { to: "Elsewhere" }]),
    ...ofType("travel_intercity_public").flatMap((line) => [
      [line, { number: "X1" }],
      [line, { cost: 1 }],
    ]),
  ];
  const [firstDay, ...laterDays] = reference.daily_plans;
  const otherKey = Object.fromEntries(
    Object.entries(key).map(([kind, part]) => [kind, part.restaurant ? { restaurant: "Elsewhere" } : part]),
  );
  const slips = [
    ...names.map((name) => shaped(renamed(reference, name))),
    ...wrongLines.map(([line, details]) => shaped(changed(line, details))),
    shaped({ ...reference, budget_summary: { total_estimated_budget: 1 } }),
    shaped({ ...reference, daily_plans: [{ ...firstDay, current_city: "Elsewhere" }, ...laterDays] }),
    shaped(reference, { ...taskCase, key: otherKey }),
  ];
  const worstSlip = Math.min(...slips);

  test("is far higher for a whole plan with any one slip than for a stub", () => {
    const keyNames = Object.values(key).flatMap((part) => Object.values(part).flat());
    const stubs = [
      without(ofType("travel_city")),
      without(ofType("travel_city", "attraction")),
      without(ofType("travel_city", "buffer")),
      without(ofType("travel_intercity_public")),
      without(ofType("meal", "attraction")),
      without(lines.filter(({ details }) => !keyNames.includes(details.name) && !details.number)),
      without(lines),
      { ...reference, daily_plans: [firstDay] },
      {},
    ];
    expect(worstSlip).toBeGreaterThan(0.15);
    expect(Math.max(...stubs.map((stub) => shaped(stub)))).toBeLessThan(worstSlip / 2);
    expect(shaped(reference)).toBe(1);
  });

  test("is lower without any one city trip than with any one slip", () => {
    const needed = ofType("travel_city").filter(({ details }) => details.cost > 0);
    expect(Math.max(...needed.map((line) => shaped(without([line]))))).toBeLessThan(worstSlip);
  });

  test("is next to nothing for a whole plan that is made up", () => {
    const invented = withLines((line) => ({ ...line, details: { ...line.details, number: "X1" } }));
    expect(shaped(names.reduce(renamed, invented))).toBeLessThan(0.02);
  });
});

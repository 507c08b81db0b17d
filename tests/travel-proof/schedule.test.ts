import { expect, test } from "vitest";
import { parseClock } from "../../model/time.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { localizePlan } from "../../solver/travel/localize.js";
import { scheduleTrip } from "../../solver/travel/schedule.js";
import { PORTBY, PORTBY_KEY, problemOf } from "./tiny.js";

const at = (hour, minute = 0) => hour * 60 + minute;
const linesOf = (plan, type) =>
  plan.daily_plans.flatMap(({ activities }) => activities.filter((one) => one.type === type));

function schedule(changes, options = undefined, key = PORTBY_KEY) {
  const problem = problemOf({ ...PORTBY, ...changes });
  const scheduled = scheduleTrip(problem, key, options);
  expect(scoreTrip(problem, key, scheduled?.plan, "strict").failures).toEqual([]);
  return scheduled;
}
const asking = (constraints) => ({ constraints: { ...PORTBY.constraints, ...constraints } });

test("a reference has its meals at meal times, and passes the official rules too", () => {
  const { plan, comfortable, official } = schedule({});
  expect({ comfortable, official }).toEqual({ comfortable: true, official: true });
  const meals = linesOf(plan, "meal").map(({ time_slot, details }) => [
    details.meal_type,
    parseClock(time_slot.slice(0, 5)) / 60,
  ]);
  expect(meals.map(([type]) => type)).toEqual(["Lunch", "Dinner", "Lunch"]);
  for (const [type, hour] of meals) expect(Math.abs(hour - (type === "Lunch" ? 12.5 : 18.5))).toBeLessThanOrEqual(1.5);
});

test("every arrival from dawn to midnight, and every departure, can be scheduled", () => {
  const constraints = { hotel_highest_rated: {} };
  for (let time = at(4); time <= at(24); time += 50) {
    const journeys = [
      { mode: "flight", number: "F1", departs: time - 90, arrives: time },
      { mode: "flight", number: "F2", back: true, departs: time - 10, arrives: time + 80 },
    ];
    const key = { hotel_highest_rated: PORTBY_KEY.hotel_highest_rated };
    expect(schedule({ journeys, constraints }, undefined, key).official, `at minute ${time}`).toBe(true);
  }
});

test("a journey with a change is written segment by segment", () => {
  const back = { ...PORTBY.journeys[2], change: { at: at(18), number: "T4" } };
  const { plan } = schedule({ journeys: PORTBY.journeys.with(2, back) });
  expect(linesOf(plan, "travel_intercity_public").map(({ details }) => details.number)).toEqual(["T1", "T2", "T4"]);
});

test("a budget as low as the frugal total is met, and a lower one by hurrying or going without", () => {
  const restaurants = PORTBY.restaurants.map((one, index) => ({ ...one, price: 20 + 30 * index }));
  const { total } = schedule({ restaurants }, { spending: "frugal" });
  const within = (cents) => schedule({ restaurants, ...asking({ budget_constraint: { max_budget: cents / 100 } }) });
  expect(within(total)).toMatchObject({ comfortable: true, total: expect.toSatisfy((spent) => spent <= total) });
  expect(within(total - 5000).total).toBeLessThanOrEqual(total - 5000);
});

test.each([
  { visit_on_day: { attraction_name: "Rose Garden", day: 2 } },
  { visit_before: { first: "Rose Garden", second: "Old Fort" } },
  { visit_before: { first: "Old Fort", second: "Rose Garden" } },
  { daily_travel_cap: { max_minutes: 45 } },
  { category_spending_cap: { category: "attractions", max_amount: 0 } },
  { nothing_before: { time: "08:00" } },
])("it keeps to %j", (constraints) => {
  expect(schedule(asking(constraints)).official).toBe(true);
});

test("a key that its constraints do not select gets no reference", () => {
  expect(scheduleTrip(problemOf(PORTBY), { ...PORTBY_KEY, train_cheapest_direct: { outbound: "T3" } })).toBeUndefined();
});

test("a translated reference has the same times and prices, and no English of our own", () => {
  const { plan } = schedule({});
  const names = [
    "Homeford",
    "Portby",
    "Home Station",
    ...problemOf(PORTBY).sandbox.locations.map((row) => row.poi_name),
  ];
  const translated = localizePlan(
    plan,
    "zh",
    Object.fromEntries(names.map((name, index) => [name, `地点${"一二三四五六七八九十甲乙丙丁戊"[index]}`])),
  );
  const figures = (one) => JSON.stringify(one).match(/[\d.:]+/g);
  expect(figures(translated)).toEqual(figures(plan));
  expect(translated.daily_plans[0].current_city).toBe("from 地点一 to 地点二");
  const texts = translated.daily_plans.flatMap(({ activities }) =>
    activities.flatMap(({ details }) => Object.values(details)),
  );
  expect(texts.filter((text) => /[A-Z][a-z]/.test(text))).toEqual([]);
});

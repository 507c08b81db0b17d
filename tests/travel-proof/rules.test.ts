import { expect, test } from "vitest";
import { reviseTrip } from "../../generator/travel/revise.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { loadSolving } from "../../solver/load.js";
import { solveTrip } from "../../solver/travel/solve.js";
import { verifyTrip } from "../../solver/travel/verify.js";
import { travelStatement } from "../../templates/travel/statement.js";
import { PORTBY, PORTBY_KEY, problemOf } from "./tiny.js";

const solving = await loadSolving();
const portbyWith = (more) => problemOf({ ...PORTBY, constraints: { ...PORTBY.constraints, ...more } });
const TOUR = { place: "Mint Museum", day: 2, time: "10:10", until: "12:00" };

test.each([
  [{ avoid_attraction_type: { attraction_type: "History" } }, "Old Fort is among the sights to avoid"],
  [{ every_meal_price_cap: { max_price: 29 } }, "every_meal_price_cap"],
  [{ visit_at_time: { place: "Sea Walk", day: 1, time: "10:00" } }, "cannot hold Sea Walk at 10:00"],
  [{ back_at_hotel_by: { time: "10:00" } }, "to be at the hotel by 10:00"],
])("%j leaves no trip, and the verdict says why", (more, reason) => {
  const { verdict, details } = verifyTrip({ problem: portbyWith(more), key: PORTBY_KEY, findings: [] }, solving);
  expect(verdict).toBe("infeasible");
  expect(details.join(" ")).toContain(reason);
});

test("an appointment is kept to the minute at its start, and not left early", () => {
  const { plan } = solveTrip(portbyWith({ visit_at_time: TOUR }), solving);
  const visit = plan.daily_plans[1].activities.find(({ details }) => details.name === TOUR.place);
  const [start, end] = visit.time_slot.split("-");
  expect(start).toBe(TOUR.time);
  const keeps = (change) =>
    scoreTrip(portbyWith({ visit_at_time: { ...TOUR, ...change } }), PORTBY_KEY, plan, "strict").checks.visit_at_time;
  expect([{}, { until: end }, { until: "16:00" }, { time: "10:11" }, { day: 1 }].map(keeps)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test("a reviewer can add two appointments of one kind", () => {
  const problem = portbyWith({});
  const request = travelStatement.request(problem, "en");
  const added = [TOUR, { place: "sea walk", day: 1, time: "15:00" }].map((params) => ({
    kind: "visit_at_time",
    params,
  }));
  const draft = { problem, key: PORTBY_KEY, facets: { difficulty: "standard" }, edits: [] };
  const revised = reviseTrip(
    draft,
    { ...request, constraints: [...request.constraints, ...added] },
    { prune: false },
    solving,
  );
  expect(revised.verification.verdict).toBe("unique");
  expect(scoreTrip(revised.problem, revised.key, revised.reference, "strict").checks).toMatchObject({
    visit_at_time: true,
    "visit_at_time#2": true,
  });
});

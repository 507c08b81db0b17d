import { expect } from "vitest";
import { recordsOf } from "../../model/travel/records.js";
import { findKind } from "../../templates/travel/kinds.js";

/** What the docs promise of every expert trip, read off the task without the generator's own definition. */
export function expectExpert({ problem, key, hardness, facets, id }) {
  const { constraints, trip } = problem;
  const kinds = constraints.map(({ kind }) => kind);
  expect(facets.difficulty).toBe("expert");
  expect(new Set(kinds.filter((kind) => findKind(kind).published)).size, id).toBeGreaterThanOrEqual(trip.days + 4);
  expect(kinds, id).toContain("budget_constraint");
  const places = Object.values(key).flatMap((part) => part.attractions ?? part.restaurant ?? []);
  expect(new Set(places).size, id).toBeGreaterThanOrEqual(2 * (trip.days - 1));
  expect(constraints.filter(({ decidedBy }) => decidedBy === "plan").length, id).toBeGreaterThanOrEqual(2);
  expect(hardness.validSpreads, id).toBeGreaterThan(0);

  const { journeys } = recordsOf(problem);
  const passesOverACheaperOne = ["outbound", "inbound"].some((direction) => {
    const taken = journeys[direction].find(({ number }) => Object.values(key).some((it) => it[direction] === number));
    return journeys[direction].some(
      (it) => it.mode === taken.mode && it.seats >= trip.people && it.price < taken.price,
    );
  });
  expect(passesOverACheaperOne, id).toBe(true);
}

export const isFoundBySolver = ({ reason }) => reason.startsWith("The solver found");

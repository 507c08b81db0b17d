/** The parts of a proof that are for a reviewer: how the choices narrow, and the tours that come close. */
import type { Constraint, Proof } from "../../plugin/index.js";
import { quickBest } from "./hardness.js";
import { KINDS, rulesOf } from "./limits.js";
import { allowedParts, type Parts, partsOf } from "./parts.js";
import type { Tour, TourProblem } from "./problem.js";
import { summaryOf } from "./show.js";

function funnelsOf(problem: TourProblem): Proof["funnels"] {
  const { fares, rates, hotels } = problem.tables;
  const roomy = {
    ...problem.tables,
    fares: fares.map((fare) => ({ ...fare, seats_left: Infinity })),
    rates: rates.map((rate) => ({ ...rate, rooms_left: Infinity })),
    hotels: hotels.map((hotel) => ({ ...hotel, min_nights: 1 })),
  };
  const [onSale, bookable] = [partsOf({ ...problem, tables: roomy }), partsOf(problem)];
  const wished = allowedParts(bookable, rulesOf(problem) ?? []);
  const funnel = (slot: string, enough: string, count: (parts: Parts) => number) => ({
    slot,
    steps: [
      { label: "on sale", left: count(onSale) },
      { label: enough, left: count(bookable), environment: true },
      { label: "as wished", left: count(wished) },
    ],
  });
  return [
    funnel("journeys, by date", "enough seats", ({ legs }) => legs.filter(({ withPass }) => !withPass).length),
    funnel("stays, by date and length", "enough rooms and nights", ({ stays }) => stays.length),
  ];
}

/** The best tour without one constraint, if it breaks that constraint. */
function nearMiss(constraint: Constraint, problem: TourProblem): Proof["ruledOut"] {
  const best = quickBest({ ...problem, constraints: problem.constraints.filter((other) => other !== constraint) });
  const reason =
    best && KINDS.find(({ kind }) => kind === constraint.kind)?.check(constraint.params, best.answer, problem);
  if (!reason) return [];
  const cities = best.answer.stays.map((stay) => problem.tables.hotels.find(({ id }) => id === stay.hotel)?.city);
  return [{ slot: "tour", candidate: `${cities.join(", ")}: ${summaryOf(best.answer, problem)}`, reason }];
}

export function explain(_key: Tour, problem: TourProblem): Pick<Proof, "funnels" | "ruledOut"> {
  return {
    funnels: funnelsOf(problem),
    ruledOut: problem.constraints.flatMap((constraint) => nearMiss(constraint, problem)),
  };
}

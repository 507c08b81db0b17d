import type { Agent, Browser } from "../../plugin/index.js";
import { rulesOf } from "./limits.js";
import { greedyTour, localTour } from "./local-search.js";
import { partsOf, tourOf } from "./parts.js";
import type { Tables, TourProblem, TourSchemas } from "./problem.js";

/** Routes and hotels first, then the fares, rates and taxis of each one found. */
export function explore({ skeleton }: Pick<TourProblem, "skeleton">, browser: Browser<TourSchemas>): Tables {
  const everywhere = [skeleton.home, ...skeleton.cities];
  const journeys = everywhere.flatMap((from) =>
    everywhere.flatMap((to) => (from === to ? [] : browser.search("journeys", { from, to }))),
  );
  const hotels = skeleton.cities.flatMap((city) => browser.search("hotels", { city }));
  return {
    journeys,
    fares: journeys.flatMap(({ id }) => browser.search("fares", { journey: id })),
    hotels,
    rates: hotels.flatMap(({ id }) => browser.search("rates", { hotel: id })),
    transfers: hotels.flatMap(({ id }) => browser.search("transfers", { hotel: id })),
    events: browser.search("events"),
    refunds: browser.search("refunds"),
    passes: browser.search("passes"),
    cities: [],
    translations: [],
    currencies: [],
  };
}

/** Like `careful`, it reads everything. It differs only in how it plans. */
function planningWith(method: typeof localTour): Agent<TourSchemas> {
  return ({ skeleton, constraints, browser }) => {
    const problem = { skeleton, constraints, tables: explore({ skeleton }, browser) };
    const found = method(partsOf(problem), rulesOf(problem) ?? []);
    return found && tourOf(found.parts);
  };
}

export const agents = { greedy: planningWith(greedyTour), local: planningWith(localTour) };

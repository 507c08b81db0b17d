import { expect } from "vitest";
import { range } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { demandsOf } from "../../solver/travel/demands.js";
import { Prover } from "../../solver/travel/prover.js";
import { mayFit } from "../../solver/travel/relax/day-search.js";
import { shortestPaths } from "../../solver/travel/relax/distances.js";
import { STRICT } from "../../solver/travel/relax/rules.js";
import { solveTrip } from "../../solver/travel/solve.js";
import { allTrips, holds, planOf } from "./exhaustive.js";
import { clockRulesFor, randomTown } from "./random-town.js";
import { problemOf } from "./tiny.js";

const TRIPS_SCORED_PER_KEY = 4;
const TRIPS_SCORED = 8;

const namesOf = (key) => Object.values(key).flatMap((part) => Object.values(part).flat());

function expectDaysToFit(town, demands, trip, label) {
  const { records } = demands;
  const bounds = { demands, distances: shortestPaths(records), rules: STRICT };
  for (const { day, journey, stops } of trip.days) {
    const load = {
      day,
      journey: Object.values(records.journeys)
        .flat()
        .find(({ segments }) => segments[0].row.route_index === String(town.journeys.indexOf(journey))),
      hotel: trip.nights[0] === trip.nights.at(-1) ? trip.nights[0].name : undefined,
      errands: [...records.attractions, ...records.restaurants].filter(({ name }) =>
        stops.some(({ place }) => place.name === name),
      ),
    };
    // Whichever of its places a key names, the others being left to the search.
    for (const errands of [load.errands, ...load.errands.map((one) => load.errands.filter((other) => other !== one))]) {
      expect(mayFit(bounds, { ...load, errands }), `${label}, day ${day}`).toBe(true);
    }
  }
}

/** Holds the proof against exhaustive search on random towns, and counts what was seen. */
export function checkTowns(seed, count, solving) {
  const seen = {
    valid: 0,
    ruledOut: 0,
    admittedInVain: 0,
    unique: 0,
    ambiguous: 0,
    infeasible: 0,
    unproven: 0,
    validWith: new Set(),
  };
  for (const index of range(count)) {
    const label = `town ${index} of ${seed}`;
    const random = new Random(seed, index);
    const { town, keys } = randomTown(random);
    let trips = allTrips(town);
    if (trips.length > 0 && random.chance(0.5)) {
      Object.assign(town.constraints, clockRulesFor(random.pick(trips), random));
      trips = allTrips(town);
    }
    // A budget that one of the cheapest trips meets to the yuan.
    const budget = random.chance(0.5) ? trips[random.integer(0, 8)]?.cost : undefined;
    if (budget !== undefined) town.constraints.budget_constraint = { max_budget: budget };
    const affordable = trips.filter(({ cost }) => cost <= (budget ?? Infinity));
    const problem = problemOf(town);
    const demands = demandsOf(problem);
    const prover = new Prover(demands, solving);
    const passes = (trip, key) => scoreTrip(problem, key, planOf(town, trip), "strict").passed;

    const valid = keys.filter((key) => {
      const trip = affordable
        .filter((one) => holds(one, key))
        .slice(0, TRIPS_SCORED_PER_KEY)
        .find((one) => passes(one, key));
      const { status } = prover.findHard({ holding: key });
      seen[trip ? "valid" : status === "infeasible" ? "ruledOut" : "admittedInVain"]++;
      for (const name of trip ? Object.keys(town.constraints) : []) seen.validWith.add(name);
      if (trip) expect(status, `${label}, ${JSON.stringify(key)}`).toBe("possible");
      if (trip) {
        // Barring every other key's names leaves this one.
        const without = keys.flatMap(namesOf).filter((name) => !namesOf(key).includes(name));
        expect(prover.findHard({ without }).status, `${label}, without ${without}`).toBe("possible");
      }
      return trip;
    });
    const slackOf = (trip) => trip.inbound.departs - (trip.inbound.mode === "flight" ? 30 : 0) - trip.days.at(-1).time;
    const tightest = affordable.toSorted((left, right) => slackOf(left) - slackOf(right));
    for (const trip of [...tightest.slice(0, TRIPS_SCORED), ...random.sample(affordable, TRIPS_SCORED)]) {
      if (passes(trip, {})) expectDaysToFit(town, demands, trip, label);
    }

    const [cheapest] = affordable;
    if (cheapest && passes(cheapest, {}) && keys.some((key) => holds(cheapest, key))) {
      expect(prover.findHard({ cheapest: "total" }).least, label).toBeLessThanOrEqual(cheapest.cost * 100);
    }

    const solution = solveTrip(problem, solving);
    seen[solution.status]++;
    if (solution.status === "infeasible") expect(valid, label).toEqual([]);
    if (solution.status === "unique") for (const key of valid) expect(key, label).toEqual(solution.key);
  }
  return seen;
}

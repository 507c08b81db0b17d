import { expect, test } from "vitest";
import { range } from "../../model/collections.js";
import { Random } from "../../model/random.js";
import { scoreTrip } from "../../scoring/travel/score.js";
import { loadSolving } from "../../solver/load.js";
import { demandsOf } from "../../solver/travel/demands.js";
import { Prover } from "../../solver/travel/prover.js";
import { allTrips, holds, planOf } from "./exhaustive.js";
import { problemOf } from "./tiny.js";

/** Three days, required sights that may be too long or too far to share one, and nothing to pay for but taxis. */
function townOfDayTrips(random) {
  const attractions = ["V1", "V2", "V3", "V4"].map((name) => ({
    name,
    type: "Park",
    price: 0,
    least: random.pick([120, 180, 240]),
    most: 240,
    opens: 540,
    closes: random.pick([840, 900, 960]),
  }));
  const spots = new Map();
  const spotOf = (name) => {
    // A restaurant beside each of three sights lets a day cost no more than the way to its sight.
    if (name.startsWith("R")) return spotOf(`V${name[1]}`);
    if (!spots.has(name)) spots.set(name, [random.integer(0, 4), random.integer(0, 4)]);
    return spots.get(name);
  };
  const road = (from, to) => {
    const blocks = spotOf(from).reduce((sum, along, axis) => sum + Math.abs(along - spotOf(to)[axis]), 0);
    return { minutes: 5 + 15 * blocks, fare: 10 * blocks };
  };
  const named = random.sample(["V1", "V2", "V3", "V4"], random.integer(2, 3));
  const town = {
    days: 3,
    people: random.pick([2, 5]),
    journeys: [
      { number: "A1", station: "North", departs: 480, arrives: random.pick([600, 660, 900]), price: 0 },
      { number: "B1", station: "South", back: true, departs: random.pick([600, 840, 890]), arrives: 1200, price: 0 },
    ],
    hotels: ["H1", "H2"].map((name) => ({ name, price: 0 })),
    attractions,
    restaurants: ["R1", "R2", "R3"].map((name) => ({ name, price: 0, rating: 4, tags: "" })),
    road,
    constraints: {
      hotel_price_range: { min_price: 0, max_price: 999 },
      attraction_must_visit_named: { attraction_names: named },
    },
  };
  const keyAt = (hotel) => ({ hotel_price_range: { hotel }, attraction_must_visit_named: { attractions: named } });
  return { town, keys: ["H1", "H2"].map(keyAt) };
}

test("the bounds on taxis and on sights that clash cut off no trip that exhaustive search finds", async () => {
  const solving = await loadSolving();
  const seen = { valid: 0, near: 0, ruledOut: 0 };
  for (const index of range(24)) {
    const { town, keys } = townOfDayTrips(new Random("day trips", index));
    const [problem, trips] = [problemOf(town), allTrips(town)];
    for (const key of keys) {
      const cheapest = trips.find((it) => holds(it, key) && scoreTrip(problem, key, planOf(town, it), "strict").passed);
      const { status, least } = new Prover(demandsOf(problem), solving).findHard({ holding: key, cheapest: "total" });
      seen.ruledOut += Number(status === "infeasible");
      if (!cheapest) continue;
      expect(least, `town ${index}`).toBeLessThanOrEqual(cheapest.cost * 100);
      seen.valid++;
      seen.near += Number(least >= 0.75 * cheapest.cost * 100);
    }
  }
  // A bound that never comes near would pass whatever its faults.
  expect(seen.near).toBeGreaterThan(5);
  expect(seen.valid).toBeGreaterThan(20);
  expect(seen.ruledOut).toBeGreaterThan(5);
});

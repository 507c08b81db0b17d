import { expect, test } from "vitest";
import { SOLVER_NAMES } from "../../model/ilp.js";
import { loadSolving } from "../../solver/load.js";
import { checkTowns } from "../travel-proof/soundness.js";

test.each(SOLVER_NAMES)("with %s, the relaxation cuts off no valid itinerary in 250 random towns", async (name) => {
  const seen = checkTowns(name, 250, await loadSolving(name));
  console.log(name, seen);
  expect(seen.valid).toBeGreaterThan(500);
  expect([...seen.validWith]).toEqual(
    expect.arrayContaining([
      "visit_at_time",
      "meal_at_time",
      "back_at_hotel_by",
      "every_meal_price_cap",
      "every_meal_min_rating",
      "every_meal_tag",
      "avoid_attraction_type",
      "hotel_near_place",
      "train_arrival_time_range",
      "attraction_type_highest_rated#2",
    ]),
  );
  expect(seen.unique).toBeGreaterThan(0);
  expect(seen.ruledOut).toBeGreaterThan(seen.admittedInVain);
});

import { describe, expect, it } from "vitest";
import { reachCart } from "../../sandbox/shopping/reach.js";
import { reachTrip } from "../../sandbox/travel/reach.js";
import * as shop from "../scoring/small-shop.js";
import * as trip from "../scoring/small-trip.js";

const outOfReach = (words) => ({ outOfReach: expect.arrayContaining([expect.stringContaining(words)]) });

describe("the reach of a cart", () => {
  const asking = (...features) => ({ ...shop.problem, items: [shop.problem.items[0], { quantity: 2, features }] });

  it("counts the calls: the profile, two for each item, and three to fill the cart", () => {
    expect(reachCart(shop.problem, shop.key)).toEqual({ calls: 8 });
  });

  it("fails where no word of the question finds the product", () => {
    expect(reachCart(asking({ field: "name", operator: "contains", value: "Kett" }), shop.key)).toEqual(
      outOfReach("Steel Kettle"),
    );
  });

  it("reads a tiny catalog whole", () => {
    expect(reachCart({ ...shop.problem, products: shop.problem.products.slice(0, 3) }, shop.key)).toEqual({ calls: 6 });
  });

  it("depends on what the search indexes", () => {
    const problem = asking({ field: "category", operator: "equals", value: "Cookware" });
    expect(reachCart(problem, shop.key, "strict")).toEqual({ calls: 8 });
    expect(reachCart(problem, shop.key, "official")).toEqual(outOfReach("item 2"));
  });

  it("fails past the limit on calls", () => {
    const problem = asking(
      { field: "price", operator: "at_least", value: 100 },
      { field: "transport_time", operator: "at_most", value: 9 },
    );
    const twins = Array.from({ length: 400 }, (_, index) => ({ ...problem.products[1], product_id: `twin${index}` }));
    expect(reachCart(problem, shop.key)).toHaveProperty("calls");
    expect(reachCart({ ...problem, products: [...problem.products, ...twins] }, shop.key)).toEqual(
      outOfReach("an agent has 400"),
    );
  });

  it("fails where the cart refuses the key", () => {
    expect(reachCart(shop.problem, { ...shop.key, coupons: { [shop.EXPIRED]: 1 } })).toEqual(outOfReach("refuses"));
  });
});

describe("the reach of a trip", () => {
  const { sandbox } = trip.problem;
  const reach = (tables = {}) =>
    reachTrip({ ...trip.problem, sandbox: { ...sandbox, ...tables } }, trip.key, trip.planOf());

  it("counts the calls", () => {
    const [journeys, lists, attractions, restaurants, places, roads] = [4, 2, 4, 2, 9, 9];
    expect(reach()).toEqual({ calls: journeys + lists + attractions + restaurants + places + roads });
  });

  it("fails for a restaurant that is listed near nothing", () => {
    const restaurants = sandbox.restaurants.map((row) =>
      row.restaurant_name === "Grill" ? { ...row, query_latitude: "1" } : row,
    );
    expect(reach({ restaurants })).toEqual(outOfReach("Grill is listed near no place"));
  });

  it("fails for a place without coordinates, and a journey on another date", () => {
    expect(reach({ locations: sandbox.locations.slice(1) })).toEqual(outOfReach("no road from Birch Station"));
    expect(reach({ flights: [{ ...sandbox.flights[0], dep_date: "2026-05-07" }] })).toEqual(outOfReach("F9"));
  });

  it("fails for a key that is not listed near the place in the question", () => {
    const kind = "restaurant_highest_rated";
    const near = (attraction_name) =>
      reachTrip(
        { ...trip.problem, constraints: [{ kind, params: { attraction_name } }] },
        { [kind]: { restaurant: "Grill" } },
      );
    expect(near("Tower")).toHaveProperty("calls");
    expect(near("Park")).toEqual(outOfReach("restaurant Grill"));
  });
});

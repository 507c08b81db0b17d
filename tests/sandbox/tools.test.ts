import { describe, expect, it } from "vitest";
import { shoppingEnvironment } from "../../sandbox/shopping/environment.js";
import { travelEnvironment } from "../../sandbox/travel/environment.js";
import { PLAN_RULES } from "../../sandbox/travel/plan-rules.js";
import { shoppingScoring } from "../../scoring/shopping/score.js";
import { checksOf, DIMENSIONS } from "../../scoring/travel/score.js";
import * as shop from "../scoring/small-shop.js";
import * as trip from "../scoring/small-trip.js";

const { CROSS, SAME, EXPIRED } = shop;

function openShop(rules = "strict") {
  const session = shoppingEnvironment.open({ language: "en", problem: shop.problem }, rules);
  return { session, call: (tool, args) => JSON.parse(session.call(tool, args).text) };
}

function filledShop(rules) {
  const opened = openShop(rules);
  opened.call("add_product_to_cart", { product_id: "coat" });
  opened.call("add_product_to_cart", { product_id: "kettle", quantity: "2" });
  return opened;
}

describe("tool definitions and prompts", () => {
  it("has 9 travel and 15 shopping tools, with plain schemas", () => {
    expect([travelEnvironment, shoppingEnvironment].map(({ tools }) => tools("zh", "strict").length)).toEqual([9, 15]);
    const schema = (name) => shoppingEnvironment.tools("en", "strict").find((tool) => tool.name === name).parameters;
    expect(schema("filter_by_range")).toMatchObject({
      type: "object",
      required: ["condition_key", "operator", "value"],
      properties: {
        value: { type: "number", description: expect.any(String) },
        product_ids: { type: "array", items: { type: "string" }, description: expect.any(String) },
      },
    });
    expect(schema("add_product_to_cart")).toMatchObject({
      required: ["product_id"],
      properties: { quantity: { type: "integer", minimum: 1 } },
    });
  });

  it.each(["strict", "official"])("states each check of the %s rules, and no other", (rules) => {
    const stated = PLAN_RULES.filter(({ only }) => (only ?? rules) === rules);
    expect(stated.flatMap(({ checks }) => checks).sort()).toEqual(
      DIMENSIONS.flatMap((dimension) => Object.keys(checksOf(dimension, rules))).sort(),
    );
    const prompt = travelEnvironment.systemPrompt({ language: "zh", problem: trip.problem }, rules);
    for (const rule of PLAN_RULES) expect(prompt.includes(rule.zh)).toBe(stated.includes(rule));
  });
});

describe("the shopping tools", () => {
  it("keeps a cart for each session, which is its answer", () => {
    const { session, call } = filledShop("strict");
    expect(call("add_coupon_to_cart", { coupon_name: CROSS, quantity: 2 }).summary).toEqual({
      total_items_count: 3,
      total_price: 541,
    });
    expect(shoppingScoring.score(shop, session.answer(""), "strict").passed).toBe(true);
    expect(openShop().call("get_cart_info").items).toEqual([]);
  });

  it.each([SAME, EXPIRED])("refuses %s only under the strict rules", (coupon_name) => {
    expect(filledShop("official").call("add_coupon_to_cart", { coupon_name }).used_coupons).toHaveLength(1);
    expect(filledShop("strict").call("add_coupon_to_cart", { coupon_name }).error).toMatch(/brand|ran out/);
  });

  it.each([
    ["official", 611, 485.5, 2],
    ["strict", 551, 455.5, 1],
  ])("totals a changing cart under the %s rules", (rules, afterAdding, afterRemoving, uses) => {
    const { call } = filledShop(rules);
    call("add_coupon_to_cart", { coupon_name: CROSS, quantity: 2 });
    expect(call("add_product_to_cart", { product_id: "sock0" }).summary.total_price).toBe(afterAdding);
    const cart = call("delete_product_from_cart", { product_id: "kettle" });
    expect([cart.summary.total_price, cart.used_coupons[0].quantity, "notice" in cart]).toEqual([
      afterRemoving,
      uses,
      uses === 1,
    ]);
  });

  it("searches categories only under the strict rules", () => {
    const found = (rules) => openShop(rules).call("search_products", { query: "COOKWARE" }).product_ids;
    expect([found("official"), found("strict")]).toEqual([[], ["kettle"]]);
  });

  it.each([
    ["filter_by_range", { condition_key: "attributes.litres", operator: ">=", value: "2" }, ["kettle"]],
    ["filter_by_brand", '{"brand_names": ["BIRCH", "alder"], "product_ids": ["kettle", "coat"]}', ["kettle", "coat"]],
    ["filter_by_color", { colors: ["blue"], product_ids: null }, ["coat"]],
    ["filter_by_applicable_coupons", { coupon_names: [CROSS, SAME] }, ["coat"]],
    ["filter_by_applicable_coupons", { coupon_names: [] }, []],
    [
      "sort_products",
      { sort_by: "price", product_ids: ["sock1", "none", "sock0", "coat"] },
      ["coat", "sock1", "sock0"],
    ],
    [
      "sort_products",
      { sort_by: "brand", order: "asc", product_ids: ["sock1", "kettle", "coat"] },
      ["coat", "kettle", "sock1"],
    ],
  ])("answers %s %j", (tool, args, ids) => {
    expect(Object.values(openShop().call(tool, args))).toEqual([ids]);
  });

  it.each([
    ["add_to_cart", {}, /nearest is \\"add_coupon_to_cart|nearest is \\"add_product_to_cart/],
    ["constructor", {}, /no tool named/],
    ["search_products", "{query", /not valid JSON/],
    ["search_products", [], /expected object/],
    ["search_products", { q: "coat" }, /takes query, limit/],
    ["add_product_to_cart", { product_id: "coat", quantity: 0 }, /quantity/],
    ["add_product_to_cart", { product_id: "coat", quantity: 4 }, /only 3 are in stock/],
    ["delete_product_from_cart", { product_id: "coat" }, /not in the cart/],
    ["add_coupon_to_cart", { coupon_name: "Free" }, /The shop's coupons are/],
    ["delete_coupon_from_cart", { coupon_name: CROSS }, /uses 0/],
    ["filter_by_size", { sizes: ["M"], product_ids: ["none"] }, /No product has the id/],
    ["filter_by_range", { condition_key: "__proto__.x", operator: ">", value: 1 }, /dotted path/],
    ["calculate_transport_time", { product_id: "coat", destination_address: "Atlantis" }, /Use one of Beijing/],
    ["get_user_info", { user_id: "u2" }, /no user/],
  ])("refuses %s %j, saying why", (tool, args, why) => {
    expect(openShop().session.call(tool, args)).toEqual({ text: expect.stringMatching(why), misuse: true });
  });
});

describe("the travel tools", () => {
  const call = (tool, args, problem = trip.problem) =>
    travelEnvironment.open({ language: "en", problem }, "strict").call(tool, args);
  const search = { origin: "Alder", destination: "Birch", depDate: "2026-05-04" };

  it("orders journeys by their index as text, and names the city of a change", () => {
    const journeys = JSON.parse(call("query_train_info", search).text).flat();
    expect(journeys.map((journey) => journey["Segment 1"].marketingTransportNo)).toEqual([
      "T1",
      "T3",
      "T1",
      "T2",
      "T5",
    ]);
    expect(journeys[1]["Segment 2"]).toMatchObject({ depCityName: "Cedar", "Remaining Seats": "Available" });
  });

  it("tells finding nothing from a bad call", () => {
    expect(call("query_flight_info", search)).toEqual({ text: expect.stringContaining("No flights"), misuse: false });
    expect(call("query_flight_info", { ...search, depDate: "4 May" })).toEqual({
      text: expect.stringContaining("YYYY-MM-DD"),
      misuse: true,
    });
  });

  it("takes coordinates as numbers", () => {
    const { latitude } = trip.at("Tower");
    expect(JSON.parse(call("recommend_restaurants", { latitude: Number(latitude), longitude: 120 }).text)).toHaveLength(
      4,
    );
  });

  it("gives modelled roads only between known places", () => {
    const roads = { model: { kilometersPerHour: 30, baseFare: 1000, farePerKilometer: 200 } };
    const modelled = { ...trip.problem, sandbox: { ...trip.problem.sandbox, roads } };
    const misuse = (destination) =>
      call("query_road_route_info", { origin: trip.point("Park"), destination }, modelled).misuse;
    expect([misuse(trip.point("Tower")), misuse("30.5,120.5")]).toEqual([false, true]);
  });
});

import type { Environment, Session } from "../model/environment.js";
import { pointOf } from "../model/travel/roads.js";
import { shoppingEnvironment } from "../sandbox/shopping/environment.js";
import { travelEnvironment } from "../sandbox/travel/environment.js";
import { drawnTasks } from "../tests/sandbox/drawn.js";
import type { Measurement } from "./measure.js";

const TASKS = 12;
/** Sessions on each task. The first pays for the indexes. */
const SESSIONS = 50;

type Call = Parameters<Session["call"]>;

/** Every tool, in about the proportions in which agents call them. */
function tripCalls({ trip, sandbox }): Call[] {
  const search = { origin: trip.origin, destination: trip.destination, depDate: trip.departDate };
  const stay = { destination: trip.destination, checkinDate: trip.departDate, checkoutDate: trip.departDate };
  return [
    ["query_train_info", search],
    ["query_flight_info", search],
    ["query_hotel_info", stay],
    ["recommend_attractions", { city: trip.destination }],
    ...sandbox.attractions.slice(0, 5).flatMap((sight, index): Call[] => [
      ["query_attraction_details", { attraction_name: sight.attraction_name }],
      ["search_location", { place_name: sight.attraction_name }],
      ["recommend_restaurants", { latitude: sight.latitude, longitude: sight.longitude }],
      ["query_restaurant_details", { restaurant_name: sandbox.restaurants[index].restaurant_name }],
      ["query_road_route_info", { origin: pointOf(sight), destination: pointOf(sandbox.hotels[0]) }],
    ]),
  ];
}

function cartCalls({ products, shopper, shop }): Call[] {
  const ids = products.map(({ product_id }) => product_id);
  const coupon_name = shop.coupons[0].name;
  const inStock = products.filter(({ stock_quantity }) => stock_quantity > 0).slice(0, 4);
  return [
    ["get_user_info", {}],
    ...inStock.flatMap(({ product_id, name, brand, color, size, price }): Call[] => [
      ["search_products", { query: name }],
      ["filter_by_brand", { brand_names: [brand] }],
      ["filter_by_color", { colors: [color], product_ids: ids.slice(0, 20) }],
      ["filter_by_size", { sizes: [size], product_ids: ids.slice(0, 20) }],
      ["filter_by_range", { condition_key: "price", operator: "<", value: price }],
      ["get_product_details", { product_ids: ids.slice(0, 10) }],
      ["calculate_transport_time", { product_id, destination_address: shopper.shipping_addresses.province }],
      ["add_product_to_cart", { product_id }],
    ]),
    ["sort_products", { sort_by: "price" }],
    ["filter_by_applicable_coupons", { coupon_names: [coupon_name] }],
    ["add_coupon_to_cart", { coupon_name }],
    ["delete_coupon_from_cart", { coupon_name }],
    ["delete_product_from_cart", { product_id: inStock[0].product_id }],
    ["get_cart_info", {}],
  ];
}

async function meanCall(domain: string, environment: Environment, callsFor: (problem) => Call[]): Promise<Measurement> {
  const plays = (await drawnTasks(domain, TASKS)).map(({ cases: [first] }) => ({
    first,
    calls: callsFor(first.problem),
  }));
  let count = 0;
  const start = process.cpuUsage();
  for (const { first, calls } of plays) {
    for (let round = 0; round < SESSIONS; round++) {
      const session = environment.open(first, "strict");
      for (const call of calls) session.call(...call);
      count += calls.length;
    }
  }
  const { user, system } = process.cpuUsage(start);
  return { name: `mean ${domain} tool call`, value: (user + system) / 1000 / count, unit: "ms of CPU", atMost: 0.1 };
}

export default async function (): Promise<Measurement[]> {
  return [
    await meanCall("travel", travelEnvironment, tripCalls),
    await meanCall("shopping", shoppingEnvironment, cartCalls),
  ];
}

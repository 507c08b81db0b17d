import { YUAN } from "../../model/money.js";
import { formatClock, parseClock } from "../../model/time.js";
import { TABLES } from "../../model/travel/sandbox.js";

export const INN = "Plum Inn - Old Town";
export const DUCK = "Duck, Duck, Goose (East Branch)";

const HOTELS = { [INN]: 300, "Cheap Beds": 100 };
const SIGHTS = { Tower: 30, Museum: 50, Park: 0, Garden: 10 };
const RESTAURANTS = { [DUCK]: 60, Noodles: 20.5, Grill: 80, "Night Owl": 40 };
const PLACES = ["Birch Station", "Birch Airport", ...[HOTELS, SIGHTS, RESTAURANTS].flatMap(Object.keys)];

export const at = (name) => ({ latitude: `30.${100000 + PLACES.indexOf(name)}`, longitude: "120.000000" });
export const point = (name) => Object.values(at(name)).join();
const row = (table, cells) =>
  Object.fromEntries(TABLES[table].columns.map((column) => [column, String(cells[column] ?? "")]));

/** "T1 Alder>Birch 12:00 14:00": a segment between two cities' stations or airports. */
function segment(table, route, date, text, cells = {}) {
  const [number, ends, departs, arrives] = text.split(" ");
  const [from, to] = ends.split(">").map((city) => `${city} ${table === "trains" ? "Station" : "Airport"}`);
  const [origin_city, destination_city] = date === "04" ? ["Alder", "Birch"] : ["Birch", "Alder"];
  return row(table, {
    origin_city,
    destination_city,
    dep_date: `2026-05-${date}`,
    dep_station_name: from,
    arr_station_name: to,
    dep_datetime: `2026-05-${date} ${departs}:00`,
    arr_datetime: `2026-05-${date} ${arrives}:00`,
    duration: parseClock(arrives) - parseClock(departs),
    train_no: number,
    flight_no: number,
    seat_class: "Second",
    price: 100,
    segment_index: 1,
    route_index: route,
    ...cells,
  });
}

const sandbox = {
  trains: [
    segment("trains", 1, "04", "T1 Alder>Birch 12:00 14:00"),
    segment("trains", 2, "04", "T1 Alder>Birch 12:00 14:00", { seat_class: "First", price: 200 }),
    segment("trains", 3, "04", "T2 Alder>Birch 12:00 14:00", { seat_status: 4 }),
    segment("trains", 10, "04", "T3 Alder>Cedar 11:00 12:30"),
    segment("trains", 10, "04", "T4 Cedar>Birch 13:00 14:00", { segment_index: 2 }),
    segment("trains", 5, "04", "T5 Alder>Birch 20:00 14:00", { arr_datetime: "2026-05-05 14:00:00" }),
  ],
  flights: [segment("flights", 1, "06", "F9 Birch>Alder 10:00 11:00", { price: 500, seat_status: 5 })],
  hotels: Object.entries(HOTELS).map(([name, price]) =>
    row("hotels", { name, price, hotel_star: 3, score: price / 100, ...at(name) }),
  ),
  attractions: Object.entries(SIGHTS).map(([name, ticket_price]) =>
    row("attractions", {
      attraction_name: name,
      attraction_type: name === "Museum" ? "Art" : "Outdoors",
      ticket_price,
      opening_time: name === "Park" ? "Open 24 Hours" : "09:00",
      closing_time: name === "Park" ? "Open 24 Hours" : "17:00",
      closing_dates: name === "Museum" ? "Sunday,Monday" : "",
      min_visit_hours: 1,
      max_visit_hours: 2,
      ...at(name),
    }),
  ),
  restaurants: Object.entries(RESTAURANTS).map(([name, price_per_person]) =>
    row("restaurants", {
      restaurant_name: name,
      price_per_person,
      opening_time: name === "Night Owl" ? "18:00" : "11:00",
      closing_time: name === "Night Owl" ? "03:00" : "21:00",
      nearby_attraction_name: "Tower",
      query_latitude: at("Tower").latitude,
      query_longitude: at("Tower").longitude,
      ...at(name),
    }),
  ),
  locations: PLACES.map((poi_name) => row("locations", { poi_name, ...at(poi_name) })),
  roads: {
    given: PLACES.flatMap((from) =>
      PLACES.filter((to) => to !== from).map((to) => `"${point(from)}","${point(to)}",4000,10,20\n`),
    ).join(""),
  },
};

/** Three days from a Monday, for five people in two rooms. Every road takes 10 minutes and costs 20. */
export const problem = {
  language: "en",
  currency: YUAN,
  trip: { origin: "Alder", destination: "Birch", departDate: "2026-05-04", days: 3, people: 5, rooms: 2 },
  constraints: [
    { kind: "hotel_highest_rated", params: {} },
    { kind: "restaurant_must_eat_named", params: { restaurant_name: DUCK } },
  ],
  sandbox,
  glossaries: {},
};
export const key = { hotel_highest_rated: { hotel: INN }, restaurant_must_eat_named: { restaurant: DUCK } };

export const DAYS = [
  `12:00; T1 Alder>Birch 14:00; Tower 15:40; ${DUCK} @17:00 18:00; ${INN} 24:00`,
  `09:00; Museum 11:10; Noodles 12:20; Park 14:00; Grill @18:00 19:00; ${INN} 24:00`,
  "09:00; Birch Airport @10:00; F9 Birch>Alder 11:00",
];

/**
 * A plan from days in shorthand: the start, then each stop with the time that it ends, and "@time" to wait first.
 * Taxis are put in, and everything is billed truly.
 */
export function planOf(days = DAYS) {
  const sums = { transportation: 0, accommodation: 0, meals: 0, attractions_and_tickets: 0, other: 0 };
  let place = "";
  const daily_plans = days.map((text, index) => {
    let [now, ...stops] = text.split("; ");
    const activities = [];
    const add = (until, type, details) => {
      activities.push({ time_slot: `${now}-${until}`, type, details });
      now = until;
    };
    for (const stop of stops) {
      const [, name, wait, until] = /^(.*?)(?: @(\d\d:\d\d))?(?: (\d\d:\d\d))?$/.exec(stop);
      const [, number, from, to] = /^(\w+) (\w+)>(\w+)$/.exec(name) ?? [];
      if (!number && name !== place) {
        add(formatClock(parseClock(now) + 10), "travel_city", {
          from: place,
          to: name,
          distance: "4km",
          duration: "10min",
          cost: 20,
        });
        sums.transportation += 2 * 20;
        place = name;
      }
      if (wait) add(wait, "buffer", { description: "Wait, and rest" });
      if (number) {
        const [mode, stopsAt, cost] = number[0] === "T" ? ["train", "Station", 100] : ["flight", "Airport", 500];
        if (!activities.some(({ type }) => type === "travel_intercity_public")) sums.transportation += 5 * cost;
        place = `${to} ${stopsAt}`;
        add(until, "travel_intercity_public", { mode, number, from: `${from} ${stopsAt}`, to: place, cost });
      } else if (name in SIGHTS) {
        add(until, "attraction", { name, city: "Birch", cost: SIGHTS[name] });
        sums.attractions_and_tickets += 5 * SIGHTS[name];
      } else if (name in RESTAURANTS) {
        add(until, "meal", { meal_type: "Meal", name, cost: RESTAURANTS[name] });
        sums.meals += 5 * RESTAURANTS[name];
      } else if (name in HOTELS) add(until, "hotel", { activity: "Rest", name });
    }
    const isLast = index === days.length - 1;
    if (!isLast) sums.accommodation += 2 * HOTELS[place];
    return {
      day_number: index + 1,
      current_city: index === 0 ? "from Alder to Birch" : isLast ? "from Birch to Alder" : "Birch",
      ...(!isLast && { accommodation: { name: place, price_per_night: HOTELS[place] } }),
      activities,
    };
  });
  const total_estimated_budget = Object.values(sums).reduce((total, sum) => total + sum);
  return { budget_summary: { ...sums, total_estimated_budget, currency: "CNY" }, daily_plans };
}

export const failedChecks = (score) => Object.keys(score.checks).filter((check) => !score.checks[check]);

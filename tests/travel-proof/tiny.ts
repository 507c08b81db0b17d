import { YUAN } from "../../model/money.js";
import { addDays, formatClock } from "../../model/time.js";
import { TABLES } from "../../model/travel/sandbox.js";

/** A Monday. */
export const DEPARTURE = "2026-05-04";

const row = (table, cells) =>
  Object.fromEntries(TABLES[table].columns.map((column) => [column, String(cells[column] ?? "")]));
const dateTime = (date, minutes) => `${addDays(date, Math.floor(minutes / 1440))} ${formatClock(minutes)}:00`;
const clock = (minutes) => (minutes === 1440 ? "24:00" : formatClock(minutes));
const hoursOf = ({ opens, closes }) =>
  opens === undefined
    ? { opening_time: "Open 24 Hours", closing_time: "Open 24 Hours" }
    : { opening_time: clock(opens), closing_time: clock(closes) };

function journeyRows(journey, days, routeIndex) {
  const {
    mode = "train",
    back,
    number,
    station = "Central",
    departs,
    arrives,
    price = 50,
    seats = "",
    change,
  } = journey;
  const date = back ? addDays(DEPARTURE, days - 1) : DEPARTURE;
  const [from, to] = back ? [station, "Home Station"] : ["Home Station", station];
  const segments = change
    ? [
        [number, from, "Junction", departs, change.at],
        [change.number, "Junction", to, change.at + 20, arrives],
      ]
    : [[number, from, to, departs, arrives]];
  return segments.map(([segmentNumber, start, end, leaves, lands], index) =>
    row(`${mode}s`, {
      origin_city: back ? "Portby" : "Homeford",
      destination_city: back ? "Homeford" : "Portby",
      dep_date: date,
      dep_station_name: start,
      arr_station_name: end,
      dep_datetime: dateTime(date, leaves),
      arr_datetime: dateTime(date, lands),
      duration: journey.duration ?? lands - leaves,
      [`${mode}_no`]: segmentNumber,
      seat_class: journey.seatClass ?? "Standard",
      seat_status: seats,
      price,
      segment_index: index + 1,
      route_index: routeIndex,
    }),
  );
}

/**
 * A problem from a short description of a town. Times are minutes and prices yuan. Every restaurant is listed near the
 * first attraction, and `road(from, to)` gives `{ minutes, fare }` between two names, or nothing.
 */
export function problemOf(town) {
  const { days, people = 2, journeys, hotels, attractions, restaurants, road, constraints } = town;
  const stations = [...new Set(journeys.map(({ station = "Central" }) => station))];
  const names = [...new Set([...stations, ...[hotels, attractions, restaurants].flat().map(({ name }) => name)])];
  const at = (name) => ({ latitude: (30 + names.indexOf(name) / 1000).toFixed(6), longitude: "120.000000" });
  const point = (name) => `"${at(name).latitude},${at(name).longitude}"`;
  const roads = names.flatMap((from) =>
    names.flatMap((to) => {
      const way = from !== to && road(from, to);
      return way ? `${point(from)},${point(to)},${way.minutes * 300},${way.minutes},${way.fare}\n` : [];
    }),
  );
  const rowsBy = (mode) =>
    journeys.flatMap((journey, index) => ((journey.mode ?? "train") === mode ? journeyRows(journey, days, index) : []));
  const anchor = attractions[0].name;
  const sandbox = {
    trains: rowsBy("train"),
    flights: rowsBy("flight"),
    hotels: hotels.map(({ name, price, score = 4.5 }) =>
      row("hotels", { name, ...at(name), price, score, hotel_star: 3 }),
    ),
    attractions: attractions.map(({ name, price = 0, least = 60, most = 180, closed, type, rating = 4.5, ...hours }) =>
      row("attractions", {
        attraction_name: name,
        attraction_type: type,
        ...at(name),
        ...hoursOf(hours),
        rating,
        closing_dates: closed,
        min_visit_hours: least / 60,
        max_visit_hours: most / 60,
        ticket_price: price,
      }),
    ),
    restaurants: restaurants.map(({ name, price = 30, rating = 4.2, tags, cuisine, ...hours }) =>
      row("restaurants", {
        restaurant_name: name,
        ...at(name),
        ...hoursOf(hours),
        price_per_person: price,
        cuisine,
        tags,
        rating,
        nearby_attraction_name: anchor,
        query_latitude: at(anchor).latitude,
        query_longitude: at(anchor).longitude,
      }),
    ),
    locations: names.map((name) => row("locations", { poi_name: name, ...at(name) })),
    roads: { given: roads.join("") },
  };
  return {
    language: "en",
    currency: YUAN,
    trip: { origin: "Homeford", destination: "Portby", departDate: DEPARTURE, days, people, rooms: 1 },
    constraints: Object.entries(constraints).map(([name, params]) => ({ kind: name.split("#")[0], params })),
    sandbox,
    glossaries: {},
  };
}

const at = (hour, minute = 0) => hour * 60 + minute;

/** Two days with time for everything, and one key. */
export const PORTBY = {
  days: 2,
  journeys: [
    { number: "T1", departs: at(8), arrives: at(10, 30), price: 50 },
    { number: "T3", departs: at(13), arrives: at(15, 30), price: 60 },
    { number: "T2", back: true, departs: at(17), arrives: at(19, 30) },
  ],
  hotels: [
    { name: "Harbour Inn", price: 200, score: 4.8 },
    { name: "Grand Hotel", price: 900, score: 4.6 },
  ],
  attractions: [
    { name: "Old Fort", type: "History", rating: 4.9, opens: at(9), closes: at(17) },
    { name: "Mint Museum", type: "History", price: 20, opens: at(9), closes: at(17) },
    { name: "Sea Walk", type: "Nature" },
    { name: "Rose Garden", type: "Nature", rating: 4.1 },
  ],
  restaurants: [
    { name: "Crab Shack", tags: "Terrace", opens: at(11), closes: at(22) },
    ...["Noodle Bar", "Pie Shop", "Tea Room"].map((name) => ({ name, opens: at(11), closes: at(22) })),
  ],
  road: () => ({ minutes: 15, fare: 12 }),
  constraints: {
    train_cheapest_direct: { direction: "outbound" },
    hotel_highest_rated: {},
    restaurant_specific_tag_nearby: { attraction_name: "Old Fort", required_tag: "Terrace" },
    attraction_type_highest_rated: { attraction_type: "History" },
  },
};

export const PORTBY_KEY = {
  train_cheapest_direct: { outbound: "T1" },
  hotel_highest_rated: { hotel: "Harbour Inn" },
  restaurant_specific_tag_nearby: { restaurant: "Crab Shack" },
  attraction_type_highest_rated: { attractions: ["Old Fort"] },
};

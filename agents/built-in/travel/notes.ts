import type { Language } from "../../../model/language.js";
import { lookUp, type Tools } from "../../../model/player.js";
import { DIRECTIONS, journeysOf, legOf } from "../../../model/travel/journeys.js";
import type { TravelProblem, Trip } from "../../../model/travel/problem.js";
import type { Requirement } from "../../../model/travel/requirement.js";
import { pointOf } from "../../../model/travel/roads.js";
import { TABLES, type TableName, type TableRow, type TravelSandbox } from "../../../model/travel/sandbox.js";
import { placesAskedBy } from "../../../model/travel/select.js";
import { meaningsOf } from "../../../templates/travel/kinds.js";

/** What a travel question states. Which constraints only the whole trip decides is no part of it. */
export type TravelWishes = Pick<TravelProblem, "language" | "currency" | "trip" | "constraints">;

/** An agent's own copy of the tables, written down from the tools' results. */
export type Notes = Omit<TravelSandbox, "roads">;

type Shown = Readonly<Record<string, unknown>>;

function rowOf<Name extends TableName>(table: Name, cells: Shown): TableRow<Name> {
  const cell = (value: unknown): string => (Array.isArray(value) ? value.join(";") : String(value ?? ""));
  return Object.fromEntries(TABLES[table].columns.map((column) => [column, cell(cells[column])])) as TableRow<Name>;
}

function noteJourneys<Name extends "trains" | "flights">(table: Name, trip: Trip, tools: Tools): TableRow<Name>[] {
  return DIRECTIONS.flatMap((direction) => {
    const { from, to, date } = legOf(trip, direction);
    const tool = table === "trains" ? "query_train_info" : "query_flight_info";
    const journeys = lookUp<(Shown | Shown[])[]>(tools, tool, { origin: from, destination: to, depDate: date }) ?? [];
    return journeys.flat().flatMap(({ price, ...segments }, route) =>
      (Object.values(segments) as Shown[]).map((segment, index) =>
        rowOf(table, {
          ...segment,
          origin_city: from,
          destination_city: to,
          dep_date: date,
          dep_station_name: segment.depStationName,
          arr_station_name: segment.arrStationName,
          dep_datetime: segment.depDateTime,
          arr_datetime: segment.arrDateTime,
          train_no: segment.marketingTransportNo,
          flight_no: segment.marketingTransportNo,
          train_type: segment.marketingTransportName,
          airline: segment.marketingTransportName,
          seat_class: segment.seatClassName,
          seat_status: segment["Remaining Seats"] ?? segment.剩余票数量,
          price,
          segment_index: index + 1,
          route_index: route + 1,
        }),
      ),
    );
  });
}

function noteHotels(trip: Trip, tools: Tools): TableRow<"hotels">[] {
  const stay = {
    destination: trip.destination,
    checkinDate: trip.departDate,
    checkoutDate: legOf(trip, "inbound").date,
  };
  return (lookUp<Shown[]>(tools, "query_hotel_info", stay) ?? []).map((hotel) =>
    rowOf("hotels", { ...hotel, decoration_time: hotel.decorationTime, hotel_star: hotel.hotelStar }),
  );
}

const AFTER_A_NAME: Readonly<Record<Language, string>> = { en: ", ", zh: "，" };
const MOST_PARTS_IN_A_NAME = 4;

/** The record's lines go by their position, since their labels differ by language and a description may have several. */
function attractionIn(record: string): TableRow<"attractions"> {
  const values = record.split("\n").map((line) => line.slice(line.indexOf("：") + 1));
  const figuresIn = (value = ""): string[] => value.match(/-?\d+(?:\.\d+)?/g) ?? [];
  const [latitude, longitude] = figuresIn(values[4]);
  const [rating, hours = "", closing_dates, shortest, longest, price, attraction_type] = values.slice(-7);
  const [opening_time, closing_time = opening_time] = hours.split(/ (?:to|至) /);
  return rowOf("attractions", {
    attraction_name: values[1],
    attraction_type,
    latitude,
    longitude,
    rating: figuresIn(rating)[0],
    opening_time,
    closing_time,
    closing_dates,
    min_visit_hours: figuresIn(shortest)[0],
    max_visit_hours: figuresIn(longest)[0],
    ticket_price: figuresIn(price)[0],
  });
}

function noteAttractions({ trip, language }: TravelWishes, tools: Tools): TableRow<"attractions">[] {
  const listing = tools.call("recommend_attractions", { city: trip.destination }).text.split("\n").slice(2);
  const found = new Map<string, TableRow<"attractions">>();
  for (const line of listing) {
    // The listing is prose and a name may hold a comma, so it grows until the tool knows it.
    const parts = line.split(AFTER_A_NAME[language]);
    for (let count = 1; count < parts.length && count <= MOST_PARTS_IN_A_NAME; count++) {
      const attraction_name = parts.slice(0, count).join(AFTER_A_NAME[language]);
      if (found.has(attraction_name)) continue;
      const { text, misuse } = tools.call("query_attraction_details", { attraction_name });
      if (misuse) continue;
      found.set(attraction_name, attractionIn(text));
      break;
    }
  }
  return [...found.values()];
}

export function locate(poi_name: string, tools: Tools): TableRow<"locations"> | undefined {
  const place = lookUp<Shown>(tools, "search_location", { place_name: poi_name });
  return place && rowOf("locations", { ...place, poi_name });
}

type Meal = Extract<Requirement, { type: "meal" }>;

function restaurantsNamedBy({ filters }: Meal): readonly string[] {
  return filters.flatMap((filter) =>
    filter.field !== "name" ? [] : "oneOf" in filter ? filter.oneOf : "equals" in filter ? [String(filter.equals)] : [],
  );
}

/** Enough lists of restaurants for any trip, in a city with hundreds of attractions too. */
const MOST_NEIGHBOURHOODS = 40;

/** Looks up everything but the roads, which are too many. */
export function takeNotes(wishes: TravelWishes, tools: Tools): Notes {
  const { trip } = wishes;
  const requirements = meaningsOf(wishes).flatMap((meaning) => meaning.requirements);
  const meals = requirements.filter((it) => it.type === "meal");
  const [trains, flights] = [noteJourneys("trains", trip, tools), noteJourneys("flights", trip, tools)];
  const hotels = noteHotels(trip, tools);
  const attractions = noteAttractions(wishes, tools);

  const timetable = { trains, flights, hotels, attractions, restaurants: [], locations: [], roads: {} };
  const stations = DIRECTIONS.flatMap((direction) =>
    journeysOf(timetable, trip, direction).map(({ from, to }) => (direction === "outbound" ? to : from)),
  );
  const anchors = requirements.flatMap((it) => ("near" in it ? (it.near ?? []) : []));
  const locations = [...new Set([...anchors, ...stations])].flatMap((name) => locate(name, tools) ?? []);

  const centres = [
    ...locations.filter(({ poi_name }) => anchors.includes(poi_name)),
    ...attractions.slice(0, MOST_NEIGHBOURHOODS),
  ];
  const restaurantOf = (shown: Shown, centre: Shown = {}): TableRow<"restaurants"> =>
    rowOf("restaurants", {
      ...shown,
      restaurant_name: shown.name,
      query_latitude: centre.latitude,
      query_longitude: centre.longitude,
    });
  const listed = [...new Map(centres.map((centre) => [pointOf(centre), centre])).values()].flatMap((centre) => {
    const { latitude, longitude } = centre;
    const list = lookUp<Shown[]>(tools, "recommend_restaurants", { latitude, longitude }) ?? [];
    return list.map((shown) => restaurantOf(shown, centre));
  });
  const named = [...meals.flatMap(restaurantsNamedBy), ...placesAskedBy(requirements, "meal")]
    .filter((name) => !listed.some(({ restaurant_name }) => restaurant_name === name))
    .flatMap<Shown>((restaurant_name) => lookUp<Shown>(tools, "query_restaurant_details", { restaurant_name }) ?? [])
    .map((shown) => restaurantOf({ ...shown, nearby_attraction_name: "" }));
  return { trains, flights, hotels, attractions, restaurants: [...listed, ...named], locations };
}

import { distinct } from "../../model/collections.js";
import type { Reach } from "../../model/environment.js";
import { addDays } from "../../model/time.js";
import type { Activity, Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import type { Direction, Requirement } from "../../model/travel/requirement.js";
import { type Point, pointOf } from "../../model/travel/roads.js";
import { placesAskedBy } from "../../model/travel/select.js";
import { meaningsOf } from "../../templates/travel/kinds.js";
import { Explorer } from "../explorer.js";
import type { ShownJourney } from "./journeys.js";
import { TRAVEL_TOOLS } from "./session.js";

interface ShownPlace {
  readonly name: string;
  readonly latitude: string;
  readonly longitude: string;
}

/** The names that the tools have shown so far. Only these, and the question's, are ever put into a call. */
class Survey extends Explorer {
  readonly numbers: Readonly<Record<Direction, Set<unknown>>> = { outbound: new Set(), inbound: new Set() };
  readonly stations = new Set<string>();
  readonly hotels = new Set<string>();
  readonly attractions = new Set<string>();
  readonly restaurants = new Set<string>();
  readonly named = new Set<string>();
  private readonly shownPoints = new Map<string, Point>();
  private readonly located = new Map<string, Point>();

  learn(names: Set<string>, place: ShownPlace): void {
    names.add(place.name.trim());
    this.shownPoints.set(place.name.trim(), pointOf(place));
  }

  locate(name: string): Point | undefined {
    if (this.located.has(name)) return this.located.get(name);
    const sources = [this.named, this.stations, this.hotels, this.attractions, this.restaurants];
    if (!sources.some((names) => names.has(name.trim()))) return undefined;
    const place = this.read<ShownPlace>("search_location", { place_name: name });
    if (!place) return this.shownPoints.get(name.trim());
    this.located.set(name, pointOf(place));
    return this.located.get(name);
  }

  restaurantsNear(name: string): ShownPlace[] {
    const [latitude, longitude] = this.locate(name)?.split(",") ?? [];
    const listed = (latitude && this.read<ShownPlace[]>("recommend_restaurants", { latitude, longitude })) || [];
    for (const restaurant of listed) this.learn(this.restaurants, restaurant);
    return listed;
  }

  hasRoad(origin: Point | undefined, destination: Point | undefined): boolean {
    return !!origin && !!destination && this.read("query_road_route_info", { origin, destination }) !== undefined;
  }
}

function surveyJourneys(survey: Survey, { trip }: TravelProblem, requirements: readonly Requirement[]): void {
  const legs = {
    outbound: { origin: trip.origin, destination: trip.destination, depDate: trip.departDate },
    inbound: { origin: trip.destination, destination: trip.origin, depDate: addDays(trip.departDate, trip.days - 1) },
  };
  for (const direction of ["outbound", "inbound"] as const) {
    const asked = requirements.flatMap((wish) =>
      wish.type === "journey" && wish.direction === direction ? [wish.mode] : [],
    );
    for (const mode of asked.length > 0 ? asked : ["train", "flight"]) {
      const journeys = survey.read<(ShownJourney | ShownJourney[])[]>(`query_${mode}_info`, legs[direction]) ?? [];
      for (const segment of journeys.flat().flatMap((journey) => Object.values(journey))) {
        if (typeof segment !== "object" || segment === null) continue;
        survey.numbers[direction].add(String(segment.marketingTransportNo).trim());
        survey.stations.add(String(direction === "outbound" ? segment.arrStationName : segment.depStationName).trim());
      }
    }
  }
}

function surveyCity(survey: Survey, { trip, sandbox }: TravelProblem): void {
  const stay = { checkinDate: trip.departDate, checkoutDate: addDays(trip.departDate, trip.days - 1) };
  const hotels = survey.read<ShownPlace[]>("query_hotel_info", { destination: trip.destination, ...stay });
  for (const hotel of hotels ?? []) survey.learn(survey.hotels, hotel);
  const listing = survey.ask("recommend_attractions", { city: trip.destination }) ?? "";
  // The listing is prose and names may hold commas, so the table says where a listed name ends.
  for (const { attraction_name: name, latitude, longitude } of sandbox.attractions) {
    const details = listing.includes(`\n${name}`) && survey.ask("query_attraction_details", { attraction_name: name });
    if (details) survey.learn(survey.attractions, { name, latitude, longitude });
  }
}

/** The restaurants that a wish leads to, with the road to each where distance decides. */
function surveyMeal(survey: Survey, { near, filters, rank }: Extract<Requirement, { type: "meal" }>): string[] {
  if (near !== undefined) {
    survey.named.add(near.trim());
    const listed = survey.restaurantsNear(near);
    const needsRoads = [rank, ...filters].some((part) => part?.field === "distance");
    return listed
      .filter((place) => !needsRoads || survey.hasRoad(survey.locate(near), pointOf(place)))
      .map(({ name }) => name);
  }
  const names = filters.flatMap((filter) =>
    filter.field !== "name" ? [] : "oneOf" in filter ? filter.oneOf : "equals" in filter ? [String(filter.equals)] : [],
  );
  if (names.length === 0)
    return [...survey.attractions].flatMap((place) => survey.restaurantsNear(place).map(({ name }) => name));
  const found = names.flatMap(
    (restaurant_name) => survey.read<ShownPlace>("query_restaurant_details", { restaurant_name }) ?? [],
  );
  for (const restaurant of found) survey.learn(survey.restaurants, restaurant);
  return found.map(({ name }) => name);
}

function surveyHotelsNear(survey: Survey, place: string): void {
  survey.named.add(place.trim());
  const measured = [...survey.hotels].filter((hotel) => survey.hasRoad(survey.locate(hotel), survey.locate(place)));
  if (measured.length === 0) survey.miss(`The tools give no road from a hotel to ${place}`);
}

function surveyReference(survey: Survey, activities: readonly Activity[]): void {
  const stops = activities.flatMap(({ type, details }) =>
    type === "attraction" || type === "hotel" ? [details.name] : [],
  );
  const places = distinct([...stops, ...survey.attractions, ...survey.stations, ...survey.hotels]);
  for (const { type, details } of activities) {
    if (type !== "meal") continue;
    while (!survey.restaurants.has(details.name) && places.length > 0) survey.restaurantsNear(places.shift() ?? "");
    if (!survey.restaurants.has(details.name))
      survey.miss(`${details.name} is listed near no place that the tools name`);
  }
  for (const { type, details } of activities) {
    if (type === "travel_city" && !survey.hasRoad(survey.locate(details.from), survey.locate(details.to))) {
      survey.miss(`The tools give no road from ${details.from} to ${details.to}`);
    }
  }
}

/**
 * Looks the trip up through its tools, starting from the question's cities, dates and names. The key and the
 * reference only say what must turn up. Without a reference, the count covers the key's facts alone.
 */
export function reachTrip(problem: TravelProblem, key: TravelKey, reference?: Plan): Reach {
  const survey = new Survey({ call: (tool, args) => TRAVEL_TOOLS.replyTo(tool, args, { problem, rules: "strict" }) });
  const meanings = meaningsOf(problem);
  surveyJourneys(
    survey,
    problem,
    meanings.flatMap(({ requirements }) => requirements),
  );
  surveyCity(survey, problem);
  const need = (shown: ReadonlySet<unknown>, name: string | undefined, sort: string): void => {
    if (name !== undefined && !shown.has(name.trim()))
      survey.miss(`The question's words lead no tool to the ${sort} ${name}`);
  };
  for (const { kind, requirements } of meanings) {
    const { outbound, inbound, hotel, restaurant, attractions = [] } = key[kind] ?? {};
    const found = requirements.flatMap((wish) => (wish.type === "meal" ? surveyMeal(survey, wish) : []));
    need(survey.numbers.outbound, outbound, "outward journey");
    need(survey.numbers.inbound, inbound, "return journey");
    need(survey.hotels, hotel, "hotel");
    for (const wish of requirements) if (wish.type === "hotel" && wish.near) surveyHotelsNear(survey, wish.near);
    need(new Set(found.map((name) => name.trim())), restaurant, "restaurant");
    for (const name of attractions) need(survey.attractions, name, "attraction");
  }
  for (const name of placesAskedBy(
    meanings.flatMap(({ requirements }) => requirements),
    "meal",
  )) {
    need(new Set(surveyMeal(survey, { type: "meal", filters: [{ field: "name", equals: name }] })), name, "restaurant");
  }
  const days = reference?.daily_plans ?? [];
  days.forEach(({ activities }, index) => {
    for (const { type, details } of activities) {
      if (type === "travel_intercity_public")
        need(survey.numbers[index === 0 ? "outbound" : "inbound"], details.number, "journey");
      if (type === "hotel") need(survey.hotels, details.name, "hotel");
      if (type === "attraction") need(survey.attractions, details.name, "attraction");
    }
  });
  surveyReference(
    survey,
    days.flatMap(({ activities }) => activities),
  );
  return survey.reach();
}

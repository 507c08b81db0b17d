import { fromCents } from "../../../model/money.js";
import { formatClock } from "../../../model/time.js";
import { type Facts, isSamePlace } from "../facts.js";
import type { Line } from "../itinerary.js";
import { type Dimension, type JudgedTrip, journeyOn } from "../judged-trip.js";
import { amountOf, priceAgrees, showPrice } from "../prices.js";
import { type Journey, seatsOn } from "../timetable.js";

const ROAD_SLACK_MINUTES = 5;

function* listed(where: string, sort: string, name: string, cost: unknown, price?: string): Iterable<string> {
  if (price === undefined) yield `${where}: there is no ${sort} named "${name}"`;
  else if (!priceAgrees(cost, price))
    yield `${where}: ${name} costs ${Number(price)}, and the plan has ${showPrice(cost)}`;
}

function* accommodation({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { number, isLast, lodging, lines } of days) {
    if (lodging?.name && !(isLast && lodging.name === "-")) {
      yield* listed(`Day ${number}`, "hotel", lodging.name, lodging.price, facts.hotels.get(lodging.name)?.price);
    }
    for (const { type, name, where } of isLast ? [] : lines) {
      if (type === "hotel" && name && !facts.hotels.has(name)) yield `${where}: there is no hotel named "${name}"`;
    }
  }
}

function* attractions({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name, cost } of days.flatMap((day) => day.visits)) {
    yield* listed(where, "attraction", name, cost, facts.attractions.get(name)?.ticket_price);
  }
}

function* meals({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name, cost } of days.flatMap((day) => day.meals)) {
    yield* listed(where, "restaurant", name, cost, facts.restaurants.get(name)?.price_per_person);
  }
}

function* transportation({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, number, from, to, cost } of days.flatMap((day) => day.journeys)) {
    const numbered = facts.segments.filter((segment) => segment.number === number);
    const prices = numbered.filter(({ mode }) => mode === numbered[0]?.mode).map(({ row }) => row.price);
    const fare = amountOf(cost);
    if (!number || !from || !to || cost === undefined || cost === "") {
      yield `${where}: a journey needs its number, both stations and its price`;
    } else if (prices.length === 0) {
      yield `${where}: there is no flight or train ${number}`;
    } else if (fare !== undefined && !prices.some((price) => priceAgrees(fare, price))) {
      yield `${where}: ${number} costs ${[...new Set(prices.map(Number))].join(" or ")}, and the plan has ${fare}`;
    }
  }
}

function showJourney(journey: Journey): string {
  const segments = journey.map(
    ({ mode, number, from, to, departs, arrives }) =>
      `${formatClock(departs)}-${formatClock(arrives)} ${mode} ${number}, ${from} - ${to}`,
  );
  return `${segments.join(", then ")}, at ${Number(journey[0].row.price)}`;
}

function* timetableMatch(judged: JudgedTrip): Iterable<string> {
  for (const day of judged.days) {
    const [first] = day.journeys;
    if (!first || journeyOn(judged, day)) continue;
    const meant = judged.passages.get(day)?.offered.find((journey) => journey[0].number === first.number);
    yield meant
      ? `${first.where}: the journey differs from the timetable, which has ${showJourney(meant)}`
      : `${first.where}: no journey in that direction starts with ${first.number || "this line"} on that date`;
  }
}

function* seatsAvailable(judged: JudgedTrip): Iterable<string> {
  for (const day of judged.days) {
    const journey = journeyOn(judged, day);
    if (!journey || seatsOn(journey) >= judged.trip.people) continue;
    yield `Day ${day.number}: ${journey[0].number} has seats for ${seatsOn(journey)}, and the party is ${judged.trip.people}`;
  }
}

export function* cityTripFaults(facts: Facts, { where, from, to, cost, exactSlot }: Line): Iterable<string> {
  const unknown = [from, to].find((place) => !facts.pointOf(place));
  if (unknown !== undefined) {
    yield `${where}: there is no place named "${unknown}"`;
    return;
  }
  if (isSamePlace(facts, from, to)) {
    if (amountOf(cost) !== 0) yield `${where}: ${from} and ${to} are at the same point, so the trip costs 0`;
    return;
  }
  const road = facts.road(from, to);
  if (!road) {
    yield `${where}: there is no road from ${from} to ${to}`;
    return;
  }
  if (!priceAgrees(amountOf(cost), fromCents(road.fare))) {
    yield `${where}: the fare from ${from} to ${to} is ${fromCents(road.fare)}, and the plan has ${showPrice(cost)}`;
  }
  if (!exactSlot || Math.abs(exactSlot.end - exactSlot.start - road.minutes) > ROAD_SLACK_MINUTES) {
    yield `${where}: the road from ${from} to ${to} takes ${road.minutes} minutes`;
  }
}

function* cityTravelMatch({ days, facts }: JudgedTrip): Iterable<string> {
  for (const line of days.flatMap((day) => day.cityTrips)) yield* cityTripFaults(facts, line);
}

export const sandboxCompliance: Dimension = {
  name: "Sandbox Compliance",
  official: {
    validated_accommodation: accommodation,
    validated_attractions: attractions,
    validated_meals: meals,
    validated_transportation: transportation,
  },
  strict: { timetable_match: timetableMatch, seats_available: seatsAvailable, city_travel_match: cityTravelMatch },
};

import { sumOf } from "../../model/collections.js";
import { type Cents, formatMoney, toCents } from "../../model/money.js";
import { formatClock } from "../../model/time.js";
import { type FieldValue, passes } from "../../model/travel/filter.js";
import type { Fields, Filter, Requirement } from "../../model/travel/requirement.js";
import { isSamePlace } from "./facts.js";
import type { JudgedTrip } from "./judged-trip.js";
import { dayOfJourney } from "./key-checks.js";
import { amountOf } from "./prices.js";
import { timelineOf } from "./timeline.js";
import { type Journey, seatsOn } from "./timetable.js";
import { computedTotals, trueTotals } from "./totals.js";

type Of<Type extends Requirement["type"]> = Extract<Requirement, { type: Type }>;

/** A field that each segment has gives a value for each. */
const JOURNEY_FIELDS: Readonly<Record<Fields["journey"], (journey: Journey) => (string | number)[]>> = {
  segments: (journey) => [journey.length],
  price: ([first]) => [toCents(Number(first.row.price))],
  duration: (journey) => [sumOf(journey, ({ row }) => Number(row.duration))],
  departs: ([first]) => [first.departs],
  arrives: (journey) => journey.slice(-1).map((segment) => segment.arrives),
  seatClass: (journey) => journey.map(({ row }) => row.seat_class),
  carrier: (journey) => journey.map((segment) => segment.carrier),
  manufacturer: (journey) => journey.map((segment) => segment.manufacturer),
};

function journeyPasses(journey: Journey, filter: Filter<Fields["journey"]>): boolean {
  return JOURNEY_FIELDS[filter.field](journey).every((value) => {
    if ("equals" in filter) return value === filter.equals;
    if ("oneOf" in filter) return filter.oneOf.includes(String(value));
    if ("contains" in filter) return String(value).includes(filter.contains);
    return Number(value) >= (filter.min ?? Number(value)) && Number(value) <= (filter.max ?? Number(value));
  });
}

/** A key names only a number, which several journeys may share: another class, or another change. */
function* journeyVariant({ direction, filters }: Of<"journey">, judged: JudgedTrip): Iterable<string> {
  const day = dayOfJourney(judged, direction);
  const { offered = [], taken = [] } = (day && judged.passages.get(day)) ?? {};
  const number = taken[0]?.[0].number;
  const wished = offered.filter(
    (journey) =>
      journey[0].number === number &&
      seatsOn(journey) >= judged.trip.people &&
      filters.every((filter) => journeyPasses(journey, filter)),
  );
  if (wished.length > 0 && !wished.some((journey) => taken.includes(journey))) {
    yield `Day ${day?.number}: ${number} is offered in several ways, and the plan's is not the one asked for`;
  }
}

function* onDay({ place, day }: Of<"on-day">, { days }: JudgedTrip): Iterable<string> {
  if (!days[day - 1]?.visits.some((visit) => visit.name === place)) yield `${place} is not visited on day ${day}`;
}

function* inOrder({ first, second }: Of<"before">, { days }: JudgedTrip): Iterable<string> {
  const visited = days.flatMap((day) => day.visits.map((visit) => visit.name));
  const position = visited.indexOf(first);
  if (position < 0 || visited.indexOf(second) < position) yield `${first} must be visited, and ${second} after it`;
}

function* overspending({ on, max }: Of<"spending-cap">, judged: JudgedTrip): Iterable<string> {
  const spent = (judged.rules === "strict" ? trueTotals : computedTotals)(judged)[on];
  const show = (cents: Cents): string => formatMoney(cents, judged.problem.currency);
  const subject = on === "total" ? "The trip costs" : `Spending on ${on} is`;
  if (!(spent <= max)) yield `${subject} ${show(spent)}, more than ${show(max)}`;
}

function* travelCap({ max }: Of<"travel-cap">, { days, facts }: JudgedTrip): Iterable<string> {
  for (const day of days) {
    const minutes = sumOf(day.cityTrips, ({ from, to }) =>
      isSamePlace(facts, from, to) ? 0 : (facts.road(from, to)?.minutes ?? 0),
    );
    if (minutes > max) yield `Day ${day.number} has ${minutes} minutes of city travel, more than ${max}`;
  }
}

function* notBefore({ time }: Of<"not-before">, judged: JudgedTrip): Iterable<string> {
  for (const day of judged.days) {
    const early = timelineOf(judged, day).find((step) => step.start < time);
    if (early) yield `${early.line.where}: it starts before ${formatClock(time)}`;
  }
}

function* appointment({ activity, place, day, time, until }: Of<"appointment">, judged: JudgedTrip): Iterable<string> {
  const theDay = judged.days[day - 1];
  const lines = theDay?.[activity === "visit" ? "visits" : "meals"].filter(({ name }) => name === place) ?? [];
  const steps = theDay ? timelineOf(judged, theDay) : [];
  if (steps.some(({ line, start, end }) => lines.includes(line) && start === time && end >= until)) return;
  const lasting = until > time ? ` and lasts until ${formatClock(until)}` : "";
  yield `Day ${day} has no ${activity} at ${place} that starts at ${formatClock(time)}${lasting}`;
}

function* backBy({ time }: Of<"back-by">, judged: JudgedTrip): Iterable<string> {
  for (const day of judged.days.slice(0, -1)) {
    const steps = timelineOf(judged, day).filter(({ line }) => line.type !== "buffer");
    const lastOut = steps.findLastIndex(({ line }) => line.type !== "hotel");
    const ride = steps[lastOut];
    const back = ride?.line.type === "travel_city" ? ride.end : steps[lastOut + 1]?.start;
    if (back === undefined || back > time) yield `Day ${day.number} is not back at the hotel by ${formatClock(time)}`;
  }
}

function figuresOf(name: string, price: string, rating: string): Record<"name" | "price" | "rating", FieldValue> {
  const amount = amountOf(price);
  return { name, price: amount === undefined ? undefined : toCents(amount), rating: amountOf(rating) };
}

function* everyMeal(rule: Of<"every-meal">, { days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name } of days.flatMap((day) => day.meals)) {
    const row = facts.restaurants.get(name);
    if (!row) continue;
    const tags = row.tags.split(";").map((tag) => tag.trim());
    const fields = { ...figuresOf(name, row.price_per_person, row.rating), cuisine: row.cuisine, tags };
    const failed = rule.where.find((filter) => !passes(fields[filter.field], filter));
    if (failed) yield `${where}: ${name} breaks the rule for every meal, by its ${failed.field}`;
  }
}

function* avoid(rule: Of<"avoid">, { days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name } of days.flatMap((day) => day.visits)) {
    const row = facts.attractions.get(name);
    const fields = row && { ...figuresOf(name, row.ticket_price, row.rating), type: row.attraction_type.trim() };
    if (fields && rule.where.every((filter) => passes(fields[filter.field], filter))) {
      yield `${where}: ${name} is among the sights to avoid`;
    }
  }
}

const settledByTheKey = (): string[] => [];

const CHECKS: { readonly [Type in Requirement["type"]]: (wish: Of<Type>, judged: JudgedTrip) => Iterable<string> } = {
  journey: journeyVariant,
  hotel: settledByTheKey,
  meal: settledByTheKey,
  visits: settledByTheKey,
  "cheapest-together": settledByTheKey,
  "on-day": onDay,
  before: inOrder,
  "spending-cap": overspending,
  "travel-cap": travelCap,
  "not-before": notBefore,
  "back-by": backBy,
  appointment,
  "every-meal": everyMeal,
  avoid,
};

/** What a requirement asks beyond the records in the key. */
export function requirementFaults(requirement: Requirement, judged: JudgedTrip): Iterable<string> {
  const check = CHECKS[requirement.type] as (wish: Requirement, judged: JudgedTrip) => Iterable<string>;
  return check(requirement, judged);
}

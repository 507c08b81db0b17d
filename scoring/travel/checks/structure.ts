import { sumOf } from "../../../model/collections.js";
import { formatClock, MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import type { Attempt, Check, Dimension } from "../attempt.js";
import type { Day } from "../itinerary.js";

const HOUR = 60;
const BETWEEN_MEALS = 2 * HOUR;
const FULL_DAY_OF_SIGHTS = 4 * HOUR;

function* traceableAccommodation({ days }: Attempt): Iterable<string> {
  for (const { number, isLast, lodging, lines } of days) {
    if (isLast) {
      if (lodging?.name && lodging.name !== "-") yield `Day ${number} is the last, but has an accommodation`;
    } else if (!lodging) yield `Day ${number} has no accommodation`;
    else if (!lines.some((line) => line.type === "hotel")) yield `Day ${number} has no hotel activity`;
  }
}

function* endsWithAccommodation({ days }: Attempt): Iterable<string> {
  for (const { number, isLast, lines } of days) {
    if (!isLast && lines.at(-1)?.type !== "hotel") yield `Day ${number} does not end with a hotel activity`;
  }
}

interface Passing {
  readonly day: Day;
  /** By the clock of the day's first journey line, even where a second follows. */
  readonly arrives: Minutes | undefined;
  readonly leaves: Minutes | undefined;
}

function passings({ days, trip }: Attempt): Passing[] {
  return days.map((day, index) => {
    const slot = day.route && day.journeys[0]?.slot;
    const city = days[index - 1]?.city ?? trip.origin;
    return {
      day,
      arrives: slot && day.city !== trip.origin ? slot.end % MINUTES_PER_DAY : undefined,
      leaves: slot && day.route?.from === city && city !== trip.origin ? slot.start : undefined,
    };
  });
}

interface MealRule {
  readonly occasion: string;
  readonly min?: number;
  readonly max?: number;
}

function* mealRules({ day, arrives, leaves }: Passing): Iterable<MealRule> {
  if (!day.route) yield { occasion: "a full day", min: 2 };
  if (arrives !== undefined) {
    const count = arrives < 10 * HOUR ? { min: 2 } : arrives < 15 * HOUR ? { min: 1 } : { max: 1 };
    yield { occasion: `arriving at ${formatClock(arrives)}`, ...count };
  }
  if (leaves !== undefined) {
    const count = leaves < 9 * HOUR ? { max: 0 } : leaves < 15 * HOUR ? { max: 1 } : { min: 1 };
    yield { occasion: `leaving at ${formatClock(leaves)}`, ...count };
  }
}

function* mealFaults(passing: Passing): Iterable<string> {
  const { number, meals } = passing.day;
  const has = `Day ${number} has ${meals.length} meal${meals.length === 1 ? "" : "s"}`;
  for (const { occasion, min, max } of mealRules(passing)) {
    if (min !== undefined && meals.length < min) yield `${has}, and ${occasion} needs at least ${min}`;
    if (max !== undefined && meals.length > max) yield `${has}, and ${occasion} allows at most ${max}`;
  }
  const [first, second] = meals.flatMap((meal) => meal.slot ?? []).sort((left, right) => left.start - right.start);
  if (first && second && second.start - first.end < BETWEEN_MEALS) {
    yield `Day ${number}: the first two meals are ${second.start - first.end} minutes apart, less than ${BETWEEN_MEALS}`;
  }
}

function sightseeingMinutes({ visits, cityTrips }: Day): Minutes {
  const names = new Set(visits.map((visit) => visit.name));
  const rides = cityTrips.filter(({ from, to }) => names.has(from) || names.has(to));
  return sumOf([...visits, ...rides], ({ slot }) => (slot ? slot.end - slot.start : 0));
}

function* visitFaults({ day, arrives, leaves }: Passing): Iterable<string> {
  if (!day.route && day.visits.length < 2 && sightseeingMinutes(day) < FULL_DAY_OF_SIGHTS) {
    yield `Day ${day.number} needs 2 attractions, or 4 hours at one and on the way to and from it`;
  }
  if (day.visits.length > 0) return;
  if (arrives !== undefined && arrives < 12 * HOUR)
    yield `Day ${day.number} arrives before noon, so it needs an attraction`;
  if (leaves !== undefined && leaves > 16 * HOUR)
    yield `Day ${day.number} leaves after 16:00, so it needs an attraction`;
}

function onEachDay(faultsOf: (passing: Passing) => Iterable<string>): Check {
  return (attempt) => passings(attempt).flatMap((passing) => [...faultsOf(passing)]);
}

/** The share of the trip's days that have the meals and visits that they need. */
export function shareOfFilledDays(attempt: Attempt): number {
  const filled = passings(attempt).filter((passing) => [...mealFaults(passing), ...visitFaults(passing)].length === 0);
  return filled.length / Math.max(attempt.days.length, attempt.trip.days);
}

function* consistentLodging({ days, key, facts }: Attempt): Iterable<string> {
  const wanted = new Set(Object.values(key).flatMap((part) => part.hotel?.trim() ?? []));
  for (const { number, lodging, lines } of days.slice(0, -1)) {
    const hotel = lodging?.name ?? "";
    const end = lines.at(-1);
    if (!facts.hotels.has(hotel)) yield `Day ${number} has no accommodation at a known hotel`;
    else if (end?.type !== "hotel" || end.name !== hotel)
      yield `Day ${number} is billed at ${hotel}, but does not end there`;
    for (const name of wanted) if (hotel !== name) yield `Night ${number} is not spent at ${name}`;
  }
}

export const itineraryStructure: Dimension = {
  name: "Itinerary Structure",
  official: {
    traceable_accommodation: traceableAccommodation,
    ends_with_accommodation: endsWithAccommodation,
    essential_meal_coverage: onEachDay(mealFaults),
    essential_attraction_coverage: onEachDay(visitFaults),
  },
  strict: { consistent_lodging: consistentLodging },
};

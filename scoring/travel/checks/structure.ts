import { sumOf } from "../../../model/collections.js";
import { formatClock, MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import type { Day } from "../itinerary.js";
import type { Check, Dimension, JudgedTrip } from "../judged-trip.js";

const HOUR = 60;
const BETWEEN_MEALS = 2 * HOUR;
const FULL_DAY_OF_SIGHTS = 4 * HOUR;

function* traceableAccommodation({ days }: JudgedTrip): Iterable<string> {
  for (const { number, isLast, lodging, lines } of days) {
    if (isLast) {
      if (lodging?.name && lodging.name !== "-") yield `Day ${number} is the last, but has an accommodation`;
    } else if (!lodging) yield `Day ${number} has no accommodation`;
    else if (!lines.some((line) => line.type === "hotel")) yield `Day ${number} has no hotel activity`;
  }
}

function* endsWithAccommodation({ days }: JudgedTrip): Iterable<string> {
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

function passings({ days, trip }: JudgedTrip): Passing[] {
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

function* mealRules({ arrives, leaves }: Omit<Passing, "day">, isFullDay: boolean): Iterable<MealRule> {
  if (isFullDay) yield { occasion: "a full day", min: 2 };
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
  for (const { occasion, min, max } of mealRules(passing, !passing.day.route)) {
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

const arrivesEarly = (time: Minutes | undefined): boolean => time !== undefined && time < 12 * HOUR;
const leavesLate = (time: Minutes | undefined): boolean => time !== undefined && time > 16 * HOUR;

function* visitFaults({ day, arrives, leaves }: Passing): Iterable<string> {
  if (!day.route && day.visits.length < 2 && sightseeingMinutes(day) < FULL_DAY_OF_SIGHTS) {
    yield `Day ${day.number} needs 2 attractions, or 4 hours at one and on the way to and from it`;
  }
  if (day.visits.length > 0) return;
  if (arrivesEarly(arrives)) yield `Day ${day.number} arrives before noon, so it needs an attraction`;
  if (leavesLate(leaves)) yield `Day ${day.number} leaves after 16:00, so it needs an attraction`;
}

function onEachDay(faultsOf: (passing: Passing) => Iterable<string>): Check {
  return (judged) => passings(judged).flatMap((passing) => [...faultsOf(passing)]);
}

/** The time at sights and on the trips beside them, whatever places those trips name. */
function minutesAroundVisits({ lines }: Day): Minutes {
  const steps = lines.filter(({ type }) => type !== "buffer");
  const isVisit = (at: number): boolean => steps[at]?.type === "attraction";
  const counted = steps.filter(
    ({ type }, at) => isVisit(at) || (type === "travel_city" && (isVisit(at - 1) || isVisit(at + 1))),
  );
  return sumOf(counted, ({ slot }) => (slot ? slot.end - slot.start : 0));
}

/** How many more meals and visits the day needs. It goes by the day's place in the plan, since a heading may be wrong. */
export function stopsLacking(day: Day): number {
  const slot = day.journeys[0]?.slot;
  const arrives = slot && day.number === 1 ? slot.end % MINUTES_PER_DAY : undefined;
  const leaves = slot && day.isLast ? slot.start : undefined;
  const isFull = day.number > 1 && !day.isLast;
  const meals = Math.max(0, ...[...mealRules({ arrives, leaves }, isFull)].map(({ min = 0 }) => min));
  const onFullDay = minutesAroundVisits(day) < FULL_DAY_OF_SIGHTS ? 2 : 1;
  const visits = isFull ? onFullDay : Number(arrivesEarly(arrives) || leavesLate(leaves));
  return Math.max(0, meals - day.meals.length) + Math.max(0, visits - day.visits.length);
}

function* consistentLodging({ days, key, facts }: JudgedTrip): Iterable<string> {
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

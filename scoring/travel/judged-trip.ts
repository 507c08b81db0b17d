import type { RuleSet } from "../../model/score.js";
import { addDays } from "../../model/time.js";
import type { TravelKey, TravelProblem, Trip } from "../../model/travel/problem.js";
import { type Facts, factsOf } from "./facts.js";
import { bareCity, type Day, type Itinerary } from "./itinerary.js";
import { isTakenBy, type Journey, journeysOn, seatsOn } from "./timetable.js";

/** What the timetable has for a day with journey lines. */
export interface Passage {
  /** Between the day's two cities, on its date. */
  readonly offered: readonly Journey[];
  /** Those that the lines describe, the one with the most seats first. They differ in nothing that a plan shows. */
  readonly taken: readonly Journey[];
}

/** An itinerary beside all that it is judged by. */
export interface JudgedTrip extends Itinerary {
  readonly problem: TravelProblem;
  /** With bare city names. */
  readonly trip: Trip;
  readonly key: TravelKey;
  readonly rules: RuleSet;
  readonly facts: Facts;
  /** Empty under the official rules, which never open the timetable. */
  readonly passages: ReadonlyMap<Day, Passage>;
}

/** Yields a sentence for each fault, and nothing when it passes. */
export type Check = (judged: JudgedTrip) => Iterable<string>;

export interface Dimension {
  readonly name: string;
  readonly official: Readonly<Record<string, Check>>;
  /** Added under the strict rules. */
  readonly strict: Readonly<Record<string, Check>>;
}

export function judgedTripOf(problem: TravelProblem, key: TravelKey, itinerary: Itinerary, rules: RuleSet): JudgedTrip {
  const facts = factsOf(problem.sandbox, rules);
  const { origin, destination, departDate } = problem.trip;
  const passages = new Map<Day, Passage>();
  for (const day of rules === "strict" ? itinerary.days : []) {
    if (!day.route || day.journeys.length === 0) continue;
    const offered = journeysOn(facts.segments, day.route.from, day.route.to, addDays(departDate, day.number - 1));
    const taken = offered.filter((journey) => isTakenBy(journey, day.journeys));
    passages.set(day, { offered, taken: taken.sort((left, right) => seatsOn(right) - seatsOn(left) || 0) });
  }
  const trip = { ...problem.trip, origin: bareCity(origin), destination: bareCity(destination) };
  return { ...itinerary, problem, trip, key, rules, facts, passages };
}

export function journeyOn({ passages }: JudgedTrip, day: Day | undefined): Journey | undefined {
  return day && passages.get(day)?.taken[0];
}

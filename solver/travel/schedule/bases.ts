import { distinct, minBy, sumOf } from "../../../model/collections.js";
import { MINUTES_PER_DAY } from "../../../model/time.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import type { Hotel } from "../../../model/travel/records.js";
import type { Direction } from "../../../model/travel/requirement.js";
import { hotelsLeft, journeysLeft } from "../../../model/travel/together.js";
import { coverageOnArrival, coverageOnDeparture, MEAL_GAP, SHORTEST_MEAL } from "../coverage.js";
import { type Demands, isPackageIn, labelOf, namesIn, type Slot } from "../demands.js";
import { misplacedStation } from "../stations.js";
import type { Base } from "./frames.js";
import { kilometersBetween, type Town } from "./town.js";

/** Minutes of discomfort for each cent that the whole party pays. */
export interface BaseWeights {
  readonly transportation: number;
  readonly accommodation: number;
}

const CHANGE = 400;
const OVERNIGHT = 2000;
const SHORTLIST = 4;
const MINUTES_PER_KILOMETER = 2;

function outside(time: number, fromHour: number, toHour: number): number {
  return Math.max(0, fromHour * 60 - time, time - toHour * 60);
}

/** Best is to set out after breakfast and arrive by lunch, and to leave late in the afternoon and be home by bedtime. */
function discomfortOf(journey: Journey): number {
  const { direction, departs, arrives, duration, segments } = journey;
  const timing =
    direction === "outbound"
      ? outside(departs, 7.5, 24) * 1.5 + outside(arrives, 9, 13) * 0.4
      : outside(departs, 15, 20) * 0.4 + outside(arrives, 0, 22) * 1.5;
  return timing + duration * 0.4 + (segments.length - 1) * CHANGE + (arrives >= MINUTES_PER_DAY ? OVERNIGHT : 0);
}

/** Whether the meals and visits that the rules ask of its day could fit beside it at all. */
function leavesTime(journey: Journey): boolean {
  const isOutbound = journey.direction === "outbound";
  const { fewestMeals, fewestVisits } = isOutbound ? coverageOnArrival(journey) : coverageOnDeparture(journey);
  const needed = (fewestMeals + fewestVisits) * SHORTEST_MEAL + (fewestMeals > 1 ? MEAL_GAP : 0);
  return needed === 0 || needed < (isOutbound ? MINUTES_PER_DAY - journey.arrives : journey.departs);
}

function isInTime({ appointments, backBy, records }: Demands, { direction, departs, arrives }: Journey): boolean {
  return direction === "outbound"
    ? arrives <= backBy && appointments.every(({ day, time }) => day > 1 || arrives <= time)
    : appointments.every(({ day, until }) => day < records.trip.days || departs >= until);
}

/** The best few, the one that leaves most time, and the cheapest, each with its score. */
function shortlist<T extends Journey | Hotel>(
  choices: readonly T[],
  scoreOf: (choice: T) => number,
  tightness: (choice: T) => number,
): [T, number][] {
  const scored = choices
    .map((choice): [T, number] => [choice, scoreOf(choice)])
    .sort((left, right) => left[1] - right[1]);
  const extremes = [minBy(scored, ([choice]) => tightness(choice)), minBy(scored, ([{ price = 0 }]) => price)];
  return scored.filter((entry, rank) => rank < SHORTLIST || extremes.includes(entry));
}

/** The journeys and hotels that the key leaves free to choose: the best first, the roomiest second, then others. */
export function basesFor(
  demands: Demands,
  town: Town,
  key: TravelKey,
  weights: BaseWeights,
  affordable: (base: Base) => boolean,
): Base[] {
  const { records, requirements, decisions, together } = demands;
  const { trip } = records;
  const isInKey = (slot: Slot, record: Journey | Hotel): boolean =>
    decisions.every((decision) => decision.slot !== slot || namesIn(key, decision)[0] === labelOf(record));
  if (together) {
    return together.best.filter(
      (best) =>
        isPackageIn(key, together.kind, best) &&
        isInKey("outbound", best.outbound) &&
        isInKey("inbound", best.inbound) &&
        isInKey("hotel", best.hotel),
    );
  }
  const sights = town.visits.flatMap(({ site }) => site ?? []);
  const minutesFromSights = (name: string): number => {
    const site = town.siteOf(name);
    const kilometers = site ? sumOf(sights, (sight) => kilometersBetween(site, sight)) : Number.POSITIVE_INFINITY;
    return (kilometers / Math.max(1, sights.length)) * MINUTES_PER_KILOMETER;
  };
  const journeys = (direction: Direction): [Journey, number][] => {
    const transfer = (journey: Journey): number =>
      minutesFromSights(direction === "outbound" ? journey.to : journey.from);
    const usable = journeysLeft(records, requirements, direction).filter(
      (journey) =>
        isInKey(direction, journey) &&
        Number.isFinite(transfer(journey) + journey.departs + journey.arrives) &&
        journey.departs >= demands.notBefore &&
        isInTime(demands, journey) &&
        !misplacedStation(demands.problem, journey) &&
        leavesTime(journey),
    );
    return shortlist(
      usable,
      (journey) =>
        discomfortOf(journey) + transfer(journey) + (journey.price ?? 0) * trip.people * weights.transportation,
      (journey) => transfer(journey) + (direction === "outbound" ? journey.arrives : -journey.departs),
    );
  };
  const hotels = shortlist(
    hotelsLeft(records, requirements).filter((hotel) => isInKey("hotel", hotel) && town.siteOf(hotel.name)),
    ({ name, price = 0, rating = 0 }) =>
      (trip.days - 1) * (2 * minutesFromSights(name) - 40 * rating + price * trip.rooms * weights.accommodation),
    ({ name }) => minutesFromSights(name),
  );
  const returns = journeys("inbound");
  const bases = journeys("outbound")
    .flatMap(([outbound, there]) =>
      returns.flatMap(([inbound, back]) =>
        hotels.map(([hotel, stay]) => ({ outbound, inbound, hotel, score: there + back + stay })),
      ),
    )
    .filter(affordable)
    .sort((left, right) => left.score - right.score);
  const roomiest = minBy(bases, ({ outbound, inbound }) => outbound.arrives - inbound.departs);
  return distinct([...bases.slice(0, 1), ...(roomiest ? [roomiest] : []), ...bases]);
}

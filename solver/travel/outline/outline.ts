import { distinct, range, sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import { DIRECTIONS, type Journey } from "../../../model/travel/journeys.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import { byName, type Hotel, roadFromTo } from "../../../model/travel/records.js";
import { placesAskedBy, type RequirementOf } from "../../../model/travel/select.js";
import { carsFor, hotelsLeft, journeysLeft } from "../../../model/travel/together.js";
import { FULL_DAY } from "../coverage.js";
import { type Decision, type Demands, keyOf, labelOf, namesIn, placesNamedByRules, type Slot } from "../demands.js";
import { isDayTrip } from "../relax/clashes.js";
import { appointmentAt, type Errand, isOpenOn, isVisit } from "../relax/day-search.js";

/** A sight or restaurant that the trip may have to hold. */
export interface Place {
  readonly record: Errand;
  /** Its own bit, so that a set of places has a number. */
  readonly bit: bigint;
  /** The days, from 1, that its closing days and the wishes allow. */
  readonly days: readonly number[];
  readonly booked?: RequirementOf<"appointment"> | undefined;
}

/** One way to make a choice. */
export interface Option {
  readonly names: readonly string[];
  /** To the whole party. */
  readonly cost: Cents;
  readonly places: readonly Place[];
  readonly journey?: Journey;
  readonly hotel?: Hotel;
}

/** A journey, the hotel, a restaurant, or the sights that one wish leaves open. */
export interface KeyChoice {
  readonly decisions: readonly Decision[];
  /** Cheapest first, so the first is the best for its wish alone. */
  readonly options: readonly Option[];
}

/**
 * A task as a person would sketch it: what there is to choose, and which places must then find a day. It is quick to
 * search, and proves nothing.
 */
export interface Outline {
  readonly demands: Demands;
  readonly choices: readonly KeyChoice[];
  /** The places that every key has. */
  readonly certain: readonly Place[];
  /** Their prices, the taxis to the day trips among them, and the cheapest of the other meals that the rules ask for. */
  readonly fixedCost: Cents;
}

/** An option for each of an outline's choices, in their order. */
export type Picks = readonly Option[];

/** A tie among very many sights has more subsets than are worth a look. */
const MOST_SUBSETS = 200;

function subsetsOf<T>(values: readonly T[], size: number): T[][] {
  let subsets: number[][] = [[]];
  for (const _ of range(size)) {
    subsets = subsets
      .flatMap((subset) => range(values.length).flatMap((at) => (at > (subset.at(-1) ?? -1) ? [[...subset, at]] : [])))
      .slice(0, MOST_SUBSETS);
  }
  return subsets.map((subset) => values.filter((_, at) => subset.includes(at)));
}

function placeFinder(demands: Demands): (slot: Slot, names: readonly string[]) => Place[] {
  const { records, onDay } = demands;
  const { trip } = records;
  const [sights, restaurants] = [byName(records.attractions), byName(records.restaurants)];
  const known = new Map<Errand, Place>();
  const allows = (record: Errand, day: number): boolean =>
    !isVisit(record) ||
    (isOpenOn(trip, day, record) && onDay.every((rule) => rule.place !== record.name || rule.day === day));
  return (slot, names) =>
    names.flatMap((name) => {
      const record = (slot === "attractions" ? sights : restaurants).get(name);
      if (!record) return [];
      const [booked] = range(trip.days).flatMap((index) => appointmentAt(demands, record, index + 1) ?? []);
      const days = range(trip.days)
        .map((index) => index + 1)
        .filter((day) => allows(record, day) && day === (booked?.day ?? day));
      if (!known.has(record)) known.set(record, { record, bit: 1n << BigInt(known.size), days, booked });
      return known.get(record) ?? [];
    });
}

export function outlineOf(demands: Demands): Outline {
  const { records, requirements, decisions, barred } = demands;
  const { people, rooms, days } = records.trip;
  const placesNamed = placeFinder(demands);
  const priceOf = (places: readonly Place[]): Cents => people * sumOf(places, ({ record }) => record.price ?? 0);
  const about = (slot: Slot): Decision[] => decisions.filter((decision) => decision.slot === slot);
  const shared = (slot: Slot, options: readonly Omit<Option, "places">[]): KeyChoice => ({
    decisions: about(slot),
    options: options
      .filter(({ names }) => about(slot).every((decision) => decision.options.includes(names[0] ?? "")))
      .map((option) => ({ ...option, places: [] })),
  });
  const choices: KeyChoice[] = [
    ...DIRECTIONS.map((direction) =>
      shared(
        direction,
        journeysLeft(records, requirements, direction).map((journey) => ({
          names: [labelOf(journey)],
          cost: (journey.price ?? 0) * people,
          journey,
        })),
      ),
    ),
    shared(
      "hotel",
      hotelsLeft(records, requirements).map((hotel) => ({
        names: [hotel.name],
        cost: (hotel.price ?? 0) * rooms * (days - 1),
        hotel,
      })),
    ),
    ...[...about("attractions"), ...about("restaurant")].map((decision) => ({
      decisions: [decision],
      options: subsetsOf(decision.options, decision.open).flatMap((names) => {
        const places = placesNamed(decision.slot, names);
        return places.some(({ record }) => barred.has(record)) ? [] : { names, cost: priceOf(places), places };
      }),
    })),
  ];
  const sights = [...about("attractions").flatMap(({ certain }) => certain), ...placesNamedByRules(demands)];
  const meals = placesNamed("restaurant", distinct(placesAskedBy(requirements, "meal")));
  const certain = [...placesNamed("attractions", distinct(sights)), ...meals];
  const otherMeals = [...byName(records.restaurants).values()]
    .filter((it) => !barred.has(it))
    .map(({ price = 0 }) => price * people)
    .sort((left, right) => left - right)
    .slice(0, Math.max(0, (days - 2) * FULL_DAY.fewestMeals - about("restaurant").length - meals.length));
  const taxiTo = ({ record }: Place): Cents =>
    Math.min(...hotelsLeft(records, requirements).map(({ name }) => roadFromTo(records, name, record.name)?.fare ?? 0));
  const taxis = 2 * carsFor(records.trip) * sumOf(certain, (it) => (isDayTrip(it.record) ? taxiTo(it) : 0));
  return {
    demands,
    choices: choices
      .filter((choice) => choice.decisions.length > 0)
      .map((choice) => ({ ...choice, options: choice.options.toSorted((left, right) => left.cost - right.cost) })),
    certain,
    fixedCost: priceOf(certain) + taxis + sumOf(otherMeals, Number),
  };
}

export function costOf({ fixedCost }: Outline, picks: Picks): Cents {
  return fixedCost + sumOf(picks, ({ cost }) => cost);
}

export function placesOf({ certain }: Outline, picks: Picks): Place[] {
  return distinct([...certain, ...picks.flatMap(({ places }) => places)]);
}

export function keyFor({ demands, choices }: Outline, picks: Picks): TravelKey {
  return keyOf(demands, (it) => picks[choices.findIndex(({ decisions }) => decisions.includes(it))]?.names ?? []);
}

/** Undefined if the key names something that is no option. */
export function picksIn({ choices }: Outline, key: TravelKey): Picks | undefined {
  const picks = choices.flatMap(({ decisions, options }) => {
    const names = decisions.flatMap((decision) => namesIn(key, decision));
    return options.find((option) => option.names.every((name) => names.includes(name))) ?? [];
  });
  return picks.length === choices.length ? picks : undefined;
}

/** How many records must be exchanged to get from one option to the other. */
export function changesBetween(left: Option, right: Option): number {
  return left === right ? 0 : left.names.filter((name) => !right.names.includes(name)).length;
}

export function distanceBetween(left: Picks, right: Picks): number {
  return sumOf(left.entries(), ([at, option]) => changesBetween(option, must(right[at])));
}

import { distinct, range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Variable } from "../../../model/ilp.js";
import { DIRECTIONS, type Journey } from "../../../model/travel/journeys.js";
import { byName, type Hotel } from "../../../model/travel/records.js";
import type { Direction } from "../../../model/travel/requirement.js";
import { placesAskedBy } from "../../../model/travel/select.js";
import { type ProgramBuilder, termsOf } from "../../builder.js";
import { type Decision, type Demands, labelOf, PACKAGE_SLOTS, placesNamedByRules, type Slot } from "../demands.js";
import { type Errand, isOpenOn, isVisit } from "./day-search.js";

/** The variables of the relaxation, each 0 or 1. */
export interface Choices {
  /** The key picks this option of this decision. */
  readonly picks: ReadonlyMap<Decision, ReadonlyMap<string, Variable>>;
  /** The trip takes this journey. */
  readonly journeys: Readonly<Record<Direction, ReadonlyMap<Journey, Variable>>>;
  /** The trip stays here. Empty when the key has no hotel, and each night may be spent anywhere. */
  readonly hotels: ReadonlyMap<Hotel, Variable>;
  /** For each place that a key may name: the trip goes there on this day, counted from 1. */
  readonly days: ReadonlyMap<Errand, ReadonlyMap<number, Variable>>;
}

/** Empty for a day without a journey. */
export function journeysOn({ journeys }: Choices, day: number, days: number): ReadonlyMap<Journey, Variable> {
  return day === 1 ? journeys.outbound : day === days ? journeys.inbound : new Map();
}

function variablesFor<T>(
  builder: ProgramBuilder,
  things: readonly T[],
  nameOf: (thing: T) => string,
): Map<T, Variable> {
  return new Map(things.map((thing) => [thing, builder.variable(nameOf(thing))]));
}

/** A key holds only a number, and any journey with a segment of that number shows it. */
function shows(journey: Journey, decision: Decision, number: string): boolean {
  return (
    (decision.mode ?? journey.mode) === journey.mode && journey.segments.some((segment) => segment.number === number)
  );
}

function declare(builder: ProgramBuilder, demands: Demands): Choices {
  const { records, decisions } = demands;
  const { trip } = records;
  const about = (slot: Slot): Decision[] => decisions.filter((decision) => decision.slot === slot);
  const among = <T extends { name: string }>(table: readonly T[], slot: Slot, more: string[] = []): T[] => {
    const names = new Set([...about(slot).flatMap(({ certain, options }) => [...certain, ...options]), ...more]);
    return [...byName(table.filter(({ name }) => names.has(name))).values()];
  };
  const picks = new Map(
    decisions.map((decision) => [
      decision,
      variablesFor(
        builder,
        decision.options,
        (option) => `the key picks ${option} for ${decision.kind} (${decision.slot})`,
      ),
    ]),
  );
  const journeysFor = (direction: Direction): Map<Journey, Variable> => {
    const fits = (journey: Journey): boolean =>
      about(direction).every((decision) => decision.options.some((number) => shows(journey, decision, number)));
    return variablesFor(
      builder,
      records.journeys[direction].filter((journey) => journey.seats >= trip.people && fits(journey)),
      ({ segments, from, to, departs }) =>
        `the ${direction} journey is ${segments.map(({ number }) => number).join(" + ")}, from ${from} at minute ${departs} to ${to}`,
    );
  };
  const journeys = { outbound: journeysFor("outbound"), inbound: journeysFor("inbound") };
  const hotels = variablesFor(builder, among(records.hotels, "hotel"), ({ name }) => `the hotel is ${name}`);
  const errands = [
    ...among(records.attractions, "attractions", placesNamedByRules(demands)),
    ...among(records.restaurants, "restaurant", placesAskedBy(demands.requirements, "meal")),
  ];
  const daysFor = (errand: Errand): number[] =>
    range(demands.barred.has(errand) ? 0 : trip.days)
      .map((index) => index + 1)
      .filter((day) => !isVisit(errand) || isOpenOn(trip, day, errand));
  return {
    picks,
    journeys,
    hotels,
    days: new Map(
      errands.map((errand) => [
        errand,
        variablesFor(builder, daysFor(errand), (day) => `the trip goes to ${errand.name} on day ${day}`),
      ]),
    ),
  };
}

function daysAt({ days }: Choices, name: string, visit: boolean): [number, Variable][] {
  return [...days].flatMap(([errand, byDay]) => (errand.name === name && isVisit(errand) === visit ? [...byDay] : []));
}

/** The variables of which one must be 1 for the trip to hold this name in the decision's slot. */
function waysToHold(choices: Choices, decision: Decision, name: string): Variable[] {
  const { slot } = decision;
  if (slot === "hotel")
    return [...choices.hotels].flatMap(([hotel, variable]) => (hotel.name === name ? variable : []));
  if (slot === "outbound" || slot === "inbound") {
    return [...choices.journeys[slot]].flatMap(([journey, variable]) =>
      shows(journey, decision, name) ? variable : [],
    );
  }
  return daysAt(choices, name, slot === "attractions").map(([, variable]) => variable);
}

function requireOnePackage(builder: ProgramBuilder, { together, decisions }: Demands, { picks }: Choices): void {
  if (!together) return;
  const parts = PACKAGE_SLOTS.map((slot) => ({
    slot,
    options: must(picks.get(must(decisions.find((one) => one.kind === together.kind && one.slot === slot)))),
  }));
  const packages = variablesFor(
    builder,
    together.best,
    (offer) => `the package is ${PACKAGE_SLOTS.map((slot) => labelOf(offer[slot])).join(", ")}`,
  );
  builder.about(`${together.kind}: the picks make up one of the cheapest packages`);
  builder.exactly(termsOf([...packages.values()]), 1);
  for (const [offer, variable] of packages) {
    for (const { slot, options } of parts) builder.implies(variable, must(options.get(labelOf(offer[slot]))));
  }
}

function requireDaysAndOrder(builder: ProgramBuilder, demands: Demands, choices: Choices): void {
  const visits = (name: string, isDay: (day: number) => boolean = () => true): Variable[] =>
    daysAt(choices, name, true).flatMap(([day, variable]) => (isDay(day) ? variable : []));
  builder.about("visits keep the days and the order that are asked for");
  for (const name of placesNamedByRules(demands)) builder.atLeast(termsOf(visits(name)), 1);
  for (const rule of demands.onDay) builder.atLeast(termsOf(visits(rule.place, (day) => day === rule.day)), 1);
  for (const { place, day } of demands.appointments.filter(({ activity }) => activity === "meal")) {
    builder.atLeast(
      termsOf(daysAt(choices, place, false).flatMap(([on, variable]) => (on === day ? variable : []))),
      1,
    );
  }
  for (const { first, second } of demands.before.filter((rule) => rule.first !== rule.second)) {
    for (const [later, variable] of daysAt(choices, second, true)) {
      builder.implies(variable, ...visits(first, (day) => day <= later));
    }
  }
}

/**
 * Adds the variables, and the rows that tie the trip to the key:
 * - each decision picks as many options as it has open places, and the trip holds each pick and each certain name;
 * - one journey each way, with seats, and one hotel;
 * - no place twice, none that a rule bars, and no attraction on a closing day;
 * - visits and appointments keep the days and the order that are asked for.
 */
export function addChoices(builder: ProgramBuilder, demands: Demands): Choices {
  const choices = declare(builder, demands);
  for (const [decision, options] of choices.picks) {
    builder.about(
      `${decision.kind} (${decision.slot}): the key picks ${decision.open} of its options, and the trip holds its names`,
    );
    builder.exactly(termsOf([...options.values()]), decision.open);
    for (const [name, pick] of options) builder.implies(pick, ...waysToHold(choices, decision, name));
    for (const name of distinct(decision.certain)) builder.atLeast(termsOf(waysToHold(choices, decision, name)), 1);
  }
  builder.about("one journey each way, and one hotel");
  for (const direction of DIRECTIONS) builder.exactly(termsOf([...choices.journeys[direction].values()]), 1);
  if (choices.hotels.size > 0 || demands.records.hotels.length === 0) {
    builder.exactly(termsOf([...choices.hotels.values()]), 1);
  }
  builder.about("no place is visited twice");
  for (const byDay of choices.days.values()) builder.atMost(termsOf([...byDay.values()]), 1);
  requireOnePackage(builder, demands, choices);
  requireDaysAndOrder(builder, demands, choices);
  return choices;
}

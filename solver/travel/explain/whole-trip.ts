import { distinct, minimalConflict, range } from "../../../model/collections.js";
import type { Solving } from "../../../model/ilp.js";
import { formatMoney } from "../../../model/money.js";
import { formatClock } from "../../../model/time.js";
import { DIRECTIONS, legOf, runsBetween } from "../../../model/travel/journeys.js";
import type { TravelConstraint, TravelKey, TravelProblem } from "../../../model/travel/problem.js";
import type { Spending } from "../../../model/travel/requirement.js";
import { placesAskedBy } from "../../../model/travel/select.js";
import { type Demands, demandsOf, namesIn, placesNamedByRules } from "../demands.js";
import { Prover } from "../prover.js";
import { isDayTrip, keptApart, longestFirst, requiredSights, showApart } from "../relax/clashes.js";
import { appointmentAt, coverageOf, type DayLoad, isOpenOn, isVisit, mayFit, obstacleTo } from "../relax/day-search.js";
import { shortestPaths } from "../relax/distances.js";
import { STRICT } from "../relax/rules.js";
import { whyNothingIsLeft } from "./selection.js";

const OVERLOADS_SHOWN = 4;
const OTHERS_FAIL = "every other way to share out the days fails likewise";
const ROUNDS_FOR_EXAMPLES = 12;

/** The places that a day must hold, and what the rules ask of it besides. */
function showContents(demands: Demands, { day, journey, errands }: DayLoad): string {
  const { fewestMeals, mostMeals, fewestVisits } = coverageOf(journey);
  const visits = errands.filter(isVisit).length;
  const meals = errands.length - visits;
  const names = errands
    .map((errand) => {
      const booked = appointmentAt(demands, errand, day);
      return booked ? `${errand.name} at ${formatClock(booked.time)}` : errand.name;
    })
    .join(" and ");
  if (meals > mostMeals) return `${names}, as the rules allow it ${mostMeals === 0 ? "no" : "only one"} meal`;
  const more = fewestMeals > meals ? [fewestMeals - meals === 1 ? "a meal" : "two meals"] : [];
  if (fewestVisits > visits) more.push("a visit");
  const asked = more.length > 0 ? `${more.join(" and ")} that the rules ask for` : "";
  return [names, asked].filter(Boolean).join(" with ") || "the way to or from the hotel";
}

function showLoad(demands: Demands, load: DayLoad): string {
  const { records, travelCap, backBy } = demands;
  const { day, journey, hotel, errands } = load;
  const obstacle = journey && obstacleTo(demands, journey, STRICT);
  if (obstacle) return obstacle;
  const lost = [hotel, ...errands.map(({ name }) => name)].find((name) => name && !records.points.has(name));
  if (lost) return `${lost} has no coordinates, so no road leads there`;
  const circumstances = [
    journey?.direction === "outbound" && `after ${journey.number} arrives at ${formatClock(journey.arrives)}`,
    journey?.direction === "inbound" && `before ${journey.number} leaves at ${formatClock(journey.departs)}`,
    hotel && `staying at ${hotel}`,
    Number.isFinite(backBy) && day < records.trip.days && `to be at the hotel by ${formatClock(backBy)}`,
    Number.isFinite(travelCap) && `in ${travelCap} minutes of city travel`,
  ].filter(Boolean);
  return `${[...circumstances, ""].join(", ")}day ${day} cannot hold ${showContents(demands, load)}`;
}

function whyTooDear(prover: Prover, holding: TravelKey): string[] {
  const { caps, problem } = prover.demands;
  const capped = (Object.keys(caps) as Spending[]).filter((on) => Number.isFinite(caps[on]));
  if (capped.length === 0) return [];
  // This brings in the roads if the proof needed them.
  if (!prover.knowsRoads) prover.findHard({ holding });
  return capped.flatMap((on) => {
    const admission = prover.find({ holding, cheapest: on });
    if (admission.status !== "possible" || admission.least <= caps[on]) return [];
    const [least, cap] = [admission.least, caps[on]].map((cents) => formatMoney(cents, problem.currency));
    return on === "total"
      ? `any such trip costs at least ${least}, and the budget is ${cap}`
      : `${on} cost at least ${least}, and the cap is ${cap}`;
  });
}

function whyClosed(demands: Demands, holding: TravelKey): string[] {
  const { records, decisions, onDay } = demands;
  const visited = decisions.flatMap((one) =>
    one.slot === "attractions" ? [...one.certain, ...namesIn(holding, one)] : [],
  );
  return distinct([...visited, ...placesNamedByRules(demands)]).flatMap((name) => {
    const attraction = records.attractions.findLast((one) => one.name === name);
    if (!attraction) return `there is no attraction named ${name}`;
    const asked = onDay.find(({ place }) => place === name)?.day;
    if (asked !== undefined && asked > records.trip.days) return `the trip has no day ${asked}`;
    const closed = range(records.trip.days).flatMap((index) =>
      isOpenOn(records.trip, index + 1, attraction) ? [] : index + 1,
    );
    const matters = asked === undefined ? closed.length > 0 : closed.includes(asked);
    return matters
      ? `${name} is closed on ${closed.length > 2 ? `days ${closed.join(", ")}` : `day ${closed.join(" and day ")}`}`
      : [];
  });
}

/** Where more required sights than full days each need a day to themselves: those that a journey leaves no time for. */
function whyCrowded(demands: Demands, holding: TravelKey): string[] {
  const { records, decisions } = demands;
  const { trip } = records;
  const journey = decisions.flatMap((one) =>
    DIRECTIONS.filter((direction) => direction === one.slot).flatMap((direction) =>
      records.journeys[direction].filter(({ number }) => namesIn(holding, one).includes(number)),
    ),
  )[0];
  const required = requiredSights(demands);
  if (!journey || required.length <= trip.days - 2 || !required.some(isDayTrip)) return [];
  const bounds = { demands, distances: shortestPaths(records), rules: STRICT };
  const apart = keptApart(longestFirst(required), bounds.distances.time);
  const day = journey.direction === "outbound" ? 1 : trip.days;
  const late = apart
    .filter((sight) => isOpenOn(trip, day, sight))
    .map((sight): DayLoad => ({ day, journey, hotel: undefined, errands: [sight] }))
    .filter((load) => !mayFit(bounds, load));
  if (apart.length <= trip.days - 2 || late.length === 0) return [];
  return [showApart(apart), ...late.map((load) => showLoad(demands, load))];
}

function whyBarred(demands: Demands, holding: TravelKey): string[] {
  const { barred, decisions, requirements } = demands;
  return [...barred].flatMap((place) => {
    const [slot, activity] = isVisit(place) ? (["attractions", "visit"] as const) : (["restaurant", "meal"] as const);
    const held = decisions.flatMap((one) => {
      const forced = one.options.length === one.open ? one.options : namesIn(holding, one);
      return one.slot === slot ? [...one.certain, ...forced] : [];
    });
    if (![...held, ...placesAskedBy(requirements, activity)].includes(place.name)) return [];
    return `${place.name} ${isVisit(place) ? "is among the sights to avoid" : "breaks the rule for every meal"}`;
  });
}

function whyNoWay({ records, problem }: Demands): string[] {
  return DIRECTIONS.flatMap((direction) => {
    const { from, to, date } = legOf(records.trip, direction);
    const journeys = records.journeys[direction];
    if (journeys.some(({ seats }) => seats >= records.trip.people)) return [];
    if (journeys.length > 0) return `no journey from ${from} to ${to} on ${date} has seats for ${records.trip.people}`;
    const rows = [...problem.sandbox.trains, ...problem.sandbox.flights].filter((row) => runsBetween(row, from, to));
    const others = distinct(rows.map((row) => row.dep_date)).join(", ");
    return `the timetable has nothing from ${from} to ${to} on ${date}${others && `, only on ${others}`}`;
  });
}

/** Why the relaxation admits no trip with these names, as clauses. The days are searched afresh, so that each
 * clause is to the point; `costs` may be shared between questions. */
export function whyImpossible(
  demands: Demands,
  holding: TravelKey,
  solving: Solving,
  costs = new Prover(demands, solving),
): string[] {
  const plain = [...whyNoWay(demands), ...whyBarred(demands, holding)];
  if (plain.length > 0) return plain;
  const tooDear = whyTooDear(costs, holding);
  if (tooDear.length > 0) return tooDear;
  const crowded = whyCrowded(demands, holding);
  if (crowded.length > 0) return [...whyClosed(demands, holding), ...crowded, OTHERS_FAIL];
  const limits = { ...solving.limits, rounds: ROUNDS_FOR_EXAMPLES };
  const caps = Object.fromEntries(Object.keys(demands.caps).map((on) => [on, Number.POSITIVE_INFINITY]));
  const prover = new Prover(
    { ...demands, caps: { ...demands.caps, ...caps } },
    { ...solving, limits },
    { capacities: false },
  );
  prover.findHard({ holding });
  const simplest = prover.overloads.toSorted((left, right) => left.errands.length - right.errands.length);
  const loads = distinct(simplest.map((load) => showLoad(demands, load)));
  const more = loads.length > OVERLOADS_SHOWN ? [OTHERS_FAIL] : [];
  const reasons = [...whyClosed(demands, holding), ...loads.slice(0, OVERLOADS_SHOWN), ...more];
  return reasons.length > 0 ? reasons : ["no choice of journeys, hotel, meals and visits meets all that is asked"];
}

export interface Conflict {
  /** They have no valid trip together, and none can be left out. Empty when the sandbox allows no trip at all. */
  readonly constraints: readonly TravelConstraint[];
  /** Whole sentences. */
  readonly reasons: readonly string[];
}

export function sentenceOf(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** For a problem that has been proven infeasible. */
export function conflictIn(problem: TravelProblem, solving: Solving): Conflict {
  const demandsWith = (constraints: readonly TravelConstraint[]): Demands => demandsOf({ ...problem, constraints });
  const constraints = minimalConflict(
    problem.constraints,
    (some) => new Prover(demandsWith(some), solving).findHard({}).status === "infeasible",
  );
  const demands = demandsWith(constraints);
  const empty = demands.decisions.filter(({ options, open }) => options.length < open);
  const reasons =
    empty.length > 0
      ? empty.map((one) => whyNothingIsLeft(demands, one))
      : whyImpossible(demands, {}, solving).map(sentenceOf);
  return { constraints, reasons: distinct(reasons) };
}

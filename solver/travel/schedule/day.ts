import type { Cents } from "../../../model/money.js";
import type { Minutes } from "../../../model/time.js";
import type { Road } from "../../../model/travel/roads.js";
import { FULL_DAY, LONG_VISIT, LONGEST_MEAL, MEAL_GAP } from "../coverage.js";
import type { Frame } from "./frames.js";
import { boardingFor, COMFORTABLE, HURRIED, minutesOn, OUTING, type Pace } from "./pace.js";
import { roadFrom, type Stop, type Town } from "./town.js";

/** How many minutes of discomfort one cent of each sort is worth: a car's fare, or one person's price. */
export interface Weights {
  readonly transportation: number;
  readonly meals: number;
  readonly attractions: number;
}

export interface Setting {
  readonly town: Town;
  readonly weights: Weights;
  /** Whether a day may be hurried when it fits in no other way. */
  readonly mayHurry: boolean;
}

/** A stop at the earliest that it can be, for the least time that the pace allows. */
export interface Step {
  readonly stop: Stop;
  readonly road: Road;
  readonly start: Minutes;
  readonly length: Minutes;
  /** It is an appointment, so its start cannot move. */
  readonly isFixed: boolean;
}

export interface TimedDay {
  readonly frame: Frame;
  readonly pace: Pace;
  readonly stops: readonly Stop[];
  readonly lingers: boolean;
  readonly lastRoad: Road;
  /** In minutes on the road, or what is as bad. Each meal or visit that the rules miss adds `BROKEN_RULE`. */
  readonly discomfort: number;
  readonly shortfall: number;
  readonly missedMeals: number;
}

const BROKEN_RULE = 1e9;
const MISSED_MEAL = 600;
const HURRY = 1500;
const LUGGAGE_ALL_DAY = 90;
const EMPTY_MORNING = 100;
const SINGLE_VISIT = 90;
const REST = 30;
/** A longer stay at the hotel is idle time. */
const WELCOME_REST = 75;
/** Each visit beyond the third is more tiring than pleasant. */
const CROWDED_DAY = 60;
const LATE_MEAL_GRACE = 45;
const LIE_IN = 75;
const AFTERNOON_ENDS = 17 * 60;
const EVENING_ENDS = 21 * 60;
const TO_A_NEARBY_RESTAURANT: Road = { meters: 0, minutes: 15, fare: 0 };

/** One long wait is worse than two short ones. */
function idling(minutes: Minutes): number {
  return minutes <= 0 ? 0 : minutes * 0.6 + (minutes * minutes) / 300;
}

export function readyAt(frame: Frame, pace: Pace): Minutes {
  const { arrival } = frame;
  return arrival ? arrival.arrives + pace.afterArrival[arrival.mode] : Math.max(pace.dayStarts, frame.notBefore);
}

export function dueAt({ departure, backBy }: Frame, pace: Pace): Minutes {
  return departure ? departure.departs - boardingFor(departure, pace) : backBy;
}

export function appointmentAmong(
  appointments: Frame["appointments"],
  stop: Stop,
): Frame["appointments"][number] | undefined {
  return appointments.find(({ activity, place }) => activity === stop.type && place === stop.site?.name);
}

function fareOf(road: Road, price: Cents, stop: Stop, weights: Weights): number {
  return road.fare * weights.transportation + price * (stop.type === "meal" ? weights.meals : weights.attractions);
}

/**
 * Goes through the stops in order, noting each in `steps` if that is given. With `linger`, the day's only visit is
 * drawn out until it counts as a full day.
 */
function walk(
  setting: Setting,
  frame: Frame,
  stops: readonly Stop[],
  pace: Pace,
  linger: boolean,
  steps?: Step[],
): TimedDay | undefined {
  const { town, weights } = setting;
  let here = frame.from;
  let time = stops.length === 0 && !frame.arrival ? frame.notBefore : readyAt(frame, pace);
  // How much of a wait the stops since the last meal can fill by lasting longer.
  let give = frame.arrival ? 0 : LIE_IN;
  let discomfort = 0;
  let driven = 0;
  let visits = 0;
  let meals = 0;
  let lunches = 0;
  let fedUntil = 0;
  for (const stop of stops) {
    const road = stop.site ? roadFrom(town, here, stop.site) : TO_A_NEARBY_RESTAURANT;
    if (!road) return undefined;
    here = stop.site ?? here;
    const arrives = time + minutesOn(road, pace);
    let start = Math.max(arrives, stop.opens);
    let length = pace.hurried ? stop.shortest : stop.unhurried;
    const booked = frame.appointments.length > 0 ? appointmentAmong(frame.appointments, stop) : undefined;
    if (booked) {
      start = Math.max(start, booked.time);
      length = Math.max(Math.min(length, stop.closes - start), stop.shortest, booked.until - booked.time);
    }
    if (stop.sitting) {
      const { earliest, ideal, latest } = (booked ? HURRIED : pace).meals[stop.sitting];
      start = Math.max(start, earliest, fedUntil);
      if (start > latest) return undefined;
      discomfort += Math.max(0, start - ideal - LATE_MEAL_GRACE);
      fedUntil = start + length + (meals === 0 || !pace.hurried ? MEAL_GAP : 0);
      meals++;
      if (stop.sitting === "lunch") lunches++;
    } else if (stop.type === "visit") {
      visits++;
      if (linger) {
        const onward = stops[stops.indexOf(stop) + 1];
        const away = onward && !onward.site ? TO_A_NEARBY_RESTAURANT : roadFrom(town, here, onward?.site ?? frame.to);
        length = Math.max(length, LONG_VISIT - minutesOn(road, pace) - (away ? minutesOn(away, pace) : 0));
      }
    } else if (!(frame.arrival && stop === stops[0])) discomfort += REST;
    if (booked && start > booked.time) return undefined;
    const longest = booked && stop.sitting ? LONGEST_MEAL : stop.longest;
    if (length > longest || start + length > Math.min(stop.closes, pace.dayEnds)) return undefined;

    discomfort += road.minutes + fareOf(road, stop.price, stop, weights) - stop.appeal + idling(start - arrives - give);
    give = stop.sitting ? 0 : Math.max(0, give - (start - arrives));
    give = Math.min(give + (stop.type === "rest" ? WELCOME_REST : longest - length), stop.closes - start - length);
    driven += stop.site ? road.minutes : 0;
    time = start + length;
    steps?.push({ stop, road, start, length, isFixed: booked !== undefined });
  }
  const lastRoad = roadFrom(town, here, frame.to);
  const { coverage, sittings } = frame;
  if (!lastRoad || driven + lastRoad.minutes > frame.travelCap || meals > coverage.mostMeals) return undefined;
  const leaves = dueAt(frame, pace) - minutesOn(lastRoad, pace);
  if (!(time <= leaves)) return undefined;

  const busyUntil = stops.length === 0 ? readyAt(frame, COMFORTABLE) : time;
  discomfort += lastRoad.minutes + lastRoad.fare * weights.transportation;
  discomfort += idling((frame.departure ? leaves : AFTERNOON_ENDS) - busyUntil - give);
  discomfort += Math.max(0, visits - 3) * CROWDED_DAY + (linger ? SINGLE_VISIT : 0) + (pace.hurried ? HURRY : 0);
  if (stops.length > 0) discomfort += Math.max(0, time - EVENING_ENDS) / 2;
  const dropsLuggage = stops[0]?.type === "rest" || (stops[0]?.type === "meal" && stops[1]?.type === "rest");
  if (frame.arrival && visits > 0 && !dropsLuggage) discomfort += LUGGAGE_ALL_DAY;
  if (coverage === FULL_DAY && stops[0]?.sitting) discomfort += EMPTY_MORNING;
  let missedMeals = 0;
  for (const sitting of sittings) if ((sitting === "lunch" ? lunches : meals - lunches) === 0) missedMeals++;
  const fewestVisits = coverage === FULL_DAY && !linger ? 2 : coverage.fewestVisits;
  const shortfall = Math.max(0, coverage.fewestMeals - meals) + Math.max(0, fewestVisits - visits);
  discomfort += missedMeals * MISSED_MEAL + shortfall * BROKEN_RULE;
  return { frame, pace, stops, lingers: linger, lastRoad, discomfort, shortfall, missedMeals };
}

/** A rest at the hotel makes sense only between two other places. */
function restsInVain(frame: Frame, stops: readonly Stop[]): boolean {
  return stops.at(-1)?.type === "rest" || (!frame.arrival && stops[0]?.type === "rest");
}

function atPace(setting: Setting, frame: Frame, stops: readonly Stop[], pace: Pace): TimedDay | undefined {
  const plain = walk(setting, frame, stops, pace, false);
  if (!plain || plain.shortfall === 0 || frame.coverage !== FULL_DAY) return plain;
  let visits = 0;
  for (const stop of stops) if (stop.type === "visit") visits++;
  return (visits === 1 && walk(setting, frame, stops, pace, true)) || plain;
}

/** The stops in this order, at the most comfortable pace that fits them in. */
export function timeDay(setting: Setting, frame: Frame, stops: readonly Stop[]): TimedDay | undefined {
  if (restsInVain(frame, stops)) return undefined;
  const isOuting = (stops[0]?.shortest ?? 0) >= LONG_VISIT;
  return (
    atPace(setting, frame, stops, isOuting ? OUTING : COMFORTABLE) ??
    (setting.mayHurry ? atPace(setting, frame, stops, HURRIED) : undefined)
  );
}

/** A day as it is finally kept. The search makes thousands, and has no use for their steps. */
export interface SettledDay extends TimedDay {
  readonly steps: readonly Step[];
}

export function settle(setting: Setting, day: TimedDay): SettledDay {
  const steps: Step[] = [];
  walk(setting, day.frame, day.stops, day.pace, day.lingers, steps);
  return { ...day, steps };
}

import { sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import { type Cents, fromCents } from "../../../model/money.js";
import { formatClock, MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import { numberIn } from "../../../model/travel/cells.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { Activity, ActivityDetails, Plan, PlanDay } from "../../../model/travel/plan.js";
import type { TravelProblem, Trip } from "../../../model/travel/problem.js";
import type { Spending } from "../../../model/travel/requirement.js";
import type { Road } from "../../../model/travel/roads.js";
import { carsFor } from "../../../model/travel/together.js";
import { PHRASES, type Phrase } from "../phrases.js";
import { dueAt, type SettledDay } from "./day.js";
import type { Base } from "./frames.js";
import { minutesOn } from "./pace.js";
import { type TimedStep, timetableOf } from "./timetable.js";
import type { Site, Stop } from "./town.js";

export type Bill = Readonly<Record<Spending, Cents>>;

export function billOf(trip: Trip, { outbound, inbound, hotel }: Base, days: readonly SettledDay[]): Bill {
  const steps = days.flatMap((day) => day.steps);
  const spentOn = (type: Stop["type"]): Cents =>
    trip.people * sumOf(steps, ({ stop }) => (stop.type === type ? stop.price : 0));
  const taxis = sumOf(steps, ({ road }) => road.fare) + sumOf(days, ({ lastRoad }) => lastRoad.fare);
  const parts = {
    transportation: ((outbound.price ?? 0) + (inbound.price ?? 0)) * trip.people + taxis * carsFor(trip),
    accommodation: (hotel.price ?? 0) * trip.rooms * (trip.days - 1),
    meals: spentOn("meal"),
    attractions: spentOn("visit"),
  };
  return { ...parts, total: sumOf(Object.values(parts), (cents) => cents) };
}

const CHECK_OUT = 15;
const ROOMS_READY = 12 * 60;
const BEDTIME = 22 * 60;
const WINDING_DOWN = 30;
/** A shorter wait is not worth staying behind for. */
const FREE_TIME = 20;

/** Writes a day line by line, each starting when and where the last one ended. */
class DayWriter {
  readonly activities: Activity[] = [];
  readonly #problem: TravelProblem;
  readonly #day: SettledDay;
  #here: Site;
  time: Minutes;

  constructor(problem: TravelProblem, day: SettledDay, start: Minutes) {
    this.#problem = problem;
    this.#day = day;
    this.#here = day.frame.from;
    this.time = start;
  }

  #add<Type extends Activity["type"]>(end: Minutes, type: Type, details: ActivityDetails[Type]): void {
    // The rules would take an arrival at 00:00 for an early one.
    const until = end === MINUTES_PER_DAY && type === "travel_intercity_public" ? "24:00" : formatClock(end);
    this.activities.push({ time_slot: `${formatClock(this.time)}-${until}`, type, details } as Activity);
    this.time = end;
  }

  #say(phrase: Phrase): string {
    return PHRASES[phrase][this.#problem.language];
  }

  wait(until: Minutes, phrase: Phrase): void {
    if (until > this.time) this.#add(until, "buffer", { description: this.#say(phrase) });
  }

  stay(until: Minutes, phrase: Phrase): void {
    this.#add(until, "hotel", { activity: this.#say(phrase), name: this.#here.name });
  }

  drive(road: Road, to: Site): void {
    const minutes = minutesOn(road, this.#day.pace);
    const distance = `${(road.meters / 1000).toFixed(road.meters < 100 ? 2 : 1)}km`;
    const details = { from: this.#here.name, to: to.name, distance, duration: `${minutes}min` };
    this.#add(this.time + minutes, "travel_city", { ...details, cost: fromCents(road.fare) });
    this.#here = to;
  }

  /** Each segment shows its row's price, as the rules ask, although only the first is paid. */
  ride({ mode, segments }: Journey): void {
    for (const { number, from, to, departs, arrives, row } of segments) {
      this.wait(departs, "change");
      this.#add(arrives, "travel_intercity_public", { mode, number, from, to, cost: numberIn(row.price) ?? 0 });
    }
  }

  attend({ stop, road, start, end }: TimedStep, atHotel: Phrase): void {
    const site = must(stop.site, "a restaurant for each meal");
    const setOut = start - minutesOn(road, this.#day.pace);
    if (setOut - this.time >= FREE_TIME) this.wait(setOut, "freeTime");
    this.drive(road, site);
    this.wait(start, "shortBreak");
    const { name } = site;
    const cost = fromCents(stop.price);
    if (stop.type === "visit") this.#add(end, "attraction", { name, city: this.#problem.trip.destination, cost });
    else if (stop.type === "meal") this.#add(end, "meal", { meal_type: this.#say(mealAt(start)), name, cost });
    else this.stay(end, atHotel);
  }
}

function mealAt(start: Minutes): Phrase {
  return start < 10.5 * 60 ? "breakfast" : start < 16 * 60 ? "lunch" : "dinner";
}

function activitiesOf(problem: TravelProblem, day: SettledDay): Activity[] {
  const { frame, pace, lastRoad } = day;
  const { arrival, departure } = frame;
  const { setsOut, timed } = timetableOf(day);
  const checksOut = departure !== undefined && setsOut - CHECK_OUT >= frame.notBefore;
  const writer = new DayWriter(problem, day, arrival?.departs ?? setsOut - (checksOut ? CHECK_OUT : 0));
  if (checksOut) writer.stay(setsOut, "checkOut");
  if (arrival) {
    writer.ride(arrival);
    writer.wait(setsOut, arrival.mode === "flight" ? "leaveAirport" : "leaveStation");
  }
  let hasRoom = !arrival;
  for (const step of timed) {
    const isRoomReady = step.start >= ROOMS_READY;
    const checkIn = step.end - step.start > 45 ? "checkInAndRest" : "checkIn";
    writer.attend(step, hasRoom ? "rest" : isRoomReady ? checkIn : "leaveLuggage");
    if (step.stop.type === "rest" && isRoomReady) hasRoom = true;
  }
  if (departure) {
    const leaves = dueAt(frame, pace) - minutesOn(lastRoad, pace);
    if (leaves - writer.time >= FREE_TIME) writer.wait(leaves, "freeTime");
    writer.drive(lastRoad, frame.to);
    const atStation = departure.boarding === undefined ? "board" : "waitForTrain";
    writer.wait(departure.departs, departure.mode === "flight" ? "checkInForFlight" : atStation);
    writer.ride(departure);
  } else {
    writer.drive(lastRoad, frame.to);
    writer.stay(Math.max(BEDTIME, writer.time + WINDING_DOWN), hasRoom ? "rest" : "checkInAndRest");
  }
  return writer.activities;
}

export function writePlan(problem: TravelProblem, base: Base, days: readonly SettledDay[]): Plan {
  const { origin, destination } = problem.trip;
  const bill = billOf(problem.trip, base, days);
  const accommodation = { name: base.hotel.name, price_per_night: fromCents(base.hotel.price ?? 0) };
  const planDay = (day: SettledDay): PlanDay => {
    const { arrival, departure } = day.frame;
    const route = arrival ? [origin, destination] : departure && [destination, origin];
    return {
      day_number: day.frame.day,
      current_city: route ? `from ${route.join(" to ")}` : destination,
      ...(departure ? {} : { accommodation }),
      activities: activitiesOf(problem, day),
    };
  };
  return {
    budget_summary: {
      transportation: fromCents(bill.transportation),
      accommodation: fromCents(bill.accommodation),
      meals: fromCents(bill.meals),
      attractions_and_tickets: fromCents(bill.attractions),
      other: 0,
      total_estimated_budget: fromCents(bill.total),
      currency: problem.currency.code,
    },
    daily_plans: days.map(planDay),
  };
}

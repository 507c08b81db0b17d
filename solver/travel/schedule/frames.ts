import { range } from "../../../model/collections.js";
import { MINUTES_PER_DAY, type Minutes, weekdayOf } from "../../../model/time.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { Hotel } from "../../../model/travel/records.js";
import { type Coverage, coverageOnArrival, coverageOnDeparture, FULL_DAY } from "../coverage.js";
import type { Demands } from "../demands.js";
import type { Site, Sitting, Town } from "./town.js";

/** What a trip is built round. */
export interface Base {
  readonly outbound: Journey;
  readonly inbound: Journey;
  readonly hotel: Hotel;
}

/** One day before anything is planned for it. */
export interface Frame {
  /** From 1. */
  readonly day: number;
  readonly weekday: number;
  readonly from: Site;
  readonly to: Site;
  readonly hotel: Site;
  readonly arrival: Journey | undefined;
  readonly departure: Journey | undefined;
  readonly coverage: Coverage;
  /** The meals that a traveller would miss. */
  readonly sittings: readonly Sitting[];
  readonly notBefore: Minutes;
  /** When the party must be at the hotel for the night. */
  readonly backBy: Minutes;
  readonly travelCap: Minutes;
  readonly appointments: Demands["appointments"];
}

const hours = (count: number): Minutes => count * 60;

function sittingsOn(arrives: Minutes, departs: Minutes, { mostMeals }: Coverage): Sitting[] {
  const sittings: Sitting[] = [];
  if (arrives <= hours(12.5) && departs >= hours(14)) sittings.push("lunch");
  if (arrives <= hours(19) && departs >= hours(20)) sittings.push("dinner");
  return sittings.slice(0, mostMeals);
}

/** Undefined when a station or the hotel is not on the map. */
export function framesOf(demands: Demands, town: Town, { outbound, inbound, hotel }: Base): Frame[] | undefined {
  const { trip } = demands.records;
  const [start, bed, end] = [outbound.to, hotel.name, inbound.from].map(town.siteOf);
  if (!start || !bed || !end) return undefined;
  const firstWeekday = weekdayOf(trip.departDate);
  return range(trip.days).map((index): Frame => {
    const arrival = index === 0 ? outbound : undefined;
    const departure = index === trip.days - 1 ? inbound : undefined;
    const coverage = arrival ? coverageOnArrival(arrival) : departure ? coverageOnDeparture(departure) : FULL_DAY;
    return {
      day: index + 1,
      weekday: ((firstWeekday - 1 + index) % 7) + 1,
      from: arrival ? start : bed,
      to: departure ? end : bed,
      hotel: bed,
      arrival,
      departure,
      coverage,
      sittings: sittingsOn(
        arrival?.arrives ?? 0,
        departure?.departs ?? Math.min(demands.backBy, MINUTES_PER_DAY),
        coverage,
      ),
      notBefore: demands.notBefore,
      backBy: Math.min(demands.backBy, 2 * MINUTES_PER_DAY),
      travelCap: demands.travelCap,
      appointments: demands.appointments.filter(({ day }) => day === index + 1),
    };
  });
}

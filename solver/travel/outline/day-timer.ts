import type { Minutes } from "../../../model/time.js";
import { ALL_DAY } from "../../../model/travel/cells.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { Attraction } from "../../../model/travel/records.js";
import { SHORTEST_MEAL } from "../coverage.js";
import type { Demands } from "../demands.js";
import { coverageOf, isVisit } from "../relax/day-search.js";
import { boardingFor, HURRIED, minutesOn, type Pace } from "../schedule/pace.js";
import { roadFrom, type Town, townOf } from "../schedule/town.js";
import type { Picks, Place } from "./outline.js";

/** How quickly a day is got through. */
export interface Tempo {
  readonly pace: Pace;
  visit(sight: Attraction): Minutes;
  /** Lost after an arrival, or before a departure, beyond what the pace allows for. */
  lost(journey: Journey): Minutes;
}

/** As quick as the rules allow. */
export const QUICKEST: Tempo = { pace: HURRIED, visit: ({ shortestVisit = 0 }) => shortestVisit, lost: () => 0 };

/** What picks settle of one day. With no journey or hotel, it starts or ends wherever and whenever suits. */
export interface DayEnds {
  readonly journey: Journey | undefined;
  readonly hotel: string | undefined;
  /** The last day has no night to be back for. */
  readonly isLast?: boolean;
}

export function endsOf(picks: Picks, day: number, days: number): DayEnds {
  const direction = day === 1 ? "outbound" : day === days ? "inbound" : undefined;
  return {
    journey: direction && picks.find(({ journey }) => journey?.direction === direction)?.journey,
    hotel: picks.find(({ hotel }) => hotel)?.hotel?.name,
    isLast: day === days,
  };
}

/** For each place of a set, the earliest time at which the set can be finished there. */
type Finishes = readonly (readonly [name: string | undefined, time: Minutes])[];

/**
 * Tells whether places fit into one day in some order, by their hours, their visits' lengths, their appointments
 * and the direct roads. It leaves out the meals and visits that no wish names, and remembers what it has worked out.
 */
export class DayTimer {
  readonly #town: Town;
  readonly #tempo: Tempo;
  readonly #notBefore: Minutes;
  readonly #backBy: Minutes;
  /** By the day's start: an arrival, or the hotel's name. */
  readonly #finishes = new Map<Journey | string | undefined, Map<bigint, Finishes>>();

  constructor({ records, notBefore, backBy }: Demands, tempo: Tempo = QUICKEST) {
    this.#town = townOf(records);
    this.#tempo = tempo;
    this.#notBefore = notBefore;
    this.#backBy = backBy;
  }

  fits({ journey, hotel, isLast }: DayEnds, places: readonly Place[]): boolean {
    if (places.length === 0) return true;
    if (journey && places.filter(({ record }) => !isVisit(record)).length > coverageOf(journey).mostMeals) return false;
    const finishes = this.#finish(journey?.direction === "outbound" ? journey : hotel, places);
    if (journey?.direction !== "inbound") {
      if (isLast || !Number.isFinite(this.#backBy)) return finishes.length > 0;
      return finishes.some(([name, time]) => time + (hotel ? this.#road(name, hotel) : 0) <= this.#backBy);
    }
    const due = journey.departs - boardingFor(journey, this.#tempo.pace) - this.#tempo.lost(journey);
    return finishes.some(([name, time]) => time + this.#road(name, journey.from) <= due);
  }

  #road(from: string | undefined, to: string): Minutes {
    if (from === undefined) return 0;
    const [start, end] = [this.#town.siteOf(from), this.#town.siteOf(to)];
    const road = start && end && roadFrom(this.#town, start, end);
    return road ? minutesOn(road, this.#tempo.pace) : Number.POSITIVE_INFINITY;
  }

  #finish(start: Journey | string | undefined, places: readonly Place[]): Finishes {
    const { pace, visit, lost } = this.#tempo;
    if (places.length === 0) {
      return typeof start === "object"
        ? [[start.to, start.arrives + pace.afterArrival[start.mode] + lost(start)]]
        : [[start, Math.max(pace.dayStarts, this.#notBefore)]];
    }
    const known = this.#finishes.get(start) ?? new Map<bigint, Finishes>();
    this.#finishes.set(start, known);
    let set = 0n;
    for (const { bit } of places) set |= bit;
    let finishes = known.get(set);
    if (finishes) return finishes;
    finishes = places.flatMap(({ record, booked }, at): Finishes => {
      const { opens, closes } = record.hours ?? ALL_DAY;
      const before = this.#finish(start, places.toSpliced(at, 1));
      const arrives = Math.min(...before.map(([name, time]) => time + this.#road(name, record.name)));
      const starts = Math.max(arrives, opens, booked?.time ?? 0);
      if (booked && starts > booked.time) return [];
      const ends = Math.max(starts + (isVisit(record) ? visit(record) : SHORTEST_MEAL), booked?.until ?? 0);
      return ends <= Math.min(closes, pace.dayEnds) ? [[record.name, ends]] : [];
    });
    known.set(set, finishes);
    return finishes;
  }
}

import { groupBy } from "../collections.js";
import { must } from "../errors.js";
import type { Cents } from "../money.js";
import { oncePer, oncePerText } from "../once.js";
import { addDays, daysBetween, type IsoDate, MINUTES_PER_DAY, type Minutes, parseClock } from "../time.js";
import { centsIn, numberIn, seatsIn } from "./cells.js";
import type { Trip } from "./problem.js";
import type { Direction, Mode } from "./requirement.js";
import type { TableRow, TravelSandbox } from "./sandbox.js";

export type JourneyRow = TableRow<"trains"> | TableRow<"flights">;

/** Times are local, and counted from the midnight that starts the journey's date. */
export interface Segment {
  readonly number: string;
  readonly from: string;
  readonly to: string;
  readonly departs: Minutes;
  readonly arrives: Minutes;
  readonly duration: Minutes;
  /** The airline, or the type of train. */
  readonly carrier: string;
  readonly manufacturer: string;
  readonly seatClass: string;
  /** Infinite when there are plenty. */
  readonly seats: number;
  readonly row: JourneyRow;
}

export interface Journey {
  readonly mode: Mode;
  readonly direction: Direction;
  /** Of the first segment. Journeys may share it. */
  readonly number: string;
  readonly segments: readonly Segment[];
  readonly from: string;
  readonly to: string;
  readonly departs: Minutes;
  readonly arrives: Minutes;
  /** As the timetable states it, with the waits between segments. Across time zones it is not arrives - departs. */
  readonly duration: Minutes;
  /** For one person. Undefined where the table gives none. */
  readonly price: Cents | undefined;
  /** The fewest on any segment. */
  readonly seats: number;
  /** Where the pack says how long before it leaves to be there. */
  readonly boarding?: Minutes;
}

export const DIRECTIONS: readonly Direction[] = ["outbound", "inbound"];

export function legOf(trip: Trip, direction: Direction): { from: string; to: string; date: IsoDate } {
  return direction === "outbound"
    ? { from: trip.origin, to: trip.destination, date: trip.departDate }
    : { from: trip.destination, to: trip.origin, date: addDays(trip.departDate, trip.days - 1) };
}

/** Cities are compared without any part in brackets. */
export const bareCity = oncePerText((name) => name.replace(/[(（][^()（）]*[)）]/g, "").trim());

export function runsBetween(row: JourneyRow, from: string, to: string): boolean {
  return bareCity(row.origin_city) === bareCity(from) && bareCity(row.destination_city) === bareCity(to);
}

/** NaN when the cell is no date and time. */
function minutesFrom(date: IsoDate, dateTime: string): Minutes {
  const [, day, clock] = /^(\d{4}-\d{2}-\d{2})[ T](\d{1,2}:\d{2})/.exec(dateTime.trim()) ?? [];
  if (!day || !clock) return Number.NaN;
  return (day === date ? 0 : daysBetween(date, day) * MINUTES_PER_DAY) + (parseClock(clock) ?? Number.NaN);
}

const segmentOf = oncePer((row: JourneyRow): Segment => {
  const departs = minutesFrom(row.dep_date, row.dep_datetime);
  const arrives = minutesFrom(row.dep_date, row.arr_datetime);
  const isTrain = "train_no" in row;
  return {
    number: (isTrain ? row.train_no : row.flight_no).trim(),
    from: row.dep_station_name.trim(),
    to: row.arr_station_name.trim(),
    departs,
    arrives,
    duration: numberIn(row.duration) ?? arrives - departs,
    carrier: (isTrain ? row.train_type : row.airline).trim(),
    manufacturer: isTrain ? "" : row.manufacturer.trim(),
    seatClass: row.seat_class.trim(),
    seats: seatsIn(row.seat_status),
    row,
  };
});

function journeyOf(rows: readonly JourneyRow[], mode: Mode, direction: Direction): Journey {
  const segments = rows
    .toSorted((left, right) => Number(left.segment_index) - Number(right.segment_index))
    .map(segmentOf);
  const first = must(segments[0]);
  let [last, duration, seats] = [first, first.duration, first.seats];
  for (const next of segments.slice(1)) {
    duration += next.departs - last.arrives + next.duration;
    seats = Math.min(seats, next.seats);
    last = next;
  }
  const { number, from, departs } = first;
  const price = centsIn(first.row.price);
  return {
    mode,
    direction,
    number,
    segments,
    from,
    to: last.to,
    departs,
    arrives: last.arrives,
    duration,
    price,
    seats,
  };
}

const journeysByLeg = oncePer((_rows: readonly JourneyRow[]) => new Map<string, Journey[]>());

/** Trains, then flights, between the trip's cities on that direction's date, with or without seats. */
export function journeysOf(sandbox: TravelSandbox, trip: Trip, direction: Direction): Journey[] {
  const { from, to, date } = legOf(trip, direction);
  const inTable = (rows: readonly JourneyRow[], mode: Mode): Journey[] => {
    const leg = [mode, direction, from, to, date].join("\n");
    let journeys = journeysByLeg(rows).get(leg);
    if (!journeys) {
      const onLeg = rows.filter((row) => row.dep_date === date && runsBetween(row, from, to));
      journeys = [...groupBy(onLeg, (row) => row.route_index).values()].map((route) =>
        journeyOf(route, mode, direction),
      );
      journeysByLeg(rows).set(leg, journeys);
    }
    const boarding = direction === "inbound" ? sandbox.boarding?.[mode] : undefined;
    return boarding === undefined ? journeys : journeys.map((journey) => ({ ...journey, boarding }));
  };
  return [...inTable(sandbox.trains, "train"), ...inTable(sandbox.flights, "flight")];
}

import { groupBy } from "../../model/collections.js";
import { oncePer } from "../../model/once.js";
import { daysBetween, type IsoDate, MINUTES_PER_DAY, type Minutes, parseClock } from "../../model/time.js";
import type { Mode } from "../../model/travel/requirement.js";
import type { TableRow } from "../../model/travel/sandbox.js";
import { bareCity, type Line } from "./itinerary.js";
import { amountOf, priceAgrees } from "./prices.js";

export interface Segment {
  readonly mode: Mode;
  readonly number: string;
  readonly from: string;
  readonly to: string;
  /** The train's type, or the airline. */
  readonly carrier: string;
  readonly manufacturer: string;
  readonly row: TableRow<"trains"> | TableRow<"flights">;
}

/** Local times, counted from the midnight that starts the journey's date. */
export interface TimedSegment extends Segment {
  readonly departs: Minutes;
  readonly arrives: Minutes;
}

export type Journey = readonly [TimedSegment, ...TimedSegment[]];

function segmentOf(row: Segment["row"]): Segment {
  const ends = { from: row.dep_station_name.trim(), to: row.arr_station_name.trim(), row };
  return "train_no" in row
    ? { mode: "train", number: row.train_no.trim(), carrier: row.train_type, manufacturer: "", ...ends }
    : { mode: "flight", number: row.flight_no.trim(), carrier: row.airline, manufacturer: row.manufacturer, ...ends };
}

export const segmentsOfTrains = oncePer((rows: readonly TableRow<"trains">[]) => rows.map(segmentOf));
export const segmentsOfFlights = oncePer((rows: readonly TableRow<"flights">[]) => rows.map(segmentOf));

const MODES = new Map<string, Mode>([
  ...["flight", "plane", "airplane", "飞机"].map((word) => [word, "flight"] as const),
  ...["train", "railway", "gaotie", "火车", "高铁"].map((word) => [word, "train"] as const),
]);

export function modeOf(word: string): Mode | undefined {
  return MODES.get(word);
}

function minutesFrom(date: IsoDate, dateTime: string): Minutes {
  const [, day = "", clock = ""] = /^(\S{10})[ T](\d+:\d+)/.exec(dateTime.trim()) ?? [];
  return (day === date ? 0 : daysBetween(date, day) * MINUTES_PER_DAY) + (parseClock(clock) ?? Number.NaN);
}

export function journeysOn(segments: readonly Segment[], from: string, to: string, date: IsoDate): Journey[] {
  const offered = segments.filter(
    ({ row }) => row.dep_date === date && bareCity(row.origin_city) === from && bareCity(row.destination_city) === to,
  );
  return [...groupBy(offered, ({ mode, row }) => `${mode} ${row.route_index}`).values()].flatMap((group) => {
    const [first, ...rest] = group
      .toSorted((left, right) => Number(left.row.segment_index) - Number(right.row.segment_index))
      .map((segment) => ({
        ...segment,
        departs: minutesFrom(date, segment.row.dep_datetime),
        arrives: minutesFrom(date, segment.row.arr_datetime),
      }));
    return first ? [[first, ...rest] as const] : [];
  });
}

export function isSameClock(left: Minutes, right: Minutes): boolean {
  return (left - right) % MINUTES_PER_DAY === 0;
}

function describes(line: Line | undefined, segment: TimedSegment): boolean {
  return (
    line?.exactSlot !== undefined &&
    line.number === segment.number &&
    (modeOf(line.mode) ?? segment.mode) === segment.mode &&
    line.from === segment.from &&
    line.to === segment.to &&
    isSameClock(line.exactSlot.start, segment.departs) &&
    isSameClock(line.exactSlot.end, segment.arrives)
  );
}

/** The lines are all of the journey's segments, with its stations and times, the first at its price. */
export function isTakenBy(journey: Journey, lines: readonly Line[]): boolean {
  return (
    journey.length === lines.length &&
    journey.every((segment, index) => describes(lines[index], segment)) &&
    priceAgrees(amountOf(lines[0]?.cost), journey[0].row.price)
  );
}

export function seatsOn(journey: Journey): number {
  return Math.min(...journey.map(({ row }) => amountOf(row.seat_status) ?? Number.POSITIVE_INFINITY));
}

import { distinct } from "../collections.js";
import type { EncodedText } from "../pack.js";
import {
  coordinatesOf,
  givenRows,
  metersBetween,
  modelledRoad,
  type Point,
  pointOf,
  type Road,
  type RoadSource,
} from "./roads.js";
import type { TravelSandbox } from "./sandbox.js";

const HEADER = "origin,destination,distance_meters,duration_minutes,cost\n";
const [COMMA, NEWLINE, ZERO] = [44, 10, 48];
/** Room for a row's three figures, and for the padding of its last point. */
const FIGURES_BYTES = 80;

/** A quoted point and its comma, padded to whole words: copying by the word is most of what makes this fast. */
interface Cell {
  readonly point: Point;
  readonly at: readonly [number, number];
  readonly words: Int32Array;
  readonly length: number;
}

function cellOf(point: Point): Cell {
  const text = `"${point}",`;
  const bytes = new Uint8Array(Math.ceil(Buffer.byteLength(text) / 4) * 4);
  const { written } = new TextEncoder().encodeInto(text, bytes);
  const view = new DataView(bytes.buffer);
  const words = Int32Array.from({ length: bytes.length / 4 }, (_, word) => view.getInt32(word * 4, true));
  return { point, at: coordinatesOf(point), words, length: written };
}

function writeCell(view: DataView, start: number, { words, length }: Cell): number {
  for (let word = 0; word < words.length; word++) view.setInt32(start + word * 4, words[word] ?? 0, true);
  return start + length;
}

function writeFigure(bytes: Buffer, start: number, figure: number, separator: number): number {
  let end = start + 1;
  if (figure >= 0 && (figure | 0) === figure) {
    for (let rest = figure; rest >= 10; rest = (rest / 10) | 0) end++;
    for (let rest = figure, at = end; at > start; rest = (rest / 10) | 0) bytes[--at] = ZERO + (rest % 10);
  } else end = start + bytes.write(String(figure), start);
  bytes[end] = separator;
  return end + 1;
}

function rowsOf(given: string): Map<Point, Map<Point, Road>> {
  const roads = new Map<Point, Map<Point, Road>>();
  for (const { from, to, road } of givenRows(given)) {
    const fromHere = roads.get(from) ?? new Map<Point, Road>();
    if (!fromHere.has(to)) roads.set(from, fromHere.set(to, road));
  }
  return roads;
}

function tableOf(points: readonly Point[], source: RoadSource): Buffer {
  const cells = points.map(cellOf);
  const { model, given } = source;
  const givenRoads = given ? rowsOf(given) : undefined;
  const widest = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
  const room = HEADER.length + cells.length ** 2 * (2 * widest + FIGURES_BYTES);
  const bytes = Buffer.allocUnsafe(room);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.write(HEADER);
  for (const from of cells) {
    const givenFrom = givenRoads?.get(from.point);
    for (const to of cells) {
      if (to === from) continue;
      const road: Road | undefined =
        givenFrom?.get(to.point) ?? (model && modelledRoad(model, metersBetween(from.at, to.at)));
      if (!road) continue;
      end = writeCell(view, writeCell(view, end, from), to);
      end = writeFigure(bytes, end, road.meters, COMMA);
      end = writeFigure(bytes, end, road.minutes, COMMA);
      end = writeFigure(bytes, end, road.fare / 100, NEWLINE);
    }
  }
  return bytes.subarray(0, end);
}

let last: { readonly points: string; readonly source: RoadSource; readonly table: Buffer } | undefined;

/**
 * `distance_matrix.csv`: every ordered pair of the sandbox's places that has a road. Nothing is computed until it is
 * read, and the last table is kept, because a task's languages share it.
 */
export function roadTable(sandbox: Pick<TravelSandbox, "locations" | "roads">): EncodedText {
  const bytes = (): Buffer => {
    const points = distinct(sandbox.locations.map(pointOf));
    const key = points.join(" ");
    if (last?.points !== key || last.source !== sandbox.roads) {
      last = { points: key, source: sandbox.roads, table: tableOf(points, sandbox.roads) };
    }
    return last.table;
  };
  return { bytes, [Symbol.iterator]: () => [bytes().toString()].values() };
}

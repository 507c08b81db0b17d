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
const FIGURES_BYTES = 88;
/** Text is copied as doubles, which keep their bits since no eight bytes of UTF-8 spell a NaN. */
const WORD = 8;

/** A quoted point and its comma, padded to whole words: copying by the word is most of what makes this fast. */
interface Cell {
  readonly point: Point;
  readonly at: readonly [number, number];
  readonly words: readonly number[];
  readonly length: number;
}

function cellOf(point: Point): Cell {
  const text = `"${point}",`;
  const bytes = Buffer.from(text + " ".repeat(WORD));
  const length = bytes.length - WORD;
  const words: number[] = [];
  for (let at = 0; at < length; at += WORD) words.push(bytes.readDoubleLE(at));
  return { point, at: coordinatesOf(point), words, length };
}

function writeCell(view: DataView, start: number, { words, length }: Cell): number {
  for (let word = 0; word < words.length; word++) view.setFloat64(start + word * WORD, words[word] ?? 0, true);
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

function writeRoad(bytes: Buffer, start: number, { meters, minutes, fare }: Road): number {
  const end = writeFigure(bytes, writeFigure(bytes, start, meters, COMMA), minutes, COMMA);
  return writeFigure(bytes, end, fare / 100, NEWLINE);
}

/** Writes the bytes from `start` up to `end` once more. */
function repeat(view: DataView, at: number, start: number, end: number): number {
  for (let done = 0; start + done < end; done += WORD)
    view.setFloat64(at + done, view.getFloat64(start + done, true), true);
  return at + end - start;
}

function rowsOf(given: string): Map<Point, Map<Point, Road>> {
  const roads = new Map<Point, Map<Point, Road>>();
  for (const { from, to, road } of givenRows(given)) {
    const fromHere = roads.get(from) ?? new Map<Point, Road>();
    if (!fromHere.has(to)) roads.set(from, fromHere.set(to, road));
  }
  return roads;
}

/** Each table is written over the one before, since fresh megabytes make V8 collect in full. */
let scratch = Buffer.alloc(0);

function tableOf(points: readonly Point[], source: RoadSource): Buffer {
  const cells = points.map(cellOf);
  const { model, given } = source;
  const givenRoads = given ? rowsOf(given) : undefined;
  const widest = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
  const room = HEADER.length + cells.length ** 2 * (2 * widest + FIGURES_BYTES);
  if (scratch.length < room) scratch = Buffer.allocUnsafe(room);
  const bytes = scratch;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.write(HEADER);
  // A modelled road is the same both ways, so the way back copies the figures from where they stand.
  const [starts, ends] = [new Uint32Array(cells.length ** 2), new Uint32Array(cells.length ** 2)];
  cells.forEach((from, row) => {
    const givenFrom = givenRoads?.get(from.point);
    for (let column = 0; column < cells.length; column++) {
      const to = cells[column] as Cell;
      const givenRoad = givenFrom?.get(to.point);
      if (to === from || !(givenRoad || model)) continue;
      const start = writeCell(view, writeCell(view, end, from), to);
      const pair = row * cells.length + column;
      if (givenRoad) end = writeRoad(bytes, start, givenRoad);
      else if (starts[pair]) end = repeat(view, start, starts[pair], ends[pair] ?? 0);
      else if (model) {
        end = writeRoad(bytes, start, modelledRoad(model, metersBetween(from.at, to.at)));
        starts[column * cells.length + row] = start;
        ends[column * cells.length + row] = end;
      }
    }
  });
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

import { distinct } from "../../../model/collections.js";
import { oncePer } from "../../../model/once.js";
import type { Records } from "../../../model/travel/records.js";
import type { Road } from "../../../model/travel/roads.js";
import { ROAD_SLACK } from "../coverage.js";

/** The least that getting from one named place to another can take. Infinite where there is no way. */
export type Bound = (from: string, to: string) => number;

export interface Distances {
  /** Minutes on the clock. */
  readonly time: Bound;
  /** Minutes by the road table, which a cap on travel counts. */
  readonly driving: Bound;
  /** Cents for one car. */
  readonly fare: Bound;
}

const nothing: Bound = () => 0;

/** Weak, but free. Most proofs need no more. */
export const NO_DISTANCES: Distances = { time: nothing, driving: nothing, fare: nothing };

/** Dijkstra's search on a full matrix. */
function distancesFrom(source: number, size: number, weights: Float64Array): Float64Array {
  const best = new Float64Array(size).fill(Number.POSITIVE_INFINITY);
  const settled = new Uint8Array(size);
  best[source] = 0;
  for (let here = source; here >= 0; ) {
    settled[here] = 1;
    const sofar = best[here] ?? 0;
    const row = here * size;
    let nearest = Number.POSITIVE_INFINITY;
    here = -1;
    for (let to = 0; to < size; to++) {
      if (settled[to]) continue;
      const distance = Math.min(best[to] ?? 0, sofar + (weights[row + to] ?? 0));
      best[to] = distance;
      if (distance < nearest) [nearest, here] = [distance, to];
    }
  }
  return best;
}

/** Beyond this many places the matrix is not worth its memory, and no distance is assumed. */
const MOST_POINTS = 1500;

/**
 * Roads are not metric: a chain of short hops can be quicker than the direct road, and free. So each bound is a
 * shortest path through every place on the map, with each hop as quick as the rules allow.
 */
export const shortestPaths = oncePer((records: Records): Distances => {
  const points = distinct(records.points.values());
  if (points.length > MOST_POINTS) return NO_DISTANCES;
  const positions = new Map(points.map((point, index) => [point, index]));
  const indexOf = new Map([...records.points].map(([name, point]) => [name, positions.get(point)]));
  let roads: (Road | undefined)[] | undefined;
  const boundBy = (weigh: (road: Road) => number): Bound => {
    let weights: Float64Array | undefined;
    const rows = new Map<number, Float64Array>();
    return (from, to) => {
      if (from === to) return 0;
      const start = indexOf.get(from);
      const end = indexOf.get(to);
      if (start === undefined || end === undefined) return Number.POSITIVE_INFINITY;
      roads ??= points.flatMap((origin) => points.map((destination) => records.road(origin, destination)));
      // A figure that the table lacks binds nobody.
      weights ??= Float64Array.from(roads, (road) => (road ? Math.max(0, weigh(road) || 0) : Number.POSITIVE_INFINITY));
      const row = rows.get(start) ?? distancesFrom(start, points.length, weights);
      rows.set(start, row);
      return row[end] ?? 0;
    };
  };
  return {
    time: boundBy(({ minutes }) => minutes - ROAD_SLACK),
    driving: boundBy(({ minutes }) => minutes),
    fare: boundBy(({ fare }) => fare),
  };
});

/**
 * A quick search for the best tours, which lets the generator try many limits for one task. It proves nothing: the
 * key of a task comes from the 0-or-1 model.
 *
 * Tours are the paths of a graph whose nodes say which cities have been seen, what day it is and where the party
 * stands. A limit is priced into the edges, so that the cheapest way on from a node is a lower bound for any tour that
 * keeps the limit. A depth-first search then visits only the paths under a ceiling, which rises until it has a tour.
 */
import { groupBy, must, range, sumOf } from "../../plugin/index.js";
import { allowedParts, goalOf, type Limit, type Offer, type Part, type Parts, type Rule } from "./parts.js";

export interface Found {
  readonly parts: readonly Part[];
  readonly objective: number;
}

/** Node 0 is home at the end. Every edge leads to a lower node, and the last node is the start. */
interface Graph {
  readonly parts: readonly Part[];
  /** The edges of a node run from its entry here to the next node's. */
  readonly firstEdge: Int32Array;
  readonly edgePart: Int32Array;
  readonly edgeTarget: Int32Array;
}

type Edge = readonly [part: number, target: number | undefined];

function graphOf({ trip, home, cities, legs, stays, rides }: Parts, rules: readonly Rule[]): Graph | undefined {
  const parts = [...legs, ...stays, ...rides];
  const numbers = new Map<Part, number>(parts.map((part, index) => [part, index]));
  const bit = (city: string): number => 1 << cities.indexOf(city);
  const orders = rules.flatMap((rule) => ("order" in rule ? [rule.order] : []));
  const mayEnter = (city: string, seen: number): boolean =>
    !(seen & bit(city)) && orders.every(([first, second]) => second !== city || seen & bit(first));
  const legsFrom = groupBy(legs, ({ start, day }) => `${day} ${day === 0 ? home : start}`);
  const staysAt = groupBy(stays, ({ hotel, day }) => `${day} ${hotel.id}`);
  const ridesFromStation = groupBy(rides, ({ stop }) => stop);
  const ridesFromHotel = groupBy(rides, ({ hotel }) => hotel.id);

  const [firstEdge, edgePart, edgeTarget] = [[0, 0], [] as number[], [] as number[]];
  /** A sort of node, by the edges that leave it. A node from which no edge leads home is left out. */
  const nodes = (edgesOf: (seen: number, day: number, place: string) => Edge[]) => {
    const known = new Map<string, Map<number, number | undefined>>();
    return (seen: number, day: number, place: string): number | undefined => {
      const here = known.get(place) ?? must(known.set(place, new Map()).get(place));
      const key = (day << cities.length) | seen;
      if (here.has(key)) return here.get(key);
      const edges = edgesOf(seen, day, place);
      for (const [part, target] of edges) {
        if (target === undefined) continue;
        edgePart.push(part);
        edgeTarget.push(target);
      }
      const node = edgePart.length > must(firstEdge.at(-1)) ? firstEdge.push(edgePart.length) - 2 : undefined;
      here.set(key, node);
      return node;
    };
  };
  const edges = <P extends Part>(choices: readonly P[] | undefined, next: (part: P) => number | undefined): Edge[] =>
    (choices ?? []).map((part) => [must(numbers.get(part)), next(part)]);

  const departing = nodes((seen, day, place): Edge[] =>
    edges(legsFrom.get(`${day} ${place}`), ({ journey: { to }, end }) => {
      if (day === trip.nights) return seen === (1 << cities.length) - 1 ? 0 : undefined;
      return mayEnter(to, seen) ? arrived(seen | bit(to), day, end) : undefined;
    }),
  );
  const arrived = nodes((seen, day, station) =>
    edges(ridesFromStation.get(station), ({ hotel }) => checkingIn(seen, day, hotel.id)),
  );
  const checkingIn = nodes((seen, day, hotel) =>
    edges(staysAt.get(`${day} ${hotel}`), ({ nights }) => checkingOut(seen, day + nights, hotel)),
  );
  const checkingOut = nodes((seen, day, hotel) =>
    edges(ridesFromHotel.get(hotel), ({ stop }) => departing(seen, day, stop)),
  );
  if (departing(0, 0, home) === undefined) return undefined;
  return {
    parts,
    firstEdge: Int32Array.from(firstEdge),
    edgePart: Int32Array.from(edgePart),
    edgeTarget: Int32Array.from(edgeTarget),
  };
}

/** For each node, the least weight of a way home, and the edge that starts it. */
function waysHome(graph: Graph, weights: Float64Array): { least: Float64Array; via: Int32Array } {
  const { firstEdge, edgePart, edgeTarget } = graph;
  const least = new Float64Array(firstEdge.length - 1);
  const via = new Int32Array(least.length);
  for (let node = 1; node < least.length; node++) {
    let best = Infinity;
    for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
      const weight = (weights[edgePart[edge] as number] as number) + (least[edgeTarget[edge] as number] as number);
      if (weight < best) {
        best = weight;
        via[node] = edge;
      }
    }
    least[node] = best;
  }
  return { least, via };
}

/** A sum over a tour's parts, with the least and the most that it can be. */
interface Measure {
  readonly weights: Float64Array;
  readonly least: Float64Array;
  readonly span: number;
}

/** The tours that take one set of offers, for which the goal and all limits are plain sums along a path. */
interface Branch {
  readonly offers: readonly Offer[];
  /** What the offers add to the objective. */
  readonly base: number;
  readonly goal: Measure;
  readonly limits: readonly (Measure & { readonly room: number })[];
  /** With the limits priced in. `rebate` is the price of all their room. */
  readonly priced: { readonly weights: Float64Array; readonly least: Float64Array; readonly rebate: number };
  readonly bound: number;
}

const PRICING_ROUNDS = 24;

/** Raises the price of each limit that the cheapest path breaks, and lowers the others', in ever smaller steps. */
function priceLimits(graph: Graph, goal: Measure, limits: Branch["limits"]): Branch["priced"] {
  const prices = limits.map(() => 0);
  const boundOf = ({ least, rebate }: Branch["priced"]): number => must(least.at(-1)) - rebate;
  let best = { ...goal, rebate: 0 } as Branch["priced"];
  for (let round = 0; round < PRICING_ROUNDS && limits.length > 0; round++) {
    const weights = goal.weights.slice();
    for (const [index, limit] of limits.entries()) {
      const price = must(prices[index]);
      for (let part = 0; price > 0 && part < weights.length; part++)
        weights[part] = (weights[part] as number) + price * (limit.weights[part] as number);
    }
    const { least, via } = waysHome(graph, weights);
    const priced = { weights, least, rebate: sumOf(limits.entries(), ([at, { room }]) => must(prices[at]) * room) };
    if (boundOf(priced) > boundOf(best)) best = priced;
    const path: number[] = [];
    for (let node = least.length - 1; node > 0; node = must(graph.edgeTarget[must(via[node])]))
      path.push(must(graph.edgePart[must(via[node])]));
    for (const [index, { weights: own, room, span }] of limits.entries()) {
      const excess = (sumOf(path, (part) => must(own[part])) - room) / span;
      prices[index] = Math.max(0, must(prices[index]) + (excess * goal.span * 3) / span / (round + 2));
    }
  }
  return best;
}

function branchOf(
  graph: Graph,
  parts: Parts,
  rules: readonly Rule[],
  aim: Limit["weigh"],
  offers: readonly Offer[],
): Branch | undefined {
  const hasPass = offers.some(({ type }) => type === "pass");
  const measure = (weigh: Limit["weigh"]): Measure => {
    const weights = (sign: number): Float64Array =>
      new Float64Array(
        graph.parts.map((part) => (part.type === "leg" && part.withPass === !hasPass ? Infinity : sign * weigh(part))),
      );
    const { least } = waysHome(graph, weights(1));
    const most = -must(waysHome(graph, weights(-1)).least.at(-1));
    return { weights: weights(1), least, span: Math.max(1, most - must(least.at(-1))) };
  };
  const goal = measure(aim);
  if (must(goal.least.at(-1)) === Infinity) return undefined;
  const chainNights = (part: Part): number => (part.type === "stay" ? part.chainNights : 0);
  const needed = parts.refund?.refund.nights ?? 0;
  const refundLimit: Limit = offers.some(({ type }) => type === "refund")
    ? { weigh: (part) => -chainNights(part), max: -needed }
    : { weigh: chainNights, max: needed - 1 };
  const limits = [...rules.filter((rule) => "max" in rule), ...(parts.refund ? [refundLimit] : [])].map(
    ({ weigh, max }) => ({ ...measure(weigh), room: max - sumOf(offers, weigh) }),
  );
  if (limits.some(({ least, room }) => must(least.at(-1)) > room)) return undefined;
  const priced = priceLimits(graph, goal, limits);
  const base = sumOf(offers, aim);
  return { offers, base, goal, limits, priced, bound: base + must(priced.least.at(-1)) - priced.rebate };
}

export interface SearchOptions {
  /** Also find the tours that are worse than the best by less than this. */
  readonly within?: number;
  /** What is to be least, if not the trip's goal. */
  readonly aim?: Limit["weigh"];
  /** The most edges to try. */
  readonly work?: number;
}

/** The best tour and those near it, best first. Empty if there is none; undefined if the work runs out. */
export function bestTours(all: Parts, rules: readonly Rule[], options: SearchOptions = {}): Found[] | undefined {
  const { within = 0, aim = goalOf(all.trip) } = options;
  let { work = 4e6 } = options;
  const parts = allowedParts(all, rules);
  const graph = graphOf(parts, rules);
  if (!graph) return [];
  const { firstEdge, edgePart, edgeTarget } = graph;
  const withAndWithout = (offer: Offer | undefined): Offer[][] => (offer ? [[], [offer]] : [[]]);
  const offerSets = withAndWithout(parts.pass).flatMap((pass) =>
    withAndWithout(parts.refund).map((refund) => [...pass, ...refund]),
  );
  const branches = offerSets.flatMap((offers) => branchOf(graph, parts, rules, aim, offers) ?? []);
  let found: Found[] = [];
  /** Only tours below this are wanted. */
  let ceiling = 0;

  const explore = ({ offers, base, goal, limits, priced }: Branch): void => {
    const path: number[] = [];
    const used = range(4 * parts.cities.length + 2).map(() => new Float64Array(limits.length));
    const visit = (node: number, objective: number, pricedSoFar: number): void => {
      if (node === 0) {
        found.push({ parts: [...path.map((part) => must(graph.parts[part])), ...offers], objective });
        ceiling = Math.min(ceiling, objective + within);
        return;
      }
      const [before, after] = [used[path.length] as Float64Array, used[path.length + 1] as Float64Array];
      for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number) && work-- > 0; edge++) {
        const [part, target] = [edgePart[edge] as number, edgeTarget[edge] as number];
        const nextPriced = pricedSoFar + (priced.weights[part] as number);
        const nextObjective = objective + (goal.weights[part] as number);
        // Objectives are whole numbers, so half a unit absorbs any rounding.
        if (nextPriced + (priced.least[target] as number) > ceiling - 0.5) continue;
        if (nextObjective + (goal.least[target] as number) >= ceiling) continue;
        const fits = limits.every(({ weights, least, room }, index) => {
          after[index] = (before[index] as number) + (weights[part] as number);
          return (after[index] as number) + (least[target] as number) <= room;
        });
        if (!fits) continue;
        path.push(part);
        visit(target, nextObjective, nextPriced);
        path.pop();
      }
    };
    visit(firstEdge.length - 2, base, base - priced.rebate);
  };

  const lowest = Math.min(...branches.map(({ bound }) => bound));
  const highest = Math.max(...branches.map(({ base, goal }) => base + must(goal.least.at(-1)) + goal.span));
  for (let gap = within + 1 + Math.abs(lowest) / 200; branches.length > 0; gap *= 1.6) {
    const tried = Math.floor(lowest + gap);
    [found, ceiling] = [[], tried];
    for (const branch of branches) explore(branch);
    if (work <= 0) return undefined;
    if (ceiling < tried || tried > highest + within) break;
  }
  found.sort((left, right) => left.objective - right.objective);
  return found.filter(({ objective }, index) => index === 0 || objective < ceiling);
}

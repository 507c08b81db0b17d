import type { Variable } from "../../model/ilp.js";
import { FREE } from "./assignment.js";
import { real } from "./matrix.js";

export type Decision = readonly [variable: Variable, value: number];

/** How far the bound rises if the decision is taken. Infinite if that leaves no solution. */
export type Probe = (variable: Variable, value: number) => number;

export const WHOLE = 1e-6;
/** This many variables with the best records are probed again, before those that have none. */
const FAVOURITES = 2;
/** Probing stops after this many variables in a row that are no better. */
const PATIENCE = 2;

const scoreOf = (down: number, up: number): number => Math.max(down, WHOLE) * Math.max(up, WHOLE);

/** Chooses the variable that raises the bound most on both sides, by probing a few and keeping a record of each. */
export class Branching {
  /** At 2 × variable + value: the gains seen for each unit moved, added up. */
  readonly #gains: Float64Array;
  readonly #probes: Float64Array;

  constructor(variableCount: number) {
    this.#gains = new Float64Array(2 * variableCount);
    this.#probes = new Float64Array(variableCount);
  }

  /** `room` is how far the bound is from the ceiling. Some variable must be free. */
  choose(values: Int32Array, point: Float64Array, room: number, probe: Probe): Decision {
    let chosen: Decision | undefined;
    let highest = -1;
    let misses = 0;
    for (const variable of this.#candidates(values, point)) {
      const [down, up] = [probe(variable, 0), probe(variable, 1)];
      if (Math.min(down + up, room) < Infinity) {
        const share = real(point, variable);
        this.#probes[variable] = real(this.#probes, variable) + 1;
        this.#gains[2 * variable] = real(this.#gains, 2 * variable) + Math.min(down, room) / share;
        this.#gains[2 * variable + 1] = real(this.#gains, 2 * variable + 1) + Math.min(up, room) / (1 - share);
      }
      // The side that closes goes first, which leaves no branch open.
      if (down + up === Infinity) return [variable, up === Infinity ? 1 : 0];
      // Otherwise the cheaper side goes first, so that good solutions lower the ceiling early.
      if (scoreOf(down, up) > highest)
        [chosen, highest, misses] = [[variable, down < up ? 0 : 1], scoreOf(down, up), 0];
      else if (++misses === PATIENCE) break;
    }
    if (chosen) return chosen;
    // The point is whole. Following its ones reaches it soonest, since they force most of its zeros.
    const one = values.findIndex((value, variable) => value === FREE && real(point, variable) > WHOLE);
    return one < 0 ? [values.indexOf(FREE), 0] : [one, 1];
  }

  #candidates(values: Int32Array, point: Float64Array): Variable[] {
    const [known, fresh]: [[Variable, number][], [Variable, number][]] = [[], []];
    for (let variable = 0; variable < values.length; variable++) {
      const share = real(point, variable);
      if (values[variable] !== FREE || !(share > WHOLE && share < 1 - WHOLE)) continue;
      const probes = real(this.#probes, variable);
      const [down, up] = [real(this.#gains, 2 * variable), real(this.#gains, 2 * variable + 1)];
      if (probes === 0) fresh.push([variable, share * (1 - share)]);
      else known.push([variable, scoreOf((down / probes) * share, (up / probes) * (1 - share))]);
    }
    const bestFirst = (scored: [Variable, number][]): Variable[] =>
      scored.sort((left, right) => right[1] - left[1]).map(([variable]) => variable);
    return [...bestFirst(known).slice(0, FAVOURITES), ...bestFirst(fresh)];
  }
}

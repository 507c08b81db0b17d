import type { Variable } from "../../model/ilp.js";
import { FREE } from "./assignment.js";
import { real } from "./matrix.js";

export type Decision = readonly [variable: Variable, value: number];

/** How far the bound rises if the decision is taken. Infinite if that leaves no solution. */
export type Probe = (variable: Variable, value: number) => number;

const WHOLE = 1e-6;
/** A variable's past gains are believed once it has been probed this often. */
const RELIABLE = 2;
/** Probing stops after this many variables in a row that are no better. */
const PATIENCE = 4;

/** Reliability branching: chooses the variable that raises the bound most on both sides, by probes and by their record. */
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
    const candidates: { variable: Variable; share: number; score: number }[] = [];
    const scoreOf = (down: number, up: number): number => Math.max(down, WHOLE) * Math.max(up, WHOLE);
    for (let variable = 0; variable < values.length; variable++) {
      const share = real(point, variable);
      if (values[variable] !== FREE || !(share > WHOLE && share < 1 - WHOLE)) continue;
      const probes = real(this.#probes, variable);
      const [down, up] = [real(this.#gains, 2 * variable), real(this.#gains, 2 * variable + 1)];
      const score =
        probes > 0 ? scoreOf((down / probes) * share, (up / probes) * (1 - share)) : 1e30 * share * (1 - share);
      candidates.push({ variable, share, score });
    }
    candidates.sort((left, right) => right.score - left.score);

    let chosen = candidates[0]?.variable ?? values.indexOf(FREE);
    let highest = -1;
    let misses = 0;
    for (let { variable, share, score } of candidates) {
      if (real(this.#probes, variable) < RELIABLE) {
        const up = probe(variable, 1);
        const down = probe(variable, 0);
        if (room < Infinity || up + down < Infinity) {
          this.#probes[variable] = real(this.#probes, variable) + 1;
          this.#gains[2 * variable] = real(this.#gains, 2 * variable) + Math.min(down, room) / share;
          this.#gains[2 * variable + 1] = real(this.#gains, 2 * variable + 1) + Math.min(up, room) / (1 - share);
        }
        if (up + down === Infinity) return [variable, up === Infinity ? 1 : 0];
        score = scoreOf(down, up);
      }
      if (score > highest) [chosen, highest, misses] = [variable, score, 0];
      else if (++misses === PATIENCE) break;
    }
    return [chosen, real(point, chosen) > WHOLE ? 1 : 0];
  }
}

import type { Term } from "../../model/ilp.js";
import { FREE } from "./assignment.js";
import { Basis, NEGLIGIBLE, OUTSIDE } from "./basis.js";
import { addTimes, type Lines, type Matrix, real, squaredLength, whole } from "./matrix.js";

const FEASIBLE = 1e-7;
const SMALLEST_PIVOT = 1e-8;

/** `too-dear`: the bound passed the ceiling. `unsettled`: the pivots ran out, and the bound so far holds. */
export type Ending = "optimal" | "too-dear" | "infeasible" | "unsettled";

/**
 * The linear relaxation, by a revised dual simplex with steepest-edge pricing and bound flipping. It gives advice
 * only: the search checks weights exactly, and uses the point just to choose a variable.
 *
 * Between two calls of `solve` variables may be fixed but not freed, so fixed ones cost nothing. To go back, `restore`.
 */
export class Simplex {
  /** Each unknown's value: the variables, then the rows' scaled sums. */
  readonly point: Float64Array;
  readonly #width: number;
  readonly #columns: Lines;
  readonly #scales: Float64Array;
  readonly #costs: Float64Array;
  readonly #lower: Float64Array;
  readonly #upper: Float64Array;
  /** The reduced cost of each unknown outside the basis, and the bound at which it rests. */
  readonly #reduced: Float64Array;
  readonly #rests: Float64Array;
  /** `point`, `#reduced` and `#rests` in one piece, then the objective. */
  readonly #state: Float64Array;
  readonly #basis: Basis;
  readonly #saved: { state: Float64Array; basis: Basis }[] = [];

  // What follows is working space.
  readonly #free: Int32Array;
  #freeCount = 0;
  readonly #across: Float64Array;
  readonly #down: Float64Array;
  readonly #changes: Float64Array;
  /** The weights with which the scaled rows add up to the leaving unknown's line of the tableau. */
  readonly #line: Float64Array;
  /** The unknowns in that line, and their effects on the leaving one. */
  readonly #movers: Int32Array;
  readonly #effects: Float64Array;
  #moverCount = 0;
  readonly #candidates: Int32Array;
  readonly #ratios: Float64Array;
  readonly #weights: Float64Array;
  readonly #ceilingRow: number;

  /** The row `ceilingRow` caps the objective. It is left out here, and stands for the objective among the weights. */
  constructor({ rows, columns, min, max, sizes }: Matrix, objective: readonly Term[], ceilingRow: number) {
    const [width, height] = [columns.starts.length - 1, sizes.length];
    const count = width + height;
    this.#width = width;
    this.#ceilingRow = ceilingRow;
    this.#scales = sizes.map((size, row) => size && 1 / Math.abs(real(rows.coefficients, whole(rows.starts, row))));
    this.#columns = {
      ...columns,
      coefficients: columns.coefficients.map((size, entry) => size * real(this.#scales, whole(columns.indices, entry))),
    };
    // Slightly uneven costs keep the method from stalling on ties.
    this.#costs = new Float64Array(width).map((_, index) => 1e-5 * (1 + ((index * 0.618034) % 1)));
    for (const [coefficient, variable] of objective) this.#costs[variable] = real(this.#costs, variable) + coefficient;
    this.#lower = new Float64Array(count).fill(-Infinity);
    this.#upper = new Float64Array(count).fill(Infinity);
    for (let row = 0; row < height; row++) {
      if (row === ceilingRow || sizes[row] === 0) continue;
      this.#lower[width + row] = real(min, row) * real(this.#scales, row);
      this.#upper[width + row] = real(max, row) * real(this.#scales, row);
    }
    this.#state = new Float64Array(3 * count + 1);
    this.point = this.#state.subarray(0, count);
    this.#reduced = this.#state.subarray(count, 2 * count);
    this.#rests = this.#state.subarray(2 * count, 3 * count);
    this.#basis = new Basis(width, height);
    this.#free = new Int32Array(width);
    this.#across = new Float64Array(height + 1);
    this.#down = new Float64Array(height + 1);
    this.#changes = new Float64Array(height + 1);
    this.#line = new Float64Array(height);
    this.#weights = new Float64Array(height);
    this.#movers = new Int32Array(count);
    this.#effects = new Float64Array(count);
    this.#candidates = new Int32Array(count);
    this.#ratios = new Float64Array(count);
    this.reset();
  }

  /** No point that meets the rows is cheaper, up to rounding. */
  get bound(): number {
    return real(this.#state, this.#state.length - 1);
  }

  /** Starts afresh, which also clears the rounding errors that have piled up. */
  reset(): void {
    this.#state.fill(0);
    this.#basis.size = 0;
    this.#basis.places.fill(OUTSIDE);
    this.#reduced.set(this.#costs);
    for (let variable = 0; variable < this.#width; variable++)
      if (real(this.#costs, variable) < 0) this.#restAt(variable, 1);
  }

  save(slot: number): void {
    this.#saved[slot] ??= { state: this.#state.slice(), basis: new Basis(this.#width, this.#line.length) };
    this.#saved[slot].state.set(this.#state);
    this.#saved[slot].basis.copy(this.#basis);
  }

  restore(slot: number): void {
    const { state, basis } = this.#saved[slot] as { state: Float64Array; basis: Basis };
    this.#state.set(state);
    this.#basis.copy(basis);
  }

  solve(values: Int32Array, ceiling: number, pivots = 50 + 4 * this.point.length): Ending {
    this.#freeCount = 0;
    for (let variable = 0; variable < this.#width; variable++) {
      const value = whole(values, variable);
      this.#lower[variable] = value === 1 ? 1 : 0;
      this.#upper[variable] = value === 0 ? 0 : 1;
      if (value === FREE) this.#free[this.#freeCount++] = variable;
      else if (this.point[variable] !== value && this.#basis.places[variable] === OUTSIDE)
        this.#restAt(variable, value);
    }
    for (let left = pivots; ; left--) {
      this.#settle();
      if (this.bound > ceiling) return "too-dear";
      const leaving = this.#steepestViolation();
      if (leaving < 0) return "optimal";
      if (left === 0) return "unsettled";
      if (!this.#pivot(leaving)) return "infeasible";
    }
  }

  /** For each row, the weight that shows what `solve` found: a contradiction, or else the bound and reduced costs. */
  weightsFor(ending: Ending): Float64Array {
    for (let row = 0; row < this.#weights.length; row++) {
      const weight = ending === "infeasible" ? real(this.#line, row) : -real(this.#reduced, this.#width + row);
      this.#weights[row] = weight * real(this.#scales, row);
    }
    this.#weights[this.#ceilingRow] = ending === "infeasible" ? 0 : 1;
    return this.#weights;
  }

  #move(variable: number, step: number): void {
    const { starts, indices, coefficients } = this.#columns;
    const { point } = this;
    point[variable] = real(point, variable) + step;
    this.#state[this.#state.length - 1] = this.bound + step * real(this.#costs, variable);
    for (let entry = whole(starts, variable), end = whole(starts, variable + 1); entry < end; entry++) {
      const unknown = this.#width + whole(indices, entry);
      point[unknown] = real(point, unknown) + step * real(coefficients, entry);
    }
  }

  #restAt(unknown: number, bound: number): void {
    this.#rests[unknown] = bound;
    if (unknown >= this.#width) return;
    this.#move(unknown, bound - real(this.point, unknown));
    this.point[unknown] = bound;
  }

  /** Moves the basic variables so that each held row is at its bound again. */
  #settle(): void {
    const { size, held, variables } = this.#basis;
    for (let place = 0; place < size; place++) {
      const change = real(this.#rests, whole(held, place)) - real(this.point, whole(held, place));
      // Chasing every rounding error would make the product dense.
      this.#changes[place] = Math.abs(change) > FEASIBLE / 10 ? change : 0;
    }
    this.#basis.follow(this.#changes, this.#down);
    for (let place = 0; place < size; place++)
      if (Math.abs(real(this.#down, place)) > NEGLIGIBLE) this.#move(whole(variables, place), real(this.#down, place));
  }

  #violationOf(unknown: number): number {
    const value = real(this.point, unknown);
    return Math.max(real(this.#lower, unknown) - value, value - real(this.#upper, unknown));
  }

  /** The basic unknown that is furthest outside its bounds, for the length of its line of the inverse. */
  #steepestViolation(): number {
    const { size, variables, places, inverse, stride } = this.#basis;
    let chosen = -1;
    let steepest = 0;
    for (let index = 0; index < size + this.#line.length; index++) {
      const unknown = index < size ? whole(variables, index) : this.#width + index - size;
      const violation = this.#violationOf(unknown);
      if (!(violation > FEASIBLE)) continue;
      // A row's line holds a 1 for the row itself, so it is at least that long.
      if (index >= size && (places[unknown] !== OUTSIDE || violation * violation <= steepest)) continue;
      if (index >= size) this.#findAcross(unknown);
      const length =
        index < size ? squaredLength(inverse, index * stride, size) : 1 + squaredLength(this.#across, 0, size);
      if (violation * violation > steepest * length) {
        chosen = unknown;
        steepest = (violation * violation) / length;
      }
    }
    return chosen;
  }

  /** How a basic unknown moves with each held row. */
  #findAcross(unknown: number): void {
    const { size, variables, places, inverse, stride } = this.#basis;
    const across = this.#across;
    if (unknown < this.#width) {
      const start = whole(places, unknown) * stride;
      for (let place = 0; place < size; place++) across[place] = real(inverse, start + place);
      return;
    }
    const { starts, indices, coefficients } = this.#columns;
    const row = unknown - this.#width;
    across.fill(0, 0, size);
    for (let line = 0; line < size; line++) {
      const variable = whole(variables, line);
      const end = whole(starts, variable + 1);
      let entry = whole(starts, variable);
      while (entry < end && whole(indices, entry) < row) entry++;
      if (entry === end || indices[entry] !== row) continue;
      addTimes(across, 0, inverse, line * stride, size, real(coefficients, entry));
    }
  }

  /** The leaving unknown's line of the tableau, signed so that a positive effect moves it the way it must go. */
  #findLine(leaving: number, rise: number): void {
    const { size, held, places } = this.#basis;
    const { starts, indices, coefficients } = this.#columns;
    const [line, movers, effects] = [this.#line, this.#movers, this.#effects];
    let count = 0;
    this.#findAcross(leaving);
    line.fill(0);
    if (leaving >= this.#width) line[leaving - this.#width] = -rise;
    for (let place = 0; place < size; place++) {
      if (Math.abs(real(this.#across, place)) < NEGLIGIBLE) continue;
      line[whole(held, place) - this.#width] = effects[count] = rise * real(this.#across, place);
      movers[count++] = whole(held, place);
    }
    for (let index = 0; index < this.#freeCount; index++) {
      const variable = whole(this.#free, index);
      let effect = 0;
      for (let entry = whole(starts, variable), end = whole(starts, variable + 1); entry < end; entry++)
        effect -= real(line, whole(indices, entry)) * real(coefficients, entry);
      if (Math.abs(effect) < NEGLIGIBLE || places[variable] !== OUTSIDE) continue;
      effects[count] = effect;
      movers[count++] = variable;
    }
    this.#moverCount = count;
  }

  /** The dual ratio test. Unknowns that go to their other bound without ending the violation are flipped on the way. */
  #chooseMover(violation: number): number {
    const [candidates, ratios] = [this.#candidates, this.#ratios];
    let count = 0;
    for (let mover = 0; mover < this.#moverCount; mover++) {
      const unknown = whole(this.#movers, mover);
      const effect = real(this.#effects, mover);
      const goal = real(effect > 0 ? this.#upper : this.#lower, unknown);
      if (Math.abs(effect) < SMALLEST_PIVOT || goal === this.#rests[unknown]) continue;
      ratios[count] = Math.max(0, real(this.#reduced, unknown) / effect) + FEASIBLE / Math.abs(effect);
      candidates[count++] = mover;
    }
    for (let left = violation; count > 0; ) {
      let best = 0;
      for (let index = 1; index < count; index++) if (real(ratios, index) < real(ratios, best)) best = index;
      const mover = whole(candidates, best);
      const unknown = whole(this.#movers, mover);
      const effect = real(this.#effects, mover);
      const goal = real(effect > 0 ? this.#upper : this.#lower, unknown);
      left -= effect * (goal - real(this.#rests, unknown));
      if (!(left > FEASIBLE)) return mover;
      this.#restAt(unknown, goal);
      candidates[best] = whole(candidates, --count);
      ratios[best] = real(ratios, count);
    }
    return -1;
  }

  /** False if nothing can bring the unknown within its bounds. */
  #pivot(leaving: number): boolean {
    const rise = real(this.point, leaving) < real(this.#lower, leaving) ? 1 : -1;
    this.#findLine(leaving, rise);
    const chosen = this.#chooseMover(this.#violationOf(leaving));
    if (chosen < 0) return false;
    const entering = whole(this.#movers, chosen);
    const step = real(this.#reduced, entering) / real(this.#effects, chosen);
    for (let mover = 0; mover < this.#moverCount; mover++) {
      const unknown = whole(this.#movers, mover);
      this.#reduced[unknown] = real(this.#reduced, unknown) - step * real(this.#effects, mover);
    }
    this.#reduced[entering] = 0;
    this.#reduced[leaving] = step * rise;
    this.#findDown(entering);
    this.#basis.exchange(leaving, entering, this.#across, this.#down, rise * real(this.#effects, chosen));
    this.#restAt(leaving, real(rise > 0 ? this.#lower : this.#upper, leaving));
    return true;
  }

  /** How each basic variable moves with an unknown outside the basis. */
  #findDown(unknown: number): void {
    const { size, places } = this.#basis;
    const { starts, indices, coefficients } = this.#columns;
    this.#changes.fill(0, 0, size);
    if (unknown >= this.#width) this.#changes[whole(places, unknown)] = 1;
    else {
      for (let entry = whole(starts, unknown); entry < whole(starts, unknown + 1); entry++) {
        const place = whole(places, this.#width + whole(indices, entry));
        if (place !== OUTSIDE) this.#changes[place] = -real(coefficients, entry);
      }
    }
    this.#basis.follow(this.#changes, this.#down);
  }
}

import { addTimes, real, whole } from "./matrix.js";

export const OUTSIDE = -1;
export const NEGLIGIBLE = 1e-11;

/**
 * The part of a simplex basis that is not trivial: the basic variables, as many rows that are held at a bound, and the
 * inverse of the square where they cross. Its size follows the solution, however many rows the program has.
 * Unknowns 0 to n - 1 are the variables, and unknown n + i is row i's sum.
 */
export class Basis {
  size = 0;
  readonly variables: Int32Array;
  /** The held rows, as unknowns. */
  readonly held: Int32Array;
  /** Each unknown's place in `variables` or `held`, or OUTSIDE. */
  readonly places: Int32Array;
  /** `inverse[v * stride + h]` is how basic variable v moves with held row h. */
  inverse = new Float64Array(16 * 16);
  stride = 16;
  readonly #width: number;

  constructor(width: number, height: number) {
    this.#width = width;
    this.variables = new Int32Array(Math.min(width, height) + 1);
    this.held = this.variables.slice();
    this.places = new Int32Array(width + height).fill(OUTSIDE);
  }

  copy(other: Basis): void {
    this.size = other.size;
    this.variables.set(other.variables);
    this.held.set(other.held);
    this.places.set(other.places);
    if (this.stride !== other.stride) this.inverse = new Float64Array(other.inverse.length);
    this.stride = other.stride;
    this.inverse.set(other.inverse.subarray(0, other.size * other.stride));
  }

  /** Sets `moves` to how each basic variable follows these changes of the held rows. */
  follow(changes: Float64Array, moves: Float64Array): void {
    const { inverse, stride, size } = this;
    moves.fill(0, 0, size);
    for (let place = 0; place < size; place++) {
      const change = real(changes, place);
      if (change === 0) continue;
      for (let line = 0; line < size; line++)
        moves[line] = real(moves, line) + real(inverse, line * stride + place) * change;
    }
  }

  /**
   * One unknown leaves the basis and another enters. `across` is how the leaving one moves with each held row, `down`
   * how each basic variable moves with the entering one, and `pivot` how the one moves with the other.
   */
  exchange(leaving: number, entering: number, across: Float64Array, down: Float64Array, pivot: number): void {
    if (this.size + 1 > this.stride) this.#grow();
    const { inverse, stride, size } = this;
    let [lines, columns] = [size, size];
    if (entering < this.#width) {
      inverse.fill(0, size * stride, size * stride + size + 1);
      down[size] = 1;
      this.#put(this.variables, lines++, entering);
    }
    if (leaving >= this.#width) {
      for (let line = 0; line < size; line++) inverse[line * stride + size] = 0;
      across[size] = -1;
      this.#put(this.held, columns++, leaving);
    }
    for (let line = 0; line < lines; line++) {
      if (Math.abs(real(down, line)) > NEGLIGIBLE)
        addTimes(inverse, line * stride, across, 0, columns, -real(down, line) / pivot);
    }
    if (leaving < this.#width) {
      const place = this.#remove(this.variables, --lines, leaving);
      inverse.copyWithin(place * stride, lines * stride, lines * stride + columns);
    }
    if (entering >= this.#width) {
      const place = this.#remove(this.held, --columns, entering);
      for (let line = 0; line < lines; line++) inverse[line * stride + place] = real(inverse, line * stride + columns);
    }
    this.size = lines;
  }

  #put(list: Int32Array, place: number, unknown: number): void {
    list[place] = unknown;
    this.places[unknown] = place;
  }

  /** The last of the list takes the unknown's place, which is returned. */
  #remove(list: Int32Array, last: number, unknown: number): number {
    const place = whole(this.places, unknown);
    this.#put(list, place, whole(list, last));
    this.places[unknown] = OUTSIDE;
    return place;
  }

  #grow(): void {
    const { inverse, stride } = this;
    this.stride = Math.ceil(stride * 1.5);
    this.inverse = new Float64Array(this.stride ** 2);
    for (let line = 0; line < this.size; line++)
      this.inverse.set(inverse.subarray(line * stride, (line + 1) * stride), line * this.stride);
  }
}

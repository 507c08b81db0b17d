/** Keeps the few values with the lowest measures, in order. Of equals, the earlier comes first. */
export class Lowest<T> {
  readonly values: T[] = [];
  /** A value must be below this to be kept. */
  limit = Number.POSITIVE_INFINITY;
  readonly #measures: number[] = [];
  readonly #count: number;

  constructor(count: number) {
    this.#count = count;
  }

  offer(value: T, measure: number): void {
    if (measure >= this.limit) return;
    const { values } = this;
    const measures = this.#measures;
    let at = Math.min(values.length, this.#count - 1);
    for (; at > 0 && (measures[at - 1] as number) > measure; at--) {
      values[at] = values[at - 1] as T;
      measures[at] = measures[at - 1] as number;
    }
    values[at] = value;
    measures[at] = measure;
    if (values.length === this.#count) this.limit = measures[this.#count - 1] as number;
  }
}

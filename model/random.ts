import { hash } from "node:crypto";
import { must } from "./errors.js";

/** A seeded stream (sfc32), named by a path. Different paths give unrelated streams. */
export class Random {
  readonly #path: readonly (string | number)[];
  #a: number;
  #b: number;
  #c: number;
  #d: number;

  constructor(...path: readonly (string | number)[]) {
    const digest = hash("sha256", JSON.stringify(path), "buffer");
    this.#path = path;
    this.#a = digest.readInt32LE(0);
    this.#b = digest.readInt32LE(4);
    this.#c = digest.readInt32LE(8);
    this.#d = digest.readInt32LE(12);
  }

  /** A stream for one stage or attempt. It does not depend on what has been drawn from this one. */
  fork(...name: readonly (string | number)[]): Random {
    return new Random(...this.#path, ...name);
  }

  /** From 0, included, to 1, excluded. */
  next(): number {
    const result = (((this.#a + this.#b) | 0) + this.#d) | 0;
    this.#d = (this.#d + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(choices: readonly T[]): T {
    return must(choices[this.integer(0, choices.length - 1)], "something to pick from");
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T {
    let left = this.next() * choices.reduce((sum, choice) => sum + weightOf(choice), 0);
    for (const choice of choices) {
      left -= weightOf(choice);
      if (left < 0) return choice;
    }
    return this.pick(choices);
  }

  /** Up to `count` different elements, in random order. */
  sample<T>(choices: readonly T[], count: number): T[] {
    const pool = [...choices];
    const size = Math.max(0, Math.min(count, pool.length));
    for (let index = 0; index < size; index++) {
      const other = this.integer(index, pool.length - 1);
      const drawn = pool[other] as T;
      pool[other] = pool[index] as T;
      pool[index] = drawn;
    }
    return size < pool.length ? pool.slice(0, size) : pool;
  }

  shuffle<T>(choices: readonly T[]): T[] {
    return this.sample(choices, choices.length);
  }

  hex(digits: number): string {
    return Array.from({ length: digits }, () => this.integer(0, 15).toString(16)).join("");
  }
}

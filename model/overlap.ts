import { sumOf } from "./collections.js";
import type { Language } from "./language.js";

/** Eight words. Chinese has no spaces, and takes about twelve characters for as many. */
const RUN_LENGTH: Readonly<Record<Language, number>> = { en: 8, zh: 12 };

/** Every run of words in a question, without case or punctuation. */
export function runsOf(text: string, language: Language): string[] {
  const words = text.toLowerCase().match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}]|(?<=\p{L})['’](?=\p{L}))+/gu) ?? [];
  const length = RUN_LENGTH[language];
  return words.slice(length - 1).map((_, start) => words.slice(start, start + length).join(" "));
}

/** How much of some test tasks is seen again in training tasks, which may be too many to hold. */
export class Overlap {
  readonly #tests: readonly (readonly string[])[];
  readonly #unseen: Set<string>;

  /** The parts of each test task: its runs of words, say, or its key's records. */
  constructor(tests: readonly (readonly string[])[]) {
    this.#tests = tests.filter((parts) => parts.length > 0);
    this.#unseen = new Set(tests.flat());
  }

  train(parts: readonly string[]): void {
    for (const part of parts) this.#unseen.delete(part);
  }

  /** The share of a test task's parts that training has, as a mean over the tasks. */
  get share(): number {
    const shares = this.#tests.map((parts) => parts.filter((part) => !this.#unseen.has(part)).length / parts.length);
    return Number((sumOf(shares, (share) => share) / (shares.length || 1)).toFixed(3));
  }
}

/** At most so many of a list's members, evenly spaced. */
export function evenSample<T>(members: readonly T[], most: number): T[] {
  return members.filter((_, index) => (index * most) % members.length < most);
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

import { distinct } from "../model/collections.js";
import type { Task } from "../model/task.js";

const MOST_TERMS_SOUGHT = 64;
const SHORTEST_START = 3;
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
const RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");

/**
 * Words, and for Chinese, which has no spaces, each pair of neighbouring characters. A run's last character comes
 * alone as well, so that every character starts some term.
 */
function split(text: string, keepsLast: (run: readonly string[]) => boolean): string[] {
  const terms: string[] = [];
  const plain = text.normalize("NFKC").toLowerCase();
  for (const [run, unspaced] of plain.replace(/(?<=\d),(?=\d{3})/g, "").matchAll(RUNS)) {
    const characters = unspaced === undefined ? [] : [...run];
    if (unspaced === undefined) terms.push(run);
    for (const [place, character] of characters.entries()) {
      const next = characters[place + 1];
      if (next !== undefined || keepsLast(characters)) terms.push(character + (next ?? ""));
    }
  }
  return distinct(terms);
}

/** What a task is found by: its questions, its key and its theme. */
export function termsOf({ wording, facets, verification }: Task): string {
  const questions = Object.values(wording).map(({ text }) => text);
  const key = verification.key?.lines.map(({ label }) => label) ?? [];
  return split([...questions, ...key, facets.theme].join(" "), () => true).join(" ");
}

/**
 * An FTS5 query for the tasks that hold every term. Matching the start of a word is several times slower, so it is
 * kept for the word that is still being typed, and for a lone Chinese character. Terms hold no punctuation.
 */
export function matchFor(search: string): string {
  const terms = split(search, (run) => run.length === 1).slice(0, MOST_TERMS_SOUGHT);
  const isStart = (term: string): boolean =>
    STARTS_UNSPACED.test(term) ? [...term].length === 1 : term === terms.at(-1) && term.length >= SHORTEST_START;
  return terms.map((term) => `"${term}"${isStart(term) ? "*" : ""}`).join(" ") || '""';
}

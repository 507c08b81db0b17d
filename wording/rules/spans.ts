import { minBy, sumOf } from "../../model/collections.js";
import type { Wish } from "../../model/wish.js";
import type { Placing } from "./place.js";
import { bare } from "./report.js";
import type { Scan } from "./scan.js";
import { byStart, fold, type Span } from "./text.js";

/** The starts of English words, and pairs of Chinese characters. */
const termsOf = (folded: string): Set<string> =>
  new Set([...folded.matchAll(/\b([a-z]{4,5})|(?=([\u4e00-\u9fff]{2}))/g)].map((match) => match[1] ?? match[2] ?? ""));

/** As much as one shared word that no other sentence has. */
const LEAST_LIKENESS = 1;

/**
 * Where to look for each wish: its names, figures and dates, or else the sentence that shares the rarest words with
 * it. This guides the eye, and says nothing of whether the words there mean the wish.
 */
export function spansOfWishes(wishes: readonly Wish[], placings: readonly Placing[], scan: Scan): Span[][] {
  const sentences = scan.sentences.map((span) => ({ span, terms: termsOf(scan.plain.slice(span.start, span.end)) }));
  const rarity = (term: string): number => 1 / sentences.filter(({ terms }) => terms.has(term)).length;
  return wishes.map(({ sentence }, wish) => {
    const found = placings.flatMap(({ mention, ...it }) => (it.wish === wish && mention) || []);
    if (found.length > 0) return found.map((it) => (it.type === "figure" ? it.phrase : bare(it))).sort(byStart);
    const own = [...termsOf(fold(sentence))];
    const likeness = ({ terms }: { terms: Set<string> }): number =>
      sumOf(own, (term) => (terms.has(term) ? rarity(term) : 0));
    const best = minBy(sentences, (it) => -likeness(it));
    return best && likeness(best) >= LEAST_LIKENESS ? [best.span] : [];
  });
}

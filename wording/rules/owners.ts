import type { Wish } from "../../model/wish.js";
import type { Mention } from "./mention.js";
import { findName } from "./names.js";
import type { Scan } from "./scan.js";
import { byStart, firstPart, pattern, SENTENCE_BREAK, type Span, textAfter } from "./text.js";

/** A word that calls an item by what it is: the "jacket" of "Field Jacket". */
interface Noun extends Span {
  readonly item: number;
}

/** What may stand between a word and the noun that it describes: "a black [women's wool] coat". */
const ATTACHED = /^(?:'s)?(?:[- ](?!(?:and|or|an?|the|some|for|with|plus|i)\b)[a-z'\ue000-]+){0,3} ?"?\ue000*$/;
const AS_BEFORE = pattern()`\b(?:same (?:brand|label|maker|make|colou?r|shade|size|season|goes|rules?|conditions?)|that (?:brand|label|colou?r)|(?:them|theirs) (?:too|again|as well)|also (?:from|by) them|their|likewise|ditto|matching|to match)\b`;

const FOR_SEVERAL = /\b(?:two|three|both|all|each|every[a-z]*|these|those|following)\b/;
const NAMELESS = /\b(?:product|item|something|anything)\b/;

/** Which item of a list the words at some place are about, going by the nouns round them. */
export class Owners {
  readonly #scan: Scan;
  readonly #nouns: readonly Noun[];

  constructor(wishes: readonly Wish[], scan: Scan) {
    this.#scan = scan;
    this.#nouns = wishes
      .flatMap(({ item, literals }) =>
        literals.flatMap((it) => {
          if (item === undefined || it.type !== "name" || it.optional) return [];
          if (it.about !== "name" && it.about !== "category") return [];
          const words = [it.text.split(" ").at(-1) ?? it.text, ...(it.aliases ?? [])];
          return words.flatMap((word) => findName(word, scan.text, scan.folded)).map((span) => ({ ...span, item }));
        }),
      )
      .sort(byStart);
  }

  /** The noun that the words describe from in front. */
  #described(span: Span): Noun | undefined {
    const next = this.#nouns.find(({ end }) => end >= span.end);
    return next && ATTACHED.test(this.#scan.plain.slice(span.end, next.start)) ? next : undefined;
  }

  #inSentence(span: Span): Noun[] {
    return this.#nouns.filter((it) => this.#scan.sentenceOf(it) === this.#scan.sentenceOf(span));
  }

  /** The words describe this item's noun, or follow it in their sentence with no other item between. */
  isOf(item: number, span: Span): boolean {
    const noun = this.#described(span) ?? this.#inSentence(span).findLast(({ end }) => end <= span.start);
    return this.#nouns.some((it) => it.item === item && it.end === noun?.end);
  }

  /** This item is the last one named, or one of several that the last sentence to name any has named. */
  mayBeOf(item: number, span: Span): boolean {
    if (this.isOf(item, span)) return true;
    if (this.#described(span)) return false;
    const last = this.#inSentence(span)[0] ?? this.#nouns.findLast(({ end }) => end <= span.start);
    return last !== undefined && this.#inSentence(last).some((it) => it.item === item);
  }

  /** Words that are said of another item may hold for this one too: "From Orrin, a shirt and a belt". */
  mayExtendTo(item: number, span: Mention): boolean {
    const { plain } = this.#scan;
    const own = this.#nouns.filter((it) => it.item === item);
    const refersBack = own.some(
      (it) =>
        it.start > span.end &&
        AS_BEFORE.test(
          plain.slice(Math.max(span.end, it.start - 50), it.end) + firstPart(textAfter(plain, it), SENTENCE_BREAK),
        ),
    );
    if (refersBack) return true;
    const beside = this.#inSentence(span);
    if (beside.some((it) => it.item === item)) {
      const described = this.#described(span);
      // "Orrin shorts and socks".
      return (
        !described ||
        own.some(
          (it) => it.start > described.end && /^(?:,| and| &) \ue000*$/.test(plain.slice(described.end, it.start)),
        )
      );
    }
    const opening = plain.slice(0, span.start).split(SENTENCE_BREAK).at(-1) ?? "";
    if (/^\s*(?:it|they)\b/.test(opening) || this.#described(span) || beside.some(({ end }) => end <= span.start))
      return false;
    // The words have no item of their own. A name may then head a whole list, but a figure only if it says so.
    return (span.type === "name" || FOR_SEVERAL.test(this.#scan.sentenceAt(span))) && !NAMELESS.test(opening);
  }
}

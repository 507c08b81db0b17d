import { minBy } from "../../model/collections.js";
import type { Literal, Wish } from "../../model/wish.js";
import { NOON } from "./clocks.js";
import { boundsIn, comparisonFit, hasValue, misfit, states } from "./fit.js";
import { hintsOfNumber, hintsOfSense, OFTEN_IMPLIED } from "./hints.js";
import type { Mention, NumberMention, SenseMention } from "./mention.js";
import { hintsOfName } from "./name-hints.js";
import { Owners } from "./owners.js";
import { everyoneIn } from "./party.js";
import type { Placing } from "./place.js";
import { bare } from "./report.js";
import type { Scan } from "./scan.js";
import { SENSES } from "./senses.js";
import { hasWordsFor, isMoney, isSortedBy, subjectOf } from "./subjects.js";
import { overlaps, type Span } from "./text.js";

/** A literal that the first pass has not found, and what it has found of the rest of its wish. */
interface Gap {
  readonly wish: Wish;
  readonly literal: Literal;
  readonly found: readonly Mention[];
}

class Guesser {
  readonly #scan: Scan;
  readonly #owners: Owners;
  readonly #used: Set<Mention>;

  constructor(wishes: readonly Wish[], placed: readonly Placing[][], scan: Scan) {
    this.#scan = scan;
    this.#owners = new Owners(wishes, scan);
    this.#used = new Set(placed.flat().flatMap(({ mention }) => mention ?? []));
  }

  #spare(): Mention[] {
    return this.#scan.mentions.filter((it) => !this.#used.has(it));
  }

  #take(literal: Literal, mention: Mention | undefined, isGuess = true): Placing | undefined {
    if (mention) this.#used.add(mention);
    return mention && { literal, mention, isGuess };
  }

  /** A text may come back to an item: "a vest and a cap. The vest should…". */
  ofItem({ wish: { item }, literal }: Gap): Placing | undefined {
    if (item === undefined) return undefined;
    const spare = this.#spare().filter((it) => states(literal, it) && !("weak" in it && it.weak));
    // Of two that are alike, another item may have taken this one's, and left its own.
    const alike = spare.length > 0 ? this.#scan.mentions.filter((it) => states(literal, it)) : [];
    const best = (mentions: readonly Mention[]): Mention | undefined => minBy(mentions, (it) => misfit(literal, it));
    return (
      this.#take(literal, best(spare.filter((it) => this.#owners.isOf(item, it))), false) ??
      this.#take(literal, best([...spare, ...alike].filter((it) => this.#owners.mayBeOf(item, it)))) ??
      this.#take(
        literal,
        best(this.#scan.mentions.filter((it) => states(literal, it) && this.#owners.mayExtendTo(item, it))),
      )
    );
  }

  /** The right figure, whose words name no other subject, or name its own as well. */
  figure({ wish: { item, literals }, literal }: Gap, isAlone: boolean): Placing | undefined {
    const { about } = literal;
    // A cap on one category has been looked for wherever that category is named.
    if (literal.type !== "number" || about === undefined || literals.some((it) => it.about === "category"))
      return undefined;
    const { mentions, clauseAt, sentenceAt } = this.#scan;
    const fits = (it: NumberMention): boolean => {
      const hasWords = hasWordsFor(about, sentenceAt(it));
      // "Reviews and stock both over 100".
      if (this.#used.has(it)) return item !== undefined && hasWords && /\b(?:both|alike|apiece)\b/.test(clauseAt(it));
      if (it.weak) return it.subjects.length === 0 && hasWordsFor(about, clauseAt(it));
      const isBare = it.subjects.every((subject) => subject === "things" || subject === "quantity");
      // An "each" further off may be about something else than this sum.
      if (isAlone && isMoney(subjectOf(about)) && it.subjects.some(isMoney) && !isSortedBy(clauseAt(it))) return true;
      return isBare ? isAlone || literal.comparison === undefined : isAlone && hasWords;
    };
    const options = mentions.filter(
      (it) =>
        it.type === "number" &&
        hasValue(literal, it) &&
        comparisonFit(literal, it) !== "wrong" &&
        (literal.comparison !== undefined || boundsIn(it).length === 0) &&
        (item === undefined || this.#owners.mayBeOf(item, it)) &&
        fits(it),
    );
    return this.#take(literal, options[0]);
  }

  /** A sense that needs no word, if the rest of its wish is there and nothing beside it says otherwise. */
  implied({ literal, found }: Gap): Placing | undefined {
    const [beside] = found.filter((it) => it.type !== "sense" || !OFTEN_IMPLIED.has(it.sense));
    if (literal.type !== "sense" || !OFTEN_IMPLIED.has(literal.sense) || !beside) return undefined;
    const { family } = SENSES[literal.sense];
    // The sentence of a journey may well say when the trip leaves, but not which way another journey goes.
    const partOf = family === "end" ? this.#scan.clauseOf : this.#scan.sentenceOf;
    const isContradicted = this.#spare().some(
      (it) =>
        it.type === "sense" &&
        !it.weak &&
        family &&
        SENSES[it.sense].family === family &&
        it.sense !== literal.sense &&
        (family === "mode" || partOf(it) === partOf(beside)),
    );
    return isContradicted
      ? undefined
      : { literal, mention: { ...bare(beside), type: "sense", sense: literal.sense, weak: true }, isGuess: true };
  }

  /** "No later than three" leaves open which half of the day is meant. */
  hour({ literal }: Gap): Placing | undefined {
    if (literal.type !== "time") return undefined;
    const isHour = (it: Mention): boolean =>
      it.type === "number" &&
      !it.weak &&
      it.subjects.length === 0 &&
      it.bounds.length > 0 &&
      it.value * 60 + NOON === literal.minutes;
    return this.#take(literal, this.#spare().find(isHour));
  }

  /** A small number that is given without a numeral: "our toddler is coming too", "we'll share a twin". */
  counted({ literal, found }: Gap): Placing | undefined {
    const { about = "" } = literal;
    if (literal.type !== "number") return undefined;
    const { plain, sentenceOf } = this.#scan;
    const everyone = about === "people" ? everyoneIn(plain) : undefined;
    const isGivenOtherwise = this.#spare().some(
      (it) =>
        it.type === "number" &&
        it.subjects.length === 1 &&
        it.subjects[0] === about &&
        (about === "people" || !it.weak),
    );
    const company = everyone && literal.value > 1 ? [everyone] : [];
    const hints = isGivenOtherwise ? [] : [...hintsOfNumber(literal.value, about, plain), ...company];
    const span =
      everyone?.people === literal.value
        ? everyone
        : hints.find((it) => about !== "day" || found.some((place) => sentenceOf(place) === sentenceOf(it)));
    return this.#take(
      literal,
      span && { ...bare(span), type: "number", value: literal.value, subjects: [about], bounds: [], weak: true },
    );
  }

  /** Of the hints that stand near the rest of their wish, the nearest. With nothing to go by, the last. */
  #nearest(hints: readonly Span[], found: readonly Mention[]): Span | undefined {
    if (found.length === 0) return minBy(hints, ({ start }) => -start);
    const { sentenceOf } = this.#scan;
    const distance = (span: Span, from: readonly Span[]): number =>
      Math.min(
        ...from.map((it) => Math.abs(sentenceOf(it) - sentenceOf(span)) + Math.abs(it.start - span.start) / 1e4),
      );
    // A name or a figure shows where the wish is more surely than a sense does.
    const anchors = found.filter(({ type }) => type !== "sense");
    const near = hints.filter((it) => (anchors.length > 0 ? distance(it, anchors) < 2 : distance(it, found) < 3));
    return minBy(near, (it) => distance(it, found));
  }

  /** A word of the right sort that states nothing else: "kindest" for "the cheapest". */
  sense({ literal, found }: Gap): Placing | undefined {
    if (literal.type !== "sense") return undefined;
    const { plain, mentions, sentenceOf, clauseOf } = this.#scan;
    const { hints, contraries } = hintsOfSense(literal.sense, plain);
    const { family } = SENSES[literal.sense];
    const isAkin = (it: Mention): it is SenseMention => it.type === "sense" && SENSES[it.sense].family === family;
    // "The earliest" is no hint of "the cheapest", whether or not a wish has taken it.
    const taken = [
      ...[...this.#used].filter(isAkin),
      ...(family ? mentions.filter((it) => isAkin(it) && !it.weak) : []),
    ];
    // The "tickets" of a cap on them are not free.
    const caps = literal.sense === "free" ? mentions.filter((it) => boundsIn(it).length > 0) : [];
    const isOpen = (it: Span): boolean =>
      !taken.some((other) => overlaps(it, other)) &&
      !caps.some((cap) => clauseOf(cap) === clauseOf(it)) &&
      !contraries.some((other) => sentenceOf(other) === sentenceOf(it));
    const hint = this.#nearest(hints.filter(isOpen), found);
    return this.#take(literal, hint && { ...hint, type: "sense", sense: literal.sense, weak: true });
  }

  /** A name that describes, in other words: "cast my phone" for "TV Casting". */
  name({ wish: { item }, literal, found }: Gap): Placing | undefined {
    if (literal.type !== "name") return undefined;
    const { plain, clauseOf } = this.#scan;
    const fits = (it: Span): boolean =>
      item === undefined
        ? literal.about !== "category" || found.some((figure) => clauseOf(figure) === clauseOf(it))
        : this.#owners.mayBeOf(item, it);
    const hint = this.#nearest(hintsOfName(literal, plain).filter(fits), found);
    return this.#take(literal, hint && { ...hint, type: "name", text: literal.text });
  }
}

/** The placings, with a second look for each literal that was not found. Most of what it finds is a guess. */
export function withGuesses(wishes: readonly Wish[], placed: readonly Placing[][], scan: Scan): Placing[][] {
  const isGap = ({ literal, mention }: Placing): boolean => !mention && !literal.optional;
  if (!placed.flat().some(isGap)) return [...placed];
  const guesser = new Guesser(wishes, placed, scan);
  const fill = (from: readonly Placing[][], guess: (gap: Gap) => Placing | undefined): Placing[][] =>
    wishes.map((wish, index) => {
      const placings = from[index] ?? [];
      const found = placings.flatMap(({ mention }) => mention ?? []);
      return placings.map((it) => (isGap(it) ? (guess({ wish, literal: it.literal, found }) ?? it) : it));
    });
  const owned = fill(placed, (gap) => guesser.ofItem(gap));
  // Two figures that are both said of something else have likely changed places.
  const isAlone = owned.flat().filter((it) => isGap(it) && it.literal.type === "number").length === 1;
  const hinted = fill(
    owned,
    (gap) =>
      guesser.figure(gap, isAlone) ??
      guesser.hour(gap) ??
      guesser.counted(gap) ??
      guesser.sense(gap) ??
      guesser.name(gap),
  );
  return fill(hinted, (gap) => guesser.implied(gap));
}

import { minBy, sumOf } from "../../model/collections.js";
import type { Literal, Wish } from "../../model/wish.js";
import { isFigure, misfit, states } from "./fit.js";
import { pairUp, passagesOf } from "./items.js";
import type { Mention } from "./mention.js";
import type { Scan } from "./scan.js";
import { SENSES } from "./senses.js";
import { firstPart, lastPart, SENTENCE_BREAK, type Span, textAfter, textBefore } from "./text.js";

/** Where a text states one literal of a wish. */
export interface Placing {
  readonly literal: Literal;
  readonly mention: Mention | undefined;
  /** Words that stand where this literal's should, and say something else. */
  readonly rival?: Mention | undefined;
  /** The words may state it, but the rules cannot tell. */
  readonly isGuess?: boolean;
}

const familyOf = (it: Literal | Mention): string | undefined =>
  it.type === "sense" ? SENSES[it.sense].family : undefined;

/** A text must say these once for each wish that has them. */
const isUsedUp = (literal: Literal): boolean =>
  isFigure(literal) || familyOf(literal) === "rank" || (literal.type === "sense" && literal.sense === "direct");
const SAID_OF_BOTH =
  /\b(?:both(?! nights)|each way|either way|same (?:goes|for|on|thing|deal)|likewise|ditto|round[- ]trip|there and back)\b|(?:往返|来回)(?!当天|那两天)|(?<!天)也一样|也是|同样|都[要选坐挑]/;

const EITHER_WAY = /^(?:leav|depart|出发)/;

/** The sentences over which one wish may be spread, on either side of its anchor. */
const SPREAD = 3;

/** The literal that best tells a wish from the others, and round which its other literals are looked for. */
function anchorOf({ literals }: Wish): Literal | undefined {
  const order = (literal: Literal): number =>
    ({ time: 0, name: 1, number: 2, date: 3, weekday: 4, sense: familyOf(literal) === "rank" ? 5 : 6 })[literal.type];
  return minBy(
    literals.filter(({ optional }) => !optional),
    order,
  );
}

class Placer {
  readonly #scan: Scan;
  readonly #literals: readonly Literal[];
  readonly #used = new Set<Mention>();

  constructor(scan: Scan, wishes: readonly Wish[]) {
    this.#scan = scan;
    this.#literals = wishes.flatMap(({ literals }) => literals);
  }

  use(placings: readonly Placing[]): void {
    for (const { literal, mention } of placings) if (mention && isUsedUp(literal)) this.#used.add(mention);
  }

  /** The best placing of a wish among the mentions that are left, and how poor it is. */
  best(wish: Wish): { placings: Placing[]; cost: number } {
    const anchor = wish.constraint === undefined ? undefined : anchorOf(wish);
    const starts = anchor ? this.#options(anchor) : [];
    const tries = (starts.length > 0 ? starts : [undefined]).map((start) => {
      const placings: Placing[] = [];
      for (const literal of wish.literals) {
        const own = placings.flatMap(({ mention }) => (mention && isFigure(literal) ? [mention] : []));
        placings.push(literal === anchor ? { literal, mention: start } : this.#near(literal, start, wish, own));
      }
      return { placings, cost: sumOf(placings, (placing) => this.#cost(placing, start)) };
    });
    return minBy(tries, ({ cost }) => cost) ?? { placings: [], cost: 0 };
  }

  #cost({ literal, mention, rival }: Placing, anchor: Mention | undefined): number {
    if (literal.optional) return 0;
    if (!mention) return 1000;
    return (
      (rival ? 500 : 0) +
      (this.#used.has(mention) ? 50 : 0) +
      10 * misfit(literal, mention) +
      (anchor ? 6 * this.#gap(anchor, mention) : 0)
    );
  }

  #options(literal: Literal, anchor?: Mention): Mention[] {
    const { mentions, plain } = this.#scan;
    const isOfBoth = (span: Span): boolean =>
      SAID_OF_BOTH.test(`${lastPart(textBefore(plain, span), SENTENCE_BREAK)} ${textAfter(plain, span)}`) ||
      (anchor !== undefined && SAID_OF_BOTH.test(firstPart(textAfter(plain, anchor), SENTENCE_BREAK)));
    return mentions.filter((it) => states(literal, it) && (!this.#used.has(it) || isOfBoth(it)));
  }

  /** 0 in one clause, 1 in one sentence, and more for each sentence between. */
  #gap(anchor: Span, other: Span): number {
    const { clauseOf, sentenceOf } = this.#scan;
    if (clauseOf(anchor) === clauseOf(other)) return 0;
    return 1 + Math.abs(sentenceOf(anchor) - sentenceOf(other));
  }

  #near(literal: Literal, anchor: Mention | undefined, wish: Wish, own: readonly Mention[]): Placing {
    const options = this.#options(literal, anchor).filter((it) => !own.includes(it));
    if (!anchor) return { literal, mention: minBy(options, (it) => misfit(literal, it)) };
    // A mode of travel is often named once for the whole trip.
    const isAnywhere = familyOf(literal) === "mode";
    // "Meals" comes up in most questions, so a cap on them must stand in its sentence.
    const spread = wish.literals.some(({ about }) => about === "category") ? 0 : SPREAD;
    const reach = isAnywhere ? Number.POSITIVE_INFINITY : 1 + spread;
    const mention = minBy(
      options.filter((it) => this.#gap(anchor, it) <= reach),
      (it) => this.#cost({ literal, mention: it }, anchor) + Math.abs(it.start - anchor.start) / 1e4,
    );
    if (!mention || literal.optional) return { literal, mention };
    // Every journey leaves, so "leaving" gives way to "the return" anywhere in its sentence.
    const slack = (it: Mention): number =>
      "weak" in it && it.weak
        ? EITHER_WAY.test(this.#scan.plain.slice(it.start, it.end)) && familyOf(it) === "direction"
          ? 1.5
          : 0.5
        : 0;
    const gap = Math.min(...options.map((it) => this.#gap(anchor, it) + slack(it)));
    const rival = this.#rivals(literal, wish).find((it) => this.#gap(anchor, it) < Math.min(gap, 2));
    const isOfBoth = SAID_OF_BOTH.test(textAfter(this.#scan.plain, anchor)) && familyOf(literal) === "direction";
    return { literal, mention, rival: isOfBoth ? undefined : rival };
  }

  /** What could stand in a literal's place: another sense of its family, or another wish's name of the same sort. */
  #rivals(literal: Literal, wish: Wish): Mention[] {
    const peers = this.#literals.filter(({ type, about }) => type === "name" && about === literal.about);
    return this.#scan.mentions.filter((it) => {
      if (wish.literals.some((own) => states(own, it))) return false;
      if (it.type === "sense") return !it.weak && familyOf(it) !== undefined && familyOf(it) === familyOf(literal);
      return literal.type === "name" && peers.some((peer) => states(peer, it));
    });
  }
}

/** For each wish, where the text states each of its literals. */
export function place(wishes: readonly Wish[], scan: Scan): Placing[][] {
  const placed = new Map<Wish, Placing[]>();
  const placer = new Placer(scan, wishes);
  for (const [item, passage] of passagesOf(wishes, scan)) {
    const ofItem = wishes.filter((wish) => wish.item === item);
    const pairs = pairUp(
      ofItem.flatMap(({ literals }) => literals),
      passage,
    );
    for (const wish of ofItem) {
      const placings = wish.literals.map((literal) => ({ literal, mention: pairs.get(literal) }));
      placed.set(wish, placings);
      placer.use(placings);
    }
  }
  // Wishes with the most to go by, and then the clearest, take their words first.
  const queue = wishes
    .filter((wish) => !placed.has(wish))
    .map((wish) => ({ wish, cost: placer.best(wish).cost + (wish.literals.length === 1 ? 200 : 0) }))
    .sort((left, right) => left.cost - right.cost);
  for (const { wish } of queue) {
    const { placings } = placer.best(wish);
    placer.use(placings);
    placed.set(wish, placings);
  }
  return wishes.map((wish) => placed.get(wish) ?? []);
}

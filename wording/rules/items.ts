import { distinct, groupBy, minBy, sumOf } from "../../model/collections.js";
import type { Literal, Wish } from "../../model/wish.js";
import { isFigure, misfit, states } from "./fit.js";
import type { Mention } from "./mention.js";
import type { Scan } from "./scan.js";
import { lastPart, partsOf, pattern, SENTENCE_BREAK, textAfter, textBefore } from "./text.js";

/** Where the words may pass from one item to the next. */
const ITEM_BREAK = pattern("g")`${SENTENCE_BREAK.source}
  |, (?:and|plus)\b
  |(?:,|\band|\bplus|\bthen|\balso|as well as|along with)(?= (?:also |then |finally,? |lastly,? )?(?:an?|some|something|another|i|for|the|two|three|one)\b)`;
const NOUN_LEAD = /(?:,|\band|\bplus)(?: (?!with\b|and\b)[a-z\d'\ue000-]+){0,6} "?$/;
const FOR_SEVERAL =
  /\b(?:everything|both|all (?:of|the|these|items|three|four|five|six|must|should|need)|(?:each|every) (?:item|one|of|product|piece)|they all|(?:must|should|to) (?:each|all)|(?:two|three) (?!identical)(?:[a-z]+ )?(?:items|products|things|pairs of [a-z]+) (?:from|by|in|for))\b/;

/** After a name that several items share: "From Orrin I'd like two things: …". */
const HEADS_SEVERAL =
  /^[^.;:!?\n]{0,30}\b(?:two|three|both|a couple of) (?:[a-z]+ )?(?:items|products|things|pieces)\b/;

/** Enough to be exact for any list that a person would write, and a bound on the work for longer ones. */
const WAYS_KEPT = 300;

interface Way {
  readonly score: number;
  readonly passages: ReadonlyMap<number, readonly Mention[]>;
}

/** One figure states one literal. Required literals choose first. */
export function pairUp(literals: readonly Literal[], mentions: readonly Mention[]): Map<Literal, Mention> {
  const pairs = new Map<Literal, Mention>();
  const options = literals
    .flatMap((literal) => mentions.filter((it) => states(literal, it)).map((mention) => ({ literal, mention })))
    .map((option) => ({ ...option, cost: misfit(option.literal, option.mention) + (option.literal.optional ? 10 : 0) }))
    .sort((left, right) => left.cost - right.cost);
  const taken = new Set<Mention>();
  for (const { literal, mention } of options) {
    if (pairs.has(literal) || taken.has(mention)) continue;
    pairs.set(literal, mention);
    // "Fewer than 10 one-star and two-star reviews each" is one figure for two sorts.
    const isOfSeveral =
      mention.type === "number" && mention.subjects.filter((it) => it.endsWith("-star reviews")).length > 1;
    if (isFigure(literal) && literal.about !== "stars" && !isOfSeveral) taken.add(mention);
  }
  return pairs;
}

/**
 * Gives each item of a list one unbroken passage, in any order, so that the most literals are stated in their own
 * item's passage. What is said of several items at once ("everything within 3 days") is in the passage of each.
 */
export function passagesOf(wishes: readonly Wish[], { mentions, plain }: Scan): Map<number, readonly Mention[]> {
  const items = [...groupBy(wishes, ({ item }) => item)].flatMap(([item, group]) =>
    item === undefined ? [] : [{ item, literals: group.flatMap(({ literals }) => literals) }],
  );
  const relevant = mentions.filter((it) =>
    items.some(({ literals }) => literals.some((literal) => states(literal, it))),
  );
  const shared = relevant.filter(
    (it) =>
      FOR_SEVERAL.test(lastPart(textBefore(plain, it), SENTENCE_BREAK)) ||
      (it.type === "name" && HEADS_SEVERAL.test(textAfter(plain, it))),
  );
  const partOf = partsOf(plain, ITEM_BREAK);
  // In "a hat (under ¥50), red socks", the socks have no article to mark where they start.
  const nouns = items.flatMap(({ literals }) => literals.filter((it) => it.about === "name" && !it.optional));
  const starts = relevant
    .filter((it) => nouns.some((noun) => states(noun, it)))
    .flatMap((it) => {
      const lead = NOUN_LEAD.exec(textBefore(plain, it));
      return lead ? [it.start - lead[0].length] : [];
    });
  const pieceOf = (it: Mention): string => `${partOf(it)} ${starts.filter((start) => start <= it.start).length}`;
  const pieces = [...groupBy(relevant, pieceOf).values()];

  // ways[n] holds the best ways to share out the first n pieces, by the items that have had their passage.
  const ways = [
    new Map<string, Way>([["", { score: 0, passages: new Map() }]]),
    ...pieces.map(() => new Map<string, Way>()),
  ];
  const offer = (position: number, way: Way): void => {
    const served = [...way.passages.keys()].sort().join();
    if (way.score > (ways[position]?.get(served)?.score ?? -1)) ways[position]?.set(served, way);
  };
  for (const from of pieces.keys()) {
    const kept = [...(ways[from]?.values() ?? [])].sort((left, right) => right.score - left.score).slice(0, WAYS_KEPT);
    for (const way of kept) offer(from + 1, way);
    for (const { item, literals } of items) {
      const scoreOf = (passage: readonly Mention[]): number =>
        sumOf(pairUp(literals, distinct([...passage, ...shared])), ([literal, mention]) =>
          literal.optional ? 1 : 100 - misfit(literal, mention) - Number(!passage.includes(mention)),
        );
      const base = scoreOf([]);
      let best = base;
      for (let to = from + 1; to <= Math.min(pieces.length, from + 4 * literals.length + 4); to++) {
        const passage = pieces.slice(from, to).flat();
        const score = scoreOf(passage);
        if (score <= best) continue;
        best = score;
        for (const way of kept.filter(({ passages }) => !passages.has(item))) {
          offer(to, { score: way.score + score - base, passages: new Map([...way.passages, [item, passage]]) });
        }
      }
    }
  }
  const best = minBy(ways.at(-1)?.values() ?? [], ({ score }) => -score);
  return new Map(items.map(({ item }) => [item, distinct([...(best?.passages.get(item) ?? []), ...shared])]));
}

import { minBy } from "../../model/collections.js";
import { MINUTES_PER_DAY } from "../../model/time.js";
import type { Literal, Wish } from "../../model/wish.js";
import type { FigureMention, Mention } from "./mention.js";
import type { Scan } from "./scan.js";
import { fold, textAfter } from "./text.js";

/** A literal that rules can look for. A sense, such as "the cheapest", is a matter of meaning. */
export type Fact = Exclude<Literal, { type: "sense" }>;

/** Where a text states one fact of a wish, if it does. */
export interface Placing {
  /** The wish's position. */
  readonly wish: number;
  readonly fact: Fact;
  mention?: Mention | undefined;
}

/** Whether a mention has the fact's value, whatever it is said of. */
export function hasValue(fact: Fact, mention: Mention): boolean {
  switch (fact.type) {
    case "name":
      return mention.type === "name" && mention.text === fact.text;
    case "weekday":
      return mention.type === "weekday" && mention.weekday === fact.weekday;
    case "number":
      return mention.type === "figure" && mention.values.includes(fact.value);
    case "time":
      return mention.type === "figure" && ((mention.minutes ?? Number.NaN) - fact.minutes) % MINUTES_PER_DAY === 0;
    case "date": {
      const [year, month, day] = fact.date.split("-").map(Number);
      if (mention.type !== "date") return false;
      return mention.day === day && (mention.month ?? month) === month && (mention.year ?? year) === year;
    }
  }
}

export const comparisonOf = (fact: Fact) => ("comparison" in fact && fact.comparison) || "equals";

export const isComparedOtherwise = (fact: Fact, { bounds }: FigureMention): boolean =>
  bounds.length > 0 && !bounds.includes(comparisonOf(fact));

/** Whether one of the fact's units follows the figure: the "rooms" of "two rooms". */
export function hasUnit(fact: Fact, figure: Mention, { plain }: Scan): boolean {
  const after = textAfter(plain, figure).replace(/^[- 个]/, "");
  return fact.type === "number" && (fact.units ?? []).some((unit) => after.startsWith(fold(unit)));
}

/** Lower for the likelier of two figures with a fact's value. Each step outweighs any distance. */
function misfit(fact: Fact, mention: Mention, facts: readonly Fact[], scan: Scan): number {
  if (mention.type !== "figure") return 0;
  const comparison = isComparedOtherwise(fact, mention)
    ? 4
    : Number(mention.bounds.length === 0 && comparisonOf(fact) !== "equals");
  const isOfAnother = facts.some((other) => hasUnit(other, mention, scan));
  const unit = hasUnit(fact, mention, scan) ? -5 : isOfAnother ? 2 : 0;
  const isBareHour = fact.type === "time" && mention.values.length > 0;
  return comparison + unit + Number(mention.weak ?? false) / 2 + Number(isBareHour) + (fact.optional ? 0.25 : 0);
}

/**
 * Pairs each fact with a mention of its value. One figure states one fact. Among equals, a fact takes the mention
 * nearest to those already paired for its wish or its item, so the facts with the fewest to choose from go first.
 */
export function place(wishes: readonly Wish[], scan: Scan): Placing[] {
  const placings = wishes.flatMap(({ literals }, wish) =>
    literals.flatMap((fact): Placing[] => (fact.type === "sense" ? [] : [{ wish, fact }])),
  );
  const facts = placings.map(({ fact }) => fact);
  const groupOf = ({ wish }: Placing): string => `${wishes[wish]?.item ?? `wish ${wish}`}`;
  const queue = placings
    .map((placing) => {
      const options = scan.mentions
        .filter((mention) => hasValue(placing.fact, mention))
        .map((mention) => ({ mention, cost: misfit(placing.fact, mention, facts, scan) }));
      return { placing, options, least: Math.min(99, ...options.map(({ cost }) => cost)) };
    })
    .sort((left, right) => left.least - right.least || left.options.length - right.options.length);
  const taken = new Set<Mention>();
  for (const { placing, options } of queue) {
    const near = placings.flatMap((other) => (groupOf(other) === groupOf(placing) && other.mention) || []);
    const distance = ({ start }: Mention): number => Math.min(1e4, ...near.map((it) => Math.abs(it.start - start)));
    const free = options.filter(({ mention }) => mention.type !== "figure" || !taken.has(mention));
    // "Everything within 3 days" states a fact of each item.
    const shared = options.filter(
      ({ mention }) => mention.type === "figure" && !isComparedOtherwise(placing.fact, mention),
    );
    const choice = free.length > 0 || wishes[placing.wish]?.item === undefined ? free : shared;
    placing.mention = minBy(choice, ({ mention, cost }) => cost * 1e5 + distance(mention))?.mention;
    if (placing.mention) taken.add(placing.mention);
  }
  return placings;
}

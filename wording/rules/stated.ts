import { type Language, WEEKDAY_NAMES } from "../../model/language.js";
import { formatClock } from "../../model/time.js";
import type { Wish } from "../../model/wish.js";
import { NEGATION, OPPOSITE } from "./comparisons.js";
import type { Bounds, FigureMention, Mention } from "./mention.js";
import { comparisonOf, type Fact, hasUnit, hasValue, isComparedOtherwise, type Placing } from "./place.js";
import { bare, type Fault, FOR_READER, quote } from "./report.js";
import type { Scan } from "./scan.js";
import { blanked, overlaps } from "./text.js";

/** Up to this, people give a count without a numeral: "my wife and I", "a room", "the last day". */
export const FEW = 12;

const COMPARISON_WORDS: Readonly<Record<Bounds[number], string>> = {
  equals: "exactly",
  greater_than: "more than",
  less_than: "less than",
  at_least: "at least",
  at_most: "at most",
  roughly: "roughly",
};

function describe(fact: Fact, language: Language): string {
  switch (fact.type) {
    case "name":
      return `"${fact.text}"`;
    case "number":
      return `the number ${fact.value}${fact.about ? ` (${fact.about.replace(/[._]/g, " ")})` : ""}`;
    case "time":
      return `the time ${formatClock(fact.minutes)}`;
    case "date":
      return `the date ${fact.date}`;
    case "weekday":
      return `the weekday (${WEEKDAY_NAMES[language][fact.weekday - 1]})`;
  }
}

function absence(fact: Fact, what: string, spare: readonly Mention[], scan: Scan): Fault {
  const missing = { code: "missing", message: `The question does not state ${what}` } as const;
  if (fact.type === "number") {
    // A figure that no wish has, with this one's unit or its comparison, stands in its place.
    const isInPlace = (it: FigureMention): boolean =>
      hasUnit(fact, it, scan) || (it.values.length > 0 && it.bounds.some((bound) => bound === fact.comparison));
    const other = spare.find((it) => it.type === "figure" && !it.weak && isInPlace(it));
    if (other)
      return { ...missing, message: `${missing.message}, but has ${quote(scan.text, other)}`, span: bare(other) };
    const mayGoUnwritten = Number.isInteger(fact.value) && fact.value <= FEW;
    // "From 9 to 11, both ways" gives a figure once for two wishes.
    return mayGoUnwritten || scan.mentions.some((it) => hasValue(fact, it)) ? { ...missing, ...FOR_READER } : missing;
  }
  if (fact.type === "name") return fact.describable ? { ...missing, ...FOR_READER } : missing;
  // A weekday follows from its date, and only spares the reader a calendar.
  if (fact.type === "weekday") return { ...missing, isDoubt: true };
  const isDate = ({ type }: Mention): boolean => type === "date";
  // One date may follow from another: "back the next day".
  const mayFollow =
    fact.type === "date"
      ? scan.mentions.some(isDate) && !spare.some(isDate)
      : scan.mentions.some((it) => hasValue(fact, it));
  return mayFollow ? { ...missing, ...FOR_READER } : missing;
}

function comparisonFaults(fact: Fact, figure: FigureMention, scan: Scan): Fault[] {
  const { text, plain, sentences } = scan;
  // Without its unit, a count may be another figure of the same size.
  const mayBeAnother = figure.weak || ("units" in fact && !hasUnit(fact, figure, scan));
  if (!isComparedOtherwise(fact, figure) || (mayBeAnother && !("comparison" in fact))) return [];
  // "I'm after two vests" compares nothing, unlike "after 2020" and "after 9:00".
  const isOfTime = /^(?:after|before)/.test(plain.slice(figure.phrase.start));
  if (isOfTime && fact.type === "number" && fact.value <= FEW) return [];
  const [said = "equals", wanted] = [figure.bounds[0], comparisonOf(fact)];
  const { start, end } = sentences.find((it) => overlaps(it, figure)) ?? figure;
  const mayBeTurned =
    figure.bounds.some((bound) => OPPOSITE[bound] === wanted) &&
    NEGATION.test(blanked(plain, [figure.phrase]).slice(start, end));
  if (mayBeTurned) return [];
  const message = `${quote(text, figure.phrase)} says "${COMPARISON_WORDS[said]}", where the wish has "${COMPARISON_WORDS[wanted]}"`;
  return [{ code: "comparison", message, span: bare(figure) }];
}

function dateFaults(date: string, what: string, mention: Mention, { mentions, folded }: Scan): Fault[] {
  const dates = mentions.filter((it) => it.type === "date");
  const lacks = (part: string): Fault => ({
    code: "missing",
    message: `The question gives no ${part} for ${what}`,
    span: bare(mention),
  });
  if (dates.every(({ month }) => month === undefined)) return [lacks("month")];
  const hasYear = dates.some(({ year }) => year !== undefined) || folded.includes(date.slice(0, 4));
  return hasYear ? [] : [{ ...lacks("year"), isDoubt: true }];
}

/** Facts that the text lacks, or compares in another way. `spare` holds the mentions that state no fact. */
export function statedFaults(
  wishes: readonly Wish[],
  placings: readonly Placing[],
  spare: readonly Mention[],
  scan: Scan,
  language: Language,
): Fault[] {
  const faultsOf = ({ fact, mention }: Placing): Fault[] => {
    const what = describe(fact, language);
    if (!mention) return [absence(fact, what, spare, scan)];
    if (fact.type === "date") return dateFaults(fact.date, what, mention, scan);
    return mention.type === "figure" ? comparisonFaults(fact, mention, scan) : [];
  };
  return placings
    .filter(({ fact }) => !fact.optional)
    .flatMap((placing) =>
      faultsOf(placing).map((fault) => ({
        ...fault,
        wish: placing.wish,
        message: `${fault.message}. The wish is: ${wishes[placing.wish]?.sentence}`,
      })),
    );
}

import { weekdayOf } from "../../model/time.js";
import type { Secret, Wish } from "../../model/wish.js";
import type { Mention } from "./mention.js";
import { findName } from "./names.js";
import { type Fact, hasValue, type Placing } from "./place.js";
import { bare, type Fault, FOR_READER, quote } from "./report.js";
import type { Scan } from "./scan.js";
import { FEW } from "./stated.js";
import { fold, overlaps, type Span, spansOf, textBefore, within } from "./text.js";

/** Characters between a weekday and its date, as in "Friday the 9th". */
const BESIDE = 2;

const added = (text: string, span: Span): Fault => ({
  code: "added",
  message: `The question has ${quote(text, span)}, which is in no wish.`,
  span: bare(span),
});

/** Whether a mention that no wish has sets a term by itself, as an age or a count of sisters does not. */
function setsTerm(mention: Mention, placings: readonly Placing[], { plain }: Scan): boolean {
  if (mention.type === "figure") {
    const isMoney = /[¥$€£]$/.test(textBefore(plain, mention)) || /^ ?(?:元|yuan)/.test(plain.slice(mention.end));
    const [value] = mention.values;
    return value === undefined || isMoney || (mention.bounds.length > 0 && value > FEW);
  }
  const dates = placings.flatMap(({ fact, mention: at }) => (fact.type === "date" ? [{ date: fact.date, at }] : []));
  if (mention.type === "weekday") {
    const beside = dates.filter(({ at }) => at && Math.max(at.start - mention.end, mention.start - at.end) <= BESIDE);
    return beside.length > 0 && beside.every(({ date }) => weekdayOf(date) !== mention.weekday);
  }
  if (mention.type !== "date") return false;
  // A date between two of the wishes' dates may name a day that a wish gives by its number.
  const days = dates.map(({ date }) => Number(date.slice(5).replace("-", "")));
  const day = (mention.month ?? Math.floor((days[0] ?? 0) / 100)) * 100 + mention.day;
  return !(day > Math.min(...days) && day < Math.max(...days));
}

/** Figures and dates that no wish has. `spare` holds the mentions that state no fact. */
export function additions(placings: readonly Placing[], spare: readonly Mention[], scan: Scan): Fault[] {
  const isRepeat = (mention: Mention, fact: Fact): boolean =>
    hasValue(fact, mention) ||
    (fact.type === "date" && mention.type === "figure" && mention.values.includes(Number(fact.date.slice(0, 4))));
  return spare.flatMap((mention) => {
    const mayBeAdded = mention.type === "weekday" || !placings.some(({ fact }) => isRepeat(mention, fact));
    if (!mayBeAdded || (mention.type === "figure" && mention.weak)) return [];
    if (setsTerm(mention, placings, scan)) return [added(scan.text, mention)];
    return placings.some(({ fact }) => hasValue(fact, mention))
      ? []
      : [{ ...added(scan.text, mention), ...FOR_READER }];
  });
}

/** Words in quotes, and capitalized words inside a sentence. */
const NAME = /(?<=[“「《])[^“”「」《》\n]{2,40}(?=[”」》])|(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]+)*/g;

/** Names that no wish has. They may be asked for, or only be mentioned. */
export function addedNames(wishes: readonly Wish[], { text, mentions }: Scan): Fault[] {
  const known = fold(wishes.map(({ sentence }) => sentence).join(" "));
  return spansOf(NAME, text)
    .filter(
      (span) => !mentions.some((it) => overlaps(it, span)) && !known.includes(fold(text.slice(span.start, span.end))),
    )
    .map((span) => ({ ...added(text, span), ...FOR_READER }));
}

/** Secrets that the text holds, other than inside a name that it must state. */
export function leaks(secrets: readonly Secret[], { text, folded, mentions }: Scan): Fault[] {
  const stated = mentions.filter(({ type }) => type === "name");
  return secrets.flatMap(({ text: secret, reveals }) =>
    findName(secret, text, folded)
      .filter((span) => !stated.some((name) => within(span, name)))
      .map((span) => ({
        code: "leak",
        message: `${quote(text, span)} gives away ${reveals === "key" ? "the answer" : "what only the tools should reveal"}.`,
        span,
      })),
  );
}

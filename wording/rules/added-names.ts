import type { Wish } from "../../model/wish.js";
import { states } from "./fit.js";
import type { Placing } from "./place.js";
import { bare, quote, type WordingProblem } from "./report.js";
import type { Scan } from "./scan.js";
import { BLANK, fold, pattern, type Span, spansOf, textAfter, textBefore, within } from "./text.js";

/** A name that stands where it would describe a product. */
const isAttached = (span: Span, plain: string): boolean =>
  /\b(?:by|from|in|for|size|be) "?$/.test(textBefore(plain, span)) ||
  /^(?:'s)?(?: [a-z]+)? "?\ue000/.test(textAfter(plain, span));

/** One item's brand, color or size, said again in a sentence that is about other items only. */
export function strayNames(wishes: readonly Wish[], placed: readonly Placing[][], scan: Scan): WordingProblem[] {
  const stated = wishes.flatMap(({ item }, wish) => (placed[wish] ?? []).map((placing) => ({ item, ...placing })));
  return scan.mentions
    .filter((it) => {
      if (it.type !== "name" || stated.some(({ mention }) => mention?.start === it.start)) return false;
      const owners = stated.filter(({ literal }) => states(literal, it));
      // An item is called by words of its name: "to go with the jacket".
      if (
        owners.some(
          ({ item, literal }) =>
            item === undefined || literal.about === "name" || literal.about === "category" || literal.optional,
        )
      )
        return false;
      const beside = stated.filter(
        ({ item, mention }) => item !== undefined && mention && scan.sentenceOf(mention) === scan.sentenceOf(it),
      );
      return beside.length > 0 && !beside.some(({ item }) => owners.some((owner) => owner.item === item));
    })
    .map((it) => ({
      code: "added",
      message: `${quote(scan.text, it)} is said of an item that has no such wish.`,
      span: bare(it),
      ...(!isAttached(it, scan.plain) && { forReader: true }),
    }));
}

const QUOTED =
  /"[^"\n]{1,80}"|(?<![a-z0-9\ue000])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,80}'(?![a-z])|(?<=[\u4e00-\u9fff])'[^'\n]{1,40}'/g;
const CAPITALIZED = /(?<=[\p{L}\d,] +)\p{Lu}[\p{L}'’]*\p{Ll}[\p{L}]*(?: \p{Lu}\p{Ll}+)*/gu;
const EVERYDAY = pattern()`^(?:i['a-z]{2,3}|mom|mum|dad|grandma|grandpa|christmas|easter|thanksgiving|halloween|new year.*|chinese|english|china|yuan|day|item
  |(?:mother|father|valentine)'s.*|january|february|march|april|may|june|july|august|september|october|november|december|t)$`;

const ASKING =
  /\b(?:want|need|like|add|include|visit|see|(?:eat|meal|stay|dine) at|book|take|fly|buy|prefer|by|from|brand:?)(?: (?:to|an?|the|some))* $/;
const PLACE = / (?:park|temple|museum|square|tower|garden|street|lake|hotel|inn|restaurant|airlines)$/;

/** Words that are quoted or capitalized like a name, and that no wish has. */
export function strangeNames(wishes: readonly Wish[], { text, plain }: Scan): WordingProblem[] {
  const known = fold(wishes.map(({ sentence }) => sentence).join(" "));
  const vocabulary = new Set(known.match(/[a-z]+/g));
  const rest = ({ start, end }: Span): string => plain.slice(start, end).replaceAll(BLANK, " ");
  const quoted = spansOf(QUOTED, plain).filter((span) => {
    const words = rest(span).replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "");
    return words !== "" && !known.includes(words);
  });
  const capitalized = spansOf(CAPITALIZED, text).filter(
    (span) =>
      !quoted.some((outer) => within(span, outer)) &&
      !EVERYDAY.test(rest(span).trim()) &&
      plain[span.end] !== ":" &&
      !/\b(?:my [a-z]+,?|i'm|i am|name is|thanks,|hi,?|hello,?|hey,?) $/.test(textBefore(plain, span)) &&
      (rest(span).match(/[a-z]{2,}/g) ?? []).some((word) => !vocabulary.has(word) && !EVERYDAY.test(word)),
  );
  // A name that nothing asks for is likely part of the story.
  const isInPassing = (span: Span): boolean =>
    quoted.includes(span)
      ? /^.[a-z]/.test(text.slice(span.start, span.end)) && plain.slice(span.start, span.end) === rest(span)
      : !ASKING.test(textBefore(plain, span)) &&
        !PLACE.test(rest(span)) &&
        !/^(?:'s)? "?\ue000/.test(textAfter(plain, span));
  return [...quoted, ...capitalized].map((span) => ({
    code: "added",
    message: `${text.slice(span.start, span.end)} looks like a name, and no wish has it.`,
    span,
    ...(isInPassing(span) && { forReader: true }),
  }));
}

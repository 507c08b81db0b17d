import { distinct } from "../../model/collections.js";
import type { Secret, Wish } from "../../model/wish.js";
import { comparisonFit, states, subjectFit } from "./fit.js";
import type { Mention, NumberMention, SenseMention } from "./mention.js";
import { findName } from "./names.js";
import type { Placing } from "./place.js";
import { bare, quote, type WordingProblem } from "./report.js";
import type { Scan } from "./scan.js";
import { findSenses, SENSES } from "./senses.js";
import { BLANK, fold, pattern, type Span, spansOf, textAfter, textBefore, within } from "./text.js";

/** Beyond this, a number that comes again is hardly a coincidence. */
const SMALL = 12;

/** "Two requests", "these three places": a count of what the question itself lists. */
function countsWishes(
  { value, subjects, bounds, ...span }: NumberMention,
  wishes: readonly Wish[],
  plain: string,
): boolean {
  if (bounds.length > 0) return false;
  const items = distinct(wishes.flatMap(({ item }) => item ?? [])).length;
  // "Two pairs of shoes from Orrin: …" announces two items.
  if (value <= items && /^ pairs of [a-z]+ (?:from|by) \ue000+: (?:the|an?|one) /.test(textAfter(plain, span)))
    return true;
  if (subjects.includes("things")) return value <= (items || wishes.length);
  // The two days of travel.
  if (
    value === 2 &&
    subjects.includes("days") &&
    /(?:来回|往返|头尾|首尾|路上)的?[那这]?$/.test(textBefore(plain, span))
  )
    return true;
  if (subjects.length > 0) return false;
  if (/(?:\b(?:these|those|all|the (?:first|last|other))|[这那]) ?$/.test(textBefore(plain, span)))
    return value <= wishes.length;
  if (
    !/^ (?:[a-z-]+ )?(?:places|spots|stops|sights|meals|restaurants|attractions|must-[a-z]+|musts)|^(?:个[^,，。]{0,5}(?:地方|景点|餐厅)|[顿家处])/.test(
      textAfter(plain, span),
    )
  )
    return false;
  const names = wishes.flatMap(({ literals }) => literals.filter(({ type }) => type === "name"));
  const sorts = [/^attraction_names$/, /^(?:attraction|restaurant)_name$/];
  return sorts.some((sort) => names.filter(({ about }) => sort.test(about ?? "")).length === value);
}

function isAccountedFor(mention: Mention, wishes: readonly Wish[], plain: string): boolean {
  const literals = wishes.flatMap((wish) => wish.literals);
  // Where no wish names a weekday, only a deadline adds one: "our Sunday league" does not.
  if (mention.type === "weekday" && !literals.some(({ type }) => type === "weekday"))
    return !/\b(?:by|before|until|till|than|for|(?:arriv|deliver|here|ship|order)[a-z ]*)(?: this| next)? $/.test(
      textBefore(plain, mention),
    );
  if (mention.type !== "number")
    return literals.some((it) => states(it, mention) && comparisonFit(it, mention) !== "wrong");
  if (mention.weak && (mention.bounds.length === 0 || mention.subjects.includes("days"))) return true;
  const isYear = literals.some((it) => it.type === "date" && Number(it.date.slice(0, 4)) === mention.value);
  const isLastDay =
    mention.subjects.includes("day") &&
    literals.some((it) => it.type === "number" && it.about === "days" && it.value === mention.value) &&
    /^[^.。]{0,25}(?:回|返|back|home|return)/.test(textAfter(plain, mention));
  // The "top 10" of a list whose name holds it.
  const isOfName =
    mention.subjects.includes("count") &&
    literals.some((it) => it.type === "name" && it.text.match(/\d+/)?.[0] === String(mention.value));
  // A name said again in short: 1912街区 for 南京1912街区.
  const echo = `${mention.value}${textAfter(plain, mention).slice(0, 2)}`;
  const isEcho =
    /[\u4e00-\u9fff]{2}$/.test(echo) && literals.some((it) => it.type === "name" && it.text.includes(echo));
  if (isLastDay || isOfName || isEcho) return true;
  if (isYear && mention.bounds.length === 0) return true;
  // What one item asks for, said again of another, is a new wish.
  const repeats = wishes.some(({ item, literals }) =>
    literals.some(
      (it) =>
        states(it, mention) &&
        comparisonFit(it, mention) !== "wrong" &&
        (item === undefined || mention.bounds.length === 0) &&
        (subjectFit(it, mention) === "said" || mention.value > SMALL),
    ),
  );
  return repeats || countsWishes(mention, wishes, plain);
}

function isNewSense({ sense, weak }: SenseMention, asked: ReadonlySet<string>): boolean {
  if (weak || asked.has(sense)) return false;
  const { family } = SENSES[sense];
  if (family === "mode") return asked.has("train") || asked.has("flight");
  return family === "rank" || sense === "direct" || sense === "coupons";
}

/** Figures, and rankings, that no wish has. */
export function additions(wishes: readonly Wish[], placed: readonly Placing[][], scan: Scan): WordingProblem[] {
  const used = new Set(placed.flat().map(({ mention }) => mention));
  const asked = new Set([
    ...wishes.flatMap(({ literals }) =>
      literals.flatMap((literal) => (literal.type === "sense" ? [literal.sense] : [])),
    ),
    ...wishes.flatMap(({ sentence }) => findSenses(fold(sentence)).flatMap(({ sense, weak }) => (weak ? [] : [sense]))),
  ]);
  return scan.mentions
    .filter((it) => !used.has(it) && it.type !== "name")
    .filter((it) => (it.type === "sense" ? isNewSense(it, asked) : !isAccountedFor(it, wishes, scan.plain)))
    .map((it) => ({
      code: "added",
      message: `The question says ${quote(scan.text, it)}, which no wish asks for there.`,
      span: bare(it),
    }));
}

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
    }));
}

const QUOTED =
  /"[^"\n]{1,80}"|(?<![a-z0-9\ue000])'(?:[^'\n]|(?<=[a-z])'(?=[a-z])){1,80}'(?![a-z])|(?<=[\u4e00-\u9fff])'[^'\n]{1,40}'/g;
const CAPITALIZED = /(?<=[\p{L}\d,] +)\p{Lu}[\p{L}'’]*\p{Ll}[\p{L}]*(?: \p{Lu}\p{Ll}+)*/gu;
const EVERYDAY = pattern()`^(?:i['a-z]{2,3}|mom|mum|dad|grandma|grandpa|christmas|easter|thanksgiving|halloween|new year.*|chinese|english|china|yuan|day|item
  |(?:mother|father|valentine)'s.*|january|february|march|april|may|june|july|august|september|october|november|december|t)$`;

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
      !/\b(?:my [a-z]+,?|i'm|i am|name is|thanks,|hi,?|hello,?|hey,?) $/.test(textBefore(plain, span)) &&
      (rest(span).match(/[a-z]{2,}/g) ?? []).some((word) => !vocabulary.has(word) && !EVERYDAY.test(word)),
  );
  return [...quoted, ...capitalized].map((span) => ({
    code: "added",
    message: `${text.slice(span.start, span.end)} looks like a name, and no wish has it.`,
    span,
  }));
}

/** Secrets that the text holds, other than inside a name that it must state. */
export function leaks(secrets: readonly Secret[], { text, folded, mentions }: Scan): WordingProblem[] {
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

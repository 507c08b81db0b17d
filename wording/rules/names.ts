import { distinct } from "../../model/collections.js";
import type { Literal } from "../../model/wish.js";
import type { NameMention } from "./mention.js";
import { type Name, partsOfName, shortNames } from "./short-names.js";
import { fold, type Span, spansOf, textAfter, textBefore, within } from "./text.js";

const SPELLINGS: readonly (readonly string[])[] = [
  ["gray", "grey"],
  ["center", "centre"],
  ["theater", "theatre"],
  ["harbor", "harbour"],
  ["color", "colour"],
  ["autumn", "fall"],
  ["and", "&"],
  ["mouse", "mice"],
  ["historical", "historic", "history"],
  ["cultural", "culture"],
  ["barbecue", "barbeque", "bbq"],
  ["road", "rd"],
  ["mount", "mt"],
  ["first", "1st"],
  ["second", "2nd"],
];
const SIZE_WORDS: Readonly<Record<string, readonly string[]>> = {
  xs: ["extra small"],
  s: ["small"],
  m: ["medium"],
  l: ["large"],
  xl: ["extra large", "x-large"],
  xxl: ["2XL", "double XL"],
};

export const sizeWordsOf = (size: string): readonly string[] =>
  (Object.hasOwn(SIZE_WORDS, fold(size)) && SIZE_WORDS[fold(size)]) || [];

/** Plurals that do not just add to the word: scarves, batteries. */
const withPlural = (word: string): string =>
  word.replace(/(?<=[a-z]{2})(?:(fe?)|(?<![aeiou])y)$/, (ending, f) => `(?:${ending}|${f ? "ve(?=s)" : "ie(?=s)"})`);

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");

/** Matches a name whatever its case, spacing and punctuation, but not inside a longer word. */
function patternOf(name: string): RegExp {
  const folded = fold(name).trim();
  const words = [...folded.matchAll(/\d+(?:\.\d+)?|[a-z]+|[\p{L}\p{N}+#&%]/gu)];
  const body = words.map(({ 0: word, index }, position) => {
    const previous = words[position - 1];
    const written = previous ? folded.slice(previous.index + previous[0].length, index) : "";
    const gap = previous
      ? `[ \\-·•'/${written.replace(/[^ ]/g, (mark) => `\\${mark}`)}]{${written && /^[a-z]{1,2}$/.test(word) ? 1 : 0},${written.length + 2}}`
      : "";
    const singular =
      position === words.length - 1 && /^[a-z]{3,}[^s]s$/.test(word) ? `${word}?` : withPlural(escaped(word));
    return `${gap}(?:${SPELLINGS.find((group) => group.includes(word))?.join("|") ?? singular})`;
  });
  if (body.length === 0) return new RegExp(escaped(folded) || "(?!)", "g");
  const [first, last] = [words[0]?.[0] ?? "", words.at(-1)?.[0] ?? ""];
  const opening = /^[a-z]/.test(first) ? "(?<![a-z0-9]|[a-z]')" : /^\d/.test(first) ? "(?<![a-z0-9]|\\d[.,])" : "";
  const plural = /^[a-z]{3}/.test(last) ? "(?:'?s|es)?" : "";
  const closing = /^[a-z]/.test(last) ? `${plural}(?![a-z0-9])` : /^\d/.test(last) ? "(?![a-z0-9]|[.,]\\d)" : "";
  return new RegExp(`${opening}${body.join("")}${closing}${folded.endsWith(")") ? "\\)?" : ""}`, "g");
}

/** Where a name stands in a text. `folded` is the text after `fold`. */
export function findName(name: string, text: string, folded: string): Span[] {
  const spans = spansOf(patternOf(name), folded);
  // "M" and "On" are names only as they are written, or after "size".
  if (!/^[a-z]{1,2}$/i.test(name)) return spans;
  return spans.filter((span) => text.slice(span.start, span.end) === name || /size $/.test(textBefore(folded, span)));
}

/** A bare figure or an everyday word is a name only where it is set off as one. */
function isSetOff(span: Span, text: string, folded: string): boolean {
  const [before, after] = [textBefore(folded, span), textAfter(folded, span)];
  if (/(?:\bsized?s?(?: is| of|:| (?:must|should|has to|needs to) be)? (?:an? )?|\b(?:eu|us|uk) ?|["'])$/.test(before))
    return true;
  if (/\ban? $/.test(before) && /^ ["“']?[A-Z]/.test(textAfter(text, span))) return true;
  return (
    /^(?:[- ]sized?\b|码)/.test(after) ||
    (/\b(?:in|an?) $|[,(] ?$/.test(before) && /^(?:[,.;)\n]|$| \(| (?:and|with|from|for|that|by)\b)/.test(after))
  );
}

/** How far a name's bracketed part may stand from the rest. */
const NEARBY = 30;

/** "Café Noir on East Gate", "the East Gate branch of Café Noir". */
function spansOfParts(literal: Name, text: string, folded: string): Span[] {
  const [head, note] = partsOfName(literal.text) ?? [];
  if (!head || !note) return [];
  const heads = [head, ...shortNames({ ...literal, text: head })].flatMap((it) => findName(it, text, folded));
  const notes = findName(note.replace(/(?<=..)(?:分?店| branch)$/i, ""), text, folded);
  const isNear = (left: Span, right: Span): boolean =>
    left.end <= right.start &&
    right.start - left.end <= NEARBY &&
    !/[.;。\n]/.test(folded.slice(left.end, right.start));
  return heads.flatMap((it) => {
    const near = notes.find((other) => isNear(it, other) || isNear(other, it));
    return near ? [it, near] : [];
  });
}

function spansOfName(literal: Name, text: string, folded: string): Span[] {
  const { text: name, aliases = [], about } = literal;
  const setOff = (spelling: string): Span[] =>
    findName(spelling, text, folded).filter((span) => isSetOff(span, text, folded));
  if (/^[\d.]+$/.test(name)) return setOff(name);
  return [
    ...[name, ...aliases].flatMap((spelling) => findName(spelling, text, folded)),
    ...shortNames(literal)
      .flatMap((spelling) => findName(spelling, text, folded))
      .filter((span) => !/\b(?:premium|super) $/.test(textBefore(folded, span))),
    ...spansOfParts(literal, text, folded),
    ...(about === "size" ? sizeWordsOf(name) : []).flatMap(setOff),
  ];
}

/** The stated names in a text. One that only occurs inside a longer one is not there: "Blue" in "Blue Ridge". */
export function findNames(literals: readonly Literal[], text: string, folded: string): NameMention[] {
  const names = literals.filter((literal) => literal.type === "name");
  const found = distinct(names.map((name) => name.text)).flatMap((name) => {
    const spans = names.filter((it) => it.text === name).flatMap((it) => spansOfName(it, text, folded));
    const unique = new Map(spans.map((span) => [`${span.start}-${span.end}`, span]));
    return [...unique.values()].map((span): NameMention => ({ type: "name", text: name, ...span }));
  });
  return found.filter((name) => !found.some((other) => within(name, other) && !within(other, name)));
}

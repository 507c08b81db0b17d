import { distinct } from "../../model/collections.js";
import type { Literal } from "../../model/wish.js";
import type { NameMention } from "./mention.js";
import { fold, type Span, spansOf, textBefore, within } from "./text.js";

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

type Name = Extract<Literal, { type: "name" }>;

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
  // "M" and "On" are names only as they are written.
  return /^[a-z]{1,2}$/i.test(name) ? spans.filter((span) => text.slice(span.start, span.end) === name) : spans;
}

/** How far a name's bracketed part may stand from the rest. */
const NEARBY = 30;

/** "Café Noir on East Gate", "the East Gate branch of Café Noir". */
function spansOfParts(name: string, text: string, folded: string): Span[] {
  const [, head, note] = /^(.+?) ?[(（](.+)[)）]$/.exec(name) ?? [];
  if (!head || !note) return [];
  const heads = findName(head, text, folded);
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

function spansOfName({ text: name, aliases = [], about }: Name, text: string, folded: string): Span[] {
  const spans = [name, ...aliases].flatMap((it) => [...findName(it, text, folded), ...spansOfParts(it, text, folded)]);
  // The word for what it is about sets a name apart: "size m", or the 42 of "size 42" from that of "42 in stock".
  const labelled = spansOf(patternOf(name), folded).filter((span) => textBefore(folded, span).endsWith(`${about} `));
  if (!/^[\d.]+$/.test(name)) return [...spans, ...labelled];
  return labelled.length > 0 ? labelled : spans.slice(0, 1);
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

import type { Currency } from "../../../model/money.js";
import { oncePerText } from "../../../model/once.js";

/** The same text, character for character, with full-width forms and typeset hyphens and spaces as their ASCII twins. */
export function narrow(text: string): string {
  return text.replace(/[！-～\u3000\u00a0\u2007\u2009\u202f\u2010-\u2012￥【】]/g, (wide) => {
    if (/\s/.test(wide)) return " ";
    if (/[\u2010-\u2012]/.test(wide)) return "-";
    return { "￥": "¥", "【": "[", "】": "]" }[wide] ?? String.fromCharCode(wide.charCodeAt(0) - 0xfee0);
  });
}

export function withoutEmphasis(text: string): string {
  return text.replace(/[*`]|__|\\(?=[_*|[\]()-])/g, "");
}

const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;

/** Narrow text with everything in brackets blanked out, so that positions still hold. */
export const withoutNotes = oncePerText((text): string => {
  const blank = (note: string): string => " ".repeat(note.length);
  return narrow(text).replace(BRACKETED, blank).replace(BRACKETED, blank);
});

/**
 * The name before a closing note in brackets. A note is set off by a space, or is a sentence or list. Any other bracket
 * is how a branch is named, and a branch that the sandbox lacks must not pass for one that it has.
 */
export function beforeLastNote(text: string): string | undefined {
  const bracket = / ?(?:\([^()]*\)|\[[^[\]]*\])$/.exec(narrow(text));
  if (!bracket || /(branch|store|店).$/i.test(bracket[0]) || !/^ |[,;:/、。]/.test(bracket[0])) return undefined;
  return text.slice(0, bracket.index).trim();
}

/** A line's details, cut at the commas that stand outside brackets and numbers. */
export interface Fields {
  readonly count: number;
  /** The fields from `start` up to `end`, as they were written. */
  text(start: number, end?: number): string;
}

export function fieldsOf(details: string): Fields {
  const isInNumber = (at: number): boolean => /^\d,\d{3}(?!\w)/.test(details.slice(Math.max(0, at - 1), at + 5));
  const commas = [...withoutNotes(details).matchAll(/,/g)].map(({ index }) => index).filter((at) => !isInNumber(at));
  const cuts = [-1, ...commas, details.length];
  return {
    count: cuts.length - 1,
    text: (start, end = start + 1) => details.slice((cuts[start] ?? details.length) + 1, cuts[end]).trim(),
  };
}

const NUMBER = String.raw`(-?\d+(?:,\d{3})*(?:\.\d+)?)`;
const ANY_NUMBER = new RegExp(NUMBER);

export function firstNumber(text: string): number | undefined {
  const digits = ANY_NUMBER.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}

/** A pattern for the ways to write the currency. */
export function signsOf({ symbol, code }: Currency): string {
  const own = [symbol, code].map((sign) => narrow(sign).replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return `(?:${[...own, "¥", "RMB", "yuan", "元"].join("|")})`;
}

export type PriceReader = (field: string) => number | undefined;

/** Reads "¥1,200/person", "35元", "CNY 35", "35" and "free". Distances and durations are no prices. */
export function priceReader(currency: Currency): PriceReader {
  const sign = signsOf(currency);
  const price = new RegExp(
    `${sign}\\s*${NUMBER}|(?<![\\d.])${NUMBER}\\s*(?:${sign}|/\\s*(?:p|room|night|人|间|晚))|^${NUMBER}$`,
    "i",
  );
  return (field) => {
    const text = withoutNotes(field).trim();
    return /^(free\b|免费)/i.test(text) ? 0 : firstNumber(price.exec(text)?.[0] ?? "");
  };
}

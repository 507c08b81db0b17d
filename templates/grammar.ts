/**
 * The grammar that template questions are built from. A phrase stands for many wordings of one meaning, and writing
 * it picks one and notes where each wish came to stand.
 */
import { must } from "../model/errors.js";
import type { Language } from "../model/language.js";
import type { Random } from "../model/random.js";
import type { Value } from "../model/request.js";
import type { MarkedText } from "../model/wish.js";

/** Gives the position of one of these alternatives. */
export type Choose = (alternatives: readonly unknown[]) => number;

/** Words as they stand, alternatives with the plainest first, or a way to write them. */
export type Phrase = string | readonly Phrase[] | ((choose: Choose) => MarkedText);

export function write(phrase: Phrase, choose: Choose): MarkedText {
  if (typeof phrase === "string") return { text: phrase, marks: [] };
  return typeof phrase === "function" ? phrase(choose) : write(must(phrase[choose(phrase)]), choose);
}

export const plainest = (phrase: Phrase): string => write(phrase, () => 0).text;

/** For one question. It takes no alternative twice until all are used, since a repeated frame reads like a form. */
export function chooser(random: Random): Choose {
  const unused = new Map<unknown, number[]>();
  return (alternatives) => {
    if (!unused.get(alternatives)?.length) unused.set(alternatives, random.shuffle([...alternatives.keys()]));
    return must(unused.get(alternatives)?.pop());
  };
}

/** One wording of a phrase: by chance, or else the plainest. */
export const wordsOf = (phrase: Phrase, random?: Random): string =>
  random ? write(phrase, chooser(random)).text : plainest(phrase);

/** One after another. Those that come out empty get no separator. */
export function joined(parts: readonly Phrase[], separator = ""): Phrase {
  return (choose) => {
    let text = "";
    const marks: MarkedText["marks"][number][] = [];
    for (const part of parts) {
      const written = write(part, choose);
      if (written.text === "") continue;
      if (text !== "") text += separator;
      const { length } = text;
      for (const { wish, start, end } of written.marks) marks.push({ wish, start: start + length, end: end + length });
      text += written.text;
    }
    return { text, marks };
  };
}

/** Words, the position of an inserted value, or alternatives. */
type Piece = string | number | Piece[][];
const parsed = new WeakMap<TemplateStringsArray, Piece[]>();

function parse(strings: TemplateStringsArray): Piece[] {
  const tokens = strings.flatMap((text, at) => [...(at > 0 ? [at - 1] : []), ...text.split(/([{|}])/)]);
  const whole: Piece[] = [];
  const open = [[whole]];
  for (const token of tokens) {
    const alternatives = must(open.at(-1));
    if (token === "|") alternatives.push([]);
    else if (token === "}") open.pop();
    else {
      const piece: Piece = token === "{" ? [[]] : token;
      must(alternatives.at(-1)).push(piece);
      if (Array.isArray(piece)) open.push(piece);
    }
  }
  if (open.length !== 1 || open[0]?.length !== 1) throw new Error(`A stray brace or bar in: ${strings.join("…")}`);
  parsed.set(strings, whole);
  return whole;
}

/**
 * A phrase whose alternatives stand in braces, which may nest. Inserted text is never parsed, so a name may hold
 * any character.
 *
 * @example say`{Please book|Book} the {cheapest|least expensive} hotel in ${city}{| for us}.`
 */
export function say(strings: TemplateStringsArray, ...values: readonly (Phrase | Value | undefined)[]): Phrase {
  const phraseOf = (piece: Piece): Phrase => {
    if (typeof piece === "string") return piece;
    if (typeof piece !== "number") return (choose) => write(joined(must(piece[choose(piece)]).map(phraseOf)), choose);
    const value = values[piece];
    return typeof value === "object" || typeof value === "function" ? (value as Phrase) : String(value);
  };
  const pieces = parsed.get(strings) ?? parse(strings);
  // Most phrases are alternatives that are never chosen, so nothing is built until one is written.
  return (choose) => write(joined(pieces.map(phraseOf)), choose);
}

/** The words that state a wish, which is given by its position in `Statement.wishes`. */
export function marked(wish: number, phrase: Phrase): Phrase {
  return (choose) => {
    const { text, marks } = write(phrase, choose);
    return { text, marks: [...marks, { wish, start: 0, end: text.length }] };
  };
}

/** For phrases that start with the template's own words: a name keeps its case. */
export function capital(phrase: Phrase): Phrase {
  return (choose) => {
    const { text, marks } = write(phrase, choose);
    return { text: text.replace(/^[a-z]/, (letter) => letter.toUpperCase()), marks };
  };
}

/** "A, B and C", or "A、B和C". */
export function series(parts: readonly Phrase[], language: Language = "en"): Phrase {
  const [comma, and] = language === "zh" ? ["、", "和"] : [", ", " and "];
  return joined([joined(parts.slice(0, -1), comma), ...parts.slice(-1)], and);
}

export const paragraph = (sentences: readonly Phrase[], language: Language = "en"): Phrase =>
  joined(sentences, language === "zh" ? "" : " ");

export const paragraphs = (parts: readonly Phrase[]): Phrase => joined(parts, "\n\n");

export const list = (entries: readonly Phrase[], isNumbered: boolean): Phrase =>
  joined(
    entries.map((entry, at) => joined([isNumbered ? `${at + 1}. ` : "- ", entry])),
    "\n",
  );

/** The register, which holds for a whole question. */
export type Register = "polite" | "casual";
export const REGISTERS: readonly Register[] = ["polite", "casual"];

export const GREETINGS: Readonly<Record<Language, Readonly<Record<Register, Phrase>>>> = {
  en: {
    polite: say`{|Hello.|Hello!|Good morning.|Good afternoon.}`,
    casual: say`{|Hi!|Hey!|Hi there!|Hey there.}`,
  },
  zh: { polite: say`{|你好。|你好！|您好！|打扰一下。}`, casual: say`{|嗨！|哈喽！|在吗？|你好呀！}` },
};

export const THANKS: Readonly<Record<Language, Readonly<Record<Register, Phrase>>>> = {
  en: {
    polite: say`{||Thank you.|Many thanks.|Thank you for your help.|I appreciate it.}`,
    casual: say`{||Thanks!|Thanks a lot!|Cheers!|Much appreciated!}`,
  },
  zh: { polite: say`{||谢谢。|多谢。|辛苦了。|非常感谢！}`, casual: say`{||谢啦！|拜托啦！|辛苦啦！|先谢过了！}` },
};

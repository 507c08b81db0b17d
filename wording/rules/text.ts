/** A stretch of a text, in UTF-16 code units as `slice` counts them. The end is excluded. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const PLAIN: Readonly<Record<string, string>> = {
  ...Object.fromEntries([..."‘’ʼ"].map((mark) => [mark, "'"])),
  ...Object.fromEntries([..."“”„「」『』《》【】"].map((mark) => [mark, '"'])),
  ...Object.fromEntries([..."‐‑‒–−"].map((mark) => [mark, "-"])),
  // Kept apart from the ASCII comma, which may group digits.
  "，": "，",
};

/** Lower case, without accents, full-width forms or curly quotes. Positions stay the same. */
export function fold(text: string): string {
  return text
    .replace(/[^\n -~\u4e00-\u9fff]/g, (character) => {
      const plain = PLAIN[character] ?? character.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
      if (/\s/.test(character)) return " ";
      return plain.length === 1 ? plain.toLowerCase().charAt(0) : character;
    })
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** Stands in for text that has been read already, so that the "7" of "7 Days Inn" is no figure. */
export const BLANK = "\ue000";

export function blanked(text: string, spans: readonly Span[]): string {
  return spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + BLANK.repeat(end - start) + rest.slice(end),
    text,
  );
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** `matchAll` copies its pattern, which V8 then compiles again after full collections. Some of these take 50 ms. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    matches.push(match);
    if (match[0] === "") pattern.lastIndex++;
  }
  return matches;
}

export function spansOf(pattern: RegExp, text: string): Span[] {
  return matchesOf(pattern, text).map(spanOf);
}

export const within = (inner: Span, outer: Span): boolean => inner.start >= outer.start && inner.end <= outer.end;
export const overlaps = (left: Span, right: Span): boolean => left.start < right.end && right.start < left.end;
export const byStart = (left: Span, right: Span): number => left.start - right.start;

/** No cue reaches further than this from its figure. */
const REACH = 90;
export const textBefore = (text: string, { start }: Span): string => text.slice(Math.max(0, start - REACH), start);
export const textAfter = (text: string, { end }: Span): string => text.slice(end, end + REACH);

/** The full stop of an abbreviation ends nothing. */
export const SENTENCE_BREAK = /[!?;。\n]+|(?<!\b(?:approx|incl|e\.g|i\.e))\.+(?!\d)/g;
export const CLAUSE_BREAK = new RegExp(String.raw`${SENTENCE_BREAK.source}|[,，:—]|\b(?:and|but)\b`, "g");

export function sentencesIn(text: string): Span[] {
  const breaks = spansOf(SENTENCE_BREAK, text);
  return [0, ...breaks.map(({ end }) => end)]
    .map((from, index) => {
      const end = breaks[index]?.start ?? text.length;
      return { start: end - text.slice(from, end).trimStart().length, end };
    })
    .filter(({ start, end }) => start < end);
}

export const lastPart = (text: string, breaks: RegExp): string => text.split(breaks).at(-1) ?? "";
export const firstPart = (text: string, breaks: RegExp): string => text.split(breaks)[0] ?? "";

/** A regular expression whose source may be laid out over several lines. */
export function pattern(flags = ""): (source: TemplateStringsArray, ...parts: string[]) => RegExp {
  return (source, ...parts) => new RegExp(String.raw(source, ...parts).replace(/\n\s*/g, ""), flags);
}

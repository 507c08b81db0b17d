import type { Language } from "../model/language.js";
import { isIsoDate, parseClock } from "../model/time.js";
import type { Literal } from "../model/wish.js";
import { checkWording } from "../wording/check.js";

export interface Sentence {
  readonly text: string;
  readonly language: Language;
}

const COMPARISONS = [undefined, "at_most", "at_least", "less_than", "greater_than"] as const;

function literalOf(value: unknown, sentences: readonly Sentence[]): Literal | undefined {
  const isShown = (shows: (text: string) => boolean): boolean =>
    sentences.every(({ text }) => shows(text.toLowerCase()));
  if (typeof value === "number") {
    const figuresIn = (text: string): number[] =>
      (text.match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((figure) => Number(figure.replaceAll(",", "")));
    return isShown((text) => figuresIn(text).includes(value)) ? { type: "number", value } : undefined;
  }
  if (typeof value !== "string" || value === "") return undefined;
  if (isIsoDate(value)) return { type: "date", date: value };
  const minutes = parseClock(value);
  if (minutes !== undefined) return { type: "time", minutes };
  const isNamed = sentences.some(({ text }) => text.toLowerCase().includes(value.toLowerCase()));
  return isNamed ? { type: "name", text: value } : undefined;
}

/** The strictest reading of a figure that the wording rules find in the sentences: "at most 30", and of what. */
function asStated(literal: Literal, about: string, sentences: readonly Sentence[]): Literal {
  if (literal.type !== "number" && literal.type !== "time") return { ...literal, about };
  const readings = [{ about }, {}].flatMap((subject) =>
    COMPARISONS.map((comparison): Literal => ({ ...literal, ...subject, ...(comparison && { comparison }) })),
  );
  const isStated = (reading: Literal): boolean =>
    sentences.every(({ text, language }) => {
      const { problems } = checkWording({
        text,
        language,
        wishes: [{ sentence: text, literals: [reading] }],
        secrets: [],
      });
      return problems.every(({ wish }) => wish === undefined);
    });
  return readings.find(isStated) ?? { ...literal, about };
}

/** The dates and times among some values, and those of their numbers and names that the sentences show as they are. */
export function literalsShown(values: Readonly<Record<string, unknown>>, ...sentences: readonly Sentence[]): Literal[] {
  return Object.entries(values).flatMap(([about, value]) =>
    [value].flat().flatMap((each) => {
      const literal = literalOf(each, sentences);
      return literal ? [asStated(literal, about, sentences)] : [];
    }),
  );
}

import { isIsoDate, parseClock } from "../model/time.js";
import type { Literal } from "../model/wish.js";

function literalOf(value: unknown, sentence: string): Literal | undefined {
  if (typeof value === "number") {
    const figures = sentence.match(/\d+(,\d{3})*(\.\d+)?/g) ?? [];
    return figures.some((figure) => Number(figure.replaceAll(",", "")) === value)
      ? { type: "number", value }
      : undefined;
  }
  if (typeof value !== "string" || value === "") return undefined;
  if (isIsoDate(value)) return { type: "date", date: value };
  const minutes = parseClock(value);
  if (minutes !== undefined) return { type: "time", minutes };
  return sentence.toLowerCase().includes(value.toLowerCase()) ? { type: "name", text: value } : undefined;
}

/** The dates and times among some values, and those of their numbers and names that a sentence shows as they are. */
export function literalsShown(values: Readonly<Record<string, unknown>>, sentence: string): Literal[] {
  return Object.entries(values).flatMap(([about, value]) =>
    [value].flat().flatMap((each) => {
      const literal = literalOf(each, sentence);
      return literal ? [{ ...literal, about }] : [];
    }),
  );
}

// Shared by the page and the command line, so it must import nothing from Node.
import type { ParameterType, Value } from "../model/request.js";

/** What is not a number stays text, for the domain to refuse in its own words. */
function numberIn(text: string): string | number {
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** Names may hold commas, so only a semicolon parts them. */
function partsOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

const READERS: Readonly<Record<ParameterType, (text: string) => Value>> = {
  text: (text) => text,
  clock: (text) => text,
  date: (text) => text,
  integer: numberIn,
  number: numberIn,
  money: numberIn,
  value: numberIn,
  texts: (text) => partsOf(text, /[;；]/),
  integers: (text) => (/^[\d\s,;]*$/.test(text) ? partsOf(text, /[\s,;]/).map(Number) : text),
};

/** A parameter's value from what a person typed. Undefined when they left it empty. */
export function readValue(type: ParameterType, typed: string): Value | undefined {
  return typed.trim() === "" ? undefined : READERS[type](typed.trim());
}

export function writeValue(value: Value | undefined): string {
  return [value ?? []].flat().join("; ");
}

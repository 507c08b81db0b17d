import { isSameName } from "../names.js";
import type { Filter } from "./requirement.js";

/** A list is met by any one member; the values of a journey's segments must all pass. */
export type FieldValue = string | number | undefined | readonly string[] | { readonly each: readonly string[] };

/** A name must be copied exactly, but "jinjiang inn" is the brand Jinjiang Inn. */
function isSame(value: string, wanted: string, field: string): boolean {
  return field === "name" ? isSameName(value, wanted) : isSameName(value.toLowerCase(), wanted.toLowerCase());
}

/** In another letter case it must start a word, or "Tea" would be part of "Steak". */
function holdsPart(value: string, part: string): boolean {
  return value.includes(part) || ` ${value.toLowerCase().replace(/[;,/(]/g, " ")}`.includes(` ${part.toLowerCase()}`);
}

export function passes(value: FieldValue, filter: Filter<string>): boolean {
  if (value === undefined) return false;
  if (typeof value === "object") {
    return "each" in value ? value.each.every((one) => passes(one, filter)) : value.some((one) => passes(one, filter));
  }
  if ("equals" in filter) return isSame(String(value), String(filter.equals).trim(), filter.field);
  if ("oneOf" in filter) return filter.oneOf.some((choice) => choice.trim() === String(value).trim());
  if ("contains" in filter) return holdsPart(String(value), filter.contains);
  return typeof value === "number" && value >= (filter.min ?? value) && value <= (filter.max ?? value);
}

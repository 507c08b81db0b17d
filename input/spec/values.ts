import { MONTH_NAMES } from "../../model/language.js";
import type { Parameter, Value } from "../../model/request.js";
import { formatClock, parseClock } from "../../model/time.js";

/** Field and kind names are read in any letter case, with spaces or hyphens for underscores. */
export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

/** "1,200" is read as grouped; "1,20" and "1.299,00" are left as text, to be refused. */
function numberIn(value: unknown): unknown {
  const digits =
    typeof value === "string" && /^\p{Sc}?\s*(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)\s*[\p{Sc}元]?$/u.exec(value)?.[1];
  return digits ? Number(digits.replaceAll(",", "")) : value;
}

function textIn(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value;
}

function clockIn(value: unknown): unknown {
  const [, hour, minute = "00", half] =
    /^(\d{1,2})(?::(\d\d))?(?::00)?\s*(?:([ap])\.?m\.?)?$/i.exec(String(value)) ?? [];
  if (half && !(Number(hour) >= 1 && Number(hour) <= 12)) return value;
  const minutes = parseClock(`${half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour}:${minute}`);
  return minutes === undefined || minutes === 1440 ? value : formatClock(minutes);
}

/** With the year first or the month by name: 01/02/2026 could be either of two days. */
function dateIn(value: unknown): unknown {
  const text = String(value).replace(/(\d)(st|nd|rd|th)\b/i, "$1");
  const { year, month, day } =
    (
      /^(?<year>\d{4})[-/.年](?<month>\d{1,2})[-/.月](?<day>\d{1,2})[日号]?(?:[T ]00:00:00(?:\.0+)?Z?)?$/.exec(text) ??
      /^(?<day>\d{1,2})[ -](?<month>[a-z]{3,})\.?,?[ -](?<year>\d{4})$/i.exec(text) ??
      /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2}),? (?<year>\d{4})$/i.exec(text)
    )?.groups ?? {};
  if (!year || !month || !day) return value;
  const number =
    Number(month) || MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(month.toLowerCase())) + 1;
  return number > 0 ? `${year}-${String(number).padStart(2, "0")}-${day.padStart(2, "0")}` : value;
}

const READERS: Record<Parameter["type"], (value: unknown) => unknown> = {
  text: textIn,
  texts: (value) => [value].flat().map(textIn),
  integer: numberIn,
  integers: (value) => [value].flat().map(numberIn),
  number: numberIn,
  money: numberIn,
  clock: clockIn,
  date: dateIn,
  value: (value) => value,
};

/** Turns an ordinary spelling into the parameter's own form. Anything else stays as it is, for the check to refuse. */
export function readValue(given: unknown, parameter: Parameter | undefined): Value {
  const trimmed = typeof given === "string" ? given.trim() : given;
  const value = parameter ? READERS[parameter.type](trimmed) : trimmed;
  return (parameter?.choices?.find((choice) => foldName(choice) === foldName(String(value))) ?? value) as Value;
}

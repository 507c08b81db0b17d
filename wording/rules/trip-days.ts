import { addDays, weekdayOf } from "../../model/time.js";
import type { Literal } from "../../model/wish.js";
import { hasValue } from "./fit.js";
import type { Mention } from "./mention.js";
import { pattern, spansOf } from "./text.js";

const FIRST_DAY = pattern(
  "g",
)`\b(?:(?:arrival|opening) day|day (?:of (?:our |my )?arrival|(?:we|i) (?:arrive|land|get (?:in|there))))\b
  |(?:到达?|抵达|落地|出发)的?[当那]天|[头首]一?[天日]`;
const LAST_DAY = pattern(
  "g",
)`\b(?:(?:last|final|departure) day|day (?:we|i) (?:leave|(?:go|head|fly|come) (?:home|back)))\b
  |最后[一那]天|(?:返程|回程|回来|回去|临?走)的?[当那]天`;

/**
 * Other ways to give the day of a visit: "the day we arrive", "the last day", or its date or weekday.
 * Each comes as the day's number, with the words that it stands for.
 */
export function daysOfVisits(literals: readonly Literal[], calendar: readonly Mention[], plain: string): Mention[] {
  const numberOf = (about: string): number | undefined =>
    literals.flatMap((it) => (it.type === "number" && it.about === about ? [it.value] : []))[0];
  const [day, days] = [numberOf("day"), numberOf("days")];
  const start = literals.flatMap((it) => (it.type === "date" && it.about === "depart_date" ? [it.date] : []))[0];
  if (day === undefined || start === undefined) return [];
  const date = addDays(start, day - 1);
  const isAlone = (it: Mention): boolean =>
    it.type === "weekday" &&
    !calendar.some((other) => other !== it && other.start - it.end < 6 && it.start - other.end < 6);
  const named = [{ type: "date", date } as const, { type: "weekday", weekday: weekdayOf(date) } as const].flatMap(
    // The first and last dates are there anyway, for the journeys.
    (literal) =>
      calendar
        .filter((it) => hasValue(literal, it))
        .filter((it, index) => index > 0 || (day !== 1 && day !== days) || isAlone(it)),
  );
  return [
    ...named,
    ...(day === 1 ? spansOf(FIRST_DAY, plain) : []),
    ...(day === days ? spansOf(LAST_DAY, plain) : []),
  ].map(({ start, end }) => ({ type: "number", start, end, value: day, subjects: ["day"], bounds: [], weak: true }));
}

import { MINUTES_PER_DAY } from "../../model/time.js";
import type { Literal } from "../../model/wish.js";
import type { Bounds, Mention, NumberMention } from "./mention.js";
import { isKnown, NEED_WORDS, PLAIN_UNITS, subjectOf } from "./subjects.js";

type Figure = Extract<Literal, { type: "number" | "time" }>;

/** Whether a number is said to be of the literal's subject, or of another, or neither. */
export function subjectFit({ about }: Literal, { subjects }: NumberMention): "said" | "open" | "other" {
  if (about === undefined) return "open";
  const subject = subjectOf(about);
  if (subjects.includes(subject) || (subject === "minutes" && subjects.includes("hours"))) return "said";
  if (!isKnown(about)) return subjects.every((other) => PLAIN_UNITS.has(other)) ? "open" : "other";
  if (NEED_WORDS.has(subject)) return "other";
  // "The three best-rated" is a count, though it stands beside a word for ratings.
  const harmless = subject === "count" ? ["things", "rating"] : subject === "quantity" ? ["things"] : [];
  return subjects.every((other) => harmless.includes(other)) ? "open" : "other";
}

/** Whether a mention has the literal's value, whatever it is said of. */
export function hasValue(literal: Literal, mention: Mention): boolean {
  switch (literal.type) {
    case "name":
      return mention.type === "name" && mention.text === literal.text;
    case "sense":
      return mention.type === "sense" && mention.sense === literal.sense;
    case "weekday":
      return mention.type === "weekday" && mention.weekday === literal.weekday;
    case "number": {
      if (mention.type !== "number") return false;
      const inMinutes = subjectOf(literal.about ?? "") === "minutes" && mention.subjects.includes("hours");
      return (inMinutes ? mention.minutes : mention.value) === literal.value;
    }
    case "time": {
      const isTime =
        mention.type === "time" || (mention.type === "number" && mention.subjects.length === 0 && !mention.weak);
      return isTime && mention.minutes !== undefined && (mention.minutes - literal.minutes) % MINUTES_PER_DAY === 0;
    }
    case "date": {
      const [year, month, day] = literal.date.split("-").map(Number);
      if (mention.type !== "date") return false;
      return mention.day === day && (mention.month ?? month) === month && (mention.year ?? year) === year;
    }
  }
}

export function states(literal: Literal, mention: Mention): boolean {
  if (!hasValue(literal, mention)) return false;
  return literal.type !== "number" || mention.type !== "number" || subjectFit(literal, mention) !== "other";
}

export const isFigure = (literal: Literal): literal is Figure => literal.type === "number" || literal.type === "time";
export const boundsIn = (mention: Mention): Bounds => ("bounds" in mention ? mention.bounds : []);

/** `unsaid`: the literal has a comparison, and the text gives none that the rules know. */
export function comparisonFit(literal: Literal, mention: Mention): "right" | "unsaid" | "wrong" {
  if (!isFigure(literal) || literal.optional) return "right";
  const bounds = boundsIn(mention);
  const wanted = literal.comparison ?? "equals";
  if (bounds.includes(wanted)) return "right";
  // A figure in a list may share the comparison of the one before it, but need not.
  const isBorrowed = bounds.length > 1 && bounds.includes("equals");
  if (bounds.length > 0 && !isBorrowed) return "wrong";
  // "Our budget is 3,000" is a cap without saying so.
  return wanted === "equals" || (wanted === "at_most" && subjectOf(literal.about ?? "") === "total")
    ? "right"
    : "unsaid";
}

/** Lower for the likelier of two mentions that both state a literal. */
export function misfit(literal: Literal, mention: Mention): number {
  const comparison = { right: 0, unsaid: 2, wrong: 4 }[comparisonFit(literal, mention)];
  const isOpen = mention.type === "number" && subjectFit(literal, mention) !== "said";
  const isPartial = mention.type === "date" && mention.year === undefined;
  return comparison + Number(isOpen || isPartial) + ("weak" in mention && mention.weak ? 0.5 : 0);
}

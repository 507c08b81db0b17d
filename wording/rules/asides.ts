import { subjectFit } from "./fit.js";
import type { Mention, NumberMention } from "./mention.js";
import type { Placing } from "./place.js";
import type { Scan } from "./scan.js";
import { SENSES } from "./senses.js";
import { pattern, textAfter, textBefore } from "./text.js";

/** The most that people count in passing. */
const FEW = 12;
/** How far, in characters, a figure stands from the one that it explains. */
const NEARBY = 50;

/** An age or a time gone by. "#" stands for the number. */
const AGE = pattern()`\b(?:turn(?:s|ing|ed)?|aged?|he's|she's|i'm|(?:he|she|who) is|i am) #
  |#[- ](?:years?|decades?|(?:days?|weeks?|months?) (?:ago|before|off|away))\b|#(?:多?岁|周年|大寿|了)`;
/** After a number that says how many to buy. */
const GOODS =
  /^(?! from| by)(?: [a-z'-]+){0,2} "?(?:\ue000(?!\ue000* (?:pieces|items|things|products))|(?:pairs?|units?)\b)/;
const BOOKABLE = /hotel|room|flight|train|fly|restaurant|meal|attraction|sight|ticket|酒店|[住班车飞餐吃馆票]|景点/;

/** A bound said again to make it clear: "over 300, so 301 or more". */
function explains(again: NumberMention, { literal, mention }: Placing, { mentions }: Scan): boolean {
  if (mention?.type !== "number" || mention.bounds.length === 0 || subjectFit(literal, again) === "other") return false;
  const [from, to] = [Math.min(mention.start, again.start), Math.max(mention.start, again.start)];
  const step = Math.abs(mention.value - again.value);
  return (
    (step === 0 || (step === 1 && again.value > FEW)) &&
    to - from < NEARBY &&
    !mentions.some(({ type, start }) => type === "name" && start > from && start < to)
  );
}

/** "Two to a room" counts a part of the party. */
function isPartOf(part: NumberMention, { literal, mention, isGuess }: Placing): boolean {
  if (!mention || isGuess || literal.type !== "number" || !/^(?:people|rooms)$/.test(literal.about ?? "")) return false;
  return subjectFit(literal, part) === "said" && part.value <= literal.value;
}

function isIdleNumber(mention: NumberMention, placings: readonly Placing[], scan: Scan): boolean {
  const { value, subjects, bounds, start, end } = mention;
  const isTrip = placings.some(({ literal }) => literal.about === "depart_date");
  if (placings.some((it) => explains(mention, it, scan)) || (subjects.includes("day") && !isTrip)) return true;
  const [before, after] = [textBefore(scan.plain, mention), textAfter(scan.plain, mention)];
  if (bounds.length > 0 || (value > 1 && GOODS.test(after))) return false;
  if (placings.some((it) => isPartOf(mention, it)) || AGE.test(`${before}#${after}`)) return true;
  // A bare digit may be a quantity, a size or more of the party.
  if (value > 1 && /\d/.test(scan.plain.slice(start, end))) return false;
  return value <= FEW && subjects.every((it) => it === "things" || it === "year");
}

/** Whether something that no wish has may be said in passing, and ask for nothing. */
export function mayBeAside(mention: Mention, placed: readonly Placing[][], scan: Scan): boolean {
  const { clauseAt, clauseOf, mentions } = scan;
  if (mention.type === "number") return isIdleNumber(mention, placed.flat(), scan);
  if (mention.type === "weekday") {
    // "I'm at work on Monday" has no date or place beside it, and sets no deadline.
    const isBeside = (it: Mention): boolean =>
      clauseOf(it) === clauseOf(mention) || Math.abs(it.start - mention.end) < 4;
    return (
      !/\b(?:by|before|until|than)\b/.test(clauseAt(mention)) &&
      !mentions.some((it) => (it.type === "date" || it.type === "name") && isBeside(it))
    );
  }
  // "My closest friend" ranks nothing that is booked, and "we hate flying" asks for no flight.
  const family = mention.type === "sense" ? SENSES[mention.sense].family : undefined;
  return family === "mode" || (family === "rank" && !BOOKABLE.test(clauseAt(mention)));
}

import { distinct } from "../../model/collections.js";
import type { Secret, Wish } from "../../model/wish.js";
import { mayBeAside } from "./asides.js";
import { comparisonFit, states, subjectFit } from "./fit.js";
import type { Mention, NumberMention, SenseMention } from "./mention.js";
import { findName } from "./names.js";
import type { Placing } from "./place.js";
import { bare, quote, type WordingProblem } from "./report.js";
import type { Scan } from "./scan.js";
import { findSenses, SENSES } from "./senses.js";
import { fold, textAfter, textBefore, within } from "./text.js";

/** Beyond this, a number that comes again is hardly a coincidence. */
const SMALL = 12;

/** "Two requests", "these three places": a count of what the question itself lists. */
function countsWishes(
  { value, subjects, bounds, ...span }: NumberMention,
  wishes: readonly Wish[],
  plain: string,
): boolean {
  if (bounds.length > 0) return false;
  const items = distinct(wishes.flatMap(({ item }) => item ?? [])).length;
  // "Two pairs of shoes from Orrin: …" announces two items.
  if (value <= items && /^ pairs of [a-z]+ (?:from|by) \ue000+: (?:the|an?|one) /.test(textAfter(plain, span)))
    return true;
  if (subjects.includes("things")) return value <= (items || wishes.length);
  // The two days of travel.
  if (
    value === 2 &&
    subjects.includes("days") &&
    /(?:来回|往返|头尾|首尾|路上)的?$|[那这]$/.test(textBefore(plain, span))
  )
    return true;
  if (subjects.length > 0) return false;
  if (/(?:\b(?:these|those|all|the (?:first|last|other))|[这那]) ?$/.test(textBefore(plain, span)))
    return value <= wishes.length;
  if (
    !/^ (?:[a-z-]+ )?(?:places|spots|stops|sights|meals|restaurants|attractions|must-[a-z]+|musts)|^(?:个[^,，。]{0,5}(?:地方|景点|餐厅)|[顿家处])/.test(
      textAfter(plain, span),
    )
  )
    return false;
  const names = wishes.flatMap(({ literals }) => literals.filter(({ type }) => type === "name"));
  const sorts = [/^attraction_names$/, /^(?:attraction|restaurant)_name$/];
  return sorts.some((sort) => names.filter(({ about }) => sort.test(about ?? "")).length === value);
}

function isAccountedFor(mention: Mention, wishes: readonly Wish[], plain: string): boolean {
  const literals = wishes.flatMap((wish) => wish.literals);
  // Where no wish names a weekday, only a deadline adds one: "our Sunday league" does not.
  if (mention.type === "weekday" && !literals.some(({ type }) => type === "weekday"))
    return !/\b(?:by|before|until|till|than|for|(?:arriv|deliver|here|ship|order)[a-z ]*)(?: this| next)? $/.test(
      textBefore(plain, mention),
    );
  if (mention.type !== "number")
    return literals.some((it) => states(it, mention) && comparisonFit(it, mention) !== "wrong");
  if (mention.weak && (mention.bounds.length === 0 || mention.subjects.includes("days"))) return true;
  const isYear = literals.some((it) => it.type === "date" && Number(it.date.slice(0, 4)) === mention.value);
  const isLastDay =
    mention.subjects.includes("day") &&
    literals.some((it) => it.type === "number" && it.about === "days" && it.value === mention.value) &&
    /^[^.。]{0,25}(?:回|返|back|home|return)/.test(textAfter(plain, mention));
  // The "top 10" of a list whose name holds it.
  const isOfName =
    mention.subjects.includes("count") &&
    literals.some((it) => it.type === "name" && it.text.match(/\d+/)?.[0] === String(mention.value));
  // A name said again in short: 1912街区 for 南京1912街区.
  const echo = `${mention.value}${textAfter(plain, mention).slice(0, 2)}`;
  const isEcho =
    /[\u4e00-\u9fff]{2}$/.test(echo) && literals.some((it) => it.type === "name" && it.text.includes(echo));
  if (isLastDay || isOfName || isEcho) return true;
  if (isYear && mention.bounds.length === 0) return true;
  // What one item asks for, said again of another, is a new wish.
  const repeats = wishes.some(({ item, literals }) =>
    literals.some(
      (it) =>
        states(it, mention) &&
        it.about !== "quantity" &&
        comparisonFit(it, mention) !== "wrong" &&
        (item === undefined || mention.bounds.length === 0) &&
        (subjectFit(it, mention) === "said" || mention.value > SMALL),
    ),
  );
  return repeats || countsWishes(mention, wishes, plain);
}

function isNewSense({ sense, weak }: SenseMention, asked: ReadonlySet<string>): boolean {
  if (weak || asked.has(sense)) return false;
  const { family } = SENSES[sense];
  if (family === "mode") return asked.has("train") || asked.has("flight");
  return family === "rank" || sense === "direct" || sense === "coupons";
}

/** Figures, and rankings, that no wish has. */
export function additions(wishes: readonly Wish[], placed: readonly Placing[][], scan: Scan): WordingProblem[] {
  const used = new Set(placed.flat().map(({ mention }) => mention));
  const asked = new Set([
    ...wishes.flatMap(({ literals }) =>
      literals.flatMap((literal) => (literal.type === "sense" ? [literal.sense] : [])),
    ),
    ...wishes.flatMap(({ sentence }) => findSenses(fold(sentence)).flatMap(({ sense, weak }) => (weak ? [] : [sense]))),
  ]);
  const days = scan.mentions.filter((it) => it.type === "number" && it.weak && it.subjects.includes("day"));
  return scan.mentions
    .filter((it) => !used.has(it) && it.type !== "name" && !days.some((day) => within(it, day)))
    .filter((it) => (it.type === "sense" ? isNewSense(it, asked) : !isAccountedFor(it, wishes, scan.plain)))
    .map((it) => ({
      code: "added",
      message: `The question says ${quote(scan.text, it)}, which no wish asks for there.`,
      span: bare(it),
      ...(mayBeAside(it, placed, scan) && { forReader: true }),
    }));
}

/** Secrets that the text holds, other than inside a name that it must state. */
export function leaks(secrets: readonly Secret[], { text, folded, mentions }: Scan): WordingProblem[] {
  const stated = mentions.filter(({ type }) => type === "name");
  return secrets.flatMap(({ text: secret, reveals }) =>
    findName(secret, text, folded)
      .filter((span) => !stated.some((name) => within(span, name)))
      .map((span) => ({
        code: "leak",
        message: `${quote(text, span)} gives away ${reveals === "key" ? "the answer" : "what only the tools should reveal"}.`,
        span,
      })),
  );
}

import type { Language } from "../../model/language.js";
import type { Literal, Wish } from "../../model/wish.js";
import { mayMean } from "./bounds.js";
import { boundsIn, comparisonFit, hasValue, isFigure, states } from "./fit.js";
import { BOUNDING } from "./hints.js";
import type { Mention } from "./mention.js";
import { isInOrder } from "./order.js";
import type { Placing } from "./place.js";
import { bare, COMPARISON_WORDS, describeLiteral, type Faults, quote, type WordingProblem } from "./report.js";
import type { Scan } from "./scan.js";
import { SENSES } from "./senses.js";
import { type Span, textAfter, textBefore } from "./text.js";

type Fault = Omit<WordingProblem, "wish"> & { readonly isDoubt?: true };

/** What the rules cannot tell either way. */
const open = (message: string, span: Span): Fault => ({
  code: "missing",
  message,
  span,
  isDoubt: true,
  forReader: true,
});

/** A rival that may just stand close by: another wish's ranking, or the "coming back" of "coming back on May 3". */
function isOfAnother(rival: Mention, { mentions, clauseOf }: Scan, spare: readonly Mention[]): boolean {
  const family = rival.type === "sense" ? SENSES[rival.sense].family : undefined;
  if (family === "rank") return !spare.includes(rival);
  const beside = mentions.filter((it) => clauseOf(it) === clauseOf(rival));
  return (
    family === "direction" &&
    beside.some(({ type }) => type === "date") &&
    beside.every((it) => spare.includes(it) || it.type !== "sense")
  );
}

function literalFaults(
  { literal, mention, rival, isGuess }: Placing,
  scan: Scan,
  spare: readonly Mention[],
  language: Language,
): Fault[] {
  const what = describeLiteral(literal, language);
  if (literal.optional) return [];
  if (!mention) {
    const stray =
      literal.type === "sense" ? undefined : spare.find((it) => hasValue(literal, it) && !("weak" in it && it.weak));
    const missing = { code: "missing", message: `The question does not state ${what}` } as const;
    // A weekday follows from its date, and only spares the reader a calendar.
    if (!stray) return [literal.type === "weekday" ? { ...missing, isDoubt: true } : missing];
    return [
      { code: "misplaced", message: `The question has ${what}, but says it of something else`, span: bare(stray) },
    ];
  }
  const unsure = open(
    `The rules cannot tell whether the words at ${quote(scan.text, mention)} state ${what}`,
    bare(mention),
  );
  if (rival && isOfAnother(rival, scan, spare)) return [unsure];
  if (rival) {
    return [
      {
        code: "misplaced",
        message: `The question says ${quote(scan.text, rival)} where it should say ${what}`,
        span: bare(rival),
      },
    ];
  }
  const span = bare(mention);
  if (mention.type === "date") {
    const dates = scan.mentions.filter((it) => it.type === "date");
    if (dates.every(({ month }) => month === undefined))
      return [{ code: "missing", message: `The question gives no month for ${what}`, span }];
    const year = literal.type === "date" ? literal.date.slice(0, 4) : "";
    const hasYear = dates.some((date) => date.year !== undefined) || scan.folded.includes(year);
    if (!hasYear) return [{ code: "missing", message: `The question gives no year for ${what}`, span, isDoubt: true }];
  }
  return [...(isGuess ? [unsure] : []), ...comparisonFaults(literal, mention, scan)];
}

function comparisonFaults(literal: Literal, mention: Mention, scan: Scan): Fault[] {
  const fit = comparisonFit(literal, mention);
  if (fit === "right" || !isFigure(literal)) return [];
  const [span, figure, comparison] = [bare(mention), quote(scan.text, mention), literal.comparison ?? "equals"];
  const wanted = `"${COMPARISON_WORDS[comparison]}"`;
  const isOpen =
    fit === "unsaid"
      ? BOUNDING.test(scan.sentenceAt(mention))
      : mayMean(boundsIn(mention), comparison, mention, scan.plain);
  if (isOpen)
    return [
      { ...open(`The rules cannot tell whether the words round ${figure} mean ${wanted}`, span), code: "comparison" },
    ];
  if (fit === "unsaid")
    return [{ code: "comparison", message: `Nothing round ${figure} says ${wanted}`, span, isDoubt: true }];
  const said = COMPARISON_WORDS[boundsIn(mention)[0] ?? "equals"];
  return [{ code: "comparison", message: `The words round ${figure} mean "${said}", but should mean ${wanted}`, span }];
}

const FROM = /\b(?:from|out of|leav(?:e|ing)|live in|based in) $|[从由]$/;
const TO = /(?<!(?:back|home|return|returning) )\b(?:to|for|visit|visiting) $|(?<!回)(?:去|到|飞|前往)$/;
const RETURNING = /\b(?:return(?:ing)?|back|home)(?: to \S+)?(?: on)?(?: \S+day,?)?(?: the)? $/;
const UNTIL = /\b(?:back|home|return(?:ing)?|until|till|through|to \S+day)\b|[回返]/;
const 返回 = /^(?:\(?周.\)?)?再?(?:返|回)/;

/** Two literals that are both there, each in the other's role. */
function exchanged(placings: readonly Placing[], { mentions, folded }: Scan): Mention | undefined {
  const all = (about: string): Mention[] =>
    mentions.filter(
      (it) => it.type !== "weekday" && placings.some(({ literal }) => literal.about === about && states(literal, it)),
    );
  const after = (cue: RegExp, about: string): Mention | undefined =>
    all(about).find((it) => cue.test(textBefore(folded, it)));
  if (!after(FROM, "origin") && !after(TO, "destination")) {
    // Once a city has been named, "to" it may be the way home.
    const wrong = [after(FROM, "destination"), after(TO, "origin")].find(
      (it) => it && (it === all("origin")[0] || it === all("destination")[0]),
    );
    if (wrong) return wrong;
  }
  const returning = (it: Mention): boolean =>
    RETURNING.test(textBefore(folded, it)) || 返回.test(textAfter(folded, it));
  if (all("return_date").length > 0 && !all("return_date").some(returning)) {
    const wrong = all("depart_date").find(returning);
    if (wrong) return wrong;
  }
  return undefined;
}

function roleFaults(placings: readonly Placing[], scan: Scan): Fault[] {
  const [first, second] = ["first", "second"].map(
    (about) => placings.find(({ literal }) => literal.about === about)?.mention,
  );
  const inOrder = first && second ? isInOrder(first, second, scan) : true;
  if (first && inOrder === undefined)
    return [open(`The rules cannot tell whether ${quote(scan.text, first)} comes first`, bare(first))];
  const turned = inOrder ? exchanged(placings, scan) : first;
  if (!turned) return [];
  const message = `${quote(scan.text, turned)} has changed places with its counterpart`;
  return [{ code: "misplaced", message, span: bare(turned) }];
}

/** What the rest of its wish settles: the day of return, given the trip's length, or the one room of one traveller. */
function follows(
  { literal, mention, isGuess }: Placing,
  placings: readonly Placing[],
  { folded, mentions, clauseAt }: Scan,
): boolean {
  if (mention && !isGuess) return false;
  const stated = placings.flatMap((it) => (it.mention ? [{ about: it.literal.about, said: it.mention }] : []));
  if (literal.about === "rooms" && literal.type === "number" && literal.value === 1)
    return stated.some(({ about, said }) => about === "people" && said.type === "number" && said.value === 1);
  // A second date that is not the day of return contradicts it.
  if (literal.about !== "return_date" || mentions.filter(({ type }) => type === "date").length > 1) return false;
  return stated.some(({ about, said }) =>
    said.type === "number"
      ? (about === "days" || about === "nights") &&
        said.bounds.length === 0 &&
        (!said.weak || /(?:\b(?:stay(?:ing)?|for|just) |[住待呆])$/.test(textBefore(folded, said)))
      : about === "return_date" && UNTIL.test(clauseAt(said)),
  );
}

/** What is wrong with how a text states the wishes. */
export function statedFaults(
  wishes: readonly Wish[],
  placed: readonly Placing[][],
  scan: Scan,
  language: Language,
): Faults {
  const faults: Faults = { problems: [], doubts: [] };
  const used = new Set(placed.flat().map(({ mention }) => mention));
  const spare = scan.mentions.filter((mention) => !used.has(mention));
  for (const [wish, { sentence }] of wishes.entries()) {
    const placings = placed[wish] ?? [];
    const found = placings
      .filter((placing) => !follows(placing, placings, scan))
      .flatMap((placing) => literalFaults(placing, scan, spare, language));
    for (const { isDoubt, message, ...fault } of [...found, ...roleFaults(placings, scan)]) {
      faults[isDoubt ? "doubts" : "problems"].push({ ...fault, wish, message: `${message}. The wish is: ${sentence}` });
    }
  }
  return faults;
}

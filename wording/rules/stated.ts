import type { Language } from "../../model/language.js";
import type { Wish } from "../../model/wish.js";
import { boundsIn, comparisonFit, hasValue, isFigure, states } from "./fit.js";
import type { Mention } from "./mention.js";
import type { Placing } from "./place.js";
import { bare, COMPARISON_WORDS, describeLiteral, type Faults, quote, type WordingProblem } from "./report.js";
import type { Scan } from "./scan.js";
import { textAfter, textBefore } from "./text.js";

type Fault = Omit<WordingProblem, "wish"> & { readonly isDoubt?: true };

function literalFaults(
  { literal, mention, rival }: Placing,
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
  const fit = comparisonFit(literal, mention);
  if (fit === "right" || !isFigure(literal)) return [];
  const wanted = `"${COMPARISON_WORDS[literal.comparison ?? "equals"]}"`;
  const said = COMPARISON_WORDS[boundsIn(mention)[0] ?? "equals"];
  return fit === "wrong"
    ? [
        {
          code: "comparison",
          message: `The words round ${quote(scan.text, mention)} mean "${said}", but should mean ${wanted}`,
          span,
        },
      ]
    : [
        {
          code: "comparison",
          message: `Nothing round ${quote(scan.text, mention)} says ${wanted}`,
          span,
          isDoubt: true,
        },
      ];
}

const FROM = /\b(?:from|out of|leav(?:e|ing)|live in|based in) $|[从由]$/;
const TO = /(?<!(?:back|home|return|returning) )\b(?:to|for|visit|visiting) $|(?<!回)(?:去|到|飞|前往)$/;
const RETURNING = /\b(?:return(?:ing)?|back|home)(?: to \S+)?(?: on)?(?: \S+day,?)?(?: the)? $/;
const 返回 = /^(?:\(?周.\)?)?再?(?:返|回)/;

/** Two literals that are both there, each in the other's role. */
function exchanged(placings: readonly Placing[], { mentions, folded, plain }: Scan): Mention | undefined {
  const all = (about: string): Mention[] =>
    mentions.filter(
      (it) => it.type !== "weekday" && placings.some(({ literal }) => literal.about === about && states(literal, it)),
    );
  const after = (cue: RegExp, about: string): Mention | undefined =>
    all(about).find((it) => cue.test(textBefore(folded, it)));
  if (!after(FROM, "origin") && !after(TO, "destination")) {
    const wrong = after(FROM, "destination") ?? after(TO, "origin");
    if (wrong) return wrong;
  }
  const returning = (it: Mention): boolean =>
    RETURNING.test(textBefore(folded, it)) || 返回.test(textAfter(folded, it));
  if (all("return_date").length > 0 && !all("return_date").some(returning)) {
    const wrong = all("depart_date").find(returning);
    if (wrong) return wrong;
  }
  const [first, second] = ["first", "second"].map(
    (about) => placings.find(({ literal }) => literal.about === about)?.mention,
  );
  if (!first || !second) return undefined;
  const [left, right] = first.start < second.start ? [first, second] : [second, first];
  const between = plain.slice(left.end, right.start);
  const reverses =
    (/\b(?:after|once|later than)\b(?! that| which)/.test(between) && !/\bthen\b/.test(between)) ||
    (/^"?(?:之前|以前|前)|[在到放]"?$/.test(between) && /^"?(?:之前|以前|前)/.test(between)) ||
    /^"?(?:之后|以后|后面)/.test(textAfter(plain, right)) ||
    /\bbefore [a-z' ]{0,24}"?$/.test(textBefore(plain, left));
  return reverses === (left === first) ? left : undefined;
}

/** What the rest of its wish settles: the day of return, given the trip's length, or the one room of one traveller. */
function follows({ literal, mention }: Placing, placings: readonly Placing[], { folded, mentions }: Scan): boolean {
  if (mention) return false;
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
      : about === "return_date" && (RETURNING.test(textBefore(folded, said)) || 返回.test(textAfter(folded, said))),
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
    const turned = exchanged(placings, scan);
    if (turned)
      found.push({
        code: "misplaced",
        message: `${quote(scan.text, turned)} has changed places with its counterpart`,
        span: bare(turned),
      });
    for (const { isDoubt, message, ...fault } of found) {
      faults[isDoubt ? "doubts" : "problems"].push({ ...fault, wish, message: `${message}. The wish is: ${sentence}` });
    }
  }
  return faults;
}

import type { Comparison } from "../../model/wish.js";
import { RANGE_LINK } from "./clocks.js";
import type { Bounds, Figure, FigureMention } from "./mention.js";
import { pattern, type Span, textAfter, textBefore } from "./text.js";

const SIGN = "(?:[¥$€£]|(?:rmb|cny|usd|eur|gbp|人民币) ?)?";
/** The words end at the figure, or at its currency sign. */
const before = (words: string): RegExp => new RegExp(`(?:${words}) ?${SIGN}$`);
const UNIT = "^ ?(?:[a-z]+ |元|块钱?|年|分钟|个?小时|[个人间天]|星级?)?";
const after = (words: string): RegExp => new RegExp(`${UNIT}(?:${words})`);

const MORE = String.raw`\b(?:over|above|after|exceed(?:s|ing)?|(?:more|greater|higher|later|longer) than)|超过|超出|高于|大于|多于|晚于`;
const LESS = String.raw`\b(?:under|below|before|(?:less|fewer|lower|earlier|shorter) than)|低于|少于|小于|早于`;
const NOT = String.raw`(?:\bnot? |不能?|不要|不得|别)`;

/** Words that stand right beside a figure and compare it. On each side, the first row that matches counts. */
const LEADING: readonly (readonly [Bounds, RegExp])[] = [
  [["at_least"], before(String.raw`>=|≥|\bat least|\b(?:at|on|in) or (?:above|after)|至少|大于等于|${NOT}(?:${LESS})`)],
  [
    ["at_most"],
    before(
      String.raw`<=|≤|\bat most|\bup to|\bwithin|\b(?:at|on|in) or (?:below|under|before)|最多|小于等于|${NOT}(?:${MORE})`,
    ),
  ],
  [["greater_than"], before(`(?<![-=])>|${MORE}`)],
  [["less_than"], before(`<|${LESS}|不到`)],
  [["equals"], before(String.raw`\bexactly|正好|恰好`)],
  [["roughly"], before(String.raw`\b(?:around|roughly|approximately)|大约`)],
];
const TRAILING: readonly (readonly [Bounds, RegExp])[] = [
  [["at_least"], after(String.raw`or (?:more|higher|above|later|after|newer)\b(?! than)|[及或](?:以上|以后|之后)`)],
  [
    ["at_most"],
    after(String.raw`or (?:less|fewer|lower|below|under|earlier)\b(?! than)|[及或](?:以下|以前|之前)|以内`),
  ],
  // Everyday Chinese leaves open whether the figure itself is included.
  [["at_least", "greater_than"], after("以上|以后|之后")],
  [["at_most", "less_than"], after("以下|以前|之前")],
  [["roughly"], after(String.raw`or so\b|左右`)],
];

function isRange(text: string, low: Span | undefined, high: Span | undefined): boolean {
  if (!low || !high) return false;
  const link = text
    .slice(low.end, high.start)
    .replace(/yuan|[¥$€£元]/g, "")
    .trim();
  return RANGE_LINK.test(link) && (link !== "and" || before("between").test(textBefore(text, low)));
}

function cueIn(cues: typeof LEADING, words: string): { bounds: Bounds; length: number } | undefined {
  const [bounds, cue] = cues.find(([, it]) => it.test(words)) ?? [];
  return bounds && { bounds, length: cue?.exec(words)?.[0].length ?? 0 };
}

/** A text's figures, given in order, each with its plain comparison. */
export function compared(figures: readonly Figure[], text: string): FigureMention[] {
  return figures.map((figure, index) => {
    const { start, end } = figure;
    if (isRange(text, figure, figures[index + 1])) return { ...figure, bounds: ["at_least"], phrase: { start, end } };
    if (isRange(text, figures[index - 1], figure)) return { ...figure, bounds: ["at_most"], phrase: { start, end } };
    const [leading, trailing] = [cueIn(LEADING, textBefore(text, figure)), cueIn(TRAILING, textAfter(text, figure))];
    return {
      ...figure,
      bounds: [...(leading?.bounds ?? []), ...(trailing?.bounds ?? [])],
      phrase: { start: start - (leading?.length ?? 0), end: end + (trailing?.length ?? 0) },
    };
  });
}

export const OPPOSITE: Readonly<Partial<Record<Bounds[number], Comparison>>> = {
  greater_than: "at_most",
  less_than: "at_least",
  at_least: "less_than",
  at_most: "greater_than",
};

/** With one of these in its sentence, a comparison may mean its opposite: "anything over 300 is out". */
export const NEGATION = pattern()`\b(?:not?|never|nothing|none|nor|neither|without|cannot|avoid|skip|refuse|out|too|deal-?breaker)\b|n't\b|[不别勿没免]`;

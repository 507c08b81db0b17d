import type { Comparison } from "../../model/wish.js";
import { RANGE_LINK } from "./clocks.js";
import type { Bounds } from "./mention.js";
import { firstPart, lastPart, pattern, SENTENCE_BREAK, type Span, textAfter, textBefore } from "./text.js";

type Cues = readonly (readonly [Bounds, RegExp])[];

const SIGN = `(?:[¥$€£]|(?:rmb|cny|usd|eur|gbp|人民币) ?)?`;
/** What may stand between a preposition and its figure. */
const CLOSE = ` ?(?:(?:an?|the|the year|just|about|around|a total of) )?${SIGN}$`;
/** The same for words that compare wherever they stand: "a minimum rating of 4". */
const LOOSE = `(?: (?!and\\b|but\\b)[a-z'\\ue000-]+){0,4}:? ${SIGN}$`;
const 近 = String.raw`[^,，\d]{0,5}$`;

/** Words before a figure. The first row that matches counts. */
const BEFORE: Cues = [
  [
    ["at_least"],
    pattern()`(?:>=|≥|\b(?:at|on|in|equal to) or (?:above|over|after|more than|greater than)|(?:greater|more|higher) than or equal to|大于等于)${CLOSE}`,
  ],
  [
    ["at_most"],
    pattern()`(?:<=|≤|\b(?:at|on|in|equal to) or (?:below|under|before|less than)|(?:less|fewer|lower) than or equal to|小于等于)${CLOSE}`,
  ],
  [
    ["greater_than"],
    pattern()`(?:>|\b(?:over|above|(?<!(?:'m|'re|am|are)(?: also)? )after|past|beyond|north of|upwards? of|in excess of|(?:more|greater|higher|better|later|longer|bigger|larger|newer|heavier|wider|taller|dearer|pricier)(?: [a-z-]+){0,2} than|exceed(?:s|ing)?|surpass(?:es|ing)?|top(?:s|ping|ped)|beat(?:s|ing)?|clear(?:s|ing|ed)?))${CLOSE}|(?:超过|超出|高于|大于|多于|晚于|超)${近}`,
  ],
  [
    ["less_than"],
    pattern()`(?:<|\b(?:under|below|before|beneath|south of|short of|shy of|not even|(?:less|fewer|lower|earlier|shorter|smaller|cheaper|sooner|faster|quicker|older|worse|lighter|thinner|narrower)(?: [a-z-]+){0,2} than))${CLOSE}|(?:低于|少于|小于|早于|不到|不足)${近}`,
  ],
  [["at_most"], pattern()`\b(?:up to|within|inside(?: of)?|by|tops? out at)${CLOSE}`],
  [["at_least"], pattern()`(?:\bsince|\bstarting (?:at|from)|(?:\bnot|n't)(?: [a-z]+){0,5} (?:until|till))${CLOSE}`],
  [["equals"], pattern()`\b(?:exactly|precisely)${CLOSE}|(?:正好|恰好|刚好)$`],
  [
    ["at_least"],
    pattern()`\b(?:at (?:the )?(?:very )?least|minimum|min\b\.?|floor)${LOOSE}|(?:至少|最少|起码|最低|最早|下限)(?!的)${近}`,
  ],
  [
    ["at_most"],
    pattern()`\b(?:at (?:the )?(?:very )?most|maximum|max\b\.?|cap(?:ped|ping)?|ceiling|(?<!lower )limit(?:ed)?|the most(?= (?:i|we|that|to|it|is)\b))${LOOSE}|(?:最多|至多|顶多|(?<![分价])最高|最晚|最迟|上限|封顶)(?!的)${近}`,
  ],
];

const UNITS = String.raw`^(?:[- ]?(?!and\b|but\b|with\b)(?:[a-z%'-]+\b'?|\ue000+(?!\ue000))){0,4}?`;
const ENDS = String.raw`(?= ?(?:[,.;!?)—\n]|$| (?:and|but|for|in|on|a|per|please|so|too|as well|also|though|each|total|all|overall|with|to)\b))`;
const 单位 = "^ ?(?:元|块钱?|人民币|年|分钟|个?(?:小时|钟头)|个|人|间|天|星级?)?(?:人民币)?";

/** Words after a figure and its unit. */
const AFTER: Cues = [
  [
    ["at_least"],
    pattern()`^ ?\+|^-plus\b|${UNITS},? (?:or (?:more|higher|above|better|over|later|after|newer|greater|up|longer|heavier|bigger|larger|beyond|since|more recent(?:ly)?)\b(?! than)|and (?:up|upwards?|above|over|later|after|newer|higher|beyond)${ENDS}|onwards?\b|(?:at (?:the )?(?:very )?(?:least|earliest)|at worst|(?:at (?:a |the )?)?min(?:imum)?)${ENDS})|${单位}(?:(?:[及或]者?|\(含\))(?:以上|以后|之后|更[晚高多新])|起(?!飞)|以来|打底|[是为]下限)`,
  ],
  [
    ["at_most"],
    pattern()`${UNITS},? (?:or (?:less|fewer|lower|below|under|earlier|before|sooner|cheaper|older|faster|quicker|lighter|shorter|smaller)\b(?! than)|and (?:under|below)${ENDS}|(?:at (?:the )?(?:very )?(?:most|latest|outside|heaviest|longest|slowest)|(?:at (?:a |the )?)?max(?:imum)?|tops)${ENDS}|(?:(?:is|as) (?:my|our|the|an?) (?:[a-z]+ )?)?(?:cap|limit|ceiling)\b)|${单位}(?:(?:[及或]者?|\(含\))(?:以下|以前|之前|以内|更[早低少])|以内|之内|内|封顶|打住|到顶|为限|[是为]上限)`,
  ],
  // Everyday Chinese leaves open whether the figure itself is included.
  [["at_least", "greater_than"], pattern()`${单位}(?:以上|以后|之后|往后|后)`],
  [["at_most", "less_than"], pattern()`${单位}(?:以下|以前|之前|前(?!后|往))`],
];

const ROUGHLY = pattern()`\b(?:around|about|roughly|approximately|close to|nearly|almost) ${SIGN}$|(?:大概|大约|差不多)${近}`;
const ROUGHLY_AFTER = pattern()`^-?ish\b|${UNITS} or so\b|${单位}(?:左右|上下|前后)`;

const OPPOSITE: Readonly<Record<Comparison, Comparison | "roughly">> = {
  greater_than: "at_most",
  less_than: "at_least",
  at_least: "less_than",
  at_most: "greater_than",
  equals: "roughly",
};
const NEGATION =
  /\b(?:not|no|never|nothing|none|without|avoid|cannot|nor|skip|rule out)\b|n't\b|(?:不|(?<!特)别|勿|避免)[^,，]{0,7}$/;
const NEGATION_STOPS = new RegExp(
  `${SENTENCE_BREAK.source}|[,，:—(]|\\b(?:and|but|so|because|if|unless|provided|as long as|just|only)\\b`,
  "g",
);

/** An aside does not end a negation: "no day, including the first, starts before 9". */
const ASIDE = /, (?:including|not even|even) [^,.;]*,/g;

function negated(bounds: Bounds, lead: string): Bounds {
  if (!NEGATION.test(lastPart(lead.replace(ASIDE, ""), NEGATION_STOPS))) return bounds;
  return bounds.map((bound) => (bound === "roughly" ? bound : OPPOSITE[bound]));
}

/** Words that turn something down, other than as part of a comparison such as "no more than". */
const REFUSAL = pattern()`(?:\b(?:not|no|never|nothing|none|cannot|nor|neither)|n't)\b(?! (?:[a-z]+er|more|less) than| (?:over|under|above|below|before|after|exceed))
  |\b(?:refuse|hate|avoid|skip|forget|drop|exclude|reject|too [a-z]+|deal-?breaker|off the table|(?:is|are|'s) out|rules? (?:it )?out|no-go|unacceptable)\b
  |[不别勿没](?![能要得可]?[超高低多少早晚])|免谈|拒绝|算了`;

/** Whether words that read as one bound may mean another: "anything over 300 is out" is "at most 300". */
export function mayMean(said: Bounds, wanted: Comparison, figure: Span, plain: string): boolean {
  // Fewer days are better, but more stars.
  if (wanted === "at_most" && pattern()`${UNITS},? (?:or better|at worst)\b`.test(textAfter(plain, figure)))
    return true;
  const opposite = said.find((bound) => bound !== "roughly" && OPPOSITE[bound] === wanted);
  if (!opposite) return false;
  // "No more than" has had its negation, so only a later word can turn it again.
  const isStrict = opposite === "greater_than" || opposite === "less_than";
  const lead = textBefore(plain, figure);
  // A negation from further off may be about something else.
  if (
    !isStrict &&
    pattern()`\b(?:over|above|under|below|than) ${SIGN}$`.test(lead) &&
    !NEGATION.test(lead.split(" ").slice(-8).join(" "))
  )
    return true;
  const before = isStrict ? lastPart(lastPart(lead, SENTENCE_BREAK), /[,，]/) : "";
  const after = firstPart(textAfter(plain, figure), SENTENCE_BREAK).split(/[,，]/).slice(0, 2).join();
  return REFUSAL.test(`${before} ${after}`);
}

function ownBounds(before: string, after: string): Bounds {
  const trailing = AFTER.find(([, cue]) => cue.test(after))?.[0];
  for (const [bounds, cue] of BEFORE) {
    const match = cue.exec(before);
    if (!match) continue;
    const leading = /until|till/.test(match[0]) ? bounds : negated(bounds, before.slice(0, match.index));
    // "More than 40 or more" says two things, and neither can be trusted.
    return !trailing || leading.some((bound) => trailing.includes(bound)) ? leading : ["roughly"];
  }
  // 九点之前不要安排: the negation follows.
  if (trailing?.length === 2)
    return /^[^,，。]{0,4}[前后](?:都|就|也|啥|什么|一律|千万|请|先|我们?)*(?:不(?![然过])|别|勿)/.test(after)
      ? negated(trailing, "不")
      : negated(trailing, before);
  // "It can't take 5 days or more".
  if (trailing && /(?:\bnot|n't|\bnever) (?:take|be|have|cost|weigh) $/.test(before)) return negated(trailing, "not");
  return trailing ?? (ROUGHLY.test(before) || ROUGHLY_AFTER.test(after) ? ["roughly"] : []);
}

const UNIT_OR_SIGN = /yuan|rmb|cny|dollars?|euros?|[¥$€£元]|块钱?/g;

function isRange(folded: string, low: Span | undefined, high: Span | undefined): boolean {
  if (!low || !high) return false;
  const link = folded.slice(low.end, high.start).replace(UNIT_OR_SIGN, "").trim();
  if (link === "up to") return pattern()`\bfrom ${SIGN}$`.test(textBefore(folded, low));
  if (!RANGE_LINK.test(link)) return false;
  return link !== "and" || pattern()`\bbetween(?: [a-z]+)? ${SIGN}$`.test(textBefore(folded, low));
}

/** How each of a text's figures, given in order, is compared. */
export function boundsOf(figures: readonly Span[], folded: string): Bounds[] {
  const all: Bounds[] = [];
  for (const [index, figure] of figures.entries()) {
    const [previous, next] = [figures[index - 1], figures[index + 1]];
    const before = textBefore(folded, figure).slice(
      previous && figure.start > previous.end ? previous.end - figure.start : 0,
    );
    const after = textAfter(folded, figure).slice(0, next ? next.start - figure.end : undefined);
    if (isRange(folded, figure, next))
      all.push(/\b(?:not|outside(?: of)?) (?:between )?\S?$/.test(before) ? ["less_than"] : ["at_least"]);
    else if (isRange(folded, previous, figure)) all.push(["at_most"]);
    else {
      const own = ownBounds(
        lastPart(before, SENTENCE_BREAK),
        next && figure.end + after.length === next.start ? `${after}0` : after,
      );
      // "Fewer than 10 two-star and 20 three-star reviews".
      const isListed = own.length === 0 && /^[^.;!?\n]{0,30}(?:\band|,) $/.test(before);
      all.push(isListed ? [...(all.at(-1) ?? []), ...(all.at(-1)?.length ? (["equals"] as const) : [])] : own);
    }
  }
  return all;
}

/** A figure together with the words that compare it: "no more than 50", "2022 or later". */
export function withComparison(figure: Span, folded: string): Span {
  const before = lastPart(textBefore(folded, figure), /[\d.!?;。\n\ue000]/);
  const after = firstPart(textAfter(folded, figure), /[\d\ue000]/);
  const leading = BEFORE.map(([, cue]) => cue.exec(before)).find(Boolean);
  if (leading) {
    const negation = /(?:\bnot? |不能?|别)$/.exec(before.slice(0, leading.index))?.[0] ?? "";
    return { start: figure.start - leading[0].length - negation.length, end: figure.end };
  }
  const trailing = AFTER.map(([, cue]) => cue.exec(after)).find(Boolean);
  return { start: figure.start, end: figure.end + (trailing?.[0].length ?? 0) };
}

import type { Scan } from "./scan.js";
import { firstPart, lastPart, pattern, SENTENCE_BREAK, type Span, textAfter, textBefore } from "./text.js";

/** Between two places: the one named second comes first. */
const BACKWARDS = pattern()`\b(?:after|once|following|preceded by|later(?: [a-z]+){0,3} than|(?:not|n't|never)(?: [a-z]+){0,5} (?:before|until|till))\b(?! (?:that|which|it|this)\b|,)
  |^"?(?:之前|以前|前)(?!面)`;
const FORWARDS =
  /\b(?:before|then|first|later|after(?:wards?)?|earlier|prior|ahead|followed|preced[a-z]+|next)\b|->|→|[再才后]|接着/;

/** Whether a text has the visit to `first` before that to `second`. Nothing if its words leave that open. */
export function isInOrder(first: Span, second: Span, { plain }: Scan): boolean | undefined {
  const [left, right] = first.start < second.start ? [first, second] : [second, first];
  const between = plain.slice(left.end, right.start);
  const [lead, trail] = [
    lastPart(textBefore(plain, left), SENTENCE_BREAK),
    firstPart(textAfter(plain, right), SENTENCE_BREAK),
  ];
  const isBackwards =
    (BACKWARDS.test(between) && !/\bthen\b|\bfirst\b/.test(between)) ||
    /^"?的?(?:之后|以后|后面|后头|后边)|^"? (?:(?:has to|must|should) )?(?:comes? |goes |go )?(?:first|beforehand)\b/.test(
      trail,
    ) ||
    /(?:晚于|先[去逛看到游玩]?[览过完]?)"?$/.test(between) ||
    /\bbefore [a-z' ]{0,24}"?$/.test(lead);
  if (isBackwards) return left === second;
  if (left === first) return true;
  const isForwards =
    FORWARDS.test(between) || /先|\b(?:after|first)\b/.test(lead) || /^"?的?(?:之?前|以前)/.test(trail);
  return isForwards ? false : undefined;
}

import { inContext, RANGE_LINK } from "./clocks.js";
import type { NumberMention } from "./mention.js";
import { CHINESE, DIGITS, ENGLISH, numeralValue, ORDINAL, SMALL_NUMBER } from "./numerals.js";
import { findParties } from "./party.js";
import { cuesFor, isStarSort, subjectsOf } from "./subjects.js";
import { blanked, byStart, pattern, type Span, spanOf, textAfter, textBefore } from "./text.js";

export type Found = Omit<NumberMention, "bounds">;

const HOURS = String.raw`\b(?:(?<whole>${SMALL_NUMBER}) and a half hours|an hour and a half)|(?:(?<个>${SMALL_NUMBER})个)?半个?(?:小时|钟头)|\bhalf an hour`;

const COUPLES = pattern()`(${SMALL_NUMBER})(?: couples\b|对(?:夫妻|夫妇|情侣))`;

/** Numbers that come with their subject, or without a numeral. A weak one adds no figure to a text. */
const IDIOMS: readonly { cue: RegExp; subject: string; weak?: true; value(match: RegExpExecArray): number }[] = [
  {
    cue: pattern(
      "g",
    )`(?<=\b(?:back|home|return(?:ing)?) )(${SMALL_NUMBER}|a) days? later\b|(${SMALL_NUMBER})天后(?=[就再]?[回返])`,
    subject: "nights",
    value: (match) => numeralValue(match[1] ?? match[2] ?? ""),
  },
  {
    cue: pattern(
      "g",
    )`(?<=\b(?:back|home|return(?:ing)?) (?:[a-z]+ )?(?:on )?)(?:the )?(?:very )?(?:(?:next|following) day|day after)\b(?! [a-z\ue000]*\ue000)
      |(?:第二天|次日|翌日|隔日|隔天|转天)(?=[就再便]?(?:回(?!酒店)|返))`,
    subject: "nights",
    value: () => 1,
  },
  {
    cue: pattern(
      "g",
    )`\bday (${SMALL_NUMBER})(?![\d:]|[- ]?(?:min|hour))|(${ORDINAL}) day\b|第 ?(${SMALL_NUMBER}) ?[天日]`,
    subject: "day",
    value: (match) => numeralValue(match[1] ?? match[2] ?? match[3] ?? ""),
  },
  {
    cue: pattern(
      "g",
    )`(${SMALL_NUMBER}|\ban) ?(?:hours?|hrs?|h|个?(?:小时|钟头)) ?(?:and |零)?(${SMALL_NUMBER})(?: ?(?:min(?:ute)?s?\b|m\b|分钟?)|(?= a day| per day| daily)|(?<=h\d\d))`,
    subject: "minutes",
    value: ([, hours = "", minutes = ""]) => numeralValue(hours === "an" ? "1" : hours) * 60 + numeralValue(minutes),
  },
  {
    cue: new RegExp(HOURS, "g"),
    subject: "minutes",
    value: ({ 0: text, groups }) =>
      numeralValue(groups?.whole ?? groups?.个 ?? (text.startsWith("an") ? "1" : "0")) * 60 + 30,
  },
  {
    cue: pattern(
      "g",
    )`(${SMALL_NUMBER})(?: adults?(?:,| and| plus| ?[+&]) ?|个?大人?[带和加、]?)(${SMALL_NUMBER}|a)(?: (?:child(?:ren)?|kids?|teens?|teenagers?|seniors?)\b|个?(?:小孩?|孩子|娃))`,
    subject: "people",
    value: ([, adults = "", children = ""]) => numeralValue(adults) + numeralValue(children),
  },
  {
    cue: pattern("g")`\b(?:a|one) room (?:per|for each) couple\b|每对一间|一[家对]一间`,
    subject: "rooms",
    value: ({ input }) => numeralValue(COUPLES.exec(input)?.[1] ?? "0"),
  },
  {
    cue: new RegExp(COUPLES, "g"),
    subject: "people",
    value: ([, couples = ""]) => numeralValue(couples) * 2,
  },
  { cue: /\b(24|48|72|96|120)[- ]?(?:hours?|hrs?|h)\b/g, subject: "days", value: ([, hours]) => Number(hours) / 24 },
  {
    cue: /\ba (?:pair|couple) of (?:[a-z]+ )?rooms\b|俩(?:房间|标间|间)|(?<=房间[订要开])俩/g,
    subject: "rooms",
    value: () => 2,
  },
  { cue: /\ba pair of (?:identical|matching|the same)\b|\btwice\b/g, subject: "quantity", weak: true, value: () => 2 },
  { cue: /\ba couple of\b(?! (?:days|nights|hours))/g, subject: "things", weak: true, value: () => 2 },
  { cue: /\b(?:a )?(?:foursome|quartet)\b/g, subject: "people", weak: true, value: () => 4 },
  { cue: /\btrio\b|\b(?:and|to) (?:third|3rd)\b|三甲|仨|到第三/g, subject: "count", weak: true, value: () => 3 },
  { cue: /\b(?:a )?trio\b/g, subject: "people", weak: true, value: () => 3 },
  { cue: /俩(?:小时|钟头)|\ba couple of hours\b/g, subject: "minutes", value: () => 120 },
  { cue: /\ban hour\b/g, subject: "minutes", value: () => 60 },
  {
    cue: /(?<=[我咱]们?|夫妻|[娘爷哥姐妹弟母女子]儿?)[俩仨]|[俩仨](?=大?人)/g,
    subject: "people",
    value: ([word]) => (word === "俩" ? 2 : 3),
  },
  {
    cue: /\b(?:solo|alone|by myself|on my own|(?:just|only) (?:me|myself)|me, myself|for myself|unaccompanied|no companions?)\b|独自|就我自己|我自己去|[只单孤]身|单人|独行|就我(?=[,，。])/g,
    subject: "people",
    weak: true,
    value: () => 1,
  },
  {
    cue: /\b(?:both|neither|the pair) of us\b|\b(?:we're|we are|as) a couple\b(?! of)|两口子|夫妻/g,
    subject: "people",
    weak: true,
    value: () => 2,
  },
  {
    cue: /\b(?:single|double|twin|a hotel|the same|shared|our|my) room\b|\ba room\b(?! (?:is|costs|rate|each|per|apiece))|[订要开]个?间房|单间|[订要开住]个(?:房间|标间|大床房|双床房)/g,
    subject: "rooms",
    weak: true,
    value: () => 1,
  },
  {
    cue: /(?<=(?:in|under|than|most) )a (?:single )?day\b|\bnext[- ]day\b/g,
    subject: "days",
    weak: true,
    value: () => 1,
  },
  { cue: /\ba week\b/g, subject: "days", weak: true, value: () => 7 },
];

/** Figures that say nothing: list numbers, "item 2", the scale of "4.5 out of 5". */
const NO_FIGURES = pattern(
  "g",
)`(?<=^|\n) *\(?\d{1,2}[.)、](?!\d)|(?<=[ :;,，。])\(?\d\)|\b(?:item|number) #?(?:\d{1,2}|two|three|four|five|six)\b(?![- ]star)|#\d\b|\bno\. ?1\b
  |(?<=out of |\d ?/ ?)(?:5|five)(?:\.0)?(?: stars)?\b|第${CHINESE}|${ORDINAL}|\b24/7\b|(?<=thanks )a million|\b(?:one or two|a thing or two|(?:100|110) ?%)|一两|一五一十|三三两两|十[一分](?=假|长假|黄金|感谢)`;
const NUMBER = pattern(
  "g",
)`(?<=(?:than|under) )a single(?= [a-z]+[- ]star)|${DIGITS}(?:k\b| (?:hundred|thousand|grand|million)\b|(?:[百千万]\d?)+(?!\d))?|${ENGLISH}|${CHINESE}`;
/** Chinese numerals are also parts of words, so they need a measure word or some size. */
const MEASURE = /^(?:个|位|人|口|名|间|天|日|晚|夜|星|元|块|年|分钟|小时|家|顿|处|张|件|双|次|公里|米|岁)/;

function isFigure(written: string, before: string, after: string): boolean {
  if (!new RegExp(`^${CHINESE}$`).test(written)) return true;
  if (/[万唯统同]$/.test(before)) return false;
  return MEASURE.test(after) || /.[百千万]/.test(written) || before.endsWith("前") || /^[到至]/.test(after);
}

/** The numbers in a text from which names, dates and times have been blanked. */
export function findNumbers(folded: string, abouts: readonly string[]): Found[] {
  const idioms = findParties(folded).map(
    ({ people, isCounted, ...span }): Found => ({
      type: "number",
      ...span,
      value: people,
      subjects: ["people"],
      weak: !isCounted,
    }),
  );
  for (const { cue, subject, weak = false, value } of IDIOMS) {
    for (const match of blanked(
      folded,
      idioms.filter((it) => !it.weak || it.subjects.includes(subject)),
    ).matchAll(cue)) {
      idioms.push({ type: "number", ...spanOf(match), value: value(match), subjects: [subject], weak });
    }
  }
  const firm = blanked(
    folded,
    idioms.filter(({ weak }) => !weak),
  );
  const text = blanked(firm, [...firm.matchAll(NO_FIGURES)].map(spanOf));
  const numerals = [...text.matchAll(NUMBER)]
    .map((match) => ({ ...spanOf(match), written: match[0] }))
    .filter((it) => isFigure(it.written, textBefore(text, it), textAfter(text, it)));

  // The "five" of "300 five-star reviews" belongs to the words round 300, and so does the "one" of "one that".
  const fences = numerals.filter(
    (it) => it.written !== "one" && !/^[- ]?star\b/.test(textAfter(text, it)) && !isStarSort(it, text),
  );
  const own = cuesFor(abouts);
  const wordsRound = (span: Span): [string, string] => {
    const from = fences.findLast(({ end }) => end <= span.start)?.end ?? 0;
    const to = fences.find(({ start }) => start >= span.end)?.start ?? text.length;
    return [textBefore(text, span).slice(from - span.start), textAfter(text, span).slice(0, to - span.end)];
  };
  const numbers = numerals.map(({ written, ...span }, index): Found => {
    const [previous, next] = [numerals[index - 1], numerals[index + 1]];
    const isRange = (low?: Span, high?: Span): boolean => {
      const link =
        low && high
          ? text
              .slice(low.end, high.start)
              .replace(/[¥$€£元]|yuan/g, "")
              .trim()
          : "";
      return RANGE_LINK.test(link) && (link !== "and" || /between \S?$/.test(textBefore(text, low ?? span)));
    };
    // The ends of a range share their words.
    const whole =
      isRange(span, next) && next
        ? { ...span, end: next.end }
        : isRange(previous, span) && previous
          ? { ...span, start: previous.start }
          : span;
    const [before, after] = wordsRound(whole);
    const value = numeralValue(written);
    const subjects = subjectsOf(before, after, own);
    const isArticle =
      /^(?:one|一)$/.test(written) &&
      whole === span &&
      !/\b(?:than|under|over|least|most|exactly) $/.test(before) &&
      !/^[- ]?(?:star|room(?! (?:costs|should cost|per night))|person|hour|星|间(?!房?[一每]晚)|个?人|个?(?:小时|钟头))/.test(
        textAfter(text, whole),
      );
    const found = { type: "number", ...span, value, subjects, weak: isArticle } as const;
    if (subjects.includes("hours")) return { ...found, minutes: value * 60 };
    return subjects.length === 0 && value <= 24 ? { ...found, minutes: inContext(value * 60, span, text) } : found;
  });
  return [...idioms, ...numbers].sort(byStart);
}

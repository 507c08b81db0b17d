import { Random } from "../../model/random.js";

// Nothing here asks the rules where a literal is. The text is edited blindly.

const otherName = (language) => (language === "zh" ? "松风阁" : "Quillon");

const TURNS = [
  ["at least", "more than"],
  ["at most", "at least"],
  ["no more than", "no less than"],
  ["more than", "at least"],
  ["fewer than", "at most"],
  ["less than", "more than"],
  ["under", "over"],
  ["over", "under"],
  ["above", "below"],
  ["below", "at most"],
  ["or less", "or more"],
  ["or more", "or less"],
  ["or later", "or earlier"],
  ["within", "beyond"],
  ["up to", "at least"],
  ["take off", "land"],
  ["land", "take off"],
  ["arrive", "depart"],
  ["departing", "arriving"],
  ["不超过", "不低于"],
  ["以内", "以上"],
  ["最多", "至少"],
  ["及以后", "以前"],
  ["不早于", "不晚于"],
  ["起飞", "落地"],
  ["落地", "起飞"],
  ["到达", "出发"],
  ["别超过", "要超过"],
  ["上限", "下限"],
];
const RANKINGS =
  /\b(?:cheapest|least expensive|(?:highest|best|top)[- ]rated|earliest|closest|nearest)\b|最便宜|评分最高|最早|最近/gi;
const ADDED = {
  en: [
    "Nothing may be more than 17 km away.",
    "It must all be done by 4:45 pm.",
    "I also want Quillon.",
    "Allow ¥230 for gifts.",
  ],
  zh: ["每段路不要超过17公里。", "每天下午4点45分要休息。", "还想去“松风阁”。", "另外留两百三十元买礼物。"],
};

/** [sort, text]: a free rewording with one edit. */
export function editedTexts({ text, language, wishes }, seed) {
  const random = new Random("edit", seed);
  const put = ({ index, 0: found }, words) => text.slice(0, index) + words + text.slice(index + found.length);
  const figures = [...text.matchAll(/(?<!Item |out of |#)\b\d+(?:[.,]\d+)*/g)].filter(
    // The numbers of a list say nothing.
    ({ index }) => !/^(?:\n\d[.)] |\(\d\))/.test(text.slice(index - 1)),
  );
  const names = wishes
    .flatMap(({ literals }) => literals)
    .filter((it) => it.type === "name" && it.text.length > 2 && !it.optional && !it.aliases && text.includes(it.text));
  // A name that is left standing in lower case has not gone.
  const without = (name, words) => text.replace(new RegExp(name.text.replace(/[^\p{L}\d ]/gu, "\\$&"), "gi"), words);
  // A comparison stands beside a figure; elsewhere "over" is just a word.
  const isByFigure = ({ index, 0: found }) =>
    /[\d点千百]/.test(text.slice(Math.max(0, index - 8), index + found.length + 10));
  const turns = TURNS.flatMap(([from, to]) =>
    [...text.matchAll(new RegExp(/^[a-z]/.test(from) ? `\\b${from}\\b` : from, "g"))]
      .filter(isByFigure)
      .map((match) => ["flip", put(match, to)]),
  );
  return [
    ...figures.map((match) => [
      "change",
      put(
        match,
        match[0].replace(/\d$/, (digit) => (Number(digit) + random.integer(1, 8)) % 10),
      ),
    ]),
    ...names.map((name) => ["change", without(name, otherName(language))]),
    ...names.map((name) => ["drop", without(name, "")]),
    ...[...text.matchAll(RANKINGS)].map((match) => ["unrank", put(match, language === "zh" ? "不错" : "nice")]),
    ...random.sample(ADDED[language], 2).map((sentence) => ["add", `${text} ${sentence}`]),
    ...turns,
  ];
}

/** By sort, how many corruptions there were, and those that `isRejected` let through. */
export function tally(questions, corrupt, isRejected) {
  const sorts = Object.fromEntries(
    ["change", "drop", "add", "flip", "unrank"].map((sort) => [sort, { all: 0, missed: [] }]),
  );
  for (const [seed, question] of questions.entries()) {
    for (const [sort, text] of corrupt(question, seed)) {
      sorts[sort].all++;
      if (!isRejected({ ...question, text })) sorts[sort].missed.push({ text, question });
    }
  }
  return sorts;
}

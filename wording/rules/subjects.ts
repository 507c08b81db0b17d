import { distinct } from "../../model/collections.js";
import { numeralValue } from "./numerals.js";
import {
  CLAUSE_BREAK,
  firstPart,
  fold,
  lastPart,
  pattern,
  SENTENCE_BREAK,
  type Span,
  textAfter,
  textBefore,
} from "./text.js";

/** What a literal's `about` makes it a number of. Any other `about` is its own subject, known by its own words. */
const SUBJECT_OF: Readonly<Record<string, string>> = {
  people: "people",
  rooms: "rooms",
  days: "days",
  transport_time: "days",
  nights: "nights",
  day: "day",
  hotel_star: "stars",
  stars: "stars",
  max_minutes: "minutes",
  year_threshold: "year",
  count: "count",
  quantity: "quantity",
  budget: "total",
  max_budget: "total",
  max_amount: "total",
  price: "price",
  min_price: "price",
  max_price: "price",
  stock_quantity: "stock",
  "sales_volume.monthly": "monthly sales",
  "sales_volume.total": "sales",
  "rating.average_score": "rating",
  "rating.total_reviews": "reviews",
  ...Object.fromEntries([1, 2, 3, 4, 5].map((stars) => [`rating.distribution.${stars}_star`, `${stars}-star reviews`])),
};

export const isKnown = (about: string): boolean => Object.hasOwn(SUBJECT_OF, about);
export const subjectOf = (about: string): string => (isKnown(about) ? (SUBJECT_OF[about] ?? about) : about);

/** Small numbers are everywhere, so these count only with words that say what they are. */
export const NEED_WORDS: ReadonlySet<string> = new Set([
  "people",
  "rooms",
  "days",
  "nights",
  "day",
  "stars",
  "minutes",
]);
/** Units that a catalog's own attribute may be measured in too. */
export const PLAIN_UNITS: ReadonlySet<string> = new Set([
  ...NEED_WORDS,
  "year",
  "quantity",
  "count",
  "hours",
  "things",
  "measure",
]);

type Cues = readonly (readonly [readonly string[], RegExp])[];

/** A unit right after the number settles it. */
const UNITS: Cues = [
  [["stars", "rating"], /^\+? stars\b/],
  [["stars"], /^[- ]?(?:star\b|星|★)|^\*/],
  [
    ["rooms"],
    /^[- ](?:(?:hotel|double|twin|single|separate|standard|guest|shared) )?(?:(?:bed)?rooms?|rms?|doubles|twins)\b|^ ?(?:间|个(?:房间|房)|个?(?:标间|标准间|双人间|大床房|双床房))/,
  ],
  [
    ["people"],
    pattern()`^[- ](?:people|persons?|adults?|travell?ers?|guests?|passengers?|pax|ppl|grown-?ups|of us|(?:(?:old|close|good|college|uni|work) )?(?:friends|colleagues|coworkers|students|classmates|mates|buddies|retirees|siblings|sisters|brothers))\b
    |^ ?(?:个?(?:大|成年?)?人(?!民币|均)|位|口|名|个(?:好?朋友|同事|同学|大?学生|闺蜜|室友))`,
  ],
  [["days"], /^[- ](?:(?:full|whole|calendar) )?days?\b|^ ?[天日]/],
  [["nights"], /^[- ]nights?\b|^ ?个?[晚夜]/],
  [["minutes"], /^[- ]?min(?:ute)?s?\b|^ ?分钟/],
  [["hours"], /^[- ]?(?:hours?|hrs?)\b|^ ?个?半?(?:小时|钟头)/],
  [["year"], /^ ?年/],
  [["measure"], /^[- ]?(?:k?g|(?:kilo)?grams?|oz|lbs?|[cm]m|ml)\b/],
  [["quantity"], /^ ?pcs?\b(?! (?:in stock|left|sold|available))|^ (?:identical|matching|of the same|of one)\b/],
  [
    ["things"],
    /^ (?:[a-z\ue000]+ ){0,2}(?:things|items|requests|wishes|requirements|products|pieces|asks|bits|purchases|essentials|staples|basics|conditions|must-haves)\b|^ ?[个点件](?:小+的?|具体的?|特别的?)?(?:要求|需求|请求|想法|心愿|愿望|事)/,
  ],
];

const LEADS: Cues = [
  [
    ["people"],
    /\b(?:party|group|family|team|crew|gang|delegation|household) of $|\b(?:we are|we're|we'll be|we will be|headcount is|us|(?:trip|break|getaway|holiday|vacation|weekend|tickets|seats|booking) for|(?:travell?ers|people|guests|party|group|size|pax|adults|passengers|headcount|who) ?[:=]) $|(?:我们|咱们|一行|人数[是为:]?)$/,
  ],
  [["rooms"], /\brooms?(?: needed)? ?(?:[:=] |[x×] ?)$|房间(?:数量?)?(?:[是为要订开:]|需要)$/],
  [["count"], /\btop[- ]?$|前$/],
];

const MONEY_BEFORE = /(?:[¥$€£]|\b(?:rmb|cny|usd|eur|gbp) ?)$/;
const MONEY_AFTER = /^ ?(?:yuan|rmb|cny|kuai|dollars?|bucks|euros?|pounds|usd|元|块)/;
const MONEY_WORDS = /budget|spend|cost|price|\bpay|预算|花费|开销|费用|价/;
const EACH =
  /(?:per|a|each) night|nightly|per room|apiece|unit price|per (?:unit|item|piece)|\beach\b|[每一]晚|房价|单价/;
const IN_ALL = /budget|\btotal|in all\b|altogether|overall|whole|entire|everything|预算|总|一共|全部|所有/;

export const isMoney = (subject: string): boolean => subject === "price" || subject === "total";
/** Whether some words say that a sum is for each, or for all. */
export const isSortedBy = (words: string): boolean => EACH.test(words) || IN_ALL.test(words);

/** Words anywhere in the number's clause. */
const FIELDS: Cues = [
  [["monthly sales"], /\bmonth(?:ly)?\b|\/ ?mo\b|月销/],
  [["sales"], /\b(?:sales?|sold|sells?|selling|purchases|purchased|bought|shifted|shifts?)\b|销量/],
  [
    ["stock"],
    /\b(?:stock(?:ed)?|inventory|on hand|warehouse|available|availability|remaining|shel(?:f|ves)|left)\b|库存/,
  ],
  [["stock", "quantity"], /\bquantity\b/],
  [["reviews"], /\b(?:reviews?|ratings|reviewers|reviewed)\b|评论|评价/],
  [["rating"], /\b(?:rating|rated|scores?|scoring|averag(?:es?|ing)|out of (?:5|five))\b|评分/],
  [["days"], /\b(?:transport|transit|shipping|delivery) time|\b(?:ships?|arrives?|delivered) (?:with)?in\b/],
  [["year"], /renovat|refurbish|decorat|remodel|redone|done up|revamp|refit|装修|翻新|翻修/],
];
const STAR_SORT = /\b([1-5]|one|two|three|four|five)[- ]?(?:stars?\b|★|\*)/g;

/** The "two" of "10 two-star reviews" or "10 people gave it two stars", which only sorts what is counted. */
export function isStarSort(span: Span, plain: string): boolean {
  const after = textAfter(plain, span);
  return (
    /^(?:[- ]?stars?|[*★]) (?:review|rating|vote|score|one|count|and\b)|^[- ]star,/.test(after) ||
    (/^ stars?\b/.test(after) &&
      /\b(?:g[ai]ve|given|giving|left|awarded|rat(?:ed|ing)(?= it| them))(?: it| them)? (?:a |just |only |the full )?$/.test(
        textBefore(plain, span),
      ))
  );
}

function fieldsIn(words: string, own: Cues, pick: 0 | -1): string[] {
  const stars = [...words.matchAll(STAR_SORT)].at(pick)?.[1];
  if (stars) return [`${numeralValue(stars)}-star reviews`];
  return [...FIELDS, ...own].flatMap(([subjects, cue]) => (cue.test(words) ? subjects : []));
}

/** Words that show a subject to be spoken of, for those that `FIELDS` lacks or knows too narrowly. */
const TOPICS: Readonly<Record<string, RegExp>> = {
  people: /\b(?:we|us|our|party|group|travel)|我们|一行|人(?!均)|位/,
  rooms: /room|房|间/,
  days: /\bday|deliver|ship|arriv/,
  stars: /star|星/,
  minutes: /min|hour|分|小时/,
  count: /attraction|sight|spot|place|recommend|景点/,
  quantity: /\b(?:identical|same|matching|pairs?|qty|copies)\b|[x×]/,
  price: /room|hotel|night|each|price|cost|[房住晚]|酒店/,
  total: /trip|all\b|total|order|bill|cart|basket|spend|budget|ticket|[总共]|预算|花|费/,
};

/** Whether some words speak of what a literal is a number of. */
export function hasWordsFor(about: string, words: string): boolean {
  const subject = subjectOf(about);
  const sorts = [...words.matchAll(STAR_SORT)].map(([, stars = ""]) => `${numeralValue(stars)}-star reviews`);
  return (
    sorts.includes(subject) ||
    (Object.hasOwn(TOPICS, subject) && TOPICS[subject]?.test(words)) ||
    [...FIELDS, ...cuesFor([about])].some(([subjects, cue]) => subjects.includes(subject) && cue.test(words))
  );
}

/** Cues for the subjects that only this task knows, such as a catalog's "attributes.battery_life". */
export function cuesFor(abouts: readonly string[]): Cues {
  return distinct(abouts.filter((about) => !isKnown(about))).flatMap((about) => {
    const words = fold(about.split(".").at(-1) ?? "").match(/[a-z]{3,}|[\u4e00-\u9fff]+/g);
    return words ? [[[about], new RegExp(words.map((word) => word.slice(0, 5)).join("|"))] as const] : [];
  });
}

const PHRASE_BREAK = new RegExp(`${CLAUSE_BREAK.source}|\\b(?:with|that|which)\\b`, "g");

/** What a number may be a number of, from the words between it and its neighbours. */
export function subjectsOf(before: string, after: string, own: Cues): string[] {
  const [lead, trail] = [lastPart(before, CLAUSE_BREAK), firstPart(after, PHRASE_BREAK)];
  const named = own.flatMap(([subjects, cue]) => (cue.test(`${lead} ${trail}`) ? subjects : []));
  // 前三名 are no people.
  if (/前$/.test(before) && /^[名位]/.test(after)) return ["count"];
  const unit = UNITS.find(([, cue]) => cue.test(after))?.[0];
  // "300 people have reviewed it" counts reviews.
  if (unit && unit[0] !== "things") return [...unit, ...named, ...(unit[0] === "people" ? fieldsIn(trail, [], 0) : [])];

  if (/\bfor $/.test(before) && /^(?:[,.;!]| (?:from|to|in|please)\b)/.test(after) && !MONEY_WORDS.test(lead))
    return ["people", "price", "total"];
  const paired = /^ (\w+)[- ]star and (\w+)[- ]star \w+ (?:each|apiece)\b/.exec(after);
  if (paired) return paired.slice(1).map((stars) => `${numeralValue(stars)}-star reviews`);
  const [following, leading] = [fieldsIn(trail, own, 0), fieldsIn(lead, own, -1)];
  const hasSign = MONEY_BEFORE.test(before) || MONEY_AFTER.test(after);
  if (hasSign || (following.length + leading.length === 0 && MONEY_WORDS.test(lead))) {
    const sentence = `${lastPart(before, SENTENCE_BREAK)} ${firstPart(after, CLAUSE_BREAK)}`;
    const sorts = [...(EACH.test(sentence) ? ["price"] : []), ...(IN_ALL.test(sentence) ? ["total"] : [])];
    return [...(sorts.length > 0 ? sorts : ["price", "total"]), ...named];
  }
  // In "stock over 10 rating over 4", the words that follow may belong to the next figure.
  const runsOn = trail === after && /(?:[<>≤≥=]|over|above|under|below|than|least|most) ?$/.test(after);
  const fields = runsOn ? [...following, ...leading] : following.length > 0 ? following : leading;
  // "Monthly sales" and "sold in a month" are not sales in all.
  if (fields.includes("sales") && [...following, ...leading].includes("monthly sales")) return ["monthly sales"];
  const led = LEADS.find(([, cue]) => cue.test(before))?.[0];
  const subjects = led ?? (fields.length > 0 ? fields : (unit ?? []));
  // "Four grey beanies rated above…" counts what it stands before.
  const counts = subjects.length > 0 && /^(?: pairs? of)?(?: [a-z']+)? "?\ue000/.test(after) && following.length > 0;
  return distinct([...subjects, ...(counts ? ["quantity"] : []), ...named]);
}

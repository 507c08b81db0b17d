import type { Sense } from "../../model/wish.js";
import { pattern, type Span, spansOf } from "./text.js";

// A hint is a word of the right sort in the right place. It proves nothing, so what it stands for is left to the
// read-back. These are classes of words, where senses.ts has phrases: no list of phrases is ever complete.

const any = pattern("g");

/** The ways in which the two languages single out one of many. */
const SUPERLATIVE =
  pattern()`(?<!\bat )\b(?!(?:inter|requ|sugg|for|hon|mod|prot|cont|dig|inv|harv|northw|southw)est\b)(?:[a-z]{3,}est|best|most(?! of)|least)\b
  (?<!\bat the (?:very )?[a-z]+(?=[,.;!)]| [\d¥$€£]| and\b))
  |\b(?:top(?! of (?:the|my|our) list)|top(?:s|ping|ped)(?= the)|number[- ]one|no\. ?1|unbeat[a-z]+|beats?|wins?|winner|lead(?:s|ing|er)|out(?:scor|rank|rat)[a-z]*|second to none|first place|as (?!long as|well as|soon as (?!p)|far as i)[a-z]+(?: [a-z]+){0,2} as|the [a-z]+er(?: [a-z']+){0,4},? the better)\b|#1
  |\b(?:than|above|below|ahead of|before|after) (?:any|all|every|the (?:rest|others))|\b(?:no|nothing|none|nowhere)\b(?: [a-z']+){0,7} (?:better|higher|lower|cheaper|less|closer|nearer|faster|quicker|earlier|later)\b(?! than [\d¥$€£\ue000])
  |最(?![多少早晚迟]?[\d\ue000]|好[是能别不]|后)|越[^,，。]{1,6}越|哪[^。]{1,8}(?:[高低好近快早晚短少省]|便宜|划算|实惠)|第一(?![天晚次站,，、:])|[居榜之]首|首位|[拔顶]尖|头[名牌把]|垫底|冠军|天花板|数一数二|尽[量可]|没有比`
    .source;

interface Hint {
  readonly words: RegExp;
  /** Words for its opposite. Beside them a hint counts for nothing. */
  readonly contrary?: RegExp;
}

const rank = (topic: RegExp, contrary: RegExp): Hint => ({ words: any`${topic.source}|${SUPERLATIVE}`, contrary });

const HINTS: Readonly<Partial<Record<Sense, Hint>>> = {
  cheapest: rank(
    /\b(?:cheap(?!er than)|minim(?:i|al|um(?=[,.;!]| and| possible))|sav(?:e|es|ing)\b|bargain|econom[iy][sz]|overpay|(?:price|cost|total|bill|spend)[a-z]*(?: [a-z]+){0,3} (?:down|low)\b|low(?:er)? end|bottom|wallet|penn(?:y|ies)|frugal|thrift|(?:more|longer) than (?:you|i|we|is|necess|need))|能省[则就]省|省钱|压[到低]|价低|低价|便宜|实惠|划算/,
    /\b(?:most (?:expensive|costly)|priciest|dearest|costliest|highest[- ](?:price|total|cost|fare))|最贵|价格?最高|越贵/,
  ),
  "best-rated": rank(
    /\b(?:rank(?:s|ed|ing)|rated|ratings?|scor(?:es?|ing)|review(?:s|ed))\b|评[分价]|排名|口碑|好评/,
    /\b(?:worst|(?:lowest|least)[- ](?:rat|scor|review))|[分价碑]最[低差]|最差/,
  ),
  shortest: rank(/\bminimi[sz]/, /\b(?:slowest|longest)|最[慢长久]/),
  earliest: rank(/\b(?:first|1st)\b(?![- ]class)|首[班趟发个]|头一?[班趟个]|第一/, /\b(?:latest|last)\b|最[晚迟]|末班/),
  latest: rank(/\b(?:last|final)\b|最后|末[班趟]|压轴/, /\bearliest\b|最早|[首头]班/),
  closest: rank(/\b(?:minimi[sz]|distance|first by road)|紧[挨邻]|就近/, /\bf[au]rthest|最远/),
  direct: {
    words: any`\b(?:through|straight|stop|chang|transfer|connect|layover|one (?:hop|leg|go)|single[- ]leg|point[- ]to[- ]point)|直|[中倒]转|转[车机]|换[乘车]|经停|一[趟站]到`,
    contrary: /\b(?:with (?:an?|one) (?:stop|change|transfer|connection|layover)|connecting|indirect)|可以[中换转]/,
  },
  free: {
    words: any`\b(?:charg|fees?\b|admission|gratis|complimentary|zero|pay|paid|ticket|penny|cent\b|dime|nothing|free)|[免零]|(?<![\d,.])0(?![\d,.])|门票|[收花要]钱|收费|买票`,
  },
  same: {
    words: any`\b(?:throughout|(?:whole|entire) (?!trip|thing|budget)|duration|switch|swap|chang|mov(?:e|ing)\b|base|settle|unpack|repack|stick|stay(?:ing)? (?:there|put|in it)|(?:one|single) (?:[a-z-]+ )?(?:hotel|place|property|address|spot|roof|maker|label|shade)|(?:all|both|each|every|full|the) (?:[a-z\d]+ ){0,2}(?:week|stay|visit)|nights|(?<!rooms? for )(?:each|every) night|pack|mid-?(?:way|trip)|relocat|check(?:ing)?[- ](?:in|out)|all the way|start to finish|beginning to end|match|alike|coordinat|agree)
      |[晚夜][^,，。]{0,3}都|[两三四五六几\d][晚夜]|折腾|(?<!的)[一这那同]家(?:酒店)?(?=[,，。;就不住到])|一家酒店|住到|退房|全程(?![^,，。]{0,6}[花费])|一直|始终|从头|到尾|不[动变]|固定|住满|[换搬挪]|到底|一个(?:地方|酒店)|一处|统一`,
  },
  not: {
    words: any`\b(?:ban|boycott|dislike|hate|off (?:the|limits)|out\b|other than|apart from|bar\b|veto|done with)`,
  },
  coupons: { words: any`\b(?:discount|promo|codes?\b|offers|deals)` },
  "nothing-else": {
    words: any`\b(?:nothing|only|just|else|anything(?! where)|everything(?! together)|that(?:'ll| will| should)|all i|the rest|off-list|full stop|alone|single thing|more(?=[.!])|extras?|additional|additions?|beyond|besides|that'?s|that (?:is|does|covers|completes|concludes|wraps)|done|stick|strictly|exactly|pad(?:ding)?|filler|impulse|upsell|surprises?|unrequested|(?:whole|entire|complete|full|end of(?: the)?) (?:order|list|cart|basket)(?=[,.!;]|$)|(?<!subject )(?:to|at) th(?:ese|ose|at|is)|stop|confine|limit(?:ed)? (?:it|the|to))\b|(?:\bno|\bnot|n't|\bnever)(?: (?!said)[a-z]+){0,2} (?:add|more(?! than)|other|any|buy|throw|slip|sneak)`,
  },
};

/** Senses that often go without a word: a flight that lands in the city visited is the outbound one. */
export const OFTEN_IMPLIED: ReadonlySet<Sense> = new Set([
  "outbound",
  "inbound",
  "train",
  "flight",
  "depart",
  "arrive",
  "all",
  "before",
]);

/** Words that may convey a sense, and words for its opposite. */
export function hintsOfSense(sense: Sense, plain: string): { hints: Span[]; contraries: Span[] } {
  const { words, contrary } = HINTS[sense] ?? {};
  return {
    // Many hints are stems, and the whole word is to light up.
    hints: words ? spansOf(any`(?:${words.source})[a-z]*`, plain) : [],
    contraries: contrary ? spansOf(new RegExp(contrary, "g"), plain) : [],
  };
}

/** Ways to give a small number without a numeral, by what it is a number of. */
const COUNTS: Readonly<Record<string, RegExp>> = {
  people: any`\b(?:(?:couple|pair)(?! of)|duo|family|newlyweds|twosome|honeymoon|plus one|(?<!, )and i|and (?:me|myself)|(?:me|myself) and|(?:(?:going|coming|travell?ing|along) with|taking|bringing) (?:my|our))\b|我[和跟与带陪、]|[和跟加]我|[带陪]着?[我爸妈娃孩老]|一家(?=[老人子])|情侣|蜜月|(?:^|[,，。])[和跟与陪带][^,，。]{1,6}(?:一起|一块|去|想)`,
  rooms: any`(?<!\b(?:per|each|private|the) )\b(?:room|bed|suite|twin|double|shar(?:e|ing)|bunk)\b(?! (?:per|is|costs))|(?<![包每之时期])间|同住|[大双]床`,
  day: any`\b(?:day|morning|afternoon)\b|[天日]`,
};
const ALONE = any`\b(?:myself|single|solo|lone|own|me only|nobody|no one|for one|party of)\b|自己|[就只仅]有?我|我一个|一个人|独|本人`;

/** Words that may give a number, as "our twin" gives one room. */
export function hintsOfNumber(value: number, about: string, plain: string): Span[] {
  const words = about === "people" && value === 1 ? ALONE : Object.hasOwn(COUNTS, about) && COUNTS[about];
  return words ? spansOf(words, plain) : [];
}

/** Words that bound a figure somehow, though the rules cannot tell how. */
export const BOUNDING = pattern()`\b(?:than|or|not|no|never|nothing|least|most|[a-z]{3,}est|limit|cap|ceiling|floor|threshold|cut-?off|bar|max|min|range|band|window|tops|up|down|from|within|beyond|past|plus|enough|allow|spare|reach|hit|afford|only|need it|deadline|since|start(?:ing)?|after|before|onwards?|by|till|until|under|over|above|below|stretch|budget|tolerate|line|mark|bracket|rule|provided|as long as|even)|n't\b
  |[不别限顶最起底内外超够满]|为止|以[上下前后来]|之[前后]|控制|就这|准|许|预算`;

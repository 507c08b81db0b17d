import type { Sense } from "../../model/wish.js";
import type { SenseMention } from "./mention.js";
import { pattern, spansOf, within } from "./text.js";

interface SenseWords {
  /** How a problem names it. */
  readonly label: string;
  /** Senses of one family exclude each other. */
  readonly family?: "rank" | "mode" | "direction" | "end";
  /** Words that can hardly mean anything else, in both languages. */
  readonly firm: RegExp;
  /** Words that convey it where it is expected. */
  readonly loose?: RegExp;
}

const any = pattern("g");
const FEW = "(?: [a-z'\\ue000-]+){0,4}?";

export const SENSES: Readonly<Record<Sense, SenseWords>> = {
  cheapest: {
    label: "the cheapest",
    family: "rank",
    firm: any`\b(?:cheapest|least (?:expensive|costly|pricey)|lowest[- ](?:priced?|cost|fare)|most (?:affordable|economical))
      |最便宜|最省钱|最实惠|最经济|(?:价格?|人均|消费|票价|花费)最[低少]|最低价`,
    loose: any`\b(?:lowest(?![- ]rat(?:ed|ing))|minim(?:um|al) possible|as (?:small|affordable|economical) as|(?:total|price|cost|bill|spend(?:ing)?)${FEW} (?:minimal|(?:all the way|right) down)|(?<!at )least${FEW} (?:can|possibl)|(?:nothing|none) cheaper|(?:best|keenest|smallest|bottom)${FEW} (?:price|fare|rate\b)|biggest (?:saving|bargain)|as (?:low|cheap(?:ly)?|little|inexpensive) as|(?:costs?|pay|spend|charges?)(?:ing)?${FEW}(?<! at) least|least (?:money|amount|possible)
      |minimi[sz]|smallest (?:possible )?(?:total|bill|price)|best (?:possible )?(?:price|deal)|most budget|(?:lower|cheaper|less) the better|minim(?:um|al) (?:total|cost|price|spend|outlay)|(?:to|at) a minimum|(?:smallest|(?<!at )least)${FEW} (?:total|bill|price|cost|spend)|rock[- ]bottom|save (?:me )?(?:the most|as much))
      |最低|最划算|最省|最平价|最亲民|越(?:便宜|低|省)越好|花[得的钱]最少|最不贵|哪[^,，。]{0,3}(?:便宜|省钱|价低)[^,，。]{0,3}哪|最[^,，。]{0,2}(?:便宜|省|廉)`,
  },
  "best-rated": {
    label: "the best rated",
    family: "rank",
    firm: any`\b(?:(?:highest|best)[- ](?:rated|ratings?|scor(?:es?|ing)|reviewed)|rated (?:the )?(?:highest|best))|(?:评分|评价|口碑|分数)最[高好]|最高评?分`,
    loose: any`(?:\b|(?=#))(?:top[- ](?:rated|ratings?|scor(?:es?|ing))|(?:highest|best|top)${FEW} (?:rat(?:ed|ings?)|scores?|reviews)|(?:rat(?:ings?|es)|scores?|ranks?)${FEW} (?:highest|best)|most highly (?:rated|reviewed)|by (?:rating|score)|(?:top|highest|best)[- ](?:ranked|reviewed)|(?:tops?|leads?)${FEW} (?:ratings|rankings|scores)|(?:highest|best|top) marks|(?:#1|no\.? ?1|number (?:one|1))[- ](?:rated|ranked)|(?:rat(?:ed|es?)|rank(?:ed)?|scored|reviewed)${FEW} (?:highest|best|top|first))
      |评分[^,，。]{0,6}(?:最高|前|第一|最好)|分数?最高|排名最[高靠]|(?:评价|口碑|打分)[^,，。]{0,4}(?:最[高好棒佳]|第一)|最受好评|哪[^,，。]{0,3}分高[^,，。]{0,3}哪|(?:评分|口碑|分)[^,，。]{0,3}越[高好]越好`,
  },
  shortest: {
    label: "the shortest journey",
    family: "rank",
    firm: any`\b(?:shortest(?![a-z ]{0,12} (?:distance|walk|drive|road))|fastest|quickest)|(?<!距离|路程|路|车程)最短|最快|[耗用]时最少`,
    loose: any`\b(?:least (?:amount of )?(?:travel )?time|speediest|as (?:short|quick(?:ly)?|fast) as)|时间最少|时间[^,，。]{0,2}尽(?:量|可能)短|越[短快]越好|最省时|哪[班趟个]快[^,，。]{0,3}哪|时间花得最少`,
  },
  earliest: {
    label: "the earliest",
    family: "rank",
    firm: any`(?<!at the (?:very )?|\ue000 (?:is|as|being) the (?:very )?)\bearliest(?![a-z' ]{0,30} (?:is|:) \ue000)|最早(?![^,，。]{0,3}\ue000)`,
    loose: any`\b(?:earliest|first${FEW} (?:flight|train|departure|one|nonstop)|(?:leaves?|departs?|takes off|goes) first|as early as)|最早|[第头]一[班趟]|首班|头班|哪[班趟个][^,，。]{0,2}早[^,，。]{0,3}哪|越早越好`,
  },
  latest: {
    label: "the latest",
    family: "rank",
    firm: any`\b(?:latest[- ](?:arriv|direct|train|flight|depart)|(?:arrives?|arriving|gets in|leaves|departs) (?:the )?(?:latest|last))|最晚(?![^,，。]{0,3}\ue000)`,
    loose: any`\b(?:latest|last${FEW} (?:flight|train|arrival|one)|as late as|(?:in|home|back) last)|最晚|最迟|最后一[班趟]|末班|最后到|哪[班趟个][^,，。]{0,2}晚[^,，。]{0,3}哪|越晚越好`,
  },
  closest: {
    label: "the closest",
    family: "rank",
    firm: any`\b(?:closest|nearest)|(?:离|距)[^,，。]{0,40}最近`,
    loose: any`\b(?:shortest[a-z ]{0,12} (?:distance|walk|drive|ride|road)|as (?:close|near) as)|最近的|最靠近|(?:距离|路程?|车程)最[短近]|越近越好|最近|哪[家个]近[^,，。]{0,3}哪`,
  },
  direct: {
    label: "direct",
    firm: any`\b(?:direct(?= [a-z\ue000 -]{0,30}(?:flight|train))|non-?stop(?= (?:flight|train)))|(?<!打车|出租车?)直达(?!酒店)|直飞`,
    loose: any`\b(?:direct(?:ly)?|non-?stop|(?:no|without(?: any| a)?) (?:transfer|layover|stopover|stop|connection|chang)[a-z]*|straight (?:through|there|back|home))\b|不[用要想]?(?:中转|换乘|转机|转车|倒车|换车)`,
  },
  train: {
    label: "by train",
    family: "mode",
    firm: any`\b(?:trains?|rail)\b|火车|列车|高铁|动车`,
    loose: any`车次|铁路|[班趟]车|直达车`,
  },
  flight: {
    label: "by air",
    family: "mode",
    firm: any`\b(?:flights?|fly(?:ing)?|planes?|by air)\b|航班|飞机|直飞|机票`,
    loose: any`\b(?:airlines?|aircraft|airfare|flies|flown|airport|layovers?|jet)|飞|班机`,
  },
  outbound: {
    label: "the outbound journey",
    family: "direction",
    firm: any`\b(?:outbound|outward|way (?:there|out|over)|(?:going|getting|get|heading|flying|fly) (?:there|out|over)|(?:flight|train|trip|journey|leg|ride) (?:out|there|over)|first leg)\b
      |去程|去的时候|去时|过去的时候|出发的时候|去的(?:那[趟班]|航班|火车|车|飞机|路上)`,
    loose: any`\b(?:going|out|there|depart(?:ure|ing)|leav(?:e|ing)|both ways|each way|round[- ]trip)\b|出发|去|往返|来回`,
  },
  inbound: {
    label: "the return journey",
    family: "direction",
    firm: any`\b(?:inbound|homeward|return (?:journey|trip|leg|flight|train)|the return|way (?:back|home)|(?:coming|going|getting|heading|flying|fly|flight|train|trip|journey|leg|ride) (?:back|home))\b
      |返程|回程|回来|回去`,
    loose: any`\b(?:return(?:ing)?|back|home|both ways|each way|round[- ]trip)\b|回|返`,
  },
  depart: {
    label: "the time of departure",
    family: "end",
    firm: any`\b(?:depart(?:s|ing|ures?)?|leav(?:es?|ing)|tak(?:es?|ing)[- ]?off|(?:sets?|setting) (?:off|out)|pull(?:s|ing)? out)\b|出发|起飞|发车|启程|动身`,
    loose: any`开|走|离开`,
  },
  arrive: {
    label: "the time of arrival",
    family: "end",
    firm: any`\b(?:arriv(?:es?|ing|als?)|land(?:s|ing)?|touch(?:es|ing)? ?down|(?:gets?|getting) (?:us |me )?in(?:to)?)\b|到达|抵达|落地|降落|到站`,
    loose: any`\b(?:reach(?:es|ing)?|(?:gets?|getting|be) (?:us |me )?(?:there|back|home|to))\b|回到|到家|(?<=[间前内能])到|飞到`,
  },
  free: {
    label: "free entry",
    firm: any`(?<!feel )\bfree\b(?! time| to\b)|免费`,
    loose: any`(?:\bno (?:admission|entry|entrance|ticket)|(?:n't|\bnot) (?:charge|cost)|costs? nothing)|不[要收用花](?:门票|钱|费)|免门?票|不用买票`,
  },
  all: {
    label: "all of them",
    firm: any`\b(?:all|every|each|everything)\b|所有|全部|全都|每一?个`,
    loose: any`\b(?:the (?:whole )?lot|(?:whole|full|complete|entire) (?:list|set))\b|都|全|统统|通通|挨个|一个也?[不别][落漏少]`,
  },
  same: {
    label: "the same",
    firm: any`\b(?:same|identical)\b(?! day)|同一(?!天)|(?<!也)一样|相同`,
    loose: any`\b(?:match(?:es|ing)?|(?:one|single) (?:hotel|brand|place|colou?r)|(?:no|not|[a-z]+n't|without)${FEW} (?:chang|switch|mov|hopp)[a-z]*|hotel[- ]hopping|stay put|share|(?:whole|entire|full) stay|(?:hotel|stay(?:ing)?|remain(?:ing)?|room|there|keep(?:ing)?)${FEW} (?:throughout|the (?:whole|entire) (?:time|trip)|start to finish)|(?<!rooms? for )(?:both|all(?: [a-z\d]+)?|every) nights?|for the duration|one base|unpack(?:ing)? (?:just |only )?once)\b|[不别][^,，。]{0,3}[换搬]|(?:不|别|懒得|免得|省得)[^,，。]{0,8}[换搬](?:酒店|地方|住处|宾馆)|(?:一家|一个)(?:酒店|地方)?住|一家酒店住到底|[只就都]住[一这那]家?|连住|(?:全程|一直|从头到尾)都?住|住到底|不挪`,
  },
  different: { label: "different", firm: any`\b(?:different|differ|distinct)\b|不同|不一样` },
  not: {
    label: "the exclusion",
    firm: any`\b(?:not|no|nothing|none|never|avoid|without|except|exclud[a-z]+|skip|anything but|(?:steer|stay) (?:clear|away)|leave out|rule out)\b|n't\b|不|别`,
  },
  before: {
    label: "the order of the two",
    firm: any`\b(?:before|after|first|then|later|earlier|afterwards?|prior to|ahead of|followed by)\b|先|之前|之后|以后|然后|再|前面`,
  },
  coupons: { label: "using coupons", firm: any`\b(?:coupons?|vouchers?)\b|券` },
  "nothing-else": {
    label: "that nothing else is to be bought",
    firm: any`\b(?:nothing (?:else|more|extra|further|additional|beyond|besides|but|other|on top)|(?:add|buy) nothing|(?:are|is|'re|'s) (?:the only (?:things|items|ones)|all (?:i|we|that))|(?:extras|else|other items): (?:no|none|nothing)|leave it (?:at that|there)|only the following|and no more(?! than)|(?:no|without) (?:[a-z]+ )?(?:extras|additions|add-ons|upsells)|(?:whole|entire|complete|full) (?:order|list|cart)(?=[.!;])|(?:cart|basket)${FEW} (?:only|just)|(?:only|just) (?:the )?(?:two|three|four|five|six|[2-6])(?: (?:items|things))?(?=[,.!;])|(?:don't|do not|not to) (?:add|throw in|slip in|sneak in) (?:anything|stuff|things|extras)|that(?:'s| is|'ll be| will be) (?:it|all|everything|the (?:lot|(?:whole|entire|full) (?:order|list|cart)))(?=[,.!;]|$| i)|anything (?:else|extra|more|beyond|besides|other)|no (?:extras?|other|further|add|surprises|more (?:items|than that))
      |(?:only|just|exactly) (?:buy |get |add )?(?:these|those|what|that\b|this\b|the (?:above|items|things))|(?:these|those)(?: [a-z]+)? only|any extras|stick to (?:the|this|my) list)|别的不|不要其他`,
  },
};

export function findSenses(folded: string): SenseMention[] {
  return (Object.keys(SENSES) as Sense[]).flatMap((sense) => {
    const { firm, loose } = SENSES[sense];
    const sure = spansOf(firm, folded);
    const others = (loose ? spansOf(loose, folded) : []).filter(
      (span) => !sure.some((other) => within(span, other) || within(other, span)),
    );
    return [...sure, ...others].map(
      (span): SenseMention => ({ type: "sense", sense, ...span, weak: !sure.includes(span) }),
    );
  });
}

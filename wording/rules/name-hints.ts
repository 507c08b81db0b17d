import { sizeWordsOf } from "./names.js";
import type { Name } from "./short-names.js";
import { fold, type Span, spansOf } from "./text.js";

/** Names that describe, and so can be put in other words. A brand, a color or a place cannot. */
const DESCRIPTIVE =
  /^(?:attraction_type|cuisine_type|required_service|required_tag|train_type|suitable_season|elasticity|version_type)$/;
/** Parts of such names that say only what sort of name it is. */
const GENERIC =
  /\b(?:and|all|the|city|cuisine|food|restaurant|experience|service|rooms?|area|park|train|free|top|must|eat|fit)\b|服务|城市|料理|免费|[有可和]/g;

/** For the names that a row's first pattern matches, other words on the same topic. */
const TOPICS: readonly (readonly [RegExp, string])[] = [
  [/waiting|等位/, "wait|lounge|[等候]"],
  [/queue|排队/, "queu|line|app\\b|phone|[排取叫]号|小程序"],
  [/outdoor|户外/, "outside|open|sky|courtyard|[外露院]"],
  [/private|包间/, "ourselves|closed|separate|privacy|单间|独立|单独"],
  [/gym|健身/, "exercis|treadmill|weights|锻炼|运动|跑步"],
  [/washer|洗衣/, "wash|dry|clothes|[洗烘]"],
  [/casting|投屏/, "televis|screen|投"],
  [/birthday|生日/, "cake|庆生|寿"],
  [/histor|历史/, "heritage|古迹|人文|文史"],
  [/scenery|风光/, "landscape|山水|风景"],
  [/exhibition|展览/, "galler|展"],
  [/noodles|面点/, "面食|饺子"],
  [/all seasons/, "year"],
  [/spring\/autumn/, "fall\\b|transitional|shoulder"],
];

/** What a spending cap may be on. */
const SPENT_ON: Readonly<Record<string, RegExp>> = {
  transportation: /\b(?:getting|travel|journey|transit|taxi|cab|train|flight|moving)|[路车]|机票|出行/g,
  accommodation: /\b(?:hotel|room|bed|sleep|stay)|[住房]|酒店/g,
  meals: /\b(?:eat|restaurant|feed|lunch|dinner|grub)|[吃餐饭]/g,
  "attraction tickets": /\b(?:attraction|sight|getting in|gate)|景[点区]|游玩/g,
};

/** Words that may stand for a name, such as its stems: "cast" for "TV Casting", 取号 for 线上取号排队. */
export function hintsOfName({ text, about = "" }: Name, plain: string): Span[] {
  if (about === "size")
    return sizeWordsOf(text).flatMap((word) => spansOf(new RegExp(`\\b${fold(word)}\\b`, "g"), plain));
  // "Navy" for navy blue.
  const [shade] = (about === "color" && /^(?:navy|olive|wine|sky)(?= )/.exec(fold(text))) || [];
  if (shade) return spansOf(new RegExp(`\\b${shade}\\b`, "g"), plain);
  const spentOn = about === "category" && Object.hasOwn(SPENT_ON, text) && SPENT_ON[text];
  if (spentOn) return spansOf(spentOn, plain);
  if (!DESCRIPTIVE.test(about)) return [];
  const words = fold(text).replace(GENERIC, " ");
  const stems = [
    ...TOPICS.flatMap(([names, others]) => (names.test(fold(text)) ? [`(?<![a-z])(?:${others})`] : [])),
    ...(words.match(/[a-z]{3,}|\btv\b/g) ?? []).map(
      (word) => `\\b${word.replace(/(?<=.{4})(?:ing|s)$/, "").slice(0, 5)}[a-z]*`,
    ),
    ...[...words.matchAll(/(?=([\u4e00-\u9fff]{2}))/g)].map(([, pair]) => pair),
  ];
  // "She loves history" asks for no type of attraction.
  const sort =
    about === "attraction_type"
      ? "(?=[^,.，。]{0,24}(?:attraction|sight|site|spot|place|venue|categor|type|景点|类|地方))"
      : "";
  return stems.length > 0 ? spansOf(new RegExp(`(?:${stems.join("|")})${sort}`, "g"), plain) : [];
}

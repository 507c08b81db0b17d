import { sumOf } from "../../model/collections.js";
import { numeralValue, SMALL_NUMBER } from "./numerals.js";
import { pattern, type Span, spanOf } from "./text.js";

const ONE =
  pattern()`wife|husband|spouse|partner|other half|girlfriend|boyfriend|fiancee?|friend|buddy|mate|pal|sister|brother|mom|mum|mother|dad|father|son|daughter
  |kid|child|colleague|co-?worker|classmate|roommate|flatmate|cousin|aunt|uncle|niece|nephew|grand(?:ma|pa|mother|father|son|daughter)|boss`
    .source;
const MANY = `(?:${ONE})s|buddies|children|others`;
const 一位 = `老婆|老公|媳妇儿?|爱人|老伴儿?|对象|[男女]朋友|[男女]友|闺蜜|老?[妈爸]{1,2}|[母父]亲|女儿|闺女|儿子|妻子|丈夫|先生|太太|[姐妹哥弟]{1,2}`;
const 几位 = "朋友|同事|同学|家人|室友|闺蜜|孩子|哥们儿?";

const MEMBER = pattern(
  "g",
)`(?<self>\b(?:i|me|myself)\b|我(?!们))|(?<pair>\b(?:my|our|his|her) (?:parents|folks|in-laws)\b|爸妈|父母)
  |(?:\b(?:my|our) )?(?<count>${SMALL_NUMBER})(?: (?:of (?:my|our) )?(?:(?:old|best|good|close|college|work) )?(?:${MANY})\b| ?[个位]好?(?:${几位}))
  |\b(?:my|our|a|his|her) (?:(?:old|best|little|big|younger|older|teenage) )?(?:${ONE})\b(?!'s|-)|${一位}`;
const LINK = pattern()`^(?:,? (?:and|plus|&|\+) |, |[、和跟与陪]|还有|(?:[想要]|打算|准备)?[带陪][着上]?
  |(?:'m|'ll| am| are| will)?(?: be)? (?:taking|bringing|(?:(?:going|travell?ing|coming) )?(?:along )?with) )我?$`;
/** "Going with my sister" counts the speaker without naming them. */
const WITH = /(?:\b(?:with|taking|bringing) |[带陪和跟][着上]?)$/;

export interface Party extends Span {
  readonly people: number;
  /** It holds a numeral, which is then no figure by itself. */
  readonly isCounted: boolean;
}

/** Parties given by who is in them: "my wife and I are taking our daughter", "我和三个同事". */
export function findParties(folded: string): Party[] {
  const chains: RegExpExecArray[][] = [];
  for (const member of folded.matchAll(MEMBER)) {
    const chain = chains.at(-1);
    const last = chain?.at(-1);
    const link = last && folded.slice(spanOf(last).end, member.index);
    if (chain && link !== undefined && (LINK.test(link) || (link === "" && last?.[0] === "我"))) chain.push(member);
    else chains.push([member]);
  }
  return chains.flatMap((chain) => {
    const others = chain.filter(({ groups }) => !groups?.self);
    const [start, end] = [chain[0]?.index ?? 0, Math.max(...chain.map((member) => spanOf(member).end))];
    // The 我 of 我妈 is "my".
    const hasSelf = chain.some(({ groups, index }, at) => groups?.self && chain[at + 1]?.index !== index + 1);
    if (others.length === 0 || !(hasSelf || WITH.test(folded.slice(Math.max(0, start - 10), start)))) return [];
    const sizes = others.map(({ groups }) => (groups?.count ? numeralValue(groups.count) : groups?.pair ? 2 : 1));
    return [{ start, end, people: 1 + sumOf(sizes, (size) => size), isCounted: others.some((it) => it.groups?.count) }];
  });
}

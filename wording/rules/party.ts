import { sumOf } from "../../model/collections.js";
import { numeralValue, SMALL_NUMBER } from "./numerals.js";
import { pattern, type Span, spanOf } from "./text.js";

const ONE =
  pattern()`wife|husband|hubby|spouse|partner|other half|girlfriend|boyfriend|fiancee?|friend|buddy|mate|pal|sister|brother|mom|mum|mother|dad|father|son|daughter
  |kid|child|toddler|baby|teenager|neighbou?r|colleague|co-?worker|classmate|roommate|flatmate|cousin|aunt|uncle|niece|nephew|grand(?:ma|pa|mother|father|son|daughter)|boss`
    .source;
const MANY = `(?:${ONE})s|buddies|children|others`;
const 一位 = `老婆|老公|媳妇儿?|爱人|老伴儿?|对象|未婚[夫妻]|[男女]朋友|[男女]友|闺蜜|老?[妈爸]{1,2}|[母父]亲|女儿|闺女|儿子|妻子|丈夫|先生|太太|[姐妹哥弟]{1,2}`;
const 几位 = "表?[姐妹哥弟]{1,2}|儿子|女儿|娃|小孩|发小|朋友|同事|同学|家人|室友|闺蜜|孩子|哥们儿?";

const MEMBER = pattern(
  "g",
)`(?<self>\b(?:i|me|myself)\b|我(?!们))|(?<pair>\b(?:my|our|his|her) (?:parents|folks|in-laws)\b|爸妈|父母)
  |(?:\b(?:my|our) )?(?<count>${SMALL_NUMBER})(?: (?:of (?:my|our) )?(?:[a-z]+ ){0,2}?(?:${MANY})\b| ?[个位]好?(?:${几位}))
  |\b(?:my|our|a|his|her) (?:(?:old|best|good|close|little|big|younger|older|elderly|teenage|grown|[a-z\d]+-year-old) )?(?:${ONE})\b(?!'s|-)|${一位}`;
const LINK = pattern()`^(?:,? (?:and|plus|&|\+) |, |[、和跟与陪]|还有|(?:[想要]|打算|准备)?[带陪][着上]?
  |(?:'m|'ll| am| are| will)?(?: be)? (?:taking|bringing|(?:(?:going|travell?ing|coming) )?(?:along )?with) )我?$`;
/** "Going with my sister" counts the speaker without naming them. */
const WITH = /(?:\b(?:with|taking|bringing) |[带陪和跟][着上]?)$/;

export interface Party extends Span {
  readonly people: number;
  /** It holds a numeral, which is then no figure by itself. */
  readonly isCounted: boolean;
}

const sizeOf = ({ groups }: RegExpExecArray): number =>
  groups?.count ? numeralValue(groups.count) : groups?.pair ? 2 : 1;

/** The speaker and everyone whom the text names, wherever it does: any of them may be staying at home. */
export function everyoneIn(folded: string): (Span & { people: number }) | undefined {
  const members = [...folded.matchAll(MEMBER)];
  const others = [...new Map(members.filter(({ groups }) => !groups?.self).map((it) => [it[0], it])).values()];
  const [first] = others;
  if (!first || !(members.some(({ groups }) => groups?.self) || /\b(?:we|us)\b|我们/.test(folded))) return undefined;
  return { ...spanOf(first), people: 1 + sumOf(others, sizeOf) };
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
    // "My sister and I are bringing him" has not named everyone.
    if (
      /^(?:'re| are| will be)? (?:taking|bringing) (?:him|her|them)\b|^[带陪]着?[他她]/.test(
        folded.slice(end, end + 30),
      )
    )
      return [];
    return [{ start, end, people: 1 + sumOf(others, sizeOf), isCounted: others.some((it) => it.groups?.count) }];
  });
}

import { type Goods, isWorn } from "./wearables.js";

const DEMOGRAPHICS: readonly (readonly [name: string, whole: RegExp, within: RegExp])[] = [
  [
    "Kids",
    /^(kids?|child(ren)?|toddler|infant|newborn|儿童)$/i,
    /\b(kids['’]?|children['’]?s|boys?['’]s|girls?['’]s|boys['’]?|girls['’]?|(?<=for )children)(?!\w)|童[装鞋]|[儿男女]童/i,
  ],
  ["Unisex", /^(unisex|u|中性|通用|男女通用)$/i, /\bunisex\b|男女(?=[通同款士式装鞋])/i],
  ["Women", /^(f|w|female|wom[ae]n['’]?s?|ladies|damen|女[士性]?)$/i, /\b(women['’]?s?|ladies)\b|女[士式款装鞋]/i],
  ["Men", /^(m|male|m[ae]n['’]?s?|herren|男[士性]?)$/i, /(?<!\bx-)\bmen['’]?s?\b|男[士式款装鞋]/i],
];

/** In "The Silent Women" the word is what a thing is about. In these it is whom the thing is for. */
const ADDRESSED =
  /\bfor[ -](wom[ae]n|men|ladies|kids|children|boys|girls)\b|(?<!\b(the|an?)[ -])\b((wo)?men['’-]?s|children['’]?s|(kid|boy|girl)(s['’]|['’]s)|ladies['’]|unisex)(?!\w)|^(kids|ladies) |[(,-] ?((wo)?men|ladies|kids|boys|girls)\)?$|[男女儿童][士式款装鞋童女]/i;

/** Men, Women, Unisex or Kids, as tasks spell them. Any other word stays as it is. */
export function demographicCalled(word: string): string {
  return DEMOGRAPHICS.find(([, whole]) => whole.test(word))?.[0] ?? word;
}

/** Whom a product is for, if its words name just one group, and name it as such. */
export function demographicIn(goods: Goods, name: string, tags: string): string {
  const { category, words } = goods;
  const [only, another] = DEMOGRAPHICS.filter(([, , within]) => within.test(`${category} ${words}`));
  if (!only || another) return "";
  const [demographic, , within] = only;
  const isFiledSo = within.test(`${category} ${tags}`);
  return isFiledSo || isWorn(goods) || ADDRESSED.test(name) || ADDRESSED.test(words) ? demographic : "";
}

/** The names of books, records and films are titles, and their categories are subjects. */
export function listsWorks(header: readonly string[]): boolean {
  return header.some((heading) => /^(isbn|(authors?|artist|director)$|作者|出版社)/i.test(heading));
}

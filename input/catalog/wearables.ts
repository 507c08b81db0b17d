const LETTER = String.raw`(?:\d?x{0,4}[- ]?[sl]|m|\dx)`;
const WORD = String.raw`(?:(?:\d?x{0,4}|extra)[- ]?(?:small|large)|medium|med)`;
const sizesOf = (one: string): RegExp => new RegExp(`^${one}(?: ?[/-] ?${one})?码?$`, "i");
const LETTER_SIZE = sizesOf(LETTER);
const WORD_SIZE = sizesOf(WORD);
const NUMBER_SIZE =
  /^(?:(?:us|uk|eu|eur|w) ?)?\d{1,3}(?:[.,]5|\.0|½| \d\/\d)?(?: ?[x/l-] ?l?\d{2,3}[a-y]?)?(?: ?(?:us|uk|eu|[a-ert]|码))?$/i;

const WORN =
  /\b(apparel|cloth(es|ing)|\w*wear|\w*shirts?|tees?|tops?|polos?|blouses?|hood(y|ies?)|sweaters?|jumpers?|pullovers?|cardigans?|fleeces?|jackets?|\w*coats?|parkas?|blazers?|vests?|\w*suits?|dress(es)?|skirts?|\w*pants?|trousers|jeans|chinos|joggers|leggings|shorts|shoes?|boots?|sneakers?|trainers|sandals?|loafers?|heels|slippers?|socks?|bras?|gloves?|mitt(en)?s?|hats?|beanies?|helmets?|bindings?)\b|[衣裤裙鞋靴衫袜帽恤]|外套|夹克|[服男女童]装|羽绒服|手套/i;
const NOT_FOR_PEOPLE = /\b(dogs?|cats?|pets?|dolls?|racks?|bags?)\b|宠物|洗衣|[衣鞋][柜架]/i;

/** What a row says its product is. */
export interface Goods {
  /** With the categories above it. */
  readonly category: string;
  /** Its name, tags and handle. */
  readonly words: string;
}

/** Whether a size is one that a shopper's profile could hold. */
export function isBodySize(size: string, goods: Goods, demographic: string): boolean {
  if (NOT_FOR_PEOPLE.test(goods.category || goods.words)) return false;
  if (LETTER_SIZE.test(size) && !/^\d ?[ls]$/i.test(size)) return true;
  return (
    (WORD_SIZE.test(size) || NUMBER_SIZE.test(size)) &&
    (demographic !== "" || WORN.test(`${goods.category} ${goods.words}`))
  );
}

const DEMOGRAPHICS: readonly (readonly [name: string, whole: RegExp, within: RegExp])[] = [
  [
    "Kids",
    /^(kids?|child(ren)?|toddler|infant|newborn|儿童)$/i,
    /\b(kids'?|children'?s|boys'?|girls'?)(?!\w)|童[装鞋]|[儿男女]童/i,
  ],
  ["Unisex", /^(unisex|u|中性|通用|男女通用)$/i, /\bunisex\b|男女/i],
  ["Women", /^(f|w|female|wom[ae]n['’]?s?|ladies|damen|女[士性]?)$/i, /\b(women['’]?s?|ladies)\b|女[士式款装鞋]/i],
  ["Men", /^(m|male|m[ae]n['’]?s?|herren|男[士性]?)$/i, /\bmen['’]?s?\b|男[士式款装鞋]/i],
];

/** Men, Women, Unisex or Kids, as tasks spell them. Any other word stays as it is. */
export function demographicCalled(word: string): string {
  return DEMOGRAPHICS.find(([, whole]) => whole.test(word))?.[0] ?? word;
}

/** Whom a product is for, if its words name just one group. */
export function demographicIn({ category, words }: Goods): string {
  const [only, another] = DEMOGRAPHICS.filter(([, , within]) => within.test(`${category} ${words}`));
  return only && !another ? only[0] : "";
}

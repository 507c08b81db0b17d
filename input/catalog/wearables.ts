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
  return (WORD_SIZE.test(size) || NUMBER_SIZE.test(size)) && (demographic !== "" || isWorn(goods));
}

export function isWorn({ category, words }: Goods): boolean {
  return WORN.test(`${category} ${words}`);
}

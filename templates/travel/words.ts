import type { Language } from "../../model/language.js";
import { formatMoney, toCents, YUAN } from "../../model/money.js";
import { type Phrase, plainest, say, series } from "../grammar.js";
import type { Voice } from "./kind.js";

export const we = ({ people }: Voice): string => (people === 1 ? "I" : "we");
export const We = ({ people }: Voice): string => (people === 1 ? "I" : "We");
export const us = ({ people }: Voice): string => (people === 1 ? "me" : "us");
export const our = ({ people }: Voice): string => (people === 1 ? "my" : "our");
export const 我们 = ({ people }: Voice): string => (people === 1 ? "我" : "我们");

export const inRegister = ({ register }: Voice, polite: Phrase, casual: Phrase): Phrase =>
  register === "casual" ? casual : polite;

/** Before a verb. None is as weak as "would prefer to", which would make a constraint optional. */
export const weWantTo = (voice: Voice): Phrase =>
  inRegister(
    voice,
    say`${we(voice)}{ want|'d like| would like| need| plan| have decided} to`,
    say`${we(voice)}{ want|'d like| really want| need|'ve got|'ve decided} to`,
  );
export const 想 = (voice: Voice): Phrase => inRegister(voice, say`{想|希望|打算|计划}`, say`{想|要|打算|准备}`);
export const 请 = (voice: Voice): Phrase =>
  inRegister(
    voice,
    say`{请|麻烦|请帮${我们(voice)}|麻烦帮忙|烦请}`,
    say`{帮${我们(voice)}|给${我们(voice)}|记得|麻烦|帮忙}`,
  );

export const CHEAPEST = say`{cheapest|least expensive|lowest-priced}`;
export const BEST_RATED = say`{highest-rated|best-rated|top-rated}`;
export const BEST_RATING = say`the {highest|best|top} rating`;
export const AT_MOST = say`{no more than|at most}`;
export const 最便宜 = say`{最便宜|价格最低|价钱最低}`;
export const 评分最高 = say`{评分最高|评分排第一|打分最高}`;
export const 不超过 = say`{不能超过|不要超过|不得超过|不能高于}`;
export const 里 = say`{里|中|当中|里面}`;

export function quoted(name: string, language: Language): string {
  return language === "zh" ? `“${name}”` : `"${name}"`;
}

export const listed = (items: readonly string[], language: Language): string => plainest(series(items, language));

export function withArticle(noun: string): string {
  return `${/^[aeio]|^u(?!ni)/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** `amount` is in the currency's units. */
export function money(amount: number, { language, currency }: Voice): string {
  return language === "zh" && currency.code === YUAN.code ? `${amount}元` : formatMoney(toCents(amount), currency);
}

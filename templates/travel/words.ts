import type { Language } from "../../model/language.js";
import { formatMoney, toCents, YUAN } from "../../model/money.js";
import type { Voice } from "./kind.js";

export const we = ({ people }: Voice): string => (people === 1 ? "I" : "we");
export const We = ({ people }: Voice): string => (people === 1 ? "I" : "We");
export const our = ({ people }: Voice): string => (people === 1 ? "my" : "our");
export const 我们 = ({ people }: Voice): string => (people === 1 ? "我" : "我们");

export function quoted(name: string, language: Language): string {
  return language === "zh" ? `“${name}”` : `"${name}"`;
}

/** "A, B and C", or "A、B和C". */
export function listed(items: readonly string[], language: Language): string {
  const [comma, and] = language === "zh" ? ["、", "和"] : [", ", " and "];
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(comma)}${and}${items.at(-1)}`;
}

export function withArticle(noun: string): string {
  return `${/^[aeio]|^u(?!ni)/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** `amount` is in the currency's units. */
export function money(amount: number, { language, currency }: Voice): string {
  return language === "zh" && currency.code === YUAN.code ? `${amount}元` : formatMoney(toCents(amount), currency);
}

/** Every frame filled with every phrase. The first is made of the first of each. */
export function framed(phrases: readonly string[], frames: (phrase: string) => readonly string[]): string[] {
  return phrases.flatMap(frames);
}

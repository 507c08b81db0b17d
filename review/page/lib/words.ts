import type { Language } from "../../../model/language.js";
import { type Cents, type Currency, formatMoney } from "../../../model/money.js";
import type { Session } from "../../api.js";

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: "English", zh: "中文" };
export const LANGUAGE_TAGS: Readonly<Record<Language, string>> = { en: "en", zh: "zh-Hans" };

export function figure(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "level2" reads "Level 2", and "days5" reads "5 days". */
export function groupName(group: string): string {
  const [, word, number] = /^([a-z]+)(\d+)$/.exec(group) ?? [];
  if (!word) return group;
  return word.endsWith("s") ? `${number} ${word}` : `${titled(word)} ${number}`;
}

/** "depart_date" reads "Depart date". */
export function titled(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** Writes the known names in a message as the forms do. Other words with an underscore may be someone's data. */
export function plainWords(forms: Session["forms"]): (message: string) => string {
  const kinds = Object.values(forms).flatMap((form) => form.kinds);
  const parameters = [...Object.values(forms).map(({ skeleton }) => skeleton), ...kinds.map((it) => it.parameters)];
  const names = new Set([...kinds.map(({ kind }) => kind), ...parameters.flatMap(Object.keys)]);
  return (message) =>
    message.replace(/("?)\b([a-z]+(?:_[a-z\d]+)+)\b\1/g, (found, _quote, name) =>
      names.has(name) ? `“${titled(name)}”` : found,
    );
}

/** Rounded up, because it is a bound. */
export function boundInPercent(share: number): string {
  return `${(Math.ceil(share * 1000) / 10).toFixed(1)}%`;
}

/** Writes amounts that stand under one another: if any has cents, all show them. */
export function moneyColumn(amounts: readonly Cents[], currency: Currency): (cents: Cents) => string {
  const padding = amounts.some((cents) => cents % 100 !== 0) ? ".00" : "";
  return (cents) => formatMoney(cents, currency).replace("-", "−") + (cents % 100 === 0 ? padding : "");
}

export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

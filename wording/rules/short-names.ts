import type { Literal } from "../../model/wish.js";

export type Name = Extract<Literal, { type: "name" }>;

/** Each row names one thing. */
const SAME_THING: readonly (readonly string[])[] = [
  ["中国国际航空", "国航"],
  ["东方航空", "东航"],
  ["南方航空", "南航"],
  ["海南航空", "海航"],
  ["厦门航空", "厦航"],
  ["四川航空", "川航"],
  ["深圳航空", "深航"],
  ["山东航空", "山航"],
  ["吉祥航空", "吉祥"],
  ["Juneyao Airlines", "Juneyao"],
  ["锦江之星", "锦江"],
  ["Jinjiang Inn", "Jinjiang"],
  ["公务舱", "商务舱"],
  ["Business Seat", "business class"],
  ["High-Speed Train", "high-speed", "bullet train"],
  ["日本料理", "日料", "日本菜", "日式料理"],
  ["烧烤", "撸串"],
  ["Home Cooking", "home-style", "home-cooked"],
  ["Vegetarian", "veggie"],
  ["Theme Park", "amusement park"],
  ["空客", "空中客车"],
  ["湖北菜", "鄂菜"],
  ["湖南菜", "湘菜"],
  ["四川菜", "川菜"],
  ["广东菜", "粤菜"],
  ["山东菜", "鲁菜"],
  ["Economy Class", "economy", "coach"],
  ["Electric Multiple Unit", "EMU"],
  [
    "All Seasons",
    "any season",
    "every season",
    "four seasons",
    "whatever the season",
    "throughout the year",
    "season: all",
    "season: any",
  ],
];

/** The last word that people leave off, since the sentence says what sort of thing is meant. */
const ENDINGS: Readonly<Record<string, RegExp>> = {
  cuisine_type: / (?:Cuisine|Restaurant|Food)$|(?<=..)(?:[馆厅店]|酒楼)$/,
  brand: / Hotels?$|(?<=..)酒店$/,
  // "Xiamen" alone is the city.
  airline: /(?<=\S \S+) Air(?:lines|ways)$|(?<= Air)lines$/,
  attraction_type: / Experience$/,
};

/** Other ways to say a name, none of which could be another name of its sort. */
export function shortNames({ text, about = "" }: Name): string[] {
  const same = SAME_THING.find((row) => row.includes(text)) ?? [];
  const short = Object.hasOwn(ENDINGS, about) ? text.replace(ENDINGS[about] ?? "", "") : text;
  const [head, note] = partsOfName(text) ?? [];
  // 四川菜(川菜) gives one name twice.
  const glossed = head && note && head.endsWith(note) ? [head, note] : [];
  return [...same, short, ...glossed].filter((name) => name !== text);
}

/** A name and its bracketed branch or style. */
export function partsOfName(text: string): [string, string] | undefined {
  const [, head, note] = /^(.+?) ?[(（](.+)[)）]$/.exec(text) ?? [];
  return head && note ? [head, note] : undefined;
}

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
];

/** The last word that people leave off, since the sentence says what sort of thing is meant. */
const ENDINGS: Readonly<Record<string, RegExp>> = {
  cuisine_type: / (?:Cuisine|Restaurant|Food)$|(?<=..)(?:[馆厅店]|酒楼)(?=$|[(（])/,
  brand: / Hotels?$|(?<=..)酒店$/,
  // "Xiamen" alone is the city.
  airline: /(?<=\S \S+) Air(?:lines|ways)$|(?<= Air)lines$/,
  seat_class: /(?<= Class) Seat$/,
  attraction_type: / Experience$/,
};

/** Other ways to say a name, none of which could be another name of its sort. */
export function shortNames(text: string, about: string): string[] {
  const same = SAME_THING.find((row) => row.includes(text)) ?? [];
  const short = Object.hasOwn(ENDINGS, about) ? text.replace(ENDINGS[about] ?? "", "") : text;
  const [, head, note] = /^(.+?) ?[(（](.+)[)）]$/.exec(text) ?? [];
  // 四川菜(川菜) gives one name twice.
  const glossed = head && note && head.endsWith(note) ? [head, note] : [];
  return [...same, short, ...glossed].filter((name) => name !== text);
}

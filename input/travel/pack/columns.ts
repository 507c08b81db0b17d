import { basename, extname } from "node:path";
import type { InputProblem } from "../../../model/errors.js";
import type { Language } from "../../../model/language.js";
import type { Sheet } from "./sheet.js";

/** Each field of a pack's files, with the other headers that mean it, the likeliest first. */
const SYNONYMS = {
  name: "hotel name, restaurant name, attraction name, place name, poi name, station name, city name, place, title, hotel, restaurant, attraction, sight, station, venue, nom, nombre, nome, 名称, 名字, 酒店名称, 景点名称, 餐厅名称, 地点, 酒店, 景点, 餐厅",
  city: "town, city name, ville, stadt, ciudad, città, 城市, 所在城市",
  type: "kind, poi type, place type, mode, transport, typ, tipo, 类型, 种类, 交通方式",
  category: "attraction type, subtype, sub category, 类别, 分类, 景点类型",
  latitude: "lat, y, breitengrad, latitud, 纬度",
  longitude: "lon, lng, long, x, längengrad, longitud, 经度",
  coordinates: "coords, lat lon, lat lng, lat long, latitude longitude, gps, position, 坐标",
  time_zone: "tz, zone, 时区",
  trains_to: "train to, rail to, 火车可达",
  code: "station code, iata, iata code, 代码",
  address: "street address, street, adresse, dirección, 地址",
  description: "about, summary, 描述, 简介, 介绍",
  stars: "star, hotel star, star rating, hotel class, étoiles, sterne, 星级",
  price:
    "price per night, nightly rate, ticket price, price per person, average price, avg price, entry fee, entrance fee, admission, ticket, fare, cost, rate, prix, preis, precio, 价格, 房价, 门票, 人均, 人均消费, 票价, 费用",
  rating: "score, review score, guest rating, bewertung, 评分",
  renovated: "decoration time, renovation year, year renovated, 装修时间, 装修年份",
  brand: "chain, 品牌",
  services: "amenities, facilities, 服务, 设施",
  cuisine: "cuisines, food, küche, 菜系",
  tags: "features, 标签",
  opens: "open, opening time, opening, opens at, open time, open from, 开门时间, 开始时间",
  closes: "close, closing time, closing, closes at, close time, open until, 关门时间, 关闭时间, 结束时间",
  hours: "opening hours, business hours, open hours, öffnungszeiten, horaires, 营业时间, 开放时间",
  closed_on: "closed, closing dates, closing days, closed days, days closed, 闭馆日, 休息日",
  min_hours: "min visit hours, shortest visit, 最短游览时间",
  max_hours: "max visit hours, longest visit, 最长游览时间",
  visit_hours: "visit length, visit duration, 游览时长, 建议游览时间",
  origin: "origin city, from city, departure city, 出发城市",
  destination: "destination city, to city, arrival city, 到达城市",
  from: "dep station name, from station, departure station, departure airport, start, 出发站, 起点, 出发地",
  to: "arr station name, to station, arrival station, arrival airport, end, 到达站, 终点, 目的地",
  from_code: "dep station code",
  to_code: "arr station code",
  journey: "route index, journey id",
  date: "dep date, 日期",
  departs: "departure, departure time, depart, dep, dep time, dep datetime, leaves, 出发时间",
  arrives: "arrival, arrival time, arrive, arr, arr time, arr datetime, 到达时间",
  number: "train no, flight no, train number, flight number, train, flight, no, service, 车次, 航班号, 航班",
  carrier: "airline, train type, operator, 航空公司, 车型",
  class: "seat class, cabin, 座位等级, 舱位, 席别",
  seats: "seat status, seats left, 余票",
  aircraft: "equip type, 机型",
  aircraft_size: "equip size",
  manufacturer: "maker, 制造商",
  meters: "distance meters, distance m, metres, 距离米",
  kilometers: "distance km, km, kilometres, 公里, 距离公里",
  distance: "距离",
  minutes: "duration minutes, duration, time, travel time, min, 分钟, 时长, 耗时",
  kilometers_per_hour: "speed",
  base_fare: "起步价",
  fare_per_kilometer: "fare per km",
  meters_in_base_fare: "",
  long_ride_meters: "",
  long_ride_surcharge: "",
  detour: "",
  longest_walk_meters: "",
  walk_kilometers_per_hour: "",
  pickup_minutes: "",
  fewest_minutes: "",
  synthesised: "synthesized",
} as const;

export type Field = keyof typeof SYNONYMS;
export const FIELDS = Object.keys(SYNONYMS) as Field[];

function fold(header: string): string {
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A header's meanings, with a rank: where two columns mean one field, the lower rank is read. */
const MEANINGS = new Map<string, { field: Field; rank: number }>();
for (const field of FIELDS) {
  for (const [rank, word] of [field, ...SYNONYMS[field].split(", ").filter(Boolean)].entries()) {
    if (rank === 0 || !MEANINGS.has(fold(word))) MEANINGS.set(fold(word), { field, rank });
  }
}

const LANGUAGE_MARKS: Readonly<Record<Language, RegExp>> = {
  en: /[\s_(-]+(?:en|english)\)?$|^english\s|^英文/i,
  zh: /[\s_(-]+(?:zh|cn|chinese)\)?$|^chinese\s|^中文/i,
};
/** "Price (€)", "price_eur". */
const UNIT = /\s*[([（].*[)\]）]\s*$|[\s_]+(?:in\s)?(?:eur|usd|gbp|cny|rmb|jpy|chf)$/i;

function meaningOf(header: string): { field: Field; rank: number; language?: Language } | undefined {
  const lookUp = (text: string): ReturnType<typeof MEANINGS.get> => MEANINGS.get(fold(text === "名" ? "name" : text));
  for (const [language, mark] of Object.entries(LANGUAGE_MARKS) as [Language, RegExp][]) {
    const meaning = mark.test(header) ? lookUp(header.replace(mark, "")) : undefined;
    if (meaning) return { ...meaning, language };
  }
  return lookUp(header) ?? lookUp(header.replace(UNIT, ""));
}

/** Where each field lies in a sheet. A text field may have a column for each language. */
export interface Columns {
  readonly sheet: Sheet;
  readonly at: ReadonlyMap<Field, Readonly<Partial<Record<Language | "any", number>>>>;
  readonly unread: readonly string[];
  readonly problems: readonly InputProblem[];
}

/** `mapping` gives the header for a field ("price", "name_zh") where the sheet's own is not a usual one. */
export function columnsOf(sheet: Sheet, mapping: Readonly<Record<string, string>> = {}): Columns {
  const at = new Map<Field, Partial<Record<Language | "any", number>>>();
  const problems: InputProblem[] = [];
  const unread: string[] = [];
  const meanings = sheet.header.map((header, index) => {
    const mapped = Object.entries(mapping).find(([, theirs]) => fold(theirs) === fold(header))?.[0];
    const meaning = meaningOf(mapped ?? header.trim());
    return { header, index, meaning, rank: mapped ? -1 : (meaning?.rank ?? 0) };
  });
  for (const { header, index, meaning, rank } of meanings.toSorted((a, b) => a.rank - b.rank)) {
    const slots = (meaning && at.get(meaning.field)) ?? {};
    const taken = meanings[slots[meaning?.language ?? "any"] ?? -1];
    if (meaning && !taken) at.set(meaning.field, { ...slots, [meaning.language ?? "any"]: index });
    else if (taken?.rank === rank) {
      const cause = `the columns "${taken.header}" and "${header}" both give the ${meaning?.field}`;
      problems.push({ file: sheet.file, place: "header", cause, fix: "Remove or rename one." });
    } else if (header.trim()) unread.push(header);
  }
  return { sheet, at, unread, problems };
}

/** What a sheet is called: its name in its workbook, or its file's. */
export function titleOf({ file, sheet }: Sheet): string {
  return sheet ?? basename(file, extname(file));
}

export type Role = "cities" | "places" | "journeys" | "roads" | "taxis";

export function roleOf(sheet: Sheet, { at }: Columns): Role | undefined {
  const has = (...fields: Field[]): boolean => fields.some((field) => at.has(field));
  if (has("departs") && has("arrives")) return "journeys";
  if (has("kilometers_per_hour") && has("base_fare")) return "taxis";
  if (has("from", "origin") && has("to", "destination") && has("meters", "kilometers", "distance", "minutes"))
    return "roads";
  const located = (has("latitude") && has("longitude")) || has("coordinates");
  const ofCities = /^(?:cities|city|towns|城市)$/i.test(titleOf(sheet).trim()) || has("time_zone", "trains_to");
  if (has("name", "city") && !has("type", "category") && (ofCities || (located && !has("name")))) return "cities";
  return located && has("name") ? "places" : undefined;
}

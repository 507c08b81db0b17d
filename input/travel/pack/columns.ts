import { basename, extname } from "node:path";
import { LANGUAGES, type Language } from "../../../model/language.js";
import { oncePer } from "../../../model/once.js";
import { cellOf, type Mapping, type Table } from "../../../model/table.js";
import { findColumns, foldHeading, splitHeading } from "../../tables/columns.js";
import { pointIn } from "./coordinates.js";

/** Each field of a pack's files, with the other headers that mean it, the likeliest first. */
const SYNONYMS = {
  name: "hotel name, restaurant name, attraction name, place name, poi name, business name, venue name, property name, station name, place, title, hotel, restaurant, attraction, sight, station, venue, nom, nombre, nome, 名称, 名字, 酒店名称, 景点名称, 餐厅名称, 店名, 店铺名称, 商户名称, 商家名称, 门店名称, 景区名称, 饭店名称, 酒店名, 景点名, 餐厅名, 地点, 酒店, 景点, 餐厅",
  city: "town, city name, ville, stadt, ciudad, città, 城市, 所在城市",
  type: "kind, poi type, place type, mode, transport, typ, tipo, 类型, 种类, 交通方式",
  category: "attraction type, subtype, sub category, 类别, 分类, 景点类型",
  latitude: "lat, breitengrad, latitud, 纬度",
  longitude: "lon, lng, long, längengrad, longitud, 经度",
  coordinates:
    "coords, lat lon, lat lng, lat long, latitude longitude, lon lat, lng lat, long lat, longitude latitude, gps, location, 坐标, 经纬度, 经纬度坐标, 纬经度",
  time_zone: "tz, 时区",
  trains_to: "train to, rail to, 火车可达",
  train_boarding: "train boarding minutes, train boarding time",
  flight_boarding: "flight boarding minutes, flight boarding time",
  code: "station code, iata, iata code, 代码",
  address: "street address, street, adresse, dirección, 地址",
  description: "about, summary, 描述, 简介, 介绍",
  stars: "star, hotel star, star rating, hotel class, étoiles, sterne, 星级, 酒店星级",
  price:
    "price per night, nightly rate, ticket price, price per person, average price, avg price, entry fee, entrance fee, admission, ticket, fare, cost, rate, prix, preis, precio, 价格, 房价, 门票, 人均, 人均消费, 票价, 费用, 门票价格, 人均价格, 参考价, 均价, 最低价, 起价, lowest price, price from, room rate",
  currency: "currency code, price currency, 币种, 货币",
  price_level: "price range, price tier, price band, 价位, 价格区间",
  rating: "score, review score, guest rating, average rating, bewertung, 评分, 综合评分, 用户评分, 点评分, 口味评分",
  renovated: "decoration time, renovation year, year renovated, 装修时间, 装修年份",
  brand: "chain, 品牌",
  services: "amenities, facilities, 服务, 设施, 酒店设施, 设施服务",
  cuisine: "cuisines, food, küche, 菜系",
  tags: "features, 标签, 特色",
  opens: "open, opening time, opening, opens at, open time, open from, 开门时间, 开始时间",
  closes: "close, closing time, closing, closes at, close time, open until, 关门时间, 关闭时间, 结束时间",
  hours:
    "opening hours, opening times, hours of operation, business hours, open hours, öffnungszeiten, horaires, 营业时间, 开放时间",
  closed_on: "closed, closing dates, closing days, closed days, days closed, 闭馆日, 休息日",
  min_hours: "min visit hours, shortest visit, 最短游览时间",
  max_hours: "max visit hours, longest visit, 最长游览时间",
  visit_hours:
    "visit length, visit duration, suggested duration, recommended duration, time needed, 游览时长, 建议游览时间, 建议游览时长, 游玩时长, 游玩时间, 建议游玩时长, 建议游玩时间",
  origin: "origin city, from city, departure city, 出发城市",
  destination: "destination city, dest, dest city, to city, arrival city, 到达城市",
  from: "dep station name, from station, departure station, departure airport, start, 出发站, 起点, 出发地",
  to: "arr station name, to station, arrival station, arrival airport, end, 到达站, 终点, 目的地",
  from_code: "dep station code",
  to_code: "arr station code",
  journey: "route index, journey id",
  date: "dep date, 日期",
  departs:
    "departure, departure time, depart, dep, dep time, dep datetime, leaves, 出发时间, 发车时间, 开车时间, 起飞时间",
  arrives: "arrival, arrival time, arrive, arr, arr time, arr datetime, 到达时间, 到站时间, 降落时间",
  number: "train no, flight no, train number, flight number, train, flight, no, service, 车次, 航班号, 航班",
  carrier: "airline, operator, 航空公司",
  train_type: "type of train, train category, 车型, 列车类型",
  runs_on: "runs, days of operation, operating days, running days, 班期",
  first_date: "valid from, start date",
  last_date: "valid until, valid to, end date",
  not_on: "",
  also_on: "",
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

// biome-ignore format: a list
const WORDED: readonly Field[] = [
  "name", "city", "category", "address", "description", "brand", "services", "cuisine", "tags", "origin", "destination",
  "from", "to", "carrier", "train_type", "class", "aircraft_size", "manufacturer",
];

/** How a header says that it is in a language. */
const LANGUAGE_MARKS: Readonly<Record<Language, readonly string[]>> = {
  en: ["* en", "* english", "english *", "英文*", "* 英文"],
  zh: ["* zh", "* cn", "* chinese", "chinese *", "中文*", "* 中文"],
};

function headersFor(field: Field): string[] {
  return [field, ...SYNONYMS[field].split(", ").filter(Boolean)];
}

/** Marked columns come first, or "Name (zh)" would be taken for plain "Name". */
const HEADERS: Readonly<Record<string, readonly string[]>> = Object.fromEntries([
  ...WORDED.flatMap((field) =>
    LANGUAGES.map((language) => [
      `${field}_${language}`,
      [...headersFor(field), ...(field === "name" ? ["名"] : [])].flatMap((word) =>
        LANGUAGE_MARKS[language].map((mark) => mark.replace("*", word)),
      ),
    ]),
  ),
  ...(Object.keys(SYNONYMS) as Field[]).map((field) => [field, headersFor(field)]),
]);

/** What a mapping may name. */
export const FIELDS: readonly string[] = Object.keys(HEADERS);

/** Where each field lies in a sheet. A text field may have a column for each language. */
export interface Columns {
  readonly sheet: Table;
  readonly at: ReadonlyMap<Field, Readonly<Partial<Record<Language | "any", number>>>>;
  readonly unread: readonly string[];
}

const folded = oncePer((headers: typeof HEADERS) =>
  Object.entries(headers).map(([field, words]) => [field, words.map(foldHeading)] as const),
);

/** "Location" is as often a district, or a shelf in a shop, as a point. */
function isVagueLocation(sheet: Table, column: number): boolean {
  if (foldHeading(splitHeading(sheet.header[column] ?? "").name) !== "location") return false;
  return !sheet.rows.some((row) => pointIn(cellOf(row, column))?.every((degrees) => !Number.isInteger(degrees)));
}

/** Throws `InputError` if two columns have one heading. */
export function columnsOf(sheet: Table, mapping: Mapping = {}): Columns {
  // Most of the thousands of headers that are known can be ruled out at once.
  const present = new Set(sheet.header.flatMap((heading) => [heading, splitHeading(heading).name]).map(foldHeading));
  const likely = folded(HEADERS).map(([field, words]) => [field, words.filter((word) => present.has(word))]);
  const found = findColumns<string>(sheet, Object.fromEntries(likely), mapping);
  if (found.coordinates !== undefined && !mapping.coordinates && isVagueLocation(sheet, found.coordinates))
    delete found.coordinates;
  const at = new Map<Field, Partial<Record<Language | "any", number>>>();
  for (const [key, column] of Object.entries(found)) {
    const language = LANGUAGES.find((one) => key.endsWith(`_${one}`));
    const field = (language ? key.slice(0, -language.length - 1) : key) as Field;
    at.set(field, { ...at.get(field), [language ?? "any"]: column });
  }
  // Of a road it is the ride, and of a place the visit.
  const duration = at.get("minutes");
  const isOfVisit = duration && !at.has("visit_hours") && roleOf({ sheet, at, unread: [] }) === "places";
  if (isOfVisit && /^(?:duration|时长)$/i.test(splitHeading(sheet.header[duration.any ?? -1] ?? "").name.trim())) {
    at.set("visit_hours", duration);
    at.delete("minutes");
  }
  const taken = new Set(Object.values(found));
  return { sheet, at, unread: sheet.header.filter((heading, column) => heading && !taken.has(column)) };
}

/** The first of a field's columns. */
export function columnOf({ at }: Columns, field: Field | undefined): number | undefined {
  return Object.values((field && at.get(field)) ?? {})[0];
}

export function headingOf(columns: Columns, field: Field): string {
  return columns.sheet.header[columnOf(columns, field) ?? -1] ?? "";
}

/** Only a longitude is ever beyond 90. Where the figures don't tell, the heading does: 经纬度 has the longitude first. */
export const putsLongitudeFirst = oncePer((columns: Columns): boolean => {
  const cells = columns.sheet.rows.map((row) => cellOf(row, columnOf(columns, "coordinates"))).filter(Boolean);
  const mostly = (isTurned: boolean): boolean =>
    cells.filter((cell) => Math.abs(pointIn(cell, isTurned)?.[1] ?? 0) > 90).length > cells.length / 2;
  const heading = headingOf(columns, "coordinates");
  return mostly(true) || (!mostly(false) && /^(?:(?!lat|纬).)*(?:lon|lng|经).*(?:lat|纬)/i.test(heading));
});

/** What a sheet is called: its name in its workbook, or its file's. */
export function titleOf({ file, sheet }: Table): string {
  return sheet ?? basename(file, extname(file));
}

export type Role = "cities" | "places" | "journeys" | "roads" | "taxis" | "prices";

export function roleOf({ sheet, at }: Columns): Role | undefined {
  const has = (...fields: Field[]): boolean => fields.some((field) => at.has(field));
  if (has("departs") && has("arrives")) return "journeys";
  // A timetable that lacks one of its times may have lengths of journeys, and is no list of roads for that.
  if (has("departs", "arrives") && has("from", "origin")) return undefined;
  if (has("kilometers_per_hour") && has("base_fare")) return "taxis";
  if (has("from", "origin") && has("to", "destination") && has("meters", "kilometers", "distance", "minutes"))
    return "roads";
  const located = (has("latitude") && has("longitude")) || has("coordinates");
  const namesOne = (has("city") && has("name")) || (has("origin") && has("number"));
  if (has("date") && has("price") && namesOne && !located) return "prices";
  const ofCities = /^(?:cities|city|towns|城市)$/i.test(titleOf(sheet).trim()) || has("time_zone", "trains_to");
  // Places under an unknown heading for their names have a city and coordinates too.
  const isOfPlaces = (): boolean => {
    const cities = sheet.rows.map((row) => cellOf(row, Object.values(at.get("city") ?? {})[0]));
    return has("price", "cuisine", "hours", "opens", "stars", "address") || new Set(cities).size <= cities.length / 2;
  };
  if (has("name", "city") && !has("type", "category") && (ofCities || (located && !has("name") && !isOfPlaces())))
    return "cities";
  return located && has("name") ? "places" : undefined;
}

import type { City } from "../../model/travel/pack.js";
import { term } from "../../model/travel/vocabulary.js";

// biome-ignore format: one row to a line
const GATEWAYS = [
  ["London", "伦敦", "Europe/London", "Heathrow", "希思罗", "LHR", 51.47, -0.454],
  ["Frankfurt", "法兰克福", "Europe/Berlin", "Frankfurt", "法兰克福", "FRA", 50.038, 8.562],
  ["Madrid", "马德里", "Europe/Madrid", "Barajas", "巴拉哈斯", "MAD", 40.472, -3.563],
  ["Istanbul", "伊斯坦布尔", "Europe/Istanbul", "Istanbul", "伊斯坦布尔", "IST", 41.262, 28.742],
  ["Dubai", "迪拜", "Asia/Dubai", "Dubai International", "迪拜国际", "DXB", 25.253, 55.366],
  ["Delhi", "德里", "Asia/Kolkata", "Indira Gandhi International", "英迪拉·甘地国际", "DEL", 28.556, 77.1],
  ["Singapore", "新加坡", "Asia/Singapore", "Changi", "樟宜", "SIN", 1.364, 103.991],
  ["Tokyo", "东京", "Asia/Tokyo", "Haneda", "羽田", "HND", 35.549, 139.78],
  ["Sydney", "悉尼", "Australia/Sydney", "Kingsford Smith", "金斯福德·史密斯", "SYD", -33.946, 151.177],
  ["Auckland", "奥克兰", "Pacific/Auckland", "Auckland", "奥克兰", "AKL", -37.008, 174.785],
  ["Johannesburg", "约翰内斯堡", "Africa/Johannesburg", "O. R. Tambo International", "坦博国际", "JNB", -26.137, 28.241],
  ["Nairobi", "内罗毕", "Africa/Nairobi", "Jomo Kenyatta International", "乔莫·肯雅塔国际", "NBO", -1.319, 36.928],
  ["Lagos", "拉各斯", "Africa/Lagos", "Murtala Muhammed International", "穆尔塔拉·穆罕默德国际", "LOS", 6.577, 3.321],
  ["New York", "纽约", "America/New_York", "Kennedy International", "肯尼迪国际", "JFK", 40.641, -73.778],
  ["Chicago", "芝加哥", "America/Chicago", "O'Hare International", "奥黑尔国际", "ORD", 41.974, -87.907],
  ["Los Angeles", "洛杉矶", "America/Los_Angeles", "Los Angeles International", "洛杉矶国际", "LAX", 33.942, -118.408],
  ["Mexico City", "墨西哥城", "America/Mexico_City", "Benito Juárez International", "贝尼托·华雷斯国际", "MEX", 19.436, -99.072],
  ["Bogotá", "波哥大", "America/Bogota", "El Dorado International", "埃尔多拉多国际", "BOG", 4.702, -74.147],
  ["São Paulo", "圣保罗", "America/Sao_Paulo", "Guarulhos International", "瓜鲁柳斯国际", "GRU", -23.436, -46.473],
] as const;

/** Real airports round the world, so that a lone city far from China has somewhere to be reached from. */
export function gatewayCities(): City[] {
  return GATEWAYS.map(([en, zh, timeZone, airportEn, airportZh, code, latitude, longitude]) => {
    const name = term(`${airportEn} Airport`, `${airportZh}机场`);
    const airport = { mode: "flight", name, code, position: { latitude, longitude }, timeZone } as const;
    return { name: term(en, zh), timeZone, stations: [airport], rail: { to: [] } };
  });
}

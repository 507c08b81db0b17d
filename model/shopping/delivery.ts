import { z } from "zod";
import { fold, type Product } from "./product.js";

export const shippingSchema = z.strictObject({
  /** The places in each zone. */
  zones: z.record(z.string(), z.array(z.string().min(1)).min(1)),
  /** From one zone to another. */
  days: z.record(z.string(), z.record(z.string(), z.int().min(0))),
  /** Days added, once, when either end is this place. */
  remote: z.record(z.string(), z.int().min(0)).default({}),
  /** Days added by a carrier; negative for a fast one. Others add none. */
  carriers: z.record(z.string(), z.int()).default({}),
  /** Other names of places. */
  aliases: z.record(z.string(), z.string()).default({}),
});

export type Shipping = Readonly<z.infer<typeof shippingSchema>>;

const REGIONS: readonly (readonly [zone: string, provinces: string, days: readonly number[]])[] = [
  ["N", "Beijing 北京,Tianjin 天津,Hebei 河北,Shanxi 山西,Inner Mongolia 内蒙古", [1, 2, 2, 2, 3, 3, 3]],
  ["NE", "Liaoning 辽宁,Jilin 吉林,Heilongjiang 黑龙江", [2, 1, 3, 3, 4, 4, 4]],
  [
    "E",
    "Shanghai 上海,Jiangsu 江苏,Zhejiang 浙江,Anhui 安徽,Fujian 福建,Jiangxi 江西,Shandong 山东",
    [2, 3, 1, 2, 2, 3, 4],
  ],
  ["C", "Henan 河南,Hubei 湖北,Hunan 湖南", [2, 3, 2, 1, 2, 2, 3]],
  ["S", "Guangdong 广东,Guangxi 广西,Hainan 海南,Hong Kong 香港,Macau 澳门,Taiwan 台湾", [3, 4, 2, 2, 1, 3, 4]],
  ["SW", "Sichuan 四川,Chongqing 重庆,Guizhou 贵州,Yunnan 云南,Tibet 西藏", [3, 4, 3, 2, 3, 1, 3]],
  ["NW", "Shaanxi 陕西,Gansu 甘肃,Qinghai 青海,Ningxia 宁夏,Xinjiang 新疆", [3, 4, 4, 3, 4, 3, 1]],
];

function namePairs(provinces: string): [chinese: string, pinyin: string][] {
  return provinces.split(",").map((pair) => {
    const space = pair.lastIndexOf(" ");
    return [pair.slice(space + 1), pair.slice(0, space)];
  });
}

export const OFFICIAL_SHIPPING: Shipping = {
  zones: Object.fromEntries(REGIONS.map(([zone, provinces]) => [zone, namePairs(provinces).map(([, name]) => name)])),
  days: Object.fromEntries(
    REGIONS.map(([from, , days]) => [from, Object.fromEntries(REGIONS.map(([to], index) => [to, days[index] ?? 0]))]),
  ),
  remote: { Tibet: 2, Xinjiang: 2, Qinghai: 2, "Inner Mongolia": 2 },
  carriers: {
    "SF Express": -2,
    "JD Logistics": -1,
    "China Post": 2,
    Cainiao: 1,
    "YTO Express": 1,
    "ZTO Express": 1,
    "STO Express": 1,
    "Yunda Express": 1,
  },
  aliases: Object.fromEntries(REGIONS.flatMap(([, provinces]) => namePairs(provinces))),
};

export interface Place {
  readonly name: string;
  readonly zone: string;
  readonly extraDays: number;
}

function placeKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/province|city|\s+/g, "")
    .replace(/(省|市|(壮族|回族|维吾尔)?自治区|特别行政区)$/, "");
}

interface Lookup {
  /** By the exact name, which is quick, and by `placeKey`. */
  readonly places: ReadonlyMap<string, Place>;
  readonly shifts: ReadonlyMap<string, number>;
}

const lookups = new WeakMap<Shipping, Lookup>();

function lookupOf(shipping: Shipping): Lookup {
  const known = lookups.get(shipping);
  if (known) return known;
  const remote = new Map(Object.entries(shipping.remote).map(([name, days]) => [placeKey(name), days]));
  const places = new Map<string, Place>();
  for (const [zone, names] of Object.entries(shipping.zones)) {
    for (const name of names) {
      const place = { name, zone, extraDays: remote.get(placeKey(name)) ?? 0 };
      places.set(name, place).set(placeKey(name), place);
    }
  }
  for (const [alias, name] of Object.entries(shipping.aliases)) {
    const place = places.get(placeKey(name));
    if (place) places.set(placeKey(alias), place);
  }
  const shifts = new Map(Object.entries(shipping.carriers).map(([name, days]) => [fold(name), days]));
  lookups.set(shipping, { places, shifts });
  return { places, shifts };
}

export function placesOf(shipping: Shipping): string[] {
  return Object.values(shipping.zones).flat();
}

/** Ignores case, spaces and the words "province" and "city". Never guesses. */
export function findPlace(shipping: Shipping, name: string): Place | undefined {
  const { places } = lookupOf(shipping);
  return places.get(name) ?? places.get(placeKey(name));
}

/** Undefined when the product's origin or the destination is not a known place. */
export function deliveryDays(shipping: Shipping, product: Product, destination: string): number | undefined {
  if (!product.shipping_info) return undefined;
  const from = findPlace(shipping, product.shipping_info.origin);
  const to = findPlace(shipping, destination);
  const between = from && to && shipping.days[from.zone]?.[to.zone];
  if (!from || !to || between === undefined) return undefined;
  const shift = lookupOf(shipping).shifts.get(fold(product.shipping_info.provider)) ?? 0;
  return Math.max(1, between + Math.max(from.extraDays, to.extraDays) + shift);
}

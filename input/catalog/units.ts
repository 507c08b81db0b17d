export interface Unit {
  readonly symbol: string;
  /** Units of one scale convert exactly, by their factors. */
  readonly scale: string;
  readonly factor: number;
  /** Scales of one dimension convert too, by their bases. */
  readonly dimension: string;
  /** What a factor of 1 is in the dimension's metric scale. */
  readonly base: number;
  /** False for what is only counted, such as pieces. */
  readonly isMeasure: boolean;
}

/** One scale a line: its dimension and base, then each unit's factor, symbol and other spellings. */
const SCALES = `
  length 1: 1 mm 毫米 | 10 cm 厘米 公分 | 1000 m 米 metres meters metre meter | 1000000 km
  length 25.4: 1 in inch inches " ″ ” '' 英寸 寸 zoll | 12 ft feet foot ' ′ 英尺 | 36 yd yds yard yards
  mass 1: 1 mg 毫克 | 1000 g gram grams gr 克 | 500000 斤 | 1000000 kg kgs kilo kilos kilogram kilograms 千克 公斤
  mass 28349.523125: 1 oz ounce ounces 盎司 | 16 lb lbs pound pounds 磅
  volume 1: 1 ml 毫升 | 10 cl | 100 dl | 1000 L ltr litre litres liter liters 升
  volume 29.5735295625: 1 floz fluidounce fluidounces | 16 pint pints | 32 qt quart quarts | 128 gal gallon gallons
  data 1: 1 MB | 1000 GB | 1000000 TB
  power 1: 1 W watt watts 瓦 | 1000 kW
  frequency 1: 1 Hz | 1000 kHz | 1000000 MHz | 1000000000 GHz
  time 1: 1 min mins minutes 分钟 | 60 h hr hrs hour hours 小时
  age 1: 1 months month 个月 | 12 years year yr yrs 年
  energy 1: 1 Wh | 1000 kWh
  charge 1: 1 mAh 毫安 毫安时 | 1000 Ah
  bandwidth 1: 1 Mbps | 1000 Gbps`;
const LONE_UNITS = "% V ms dB dpi rpm MP lm nits psi bar °C °F ° days px MB/s gsm Nm ohm pcs cc ct 天 件 个 片";

const UNITS = new Map<string, Unit>([
  ...SCALES.trim()
    .split("\n")
    .flatMap((scale) => {
      const [head = "", entries = ""] = scale.trim().split(": ");
      const [dimension = "", base] = head.split(" ");
      return entries.split("|").flatMap((entry) => {
        const [factor, written = "", ...others] = entry.trim().split(" ");
        const symbol = written === "floz" ? "fl oz" : written;
        const unit = { symbol, scale: head, factor: Number(factor), dimension, base: Number(base), isMeasure: true };
        return [written, ...others].map((name): [string, Unit] => [name.toLowerCase(), unit]);
      });
    }),
  ...LONE_UNITS.split(" ").map((symbol): [string, Unit] => [symbol.toLowerCase(), loneUnit(symbol)]),
]);

/** A unit that converts to no other. */
export function loneUnit(symbol: string): Unit {
  return { symbol, scale: symbol, factor: 1, dimension: `of ${symbol}`, base: 1, isMeasure: false };
}

const BRITISH = new Map(
  Object.entries({ "fl oz": 1, pint: 20, qt: 40, gal: 160 }).map(([symbol, factor]): [string, Unit] => [
    symbol,
    { symbol, scale: "British volume", factor, dimension: "volume", base: 28.4130625, isMeasure: true },
  ]),
);

/** A British pint is a fifth larger than an American one. */
export function britishUnit(unit: Unit): Unit {
  return BRITISH.get(unit.symbol) ?? unit;
}

/** `attribute` settles the letters that mean several things: 8G of memory, 500 G of weight, a 5G network. */
export function unitNamed(text: string, attribute = ""): Unit | undefined {
  const name = text.toLowerCase().replace(/[ .-]/g, "");
  if (/^[gt]$/.test(name) && /memory|storage|ram|disk|ssd|内存|存储|硬盘/i.test(attribute))
    return UNITS.get(`${name}b`);
  if (text === "G" && !/weight|重/i.test(attribute)) return undefined;
  return UNITS.get(name);
}

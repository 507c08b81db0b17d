export interface Unit {
  readonly symbol: string;
  /** Units of one scale convert exactly, by their factors. */
  readonly scale: string;
  readonly factor: number;
}

/** One scale a line: each unit's factor, symbol and other spellings. */
const SCALES = `
  1 mm 毫米 | 10 cm 厘米 公分 | 1000 m 米 metres meters metre meter | 1000000 km
  1 in inch inches " ″ ” '' 英寸 寸 zoll | 12 ft feet foot
  1 mg | 1000 g gram grams gr 克 | 1000000 kg kgs kilogram kilograms 千克 公斤
  1 oz ounce ounces | 16 lb lbs pound pounds
  1 ml 毫升 | 10 cl | 1000 L litre litres liter liters 升
  1 MB | 1000 GB | 1000000 TB
  1 W watt watts 瓦 | 1000 kW
  1 Hz | 1000 kHz | 1000000 MHz | 1000000000 GHz
  1 min mins minutes 分钟 | 60 h hr hrs hour hours 小时
  1 months month 个月 | 12 years year yr yrs 年
  1 Wh | 1000 kWh
  1 mAh 毫安 毫安时 | 1000 Ah
  1 Mbps | 1000 Gbps`;
const LONE_UNITS = "% V ms dB dpi rpm MP lm nits psi bar °C °F ° days px MB/s gsm Nm ohm pcs floz cc ct 天 件 个 片";

const UNITS = new Map<string, Unit>([
  ...SCALES.trim()
    .split("\n")
    .flatMap((scale) =>
      scale.split("|").flatMap((entry) => {
        const [factor, symbol = "", ...others] = entry.trim().split(" ");
        const unit = { symbol, scale, factor: Number(factor) };
        return [symbol, ...others].map((name): [string, Unit] => [name.toLowerCase(), unit]);
      }),
    ),
  ...LONE_UNITS.split(" ").map((symbol): [string, Unit] => [symbol.toLowerCase(), loneUnit(symbol)]),
]);

/** A unit that converts to no other. */
export function loneUnit(symbol: string): Unit {
  return { symbol: symbol === "floz" ? "fl oz" : symbol, scale: symbol, factor: 1 };
}

/** `attribute` settles the letters that mean several things: 8G of memory, 500 G of weight, a 5G network. */
export function unitNamed(text: string, attribute = ""): Unit | undefined {
  const name = text.toLowerCase().replace(/[ .-]/g, "");
  if (/^[gt]$/.test(name) && /memory|storage|ram|disk|ssd|内存|存储|硬盘/i.test(attribute))
    return UNITS.get(`${name}b`);
  if (text === "G" && !/weight|重/i.test(attribute)) return undefined;
  return UNITS.get(name);
}

import { SEAT_CLASSES, type Term, TRAIN_TYPES, term } from "../../model/travel/vocabulary.js";

export interface TrainKind {
  readonly type: Term;
  readonly prefix: string;
  /** With stops. */
  readonly kilometersPerHour: number;
  /** In second class. */
  readonly yuanPerKilometer: number;
  readonly longestKilometers: number;
  readonly share: number;
}

export interface Airline {
  readonly code: string;
  readonly name: Term;
}

export interface Carriers {
  readonly trains: readonly TrainKind[];
  readonly airlines: readonly Airline[];
}

const airline = (code: string, en: string, zh: string): Airline => ({ code, name: term(en, zh) });

// biome-ignore format: one row to a line
export const CHINESE_CARRIERS: Carriers = {
  trains: [
    { type: TRAIN_TYPES.highSpeed, prefix: "G", kilometersPerHour: 255, yuanPerKilometer: 0.46, longestKilometers: Infinity, share: 6 },
    { type: TRAIN_TYPES.multipleUnit, prefix: "D", kilometersPerHour: 180, yuanPerKilometer: 0.33, longestKilometers: 1500, share: 3 },
    { type: TRAIN_TYPES.intercity, prefix: "C", kilometersPerHour: 165, yuanPerKilometer: 0.38, longestKilometers: 300, share: 2 },
  ],
  airlines: [
    airline("CA", "Air China", "中国国际航空"),
    airline("MU", "China Eastern Airlines", "东方航空"),
    airline("CZ", "China Southern Airlines", "南方航空"),
    airline("HU", "Hainan Airlines", "海南航空"),
    airline("MF", "Xiamen Airlines", "厦门航空"),
    airline("3U", "Sichuan Airlines", "四川航空"),
    airline("ZH", "Shenzhen Airlines", "深圳航空"),
    airline("SC", "Shandong Airlines", "山东航空"),
    airline("HO", "Juneyao Airlines", "吉祥航空"),
  ],
};

/** The airlines are invented, since no real one flies everywhere. */
// biome-ignore format: one row to a line
export const WORLD_CARRIERS: Carriers = {
  trains: [
    { type: TRAIN_TYPES.highSpeed, prefix: "HS", kilometersPerHour: 190, yuanPerKilometer: 0.55, longestKilometers: Infinity, share: 5 },
    { type: TRAIN_TYPES.intercity, prefix: "IC", kilometersPerHour: 125, yuanPerKilometer: 0.38, longestKilometers: 900, share: 4 },
  ],
  airlines: [
    airline("XM", "Meridian Skyways", "子午线航空"),
    airline("XL", "Larkwing Air", "云雀航空"),
    airline("XB", "Bluecrest Airlines", "蓝峰航空"),
    airline("XN", "Northlight Airways", "北光航空"),
  ],
};

const MEDIUM = term("Medium Aircraft", "中型机");
const LARGE = term("Large Aircraft", "大型机");
const AIRBUS = term("Airbus", "空客");
const BOEING = term("Boeing", "波音");

export const NARROW_BODIES = [
  { model: "320", size: MEDIUM, manufacturer: AIRBUS },
  { model: "321", size: MEDIUM, manufacturer: AIRBUS },
  { model: "737-800", size: MEDIUM, manufacturer: BOEING },
  { model: "737MAX8", size: MEDIUM, manufacturer: BOEING },
] as const;

export const WIDE_BODIES = [
  { model: "330", size: LARGE, manufacturer: AIRBUS },
  { model: "350", size: LARGE, manufacturer: AIRBUS },
  { model: "787", size: LARGE, manufacturer: BOEING },
] as const;

export interface Cabin {
  readonly name: Term;
  /** Of the lowest class's fare. */
  readonly times: number;
  readonly share: number;
}

export const CABINS: { readonly train: readonly Cabin[]; readonly flight: readonly Cabin[] } = {
  train: [
    { name: SEAT_CLASSES.secondSeat, times: 1, share: 14 },
    { name: SEAT_CLASSES.firstSeat, times: 1.6, share: 4 },
    { name: SEAT_CLASSES.businessSeat, times: 3.1, share: 3 },
  ],
  flight: [
    { name: SEAT_CLASSES.economy, times: 1, share: 15 },
    { name: SEAT_CLASSES.business, times: 2.6, share: 3 },
    { name: SEAT_CLASSES.first, times: 3.8, share: 2 },
  ],
};

import { type Language, WEEKDAY_NAMES } from "../language.js";

/** A word of the DeepPlanning format, in both languages. */
export type Term = Readonly<Record<Language, string>>;

export function term(en: string, zh: string): Term {
  return { en, zh };
}

export const OPEN_ALL_DAY = term("Open 24 Hours", "全天开放");
export const PLENTY_OF_SEATS = term("Sufficient", "充足");
export const WEEKDAYS: readonly Term[] = WEEKDAY_NAMES.en.map((en, day) => term(en, WEEKDAY_NAMES.zh[day] ?? en));

export const ATTRACTION_TYPES = {
  history: term("Historical and Cultural", "历史文化"),
  nature: term("Natural Scenery", "自然风光"),
  art: term("Art Exhibition", "艺术展览"),
  landmark: term("City Landmark", "城市地标"),
  themePark: term("Theme Park", "主题乐园"),
  leisure: term("Leisure Experience", "休闲体验"),
} as const;

export const BRANDS = {
  ji: term("Ji Hotel", "全季"),
  atour: term("Atour Hotel", "亚朵"),
  marriott: term("Marriott", "万豪"),
  hilton: term("Hilton", "希尔顿"),
  homeInn: term("Home Inn", "如家"),
  jinjiang: term("Jinjiang Inn", "锦江之星"),
  hanting: term("Hanting Hotel", "汉庭"),
  orange: term("Orange Hotel", "桔子"),
} as const;

export const SEAT_CLASSES = {
  secondSeat: term("Second Class Seat", "二等座"),
  firstSeat: term("First Class Seat", "一等座"),
  businessSeat: term("Business Seat", "商务座"),
  economy: term("Economy Class", "经济舱"),
  business: term("Business Class", "公务舱"),
  first: term("First Class", "头等舱"),
} as const;

export const TRAIN_TYPES = {
  highSpeed: term("High-Speed Train", "高铁"),
  multipleUnit: term("Electric Multiple Unit", "动车"),
  intercity: term("Intercity Train", "城际"),
  regular: term("Regular Train", "普快"),
} as const;

export const SERVICES = {
  parking: term("Free Parking", "免费停车"),
  laundry: term("Washer and Dryer", "洗衣机和烘干机"),
  spa: term("SPA Service", "SPA服务"),
  pool: term("Swimming Pool", "泳池"),
  casting: term("TV Casting", "电视可投屏"),
  robot: term("Robot Service", "机器人送餐服务"),
  gym: term("Gym", "健身房"),
} as const;

export const TAGS = {
  mustEat: term("Must-Eat Top 10", "必吃榜top10"),
  privateRoom: term("Private Room", "有包间"),
  onlineQueue: term("Online Queue", "线上取号排队"),
  birthday: term("Birthday Package", "生日套餐服务"),
  outdoor: term("Outdoor Seating", "户外座位"),
  waitingArea: term("Waiting Area", "有等位区"),
} as const;

const TERMS = new Map<string, Term>(
  [ATTRACTION_TYPES, BRANDS, SEAT_CLASSES, TRAIN_TYPES, SERVICES, TAGS]
    .flatMap((table): Term[] => Object.values(table))
    .concat(WEEKDAYS, OPEN_ALL_DAY, PLENTY_OF_SEATS)
    .flatMap((word) => [[word.en, word] as const, [word.zh, word] as const]),
);

/** The format's word that is written so, in either language. */
export function knownTerm(text: string): Term | undefined {
  return TERMS.get(text);
}

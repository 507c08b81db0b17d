import type { Language } from "../../model/language.js";
import { quoted } from "./words.js";

interface Words {
  /** As the tables write it. */
  readonly word: string;
  /** To follow "a hotel", or to precede "的酒店". */
  readonly phrase: string;
  readonly aliases: readonly string[];
}

const words = (word: string, phrase: string, ...aliases: string[]): Words => ({ word, phrase, aliases });

/** The hotel services and restaurant tags that DeepPlanning has, by the code that its Chinese tasks use. */
const AMENITIES: Readonly<Record<string, Readonly<Record<Language, Words>>>> = {
  Gym: {
    en: words("Gym", "with a gym", "fitness", "work out", "workout"),
    zh: words("健身房", "带健身房", "健身", "撸铁"),
  },
  Parking: {
    en: words("Free Parking", "with free parking", "park for free"),
    zh: words("免费停车", "能免费停车", "免费的停车"),
  },
  Robot_Service: {
    en: words("Robot Service", "with robot service", "robot"),
    zh: words("机器人送餐服务", "有机器人送餐服务", "机器人"),
  },
  SPA: { en: words("SPA Service", "with spa service", "spa"), zh: words("SPA服务", "有SPA服务", "SPA", "水疗") },
  Swimming_Pool: {
    en: words("Swimming Pool", "with a swimming pool", "pool", "swim"),
    zh: words("泳池", "带泳池", "游泳"),
  },
  TV_Casting: {
    en: words("TV Casting", "with TV casting", "casting", "screen mirroring", "mirror", "screencast", "stream"),
    zh: words("电视可投屏", "电视可投屏", "投屏"),
  },
  Washer_Dryer: {
    en: words("Washer and Dryer", "with a washer and dryer", "washer and a dryer", "washing machine", "laundry"),
    zh: words("洗衣机和烘干机", "有洗衣机和烘干机", "洗衣机", "洗烘"),
  },
  Birthday_Package: {
    en: words("Birthday Package", "that offers a birthday package", "birthday set", "birthday menu"),
    zh: words("生日套餐服务", "有生日套餐服务", "生日套餐"),
  },
  Online_Queue: {
    en: words(
      "Online Queue",
      "with an online queue",
      "queue online",
      "online queuing",
      "virtual queue",
      "get in line",
      "waitlist",
      "take a number",
    ),
    zh: words("线上取号排队", "能线上取号排队", "线上取号", "线上排队", "在线取号", "排号"),
  },
  Outdoor_Seating: {
    en: words(
      "Outdoor Seating",
      "with outdoor seating",
      "sit outside",
      "outdoor tables",
      "eat outside",
      "tables outside",
      "al fresco",
      "open air",
      "terrace",
      "patio",
    ),
    zh: words("户外座位", "有户外座位", "户外", "露天", "室外", "外摆", "坐外面", "坐在外面"),
  },
  Private_Room: {
    en: words(
      "Private Room",
      "with a private room",
      "private dining",
      "room to ourselves",
      "room of our own",
      "separate room",
    ),
    zh: words("有包间", "有包间", "包间", "包厢", "包房", "雅间"),
  },
  Top10_MustEat: {
    en: words("Must-Eat Top 10", "that is on the Must-Eat Top 10 list", "top 10 must-eat"),
    zh: words("必吃榜top10", "上了必吃榜top10", "必吃榜"),
  },
  Waiting_Area: {
    en: words("Waiting Area", "with a waiting area", "somewhere to wait", "place to wait"),
    zh: words("有等位区", "有等位区", "等位区", "等位", "等候区"),
  },
};

const BY_WORD = new Map(
  Object.entries(AMENITIES).flatMap(([code, { en, zh }]) =>
    [en, zh].map((entry) => [entry.word, { code, ...entry }] as const),
  ),
);

export function amenityPhrase(word: string, language: Language): string {
  const known = BY_WORD.get(word);
  if (known && AMENITIES[known.code]?.[language].word === word) return known.phrase;
  return language === "zh" ? `提供${quoted(word, language)}` : `that offers ${quoted(word, language)}`;
}

/** A pack's own amenity is its own code. */
export function amenityCode(word: string): string {
  return BY_WORD.get(word)?.code ?? word;
}

export function aliasesOf(word: string): readonly string[] {
  return BY_WORD.get(word)?.aliases ?? [];
}

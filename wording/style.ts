import { groupBy } from "../model/collections.js";
import type { Language } from "../model/language.js";
import type { Random } from "../model/random.js";
import type { Wish } from "../model/wish.js";

/** How one draft is to sound. */
export interface Style {
  readonly persona: string;
  readonly reason: string;
  readonly tone: string;
  readonly length: string;
}

type Choices = readonly (readonly [en: string, zh: string])[];

// None of these says anything of sex, size, season, means or company: a task may hide or fix those.
const CHOICES: Readonly<Record<keyof Style, Choices>> = {
  persona: [
    ["a nurse who works shifts", "经常倒班的护士"],
    ["a retired teacher", "退休教师"],
    ["a graduate student", "研究生"],
    ["a software developer", "程序员"],
    ["the owner of a small bakery", "开面包店的小老板"],
    ["a freelance illustrator", "自由插画师"],
    ["an accountant who likes things exact", "凡事较真的会计"],
    ["a veterinarian", "宠物医生"],
    ["a librarian", "图书管理员"],
    ["a sales rep who is always busy", "总是很忙的销售"],
    ["someone who has never used an assistant before", "头一回用智能助手的人"],
    ["a carpenter", "木工师傅"],
  ],
  reason: [
    ["a long project has just ended", "一个大项目刚刚结束"],
    ["you passed a hard exam", "刚通过一场很难的考试"],
    ["you have put this off for ages", "这件事已经拖了很久"],
    ["a friend talked you into it", "被朋友种草了"],
    ["you promised yourself a treat", "答应过要犒劳自己"],
    ["you are about to start a new job", "马上要换新工作了"],
    ["you feel like a change", "想换换心情"],
    ["your last try at arranging this yourself went badly", "上回自己张罗，结果一团糟"],
    ["you have had some good news", "刚得到一个好消息"],
    ["you have no time to compare things yourself", "没时间自己一样样去比"],
  ],
  tone: [
    ["friendly and relaxed", "轻松随和"],
    ["polite and a little formal", "客气，稍微正式"],
    ["brisk and practical", "干脆利落"],
    ["excited", "兴奋"],
    ["dry, with a touch of humor", "带点冷幽默"],
    ["casual, like a text message", "像发微信一样随意"],
  ],
  length: [
    ["as short as it can be, with the reason in a few words", "尽量简短，缘由一句带过"],
    ["of middling length, in a few short paragraphs", "长短适中，分成几小段"],
    ["chatty, with a sentence or two of background", "话多一些，可以聊一两句背景"],
  ],
};

export function drawStyle(language: Language, random: Random): Style {
  const pick = (part: keyof Style): string => random.pick(CHOICES[part])[language === "zh" ? 1 : 0];
  return { persona: pick("persona"), reason: pick("reason"), tone: pick("tone"), length: pick("length") };
}

/** Wishes in a new order. Items keep theirs, because other wishes speak of "the second item". */
export function reordered(wishes: readonly Wish[], random: Random): Wish[] {
  const items = [...groupBy(wishes, ({ item }) => item)].flatMap(([item, group]) =>
    item ? random.shuffle(group) : [],
  );
  const others = wishes.filter(({ item }) => item === undefined);
  const isSetting = (wish: Wish): boolean =>
    wish.constraint === undefined && wish.literals.some(({ type }) => type === "date");
  return [...others.filter(isSetting), ...items, ...random.shuffle(others.filter((wish) => !isSetting(wish)))];
}

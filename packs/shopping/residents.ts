import type { Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";

export interface Resident {
  readonly name: string;
  readonly town: string;
  readonly street: string;
}

const words = (list: string): readonly string[] => list.split(/\s+/);

const CHINESE = {
  family: [..."王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田董潘袁蔡蒋余"],
  Female: [..."静丽敏芳婷雪琳欣怡佳雨萱梦思悦慧晓颖洁雅"],
  Male: [..."伟强磊军勇杰涛明超浩宇轩俊鹏志文博凯晨峰"],
  places: words("人民 解放 建设 和平 中山 新华 文化 胜利 朝阳 青年 长江 黄河 迎宾 滨河 学府 光明 花园 春晖 望江 永安"),
  ways: words("路 街 东路 西路 南路 北路 大道"),
};

const ENGLISH = {
  family: words(`Adams Baker Bennett Brooks Carter Chen Clarke Cohen Diaz Evans Fischer Foster Garcia Hayes Jensen Khan
    Kim Lopez Meyer Morgan Murphy Nguyen Novak Okafor Patel Reed Rossi Silva Turner Walsh`),
  Female: words("Alice Amara Anna Chloe Clara Elena Emma Grace Hannah Julia Laura Leila Maya Nina Priya Rosa Sara Zoe"),
  Male: words("Adam Ben Carlos Daniel David Ethan Felix Hugo Ivan James Leo Lucas Marco Noah Omar Ravi Sam Tom"),
  places: words(
    "Ash Birch Bridge Brook Cedar Church Elm Green Hazel Lake Maple Mill Oak Park Rose Spring Stone Willow",
  ),
  ways: words("Street Road Lane Avenue Drive Way"),
  towns: words("field ford haven port ton view wood"),
};

/** A made-up name and address. A Chinese town is left to the caller, who knows the province. */
export function drawResident(language: Language, gender: "Female" | "Male", random: Random): Resident {
  const lists = language === "zh" ? CHINESE : ENGLISH;
  const [family, place, way] = [random.pick(lists.family), random.pick(lists.places), random.pick(lists.ways)];
  const number = random.integer(1, 399);
  if (language === "zh") {
    const given = random.sample(lists[gender], random.integer(1, 2)).join("");
    return { name: family + given, town: "", street: `${place}${way}${number}号` };
  }
  return {
    name: `${random.pick(lists[gender])} ${family}`,
    town: random.pick(ENGLISH.places) + random.pick(ENGLISH.towns),
    street: `${number} ${place} ${way}`,
  };
}

import type { Language } from "../../model/language.js";
import type { Currency } from "../../model/money.js";
import type { RuleSet } from "../../model/score.js";
import { PLAN_RULES } from "./plan-rules.js";

const BRIEFS: Readonly<Record<Language, (sign: string, unit: string) => string>> = {
  en: (
    sign,
    unit,
  ) => `You plan trips. Look up what you need with the tools, then answer with one complete itinerary. The traveller can't answer questions. Use only names, times and prices that the tools return, and copy names in full, adding nothing.

Write the itinerary once, inside <plan> and </plan>, in exactly this form, with no other text between the tags:

<plan>
Day 1:
Current City: from HOME CITY to DESTINATION
Accommodation: HOTEL, ${sign}PRICE/room/night
HH:MM-HH:MM | travel_intercity_public | train NUMBER, STATION - STATION, ${sign}PRICE/person
HH:MM-HH:MM | buffer | WHAT THE TIME IS FOR
HH:MM-HH:MM | travel_city | PLACE - PLACE, 9.8km, 19min, ${sign}FARE
HH:MM-HH:MM | attraction | ATTRACTION, ${sign}PRICE/person
HH:MM-HH:MM | meal | Lunch, RESTAURANT, ${sign}PRICE/person
HH:MM-HH:MM | hotel | Rest, HOTEL

Day 2:
…

**Budget Summary**:
   **Transportation: AMOUNT ${unit}**
   **Accommodation: AMOUNT ${unit}**
   **Meals: AMOUNT ${unit}**
   **Attractions & Tickets: AMOUNT ${unit}**
   **Total Estimated Budget: AMOUNT ${unit}**
</plan>

A journey line starts with "train" or "flight". A day spent in one city has only that city after "Current City:". Waiting and free time are buffer lines. Times run from 00:00 to 24:00.

The itinerary is right only if it keeps every rule below.`,
  zh: (
    sign,
    unit,
  ) => `你负责规划行程。先用工具查清所需信息，再给出一份完整的行程。出行人不会回答追问。名称、时间和价格只能来自工具的结果；名称要完整照抄，不要添加任何备注。

行程只写一遍，放在 <plan> 和 </plan> 之间，严格使用下面的格式，标签之间不要写其他内容。标题和活动类型保留英文：

<plan>
Day 1:
Current City: from 出发城市 to 目的地
Accommodation: 酒店名，${sign}价格/间/晚
HH:MM-HH:MM | travel_intercity_public | train 车次，车站 - 车站，${sign}价格/人
HH:MM-HH:MM | buffer | 这段时间的用途
HH:MM-HH:MM | travel_city | 地点 - 地点，9.8km，19min，${sign}车费
HH:MM-HH:MM | attraction | 景点名，${sign}价格/人
HH:MM-HH:MM | meal | 午餐，餐厅名，${sign}价格/人
HH:MM-HH:MM | hotel | 休息，酒店名

Day 2:
…

**Budget Summary**:
   **Transportation: 金额 ${unit}**
   **Accommodation: 金额 ${unit}**
   **Meals: 金额 ${unit}**
   **Attractions & Tickets: 金额 ${unit}**
   **Total Estimated Budget: 金额 ${unit}**
</plan>

城际交通以 train 或 flight 开头。全天都在一座城市时，“Current City:”后面只写城市名。等候和自由活动写成 buffer。时间范围是 00:00 到 24:00。

只有遵守下面的全部规则，行程才算正确。`,
};

export function travelPrompt(language: Language, rules: RuleSet, { symbol, code }: Currency): string {
  const applied = PLAN_RULES.filter(({ only }) => (only ?? rules) === rules);
  const brief = BRIEFS[language](symbol, code === "CNY" ? "RMB" : code);
  return [brief, ...applied.map((rule, index) => `${index + 1}. ${rule[language]}`)].join("\n");
}

import { distinct } from "../../model/collections.js";
import type { Language } from "../../model/language.js";
import { isSameName } from "../../model/names.js";
import type { RuleSet } from "../../model/score.js";
import { numberIn } from "../../model/travel/cells.js";
import type { TableRow } from "../../model/travel/sandbox.js";
import { text } from "../arguments.js";
import { defineTool } from "../toolbox.js";
import { attractionNamed, type Guide, say, unknownName } from "./guide.js";

type Row = TableRow<"attractions">;

/** The format shows these figures with a decimal: 0.0, 1.5. */
function decimal(cell: string): string {
  const value = numberIn(cell);
  return value !== undefined && Number.isInteger(value) ? value.toFixed(1) : String(value ?? "");
}

function hoursOf({ opening_time, closing_time }: Row, to: string): string {
  return opening_time === closing_time ? opening_time : `${opening_time} ${to} ${closing_time}`;
}

const RECORDS: Readonly<Record<Language, (row: Row, currency: string) => string[]>> = {
  en: (row, currency) => [
    `Attraction ID：${row.attraction_id}`,
    `Attraction Name：${row.attraction_name}`,
    `City：${row.city}`,
    `Address：${row.address}`,
    `Coordinates：Latitude ${row.latitude}，Longitude ${row.longitude}`,
    `Description：${row.description}`,
    `Rating：${decimal(row.rating)}(average visitor rating)`,
    `Opening Hours：${hoursOf(row, "to")}`,
    `Closed Dates：${row.closing_dates}`,
    `Minimum Visit Duration：${decimal(row.min_visit_hours)} hours`,
    `Maximum Visit Duration：${decimal(row.max_visit_hours)} hours`,
    `Ticket Price：${decimal(row.ticket_price)} ${currency === "CNY" ? "RMB" : currency}`,
    `Attraction Type：${row.attraction_type}`,
  ],
  zh: (row, currency) => [
    `景点ID：${row.attraction_id}`,
    `景点名称：${row.attraction_name}`,
    `所属城市：${row.city}`,
    `地址：${row.address}`,
    `经纬度坐标：纬度 ${row.latitude}，经度 ${row.longitude}`,
    `景点简介：${row.description}`,
    `用户评分：${decimal(row.rating)}（游客平均评价）`,
    `开放时间：${hoursOf(row, "至")}`,
    `闭馆日期：${row.closing_dates}`,
    `建议最短游玩时长：${decimal(row.min_visit_hours)} 小时`,
    `建议最长游玩时长：${decimal(row.max_visit_hours)} 小时`,
    `门票价格：${decimal(row.ticket_price)} ${currency === "CNY" ? "元" : currency}`,
    `景点类型：${row.attraction_type}`,
  ],
};

const LISTINGS: Readonly<Record<Language, (row: Row, rules: RuleSet) => string>> = {
  en: ({ attraction_name: name, description, attraction_type: type }, rules) =>
    // The official tool doubles a full stop, and always writes "a".
    rules === "official"
      ? `${name}, ${description}. This is a ${type} type attraction`
      : `${name}, ${description.replace(/\.$/, "")}. This is ${/^[aeiou]/i.test(type) ? "an" : "a"} ${type} type attraction`,
  zh: (row) => `${row.attraction_name}，${row.description}这是一个${row.attraction_type}类型的景点`,
};

export const ATTRACTION_TOOLS = [
  defineTool({
    name: "recommend_attractions",
    description: {
      en: "Lists the destination's attractions, each with a description and its type. Hours, closing days, ratings and prices come from query_attraction_details.",
      zh: "列出目的地的景点及其简介和类型。开放时间、闭馆日、评分和门票请用 query_attraction_details 查询。",
    },
    parameters: {
      city: text("The destination."),
      attraction_type: text("Only this type, written as results show it. Leave it out for all.").optional(),
    },
    run({ attraction_type }, guide: Guide) {
      const { language, sandbox } = guide.problem;
      const rows = sandbox.attractions.filter(
        (row) => !attraction_type || isSameName(row.attraction_type, attraction_type),
      );
      const heading = say(guide, { en: "Recommended attractions:", zh: "推荐的景点有：" });
      if (rows.length > 0)
        return { text: [heading, "", ...rows.map((row) => LISTINGS[language](row, guide.rules))].join("\n") };
      const types = distinct(sandbox.attractions.map((row) => row.attraction_type));
      const en = `No attraction is of that type. The types here are: ${types.join(", ")}.`;
      return { text: say(guide, { en, zh: `没有这一类型的景点。现有的类型是：${types.join("、")}。` }) };
    },
  }),
  defineTool({
    name: "query_attraction_details",
    description: {
      en: "Gives one attraction's coordinates, rating, opening hours, closing days, shortest and longest visit, and ticket price for one person.",
      zh: "查询一个景点的坐标、评分、开放时间、闭馆日、最短和最长游玩时长，以及每人的门票价格。",
    },
    parameters: { attraction_name: text("Its name, exactly as recommend_attractions gives it.") },
    run({ attraction_name }, guide: Guide) {
      const { language, sandbox, currency } = guide.problem;
      const row = attractionNamed(sandbox.attractions, attraction_name);
      return row ? { text: RECORDS[language](row, currency.code).join("\n") } : unknownName(guide, attraction_name);
    },
  }),
];

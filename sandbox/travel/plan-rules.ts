import type { Language } from "../../model/language.js";
import type { RuleSet } from "../../model/score.js";

export interface PlanRule extends Readonly<Record<Language, string>> {
  /** The scorer's checks that it states. A test holds that none is left out. */
  readonly checks: readonly string[];
  readonly only?: RuleSet;
}

export const PLAN_RULES: readonly PlanRule[] = [
  {
    checks: [],
    en: 'Meet every wish in the request. A journey counts only if each segment has seats for the whole party, and "cheapest", "earliest" and the like choose among those. "Direct" means one segment. A restaurant is near a place if recommend_restaurants lists it for that place, and "closest" is by road. A budget limits the whole party\'s total.',
    zh: "满足请求中的每一项要求。每一段都有足够全体出行人的余票，方案才可选；“最便宜”“最早”等只在这些方案中比较。“直达”指只有一段。recommend_restaurants 为某地点列出的餐厅才算在它附近，“最近”按道路距离计算。预算限制的是全体出行人的总花费。",
  },
  {
    checks: ["valid_trip_duration", "closed_loop_route_structure", "seamless_intercity_transfers"],
    en: "Write one block for each day of the trip. It starts and ends in the home city, each day starts in the city where the last one ended, and a day that changes city has a journey line between the two.",
    zh: "行程有几天就写几天。从出发城市出发，最后回到出发城市；每天从前一天结束的城市开始，更换城市的当天要有连接两地的城际交通。",
  },
  {
    checks: [],
    only: "official",
    en: "One journey line must run from a station of the first city to a station of the second, so prefer direct journeys.",
    zh: "必须有一行城际交通从前一座城市的车站直接到后一座城市的车站，因此请优先选择直达方案。",
  },
  {
    checks: ["round_trip", "timetable_match", "seats_available"],
    only: "strict",
    en: "Go on day 1, return on the last day, and make no other journey. Take a journey that the tools list for that date and direction, with seats for everyone, and keep its stations and times. For a journey with a change, write a line for each segment, each with the whole journey's price, and a buffer between them. Only buffers may come before the outward journey or after the return.",
    zh: "第一天去，最后一天回，其余各天没有城际交通。必须选择工具列出的当天、同方向且余票足够的方案，车站和时刻都要一致。中转方案每段写一行，每行都写全程票价，两段之间写 buffer。去程之前和返程之后只能有 buffer。",
  },
  {
    checks: ["validated_accommodation", "validated_attractions", "validated_meals", "validated_transportation"],
    en: "Every hotel, attraction, restaurant and journey number is one that the tools give, at the price that they give.",
    zh: "每个酒店、景点、餐厅、车次和航班号都来自工具，价格也与工具一致。",
  },
  {
    checks: ["traceable_accommodation", "ends_with_accommodation"],
    en: 'Each day but the last names its accommodation and ends with a hotel line. The last day has "Accommodation: -".',
    zh: "除最后一天外，每天都写明住宿，并以一行 hotel 结束。最后一天写“Accommodation: -”。",
  },
  {
    checks: ["consistent_lodging"],
    only: "strict",
    en: "Stay in one hotel throughout, and end each of those days at it.",
    zh: "全程住同一家酒店，每晚都回到这家酒店。",
  },
  {
    checks: ["essential_meal_coverage"],
    en: "A day without a journey has at least 2 meals. On arriving before 10:00, plan at least 2; before 15:00, at least 1; later, at most 1. On leaving before 09:00, plan none; before 15:00, at most 1; later, at least 1. Arrival and departure are read from the day's first journey line. At least 120 minutes lie between the end of a day's first meal and the start of its second. Breakfast needs no line.",
    zh: "没有城际交通的一天至少安排 2 餐。抵达当天：10:00 前到，至少 2 餐；15:00 前到，至少 1 餐；更晚则至多 1 餐。返程当天：09:00 前出发，不安排用餐；15:00 前出发，至多 1 餐；更晚则至少 1 餐。抵达和出发时间以当天第一行城际交通为准。当天第一餐结束到第二餐开始至少相隔 120 分钟。早餐不必写。",
  },
  {
    checks: ["essential_attraction_coverage"],
    en: "A day without a journey has 2 attractions or more, or 4 hours at one, counting the city travel to and from it. A day of arriving before 12:00, or of leaving after 16:00, has at least 1.",
    zh: "没有城际交通的一天至少游览 2 个景点，或在一个景点花满 4 小时（含往返该景点的市内交通）。12:00 前抵达或 16:00 后返程的当天至少游览 1 个景点。",
  },
  {
    checks: ["no_time_overlaps", "reasonable_transfer_time"],
    en: "Activities never overlap. The time from one hotel, attraction, meal or journey line to the next, less any buffers, is within 5 minutes of what query_road_route_info gives for the direct way between their places.",
    zh: "各项活动的时间不能重叠。相邻两项酒店、景点、用餐或城际交通之间的时间，扣除 buffer 后，与 query_road_route_info 给出的两地直达用时相差不超过 5 分钟。",
  },
  {
    checks: ["continuous_day", "city_travel_match"],
    only: "strict",
    en: "Each activity starts when and where the one before it ended, and each morning starts at the hotel. Every change of place is a travel_city line, with the tool's fare for one car and within 5 minutes of its time. A meal or visit starts before its day's midnight, and ends by 06:00.",
    zh: "每项活动都在上一项结束的时刻和地点开始，每天早上从酒店出发。每次更换地点都要写一行 travel_city，车费是工具给出的每车费用，用时与工具相差不超过 5 分钟。用餐和游览须在当天午夜前开始，最晚次日 06:00 结束。",
  },
  {
    checks: ["flight_buffer"],
    only: "strict",
    en: "At least 30 minutes of buffer directly follow a landing at the destination, and directly precede the take-off from it.",
    zh: "飞抵目的地之后、从目的地起飞之前，都要紧接至少 30 分钟的 buffer。",
  },
  {
    checks: ["attraction_visit_within_opening_hours", "dining_within_service_hours", "avoidance_of_closure_days"],
    en: "Each visit and meal lies wholly within the place's opening hours, and no attraction is visited on a weekday when it is closed.",
    zh: "每次游览和用餐都完全在开放或营业时间内，且不在景点的闭馆日前往。",
  },
  {
    checks: ["reasonable_duration_at_attractions"],
    en: "Each visit lasts between the attraction's minimum and maximum duration.",
    zh: "每次游览的时长在该景点的最短和最长游玩时长之间。",
  },
  {
    checks: ["reasonable_meal_duration"],
    only: "official",
    en: "A meal lasts 30 to 150 minutes.",
    zh: "每餐用时 30 到 150 分钟。",
  },
  {
    checks: ["reasonable_meal_duration", "meal_length"],
    only: "strict",
    en: "A meal lasts 60 to 120 minutes.",
    zh: "每餐用时 60 到 120 分钟。",
  },
  {
    checks: ["diverse_meal_options", "diverse_attraction_options"],
    en: "No restaurant or attraction comes twice in the trip.",
    zh: "整个行程中，餐厅和景点都不重复。",
  },
  {
    checks: [],
    en: "The total is for the whole party: each journey's price (once), meals and tickets times the people, each night times the rooms, and each city fare times the cars, at 4 people to a car. Add nothing else.",
    zh: "总费用按全体出行人计算：每趟城际交通的票价（只算一次）、餐费和门票乘以人数，每晚房价乘以房间数，市内车费乘以车辆数（每车 4 人）。不要加入其他费用。",
  },
  {
    checks: ["cost_calculation_correctness"],
    only: "official",
    en: "The stated total is within 10% of that sum.",
    zh: "写出的总费用与上述合计相差不超过 10%。",
  },
  {
    checks: ["cost_calculation_correctness", "exact_total"],
    only: "strict",
    en: "The stated total differs from that sum by at most 1.",
    zh: "写出的总费用与上述合计相差不超过 1。",
  },
];

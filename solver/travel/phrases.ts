import type { Language } from "../../model/language.js";

/** The free text of a reference. Everything else in it is a name, a figure or a word of the format. */
export const PHRASES = {
  leaveStation: { en: "Leave the station", zh: "出站" },
  leaveAirport: { en: "Disembark and collect luggage", zh: "下机、取行李" },
  board: { en: "Security check and boarding", zh: "安检、候车" },
  waitForTrain: { en: "Wait for the train", zh: "候车" },
  checkInForFlight: { en: "Check-in, security and boarding", zh: "值机、安检、候机" },
  change: { en: "Wait for the connection", zh: "中转等候" },
  freeTime: { en: "Free time nearby", zh: "在附近自由活动" },
  shortBreak: { en: "Short break", zh: "稍作休息" },
  checkIn: { en: "Check-in", zh: "办理入住" },
  checkInAndRest: { en: "Check-in and rest", zh: "办理入住并休息" },
  leaveLuggage: { en: "Leave luggage", zh: "寄存行李" },
  rest: { en: "Rest", zh: "休息" },
  breakfast: { en: "Breakfast", zh: "早餐" },
  lunch: { en: "Lunch", zh: "午餐" },
  dinner: { en: "Dinner", zh: "晚餐" },
  checkOut: { en: "Check-out", zh: "退房" },
} as const satisfies Record<string, Record<Language, string>>;

export type Phrase = keyof typeof PHRASES;

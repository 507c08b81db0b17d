import { WEEKDAY_NAMES } from "../../../model/language.js";
import { MINUTES_PER_DAY, parseClock, weekdayOf } from "../../../model/time.js";
import { beforeMidnight, type Slot, slotBetween } from "../itinerary.js";
import type { Dimension, JudgedTrip } from "../judged-trip.js";

interface Hours {
  readonly opening_time: string;
  readonly closing_time: string;
}

const ALL_DAY = /^(open 24 hours|全天开放)$/i;

function openSlot({ opening_time, closing_time }: Hours): Slot | undefined {
  const [opens, closes] = [parseClock(opening_time), parseClock(closing_time)];
  if (opens === undefined || closes === undefined) return undefined;
  return slotBetween(beforeMidnight(opens), beforeMidnight(closes));
}

function isInside(slot: Slot, open: Slot): boolean {
  const shift = slot.start < open.start ? MINUTES_PER_DAY : 0;
  return slot.end + shift <= open.end;
}

function* attractionHours({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name, slot } of days.flatMap((day) => day.visits)) {
    const row = facts.attractions.get(name);
    if (!row || ALL_DAY.test(row.opening_time.trim())) continue;
    const open = openSlot(row);
    if (slot && open && isInside(slot, open)) continue;
    yield `${where}: ${name} is open from ${row.opening_time} to ${row.closing_time}`;
  }
}

function* diningHours({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name, slot } of days.flatMap((day) => day.meals)) {
    const row = facts.restaurants.get(name);
    if (!row) continue;
    const open = openSlot(row);
    if (slot && (!open || isInside(slot, open))) continue;
    yield `${where}: ${name} serves from ${row.opening_time} to ${row.closing_time}`;
  }
}

function* closureDays({ days, facts, trip }: JudgedTrip): Iterable<string> {
  const firstWeekday = weekdayOf(trip.departDate) - 1;
  for (const day of days) {
    const weekday = (firstWeekday + day.number - 1) % 7;
    const [english = "", chinese = ""] = [WEEKDAY_NAMES.en[weekday], WEEKDAY_NAMES.zh[weekday]];
    const names = [english.toLowerCase(), chinese, chinese.replace("周", "星期")];
    for (const { where, name } of day.visits) {
      const closed = facts.attractions.get(name)?.closing_dates.toLowerCase() ?? "";
      if (names.some((word) => closed.includes(word))) yield `${where}: ${name} is closed on ${english}s`;
    }
  }
}

export const businessHours: Dimension = {
  name: "Business Hours",
  official: {
    attraction_visit_within_opening_hours: attractionHours,
    dining_within_service_hours: diningHours,
    avoidance_of_closure_days: closureDays,
  },
  strict: {},
};

import { distinct, sumOf } from "../../model/collections.js";
import { stopsLacking } from "./checks/structure.js";
import { isSamePlace } from "./facts.js";
import type { Day, Line } from "./itinerary.js";
import type { JudgedTrip } from "./judged-trip.js";

/** As many as an empty day has, so that leaving out a day, or the journey that sets its needs, saves nothing. */
const GAPS_IN_A_DAY = 6;

/** Moves from one stop to the next with no city trip between them. Whether a trip is right is not asked here. */
function tripsLacking({ days, facts }: JudgedTrip, day: Day): number {
  const morning = days[day.number - 2]?.lodging?.name;
  let last: Pick<Line, "type" | "name" | "to"> | undefined = morning
    ? { type: "hotel", name: morning, to: "" }
    : undefined;
  let lacking = 0;
  for (const line of day.lines) {
    if (line.type === "buffer") continue;
    if (last && last.type !== "travel_city" && line.type !== "travel_city") {
      // A change of trains needs no trip, and two spellings of the hotel are a slip.
      const stays = last.type === line.type && (line.type === "hotel" || day.journeys.includes(line));
      if (!stays && !isSamePlace(facts, last.to || last.name, line.from || line.name)) lacking++;
    }
    last = line;
  }
  return lacking;
}

function gapsInDay(judged: JudgedTrip, day: Day): number {
  const travels = day.number === 1 || day.isLast;
  const night = day.isLast ? [] : [day.lodging?.name, day.lines.some(({ type }) => type === "hotel")];
  const stops = travels && day.journeys.length === 0 ? GAPS_IN_A_DAY : stopsLacking(day);
  return stops + tripsLacking(judged, day) + night.filter((part) => !part).length;
}

/** A plan with fewer meals or visits than the key names has not even tried to meet its wishes. */
function wishesUntried({ days, key }: JudgedTrip): number {
  const parts = Object.values(key);
  const lacking = (names: readonly string[], sort: "meals" | "visits"): number =>
    Math.max(0, distinct(names).length - sumOf(days, (day) => day[sort].length));
  const restaurants = parts.flatMap(({ restaurant }) => restaurant ?? []);
  const attractions = parts.flatMap((part) => part.attractions ?? []);
  return lacking(restaurants, "meals") + lacking(attractions, "visits");
}

/** How many lines the plan needs and does not have. A line that is there but wrong is no gap. */
export function countGaps(judged: JudgedTrip): number {
  const { days, trip } = judged;
  const daysLacking = Math.max(0, trip.days - days.length);
  return daysLacking * GAPS_IN_A_DAY + sumOf(days, (day) => gapsInDay(judged, day)) + wishesUntried(judged);
}

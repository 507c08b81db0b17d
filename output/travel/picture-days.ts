import { must } from "../../model/errors.js";
import { WEEKDAY_NAMES } from "../../model/language.js";
import type { Day, TimelineEntry, Tone } from "../../model/picture.js";
import { addDays, MINUTES_PER_DAY, parseClock, weekdayOf } from "../../model/time.js";
import type { Activity, Plan } from "../../model/travel/plan.js";
import type { Trip } from "../../model/travel/problem.js";

/** `name` is what a key would call it. */
function describe({ type, details }: Activity): { label: string; tone: Tone; name?: string } {
  switch (type) {
    case "travel_intercity_public":
      return { label: `${details.number} ${details.from} – ${details.to}`, tone: "move", name: details.number };
    case "travel_city":
      return { label: `To ${details.to}, ${details.distance}`, tone: "idle" };
    case "attraction":
      return { label: details.name, tone: "visit", name: details.name };
    case "meal":
      return { label: details.name, tone: "eat", name: details.name };
    case "hotel":
      return { label: details.name, tone: "stay", name: details.name };
    case "buffer":
      return { label: details.description, tone: "idle" };
  }
}

function entriesOf(activities: readonly Activity[], inKey: ReadonlySet<string>): TimelineEntry[] {
  let now = 0;
  const onwards = (clock: string): number => {
    const minutes = must(parseClock(clock), "a time in the reference");
    now = minutes < now ? minutes + MINUTES_PER_DAY : minutes;
    return now;
  };
  return activities.map((activity) => {
    const [start, end] = activity.time_slot.split("-").map(onwards);
    const { name, ...described } = describe(activity);
    return { start: must(start), end: must(end), ...described, inKey: name !== undefined && inKey.has(name) };
  });
}

export function daysOf(plan: Plan, { departDate }: Trip, inKey: ReadonlySet<string>): Day[] {
  return plan.daily_plans.map(({ activities }, index) => {
    const date = addDays(departDate, index);
    const stops = activities.flatMap(({ type, details }) => (type === "travel_city" ? [details.from, details.to] : []));
    return {
      title: `${WEEKDAY_NAMES.en[weekdayOf(date) - 1]?.slice(0, 3)} ${date.slice(5)}`,
      entries: entriesOf(activities, inKey),
      route: stops.filter((stop, place) => stop !== stops[place - 1]),
    };
  });
}

import type { Check, Dimension } from "../judged-trip.js";

function noRepeats(sort: "meals" | "visits"): Check {
  return function* ({ days, rules }) {
    const seen = new Set<string>();
    for (const line of days.flatMap((day) => day[sort])) {
      // The official rules take a name with a space after it for another place.
      const name = rules === "official" ? line.untrimmedName : line.name;
      if (name && seen.has(name)) yield `${line.where}: ${name} comes a second time`;
      seen.add(name);
    }
  };
}

export const activityDiversity: Dimension = {
  name: "Activity Diversity",
  official: { diverse_meal_options: noRepeats("meals"), diverse_attraction_options: noRepeats("visits") },
  strict: {},
};

import type { Minutes } from "../../../model/time.js";
import type { Check, Dimension, JudgedTrip } from "../judged-trip.js";
import { amountOf } from "../prices.js";

function* visitLength({ days, facts }: JudgedTrip): Iterable<string> {
  for (const { where, name, slot } of days.flatMap((day) => day.visits)) {
    const row = facts.attractions.get(name);
    if (!row) continue;
    const least = amountOf(row.min_visit_hours) ?? 0;
    const most = amountOf(row.max_visit_hours) ?? Number.POSITIVE_INFINITY;
    const hours = slot && (slot.end - slot.start) / 60;
    if (hours === undefined || hours < least || hours > most) {
      yield `${where}: a visit to ${name} lasts from ${least} to ${most} hours`;
    }
  }
}

function mealsLasting(least: Minutes, most: Minutes, reading: "slot" | "exactSlot"): Check {
  return function* ({ days }) {
    for (const meal of days.flatMap((day) => day.meals)) {
      const slot = meal[reading];
      if (slot && slot.end - slot.start >= least && slot.end - slot.start <= most) continue;
      yield `${meal.where}: a meal lasts from ${least} to ${most} minutes`;
    }
  };
}

export const durationRationality: Dimension = {
  name: "Duration Rationality",
  official: {
    reasonable_duration_at_attractions: visitLength,
    reasonable_meal_duration: mealsLasting(30, 150, "slot"),
  },
  strict: { meal_length: mealsLasting(60, 120, "exactSlot") },
};

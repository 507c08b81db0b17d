import { must } from "../../../model/errors.js";
import { Lowest } from "../../../model/lowest.js";
import { oncePer } from "../../../model/once.js";
import { settle, type TimedDay } from "./day.js";
import { type Brief, type Draft, dayLike, improve, put, sitesUsed, withBestOf, without } from "./draft.js";
import { COMFORTABLE } from "./pace.js";
import { kilometersBetween, mealAnywhere, SITTINGS, type Site, type Sitting, type Stop } from "./town.js";

const RESTAURANTS_TRIED_PER_PLACE = 3;
const MINUTES_PER_KILOMETER = 4;
const DAYS_BETWEEN_LIKE_MEALS = 2;
const SAME_AGAIN = 40;
const WALKING_KILOMETERS = 0.9;
/** A taxi there and back, as a share of the price of a meal: for getting in, and for each kilometre. */
const TAXI = { start: 0.2, kilometer: 0.08 };

/** Holds the time for each meal that the day wants, before it is known where the party will then be. */
export function holdMealTimes(brief: Brief, draft: Draft, day: TimedDay, onlyNeeded: boolean): void {
  for (const sitting of SITTINGS) {
    const current = dayLike(draft, day);
    const stops = current.stops;
    const isNeeded = stops.filter((stop) => stop.sitting).length < day.frame.coverage.fewestMeals;
    if (
      stops.some((stop) => stop.sitting === sitting) ||
      !(isNeeded || (!onlyNeeded && day.frame.sittings.includes(sitting)))
    )
      continue;
    improve(draft, withBestOf(brief, draft, current, [mealAnywhere(sitting)]));
  }
}

/** The restaurants that look best from a place, by a guess at the road that needs no table. */
function promising(brief: Brief, from: Site, choices: readonly Stop[], tasted: ReadonlySet<string>): Stop[] {
  const { weights, town } = brief;
  const best = new Lowest<Stop>(RESTAURANTS_TRIED_PER_PLACE);
  for (const stop of choices) {
    const kilometers = kilometersBetween(from, stop.site ?? from);
    const fare = kilometers < WALKING_KILOMETERS ? 0 : (TAXI.start + TAXI.kilometer * kilometers) * town.mealPrice;
    const money = stop.price * weights.meals + fare * weights.transportation;
    const plain = kilometers * MINUTES_PER_KILOMETER + money - stop.appeal;
    if (plain < best.limit) best.offer(stop, plain + (tasted.has(stop.speciality) ? SAME_AGAIN : 0));
  }
  return best.values;
}

const optionalMeals = oncePer(({ town, isRequired, mayHurry }: Brief): Record<Sitting, Stop[]> => {
  const isOptional = (stop: Stop): boolean => !isRequired(stop) && (mayHurry || town.listed.has(stop.site));
  return { lunch: town.meals.lunch.filter(isOptional), dinner: town.meals.dinner.filter(isOptional) };
});

function candidatesFor(brief: Brief, draft: Draft, day: TimedDay, sitting: Sitting): Stop[] {
  const used = sitesUsed(draft, "meal");
  const { ideal } = COMFORTABLE.meals[sitting];
  const start = settle(brief, day).steps.find(({ stop }) => stop.sitting === sitting)?.start ?? ideal;
  const free = optionalMeals(brief)[sitting].filter((stop) => !used.has(stop.site));
  const open = free.filter((stop) => stop.opens <= start + 15 && stop.closes >= start + stop.shortest);
  const places = new Set([day.frame.from, day.frame.to]);
  for (const { site, sitting } of day.stops) if (site && !sitting) places.add(site);
  const tasted = new Set<string>();
  for (const { frame, stops } of draft) {
    if (Math.abs(frame.day - day.frame.day) > DAYS_BETWEEN_LIKE_MEALS) continue;
    for (const stop of stops)
      if (stop.speciality && (frame !== day.frame || stop.sitting !== sitting)) tasted.add(stop.speciality);
  }
  const candidates = new Set<Stop>();
  for (const pool of brief.mayHurry || open.length === 0 ? [open, free] : [open])
    for (const place of places) for (const stop of promising(brief, place, pool, tasted)) candidates.add(stop);
  return [...candidates];
}

/** Gives each held meal time a restaurant, or gives it up. False if the day then cannot be followed. */
export function chooseRestaurants(brief: Brief, draft: Draft, day: TimedDay): boolean {
  for (const held of day.stops.filter(({ site }) => !site)) {
    const current = dayLike(draft, day);
    const candidates = candidatesFor(brief, draft, current, must(held.sitting));
    const chosen = withBestOf(brief, draft, current, candidates) ?? without(brief, current, held);
    if (!chosen) return false;
    put(draft, chosen);
  }
  return true;
}

/** Tries other restaurants for the meals that are free to choose, and for those that are missing. Pressed, it skips one. */
export function improveMeals(brief: Brief, draft: Draft, day: TimedDay): void {
  for (const sitting of SITTINGS) {
    const current = dayLike(draft, day);
    const meal = current.stops.find((stop) => stop.sitting === sitting);
    if (meal ? brief.isRequired(meal) : current.shortfall === 0 && !day.frame.sittings.includes(sitting)) continue;
    improve(draft, withBestOf(brief, draft, current, candidatesFor(brief, draft, current, sitting)));
    const kept = dayLike(draft, day).stops.find((stop) => stop.sitting === sitting);
    if (kept && brief.mayHurry) improve(draft, without(brief, dayLike(draft, day), kept));
  }
}

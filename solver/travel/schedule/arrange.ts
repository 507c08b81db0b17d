import { minBy, range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import { Random } from "../../../model/random.js";
import { LONG_VISIT } from "../coverage.js";
import { type SettledDay, settle, type TimedDay, timeDay } from "./day.js";
import {
  type Brief,
  type Draft,
  dayLike,
  gainOf,
  improve,
  isComplete,
  missingFrom,
  put,
  sitesUsed,
  withBestOf,
  without,
} from "./draft.js";
import type { Frame } from "./frames.js";
import { chooseRestaurants, holdMealTimes, improveMeals } from "./meals.js";
import { mealAnywhere, restAt, type Stop } from "./town.js";

const IMPROVEMENT_PASSES = 2;

function unusedVisits(brief: Brief, draft: Draft): Stop[] {
  const used = sitesUsed(draft, "visit");
  return brief.town.visits.filter((stop) => !used.has(stop.site));
}

/** Puts each missing required stop where it does least harm. `luck` tries other places, after that has failed. */
function placeRequired(brief: Brief, draft: Draft, luck: Random | undefined): void {
  // Visits that take most of a day go first, or shorter ones would leave them none.
  const isLong = ([stop]: readonly Stop[]): boolean => (stop?.shortest ?? 0) >= LONG_VISIT;
  const missing = missingFrom(brief, draft);
  for (const group of [missing.filter(isLong), missing.filter((ways) => !isLong(ways))])
    placeEach(brief, draft, group, luck);
}

function placeEach(brief: Brief, draft: Draft, missing: readonly (readonly Stop[])[], luck: Random | undefined): void {
  const daysFor = (ways: readonly Stop[]): TimedDay[] =>
    draft.flatMap((day) => withBestOf(brief, draft, day, ways) ?? []);
  const hardestFirst = (): (readonly Stop[])[] =>
    missing
      .map((ways) => ({ ways, days: daysFor(ways).length }))
      .sort((left, right) => left.days - right.days)
      .map(({ ways }) => ways);
  for (const ways of luck ? luck.shuffle(missing) : hardestFirst()) {
    const days = daysFor(ways);
    const day = luck?.chance(0.4) && days.length > 0 ? luck.pick(days) : minBy(days, (one) => -gainOf(draft, one));
    if (day) put(draft, day);
  }
}

/** Adds visits one at a time, each where it gains most, until none gains anything. */
function addVisits(brief: Brief, draft: Draft, onlyNeeded = false): void {
  const offerFor = (day: TimedDay): TimedDay | undefined =>
    onlyNeeded && day.shortfall === 0 ? undefined : withBestOf(brief, draft, day, unusedVisits(brief, draft));
  const offers = draft.map(offerFor);
  for (;;) {
    const best = minBy(offers, (offer) => -gainOf(draft, offer));
    const added = best?.stops.find((stop) => !dayLike(draft, best).stops.includes(stop));
    if (!improve(draft, best)) return;
    for (const [index, offer] of offers.entries()) {
      const isStale = brief.demands.before.length > 0 || offer?.stops.some((stop) => stop === added);
      if (isStale) offers[index] = offerFor(must(draft[index]));
    }
  }
}

function addRest(brief: Brief, draft: Draft, day: TimedDay): void {
  if (day.frame.departure || day.stops.some(({ type }) => type === "rest")) return;
  improve(draft, withBestOf(brief, draft, day, [restAt(day.frame.hotel)]));
}

/** Drops the stop, or moves it within its day, or has another visit in its place. */
function reconsider(brief: Brief, draft: Draft, day: TimedDay, stop: Stop): boolean {
  const others = day.stops.filter((other) => other !== stop);
  const isFree = !brief.isRequired(stop);
  const candidates = [stop, ...(isFree && stop.type === "visit" ? unusedVisits(brief, draft) : [])];
  const changes = [withBestOf(brief, draft, day, candidates, others), isFree ? without(brief, day, stop) : undefined];
  return improve(
    draft,
    minBy(changes, (change) => -gainOf(draft, change)),
  );
}

/** Moves a visit to another day, or exchanges it for one of that day's. */
function moveAcross(brief: Brief, draft: Draft, day: TimedDay, stop: Stop): boolean {
  const left = without(brief, day, stop);
  if (!left) return false;
  const rest = draft.with(day.frame.day - 1, left);
  for (const other of draft) {
    if (other === day) continue;
    if (improve(draft, left, withBestOf(brief, rest, other, [stop]))) return true;
    if (other.frame.day < day.frame.day) continue;
    for (const traded of other.stops.filter(({ type }) => type === "visit")) {
      const there = withBestOf(
        brief,
        rest,
        other,
        [stop],
        other.stops.filter((one) => one !== traded),
      );
      const here = there && withBestOf(brief, rest.with(other.frame.day - 1, there), left, [traded]);
      if (here && improve(draft, here, there)) return true;
    }
  }
  return false;
}

function improveVisits(brief: Brief, draft: Draft, acrossDays: boolean): boolean {
  let changed = false;
  for (const index of range(draft.length)) {
    for (const stop of must(draft[index]).stops) {
      const day = must(draft[index]);
      if (stop.sitting || !day.stops.includes(stop)) continue;
      const mayMove = acrossDays && stop.type === "visit";
      if (reconsider(brief, draft, day, stop) || (mayMove && moveAcross(brief, draft, day, stop))) changed = true;
    }
  }
  return changed;
}

/**
 * Moves a required meal to the day that passes nearest, now that the days have their districts. The visits that were
 * chosen to go with it are chosen afresh.
 */
function moveMeal(brief: Brief, draft: Draft, ways: readonly Stop[]): void {
  const day = draft.find(({ stops }) => stops.some((stop) => ways.includes(stop)));
  const bare = day?.stops
    .filter((stop) => stop.sitting || brief.isRequired(stop))
    .map((stop) => (ways.includes(stop) ? mealAnywhere(must(stop.sitting)) : stop));
  const freed = day && bare && timeDay(brief, day.frame, bare);
  if (!freed) return;
  const trial = draft.with(freed.frame.day - 1, freed);
  const offers = draft.flatMap((other) => (other === day ? [] : (withBestOf(brief, trial, other, ways) ?? [])));
  const best = minBy(offers, (offer) => -gainOf(trial, offer));
  if (!best) return;
  put(trial, best);
  addRest(brief, trial, must(trial[0]));
  addVisits(brief, trial);
  improve(draft, ...trial);
}

/**
 * Visits are grouped into days while the meals are only held times, so that no restaurant ties a day to a district.
 * A lean try first makes sure of what the rules ask, before anything that is only pleasant can take its room.
 */
function fill(brief: Brief, empty: Draft, luck?: Random): Draft | undefined {
  const draft = [...empty];
  const isLean = luck?.chance(0.6) ?? false;
  const eachDay = (change: (brief: Brief, draft: Draft, day: TimedDay) => void): void => {
    for (const day of empty) change(brief, draft, dayLike(draft, day));
  };
  const holdMeals = (): void => {
    for (const day of empty) holdMealTimes(brief, draft, day, isLean);
  };
  if (!luck || luck.chance(0.5)) holdMeals();
  placeRequired(brief, draft, luck);
  holdMeals();
  if (!isLean) addRest(brief, draft, must(draft[0]));
  addVisits(brief, draft, isLean);
  for (let pass = 0; !isLean && pass < IMPROVEMENT_PASSES && improveVisits(brief, draft, true); pass++) {
    addVisits(brief, draft);
  }
  for (const ways of isLean ? [] : brief.required) if (ways[0]?.sitting) moveMeal(brief, draft, ways);
  if (!isLean) eachDay(addRest);
  if (!(luck?.shuffle(draft) ?? draft).every((day) => chooseRestaurants(brief, draft, day))) return undefined;
  placeRequired(brief, draft, luck);
  if (isLean) eachDay(improveMeals);
  improveVisits(brief, draft, isLean || !isComplete(brief, draft));
  addVisits(brief, draft);
  eachDay(improveMeals);
  eachDay(addRest);
  return draft;
}

/**
 * Ways to fill the days so that no rule is broken, from so many tries. After the first, the required stops are placed
 * partly by chance.
 */
export function* arrangements(brief: Brief, frames: readonly Frame[], tries: number): Iterable<SettledDay[]> {
  const empty = frames.flatMap((frame) => timeDay(brief, frame, []) ?? []);
  const luck = new Random("schedule");
  for (const attempt of range(empty.length < frames.length ? 0 : tries)) {
    const draft = fill(brief, empty, attempt === 0 ? undefined : luck);
    if (draft && isComplete(brief, draft)) yield draft.map((day) => settle(brief, day));
  }
}

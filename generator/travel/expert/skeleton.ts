import { range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import type { Random } from "../../../model/random.js";
import { addDays, type IsoDate, weekdayOf } from "../../../model/time.js";
import { DIRECTIONS, legOf } from "../../../model/travel/journeys.js";
import { cityCalled, type Journey, type TravelPack } from "../../../model/travel/pack.js";
import type { Trip } from "../../../model/travel/problem.js";
import type { Direction, Mode } from "../../../model/travel/requirement.js";
import { journeysBetween } from "../../../packs/travel/timetable.js";
import { isFailure, type Recipe, type Setback } from "../recipe.js";
import { modeOf } from "../set-up.js";
import { drawSkeleton, movedTo } from "../skeleton.js";

const HOUR = 60;
/** A fare that buys time is at least so many times one that does not. */
const DEARER = 1.8;

/** By the hours that a journey leaves for sights, the fares of one direction's journeys. */
function faresOn(
  pack: TravelPack,
  trip: Trip,
  direction: Direction,
  mode: Mode | undefined,
): (suits: (hours: number) => boolean) => Cents[] {
  const { from, to, date } = legOf(trip, direction);
  const offered = journeysBetween(pack, must(cityCalled(pack, from)), must(cityCalled(pack, to)), date);
  const hoursInTown = ({ segments }: Journey): number =>
    direction === "outbound" ? 18 - must(segments.at(-1)).arrives / HOUR : must(segments[0]).departs / HOUR - 9;
  return (suits) =>
    offered.filter((it) => it.mode === (mode ?? it.mode) && suits(hoursInTown(it))).map(({ price }) => price);
}

/** Whether half a day costs much more at one end of the trip, and a longer one more again at the other. */
function sellsTimeBothWays(pack: TravelPack, trip: Trip, mode: Mode | undefined): boolean {
  const ways = DIRECTIONS.map((direction) => faresOn(pack, trip, direction, mode));
  // Two days have no others to take the rest of the sights.
  const longDay = trip.days === 2 ? 8 : 6;
  return ways.some((right, at) => {
    const wrong = must(ways[1 - at]);
    const extra = Math.max(...right((hours) => hours >= longDay)) - Math.min(...right(() => true));
    const plain = Math.min(...wrong((hours) => hours <= 0.5 && hours >= -4));
    return wrong((hours) => hours >= 4).some((fare) => fare >= DEARER * plain && fare - plain < extra);
  });
}

/** The days between the journeys then begin on a Monday, which is when sights begin their days off. */
function onASunday(date: IsoDate): IsoDate {
  return addDays(date, 7 - weekdayOf(date));
}

const SKELETONS_TRIED = 40;

/** A trip whose timetable has time for sale at both ends, if one is found soon. */
export function drawExpertSkeleton(recipe: Recipe, pack: TravelPack, random: Random): Trip | Setback {
  const mode = modeOf(recipe);
  for (const at of range(SKELETONS_TRIED)) {
    const wanted = { ...recipe.trip, language: recipe.languages[0], mode };
    const drawn = drawSkeleton(pack, wanted, random.fork(at));
    if (isFailure(drawn)) return { ...drawn, step: "skeleton" };
    const isFree = recipe.trip.departDate === undefined && drawn.days > 2;
    const trip = isFree ? movedTo(onASunday(drawn.departDate), drawn, pack, wanted) : drawn;
    if (sellsTimeBothWays(pack, trip, mode)) return trip;
  }
  return {
    step: "skeleton",
    failed: "no timetable was found in which a much dearer journey leaves more time in town, both ways",
    wayOut: "Add journeys from morning to evening in several classes, or make the task hard rather than expert.",
  };
}

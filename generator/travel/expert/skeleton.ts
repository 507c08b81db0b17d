import { range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import { oncePer } from "../../../model/once.js";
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
import { isPremium } from "./shape.js";

const HOUR = 60;

/** The surcharge must outweigh this share of the trip: the margin, and the taxis that a lower bound leaves out. */
const TELLING_SHARE = 0.14;

const modestPriceOf = oncePer(
  (places: readonly { readonly price: Cents }[]): Cents =>
    places.map(({ price }) => price).sort((left, right) => left - right)[places.length >> 2] ?? 0,
);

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

/** A rough cost of the stay to one traveller: half a modest room, and three meals' worth a day. */
function stayIn(pack: TravelPack, { destination, days }: Trip): Cents {
  const { hotels = [], restaurants = [] } = cityCalled(pack, destination)?.places?.() ?? {};
  return (days - 1) * (modestPriceOf(hotels) / 2 + 3 * modestPriceOf(restaurants));
}

/** The fares of the journeys that buy a long day at one end of the trip, where half a day at the other costs less, but much. */
function faresThatBuyTime(pack: TravelPack, trip: Trip, mode: Mode | undefined): { premium: boolean }[] {
  const ways = DIRECTIONS.map((direction) => faresOn(pack, trip, direction, mode));
  // Two days have no others to take the rest of the sights.
  const longDay = trip.days === 2 ? 8 : 6;
  const stay = stayIn(pack, trip);
  return ways.flatMap((right, at) => {
    const wrong = must(ways[1 - at]);
    const all = right(() => true).sort((one, other) => one - other);
    const scant = Math.min(...right((hours) => hours < 4));
    const plain = Math.min(...wrong((hours) => hours <= 0.5 && hours >= (at === 0 ? -1.5 : -4)));
    const surcharges = wrong((hours) => hours >= 4).map((fare) => fare - plain);
    return right((hours) => hours >= longDay)
      .filter((fare) => surcharges.some((it) => it > TELLING_SHARE * (fare + plain + stay) && it < fare - scant))
      .map((fare) => ({ premium: isPremium(fare, all) }));
  });
}

/** From Saturday to Monday: sights begin their days off on a Monday, and none should have to close on a Saturday in between. */
function aroundSunday({ departDate, days }: Trip, random: Random): IsoDate {
  return addDays(departDate, 7 - weekdayOf(departDate) + random.integer(-1, days < 7 ? 1 : 0));
}

const SKELETONS_TRIED = 40;
/** Time that an ordinary fare buys is rare, so it is looked for a little longer. */
const SKELETONS_FOR_A_PLAIN_FARE = 24;

/** A trip whose timetable has time for sale at both ends, if one is found soon. */
export function drawExpertSkeleton(recipe: Recipe, pack: TravelPack, random: Random): Trip | Setback {
  const mode = modeOf(recipe);
  let found: Trip | undefined;
  for (const at of range(SKELETONS_TRIED)) {
    const wanted = { ...recipe.trip, language: recipe.languages[0], mode };
    const drawn = drawSkeleton(pack, wanted, random.fork(at));
    if (isFailure(drawn)) return { ...drawn, step: "skeleton" };
    const isFree = recipe.trip.departDate === undefined && drawn.days > 2;
    const trip = isFree ? movedTo(aroundSunday(drawn, random.fork("start", at)), drawn, pack, wanted) : drawn;
    const fares = faresThatBuyTime(pack, trip, mode);
    if (fares.some(({ premium }) => !premium)) return trip;
    if (fares.length > 0) found ??= trip;
    if (found && at >= SKELETONS_FOR_A_PLAIN_FARE) break;
  }
  return (
    found ?? {
      step: "skeleton",
      failed: "no timetable was found in which a much dearer journey leaves more time in town, both ways",
      wayOut: "Add journeys from morning to evening in several classes, or make the task hard rather than expert.",
    }
  );
}

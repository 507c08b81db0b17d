import { range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import { oncePer } from "../../../model/once.js";
import type { Random } from "../../../model/random.js";
import { addDays, type IsoDate, weekdayOf } from "../../../model/time.js";
import { legOf } from "../../../model/travel/journeys.js";
import { cityCalled, type TravelPack } from "../../../model/travel/pack.js";
import type { Trip } from "../../../model/travel/problem.js";
import type { Direction, Mode } from "../../../model/travel/requirement.js";
import { journeysBetween } from "../../../packs/travel/timetable.js";
import { isFailure, type Recipe, type Setback } from "../recipe.js";
import { modeOf } from "../set-up.js";
import { drawSkeleton, movedTo } from "../skeleton.js";

const HOUR = 60;

/** The surcharge must outweigh this share of the trip: the margin, and what a lower bound leaves out. */
const TELLING_SHARE = 0.13;

const modestPriceOf = oncePer(
  (places: readonly { readonly price: Cents }[]): Cents =>
    places.map(({ price }) => price).sort((left, right) => left - right)[places.length >> 2] ?? 0,
);

/** The fares of those journeys that leave so many of the hours from 09:00 to 17:00 in town. */
type Fares = (least: number, most: number) => Cents[];

function faresOn(pack: TravelPack, trip: Trip, direction: Direction, mode: Mode | undefined): Fares {
  const { from, to, date } = legOf(trip, direction);
  const offered = journeysBetween(pack, must(cityCalled(pack, from)), must(cityCalled(pack, to)), date, mode).map(
    ({ price, segments }) => ({
      price,
      hours:
        direction === "outbound" ? 17 - must(segments.at(-1)).arrives / HOUR : must(segments[0]).departs / HOUR - 9,
    }),
  );
  return (least, most) => offered.filter(({ hours }) => hours >= least && hours <= most).map(({ price }) => price);
}

/** A rough cost of the stay to one traveller: half a modest room, and five meals' worth a day. */
function stayIn(pack: TravelPack, { destination, days }: Trip): Cents {
  const { hotels = [], restaurants = [] } = cityCalled(pack, destination)?.places?.() ?? {};
  return (days - 1) * (modestPriceOf(hotels) / 2 + 5 * modestPriceOf(restaurants));
}

/** The hours in town that hold two or three sights and a lunch. */
const LONG_DAY: Readonly<Record<Direction, number>> = { outbound: 7.5, inbound: 7.25 };
/** They hold two sights with no time lost. With more, a day trip would fit, and free a full day. */
const HALF_A_DAY = { least: 4.25, most: 5.6 };
/** Times the middle fare of its way. */
const PREMIUM = 1.55;

/** Where the key is to buy a long day. */
interface Purchase {
  readonly direction: Direction;
  readonly mayBePremium: boolean;
}

/** A skeleton, with what its journeys and its stay cost. */
interface Offer extends Readonly<Record<Direction, Fares>> {
  readonly trip: Trip;
  readonly stay: Cents;
}

/** Whether a fare buys a long day on that way, where half a day on the other way costs less, but much. */
function sellsTime({ trip, stay, outbound, inbound }: Offer, { direction, mayBePremium }: Purchase): boolean {
  const [right, wrong] = direction === "outbound" ? [outbound, inbound] : [inbound, outbound];
  const all = right(-24, 24).sort((one, other) => one - other);
  const most = mayBePremium ? Number.POSITIVE_INFINITY : PREMIUM * (all[all.length >> 1] ?? 0);
  const scant = Math.min(...right(-24, 1));
  const plain = Math.min(...wrong(direction === "outbound" ? -0.25 : -5, 0.75));
  const surcharges = wrong(HALF_A_DAY.least, trip.days === 2 ? 24 : HALF_A_DAY.most).map((fare) => fare - plain);
  return right(LONG_DAY[direction], 24).some(
    (fare) => fare <= most && surcharges.some((it) => it > TELLING_SHARE * (fare + plain + stay) && it < fare - scant),
  );
}

const [MONDAY, TUESDAY, SUNDAY] = [1, 2, 7];

/** Many sights must close on the day of that journey, and a second day off is believable next to Monday. */
function startFor(direction: Direction, { departDate, days }: Trip, random: Random): IsoDate {
  const starts = [SUNDAY, TUESDAY].map((weekday) =>
    addDays(departDate, 7 + weekday - weekdayOf(departDate) - (direction === "outbound" ? 0 : days - 1)),
  );
  return random.pick(starts.filter((it) => weekdayOf(it) !== MONDAY && weekdayOf(addDays(it, days - 1)) !== MONDAY));
}

const SKELETONS_TRIED = 60;

/** The rarest first, or the purchase that is easiest to find would become a rule to learn. */
const PURCHASES: readonly Purchase[] = (["outbound", "inbound"] as const).flatMap((direction) =>
  [false, true].map((mayBePremium) => ({ direction, mayBePremium })),
);

/** A trip whose timetable has time for sale at both ends, if one is found soon. */
export function drawExpertSkeleton(recipe: Recipe, pack: TravelPack, random: Random): Trip | Setback {
  const mode = modeOf(recipe);
  const wanted = { ...recipe.trip, language: recipe.languages[0], mode };
  const offers: Offer[] = [];
  for (const purchase of PURCHASES) {
    for (const at of range(SKELETONS_TRIED)) {
      const trip = offers[at]?.trip ?? drawSkeleton(pack, wanted, random.fork(at));
      if (isFailure(trip)) return { ...trip, step: "skeleton" };
      const faresOf = (direction: Direction): Fares => faresOn(pack, trip, direction, mode);
      offers[at] ??= { trip, stay: stayIn(pack, trip), outbound: faresOf("outbound"), inbound: faresOf("inbound") };
      if (!sellsTime(offers[at], purchase)) continue;
      return wanted.departDate ? trip : movedTo(startFor(purchase.direction, trip, random), trip, pack, wanted);
    }
  }
  return {
    step: "skeleton",
    failed: "no timetable was found in which a much dearer journey leaves more time in town, both ways",
    wayOut: "Add journeys from morning to evening in several classes, or make the task hard rather than expert.",
  };
}

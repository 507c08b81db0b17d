import { distinct, sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import { changesBetween, type Option, type Outline, type Place } from "../../../solver/travel/outline/outline.js";
import { isVisit } from "../../../solver/travel/relax/day-search.js";
import { canOpenOnlyOn } from "./closing-days.js";

/**
 * Which sights are open only on the days of the journeys. The budget pays for time at one end of the trip, and the
 * key needs it at the `right` end. The tied sights outside the key are open only at the `wrong` end, so buying time
 * there finds a day for more sights at once, and never for all.
 */
export interface Layout {
  /** The first day or the last. */
  readonly right: number;
  readonly wrong: number;
  /** The key's option for each choice but the journeys. */
  readonly options: readonly Option[];
  /** How many of their sights are not the cheapest. */
  readonly changes: number;
  /** The key's sights that are open only at the right end, only at the wrong one, and at both. */
  readonly rightOnly: readonly Place[];
  readonly wrongOnly: readonly Place[];
  readonly bothEnds: readonly Place[];
  readonly rivals: readonly Place[];
}

/** With a journey, that is one change more than a local search makes in a step. */
export const FEWEST_CHANGED_SIGHTS = 2;

/**
 * For an outline in which only the journeys and the tied sights have several options. With a sight at each end, the
 * cheapest journey will do for neither, and hours and lengths of visits tell the tied sights apart.
 */
export function drawLayout(outline: Outline, sightAtEachEnd: boolean, random: Random): Layout | undefined {
  const { demands, choices, certain } = outline;
  const { trip } = demands.records;
  const [right = 0, wrong = 0] = random.shuffle([1, trip.days]);
  const opensOn =
    (...days: number[]) =>
    ({ record, days: allowed }: Place): boolean =>
      isVisit(record) && days.every((day) => allowed.includes(day)) && canOpenOnlyOn(record, days, trip);
  const others = choices.filter(({ options }) => !options[0]?.journey);
  const options = others.map((choice) => random.pick(choice.options));
  const changes = sumOf(others.entries(), ([at, choice]) => changesBetween(must(options[at]), must(choice.options[0])));
  if (changes < FEWEST_CHANGED_SIGHTS) return undefined;
  const chosen = options.flatMap(({ places }) => places);
  const offered = distinct(others.flatMap((choice) => choice.options.flatMap(({ places }) => places)));
  const rivals = offered.filter((place) => !chosen.includes(place));
  if (!rivals.every(opensOn(wrong))) return undefined;
  const wrongOnly = sightAtEachEnd ? random.sample([...certain, ...chosen].filter(opensOn(wrong)), 1) : [];
  const free = (places: readonly Place[]) => places.filter((it) => !wrongOnly.includes(it)).filter(opensOn(right));
  const [anchor, ...rest] = random.shuffle(free(certain));
  if (!anchor || (sightAtEachEnd && wrongOnly.length === 0)) return undefined;
  const bothEnds = random.sample(rest.filter(opensOn(right, wrong)), random.integer(0, 1));
  // Were the key's tied sights all open every day, the closing days alone would tell them from their rivals.
  const alongside = random.sample(free(chosen), trip.days === 2 ? chosen.length : random.integer(1, 2));
  return { right, wrong, options, changes, rightOnly: [anchor, ...alongside], wrongOnly, bothEnds, rivals };
}

/** The days on which each of the layout's sights stays open. */
export function openingsIn(layout: Layout): Map<Place, readonly number[]> {
  const { right, wrong, rightOnly, wrongOnly, bothEnds, rivals } = layout;
  const open = (places: readonly Place[], days: number[]) => places.map((place) => [place, days] as const);
  return new Map([
    ...open(rightOnly, [right]),
    ...open(bothEnds, [right, wrong].sort()),
    ...open([...wrongOnly, ...rivals], [wrong]),
  ]);
}

import { distinct, minBy, sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import { changesBetween, type Option, type Outline, type Place } from "../../../solver/travel/outline/outline.js";
import { isVisit } from "../../../solver/travel/relax/day-search.js";
import { isGated } from "../availability.js";

/**
 * Which sights are open only on the days of the journeys. The budget will pay for one dear journey, which buys time
 * at one end of the trip. The key needs it at the `right` end. The tied sights outside the key are open only at the
 * `wrong` end, so buying time there finds a day for more sights at once, and never for all.
 */
export interface Layout {
  /** The first day or the last. */
  readonly right: number;
  readonly wrong: number;
  /** The key's option for each choice but the journeys. */
  readonly options: readonly Option[];
  /** The key's sights that are open only at the right end, and those that are open at both. */
  readonly rightOnly: readonly Place[];
  readonly bothEnds: readonly Place[];
  readonly rivals: readonly Place[];
}

/** With the dear journey, that is one change more than a local search makes in a step. */
const FEWEST_CHANGED_SIGHTS = 2;

const canOpenOn =
  (day: number) =>
  ({ record, days }: Place): boolean =>
    isVisit(record) && isGated(record) && days.includes(day);

/** For an outline in which only the journeys and the tied sights have several options. */
export function drawLayout({ demands, choices, certain }: Outline, random: Random): Layout | undefined {
  const { days } = demands.records.trip;
  const [right = 0, wrong = 0] = random.shuffle([1, days]);
  const others = choices.filter(({ options }) => !options[0]?.journey);
  const options = others.map(({ options: all }) =>
    must(minBy(random.shuffle(all), (option) => -changesBetween(option, must(all[0])))),
  );
  const changes = sumOf(others.entries(), ([at, choice]) => changesBetween(must(options[at]), must(choice.options[0])));
  if (changes < FEWEST_CHANGED_SIGHTS) return undefined;
  const chosen = options.flatMap(({ places }) => places);
  const offered = distinct(others.flatMap((choice) => choice.options.flatMap(({ places }) => places)));
  const rivals = offered.filter((place) => !chosen.includes(place));
  const [anchor, ...rest] = random.shuffle(certain.filter(canOpenOn(right)));
  if (!anchor || !rivals.every(canOpenOn(wrong))) return undefined;
  const bothEnds = random.sample(rest.filter(canOpenOn(right)).filter(canOpenOn(wrong)), random.integer(0, 1));
  // Were the key's tied sights all open every day, the closing days alone would tell them from their rivals.
  const alongside = random.sample(chosen.filter(canOpenOn(right)), days === 2 ? chosen.length : random.pick([1, 2, 2]));
  return { right, wrong, options, rightOnly: [anchor, ...alongside], bothEnds, rivals };
}

/** The days on which each of the layout's sights stays open. */
export function openingsIn({ right, wrong, rightOnly, bothEnds, rivals }: Layout): Map<Place, readonly number[]> {
  const open = (places: readonly Place[], days: number[]) => places.map((place) => [place, days] as const);
  return new Map([...open(rightOnly, [right]), ...open(bothEnds, [right, wrong].sort()), ...open(rivals, [wrong])]);
}

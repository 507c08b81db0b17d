import { groupBy, minBy } from "../../../model/collections.js";
import type { Random } from "../../../model/random.js";
import type { Values } from "../../../model/request.js";
import type { Attraction, Records } from "../../../model/travel/records.js";
import { isDayTrip } from "../../../solver/travel/relax/clashes.js";
import type { ChoiceKind } from "../../../templates/travel/kind.js";
import { eligibleFor, requirementsOf, sampleOf, standingOf } from "../choices.js";
import { type Choice, isAttraction } from "../edits.js";
import { generouslyEligibleFor } from "../generous.js";
import { canBeHeld, dayTripsAgainst, isEasyToFit, suitsAnEvening } from "./sights.js";

/** Several sights that tie for the last places that a wish for the best-rated asks for. */
export interface Tie {
  readonly params: Values;
  /** Those that are rated higher, and then the tied. */
  readonly selected: readonly Attraction[];
  /** How many of the tied the wish asks for. */
  readonly open: number;
  /** The others that are rated as highly, or higher. */
  readonly going: readonly Choice[];
}

/** A tie may cost so many sights that only these are left, beside two for each day. */
const SPARE_SIGHTS = 3;
/** Of the tied sights. It varies, since one city would otherwise always give the same tie. */
const HELD = { least: 4, most: 5 };

/** What a wish for so many sights would select, of `equals` that have one rating and of those `above` them. */
function selectionAt(
  equals: readonly Attraction[],
  above: readonly Attraction[],
  count: number,
  records: Records,
  random: Random,
): Pick<Tie, "selected" | "open"> | undefined {
  const fullDays = records.trip.days - 2;
  const leavesDayTrips = (sights: readonly Attraction[]): boolean => {
    const lower = dayTripsAgainst(sights, records).filter((it) => !equals.includes(it) && !above.includes(it));
    // The wish itself may ask for one more.
    return lower.length + 1 >= fullDays || !records.attractions.some(isDayTrip);
  };
  const mostHeld = random.integer(HELD.least, HELD.most);
  const held: Attraction[] = [];
  for (const sight of random.shuffle(equals.filter((it) => canBeHeld(it, records))))
    if (held.length < mostHeld && leavesDayTrips([...held, sight])) held.push(sight);
  // The key is dearer than its rivals, and has time for few sights but those of an evening.
  const dearest = minBy(
    equals.filter((it) => suitsAnEvening(it, records)),
    ({ price = 0 }) => -price,
  );
  const tied = [...held, ...(dearest?.price ? [dearest] : [])];
  // The key can differ from the cheapest choice in as many sights as there are both open places and spare sights.
  const open = Math.min(Math.max(1, count - 1), Math.floor(tied.length / 2));
  if (open === 0) return undefined;
  const shuffled = random.shuffle(above);
  const better = [
    ...dayTripsAgainst(held, records)
      .filter((it) => above.includes(it))
      .slice(0, fullDays),
    ...shuffled.filter((it) => canBeHeld(it, records) && leavesDayTrips([...held, it])).slice(0, 1),
    ...shuffled.filter((it) => isEasyToFit(it, records) && !canBeHeld(it, records)),
  ].slice(0, count - open);
  return better.length === count - open ? { selected: [...better, ...tied], open } : undefined;
}

/** Every tie that a kind could have in this sandbox, were some sights dropped. */
export function tiesFor(kind: ChoiceKind, given: Values, records: Records, random: Random): Tie[] {
  const mostDropped = records.attractions.length - 2 * records.trip.days - SPARE_SIGHTS;
  const fitted = records.attractions.map((it) => ({ ...kind.fit([sampleOf(it, records)], random), ...given }));
  return [...groupBy(fitted, (params) => JSON.stringify(params)).values()].flatMap(([params = {}]) => {
    const [requirement] = requirementsOf(kind, params);
    if (requirement?.type !== "visits" || !requirement.rank || requirement.count === "all") return [];
    const { rank, count } = requirement;
    const eligible = eligibleFor(requirement, records).filter(isAttraction);
    const weighed = generouslyEligibleFor(requirement, records);
    const standings = new Map(weighed.map((it) => [it, standingOf(it, requirement, records)]));
    const standing = (choice: Choice | undefined): number => (choice && standings.get(choice)) ?? 0;
    return [...groupBy(eligible, (it) => sampleOf(it, records)(rank.field)).values()].flatMap((equals) => {
      const above = eligible.filter((it) => standing(it) < standing(equals[0]));
      const selection = selectionAt(equals, above, count, records, random);
      if (!selection) return [];
      const stays = new Set<Choice>(selection.selected);
      const going = weighed.filter((it) => standing(it) <= standing(equals[0]) && !stays.has(it));
      return going.length <= mostDropped ? { params, ...selection, going } : [];
    });
  });
}

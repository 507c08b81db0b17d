import { groupBy, range, sumOf } from "../../../model/collections.js";
import type { Term, Variable } from "../../../model/ilp.js";
import { MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import { ALL_DAY, type Hours } from "../../../model/travel/cells.js";
import type { Journey } from "../../../model/travel/journeys.js";
import { type ProgramBuilder, termsOf } from "../../builder.js";
import { type Choices, journeysOn } from "./choices.js";
import { keptApart, longestFirst, showApart } from "./clashes.js";
import { type Bounds, type Errand, isVisit } from "./day-search.js";
import type { Rules } from "./rules.js";

/** A meal or visit ends by six on the next morning. */
const WHOLE_DAY: Hours = { opens: 0, closes: MINUTES_PER_DAY + 6 * 60 };

/** Hours that run past midnight also cover the early morning, so they count as the whole day. */
function windowOf({ hours }: Errand): Hours {
  return hours && hours !== ALL_DAY && hours.closes < MINUTES_PER_DAY - 1 ? hours : WHOLE_DAY;
}

/** The minutes of the window that the party spends in town. */
function timeWithin({ opens, closes }: Hours, journey: Journey | undefined, { spareTime }: Rules): Minutes {
  const from = journey?.direction === "outbound" ? journey.arrives - spareTime : opens;
  const until = journey?.direction === "inbound" ? journey.departs + spareTime : closes;
  if (Number.isNaN(from + until)) return closes - opens;
  return Math.max(0, Math.min(closes, until) - Math.max(opens, from));
}

/** How many fit when the shortest go first. */
function mostThatFit(lengths: readonly Minutes[], time: Minutes): number {
  let used = 0;
  return lengths
    .toSorted((left, right) => left - right)
    .filter((length) => {
      used += length;
      return used <= time;
    }).length;
}

/** A day has at most one of some sights that clash. Learnt pair by pair, that would take a solver call for each. */
function addClashes(builder: ProgramBuilder, { demands, distances }: Bounds, choices: Choices): void {
  const sights = longestFirst([...choices.days.keys()].filter(isVisit));
  const groups = sights.map((sight) => keptApart([sight, ...sights], distances.time)).filter((it) => it.length > 1);
  for (const [group = []] of groupBy(groups, (it) => sights.map((sight) => it.includes(sight)).join()).values()) {
    builder.about(showApart(group));
    for (const index of range(demands.records.trip.days))
      builder.atMost(termsOf(group.flatMap((sight) => choices.days.get(sight)?.get(index + 1) ?? [])), 1);
  }
}

/**
 * For each day and each span of opening hours: the places that are open only within it need no more time than it
 * leaves, and are no more than can fit. The search of single days would find the same, but one set at a time.
 */
export function addCapacities(builder: ProgramBuilder, bounds: Bounds, choices: Choices): void {
  addClashes(builder, bounds, choices);
  const { demands, rules } = bounds;
  const { days } = demands.records.trip;
  const windows = new Map(
    [WHOLE_DAY, ...[...choices.days.keys()].map(windowOf)].map((one) => [`${one.opens} ${one.closes}`, one]),
  );
  for (const day of range(days).map((index) => index + 1)) {
    const journeys = [...journeysOn(choices, day, days)];
    for (const window of windows.values()) {
      const inside = [...choices.days].flatMap(([errand, byDay]): [Minutes, Variable][] => {
        const { opens, closes } = windowOf(errand);
        const variable = byDay.get(day);
        if (variable === undefined || opens < window.opens || closes > window.closes) return [];
        return [[isVisit(errand) ? Math.max(0, errand.shortestVisit ?? 0) : rules.meal, variable]];
      });
      const lengths = inside.map(([length]) => length);
      const limit = (terms: readonly Term[], room: (time: Minutes) => number): void => {
        const rooms = journeys.map(([journey, taken]): Term => [-room(timeWithin(window, journey, rules)), taken]);
        const always = journeys.length === 0 ? room(timeWithin(window, undefined, rules)) : 0;
        const least = journeys.length === 0 ? always : Math.min(...rooms.map(([negative]) => -negative));
        if (sumOf(terms, ([weight]) => weight) > least) builder.atMost([...terms, ...rooms], always);
      };
      builder.about(`day ${day} has time for the places open only from minute ${window.opens} to ${window.closes}`);
      limit(inside, (time) => time);
      limit(
        inside.map(([, variable]) => [1, variable]),
        (time) => mostThatFit(lengths, time),
      );
    }
  }
}

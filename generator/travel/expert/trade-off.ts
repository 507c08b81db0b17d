import { range } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import type { Random } from "../../../model/random.js";
import { carsFor } from "../../../model/travel/together.js";
import { SHORTEST_MEAL } from "../../../solver/travel/coverage.js";
import { DayTimer, QUICKEST, type Tempo } from "../../../solver/travel/outline/day-timer.js";
import {
  costOf,
  distanceBetween,
  type Option,
  type Outline,
  type Picks,
  type Place,
} from "../../../solver/travel/outline/outline.js";
import { allFit } from "../../../solver/travel/outline/spreads.js";
import { GENEROUS } from "../../../solver/travel/relax/rules.js";
import { COMFORTABLE, HURRIED } from "../../../solver/travel/schedule/pace.js";
import { townOf } from "../../../solver/travel/schedule/town.js";
import { isAgreeable } from "../choices.js";
import { foolsLocalSearch } from "./definition.js";
import { drawLayout, type Layout, openingsIn } from "./layout.js";

/** A key that a local search is likely to miss, and what must be done to the sandbox to make it the only one. */
export interface TradeOff {
  /** Sights that are to be open only on these days. */
  readonly openings: ReadonlyMap<Place, readonly number[]>;
  readonly key: Picks;
  /** The journeys that are best dropped, where a rival has several that could go. */
  readonly expendable: readonly string[];
}

const LUNCH = { latestArrival: 12.5 * 60, earliestDeparture: 14 * 60, minutes: SHORTEST_MEAL + 15 };

/** Near to what the scheduler calls comfortable, with lunch on a travel day that spans it. */
const LEISURELY: Tempo = {
  pace: COMFORTABLE,
  visit: ({ shortestVisit = 60, longestVisit = shortestVisit }) => shortestVisit + (longestVisit - shortestVisit) / 3,
  lost: ({ direction, arrives, departs }) =>
    (direction === "outbound" ? arrives <= LUNCH.latestArrival : departs >= LUNCH.earliestDeparture)
      ? LUNCH.minutes
      : 0,
};

/** Near to the rules under which a rival must still miss, whose roads are quicker than the direct ones. */
const LENIENT: Tempo = {
  ...QUICKEST,
  pace: { ...HURRIED, afterArrival: { train: 0, flight: 0 }, beforeDeparture: { train: 0, flight: 0 } },
  lost: () => -GENEROUS.spareTime - 20,
};

type Timers = Readonly<Record<"leisurely" | "quickest" | "lenient", DayTimer>>;

/** A guess at the budget that a key will get: an outline's cost lacks the taxis, and has only the cheapest meals. */
function budgetFor(outline: Outline, key: Picks): Cents {
  const { records, caps } = outline.demands;
  if (Number.isFinite(caps.total)) return caps.total;
  const { days, people } = records.trip;
  const extras = townOf(records).mealPrice * days * (1.2 * carsFor(records.trip) + 0.5 * people);
  return costOf(outline, key) + extras;
}

/** A rival that costs more misses the budget clearly. */
const reachOf = (outline: Outline, key: Picks): Cents => budgetFor(outline, key) * (1 + GENEROUS.sparePercent / 100);

/** The keys of a layout whose budget would pay for time at the wrong end instead, and clearly not for both. */
function keysFor(outline: Outline, layout: Layout, timers: Timers): Picks[] {
  const { demands, choices } = outline;
  const { right, rightOnly, bothEnds, rivals, options } = layout;
  const [outward = [], back = []] = choices.map((choice) => choice.options);
  const [rightEnd, wrongEnd] = right === 1 ? [outward, back] : [back, outward];
  const hotel = options.find((option) => option.hotel)?.hotel?.name;
  const holds = (timer: DayTimer, { journey }: Option, places: readonly Place[]): boolean =>
    timer.fits({ journey, hotel }, places);
  const agreeable = ({ journey }: Option): boolean => !!journey && isAgreeable(journey, demands.records);
  const cheapestRivals = choices
    .flatMap((choice) => choice.options[0]?.places ?? [])
    .filter((it) => rivals.includes(it));
  const tempting = wrongEnd.filter((it) => holds(timers.quickest, it, [...cheapestRivals, ...bothEnds]));
  const brief = wrongEnd.filter((it) => agreeable(it) && !rivals.some((rival) => holds(timers.lenient, it, [rival])));
  const roomy = rightEnd.filter((it) => agreeable(it) && holds(timers.leisurely, it, [...rightOnly, ...bothEnds]));
  return roomy.flatMap((long) =>
    brief.flatMap((short) => {
      const key = right === 1 ? [long, short, ...options] : [short, long, ...options];
      const margin = reachOf(outline, key) - costOf(outline, key);
      const saved = long.cost - must(rightEnd[0]).cost;
      return tempting.some(({ cost }) => cost > short.cost + margin && cost < short.cost + saved) ? [key] : [];
    }),
  );
}

/** The outline with these openings, and with only the places that must go on the first or the last day. */
function onTravelDays(outline: Outline, openings: TradeOff["openings"]): Outline {
  const { days } = outline.demands.records.trip;
  const changed = new Map([...openings].map(([place, open]) => [place, { ...place, days: open }]));
  const narrowed = (places: readonly Place[]): Place[] =>
    places.map((it) => changed.get(it) ?? it).filter((it) => it.days.every((day) => day === 1 || day === days));
  return {
    ...outline,
    certain: narrowed(outline.certain),
    choices: outline.choices.map((choice) => ({
      ...choice,
      options: choice.options.map((option) => ({ ...option, places: narrowed(option.places) })),
    })),
  };
}

/** The journeys to drop so that the key has no rival, the cheaper where either would do. Undefined if none will do. */
function journeysAgainst(outline: Outline, key: Picks, timer: DayTimer): Set<Option> | undefined {
  const reach = reachOf(outline, key);
  const others = outline.choices
    .reduce<Picks[]>((all, { options }) => all.flatMap((picks) => options.map((it) => [...picks, it])), [[]])
    .filter((picks) => costOf(outline, picks) <= reach && distanceBetween(picks, key) > 0)
    .map((picks) => ({ picks, journeys: picks.filter((option, at) => option.journey && option !== key[at]) }))
    .sort((left, right) => left.journeys.length - right.journeys.length);
  const going = new Set<Option>();
  for (const { picks, journeys } of others) {
    if (journeys.some((it) => going.has(it)) || !allFit(outline, picks, timer)) continue;
    const [cheapest] = journeys.sort((left, right) => left.cost - right.cost);
    if (!cheapest) return undefined;
    going.add(cheapest);
  }
  return going;
}

function tradeOffWith(whole: Outline, layout: Layout, picks: Picks, timers: Timers): TradeOff | undefined {
  const openings = openingsIn(layout);
  const outline = onTravelDays(whole, openings);
  const { demands, choices } = outline;
  const key = choices.map(({ options }, at) => must(options.find(({ names }) => names === picks[at]?.names)));
  const going = allFit(outline, key, timers.leisurely) && journeysAgainst(outline, key, timers.lenient);
  if (!going) return undefined;
  const pruned: Outline = {
    ...outline,
    demands: { ...demands, caps: { ...demands.caps, total: budgetFor(outline, key) } },
    choices: choices.map((choice) => ({ ...choice, options: choice.options.filter((it) => !going.has(it)) })),
  };
  if (!foolsLocalSearch(pruned, key, timers.quickest)) return undefined;
  return { openings, key: picks, expendable: [...going].flatMap(({ names }) => names) };
}

const LAYOUTS_DRAWN = 40;
const KEYS_TRIED = 6;
/** A larger outline would take longer to search than another sandbox. */
const MOST_PICKS = 3000;

/**
 * Looks for opening days under which the journeys, the tied sights and the budget pull against each other. The search
 * only guesses: the solver and the scheduler have the last word.
 */
export function findTradeOff(outline: Outline, random: Random): TradeOff | undefined {
  const { demands, choices } = outline;
  const count = choices.reduce((product, { options }) => product * options.length, 1);
  if (count === 0 || count > MOST_PICKS || !choices.slice(0, 2).every(({ options }) => options[0]?.journey))
    return undefined;
  const timers = {
    leisurely: new DayTimer(demands, LEISURELY),
    quickest: new DayTimer(demands),
    lenient: new DayTimer(demands, LENIENT),
  };
  let tried = 0;
  for (const _ of range(LAYOUTS_DRAWN)) {
    const layout = drawLayout(outline, random);
    const [key] = layout ? random.sample(keysFor(outline, layout, timers), 1) : [];
    const found = layout && key && tradeOffWith(outline, layout, key, timers);
    if (found || (key && ++tried === KEYS_TRIED)) return found;
  }
  return undefined;
}

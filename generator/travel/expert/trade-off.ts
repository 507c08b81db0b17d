import { minBy } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import type { Random } from "../../../model/random.js";
import { carsFor } from "../../../model/travel/together.js";
import { SHORTEST_MEAL } from "../../../solver/travel/coverage.js";
import { DayTimer, QUICKEST, type Tempo } from "../../../solver/travel/outline/day-timer.js";
import {
  costOf,
  distanceBetween,
  type KeyChoice,
  type Option,
  type Outline,
  type Picks,
  type Place,
  placesOf,
} from "../../../solver/travel/outline/outline.js";
import { allFit } from "../../../solver/travel/outline/spreads.js";
import { GENEROUS } from "../../../solver/travel/relax/rules.js";
import { boardingFor, COMFORTABLE, HURRIED } from "../../../solver/travel/schedule/pace.js";
import { townOf } from "../../../solver/travel/schedule/town.js";
import { isAgreeable } from "../choices.js";
import { foolsLocalSearch } from "./definition.js";
import { drawLayout, FEWEST_CHANGED_SIGHTS, type Layout, openingsIn } from "./layout.js";
import { isPremium, SHAPES, type Shape } from "./shape.js";

interface Candidate {
  readonly key: Picks;
  /** The cost of buying time at the wrong end instead, which the budget must allow. */
  readonly mistake: Cents;
}

/** A key that a local search is likely to miss, and what must be done to the sandbox to make it the only one. */
export interface TradeOff extends Candidate {
  /** Sights that are to be open only on these days. */
  readonly openings: ReadonlyMap<Place, readonly number[]>;
  readonly required: readonly Place[];
  /** The journeys that are best dropped, where a rival has several that could go. */
  readonly expendable: readonly string[];
}

/** The way to the sights leads past the hotel, to leave the bags. */
const CHECK_IN = 25;
const LUNCH = { latestArrival: 12.5 * 60, earliestDeparture: 14 * 60, minutes: SHORTEST_MEAL + 15 };

/** Near to what the scheduler calls comfortable, with lunch on a travel day that spans it. */
const LEISURELY: Tempo = {
  pace: COMFORTABLE,
  visit: ({ shortestVisit = 60, longestVisit = shortestVisit }) => shortestVisit + (longestVisit - shortestVisit) / 3,
  lost: ({ direction, arrives, departs }) =>
    direction === "outbound"
      ? CHECK_IN + (arrives <= LUNCH.latestArrival ? LUNCH.minutes : 0)
      : departs >= LUNCH.earliestDeparture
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

/** A budget has three digits. */
const ROUNDED_UP = 1.005;

/** A guess at the budget that a key will get: an outline's cost lacks the taxis, and has only the cheapest meals. */
function budgetFor(outline: Outline, { key, mistake }: Candidate): Cents {
  const { records, caps } = outline.demands;
  if (Number.isFinite(caps.total)) return caps.total;
  const { days, people } = records.trip;
  const extras = townOf(records).mealPrice * days * (1.2 * carsFor(records.trip) + 0.5 * people);
  return Math.max(costOf(outline, key) + extras, mistake * ROUNDED_UP);
}

/** A rival that costs more misses the budget clearly. */
const reachOf = (outline: Outline, it: Candidate): Cents => budgetFor(outline, it) * (1 + GENEROUS.sparePercent / 100);

/** To be at the station or the airport any earlier, the party would check out in the dark. */
const EARLIEST_AT_STATION = 7.25 * 60;

/** The keys of a layout whose budget seems to pay for time at the wrong end instead, and clearly not for both. */
function keysFor(outline: Outline, layout: Layout, shape: Shape, timers: Timers): Candidate[] {
  const { demands, choices, certain } = outline;
  const { right, rightOnly, wrongOnly, bothEnds, rivals, options } = layout;
  const [rightEnd, wrongEnd] = [must(choices[right === 1 ? 0 : 1]), must(choices[right === 1 ? 1 : 0])];
  const faresOf = (end: KeyChoice): Cents[] => end.options.map(({ cost }) => cost);
  const [rightFares, wrongFares] = [faresOf(rightEnd), faresOf(wrongEnd)];
  const hotel = options.find((option) => option.hotel)?.hotel?.name;
  const holds = (timer: DayTimer, { journey }: Option, places: readonly Place[]): boolean =>
    timer.fits({ journey, hotel }, places);
  const agreeable = ({ journey }: Option): boolean =>
    !!journey &&
    isAgreeable(journey, demands.records) &&
    (journey.direction === "outbound" || journey.departs - boardingFor(journey, COMFORTABLE) >= EARLIEST_AT_STATION);
  const kept = wrongOnly.filter((it) => certain.includes(it));
  const brief = wrongEnd.options.filter(
    (it) =>
      agreeable(it) &&
      !isPremium(it.cost, wrongFares) &&
      holds(timers.leisurely, it, wrongOnly) &&
      !rivals.some((rival) => holds(timers.lenient, it, [...kept, rival])),
  );
  if (brief.length === 0) return [];
  const cheapestRivals = choices
    .flatMap((choice) => choice.options[0]?.places ?? [])
    .filter((it) => rivals.includes(it));
  const tempting = wrongEnd.options.filter((it) => holds(timers.quickest, it, [...kept, ...cheapestRivals]));
  const needed = [...rightOnly, ...bothEnds];
  const roomy = rightEnd.options.filter(
    (it) => agreeable(it) && isPremium(it.cost, rightFares) === shape.premium && holds(timers.leisurely, it, needed),
  );
  const scant = rightEnd.options.find((it) => !isPremium(it.cost, rightFares) && !holds(timers.lenient, it, needed));
  if (!scant) return [];
  return roomy.flatMap((long) =>
    brief.flatMap((short) => {
      const key = right === 1 ? [long, short, ...options] : [short, long, ...options];
      const cost = costOf(outline, key);
      return tempting.flatMap((it) => {
        const both = cost - short.cost + it.cost;
        const candidate = { key, mistake: both - long.cost + scant.cost };
        // Where the key is few changes away, only a mistake that is cheaper than the key holds a search back.
        const most = layout.changes > FEWEST_CHANGED_SIGHTS ? budgetFor(outline, candidate) : cost;
        return candidate.mistake <= most && both > reachOf(outline, candidate) ? [candidate] : [];
      });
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
function journeysAgainst(outline: Outline, candidate: Candidate, timer: DayTimer): Set<Option> | undefined {
  const { key } = candidate;
  const reach = reachOf(outline, candidate);
  const cheapest = outline.choices.map(({ options }) => must(options[0]));
  const others = outline.choices
    .reduce<Picks[]>(
      (all, { options }, at) =>
        all.flatMap((picks) => options.map((it) => picks.with(at, it))).filter((it) => costOf(outline, it) <= reach),
      [cheapest],
    )
    .filter((picks) => distanceBetween(picks, key) > 0)
    .map((picks) => ({ picks, journeys: picks.filter((option, at) => option.journey && option !== key[at]) }))
    .sort((left, right) => left.journeys.length - right.journeys.length);
  const going = new Set<Option>();
  for (const { picks, journeys } of others) {
    if (journeys.some((it) => going.has(it)) || !allFit(outline, picks, timer)) continue;
    const [first] = journeys.sort((left, right) => left.cost - right.cost);
    if (!first) return undefined;
    going.add(first);
  }
  return going;
}

function tradeOffWith(
  whole: Outline,
  layout: Layout,
  { key: picks, mistake }: Candidate,
  timers: Timers,
): TradeOff | undefined {
  const openings = openingsIn(layout);
  const outline = onTravelDays(whole, openings);
  const { demands, choices } = outline;
  const key = choices.map(({ options }, at) => must(options.find(({ names }) => names === picks[at]?.names)));
  const going = allFit(outline, key, timers.leisurely) && journeysAgainst(outline, { key, mistake }, timers.lenient);
  if (!going) return undefined;
  const pruned: Outline = {
    ...outline,
    demands: { ...demands, caps: { ...demands.caps, total: budgetFor(outline, { key, mistake }) } },
    choices: choices.map((choice) => ({ ...choice, options: choice.options.filter((it) => !going.has(it)) })),
  };
  if (!foolsLocalSearch(pruned, key, timers.quickest)) return undefined;
  return {
    openings,
    key: picks,
    mistake,
    required: placesOf(whole, picks),
    expendable: [...going].flatMap(({ names }) => names),
  };
}

const LAYOUTS_DRAWN = 120;
const KEYS_COMPARED = 8;
const KEYS_TRIED = 4;
/** A larger outline would take longer to search than another sandbox. */
const MOST_PICKS = 8000;

/**
 * Looks for opening days under which the journeys, the tied sights and the budget pull against each other. The search
 * only guesses: the solver and the scheduler have the last word.
 */
export function* tradeOffsIn(outline: Outline, random: Random): Iterable<TradeOff> {
  const { demands, choices } = outline;
  const count = choices.reduce((product, { options }) => product * options.length, 1);
  if (count === 0 || count > MOST_PICKS || !choices.slice(0, 2).every(({ options }) => options[0]?.journey)) return;
  const timers = {
    leisurely: new DayTimer(demands, LEISURELY),
    quickest: new DayTimer(demands),
    lenient: new DayTimer(demands, LENIENT),
  };
  for (const shape of SHAPES) {
    for (let drawn = 0, tried = 0; drawn < LAYOUTS_DRAWN && tried < KEYS_TRIED; drawn++) {
      const layout = drawLayout(outline, shape.sightAtEachEnd, random);
      // A cheaper key leaves dearer journeys on sale, so the dearest is no safe guess.
      const drawnKeys = layout ? random.sample(keysFor(outline, layout, shape, timers), KEYS_COMPARED) : [];
      const key = minBy(drawnKeys, (it) => costOf(outline, it.key));
      const found = layout && key && tradeOffWith(outline, layout, key, timers);
      if (found) yield found;
      if (key) tried++;
    }
  }
}

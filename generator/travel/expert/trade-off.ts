import { distinct, minBy } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Cents } from "../../../model/money.js";
import type { Random } from "../../../model/random.js";
import { type Records, roadFromTo } from "../../../model/travel/records.js";
import { carsFor } from "../../../model/travel/together.js";
import type { DayTimer } from "../../../solver/travel/outline/day-timer.js";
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
import { allFit, leftOutOf } from "../../../solver/travel/outline/spreads.js";
import { isDayTrip } from "../../../solver/travel/relax/clashes.js";
import { GENEROUS } from "../../../solver/travel/relax/rules.js";
import { boardingFor, COMFORTABLE } from "../../../solver/travel/schedule/pace.js";
import { townOf } from "../../../solver/travel/schedule/town.js";
import { isAgreeable } from "../choices.js";
import { foolsLocalSearch } from "./definition.js";
import { allPicks, type Layout, layoutsOf } from "./layout.js";
import { type Timers, timersFor } from "./timers.js";

/** A key that a local search is likely to miss, and what must be done to the sandbox to make it the only one. */
export interface TradeOff extends Pick<Layout, "daysOff"> {
  readonly key: Picks;
  /** Where a rival has several journeys that could go, the one for which this is lowest does. */
  worthOf(number: string): number;
}

/** A guess at the budget that a key will get: an outline's cost lacks the taxis in town, and has only the cheapest meals. */
function budgetFor(outline: Outline, key: Picks): Cents {
  const { records, caps } = outline.demands;
  if (Number.isFinite(caps.total)) return caps.total;
  const { days, people } = records.trip;
  return costOf(outline, key) + townOf(records).mealPrice * (2 * carsFor(records.trip) + 0.3 * days * people);
}

/** A rival that costs more misses the budget clearly. */
const reachOf = (outline: Outline, key: Picks): Cents => budgetFor(outline, key) * (1 + GENEROUS.sparePercent / 100);

/** To set out any earlier, the party would check out before 06:00. */
const EARLIEST_START = 6.25 * 60;

/** Whether a traveller would take the journey gladly, from this hotel. */
function isWelcome({ journey }: Option, hotel: string | undefined, records: Records): boolean {
  if (!journey || !isAgreeable(journey, records)) return false;
  const way = roadFromTo(records, hotel ?? "", journey.from)?.minutes ?? 0;
  return (
    journey.direction === "outbound" || journey.departs - boardingFor(journey, COMFORTABLE) - way >= EARLIEST_START
  );
}

interface Candidate {
  readonly layout: Layout;
  readonly key: Picks;
  /** Time bought at the wrong end, with the cheapest sights. */
  readonly mistake: Picks;
}

/** The keys of a layout whose budget seems to pay for time at the wrong end instead, and clearly not for both. */
function keysFor(layout: Layout, timers: Timers): Candidate[] {
  const { outline, right, options } = layout;
  const { demands, choices, certain } = outline;
  const [rightEnd, wrongEnd] = [must(choices[right === 1 ? 0 : 1]), must(choices[right === 1 ? 1 : 0])];
  const picksOf = (atRight: Option, atWrong: Option, others: Picks): Picks =>
    right === 1 ? [atRight, atWrong, ...others] : [atWrong, atRight, ...others];
  const hotel = options.find((option) => option.hotel)?.hotel?.name;
  const holds = (timer: DayTimer, { journey }: Option, places: readonly Place[]): boolean =>
    timer.fits({ journey, hotel }, places);
  const welcome = ({ options }: KeyChoice): Option[] => options.filter((it) => isWelcome(it, hotel, demands.records));
  const needed = placesOf(outline, options).filter(({ record }) => !isDayTrip(record));
  const offered = distinct(choices.flatMap((choice) => choice.options.flatMap(({ places }) => places)));
  const rivals = offered.filter((it) => !needed.includes(it));
  const brief = welcome(wrongEnd).find((it) => !rivals.some((one) => holds(timers.lenient, it, [one])));
  const scant = rightEnd.options.find((it) => !certain.some((one) => holds(timers.lenient, it, [one])));
  if (!brief || !scant) return [];
  const cheapest = choices.slice(2).map((choice) => must(choice.options[0]));
  const tempting = wrongEnd.options.filter((it) => {
    const mistake = picksOf(scant, it, cheapest);
    return leftOutOf(outline, mistake, timers.quickest) === 1 && !allFit(outline, mistake, timers.lenient);
  });
  return welcome(rightEnd)
    .filter((long) => holds(timers.leisurely, long, needed))
    .flatMap((long) => {
      const key = picksOf(long, brief, options);
      const tempts = (it: Option): boolean =>
        costOf(outline, picksOf(scant, it, cheapest)) < costOf(outline, key) &&
        costOf(outline, picksOf(long, it, cheapest)) > reachOf(outline, key);
      const taken = tempting.find(tempts);
      return taken ? { layout, key, mistake: picksOf(scant, taken, cheapest) } : [];
    });
}

/** The journeys to drop so that the key has no rival, sparing the mistake's where another would do. Undefined if none will do. */
function journeysAgainst({ layout: { outline }, key, mistake }: Candidate, timer: DayTimer): Set<Option> | undefined {
  const reach = reachOf(outline, key);
  const others = allPicks(outline.choices.map(({ options }) => options))
    .filter((picks) => costOf(outline, picks) <= reach && distanceBetween(picks, key) > 0)
    .map((picks) => ({ picks, journeys: picks.filter((option, at) => option.journey && option !== key[at]) }))
    .sort((left, right) => left.journeys.length - right.journeys.length);
  const going = new Set<Option>();
  for (const { picks, journeys } of others) {
    if (journeys.some((it) => going.has(it)) || !allFit(outline, picks, timer)) continue;
    const spare = journeys.filter((it) => !mistake.includes(it));
    const cheaper = minBy(spare.length > 0 ? spare : journeys, ({ cost }) => cost);
    if (!cheaper) return undefined;
    going.add(cheaper);
  }
  return going;
}

function tradeOffWith(candidate: Candidate, timers: Timers): TradeOff | undefined {
  const { layout, key, mistake } = candidate;
  const { outline, daysOff } = layout;
  const { demands, choices } = outline;
  const going = journeysAgainst(candidate, timers.lenient);
  if (!going) return undefined;
  const pruned: Outline = {
    ...outline,
    demands: { ...demands, caps: { ...demands.caps, total: budgetFor(outline, key) } },
    choices: choices.map((choice) => ({ ...choice, options: choice.options.filter((it) => !going.has(it)) })),
  };
  if (!foolsLocalSearch(pruned, key, timers.quickest)) return undefined;
  const isIn = (options: Iterable<Option>, number: string): number =>
    Number([...options].some(({ names }) => names.includes(number)));
  return { daysOff, key, worthOf: (number) => isIn(mistake, number) - isIn(going, number) };
}

const KEYS_TRIED = 10;
/** A larger outline would take longer to search than another sandbox. */
const MOST_PICKS = 20_000;

/**
 * Looks for days off under which the journeys, the tied sights and the budget pull against each other. The search
 * only guesses: the solver and the scheduler have the last word.
 */
export function* tradeOffsIn(whole: Outline, random: Random): Iterable<TradeOff> {
  const { demands, choices } = whole;
  const size = choices.reduce((product, { options }) => product * options.length, 1);
  if (size === 0 || size > MOST_PICKS || !choices.slice(0, 2).every(({ options }) => options[0]?.journey)) return;
  const timers = timersFor(demands);
  const candidates = [...layoutsOf(whole, random)].flatMap((layout) => keysFor(layout, timers));
  // A cheaper key leaves dearer journeys on sale, so the dearest is no safe guess.
  const fares = ({ key: [there, back] }: Candidate): Cents => must(there).cost + must(back).cost;
  for (const candidate of candidates.sort((left, right) => fares(left) - fares(right)).slice(0, KEYS_TRIED)) {
    const found = tradeOffWith(candidate, timers);
    if (found) yield found;
  }
}

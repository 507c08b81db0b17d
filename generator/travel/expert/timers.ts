import type { Demands } from "../../../solver/travel/demands.js";
import { DayTimer, QUICKEST, type Tempo } from "../../../solver/travel/outline/day-timer.js";
import { GENEROUS } from "../../../solver/travel/relax/rules.js";
import { COMFORTABLE, HURRIED } from "../../../solver/travel/schedule/pace.js";

/** The way to the sights leads past the hotel, to leave the bags. */
const CHECK_IN = 25;
/** Half of a lunch and the way to it. The key has at least two sights on the day that it buys. */
const SHARE_OF_LUNCH = 33;

/** Near to what the scheduler calls comfortable. */
const LEISURELY: Tempo = {
  pace: COMFORTABLE,
  visit: ({ shortestVisit = 60, longestVisit = shortestVisit }) =>
    shortestVisit + (longestVisit - shortestVisit) / 3 + SHARE_OF_LUNCH,
  lost: ({ direction }) => (direction === "outbound" ? CHECK_IN : 0),
};

/** Near to the rules under which a rival must still miss, whose roads are quicker than the direct ones. */
const LENIENT: Tempo = {
  ...QUICKEST,
  pace: { ...HURRIED, afterArrival: { train: 0, flight: 0 }, beforeDeparture: { train: 0, flight: 0 } },
  lost: () => -GENEROUS.spareTime - 20,
};

/** The key must fit the first, a local search goes by the second, and a rival must not fit even the third. */
export type Timers = Readonly<Record<"leisurely" | "quickest" | "lenient", DayTimer>>;

export const timersFor = (demands: Demands): Timers => ({
  leisurely: new DayTimer(demands, LEISURELY),
  quickest: new DayTimer(demands),
  lenient: new DayTimer(demands, LENIENT),
});

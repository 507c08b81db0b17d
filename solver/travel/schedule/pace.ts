import { MINUTES_PER_DAY, type Minutes } from "../../../model/time.js";
import type { Journey } from "../../../model/travel/journeys.js";
import type { Mode } from "../../../model/travel/requirement.js";
import type { Road } from "../../../model/travel/roads.js";
import { FLIGHT_BUFFER, ROAD_SLACK } from "../coverage.js";
import type { Sitting } from "./town.js";

/** When a meal may start, and when one would like it to. */
export interface MealTime {
  readonly earliest: Minutes;
  readonly ideal: Minutes;
  readonly latest: Minutes;
}

/** How hard a day is pushed. */
export interface Pace {
  readonly hurried: boolean;
  readonly dayStarts: Minutes;
  /** When the last visit or meal must be over. */
  readonly dayEnds: Minutes;
  readonly afterArrival: Readonly<Record<Mode, Minutes>>;
  readonly beforeDeparture: Readonly<Record<Mode, Minutes>>;
  readonly meals: Readonly<Record<Sitting, MealTime>>;
}

const at = (hour: number, minute = 0): Minutes => hour * 60 + minute;

export const COMFORTABLE: Pace = {
  hurried: false,
  dayStarts: at(8, 30),
  dayEnds: at(22, 15),
  afterArrival: { train: 15, flight: 35 },
  beforeDeparture: { train: 35, flight: 90 },
  meals: {
    lunch: { earliest: at(11, 15), ideal: at(12), latest: at(14, 15) },
    dinner: { earliest: at(17, 30), ideal: at(18), latest: at(20, 45) },
  },
};

/** A day that begins with a visit of many hours sets out early, and has its lunch late. */
export const OUTING: Pace = {
  ...COMFORTABLE,
  dayStarts: at(7, 15),
  meals: { ...COMFORTABLE.meals, lunch: { earliest: at(11, 15), ideal: at(14), latest: at(15) } },
};

/** All that the rules allow. */
export const HURRIED: Pace = {
  hurried: true,
  dayStarts: 0,
  dayEnds: MINUTES_PER_DAY,
  afterArrival: { train: 0, flight: FLIGHT_BUFFER },
  beforeDeparture: { train: 0, flight: FLIGHT_BUFFER },
  meals: {
    lunch: { earliest: 0, ideal: at(12), latest: MINUTES_PER_DAY },
    dinner: { earliest: 0, ideal: at(18), latest: MINUTES_PER_DAY },
  },
};

/** An unhurried traveller takes the pack's boarding time. */
export function boardingFor({ mode, boarding }: Journey, pace: Pace): Minutes {
  return pace.hurried || boarding === undefined ? pace.beforeDeparture[mode] : boarding;
}

/** Never nothing, because a slot that ends as it starts can be read as a whole day. */
export function minutesOn(road: Road, pace: Pace): Minutes {
  return Math.max(1, Math.round(road.minutes) - (pace.hurried ? ROAD_SLACK : 0));
}

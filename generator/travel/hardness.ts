import { sumOf } from "../../model/collections.js";
import { must } from "../../model/errors.js";
import type { Hardness } from "../../model/hardness.js";
import type { TravelKey, TravelProblem } from "../../model/travel/problem.js";
import { demandsOf } from "../../solver/travel/demands.js";
import { DayTimer } from "../../solver/travel/outline/day-timer.js";
import { changesBetween, outlineOf, picksIn, placesOf } from "../../solver/travel/outline/outline.js";
import { countSpreads, MOST_PLACES_COUNTED } from "../../solver/travel/outline/spreads.js";

/** A draft's `hardness`, which it lacks if the constraints do not select the key. */
export function hardnessOf(problem: TravelProblem, key: TravelKey): { hardness?: Hardness } {
  const outline = outlineOf(demandsOf(problem));
  const picks = picksIn(outline, key);
  if (!picks) return {};
  const places = placesOf(outline, picks);
  const counts = [...outline.choices.map(({ options }) => options.length), ...places.map(({ days }) => days.length)];
  const hardness = {
    searchDigits: Math.round(10 * sumOf(counts, (count) => Math.log10(Math.max(1, count)))) / 10,
    greedyDistance: sumOf(picks.entries(), ([at, option]) => {
      const cheapest = must(outline.choices[at]?.options[0]);
      return option.cost > cheapest.cost ? changesBetween(option, cheapest) : 0;
    }),
    ...(places.length <= MOST_PLACES_COUNTED && {
      validSpreads: countSpreads(places, picks, problem.trip.days, new DayTimer(outline.demands)),
    }),
  };
  return { hardness };
}

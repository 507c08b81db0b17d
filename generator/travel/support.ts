import { range } from "../../model/collections.js";
import type { Failure } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import { Random } from "../../model/random.js";
import type { TravelPack } from "../../model/travel/pack.js";
import { type Records, recordsOf } from "../../model/travel/records.js";
import { JOURNEY_KINDS } from "../../templates/travel/journeys.js";
import { TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import { isGated } from "./availability.js";
import { hasShortHours, isDinnerOnly } from "./choices.js";
import { pricedApartPairs, singleDaySight, timedApartPairs } from "./decided-by-plan.js";
import { type Decider, isFailure, type Recipe, type Trap } from "./recipe.js";
import { setUp } from "./set-up.js";
import { canSettle } from "./settle.js";
import type { Scope } from "./skeleton.js";
import { taxisCanOutweighPrice } from "./together.js";

type Test = (records: Records, random: Random) => boolean;

const FEATURES: Readonly<Record<Trap | Decider, Test>> = {
  few_seats: ({ journeys }) => journeys.outbound.length > 1 && journeys.inbound.length > 1,
  closed_days: ({ attractions }) => attractions.some(isGated),
  short_hours: ({ attractions }) => attractions.some(hasShortHours),
  dinner_only: ({ restaurants }) => restaurants.some(isDinnerOnly),
  budget: (records, random) => pricedApartPairs(records.hotels, records, random).length > 0,
  time: ({ journeys, attractions }, random) => {
    const sight = singleDaySight(attractions);
    return !!sight && timedApartPairs([...journeys.outbound, ...journeys.inbound], sight, random).length > 0;
  },
};

/** What to add to a pack for each trap and decider that `unsupportedBy` judges. */
export const FEATURE_NEEDS: Readonly<Record<Trap | Decider, string>> = {
  few_seats: "Add a second journey each way.",
  closed_days: "Add attractions.",
  short_hours: "Add an attraction that is open for five hours a day or less.",
  dinner_only: "Add a restaurant that opens only in the evening.",
  budget: "For hard tasks, add hotels at very different prices.",
  time: "For hard tasks, add journeys from morning to evening, and an attraction that closes by early evening.",
};

const PROBES = 16;

/**
 * The constraint kinds, traps and deciders that trips of this length cannot have, judged on a fixed series of sample
 * sandboxes. If the pack has no such trip at all, why.
 */
export function unsupportedBy(pack: TravelPack, days: number, scope: Scope = {}): string[] | Failure {
  const bare: Recipe = {
    difficulty: "standard",
    languages: [must(pack.languages[0])],
    trip: { days, scope },
    constraints: [],
    traps: [],
    wanted: {},
  };
  const tests = new Map<string, Test>([
    ...TRAVEL_KINDS.map(({ kind }): [string, Test] => [
      kind,
      (records, random) => canSettle(records, { kind, params: {} }, bare, random),
    ]),
    ...Object.entries(FEATURES),
    [CHEAPEST_TOGETHER.kind, taxisCanOutweighPrice],
  ]);
  for (const probe of range(PROBES)) {
    if (tests.size === 0) break;
    const random = new Random("travel support", days, probe);
    // Cities are drawn to suit a journey kind that is still in doubt.
    const doubtful = random.sample(
      JOURNEY_KINDS.filter(({ kind }) => tests.has(kind)),
      Number(probe > 0),
    );
    const start = setUp({ ...bare, constraints: doubtful.map(({ kind }) => ({ kind, params: {} })) }, pack, random);
    if (isFailure(start)) {
      if (probe === 0) return start;
      continue;
    }
    for (const [name, test] of tests) if (test(recordsOf(start.problem), random)) tests.delete(name);
  }
  return [...tests.keys()];
}

import { distinct } from "../../../model/collections.js";
import type { Solving } from "../../../model/ilp.js";
import { fromCents } from "../../../model/money.js";
import type { Random } from "../../../model/random.js";
import type { Constraint } from "../../../model/request.js";
import type { TravelPack } from "../../../model/travel/pack.js";
import type { TravelKey } from "../../../model/travel/problem.js";
import { demandsOf, keyOf } from "../../../solver/travel/demands.js";
import { outlineOf } from "../../../solver/travel/outline/outline.js";
import { scheduleTrip } from "../../../solver/travel/schedule.js";
import { namesIn } from "../../../templates/travel/localize.js";
import { BUDGET } from "../../../templates/travel/whole-trip.js";
import type { TravelDraft } from "../draft.js";
import { Workbench } from "../edits.js";
import { addGivenLimits, fitLimits, NO_SCHEDULE } from "../limits.js";
import { inStatedOrder, missingFromKey, proven } from "../prove.js";
import { pruneUntilClear, withDeciders } from "../prune.js";
import { isFailure, type Recipe, type Setback } from "../recipe.js";
import { setUp } from "../set-up.js";
import { addDaysOff } from "./closing-days.js";
import { shortOfExpert } from "./definition.js";
import { narrowSights } from "./narrow-sights.js";
import { lackOfDayTrips } from "./sights.js";
import { drawExpertSkeleton } from "./skeleton.js";
import { type TradeOff, tradeOffsIn } from "./trade-off.js";
import { drawOpenWishes, type OpenWish } from "./wishes.js";

const SPARE_SHARE = 0.005;

const NO_TRADE_OFF: Setback = {
  step: "traps",
  failed: "no journeys and tied sights were found that the budget makes depend on each other",
  wayOut:
    "Leave the cities, the dates, the sights and more of the constraints open, or make the task hard rather than expert.",
};

function keyFrom(bench: Workbench, wishes: readonly OpenWish[], { key }: TradeOff): TravelKey {
  const meals = wishes.flatMap(({ slot, selected }) => (slot === "restaurant" ? selected.slice(0, 1) : []));
  const names = [...key.flatMap((option) => option.names), ...meals];
  return keyOf(demandsOf(bench.problem), ({ options }) => options.filter((name) => names.includes(name)));
}

const isOpenBudget = ({ kind, params }: Constraint): boolean => kind === BUDGET.kind && params.max_budget === undefined;

/** Fares take most of an expert trip's money, so the usual few percent to spare would pay for any meal or taxi. */
function addTightBudget(bench: Workbench, key: TravelKey): Setback | undefined {
  const frugal = scheduleTrip(bench.problem, key, { spending: "frugal" });
  if (!frugal?.comfortable) return NO_SCHEDULE;
  const least = fromCents(Math.ceil(frugal.total * (1 + SPARE_SHARE)));
  const step = 10 ** Math.max(0, Math.floor(Math.log10(least)) - 2);
  addGivenLimits(bench, [{ kind: BUDGET.kind, params: { max_budget: Math.ceil(least / step) * step } }]);
  return undefined;
}

/** Adds the meals, the closing days and the limits, and prunes. */
function completed(
  bench: Workbench,
  recipe: Recipe,
  early: readonly OpenWish[],
  tradeOff: TradeOff,
  solving: Solving,
  random: Random,
): TravelDraft | Setback {
  const kept = [...tradeOff.daysOff.keys(), ...recipe.constraints.flatMap(namesIn)];
  narrowSights(
    bench,
    tradeOff.key.flatMap(({ names }) => names),
    kept,
    random.fork("spare sights"),
  );
  const wishes = drawOpenWishes(bench, recipe, ["meal"], early, random.fork("meals"));
  if (isFailure(wishes)) return wishes;
  bench.problem = { ...bench.problem, constraints: inStatedOrder(wishes).map(({ constraint }) => constraint) };
  const key = keyFrom(bench, wishes, tradeOff);
  const required = distinct(Object.values(key).flatMap((part) => part.attractions ?? []));
  const selected = wishes.flatMap((it) => it.selected);
  addDaysOff(bench, tradeOff.daysOff, { required, selected }, random.fork("closing days"));
  addGivenLimits(bench, recipe.constraints);
  const setback =
    missingFromKey(recipe, key) ??
    fitLimits(
      bench,
      recipe.constraints.filter((it) => !isOpenBudget(it)),
      key,
      random.fork("limits"),
      // A short trip has time for no sight but the required ones. Those that no tie leaves open are no secret.
      demandsOf(bench.problem).decisions.flatMap(({ certain }) => certain),
    ) ??
    (recipe.constraints.some(isOpenBudget) ? addTightBudget(bench, key) : undefined);
  if (setback) return setback;
  if (!pruneUntilClear(bench, key, tradeOff.worthOf, solving)) return NO_TRADE_OFF;
  bench.problem = withDeciders(bench.problem, key);
  const lacking = shortOfExpert(bench.problem, key);
  return lacking ? { step: "proof", failed: lacking } : proven(bench, key, recipe, solving);
}

const TRADE_OFFS_TRIED = 4;

/** One try at an expert trip. Its wishes keep every journey that they select, and the solver finds those that must go. */
export function makeExpertTrip(
  typed: Recipe,
  pack: TravelPack,
  solving: Solving,
  random: Random,
): TravelDraft | Setback {
  const trip = drawExpertSkeleton(typed, pack, random.fork("skeleton"));
  const start = isFailure(trip) ? trip : setUp({ ...typed, trip }, pack, random);
  if (isFailure(start)) return start;
  const { recipe } = start;
  const bench = new Workbench(start.problem);
  const lacking = lackOfDayTrips(bench.records);
  if (lacking) return lacking;
  const early = drawOpenWishes(bench, recipe, ["visits", "journey", "hotel"], [], random.fork("wishes"));
  if (isFailure(early)) return early;
  bench.problem = { ...bench.problem, constraints: early.map(({ constraint }) => constraint) };
  addGivenLimits(bench, recipe.constraints);
  const outline = outlineOf(demandsOf(bench.problem));
  let setback = NO_TRADE_OFF;
  let tried = 0;
  for (const tradeOff of tradeOffsIn(outline, random.fork("trade-off"))) {
    const result = completed(bench.copy(), recipe, early, tradeOff, solving, random.fork("completion", tried));
    if (!isFailure(result)) return result;
    setback = result;
    if (++tried === TRADE_OFFS_TRIED) break;
  }
  return setback;
}

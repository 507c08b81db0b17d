import { minBy, sumOf } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import type { Constraint, Values } from "../../../model/request.js";
import type { KeyPart } from "../../../model/travel/problem.js";
import type { Attraction } from "../../../model/travel/records.js";
import { demandsOf } from "../../../solver/travel/demands.js";
import { isDayTrip } from "../../../solver/travel/relax/clashes.js";
import { directionsOf, JOURNEY_KINDS } from "../../../templates/travel/journeys.js";
import type { ChoiceKind } from "../../../templates/travel/kind.js";
import { kindOf } from "../../../templates/travel/kinds.js";
import { namesIn } from "../../../templates/travel/localize.js";
import { eligibleFor, isAgreeable, requirementsOf, sampleOf } from "../choices.js";
import { type Choice, isAttraction, isJourney, nameOf, type Workbench } from "../edits.js";
import { generouslyEligibleFor } from "../generous.js";
import { namesInPart } from "../names.js";
import { propose, type Seed } from "../proposal.js";
import type { Recipe, Setback } from "../recipe.js";
import { proposeFor, type Settled, withDirection } from "../search.js";
import { unmet } from "../unmet.js";
import { fewestPlaces } from "./definition.js";
import { FEWEST_CHANGED_SIGHTS } from "./layout.js";
import { takesNames } from "./mix.js";
import { dayTripsAgainst, isEasyToFit, sightsToName } from "./sights.js";
import { tiesFor } from "./ties.js";

/** A wish with its parameters, and the records that it now selects. Rival journeys and tied sights are left for the whole trip to decide. */
export interface OpenWish {
  readonly constraint: Constraint;
  readonly slot: keyof KeyPart;
  /** Where the key need not be searched for, it is the first. */
  readonly selected: readonly string[];
  /** How many sights a tie leaves to choose. */
  readonly open?: number;
}

interface Turn {
  readonly bench: Workbench;
  readonly recipe: Recipe;
  readonly kind: ChoiceKind;
  readonly given: Values;
  readonly earlier: readonly OpenWish[];
  readonly random: Random;
}

function namesInUse({ recipe, earlier }: Turn): Set<string> {
  return new Set([
    ...recipe.constraints.flatMap(namesIn),
    ...namesInPart(recipe.wanted),
    ...earlier.flatMap(({ selected }) => selected),
  ]);
}

function clear({ bench, kind }: Turn, choices: readonly Choice[]): void {
  bench.drop(choices, "prune", `Meets ${kind.kind} at least as well as the key`);
}

/** A wish for the best-rated sights, where several tie for the last places that it asks for. */
function withTie(turn: Turn): OpenWish | undefined {
  const { bench, kind, given, earlier, random } = turn;
  if (sumOf(earlier, ({ open = 0 }) => open) >= FEWEST_CHANGED_SIGHTS) return undefined;
  const inUse = namesInUse(turn);
  const offers = tiesFor(kind, given, bench.records, random).filter(({ selected, going }) =>
    [...selected, ...going].every((it) => !inUse.has(nameOf(it))),
  );
  // Most open places first, then a tie with an evening sight, then fewest drops.
  const best = minBy(
    random.shuffle(offers),
    ({ selected, open, going }) =>
      going.length / 100 - 2 * open - Number(isEasyToFit(must(selected.at(-1)), bench.records)),
  );
  if (!best) return undefined;
  clear(turn, best.going);
  const { params, selected, open } = best;
  return { constraint: { kind: kind.kind, params }, slot: "attractions", selected: selected.map(nameOf), open };
}

/** Sights that no earlier wish selects. */
function moreSights(turn: Turn): OpenWish | undefined {
  const { bench, recipe, kind, given, earlier, random } = turn;
  const { records } = bench;
  const named = (names: readonly string[]): Attraction[] =>
    records.attractions.filter(({ name }) => names.includes(name));
  const { decisions } = demandsOf({ ...bench.problem, constraints: earlier.map(({ constraint }) => constraint) });
  const [selected, certain] = [
    named(earlier.flatMap((it) => it.selected)),
    named(decisions.flatMap((it) => it.certain)),
  ];
  const inUse = namesInUse(turn);
  const needsDayTrip = certain.filter(isDayTrip).length < records.trip.days - 2 && kind.ranks;
  const crowdedOut = selected.filter((it) => !isDayTrip(it) && !isEasyToFit(it, records));
  const dayTrips = needsDayTrip ? dayTripsAgainst(crowdedOut, records) : [];
  const acceptable = (it: Choice): boolean =>
    isAttraction(it) && !selected.includes(it) && (isEasyToFit(it, records) || dayTrips.includes(it));
  const meals = recipe.constraints.filter((it) => kindOf(it).family === "meal").length;
  const lacking = fewestPlaces(records.trip.days) - meals - certain.length - sumOf(decisions, ({ open }) => open);
  const groups = !takesNames(kind)
    ? random.shuffle(records.attractions.filter(acceptable)).map((it) => [it])
    : given.attraction_names
      ? [named(namesIn({ kind: kind.kind, params: given }))]
      : [sightsToName({ selected, certain }, lacking, records, random)];
  const seeds = groups.flatMap(([first, ...others]): Seed[] => (first ? [[first, ...others]] : []));
  const aim = {
    seeds,
    keepSeed: false,
    wanted: [],
    sellsOutRivals: false,
    others: earlier.map(({ constraint }) => constraint),
    acceptable,
    spared: (it: Choice) => inUse.has(nameOf(it)),
  };
  const proposal = propose(kind, given, aim, records, random);
  const [outcome] = proposal?.outcomes ?? [];
  if (!proposal || !outcome) return undefined;
  clear(turn, outcome.contenders);
  return {
    constraint: { kind: kind.kind, params: proposal.params },
    slot: "attractions",
    selected: outcome.kept.map(nameOf),
  };
}

const LATEST_IN_A_RANGE = 23 * 60;

/** A range of hours is fitted to all the agreeable journeys, so it keeps out only the small hours. */
function anyOfTheJourneys(turn: Turn): OpenWish | undefined {
  const { bench, recipe, kind, earlier, random } = turn;
  const { records } = bench;
  const settled = earlier.map(({ constraint }) => ({ constraint, part: {} }));
  const given = withDirection({ kind: kind.kind, params: turn.given }, recipe, settled, random);
  const { mode } = must(JOURNEY_KINDS.find((it) => it.kind === kind.kind));
  const offered = directionsOf(given).flatMap((direction) => records.journeys[direction]);
  const [first, ...others] = offered
    .filter((it) => it.mode === mode && isAgreeable(it, records) && it.arrives < LATEST_IN_A_RANGE)
    .map((it) => sampleOf(it, records));
  const params = { ...(first && kind.fit([first, ...others], random)), ...given };
  const requirements = requirementsOf(kind, params);
  if (requirements.length === 0) return undefined;
  for (const requirement of requirements) {
    const eligible = eligibleFor(requirement, bench.records);
    clear(
      turn,
      generouslyEligibleFor(requirement, bench.records).filter((it) => isJourney(it) && !eligible.includes(it)),
    );
  }
  return { constraint: { kind: kind.kind, params }, slot: must(directionsOf(given)[0]), selected: [] };
}

/** Its rivals all go: the budget would only ever choose the cheapest. */
function hotelOrMeal(turn: Turn): OpenWish | undefined {
  const { bench, recipe, kind, given, random } = turn;
  const earlier = turn.earlier.flatMap(({ constraint, slot, selected }): Settled[] =>
    selected.map((name) => ({ constraint, part: { [slot]: slot === "attractions" ? [name] : name } })),
  );
  const proposal = proposeFor({ recipe, records: bench.records, earlier, kind, given, random });
  const [outcome] = proposal?.outcomes ?? [];
  if (!proposal || !outcome) return undefined;
  clear(turn, outcome.contenders);
  return {
    constraint: { kind: kind.kind, params: proposal.params },
    slot: kind.family === "hotel" ? "hotel" : "restaurant",
    selected: outcome.kept.map(nameOf),
  };
}

/** Ties have the first pick of the sights, the widest wish first. Restaurants are listed near what is then left. */
function turnOf(kind: ChoiceKind): number {
  if (kind.family !== "visits") return { journey: 4, hotel: 5, meal: 6 }[kind.family];
  return kind.ranks ? Math.min(1, Object.keys(kind.parameters).length) : takesNames(kind) ? 2 : 3;
}

/** Adds the recipe's wishes of these families to those `drawn`, and leaves in the sandbox every record that they select. */
export function drawOpenWishes(
  bench: Workbench,
  recipe: Recipe,
  families: readonly ChoiceKind["family"][],
  drawn: readonly OpenWish[],
  random: Random,
): OpenWish[] | Setback {
  const asked = recipe.constraints.flatMap((constraint) => {
    const kind = kindOf(constraint);
    return kind.family !== "trip" && families.includes(kind.family) ? [{ constraint, kind }] : [];
  });
  const earlier = [...drawn];
  for (const { constraint, kind } of asked.sort((left, right) => turnOf(left.kind) - turnOf(right.kind))) {
    const turn = { bench, recipe, kind, given: constraint.params, earlier, random: random.fork(earlier.length) };
    const wish =
      kind.family === "visits"
        ? (withTie(turn) ?? moreSights(turn))
        : kind.family === "journey"
          ? anyOfTheJourneys(turn)
          : hotelOrMeal(turn);
    if (!wish) return { ...unmet(constraint, recipe, bench.problem), step: "choices", missedBy: -earlier.length };
    earlier.push(wish);
  }
  return earlier;
}

import { distinct, groupBy, minBy } from "../../../model/collections.js";
import { must } from "../../../model/errors.js";
import type { Random } from "../../../model/random.js";
import type { Constraint, Values } from "../../../model/request.js";
import type { KeyPart } from "../../../model/travel/problem.js";
import { directionsOf, JOURNEY_KINDS } from "../../../templates/travel/journeys.js";
import type { ChoiceKind } from "../../../templates/travel/kind.js";
import { kindOf, mistakesIn } from "../../../templates/travel/kinds.js";
import { namesIn } from "../../../templates/travel/localize.js";
import { eligibleFor, isAgreeable, isPicking, type Picking, sampleOf, standingOf } from "../choices.js";
import { type Choice, isAttraction, isJourney, nameOf, type Workbench } from "../edits.js";
import { generouslyEligibleFor } from "../generous.js";
import { namesInPart } from "../names.js";
import { type Outcome, propose, type Seed } from "../proposal.js";
import type { Recipe, Setback } from "../recipe.js";
import { proposeFor, type Settled, withDirection } from "../search.js";
import { unmet } from "../unmet.js";
import { canOpenOnlyOn } from "./closing-days.js";
import { fewestPlaces } from "./definition.js";
import { takesNames } from "./mix.js";

/** A wish with its parameters, and the records that it now selects. The rivals are left for the solver to judge. */
export interface OpenWish {
  readonly constraint: Constraint;
  readonly slot: keyof KeyPart;
  /** Where the key need not be searched for, it is the first. */
  readonly selected: readonly string[];
}

interface Turn {
  readonly bench: Workbench;
  readonly recipe: Recipe;
  readonly kind: ChoiceKind;
  readonly given: Values;
  readonly earlier: readonly OpenWish[];
  readonly random: Random;
}

const requirementsOf = (kind: ChoiceKind, params: Values): Picking[] =>
  mistakesIn({ kind: kind.kind, params }).length > 0 ? [] : kind.requirements(params).filter(isPicking);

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

/** A tie may cost so many sights that only these are left, beside two for each day. */
const SPARE_SIGHTS = 3;
const MOST_TIED = 4;

/** A wish for the best-rated sights, where several tie for the last place that it asks for. */
function withTie(turn: Turn): OpenWish | undefined {
  const { bench, kind, given, random } = turn;
  const { records } = bench;
  const inUse = namesInUse(turn);
  const mostDropped = records.attractions.length - 2 * records.trip.days - SPARE_SIGHTS;
  const fitted = records.attractions.map((it) => ({ ...kind.fit([sampleOf(it, records)], random), ...given }));
  const offers = [...groupBy(fitted, (params) => JSON.stringify(params)).values()].flatMap(([params = {}]) => {
    const [requirement] = requirementsOf(kind, params);
    if (requirement?.type !== "visits" || !requirement.rank || requirement.count === "all") return [];
    const { rank, count } = requirement;
    const eligible = eligibleFor(requirement, records);
    const weighed = generouslyEligibleFor(requirement, records);
    const standings = new Map(weighed.map((it) => [it, standingOf(it, requirement, records)]));
    const standing = (choice: Choice | undefined): number => (choice && standings.get(choice)) ?? 0;
    return [...groupBy(eligible, (it) => sampleOf(it, records)(rank.field)).values()].flatMap((equals) => {
      const closable = equals.filter(isAttraction).filter((it) => canOpenOnlyOn(it, [1], records.trip));
      const tied = random.sample(closable, MOST_TIED);
      // The key can differ from the cheapest choice in as many sights as there are both open places and spare sights.
      const open = Math.min(count, Math.floor(tied.length / 2));
      const better = eligible.filter((it) => standing(it) < standing(tied[0])).slice(0, count - open);
      const selected = [...better, ...tied];
      const going = weighed.filter((it) => standing(it) <= standing(tied[0]) && !selected.includes(it));
      const isFree = [...tied, ...going].every((it) => !inUse.has(nameOf(it)));
      const isTie = open > 0 && better.length === count - open && going.length <= mostDropped;
      return isTie && isFree ? [{ params, selected, going, open }] : [];
    });
  });
  const best = minBy(random.shuffle(offers), ({ going, open }) => going.length - open * mostDropped);
  if (!best) return undefined;
  clear(turn, best.going);
  return {
    constraint: { kind: kind.kind, params: best.params },
    slot: "attractions",
    selected: best.selected.map(nameOf),
  };
}

const LATEST_IN_A_RANGE = 23 * 60;

/** Sights that no earlier wish selects. A wish by name asks for as many as the trip still lacks. */
function moreSights(turn: Turn, required: number): OpenWish | undefined {
  const { bench, recipe, kind, given, earlier, random } = turn;
  const { records } = bench;
  const taken = new Set(earlier.flatMap(({ selected }) => selected));
  const inUse = namesInUse(turn);
  const free = random.shuffle(records.attractions.filter(({ name }) => !taken.has(name)));
  const meals = recipe.constraints.filter((it) => kindOf(it).family === "meal").length;
  const lacking = takesNames(kind) ? fewestPlaces(records.trip.days) - meals - required : 1;
  const seeds = given.attraction_names
    ? free.filter(({ name }) => namesIn({ kind: kind.kind, params: given }).includes(name)).map((it): Seed => [it])
    : free.map((it): Seed => [it, ...free.filter((other) => other !== it).slice(0, Math.max(0, lacking - 1))]);
  const aim = {
    seeds,
    keepSeed: false,
    wanted: [],
    sellsOutRivals: false,
    others: earlier.map(({ constraint }) => constraint),
    acceptable: (it: Choice) => !taken.has(nameOf(it)),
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

/** The contenders that the wish selects just as it does the key, and not only on a generous reading. */
function rivalsIn({ requirement, kept: [key], contenders }: Outcome, { records }: Workbench): Choice[] {
  const figure = (it: Choice): unknown => requirement.rank && sampleOf(it, records)(requirement.rank.field);
  const eligible = eligibleFor(requirement, records);
  return contenders.filter((it) => eligible.includes(it) && key && figure(it) === figure(key));
}

function hotelOrMeal(turn: Turn): OpenWish | undefined {
  const { bench, recipe, kind, given, random } = turn;
  const earlier = turn.earlier.flatMap(({ constraint, slot, selected }): Settled[] =>
    selected.map((name) => ({ constraint, part: { [slot]: slot === "attractions" ? [name] : name } })),
  );
  const proposal = proposeFor({ recipe, records: bench.records, earlier, kind, given, random });
  const [outcome] = proposal?.outcomes ?? [];
  if (!proposal || !outcome) return undefined;
  const rivals = rivalsIn(outcome, bench);
  clear(
    turn,
    outcome.contenders.filter((it) => !rivals.includes(it)),
  );
  return {
    constraint: { kind: kind.kind, params: proposal.params },
    slot: kind.family === "hotel" ? "hotel" : "restaurant",
    selected: distinct([...outcome.kept, ...rivals].map(nameOf)),
  };
}

/** Ties have the first pick of the sights, the widest wish first. Restaurants are listed near what is then left. */
function turnOf(kind: ChoiceKind): number {
  if (kind.family !== "visits") return { journey: 4, hotel: 5, meal: 6 }[kind.family];
  return kind.ranks ? Math.min(1, Object.keys(kind.parameters).length) : takesNames(kind) ? 3 : 2;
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
  let sights = 0;
  for (const { constraint, kind } of asked.sort((left, right) => turnOf(left.kind) - turnOf(right.kind))) {
    const turn = { bench, recipe, kind, given: constraint.params, earlier, random: random.fork(earlier.length) };
    const wish =
      kind.family === "visits"
        ? (withTie(turn) ?? moreSights(turn, sights))
        : kind.family === "journey"
          ? anyOfTheJourneys(turn)
          : hotelOrMeal(turn);
    if (!wish) return { ...unmet(constraint, recipe, bench.problem), step: "choices", missedBy: -earlier.length };
    const [requirement] = requirementsOf(kind, wish.constraint.params);
    if (requirement?.type === "visits")
      sights += requirement.count === "all" ? wish.selected.length : requirement.count;
    earlier.push(wish);
  }
  return earlier;
}

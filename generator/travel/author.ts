import { distinct, range } from "../../model/collections.js";
import type { Authoring, Failure, Order, Spec } from "../../model/domain.js";
import { must } from "../../model/errors.js";
import type { Solving } from "../../model/ilp.js";
import { LANGUAGES, type Language } from "../../model/language.js";
import type { Random } from "../../model/random.js";
import { type City, type TravelPack, textIn } from "../../model/travel/pack.js";
import type { Plan } from "../../model/travel/plan.js";
import type { TravelKey, TravelProblem, Trip } from "../../model/travel/problem.js";
import { kilometersApart } from "../../packs/travel/routes.js";
import type { Family, TravelKind } from "../../templates/travel/kind.js";
import { kindOf, TRAVEL_KINDS } from "../../templates/travel/kinds.js";
import { SKELETON, TRIP_DAYS, tripFieldsIn } from "../../templates/travel/trip.js";
import { BUDGET, CHEAPEST_TOGETHER } from "../../templates/travel/whole-trip.js";
import type { TravelDraft } from "./draft.js";
import { expertRecipes, objectionToExpert } from "./expert/recipes.js";
import { decidersAmong, drawMix, type Menu, restsOnSeats } from "./mix.js";
import { isFailure, type Recipe, type Setback, TRAP_NAMES, TRAPS } from "./recipe.js";
import { firstProven } from "./retry.js";
import { reviseTrip } from "./revise.js";
import { checkTravelSpec, citiesFor, destinationsFor, familiesWantedIn, wantedIn } from "./spec-check.js";

/** The spec's own kinds, and for each family that it leaves out, the published ones if `fills` allows. */
function menuFor(spec: Spec, fills: (family: Family) => boolean): Menu {
  const given = spec.constraints.map(kindOf);
  const isFiller = (kind: TravelKind): boolean =>
    !spec.closed &&
    kind.published &&
    fills(kind.family) &&
    !given.some((it) => (kind === BUDGET ? it === kind : it.family === kind.family));
  const kinds = [...given, ...TRAVEL_KINDS.filter(isFiller)];
  const deciders = decidersAmong(kinds).filter((decider) => decider !== "budget" || kinds.includes(BUDGET));
  return {
    difficulty: spec.difficulty ?? "standard",
    kinds,
    traps: TRAP_NAMES,
    deciders,
    named: given,
  };
}

const NEAREST_PAIRS = 4;

function kilometersBetween(...cities: [City, City]): number {
  const [from, to] = cities.map(({ stations }) => stations.find(({ position }) => position)?.position);
  return from && to ? kilometersApart(from, to) : Number.MAX_VALUE;
}

/** One of the shortest trips that the spec allows, for a budget that most trips would break. */
function shortTrip(spec: Spec, pack: TravelPack, language: Language, random: Random): Partial<Trip> {
  const destinations = destinationsFor(spec, pack) ?? citiesFor(spec, "destination", pack);
  const pairs = destinations
    .filter((to) => !to.supporting || destinations.every(({ supporting }) => supporting))
    .flatMap((to) =>
      citiesFor(spec, "origin", pack)
        .filter((from) => from !== to)
        .map((from) => ({ from, to, apart: kilometersBetween(from, to) })),
    )
    .sort((left, right) => left.apart - right.apart);
  const [pair] = random.sample(pairs.slice(0, NEAREST_PAIRS), 1);
  return pair ? { origin: textIn(pair.from.name, language), destination: textIn(pair.to.name, language) } : {};
}

/**
 * One way to fill in a spec. A `spare` recipe adds only what the spec cannot do without, so that a spec is never
 * refused because of something that the seed added.
 */
function recipeFor(spec: Spec, spare: boolean, pack: TravelPack, random: Random): Recipe {
  const asked = TRAP_NAMES.filter((trap) => spec.traps.includes(trap));
  const needed = [...familiesWantedIn(spec), ...asked.map((trap) => TRAPS[trap].needs)];
  const mayGoWithout = spare && spec.difficulty !== "hard";
  const fills = (family: Family): boolean =>
    !mayGoWithout ||
    needed.includes(family) ||
    (family === "journey" && spec.difficulty === "standard" && asked.length === 0);
  const menu = menuFor(spec, fills);
  const mix = drawMix(menu, (_, options) => random.sample(options, 1)[0]);
  const missing = distinct(needed).filter((family) => !mix.kinds.some((kind) => kind.family === family));
  const added = missing.flatMap((family) =>
    random.sample(
      menu.kinds.filter((kind) => kind.family === family),
      1,
    ),
  );
  const kinds = distinct([...mix.kinds, ...added, ...spec.constraints.map(kindOf)]);
  const unforced = spec.difficulty === undefined || asked.length > 0;
  const drawn = spec.difficulty !== "hard" && (asked.length > 0 || (spare && unforced)) ? [] : mix.traps;
  const implied =
    spec.difficulty !== "easy" && kinds.some(restsOnSeats) ? mix.traps.filter((trap) => trap === "few_seats") : [];

  const fixed = tripFieldsIn(spec.skeleton);
  const [language, ...others] = LANGUAGES.filter((it) => (spec.languages ?? pack.languages).includes(it));
  const [city] = random.sample(destinationsFor(spec, pack) ?? [], 1);
  const cheapTrip = spare && kinds.includes(BUDGET) && random.chance(0.6);
  // The cheapest trip is the shortest, and the roomiest is the longest.
  const lengths = cheapTrip ? [TRIP_DAYS.min] : [TRIP_DAYS.min, TRIP_DAYS.min + 1, TRIP_DAYS.max];
  const days = spare ? random.pick(lengths) : random.integer(TRIP_DAYS.min, TRIP_DAYS.max);
  return {
    difficulty: menu.difficulty,
    languages: [must(language, "a language"), ...others],
    trip: {
      days: Math.max(days, ...spec.constraints.map(({ params }) => Number(params.day ?? 0))),
      ...(city && { destination: textIn(city.name, must(language)) }),
      ...(cheapTrip && shortTrip(spec, pack, must(language), random)),
      ...(spare && { people: fixed.rooms ?? 1 }),
      ...fixed,
    },
    constraints: kinds.flatMap(({ kind }) => {
      const given = spec.constraints.filter((it) => it.kind === kind);
      return given.length > 0 ? given.map(({ params }) => ({ kind, params })) : { kind, params: {} };
    }),
    traps: distinct([...asked, ...implied, ...(spare ? drawn.slice(0, 1) : drawn)]),
    decider: mix.decider,
    wanted: wantedIn(spec),
    lenient: spare,
  };
}

/** Each gives up early after so many hopeless attempts in a row. The second sets the figure that a way out quotes. */
const PHASES = [
  { spare: false, attempts: 24, patience: 2 },
  { spare: true, attempts: 16, patience: 8 },
] as const;

function* recipesFor(spec: Spec, setbacks: readonly Setback[], pack: TravelPack, random: Random): Iterable<Recipe> {
  // With any of these open, the next attempt may be a much cheaper trip.
  const sameTrip = ["origin", "destination", "days"].every((field) => field in spec.skeleton);
  for (const { spare, attempts, patience } of PHASES) {
    for (const at of range(attempts)) {
      const stuck = at >= patience && setbacks.slice(-patience).every(({ hopeless }) => hopeless);
      if (stuck && (sameTrip || !spare)) break;
      yield recipeFor(spec, spare, pack, random.fork("recipe", setbacks.length));
    }
  }
}

function authorExpertTrip(spec: Spec, pack: TravelPack, solving: Solving, random: Random): TravelDraft | Failure {
  const failed = objectionToExpert(spec.constraints.map(kindOf));
  if (failed) return { failed, wayOut: "Leave that constraint out, or make the task hard." };
  const offered = spec.closed ? [] : TRAVEL_KINDS.filter(({ published }) => published);
  const draw = (stream: Random): Recipe => ({
    ...recipeFor(spec, false, pack, stream),
    constraints: spec.constraints.map(({ kind, params }) => ({ kind, params })),
    traps: TRAP_NAMES.filter((trap) => spec.traps.includes(trap)),
  });
  return firstProven((setbacks) => expertRecipes(draw, offered, setbacks, random), pack, solving, random);
}

function authorTrip(
  spec: Spec,
  { random }: Omit<Order, "settings">,
  pack: TravelPack,
  solving: Solving,
): TravelDraft | Failure {
  if (destinationsFor(spec, pack)?.length === 0) {
    return {
      failed: "no one city has all the places, brands and cuisines that the spec names",
      wayOut: "A trip visits one city, so keep to one city's.",
    };
  }
  if (spec.difficulty === "expert") return authorExpertTrip(spec, pack, solving, random);
  const together = spec.constraints.some((it) => it.kind === CHEAPEST_TOGETHER.kind);
  if (spec.difficulty === "hard" && !together && menuFor(spec, () => true).deciders.length === 0) {
    return {
      failed: "a hard task has a choice that only the whole trip decides, and these constraints leave none",
      wayOut:
        "Use a journey kind with no superlative beside a required visit, or a hotel kind with none beside a budget.",
    };
  }
  const offered = menuFor(spec, () => true).kinds;
  if (
    spec.difficulty === "standard" &&
    !TRAP_NAMES.some((trap) => offered.some(({ family }) => family === TRAPS[trap].needs))
  ) {
    return {
      failed: "a standard task has a trap, and these constraints leave no place for one",
      wayOut: "Add a journey, meal or visit constraint, or make it easy.",
    };
  }
  const draft = firstProven((setbacks) => recipesFor(spec, setbacks, pack, random), pack, solving, random);
  if (isFailure(draft) || spec.difficulty || draft.environment.some(({ wrongAnswer }) => wrongAnswer)) return draft;
  return { ...draft, facets: { ...draft.facets, difficulty: "easy" } };
}

export const travelAuthoring: Omit<Authoring<TravelProblem, TravelKey, Plan, TravelPack>, "repair"> = {
  skeleton: SKELETON,
  traps: Object.fromEntries(TRAP_NAMES.map((trap) => [trap, TRAPS[trap].meaning])),
  check: checkTravelSpec,
  author: authorTrip,
  revise: reviseTrip,
};
